"""Computed columns: a formula is parsed, and run on each row in exact decimals."""

import ast
import re
from collections.abc import Callable, Mapping
from decimal import Decimal, DecimalException
from operator import itemgetter
from typing import Any

from handrail.errors import HandrailError
from handrail.suggestions import suggest
from handrail.tables.cells import EXACT, as_json, is_blank, moment_in, number_in
from handrail.tables.frame import Frame
from handrail.tables.records import Record
from handrail.tables.totals import total_of

QUOTED_NAME = re.compile(r"`((?:[^`]|``)*)`")

_Term = Callable[[list[Decimal | None]], Decimal | None]

_LONGEST = 250  # so at most 125 columns, and an SQLite function takes 127
_SIGNS: dict[type[ast.operator], str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_OPERATIONS: dict[str, Callable[[Decimal, Decimal], Decimal]] = {
    "+": EXACT.add,
    "-": EXACT.subtract,
    "*": EXACT.multiply,
    "/": EXACT.divide,
    "round": lambda number, places: number.quantize(Decimal(1).scaleb(-int(places)), context=EXACT),
    "abs": lambda number, _: number.copy_abs(),
}
_OVER_ALL_ROWS = ("sum", "average")
_FUNCTIONS = {"round": (1, 2), "abs": (1,), "days_between": (2,), "sum": (1,), "average": (1,)}


def quoted(column: str) -> str:
    """A column's name as a formula holds it."""
    return "`" + column.replace("`", "``") + "`"


def compute_column(frame: Frame, arguments: Mapping[str, Any]) -> list[Record]:
    formula = _Formula(frame, str(arguments["expression"]))
    term = formula.parse()

    def evaluate(*cells: str | int | None) -> str | None:
        result = term([None if cell is None else Decimal(cell) for cell in cells])
        return None if result is None else str(result)

    frame.database.create_function("formula", -1, evaluate, deterministic=True)
    name = arguments.get("as", "result")
    return [
        {**frame.records[row], name: None if text is None else as_json(Decimal(text))}
        for row, text in frame.query(f"SELECT row, formula({', '.join(formula.inputs)}) FROM t ORDER BY row")
    ]


def _applied(operation: str, left: _Term, right: _Term) -> _Term:
    def term(cells: list[Decimal | None]) -> Decimal | None:
        first, second = left(cells), right(cells)
        try:
            result = None if first is None or second is None else _OPERATIONS[operation](first, second)
        except (DecimalException, OverflowError):  # such as a division by zero
            return None
        return result if result is None or result.adjusted() < 300 else None

    return term


def _constant(value: Decimal | int | None) -> _Term:
    number = None if value is None else Decimal(value)
    return lambda _: number


class _Formula:
    def __init__(self, frame: Frame, source: str) -> None:
        self._frame = frame
        self._source = source
        self._quoted: dict[str, str] = {}
        self.inputs: list[str] = []
        """The SQL columns that it reads."""

    def parse(self) -> _Term:
        if len(self._source) > _LONGEST:
            raise HandrailError(f"A formula has {_LONGEST} characters at most. Compute it in two steps.")
        try:
            return self._term(
                ast.parse(QUOTED_NAME.sub(self._stand_in, self._source).strip(), mode="eval").body
            )
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise self._unreadable() from None

    def _stand_in(self, match: re.Match[str]) -> str:
        name = f"__column{len(self._quoted)}"
        self._quoted[name] = match[1].replace("``", "`")
        return f" {name} "

    def _term(self, node: ast.expr) -> _Term:
        match node:
            case ast.Constant(value) if (number := number_in(value)) is not None:
                return _constant(number)
            case ast.UnaryOp(ast.USub(), operand):
                return _applied("-", _constant(0), self._term(operand))
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                return _applied(_SIGNS[type(sign)], self._term(left), self._term(right))
            case ast.Call(ast.Name(name), operands, []):
                return self._function(name, operands)
        return self._input(self._frame.numbers(self._column(node)))

    def _function(self, name: str, operands: list[ast.expr]) -> _Term:
        if name not in _FUNCTIONS:
            raise HandrailError(f"A formula has no function `{name}`. {suggest(name, _FUNCTIONS)}")
        if len(operands) not in _FUNCTIONS[name]:
            raise HandrailError(
                f"`{name}` takes {_FUNCTIONS[name][-1]} in its brackets, not {len(operands)}."
            )
        if name in _OVER_ALL_ROWS:
            column = self._column(operands[0])
            self._frame.numbers(column)  # refuses a column that isn't all numbers
            self._frame.require_one_currency(column, range(len(self._frame.flat)))
            numbers = [n for cell in self._frame.cells(column) if (n := number_in(cell)) is not None]
            return _constant(total_of(name, numbers) if numbers else None)
        if name == "days_between":
            return _applied("-", self._day(operands[1]), self._day(operands[0]))
        return _applied(
            name, self._term(operands[0]), self._term(operands[1]) if operands[1:] else _constant(0)
        )

    def _day(self, node: ast.expr) -> _Term:
        if isinstance(node, ast.Constant):
            return _constant(_day_number(node.value))
        return self._input(self._frame.keys(self._column(node), _day_number))

    def _input(self, column: str) -> _Term:
        self.inputs.append(column)
        return itemgetter(len(self.inputs) - 1)

    def _column(self, node: ast.expr) -> str:
        if isinstance(node, ast.Attribute):
            return f"{self._column(node.value)}.{node.attr}"
        if not isinstance(node, ast.Name):
            raise self._unreadable()
        return self._quoted.get(node.id, node.id)

    def _unreadable(self) -> HandrailError:
        return HandrailError(
            f"Can't read the formula {self._source[:80]!r}. Use columns, numbers, brackets and + - * /, "
            "and put a name with spaces or signs between backticks."
        )


def _day_number(cell: Any) -> int | None:
    if found := moment_in(cell):
        return found[0].toordinal()
    if is_blank(cell):
        return None
    raise HandrailError(f"`days_between` needs dates such as 2027-03-15, not {str(cell)[:40]!r}.")
