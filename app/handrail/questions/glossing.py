"""A Chinese question word by word in English, for a model that reads only that. Names and values stay."""

import re
from collections.abc import Iterator

from handrail.language.asking import named_things
from handrail.language.folding import HAN
from handrail.language.names import parts_of
from handrail.language.office_terms import glosses
from handrail.language.periods import Period, find_periods
from handrail.language.words import FUNCTION_WORDS, Stretch, has_chinese, overlaps
from handrail.language.zh.questions import QUESTION_WORDS
from handrail.questions.shown_tables import ShownTables
from handrail.understanding.situation import Situation

_ALIKE = 0.62
_MOST_PIECES = 60
_ASKING = re.compile("|".join(sorted(QUESTION_WORDS, key=len, reverse=True)))


def in_english(text: str, tables: ShownTables, situation: Situation) -> str:
    """What nothing translates stays as it is, so that the model can quote it."""
    cells = (cell for each in tables.named(text, tables.shapes).values() for cell in each)
    kept = [
        each
        for each in (*cells, *tables.names, *(name.text for name in named_things(text)))
        if has_chinese(each)
    ]
    found: list[tuple[Stretch, str]] = [
        *(
            (Stretch(each.start, each.end), _said(each))
            for each in find_periods(text, situation.today, situation.locale)
        ),
        *(
            (Stretch(*match.span()), match[0])
            for each in kept
            for match in re.finditer(re.escape(each), text)
        ),
    ]
    terms = [(each, each.term) for each in glosses(text) if has_chinese(text[each.start : each.end])]
    asking = [(Stretch(*match.span()), QUESTION_WORDS[match[0]]) for match in _ASKING.finditer(text)]
    found += sorted([*asking, *terms], key=lambda pair: pair[0].start - pair[0].end)
    chosen = _apart(found)
    chosen = _apart([*chosen, *_by_meaning(text, [span for span, _ in chosen], tables, situation)])
    for span, english in sorted(chosen, key=lambda pair: -pair[0].start):
        text = f"{text[: span.start]} {english} {text[span.end :]}"
    return " ".join(
        each
        for each in re.sub("[，。？！、]", " ", text).split()
        if each.isascii() or each not in FUNCTION_WORDS
    )


def _said(period: Period) -> str:
    if not (period.first and period.last):
        return f"{'since' if period.first else 'until'} {period.first or period.last}"
    first, last = period.bounds()
    return str(
        period.year
        or (
            f"{period.first:%B %Y}"
            if first == last and len(first) == 7
            else " to ".join(dict.fromkeys(map(str, (period.first, period.last))))
        )
    )


def _by_meaning(
    text: str, taken: list[Stretch], tables: ShownTables, situation: Situation
) -> Iterator[tuple[Stretch, str]]:
    """Each stretch of two or three characters that is like one of the tables' words, the likest first."""
    spans = (
        Stretch(*match.span(1)) for size in (2, 3) for match in re.finditer(f"(?=([{HAN}]{{{size}}}))", text)
    )
    pieces = [each for each in spans if not overlaps(each, taken)][:_MOST_PIECES]
    values = (value for each in tables.values(text, tables.shapes).values() for value in each)
    known = sorted({word for name in (*tables.names, *values) for word in parts_of(name) if word.isascii()})
    if pieces and known:
        likeness = situation.similarities([text[each.start : each.end] for each in pieces], known)
        for place in (-likeness.max(axis=1)).argsort():
            if likeness[place].max() >= _ALIKE:
                yield pieces[place], known[likeness[place].argmax()]


def _apart(found: list[tuple[Stretch, str]]) -> list[tuple[Stretch, str]]:
    kept: list[tuple[Stretch, str]] = []
    for span, english in found:
        kept += [] if overlaps(span, [each for each, _ in kept]) else [(span, english)]
    return kept
