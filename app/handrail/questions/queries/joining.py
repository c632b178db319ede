"""Finds the column by which an earlier table can be joined to the main one."""

from handrail.questions.queries.fields import Field, Table
from handrail.questions.queries.query import TableStep
from handrail.tables.cells import text_in

_MATCHED = 0.5


def join_step(main: Table, name: str, other: Table) -> TableStep | None:
    """On the columns that share the most values, where one side names each row once."""
    theirs = [(column, _values(column)) for column in _candidates(other)]
    best: tuple[float, Field, Field] | None = None
    for mine in _candidates(main):
        own = _values(mine)
        for column, values in theirs:
            # Small numbers coincide by chance, so their columns must be named alike too.
            alike = mine.is_text or (
                set(mine.words) & set(column.words) and {mine.name, column.name} != {"id"}
            )
            shared = len(own & values) / min(len(own), len(values))
            merit = shared + 0.1 * mine.is_id + 0.2 * (not column.repeats)
            if (
                alike
                and shared >= _MATCHED
                and not (mine.repeats and column.repeats)
                and (not best or merit > best[0])
            ):
                best = merit, mine, column
    if not best:
        return None
    return TableStep(
        "table.join", {"other": name, "on": best[1].name, "other_on": best[2].name, "kind": "left"}
    )


def _candidates(table: Table) -> list[Field]:
    return [column for column in table.fields if column.filled and (column.is_id or column.is_text)]


def _values(column: Field) -> set[str]:
    return set(map(text_in, column.filled))
