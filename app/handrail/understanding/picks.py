"""Picks from a list that a tool returned, by what the message says about one entry and no other."""

import re
from collections import Counter
from datetime import timedelta

from handrail.language.acts import position_in
from handrail.language.clauses import breaks, split_at
from handrail.language.dates import find_dates
from handrail.language.months import find_months
from handrail.language.numbers import find_numbers
from handrail.language.words import is_negated, keywords, words
from handrail.routines.functions import as_text
from handrail.routines.wants import Option
from handrail.understanding.situation import Situation

_ALL = re.compile(
    r"(?:all|both|every ?one|everything)(?: of them)?(?: please)?|全部|都要?|所有", re.IGNORECASE
)
_MAX_COMPARED = 40


def pick(
    options: list[Option], text: str, situation: Situation, *, answering: bool, ignore: set[str], many: bool
) -> list[Option]:
    """`answering`: the list has been shown, so its numbers count. `ignore`: the errand's own words."""
    if many and answering and _ALL.fullmatch(text.strip(" .!。")):
        return options
    whole = _pick_one(options, text, situation, answering, ignore)
    parts = split_at(text, breaks(text)) if many else []
    each = [_pick_one(options, part, situation, answering, ignore) for part in parts[:_MAX_COMPARED]]
    if len(parts) > 1 and (all(each) or not answering):
        return [option for option in options if option in each]
    return [whole] if whole else []


def _pick_one(
    options: list[Option], text: str, situation: Situation, answering: bool, ignore: set[str]
) -> Option | None:
    typed = text.strip().lower()
    by_label = [each for each in options if typed == each.label.lower()]
    if len(by_label) == 1:
        return by_label[0]
    if answering and (index := position_in(text, len(options))) is not None:
        return options[index]
    by_value = [each for each in options if _names_value(text, as_text(each.value), answering)]
    if len(by_value) == 1:
        return by_value[0]
    said = _clues(text, situation) - ignore
    clues = [_clues(each.label, situation, spanning=True) for each in options]
    if answering:  # every word is about the list now, so a loose match is safe
        said, *clues = (set(map(_root, each)) for each in (said, *clues))
    counts = Counter(clue for each in clues for clue in each)
    # A day or a month that an entry lacks rules it out, however well its words fit.
    when = (
        {clue for clue in said if clue.startswith("@")} if any(c.startswith("@") for c in counts) else set()
    )
    scores = [
        sum(1 / counts[clue] for clue in said & each) if not when or when & each else 0 for each in clues
    ]
    best, second = [*sorted(scores, reverse=True), 0.0, 0.0][:2]
    if best >= 1 and best - second >= 0.5:
        return options[scores.index(best)]
    return _by_meaning(options, text, situation) if answering and not when else None


def _names_value(text: str, value: str, answering: bool) -> bool:
    if not answering and (len(value) < 3 or value.isdigit()):
        return False
    found = re.search(rf"(?<![A-Za-z0-9-]){re.escape(value)}(?![A-Za-z0-9-])", text, re.IGNORECASE)
    return found is not None and not re.search(r"(?i)\bnot (?:the )?$", text[: found.start()])


def _clues(text: str, situation: Situation, *, spanning: bool = False) -> set[str]:
    """Words, amounts, and days and months without their year, which a label and a message may guess apart."""
    today, locale = situation.today, situation.locale
    days = [each.value for each in find_dates(text, today, locale) if each.value and not each.retracted]
    clues = {f"@{month.value[5:]}" for month in find_months(text, today, locale) if not month.retracted}
    if spanning and len(days) == 2 and 0 < (days[1] - days[0]).days < 100:
        days = [days[0] + timedelta(offset) for offset in range((days[1] - days[0]).days + 1)]
    clues |= {f"@{day:%m-%d}" for day in days} | ({f"@{day:%m}" for day in days} if spanning else set())
    clues |= {f"={number.value}" for number in find_numbers(text, today, locale) if not number.retracted}
    denied = {word.stem for word in words(text) if is_negated(text, word)}
    return clues | {word for word in keywords(text) - denied if not word.isdigit()}


def _root(word: str) -> str:
    """Short enough for "managers" to find "managing"."""
    return word[:5] if word.isalpha() else word


def _by_meaning(options: list[Option], text: str, situation: Situation) -> Option | None:
    if not 1 < len(options) <= _MAX_COMPARED:
        return None
    nearness = situation.similarities([text], [each.label for each in options])[0]
    second, best = sorted(nearness)[-2:]
    return options[int(nearness.argmax())] if best >= 0.5 and best - second >= 0.15 else None
