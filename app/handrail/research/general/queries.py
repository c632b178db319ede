"""Lessons for a query writer: Spider's questions, and the model-written ones in `resources/talk/questions/`.

They come in groups about the same tables, so that training reads those once for each group.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from sqlglot import exp

from handrail.executor.interface import Prompt
from handrail.language.words import CALENDAR_WORDS, keywords
from handrail.research.general.spider import Database, read_spider
from handrail.tables.sql.syntax import conjuncts, parse, tables_of, written
from handrail.text_files import read_text
from handrail.understanding.query_prompt import MOST_COLUMNS, MOST_TABLES, SEARCH, START, Asked, Listed

GROUP = 9
_AFTER_THE_CALL, _NAME_FOUND, _CATEGORIES_SHOWN = 0.65, 0.75, 0.7
_REWORDED, _OFF_THE_SUBJECT, _NO_OUTPUT_SCHEMA = 0.3, 0.15, 0.25
_MOST_VALUES = 5
_TIMES = CALENDAR_WORDS | keywords("today tomorrow yesterday year month week quarter days q1 q2 q3 q4")
Categories = Mapping[str, Mapping[str, Sequence[str]]]
"""By table, then by column."""
QueryLesson = tuple[Prompt, str]


@dataclass(frozen=True)
class _Question:
    text: str
    query: exp.Query | None
    answer: str = "{};"
    routine: str = ""

    @property
    def tables(self) -> set[str]:
        return {table.name for table in self.query.find_all(exp.Table)} if self.query else set()


def peoples_lessons(folder: Path, chance: random.Random) -> Iterator[QueryLesson]:
    databases = read_spider(folder)
    for database in databases:
        categories = _compared_values(database)
        for group in _groups(database, chance):
            if chance.random() < _OFF_THE_SUBJECT:
                others = [each for each in databases if each.schema.keys().isdisjoint(database.schema)]
                for other in chance.sample(others, min(len(others), 1)):
                    group[-1] = _Question(chance.choice(other.questions)[0][0], None, f"{SEARCH};")
            yield from _lessons(_listed(database, group, chance), group, categories, chance)


def written_lessons(talk: Path, chance: random.Random) -> Iterator[QueryLesson]:
    for company in (each for file in sorted(talk.glob("*.yaml")) for each in _companies(file)):
        tables = [
            Listed(name, tuple(each["columns"].split()), each["about"], bool(each.get("one")))
            for name, each in company["tables"].items()
        ]
        names = {name for table in tables for name in (table.name, *table.columns)}
        questions = [_question(names, *each) for each in company["questions"]]
        categories = {name: each.get("values", {}) for name, each in company["tables"].items()}
        chance.shuffle(questions)
        for start in range(0, len(questions), GROUP):
            group, shown = questions[start : start + GROUP], chance.sample(tables, len(tables))
            needed = {name for each in group for name in each.tables}
            shown = [table for table in shown if table.name in needed or chance.random() < 0.6]
            if chance.random() < _NO_OUTPUT_SCHEMA:
                hidden = chance.sample(shown, min(len(shown), chance.randint(1, 3)))
                shown = [replace(table, columns=()) if table in hidden else table for table in shown]
            yield from _lessons(shown, group, categories, chance)


def _companies(file: Path) -> list[Any]:
    return list(YAML(typ="safe").load(read_text(file)))


def _question(names: set[str], text: str, answer: str, routine: str = "") -> _Question:
    if answer in (START, SEARCH):
        return _Question(text, None, f"{answer};", routine)
    if answer.startswith(SEARCH):
        return _Question(
            text, parse(answer.removeprefix(SEARCH).strip()[1:-1], names), f"{SEARCH} ({{}});", routine
        )
    return _Question(text, parse(answer, names), routine=routine)


def _groups(database: Database, chance: random.Random) -> Iterator[list[_Question]]:
    """A group that falls short is filled with other questions that its tables can answer."""

    def worded() -> list[_Question]:
        shuffled = chance.sample(database.questions, len(database.questions))
        return [_Question(texts[chance.random() < _REWORDED], query) for texts, query in shuffled]

    waiting = worded()
    while waiting:
        group, tables = list[_Question](), set[str]()
        for each in (*waiting, *worded(), *worded()):
            if len(group) < GROUP and (not group or len(tables | each.tables) < MOST_TABLES):
                group.append(each)
                tables |= each.tables
        waiting = [each for each in waiting if not any(each is taken for taken in group)]
        yield group


def _listed(database: Database, group: list[_Question], chance: random.Random) -> list[Listed]:
    needed = {name for each in group for name in each.tables}
    used = {column.name for each in group if each.query for column in each.query.find_all(exp.Column)}
    names = sorted(
        chance.sample(list(database.schema), len(database.schema)), key=lambda name: name not in needed
    )
    names = names[: max(len(needed), chance.randint(3, MOST_TABLES - 1))]
    listed = []
    for name in chance.sample(names, len(names)):
        kept = sorted(database.schema[name], key=lambda column: column not in used)[:MOST_COLUMNS]
        listed.append(Listed(name, tuple(column for column in database.schema[name] if column in kept)))
    return listed


def _compared_values(database: Database) -> Categories:
    """Spider's files have no cells, so what its queries compare a column with stands for them."""
    found: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for _, query in database.questions:
        for column, text in _texts_compared(query):
            for table in database.schema:
                values = found[table].setdefault(column, []) if column in database.schema[table] else [text]
                values += [text] if text not in values and len(values) < _MOST_VALUES else []
    return found


def _texts_compared(query: exp.Query) -> Iterator[tuple[str, str]]:
    for literal in query.find_all(exp.Literal):
        test = literal.parent
        if literal.is_string and isinstance(test, exp.EQ | exp.NEQ | exp.In):
            is_a_time = keywords(literal.name) & _TIMES or literal.name[:4].isdigit()
            if isinstance(test.this, exp.Column) and not is_a_time:
                yield test.this.name, literal.name


def _lessons(
    tables: list[Listed], group: list[_Question], categories: Categories, chance: random.Random
) -> Iterator[QueryLesson]:
    for each in group:
        earlier, _, text = each.text.rpartition(" // ")
        unseen = [table for table in tables if table.name in each.tables and not table.columns]
        called = each.query and not unseen and chance.random() < _AFTER_THE_CALL
        values = _values(each, tables, categories, chance) if called else None
        query = each.query and (_only_the_call(each.query, unseen[0]) if unseen else each.query)
        asked = Asked(tables, text, earlier, values, "" if values else each.routine)
        yield asked.prompt(briefly=True), each.answer.format(query and written(query))


def _values(
    question: _Question, tables: list[Listed], categories: Categories, chance: random.Random
) -> dict[str, list[str]]:
    """As the app shows them once the question's lists are in hand."""
    assert question.query
    compared, values = list(_texts_compared(question.query)), {}
    for table in (each for each in tables if each.name in question.tables and not each.is_single):
        for column in table.columns:
            known = list(map(str, categories.get(table.name, {}).get(column, ())))
            named = [text for name, text in compared if name == column]
            if known and (named or chance.random() < _CATEGORIES_SHOWN):
                # A company's categories are whole, so a word that they lack stays out of them.
                shown = known if table.about else list(dict.fromkeys([*named, *known]))[:_MOST_VALUES]
                values[column] = chance.sample(shown, len(shown))
            elif named and chance.random() < _NAME_FOUND:
                values[column] = named
    return values


def _only_the_call(query: exp.Query, unseen: Listed) -> exp.Query:
    """Columns that aren't known yet can't be named."""
    if not isinstance(query, exp.Select) or tables_of(query) != [unseen.name]:
        return query
    kept = (
        conjuncts(query)
        if unseen.is_single or any(each.find(exp.Select) for each in conjuncts(query))
        else []
    )
    return exp.select("*").from_(unseen.name).where(*kept)
