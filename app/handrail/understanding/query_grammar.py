"""The grammar of a question's next step: real tables and columns, and values that are there or were said."""

import json
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from handrail.language.names import is_key
from handrail.language.numbers import find_numbers
from handrail.tables.sql.syntax import DATE_PARTS
from handrail.understanding.query_prompt import SEARCH, START, Asked, quoted

_ALWAYS_ALLOWED = ("0", "1", "2", "100")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_CHUNK = re.compile(r"[A-Za-zÀ-ÿ0-9]+?(?=s?\b)|.", re.DOTALL)
_DEPTH = 3
# Each is a terminal, so that it is matched as a whole: the lexer can't backtrack.
_RULES = """
TERM: AMOUNT | NUMBER | "days(" DAY ", " DAY ")"
DAY: COLUMN | TEXT
SIGN: " + " | " - " | " * " | " / "
FORMULA: (TERM | "(" TERM SIGN TERM ")") (SIGN TERM){0,2}
CELL: COLUMN | FORMULA | PART "(" COLUMN ")"
COMPARISON: " = " | " != " | " < " | " <= " | " > " | " >= "
VALUE: NUMBER | TEXT | "true" | "false"
SIMPLE: CELL COMPARISON (VALUE | CELL) | CELL " NOT"? " BETWEEN " VALUE " AND " VALUE
  | COLUMN " NOT"? " LIKE '" "%"? WORDS "%"? "'" | COLUMN " IS " "NOT "? "NULL"
  | COLUMN " NOT"? " IN (" VALUE (", " VALUE){0,5} ")" | KNOWN
JOINT: " AND " | " OR "
FUNCTION: "count(*)" | "count(" "DISTINCT "? COLUMN ")" | ("sum(" | "avg(" | "median(") FORMULA ")"
  | ("min(" | "max(") CELL ")"
TOTAL: FUNCTION (" FILTER (WHERE " SIMPLE (JOINT SIMPLE)? ")")?
RESULT: CELL | (NUMBER " * ")? TOTAL (SIGN (TOTAL | NUMBER)){0,2}
HEAD: "SELECT " "DISTINCT "? ("*" | RESULT (", " RESULT){0,7}) " FROM " TABLE JOINED{0,4}
JOINED: " JOIN " TABLE (" ON " QUALIFIED " = " QUALIFIED)?
KEY: RESULT (" ASC" | " DESC")
GROUPS: " GROUP BY " CELL (", " CELL){0,2}
ORDER: (" ORDER BY " KEY (", " KEY){0,2})? (" LIMIT " COUNT)?
"""
_LEVEL = """
TEST{0}: SIMPLE | "(" SIMPLE (JOINT SIMPLE){{1,3}} ")"{nested}
OF_GROUPS{0}: RESULT COMPARISON (VALUE | RESULT{compared}) | RESULT " BETWEEN " VALUE " AND " VALUE
SELECT{0}: HEAD (" WHERE " TEST{0} (JOINT TEST{0}){{0,4}})? (GROUPS HAVING{0}?)? ORDER
HAVING{0}: " HAVING " OF_GROUPS{0} (JOINT OF_GROUPS{0})?
QUERY{0}: SELECT{0} ((" INTERSECT " | " EXCEPT " | " UNION ") SELECT{0})?
"""


@dataclass(frozen=True)
class Columns:
    """What the rows in hand say about the columns."""

    not_numbers: Collection[str]
    categories: Mapping[str, Sequence[str]]
    """The values of those that have few. The model may write these without having been shown them."""


def grammar_for(
    asked: Asked, today: date, locale: str, columns: Columns, *, first: bool, may_guess: bool
) -> str:
    """The `first` step may leave the tables alone, and guess a value. `may_guess` is for unseen columns."""
    said = f"{asked.earlier}\n{asked.question}"
    pairs = [(table.name, name) for table in asked.tables for name in table.columns]
    unseen = [table.name for table in asked.tables if not table.columns]
    guessed = [f"(({_any(f'{name}.' for name in unseen)})? /[a-z][a-z0-9_]{{0,30}}/)"] * bool(
        unseen and may_guess
    )
    amounts = [(t, name) for t, name in pairs if name not in columns.not_numbers and not _is_an_id(name)]
    numbers = [*_DIGITS.findall(said), *(str(each.value) for each in find_numbers(said, today, locale))]
    quotations = (
        f"%regex {json.dumps({'substring_chunks': [quoted(c)[1:-1] for c in _CHUNK.findall(text)]})}"
        for text in dict.fromkeys([said, said.lower(), said.title()])
    )
    shown = asked.values or {}
    offered = {
        name: [*shown.get(name, ()), *columns.categories.get(name, ())]
        for name in sorted({*shown, *columns.categories})
    }
    known = (
        f'(({_any(_spellings(pair for pair in pairs if pair[1] == name))}) ((" = " | " != ") ({values})'
        f' | " NOT"? " IN (" ({values}) (", " ({values})){{0,5}} ")"))'
        for name, each in offered.items()
        if any(name == pair[1] for pair in pairs) and (values := _any(map(quoted, each)))
    )
    ways = [f'"{SEARCH}"', f'"{START}"'] if first else []
    if not asked.tables:
        return f'start: STEP\nSTEP: ({" | ".join(ways)}) ";"'
    ways += [f"QUERY{_DEPTH}", f'"{SEARCH} (" SELECT{_DEPTH - 1} ")"', '"SELECT count(*) FROM (" QUERY1 ")"']
    terminals = {
        "STEP": [f'({" | ".join(ways)}) ";"'],
        "TABLE": [_any(table.name for table in asked.tables)],
        "COLUMN": [_any(_spellings(pairs)), *guessed],
        "QUALIFIED": [_any(f"{table}.{name}" for table, name in pairs), *guessed],
        "AMOUNT": [_any(_spellings(amounts)), *guessed],
        "PART": [_any(DATE_PARTS)],
        "NUMBER": [_any([*_ALWAYS_ALLOWED, *numbers])],
        "COUNT": [_any(each for each in ["1", *numbers] if each.isdigit())],
        "WORDS": [*quotations, *[r"/[^'\x00-\x1f<]{1,40}/"] * first],
        "TEXT": ['"\'" (WORDS | "today") "\'"'],
        "KNOWN": list(known),
    }
    lines = [f"{name}: {' | '.join(filter(None, each)) or 'NOTHING'}" for name, each in terminals.items()]
    levels = (_LEVEL.format(level, **_inside(level)) for level in range(_DEPTH + 1))
    return "\n".join(["start: STEP", 'NOTHING: "a" & "b"', *lines, _RULES, *levels])


def _inside(level: int) -> dict[str, str]:
    inner = f'"(" QUERY{level - 1} ")"'
    nested = f' | CELL (COMPARISON | " IN " | " NOT IN ") {inner}'
    return {"nested": nested * bool(level), "compared": f" | {inner}" * bool(level)}


def _is_an_id(name: str) -> bool:
    """A "number" may be a count, as in `staff_number`."""
    return is_key(name) and not name.endswith(("num", "number"))


def _spellings(pairs: Iterable[tuple[str, str]]) -> list[str]:
    return [each for table, name in pairs for each in (name, f"{table}.{name}")]


def _any(texts: Iterable[str]) -> str:
    return " | ".join(json.dumps(text, ensure_ascii=False) for text in dict.fromkeys(texts))
