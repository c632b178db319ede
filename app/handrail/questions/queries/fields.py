"""A table's columns as a question sees them: what their names mean, and what they hold."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from handrail.language.folding import HAN
from handrail.language.names import spelled_out
from handrail.language.thesaurus import root, senses
from handrail.language.words import FUNCTION_WORDS
from handrail.questions.queries.text import fold
from handrail.questions.queries.vocabulary import CHINESE_WORDS, PEOPLE, UNITS
from handrail.tables.arithmetic import quoted
from handrail.tables.cells import is_blank, unit_in
from handrail.tables.records import ColumnType, Record, flatten, profile

_PIECE = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")
_YES_AND_NO = (("yes", "no"), ("y", "n"), ("true", "false"), ("是", "否"))
_CURRENCY_CODES = frozenset(
    ["usd", "eur", "gbp", "cny", "rmb", "sgd", "aud", "cad", "chf", "jpy", "hkd", "inr"]
)
_NOT_ADDED_UP = frozenset(["rating", "age", "percent", "pay"])


def pieces(name: str) -> list[str]:
    """The words of a name, in lower case."""
    return [word for run in _PIECE.findall(fold(spelled_out(name))) for word in segments(run, CHINESE_WORDS)]


def segments(run: str, known: frozenset[str]) -> list[str]:
    """Chinese split at the longest known words. What lies between them stays together."""
    if not re.match(f"[{HAN}]", run):
        return [run]
    found, at, unknown = [], 0, ""
    while at < len(run):
        word = next((run[at : at + n] for n in range(8, 0, -1) if run[at : at + n] in known), "")
        if word:
            found += [unknown, word]
        unknown = "" if word else unknown + run[at]
        at += len(word) or 1
    return [word for word in [*found, unknown] if word]


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    type: ColumnType
    cells: list[Any]
    formula: str = ""
    """Of a column that the table lacks, but that follows from others."""

    @cached_property
    def words(self) -> list[str]:
        every = pieces(self.name)
        return (
            [w for w in every if w not in FUNCTION_WORDS and w not in _CURRENCY_CODES] or every or [self.name]
        )

    @cached_property
    def senses(self) -> frozenset[str]:
        return frozenset(sense for word in self.words for sense in senses(word))

    @cached_property
    def filled(self) -> list[Any]:
        return [cell for cell in self.cells if not is_blank(cell)]

    @cached_property
    def texts(self) -> list[str]:
        """Its different values, the items of lists among them."""
        items = (item for cell in self.filled for item in (cell if isinstance(cell, list) else [cell]))
        return list(dict.fromkeys(item for item in items if isinstance(item, str)))

    @property
    def has_gaps(self) -> bool:
        return len(self.filled) < len(self.cells)

    @cached_property
    def repeats(self) -> bool:
        return len(set(map(str, self.filled))) < len(self.filled)

    @cached_property
    def truth(self) -> tuple[Any, Any] | None:
        """How it writes yes and no, if that is all it holds."""
        if self.type == "boolean":
            return True, False
        if pieces(self.name)[:1] in (["is"], ["has"]) and all(cell in (0, 1) for cell in self.filled):
            return 1, 0
        held = {text.lower() for text in self.texts[:5]}
        return next((pair for pair in _YES_AND_NO if held and held <= set(pair)), None)

    @cached_property
    def is_id(self) -> bool:
        last = pieces(self.name)[-1:]
        coded = self.is_text and all(re.fullmatch(r"[A-Z]*[-_\d]*\d[-\w]*", text) for text in self.texts[:20])
        return any("id" in senses(word) for word in last) or (coded and bool(self.texts))

    @property
    def is_text(self) -> bool:
        return self.type in ("category", "text") and not self.truth

    @property
    def is_date(self) -> bool:
        return self.type in ("date", "month")

    @property
    def is_year(self) -> bool:
        return (
            self.type == "number"
            and "year" in self.senses
            and all(len(str(c)) == 4 for c in self.filled[:20])
        )

    @property
    def is_measure(self) -> bool:
        return self.type == "number" and not (self.is_id or self.is_year or self.truth)

    @cached_property
    def is_money(self) -> bool:
        signed = any(unit_in(cell) not in ("", "%") for cell in self.filled[:3])
        named = self.senses & {"money", "pay", "net", "gross"} or {"budget", "预算"} & set(self.words)
        coded = _CURRENCY_CODES & set(pieces(self.name))
        counted = self.senses & UNITS and not {"price", "cost", "pay", "salary"} & set(self.words)
        return self.is_measure and bool(signed or coded or (named and not counted))

    @property
    def adds_up(self) -> bool:
        return not self.senses & _NOT_ADDED_UP and root("price") not in map(root, self.words)

    @property
    def is_person(self) -> bool:
        named = bool(self.senses & PEOPLE) or pieces(self.name)[-1:] == ["by"]
        return named and not self.is_measure and not self.is_date and not self.truth


class Table:
    def __init__(self, records: list[Record]) -> None:
        flat = [flatten(record) for record in records]
        self.records = records
        self.fields = [
            Field(column.name, column.type, [record.get(column.name) for record in flat])
            for column in profile(flat).columns
        ]
        self.fields += self._derived()
        self.measures = [field for field in self.fields if field.is_measure]
        self.dates = [field for field in self.fields if field.is_date]

    @cached_property
    def label(self) -> Field | None:
        """The column by which people know a row."""
        named = [field for field in self.fields if field.is_text and not field.is_id]
        unique = [field for field in named if not field.repeats]
        plain = [field for field in named if any("name" in senses(word) for word in field.words[-1:])]
        plain.sort(key=lambda field: ("role" in field.senses, len(field.words)))
        return next((f for f in plain if not f.repeats or f.words == ["name"]), next(iter(unique), None))

    def with_sense(self, sense: str) -> list[Field]:
        return [field for field in self.fields if sense in field.senses]

    def limit_and_use(self) -> tuple[Field, Field] | None:
        """Such as a budget and what was spent of it."""
        numbers = [field for field in self.fields if field.is_measure and not field.formula]
        used = [field for field in numbers if "used" in field.senses]
        limits = [f for f in numbers if f not in used and ("limit" in f.senses or "total" in f.words)]
        return (limits[0], used[0]) if len(limits) == len(used) == 1 else None

    def _derived(self) -> list[Field]:
        derived = []
        if (pair := self.limit_and_use()) and not self.with_sense("left"):
            formula = " - ".join(quoted(each.name) for each in pair)
            derived.append(Field(f"remaining_{pair[0].name}", "number", [], formula))
        money = [field for field in self.fields if field.is_money]
        counts = [field for field in self.with_sense("quantity") if field.is_measure and not field.is_money]
        each = len(money) == 1 and {"unit", "price", "单", "价格"} & set(money[0].words)
        if each and len(counts) == 1:
            formula = f"{quoted(counts[0].name)} * {quoted(money[0].name)}"
            derived.append(Field("total_value", "number", [], formula))
        return derived
