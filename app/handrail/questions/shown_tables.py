"""The offered tools as tables, with the rows that the inquiry has fetched so far."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from handrail.language.asking import named_things
from handrail.language.names import is_key, is_title
from handrail.language.words import FUNCTION_WORDS, has_chinese, keywords
from handrail.questions.inquiry import Inquiry
from handrail.questions.means import Means
from handrail.questions.tool_shapes import ToolShape
from handrail.tables.cells import text_in
from handrail.tables.records import rows_in
from handrail.tables.sql.relation import Relation
from handrail.tables.sql.syntax import sql_name
from handrail.understanding.query_grammar import Columns
from handrail.understanding.query_prompt import MOST_COLUMNS, Listed

_MOST_CATEGORIES, _MOST_VALUES, _MOST_NAMED = 7, 30, 3
_FEW_ROWS = 20
_LONGEST_CATEGORY, _LONGEST_VALUE = 30, 120


class ShownTables:
    def __init__(self, inquiry: Inquiry, memory: Mapping[str, Any], means: Means) -> None:
        self.shapes: dict[str, ToolShape] = {}
        for shape in (means.tools[name] for name in inquiry.offered if name in means.tools):
            name = sql_name(f"{'my' * bool(shape.bound)} {shape.label}")
            self.shapes[sql_name(shape.tool.name) if name in self.shapes else name] = shape
        self.saved = {
            step["save"]: Relation(rows_in(memory[step["save"]]), shape.fields)
            for shape in self.shapes.values()
            for step in inquiry.steps
            if step["tool"] == shape.tool.name
        }
        """By the names of the steps' results."""
        latest = {step["tool"]: step["save"] for step in inquiry.steps}
        self.relations = {
            name: self.saved[latest[shape.tool.name]]
            if shape.tool.name in latest
            else Relation((), shape.fields)
            for name, shape in self.shapes.items()
        }
        for name, shape in self.shapes.items():
            if shape.key and shape.is_list and self.relations[name].names:
                self.relations[name].names.setdefault(sql_name(shape.key), shape.key)

    @property
    def names(self) -> set[str]:
        return {name for table, each in self.relations.items() for name in (table, *each.names)}

    def listed(self, question: str) -> list[Listed]:
        said, listed = keywords(question), []
        for name, shape in self.shapes.items():
            relation = self.relations[name]
            by_use = sorted(relation.names, key=lambda each: not (is_key(each) or said & _words(each)))
            columns = tuple(each for each in relation.names if each in by_use[:MOST_COLUMNS])
            is_single = not shape.is_list and len(relation.rows) <= 1
            listed.append(Listed(name, columns, shape.tool.description, is_single))
        return listed

    def columns(self, tables: Collection[str]) -> Columns:
        kinds = [
            (name, not each.cells(name) or each.type(name) in ("number", "boolean"))
            for each in self.relations.values()
            for name in list(each.names)[: 2 * MOST_COLUMNS]
        ]
        categories: dict[str, list[str]] = {}
        for relation, column in self._text_columns(tables):
            if relation.type(column) == "category" or len(relation.rows) <= _FEW_ROWS:
                cells = (each for each in relation.cells(column).values() if isinstance(each, str))
                short = (each for each in cells if each.isprintable() and len(each) <= _LONGEST_CATEGORY)
                categories.setdefault(column, []).extend(() if is_key(column) or is_title(column) else short)
        return Columns({name for name, _ in kinds} - {name for name, may_be in kinds if may_be}, categories)

    def values(self, question: str, tables: Collection[str]) -> dict[str, list[str]]:
        """Of these lists: the cells that the question names, and as many categories as there is room for."""
        named, values, room = self.named(question, tables), {}, _MOST_VALUES
        for relation, column in self._text_columns(tables):
            cells = relation.cells(column)
            few = len(relation.rows) <= _MOST_NAMED and not is_title(column)
            repeats = (few or len(cells) < len(relation.rows)) and not is_key(column)
            short = all(
                isinstance(each, str) and each.isprintable() and len(each) <= _LONGEST_CATEGORY
                for each in cells.values()
            )
            if repeats and short and len(cells) <= min(_MOST_CATEGORIES, room) and column not in values:
                values[column], room = list(cells.values()), room - len(cells)
            elif column in named:
                values[column] = list(dict.fromkeys([*values.get(column, ()), *named[column]]))
        return {column: each for column, each in values.items() if each}

    def named(self, question: str, tables: Collection[str]) -> dict[str, list[str]]:
        """By column, the cells that stand in the question, or that hold one of its names."""
        said, names = text_in(question), [text_in(each.text) for each in named_things(question)]
        found: dict[str, list[str]] = {}
        for relation, column in self._text_columns(tables):
            texts = {
                v: c for v, c in relation.cells(column).items() if isinstance(v, str) and isinstance(c, str)
            }
            whole = [
                cell
                for value, cell in texts.items()
                if value.removesuffix("s") in said and _stands_in(question, cell)
            ]
            parts = (
                c for name in names for v, c in texts.items() if name in v and _stands_in(c.lower(), name)
            )
            if cells := [
                each for each in whole or parts if len(each) <= _LONGEST_VALUE and each.isprintable()
            ]:
                found.setdefault(column, cells[:_MOST_NAMED])
        return found

    def _text_columns(self, tables: Collection[str]) -> list[tuple[Relation, str]]:
        lists = (
            each for name, each in self.relations.items() if name in tables and not self.shapes[name].key
        )
        columns = ((each, name) for each in lists if len(each.rows) > 1 for name in each.names)
        return [(each, name) for each, name in columns if each.type(name) in ("text", "category")]


def _stands_in(text: str, cell: str) -> bool:
    """ "IT" and "US" are values only when they are written so."""
    value = text_in(cell)
    if len(value) < 3 or value in FUNCTION_WORDS:
        return has_chinese(value) or (cell.isupper() and cell != "I" and cell in re.findall(r"\w+", text)[1:])
    return (
        re.search(rf"(?<![a-z0-9]){re.escape(value.removesuffix('s'))}(?:e?s)?(?![a-z0-9])", text_in(text))
        is not None
    )


def _words(name: str) -> set[str]:
    return keywords(name.replace("_", " "))
