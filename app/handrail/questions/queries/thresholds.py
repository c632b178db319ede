"""Comparisons with a number, the average, another column or another row."""

from dataclasses import dataclass

from handrail.language.periods import shifted
from handrail.questions.queries.choosing import Chooser
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.cues import Comparison
from handrail.questions.queries.fields import Field
from handrail.questions.queries.mentions import Mention
from handrail.questions.queries.restrictions import Restriction
from handrail.tables.arithmetic import quoted
from handrail.tables.cells import as_json, number_in, text_in
from handrail.tables.totals import total_of

_MIRRORED = {">": "<", ">=": "<=", "<": ">", "<=": ">="}
_CLASSIFIER = "[个笔次张条项位名]"
_SINCE = r"\b(?:ago|old|older|been|service)\b|入职|工龄"
_LEADING = r"(?: (?:is|are|was|were|of|at|a|an))* |[是为在]?都?|"


@dataclass(frozen=True)
class CountThreshold:
    """On the number of rows in a group: "more than three people"."""

    op: str
    value: list[int | float]


def of_comparison(
    comparison: Comparison, found: list[Restriction], clues: Clues, chooser: Chooser
) -> Restriction | CountThreshold | None:
    """`found` loses the condition that names the row to compare with."""
    if not comparison.numbers:
        return _with_other(comparison, found, clues, chooser)
    text, value = clues.text, list(comparison.numbers)
    after = [m for m in clues.free() if text.between(comparison, m, rf"[ -]?(?:\w+ )??|{_CLASSIFIER}")][:1]
    before = [m for m in clues.free() if text.between(m, comparison, _LEADING)]
    unit = after[0] if after and not comparison.money else None
    people = bool(unit and "person" in unit.senses)
    seats = [column for column in clues.table.measures if "limit" in column.senses and not column.is_money]
    op = comparison.op
    if text.after(comparison, r" ?(?:%|percent|per cent)") or "百分之" in text.quote(comparison):
        column = _percentage(comparison, clues, chooser)
    elif people and seats and not clues.rows_are_people:  # "a room for 8 people"
        column, op = chooser.measure(comparison), ">=" if comparison.bare else op
    elif comparison.bare:
        return _equal(comparison, [*after, *before], clues, chooser)
    elif unit and any(counts_as_measure(unit, column) for column in unit.matched):
        column = chooser.named(unit, lambda column: column.is_measure)
    elif unit and (elapsed := _elapsed(comparison, unit, clues, chooser)):
        return elapsed
    elif (
        people
        or (unit and unit.names_rows)
        or text.after(comparison, _CLASSIFIER)
        or text.quote(comparison).endswith(("once", "次"))
    ):
        for mention in after:
            mention.spent = True
        return CountThreshold(op, value)
    else:
        column = chooser.near(comparison, lambda c: c.is_measure, [m for m in before if not m.names_rows])
        column = column or chooser.measure(comparison, money=comparison.money)
    return Restriction(comparison.start, comparison.end, column, op, value) if column else None


def _percentage(comparison: Comparison, clues: Clues, chooser: Chooser) -> Field | None:
    """A column of percentages, or else how much of a limit is used."""
    clues.cues = [cue for cue in clues.cues if not clues.text.between(comparison, cue, " ?")]
    pair = clues.table.limit_and_use()
    stored = [column for column in clues.table.measures if column.senses & {"percent", "rating"}]
    if stored or not pair:
        column = chooser.near(comparison, lambda each: each.is_measure and not each.is_money)
        column = column or (chooser.among(stored) if stored else None)
        # Whether 0.8 is 80% or 0.8%, the table doesn't say.
        return column if column and any((number_in(cell) or 0) > 1 for cell in column.filled) else None
    if any("left" in mention.senses for mention in clues.free()):
        return None
    for mention in clues.free():
        mention.spent = any(column in mention.matched for column in pair)
    return chooser.among(
        [Field("percent_used", "number", [], f"100 * {quoted(pair[1].name)} / {quoted(pair[0].name)}")]
    )


def counts_as_measure(mention: Mention, column: Field) -> bool:
    """Whether "how many" of these adds up the column: hours do, but claims don't add up `claim_amount`."""
    if column.is_money or not column.is_measure:
        return False
    unit = bool(mention.senses & {"hour", "minute", "day", "distance", "quantity"})
    return unit or not mention.names_rows or mention.coverage(column) == 1


def _equal(number: Comparison, beside: list[Mention], clues: Clues, chooser: Chooser) -> Restriction | None:
    column = chooser.near(
        number, lambda column: column.type == "number", [m for m in beside if not m.names_rows]
    )
    if not column and number.money:
        column = chooser.measure(number, money=True)
    if column:
        return Restriction(number.start, number.end, column, "=", list(number.numbers))
    digits = clues.text.whole[number.start : number.end]
    for column in (each for each in clues.table.fields if each.is_id or each.is_text):
        alike = {str(cell) for cell in column.filled if text_in(cell).replace("-", " ").split()[-1] == digits}
        if len(alike) == 1:
            return Restriction(number.start, number.end, column, "=", list(alike))
    return None


def _elapsed(comparison: Comparison, unit: Mention, clues: Clues, chooser: Chooser) -> Restriction | None:
    """A time since a date, as in "more than 30 days old"."""
    part = next((each for each in ("day", "week", "month", "year") if each in unit.senses), None)
    if not part or comparison.op not in _MIRRORED or not 0 <= comparison.numbers[0] <= 1000:
        return None
    lasts = {"start", "end"} <= {sense for column in clues.table.dates for sense in column.senses}
    if (
        not clues.text.has(_SINCE)
        or (lasts and not clues.rows_are_people)
        or not (column := chooser.date(comparison))
    ):
        return None
    unit.spent = True
    clues.unexplained = [span for span in clues.unexplained if clues.text.quote(span) != "old"]
    day = shifted(clues.situation.today, -comparison.numbers[0], part).isoformat()
    return Restriction(comparison.start, comparison.end, column, _MIRRORED[comparison.op], day)


def _with_other(
    sign: Comparison, found: list[Restriction], clues: Clues, chooser: Chooser
) -> Restriction | None:
    text, gap = clues.text, r"[ -]?(?:(?:the|their|its|our|my) )?(?:team |company |overall )?"
    average = clues.cue("average")
    if average and text.between(sign, average, gap) and (column := chooser.measure(sign)) and column.filled:
        clues.cues.remove(average)
        numbers = [number for cell in column.filled if (number := number_in(cell)) is not None]
        return Restriction(sign.start, average.end, column, sign.op, as_json(total_of("average", numbers)))
    row = next((each for each in found if text.between(sign, each, gap) and each.op == "="), None)
    if row and row.column.is_text and (column := chooser.measure(sign)) and column.filled:
        cells = [own for own, name in zip(column.cells, row.column.cells, strict=True) if name in row.value]
        if len(cells) != 1 or number_in(cells[0]) is None:
            return None
        found.remove(row)
        return Restriction(sign.start, row.end, column, sign.op, cells[0])
    right = chooser.near(
        sign, lambda c: c.is_measure, [m for m in clues.free() if text.between(sign, m, gap)]
    )
    if not right:
        return None
    pair = clues.table.limit_and_use()
    left = chooser.near(
        sign,
        lambda c: c.is_measure and c is not right,
        [m for m in clues.free() if m.end <= sign.start and not m.names_rows],
    )
    left = left or (pair[1] if pair and right is pair[0] else None)
    return Restriction(sign.start, sign.end, left, sign.op, value_column=right.name) if left else None
