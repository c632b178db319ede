"""Picks from a list that a tool returned, by what the message says about some entries and not others."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal

from handrail.executor.interface import Blank, Prompt
from handrail.language.acts import means_all, position_in
from handrail.language.clauses import breaks, clause_around, split_at
from handrail.language.dates import find_dates
from handrail.language.markers import markers
from handrail.language.months import find_months
from handrail.language.numbers import find_numbers
from handrail.language.words import Stretch, has_chinese, keywords, leftover, overlaps, words
from handrail.models.belief import Verdict
from handrail.routines.functions import as_text
from handrail.routines.wants import Option
from handrail.understanding.candidates import proper_nouns
from handrail.understanding.classifying import classify
from handrail.understanding.commands import Command, Pick, Unclear
from handrail.understanding.form import Form
from handrail.understanding.reading import Context, Doubt
from handrail.understanding.situation import Situation

_MAX_COMPARED = 40
_MAX_SHOWN = 10
_LONGEST_LABEL = 80
_NEAR, _MARGIN = 0.5, 0.15
_EXAMPLES = (
    ("1. Desk lamp\n2. Office chair\nUser: the thing to sit on", '{"entry": "2"}'),
    ("1. Paris, 3 May\n2. Oslo, 9 June\nUser: cancel one of my trips", '{"entry": null}'),
    ("1. Paris, 3 May\n2. Oslo, 9 June\nUser: the French one", '{"entry": "1"}'),
)
PROMPT = Prompt("Say which entry the user means. Write null if they do not say.", _EXAMPLES, "")


@dataclass(frozen=True)
class Picked:
    commands: list[Command] = field(default_factory=list)
    used: list[Stretch] = field(default_factory=list)


@dataclass(frozen=True)
class _Clue(Stretch):
    """A word, an amount, or a day or month without its year, which a label and a message may guess apart."""

    key: str


def named_outright(options: Sequence[Option], text: str, *, many: bool) -> list[Option]:
    """By labels, values or numbers in the list, with nothing else in the message."""
    if many and means_all(text):
        return list(options)
    if whole := _named(options, text):
        return [whole]
    each = [_named(options, part) for part in split_at(text, breaks(text))[:_MAX_COMPARED]] if many else []
    return [option for option in options if option in each] if all(each) else []


def read(
    form: Form,
    name: str,
    options: Sequence[Option],
    text: str,
    situation: Situation,
    context: Context,
    index: int,
    *,
    alone: bool,
) -> Picked:
    """`alone`: the message has given nothing else, so its other words may describe an entry."""
    many, answering = form.fields[name].many, name == context.asked
    ignored = set() if answering else keywords(form.title, name)
    said = [each for each in _clues(text, situation) if each.key not in ignored] + _values_named(
        options, text, answering
    )
    turned = [Stretch(turn.start, _scope_end(text, turn)) for turn in markers(text, "exception", "negation")]
    labels = [
        {clue.key for clue in _clues(each.label, situation, spanning=True)} | {f"#{as_text(each.value)}"}
        for each in options
    ]
    known = [each for each in said if any(each.key in label for label in labels)]
    # "Not the desk" rules it out. "I don't need the desk" and "but cancel the desk" may well mean it.
    turned = [each for each in turned if _reaches(text, each, known, many=many)]
    wanted, wanted_words = _matches(labels, [each for each in said if not overlaps(each, turned)], many, text)
    unwanted, unwanted_words = _matches(labels, [each for each in said if overlaps(each, turned)], True, text)
    wanted = [place for place in wanted if place not in unwanted]
    doubt = Picked([Unclear(name, Doubt("unclear"), index)])
    spare = keywords(*(word.text for word in leftover(text, [*wanted_words, *turned]))) - form.errand_words
    held = bool(context.values.get(name)) and not answering
    if many and (
        unwanted
        or (wanted and (held or spare or markers(text, "comparison") or not (answering or context.opening)))
    ):
        how = "only" if wanted and unwanted else _operation(text, situation, removes=not wanted, held=held)
        if how is None:
            return doubt
        places, used = (
            wanted or unwanted,
            [*wanted_words, *(each for each in turned if overlaps(each, unwanted_words))],
        )
        return Picked([Pick(name, tuple(options[place].value for place in places), how, index)], used)
    if not wanted and alone and len(options) > 1:
        wanted, wanted_words = (
            _described(options, text, situation, form, answering),
            [Stretch(0, len(text))] * answering,
        )
        wanted, wanted_words = [place for place in wanted if place not in unwanted], wanted_words or turned
    if wanted:
        return Picked([Pick(name, tuple(options[place].value for place in wanted), form=index)], wanted_words)
    # A list that would otherwise be taken whole must not pass over a name or an exception.
    singled_out = markers(text, "exception") or proper_nouns(text, form.errand_words)
    return doubt if many and alone and singled_out else Picked()


def _named(options: Sequence[Option], text: str) -> Option | None:
    typed = text.strip().lower()
    by_label = [each for each in options if typed == each.label.lower()]
    if len(by_label) == 1:
        return by_label[0]
    if (index := position_in(text, len(options))) is not None:
        return options[index]
    return next((each for each in options if typed == as_text(each.value).lower()), None)


def _scope_end(text: str, turn: Stretch) -> int:
    """An exception runs to the end of its sentence, and a negation to the end of its clause."""
    if has_chinese(text[turn.start : turn.end]) or not markers(text[turn.start : turn.end], "exception"):
        return clause_around(text, turn).end
    return turn.end + len(re.split(r"[.;!?]\s", text[turn.end :], maxsplit=1)[0])


def _reaches(text: str, turn: Stretch, said: list[_Clue], *, many: bool) -> bool:
    marker = markers(text[turn.start : turn.end], "negation", "exception")[0]
    word = text[turn.start : turn.start + marker.end].lower()
    first = next(iter(leftover(text[turn.start + marker.end : turn.end], [])), None)
    direct = first is not None and any(each.start == turn.start + marker.end + first.start for each in said)
    return (many and word != "but") or (direct and word in ("not", "but", "except", "不", "除了"))


def _matches(
    labels: list[set[str]], said: list[_Clue], many: bool, text: str
) -> tuple[list[int], list[Stretch]]:
    """The entries that fit best, with the words that show it. A list may be named a part at a time."""
    counts = Counter(key for label in labels for key in label)
    cuts = [cut.start for cut in breaks(text)] if many else []
    places: set[int] = set()
    used: list[Stretch] = []
    for part in sorted({sum(cut < clue.start for cut in cuts) for clue in said}):
        clues = [clue for clue in said if sum(cut < clue.start for cut in cuts) == part]
        keys = {clue.key for clue in clues if not many or counts[clue.key] < max(len(labels), 2)}
        # A day or a month that an entry lacks rules it out, however well its words fit.
        when = (
            {key for key in keys if key.startswith("@")}
            if any(key.startswith("@") for key in counts)
            else set()
        )
        scores = [
            sum(1 / counts[key] for key in keys & each) if not when or when & each else 0 for each in labels
        ]
        best, second = [*sorted(scores, reverse=True), 0.0, 0.0][:2]
        if best > 0 if many else best >= 1 and best - second >= 0.5:
            fitting = {place for place, score in enumerate(scores) if score == best}
            places |= fitting
            used += [clue for clue in clues if any(clue.key in labels[place] for place in fitting)]
    return sorted(places), used


def _operation(
    text: str, situation: Situation, *, removes: bool, held: bool
) -> Literal["only", "add", "remove"] | None:
    evidence = {"remove" if removes else "replace": 8.0 if removes else 2.0}
    chosen = classify(
        "changes", text, situation, among=("remove", "replace", *["add"] * held), evidence=evidence
    )
    if chosen.is_("remove"):
        return "remove"
    return None if removes else "add" if chosen.is_("add") else "only" if chosen.is_("replace") else None


def _described(
    options: Sequence[Option], text: str, situation: Situation, form: Form, answering: bool
) -> list[int]:
    """No entry is named, so meaning must carry it."""
    if len(options) > _MAX_COMPARED or not keywords(text) - (set() if answering else form.errand_words):
        return []
    nearness = situation.similarities([text], [each.label for each in options])[0]
    second, best = sorted(nearness)[-2:]
    nearest = int(nearness.argmax()) if answering and best >= _NEAR and best - second >= _MARGIN else None
    if len(options) > _MAX_SHOWN or not situation.model_reads(text):
        return [] if nearest is None else [nearest]
    place, probability = by_model(options, text, situation)
    believed = situation.believes("confirmed" if place == nearest else "judgement", probability)
    if place is not None and believed:
        return [place]
    guessed = place is not None and situation.verdict("judgement", probability) is Verdict.DROP
    return [nearest] if guessed and nearest is not None else []


def prompt_for(labels: Sequence[str], text: str) -> Prompt:
    lines = [f"{number}. {' '.join(each.split())[:_LONGEST_LABEL]}" for number, each in enumerate(labels, 1)]
    return PROMPT.about("\n".join([*lines, f"User: {text}"]))


def by_model(options: Sequence[Option], text: str, situation: Situation) -> tuple[int | None, float]:
    """The place of the entry that the model picks, if any, and how sure it is."""
    numbers = tuple(str(number) for number in range(1, len(options) + 1))
    filled = situation.choose(prompt_for([each.label for each in options], text), Blank("entry", numbers))
    return (int(filled.value) - 1, filled.probability) if filled and filled.value else (None, 0.0)


def _values_named(options: Sequence[Option], text: str, answering: bool) -> list[_Clue]:
    values = (as_text(each.value) for each in options)
    return [
        _Clue(*match.span(), f"#{value}")
        for value in values
        if answering or (len(value) >= 3 and not value.isdigit())
        for match in re.finditer(rf"(?<![A-Za-z0-9-]){re.escape(value)}(?![A-Za-z0-9-])", text, re.IGNORECASE)
    ]


def _clues(text: str, situation: Situation, *, spanning: bool = False) -> list[_Clue]:
    """`spanning`: two days stand for all that lie between them."""
    today, locale = situation.today, situation.locale
    named = [
        (each, each.value) for each in find_dates(text, today, locale) if each.value and not each.retracted
    ]
    days = list(named)
    if spanning and len(named) == 2 and 0 < (length := (named[1][1] - named[0][1]).days) < 100:
        days = [(named[0][0], named[0][1] + timedelta(offset)) for offset in range(length + 1)]
    clues = [_Clue(at.start, at.end, f"@{day:%m-%d}") for at, day in days]
    clues += [_Clue(at.start, at.end, f"@{day:%m}") for at, day in days if spanning]
    clues += [
        _Clue(m.start, m.end, f"@{m.value[5:]}") for m in find_months(text, today, locale) if not m.retracted
    ]
    clues += [
        _Clue(n.start, n.end, f"={n.value}") for n in find_numbers(text, today, locale) if not n.retracted
    ]
    said = words(text)
    for word, following in zip(said, [*said[1:], None], strict=False):
        end = following.end if following and has_chinese(word.text) else word.end
        clues += [
            _Clue(word.start, end, key) for key in keywords(text[word.start : end]) if not key.isdigit()
        ]
    return clues
