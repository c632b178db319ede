"""Spreadsheets as blocks, with each figure as its cell shows it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

import openpyxl

from handrail.documents.archives import require_small_archive
from handrail.documents.blocks import MINOR_HEADING, Block, Unreadable, could_be_heading, row_of, tidy

MAX_CELLS = 500_000
_SNIFFED_LINES = 40
_DIGITS = re.compile(r"[#0][#0,]*(?:\.[#0]+)?")
# In a number format: a currency in brackets, other brackets, quoted text, an escape, and padding.
_DECORATION = re.compile(r'\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|"([^"]*)"|\\(.)|[_*].')


def csv_blocks(text: str) -> list[Block]:
    return list(_blocks(csv_rows(text)[1]))


def csv_rows(text: str) -> tuple[str, list[list[str]]]:
    """Its delimiter, and its rows."""
    text = re.sub(r"\Asep=.\n", "\n", text)
    lines = text.split("\n")[:_SNIFFED_LINES]
    try:
        # By how many lines it divides: a title has none, and a decimal comma is not in the header.
        delimiter = max(
            "\t;,|", key=lambda mark: sum(len(row) > 1 for row in csv.reader(lines, delimiter=mark))
        )
        return delimiter, list(
            csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
        )
    except csv.Error as error:
        raise Unreadable(f"it is not valid CSV ({error}). Check its quotation marks.") from None


def workbook_blocks(data: bytes) -> list[Block]:
    blocks = []
    for title, rows in workbook_sheets(data, hidden_rows=False):
        shown = ([as_shown(each.value, each.number_format) if each else "" for each in row] for row in rows)
        if inside := list(_blocks(shown)):
            blocks += [Block("heading", tidy(title), 1), *inside]
    if not blocks:
        raise Unreadable("it is empty. Put the text in it, or remove it.")
    return blocks


def workbook_sheets(data: bytes, *, hidden_rows: bool) -> list[tuple[str, Iterator[list[Any]]]]:
    """The visible sheets' cells, with None for one that is struck out. A filter hides rows too."""
    require_small_archive(data, "Excel", ".xlsx")
    try:
        values, formulas = (
            openpyxl.load_workbook(io.BytesIO(data), data_only=each) for each in (True, False)
        )
    except Exception:  # zlib, lxml and openpyxl each have errors of their own
        raise Unreadable("it is damaged, or not an Excel workbook. Save it again as .xlsx.") from None
    visible = (each for each in values.worksheets if each.sheet_state == "visible")
    return [(each.title, _rows(each, formulas[each.title], hidden_rows)) for each in visible]


def _blocks(rows: Iterable[list[str]]) -> Iterator[Block]:
    """A row with one cell is a title or a note. A table begins after it, unless it is in the midst of one."""
    columns: list[int] = []
    after_a_gap = False
    for row in rows:
        filled = [place for place, cell in enumerate(row) if cell.strip()]
        if len(filled) == 1 and (after_a_gap or not columns):
            text, columns = tidy(row[filled[0]]), []
            yield (
                Block("heading", text, MINOR_HEADING) if could_be_heading(text) else Block("paragraph", text)
            )
        elif filled:
            is_header, columns = not columns, sorted({*columns, *filled})
            cells = (row[place] if place < len(row) else "" for place in columns)
            yield Block("header" if is_header else "row", row_of(cells))
        after_a_gap = not filled


def _rows(sheet: Any, formulas: Any, hidden_rows: bool) -> Iterator[list[Any]]:
    if sheet.max_row * sheet.max_column > MAX_CELLS:
        raise Unreadable(f"its sheet {sheet.title} spans over {MAX_CELLS:,} cells. Split it, or clear some.")
    merged_down = {
        (row, area.min_col): sheet.cell(area.min_row, area.min_col)
        for area in sheet.merged_cells.ranges
        for row in range(area.min_row, area.max_row + 1)
    }
    hidden = {
        n for each in sheet.column_dimensions.values() if each.hidden for n in range(each.min, each.max + 1)
    }
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [merged_down.get((number, each.column), each) for each in row if each.column not in hidden]
        for cell in (each for each in cells if each.value is None and each.data_type != "str"):
            if formulas[cell.coordinate].data_type == "f":
                place = f"{sheet.title}!{cell.coordinate}"
                raise Unreadable(f"the formula in {place} has no stored value. Open it, and save it again.")
        if hidden_rows or not sheet.row_dimensions[number].hidden:
            yield [None if each.font.strike else each for each in cells]


def as_shown(value: Any, number_format: str) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, datetime | time):
        return value.isoformat(timespec="minutes").replace("T", " ")
    if isinstance(value, bool | date) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)
    shape = _DECORATION.sub(lambda found: "".join(found.groups("")), number_format.partition(";")[0])
    if not (digits := _DIGITS.search(shape)) or re.search(r"E[+-]|\?/", shape):
        return f"{number:f}"
    whole, _, decimals = digits[0].partition(".")
    number *= 100 if "%" in shape else 1
    grouping = "," if "," in whole else f"0{whole.count('0') + bool(decimals) + len(decimals)}"
    # A format that hides decimals would make 0.45 a mile read as 0.
    places = max(len(decimals), min(2, -int(number.normalize().as_tuple().exponent)))
    return f"{shape[: digits.start()]}{number:{grouping}.{places}f}{shape[digits.end() :]}".strip()
