"""Reads and writes the subset. Anything that it doesn't list is refused before it runs."""

import re
from collections.abc import Collection, Iterator
from typing import TypeVar

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.generator import Generator
from sqlglot.parser import Parser

from handrail.errors import HandrailError
from handrail.language.names import spelled_out

LONGEST_QUERY = 2000
DATE_PARTS = ("year", "quarter", "month", "week", "weekday")
TOTALS = (exp.Count, exp.Sum, exp.Avg, exp.Min, exp.Max, exp.Median)
COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE)
ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div)
_ALLOWED = (
    *(exp.Select, exp.From, exp.Join, exp.Table, exp.Where, exp.Group, exp.Having, exp.Order, exp.Ordered),
    *(exp.Limit, exp.Distinct, exp.Subquery, exp.Union, exp.Intersect, exp.Except, exp.Filter),
    *(exp.Column, exp.Identifier, exp.Star, exp.Literal, exp.Boolean, exp.Null, exp.Neg, exp.Paren),
    *(exp.And, exp.Or, exp.Not, exp.In, exp.Between, exp.Like, exp.Is, exp.Anonymous),
    *TOTALS,
    *COMPARISONS,
    *ARITHMETIC,
)
_CLAUSES: dict[type, set[str]] = {
    exp.Join: {"this", "on", "kind"},
    exp.Table: {"this"},
    exp.Group: {"expressions"},
    exp.Limit: {"expression"},
    exp.Subquery: {"this"},
    exp.Distinct: {"expressions"},
    exp.Select: {"expressions", "distinct", "from_", "joins", "where", "group", "having", "order", "limit"},
    **{kind: {"this", "expression", "distinct"} for kind in (exp.Union, exp.Intersect, exp.Except)},
}
_ARGUMENTS = {**dict.fromkeys(DATE_PARTS, 1), "days": 2}
_TOKEN = re.compile(r"""'(?:[^']|'')*'|"[^"]*"|\w+\(?""")
Node = TypeVar("Node", bound=exp.Expr)


def sql_name(name: str) -> str:
    """`vendor.displayName` as `vendor_display_name`."""
    plain = "_".join(spelled_out(name).lower().split())[:60]
    return plain if re.match(r"[^\W\d]", plain) and plain not in ("true", "false") else f"the_{plain}"


def parse(text: str, names: Collection[str] = ()) -> exp.Query:
    """`names` are those of tables and columns, which may be keywords too: `end`, `order`."""

    def guarded(token: re.Match[str]) -> str:
        return f'"{token[0]}"' if token[0] in names else token[0]

    if len(text) > LONGEST_QUERY:
        raise HandrailError(f"A query has at most {LONGEST_QUERY} characters.")
    try:
        text = _TOKEN.sub(guarded, text)
        query, *more = _Parser().parse(sqlglot.tokenize(text), text)
    except (SqlglotError, RecursionError) as error:
        raise HandrailError(f"The query can't be read: {str(error).splitlines()[0]}") from None
    if more or not isinstance(query, exp.Select | exp.SetOperation):
        raise HandrailError("A query is one SELECT. It can change nothing.")
    for node in query.walk():
        unknown = isinstance(node, exp.Anonymous) and _ARGUMENTS.get(node.name.lower()) != len(
            node.expressions
        )
        outer = isinstance(node, exp.Join) and (
            node.side or node.method or node.kind not in ("", "INNER", "CROSS")
        )
        clauses = _CLAUSES.get(type(node), set(node.args))
        if (
            unknown
            or outer
            or any(node.args[key] for key in node.args.keys() - clauses)
            or not isinstance(node, _ALLOWED)
        ):
            raise HandrailError(f"A query can't have `{node.sql()[:60]}`.")
        if isinstance(node, exp.Select) and not node.args.get("from_"):
            raise HandrailError("Each SELECT needs a FROM.")
    return query


def written(node: exp.Expr) -> str:
    """As the model writes it."""
    return _Writer(normalize_functions="lower").generate(node)


def value_of(node: exp.Expr) -> str | float | bool | None:
    if isinstance(node, exp.Literal):
        return node.name if node.is_string else int(node.name) if node.is_int else float(node.name)
    return bool(node.this) if isinstance(node, exp.Boolean) else None


def own(select: exp.Select, kind: type[Node]) -> Iterator[Node]:
    """Those of this SELECT, in the order of its clauses, and not of a query inside it."""
    inside = select.dfs(prune=lambda node: node is not select and isinstance(node, exp.Query))
    return (node for node in inside if isinstance(node, kind))


def tables_of(select: exp.Select) -> list[str]:
    return [table.name for table in own(select, exp.Table)]


def join_to(select: exp.Select, table: str, on: exp.Expr | None = None) -> None:
    select.append("joins", exp.Join(this=exp.Table(this=exp.to_identifier(table)), on=on))


def conjuncts(select: exp.Select) -> list[exp.Expr]:
    """The conditions of its WHERE that must all hold."""
    where = select.args.get("where")
    if where is None:
        return []
    return list(where.this.flatten()) if isinstance(where.this, exp.And) else [where.this]


class _Parser(Parser):
    FUNCTIONS = {total.sql_name(): Parser.FUNCTIONS[total.sql_name()] for total in TOTALS}  # noqa: RUF012
    NO_PAREN_FUNCTIONS = {}  # noqa: RUF012


class _Writer(Generator):
    def identifier_sql(self, expression: exp.Identifier) -> str:
        return expression.name

    def anonymous_sql(self, expression: exp.Anonymous) -> str:
        return f"{expression.name.lower()}({self.expressions(expression, flat=True)})"

    def boolean_sql(self, expression: exp.Boolean) -> str:
        return "true" if expression.this else "false"

    def neq_sql(self, expression: exp.NEQ) -> str:
        return self.binary(expression, "!=")

    def filter_sql(self, expression: exp.Filter) -> str:
        return f"{self.sql(expression, 'this')} FILTER ({self.sql(expression, 'expression').strip()})"

    def join_sql(self, expression: exp.Join, join_op: str | None = None) -> str:
        on = self.sql(expression, "on")
        return f" JOIN {self.sql(expression, 'this')}{f' ON {on}' if on else ''}"

    def ordered_sql(self, expression: exp.Ordered) -> str:
        return f"{self.sql(expression, 'this')} {'DESC' if expression.args.get('desc') else 'ASC'}"

    def not_sql(self, expression: exp.Not) -> str:
        inner = expression.this
        if not isinstance(inner, exp.In | exp.Like | exp.Between | exp.Is):
            return f"NOT {self.sql(inner)}"
        subject = self.sql(inner, "this")
        rest = self.sql(inner).removeprefix(subject)
        return (
            f"{subject} IS NOT{rest.removeprefix(' IS')}"
            if isinstance(inner, exp.Is)
            else f"{subject} NOT{rest}"
        )
