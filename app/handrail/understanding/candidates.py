"""The values in a message that could fill a field. Nothing else can reach it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from typing import Any

from handrail.language.dates import DateMention, find_dates
from handrail.language.folding import Folded, Span
from handrail.language.labels import labelled_numbers
from handrail.language.markers import markers
from handrail.language.measures import find_measures
from handrail.language.months import find_months
from handrail.language.numbers import find_numbers
from handrail.language.retractions import find_retractions
from handrail.language.times import find_times
from handrail.language.units import Unit
from handrail.language.words import Stretch, find_phrase, is_negated, overlaps, words
from handrail.routines.format import Input
from handrail.routines.functions import as_text
from handrail.understanding.reading import Doubt
from handrail.understanding.situation import Situation

NUMERIC = ("integer", "number", "money")
_SECOND_THOUGHT = re.compile(
    r"(?: ?\w+)?\W+(?:sorry|oops|i mean|no wait|correction|不对)\W*(?:\w+\W+)?", re.I
)
_LONG_BEFORE = 120
_NAME_WORD = r"[A-ZÀ-Þ](?:[A-Za-zß-ÿ]|['’-][A-Z])[A-Za-zÀ-ÿ-]*"
_CAPITALISED = re.compile(rf"(?<!\w){_NAME_WORD}(?: {_NAME_WORD})*(?!\w)")
_TOKEN = re.compile(r"[A-Za-z0-9#+@](?:[A-Za-z0-9_@+./:#-]*[A-Za-z0-9])?")


@dataclass(frozen=True)
class Candidate(Stretch):
    text: str
    value: Any
    retracted: bool = False
    doubt: Doubt | None = None
    unit: str = ""
    has_currency: bool = False
    day: DateMention | None = None
    rate: bool = False
    """It is the price of one of several."""
    ambiguous: bool = False
    """Its value is the likelier of two readings."""
    computed: bool = False
    """Code worked it out from words that may also stand for values of their own."""


def is_free_text(spec: Input) -> bool:
    """Text that its pattern, if any, can't find in a message."""
    return spec.type == "text" and any(
        map(spec.fits_pattern, ("word", "some plain words", "Some Plain", "Word"))
    )


def candidates(
    spec: Input,
    text: str,
    situation: Situation,
    near: date | None = None,
    *,
    unit: Unit | None = None,
    asked: bool = False,
) -> list[Candidate]:
    if spec.choices:
        return _choices(spec, text)
    if spec.type == "date":
        return [_day(text, each) for each in _days(spec, text, situation, near)]
    if spec.type == "month":
        months = find_months(text, situation.today, situation.locale, spec.prefer)
        return [Candidate(m.start, m.end, text[m.start : m.end], m.value, m.retracted) for m in months]
    if spec.type == "time":
        times = (each for each in find_times(text, answering=asked) if each.value)
        return [
            Candidate(t.start, t.end, text[t.start : t.end], t.value, t.retracted, ambiguous=t.ambiguous)
            for t in times
        ]
    if spec.type in NUMERIC:
        return _numbers(spec, text, situation, unit or spec.unit)
    if spec.type == "text" and not is_free_text(spec):
        return _pattern_matches(spec, text)
    return []


def with_labelled_numbers(
    found: list[Candidate], text: str, nouns: set[str], *, answering: bool = False
) -> list[Candidate]:
    """Adds the numbers that only a whole-number field's own words reveal, such as the 12 of "room 12"."""
    extra = [
        Candidate(span.start, span.end, text[span.start : span.end], value)
        for span, value in labelled_numbers(text, nouns, answering=answering)
        if not overlaps(span, found)
    ]
    return _with_second_thoughts(text, _longest([*found, *extra]))


def _with_second_thoughts(text: str, found: list[Candidate]) -> list[Candidate]:
    """A correction may repeat the label: "period 2, sorry, period 3"."""
    taken_back = {a for a, b in pairwise(found) if _SECOND_THOUGHT.fullmatch(text, a.end, b.start)}
    return [replace(each, retracted=True) if each in taken_back else each for each in found]


def has_its_code(inputs: Mapping[str, Input], text: str) -> bool:
    """Whether the text holds a code, with both letters and digits, of the shape that an input asks for."""
    specs = (spec for spec in inputs.values() if spec.type == "text" and not is_free_text(spec))
    found = (each.value for spec in specs for each in _pattern_matches(spec, text))
    return any(re.search(r"\d", value) and re.search(r"[^\d\s.,]", value) for value in found)


def live(found: Iterable[Candidate]) -> list[Candidate]:
    return [candidate for candidate in found if not candidate.retracted]


def distinct_values(found: Iterable[Candidate]) -> list[Any]:
    return list(dict.fromkeys(candidate.value for candidate in found))


def names_of(key: Any, aliases: list[str]) -> list[str]:
    return [re.sub(r"[_-]+", " ", as_text(key)), *aliases]


def _days(spec: Input, text: str, situation: Situation, near: date | None) -> list[DateMention]:
    days = find_dates(text, situation.today, situation.locale, spec.prefer, near=near)
    # Half a year on is as near as half a year back, and a day that follows another is not long before it.
    if near and any(each.value and (near - each.value).days > _LONG_BEFORE for each in days):
        return find_dates(text, situation.today, situation.locale, spec.prefer)
    return days


def proper_nouns(text: str, known: set[str]) -> list[Candidate]:
    """Runs of capitalised words, less those in `known`. One that merely starts a sentence is left out."""
    found = []
    for run in _CAPITALISED.finditer(text):
        inside = [word for word in words(run[0]) if word.meaningful and word.stem not in known]
        opens = not text[: run.start()].strip() or text[: run.start()].rstrip()[-1] in ".!?:\n"
        if inside and not (opens and len(words(run[0])) == 1):
            start, end = run.start() + inside[0].start, run.start() + inside[-1].end
            found.append(Candidate(start, end, text[start:end], text[start:end]))
    return found


def _day(text: str, day: DateMention) -> Candidate:
    quote = text[day.start : day.end]
    doubt = None if day.value else Doubt("unreadable_day" if day.unreadable else "no_such_day", quote)
    if bound := markers(text[max(0, day.start - 12) : day.start], "bound"):  # "after Friday" is no one day
        doubt = Doubt("unreadable_day", text[max(0, day.start - 12) + bound[0].start : day.end])
    value = day.value and day.value.isoformat()
    return Candidate(day.start, day.end, quote, value, day.retracted, doubt, day=day, ambiguous=day.ambiguous)


def _numbers(spec: Input, text: str, situation: Situation, unit: Unit | None) -> list[Candidate]:
    found, today, locale = [], situation.today, situation.locale
    for number in find_measures(text, today, locale, unit) if unit else find_numbers(text, today, locale):
        quote, doubt = text[number.start : number.end], None
        if number.currencies and situation.currency and situation.currency not in number.currencies:
            doubt = Doubt("currency", quote)
        elif spec.type == "integer" and not isinstance(number.value, int):
            doubt = Doubt("not_whole", quote)
        facts = (number.value, number.retracted, doubt, number.unit, bool(number.currencies))
        found.append(Candidate(number.start, number.end, quote, *facts, rate=number.rate))
    return _with_second_thoughts(text, found)


def _choices(spec: Input, text: str) -> list[Candidate]:
    message = words(text)
    names = [
        (key, name)
        for key, aliases in (spec.choices or {}).items()
        for name in names_of(key, aliases)
        # A name such as "A" or "in" is everywhere, so it counts only as a whole answer.
        if any(word.meaningful for word in words(name))
    ]
    for typos in (False, True):
        hits = [(key, name, span) for key, name in names for span in find_phrase(message, name, typos=typos)]
        if hits:
            break
    # "train" is the alias of travel before it is a form of "training".
    exact = [span for _, name, span in hits if text[span.start : span.end].lower() == name.lower()]
    found = [
        Candidate(span.start, span.end, text[span.start : span.end], key)
        for key, name, span in hits
        if span not in exact or text[span.start : span.end].lower() == name.lower()
    ]
    return _with_retractions(text, _longest(found))


def _pattern_matches(spec: Input, text: str) -> list[Candidate]:
    # Full-width letters and digits count as plain ones; the length stays the same.
    narrow = "".join(unicodedata.normalize("NFKC", c) if "！" <= c <= "～" else c for c in text)
    tokens = list(_TOKEN.finditer(narrow))
    found = []
    for index, first in enumerate(tokens):
        for last in tokens[index : index + 8]:
            quote = narrow[first.start() : last.end()]
            spellings = (
                quote,
                quote.upper(),
                quote.lstrip("#"),
                quote.replace(" ", ""),
                quote.replace(" ", "-").upper(),
            )
            whole = (each for each in spellings if re.fullmatch(spec.pattern or "", each))
            value = next(whole, quote if first is last and spec.fits_pattern(quote) else None)
            # A word in capitals only by our doing is just a word.
            if value is not None and (value == quote or re.search(r"\d", quote)):
                found.append(Candidate(first.start(), last.end(), text[first.start() : last.end()], value))
    return _with_retractions(text, _longest(found))


def _longest(found: list[Candidate]) -> list[Candidate]:
    kept: list[Candidate] = []
    for candidate in sorted(found, key=lambda each: each.start - each.end):
        same_words = [each for each in kept if (each.start, each.end) == (candidate.start, candidate.end)]
        if not overlaps(candidate, kept) or (
            same_words and candidate.value not in distinct_values(same_words)
        ):
            kept.append(candidate)
    return sorted(kept, key=lambda each: each.start)


def _with_retractions(text: str, found: list[Candidate]) -> list[Candidate]:
    folded = Folded(text)
    spans: list[Span] = [Stretch(*folded.folded_span(each)) for each in found]
    negated = [is_negated(text, each) for each in found]
    # In "a mouse, no lamp", the "no" denies the lamp; it doesn't take the mouse back.
    retracted = [i for i, by in find_retractions(folded, spans).items() if by is None or not negated[by]]
    return [replace(each, retracted=i in retracted or negated[i]) for i, each in enumerate(found)]
