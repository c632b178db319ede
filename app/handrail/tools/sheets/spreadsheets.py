"""A connection to a spreadsheet, or a folder of them. A file is read again when it has changed."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import anyio

from handrail.documents.blocks import Unreadable
from handrail.documents.sheets import csv_rows, workbook_sheets
from handrail.errors import HandrailError
from handrail.routines.functions import as_text
from handrail.routines.tool_spec import PAGING, ToolSpec
from handrail.tables.cells import key, text_in
from handrail.tables.records import Record
from handrail.text_files import decode_text
from handrail.tools.errors import ToolRefused
from handrail.tools.link import Delivery
from handrail.tools.results import Result
from handrail.tools.service import Service
from handrail.tools.sheets.layout import snake_case, table_in
from handrail.tools.sheets.values import Conventions, cell_of, typed

SUFFIXES = (".xlsx", ".xlsm", ".csv", ".tsv")
MAX_BYTES = 30_000_000
_COARSE_CLOCK_SECONDS = 2
_TYPES = {bool: "boolean", int: "number", float: "number", str: "string"}


@dataclass(frozen=True)
class _Sheet:
    name: str
    title: str = ""
    columns: tuple[str, ...] = ()
    records: tuple[Record, ...] = ()
    problem: str = ""


class Spreadsheets(Service):
    _sheets: Mapping[str, _Sheet]

    @cached_property
    def _read(self) -> dict[Path, tuple[object, list[_Sheet]]]:
        return {}

    def load(self) -> Mapping[str, ToolSpec]:
        place, sheets = self.path_of(self.config.sheets or ""), dict[str, _Sheet]()
        try:
            inside = sorted(place.iterdir()) if place.is_dir() else None
            files = [place] if inside is None else [each for each in inside if _is_a_spreadsheet(each)]
            found = [(file, sheet) for file in files for sheet in self._sheets_of(file)]
        except OSError as error:
            raise HandrailError(
                f"{error.filename} can't be read ({error.strerror}). Check the path."
            ) from None
        for file, sheet in found:
            is_shared = sum(other.name == sheet.name for _, other in found) > 1
            name = f"{self.name}.{snake_case(f'{file.stem} {sheet.name}') if is_shared else sheet.name}"
            twin = _Sheet(sheet.name, problem=f"Two sheets or files are called {sheet.name}. Rename one.")
            sheets |= {name: twin if name in sheets else sheet} if self.config.offers(name) else {}
        if all(sheet.problem for sheet in sheets.values()):
            raise HandrailError(
                " ".join(each.problem for each in sheets.values()) or f"{place} holds no table."
            )
        self._sheets = sheets
        return {name: self._tool(name, sheet) for name, sheet in sheets.items()}

    async def call(self, tool: str, arguments: dict[str, Any], delivery: Delivery) -> Result:
        sheet = self._sheets[tool]
        if sheet.problem:
            raise ToolRefused(sheet.problem)
        # A filter that is passed over would show everybody's rows.
        if unknown := arguments.keys() - set(sheet.columns):
            raise ToolRefused(f"The sheet {sheet.name} has no column `{min(unknown)}`.")
        return Result(await anyio.to_thread.run_sync(_matching, sheet.records, arguments), is_data=True)

    def _sheets_of(self, file: Path) -> list[_Sheet]:
        status = file.stat()
        # A second save within one tick of the disk's clock may leave the stamp as it is.
        stamp = (
            status.st_mtime_ns,
            status.st_size,
            time.time() - status.st_mtime > _COARSE_CLOCK_SECONDS or object(),
        )
        if file not in self._read or self._read[file][0] != stamp:
            try:
                sheets = list(self._parsed(file, status.st_size))
            except HandrailError as error:
                cause = f"{file.name}: {error}" if isinstance(error, Unreadable) else str(error)
                sheets = [_Sheet(snake_case(file.stem), problem=cause)]
            self._read[file] = stamp, sheets
        return self._read[file][1]

    def _parsed(self, file: Path, size: int) -> Iterator[_Sheet]:
        if file.suffix.lower() not in SUFFIXES or size > MAX_BYTES:
            raise Unreadable(
                f"only .xlsx and .csv files of up to {MAX_BYTES // 10**6} MB are read. Save it as one."
            )
        if file.suffix.lower() in (".csv", ".tsv"):
            delimiter, lines = csv_rows(decode_text(file.read_bytes(), file.name))
            grids: list[tuple[str, Any]] = [(file.stem, lines)]
        else:
            delimiter, sheets = "", workbook_sheets(file.read_bytes(), hidden_rows=True)
            grids = [(title, ([cell_of(each) for each in row] for row in rows)) for title, rows in sheets]
        conventions = Conventions(self.config.decimal, self.config.dates, delimiter)
        for name, rows in grids:
            try:
                if table := table_in(rows):
                    yield _Sheet(
                        snake_case(name), table.title, tuple(table.names), tuple(typed(table, conventions))
                    )
            except Unreadable as error:
                place = file.name if delimiter else f"{file.name}, sheet {name}"
                yield _Sheet(snake_case(name), problem=f"{place}: {error}")

    def _tool(self, name: str, sheet: _Sheet) -> ToolSpec:
        def kinds(column: str) -> list[str]:
            found = {_TYPES[type(each[column])] for each in sheet.records[:200] if each[column] is not None}
            return sorted(found or ["string"])

        filters = {
            column: {"type": list(dict.fromkeys([*kinds(column), "string", "number"]))}
            for column in sheet.columns
        }
        schema = {
            "type": "object",
            "properties": filters,
            "additionalProperties": bool(sheet.problem),
            PAGING: "none",
        }
        row = {
            "type": "object",
            "properties": {column: {"type": [*kinds(column), "null"]} for column in sheet.columns},
        }
        about = sheet.problem or f"List the {sheet.name.replace('_', ' ')}. {sheet.title}".strip()
        gives = None if sheet.problem else {"type": "array", "items": row}
        return self.spec(name.partition(".")[2], about, schema, reads=True, gives=gives)


def _is_a_spreadsheet(file: Path) -> bool:
    """Excel and LibreOffice leave a lock file beside one that is open."""
    return file.suffix.lower() in SUFFIXES and not file.name.startswith((".", "~"))


def _matching(records: tuple[Record, ...], wanted: dict[str, Any]) -> list[Record]:
    def holds(cell: Any, value: Any) -> bool:
        if isinstance(cell, str):  # 007 is not 7
            return text_in(cell) == text_in(as_text(value))
        return cell is not None and key(cell) == key(value)

    return [dict(each) for each in records if all(holds(each[name], value) for name, value in wanted.items())]
