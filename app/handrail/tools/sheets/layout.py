"""Finds the one table on a sheet, under its title and without its totals, notes and repeated headings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from openpyxl.utils import get_column_letter

from handrail.documents.blocks import Unreadable
from handrail.language.folding import plain_forms
from handrail.language.names import parts_of

_SEARCHED_ROWS = 30
_A_FIGURE = re.compile(r"[-+(−]?\W{0,2}\d[\d\s.,'/:%-]*\W{0,3}")
_A_PERIOD = re.compile(r"(?:19|20)\d\d(?:-\d\d(?:-01)?)?")
_A_TOTAL = re.compile(
    r"(?:.* )?(?:sub-?)?totals?:?|totals?\W.*|sum:?|summe:?|gesamt\w*:?|.*[合总小]计:?", re.IGNORECASE
)

Row = tuple[int, dict[int, Any]]
"""Its number on the sheet, and its filled cells by their place."""


@dataclass(frozen=True)
class Table:
    title: str
    names: list[str]
    rows: list[tuple[int, list[Any]]]


def snake_case(name: str) -> str:
    return "_".join(parts_of(plain_forms(name).replace("%", " percent ").replace("#", " no "))) or "unnamed"


def table_in(grid: Iterable[Sequence[Any]]) -> Table | None:
    """None for a sheet with nothing on it."""
    filled = (
        (
            number,
            {
                place: each.strip() if isinstance(each, str) else each
                for place, each in enumerate(row)
                if _is_filled(each)
            },
        )
        for number, row in enumerate(grid, 1)
    )
    rows = [row for row in filled if row[1]]
    if not rows:
        return None
    at = _header_in(rows)
    header, body = rows[at], _records(rows[at], rows[at + 1 :])
    places = sorted({place for _, cells in (header, *body) for place in cells})
    names = [snake_case(str(header[1].get(each, f"column {get_column_letter(each + 1)}"))) for each in places]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Unreadable(
            f"row {header[0]} has the heading `{twice}` twice. Give each column its own, in one row."
        )
    title = " ".join(str(each) for _, cells in rows[:at] for each in cells.values())[:200]
    return Table(title, names, [(number, [cells.get(each) for each in places]) for number, cells in body])


def _header_in(rows: list[Row]) -> int:
    """The first row that names most of the columns beneath it."""
    searched = rows[:_SEARCHED_ROWS]
    width = sorted(len(cells) for _, cells in searched)[len(searched) * 4 // 5]
    for at, (number, cells) in enumerate(searched):
        following = rows[at + 1] if at + 1 < len(rows) else (number + 1, {})
        is_a_title = len(cells) < len(following[1]) and _names_columns(following[1]) and at + 2 < len(rows)
        if 5 * len(cells) > 3 * width and not is_a_title:
            if _names_columns(cells):
                return at
            if not (_names_columns(following[1]) and len(following[1]) >= len(cells)):
                break
    raise Unreadable("no row of headings was found above its figures. Give each column a heading.")


def _names_columns(cells: dict[int, Any]) -> bool:
    return any(isinstance(each, str) and not _is_a_figure(each) for each in cells.values()) and all(
        not _is_a_figure(each) or _A_PERIOD.fullmatch(str(each)) for each in cells.values()
    )


def _records(header: Row, rows: list[Row]) -> list[Row]:
    rows = [row for row in rows if row[1] != header[1]]
    figures = {
        place
        for place in header[1]
        if 2 * sum(_is_a_figure(c.get(place)) for _, c in rows[:200]) > len(rows[:200])
    }
    last_whole = max((at for at, (_, cells) in enumerate(rows) if len(cells) > 1), default=len(rows))
    kept: list[Row] = []
    for at, (number, cells) in enumerate(rows):
        after_a_gap = at > 0 and number > rows[at - 1][0] + 1
        if (
            at > last_whole
            and len(header[1]) > 1
            and (after_a_gap or (" " in str(*cells.values()) and len(str(*cells.values())) > 30))
        ):
            break  # notes under the table
        if (
            after_a_gap
            and len(cells) > 1
            and figures & cells.keys()
            and _names_columns(cells)
            and not any(map(_is_a_figure, cells.values()))
        ):
            raise Unreadable(f"a second table seems to begin in row {number}. Put it on a sheet of its own.")
        texts = [each for each in cells.values() if not _is_a_figure(each)]
        if not (len(texts) == 1 and len(cells) > 1 and _is_a_total(str(texts[0]), cells, kept)):
            kept.append((number, cells))
    return kept


def _is_a_total(label: str, cells: dict[int, Any], above: list[Row]) -> bool:
    """A firm may be called Total. Its row is then as full as the others, and more of them follow."""
    is_plain = label.lower().rstrip(":") in (
        "total",
        "totals",
        "grand total",
        "subtotal",
        "sum",
        "合计",
        "总计",
        "小计",
    )
    is_sparse = bool(above) and len(cells) < len(above[-1][1])
    return bool(above and _A_TOTAL.fullmatch(label)) and (is_plain or is_sparse)


def _is_filled(cell: Any) -> bool:
    return cell is not None and bool(str(cell).strip())


def _is_a_figure(cell: Any) -> bool:
    return cell is not None and not isinstance(cell, bool) and _A_FIGURE.fullmatch(str(cell)) is not None
