"""How much of a passage to quote around the statement that answers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from handrail.documents.statements import ITEM_MARK, Statement, statements
from handrail.questions.passages.evidence import Candidate

_LEANS_BACK = re.compile(
    r"(?:It|Its|They|Their|This|That|These|Those|But|However|Otherwise|Unless|Except|If|Only)\b|但|否则|不过|其中|该|此|这"
)
"""Starts a sentence that completes or limits the one before."""


@dataclass(frozen=True)
class Excerpt:
    text: str
    """As it is shown: an item comes with its lead-in, and a row with its columns' names."""
    quote: str
    """One stretch of the passage, exactly."""


def excerpt(chosen: Candidate, ranked: Sequence[Candidate]) -> Excerpt:
    passage, statement = chosen.found.text, chosen.statement
    if statement.kind == "row":
        return Excerpt(statement.text, passage[statement.start : statement.end])
    if statement.kind == "item" and not statement.lead_in:
        return Excerpt(statement.text, statement.text)
    parts = statements(passage)
    first = last = parts.index(statement)
    if statement.kind == "item":
        while first and parts[first].lead_in:
            first -= 1
        last = first
    else:
        fits = {each.statement: each.relevance for each in ranked if each.found is chosen.found}
        first, last = _with_neighbours(parts, first, fits)
    while last + 1 < len(parts) and _continues_list(parts[last], parts[last + 1]):
        last += 1
    quote = passage[parts[first].start : parts[last].end]
    rows = parts[last].kind == "row"
    return Excerpt(
        f"\n{ITEM_MARK}".join(part.text for part in parts[first : last + 1]) if rows else quote, quote
    )


def _with_neighbours(parts: list[Statement], index: int, fits: dict[Statement, float]) -> tuple[int, int]:
    """The more relevant neighbour in the paragraph, and one without which the sentence would mislead."""
    beside = [
        other
        for other in (index - 1, index + 1)
        if 0 <= other < len(parts) and parts[other].kind == "sentence"
    ]
    if len(parts) <= 3:  # to leave out one sentence of three saves little, and may lose the point
        return min([index, *beside]), max([index, *beside])
    kept = [index, *sorted(beside, key=lambda other: fits[parts[other]])[-1:]]
    kept += [other for other in beside if _LEANS_BACK.match(parts[max(other, index)].text)]
    return min(kept), max(kept)


def _continues_list(before: Statement, following: Statement) -> bool:
    if following.kind == "row":
        return before.kind == "row" or (before.kind == "sentence" and before.text[-1] in ":：")
    return bool(following.lead_in)
