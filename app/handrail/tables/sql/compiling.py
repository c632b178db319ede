"""Writes a resolved query as SQLite's own SQL. No name or value becomes part of it."""

import re
from collections.abc import Mapping

from sqlglot import exp

from handrail.errors import HandrailError
from handrail.tables.cells import text_in
from handrail.tables.sql.relation import Relation, Stored, stored
from handrail.tables.sql.syntax import TOTALS, own, value_of, written

_SIGNS: dict[type, str] = {
    **{exp.EQ: "=", exp.NEQ: "IS NOT", exp.LT: "<", exp.LTE: "<=", exp.GT: ">", exp.GTE: ">="},
    **{exp.And: "AND", exp.Or: "OR", exp.Union: "UNION", exp.Intersect: "INTERSECT", exp.Except: "EXCEPT"},
}
_ARITHMETIC: dict[type, str] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}
_TOTALS: dict[type, str] = {
    **{exp.Count: "count", exp.Min: "min", exp.Max: "max"},
    **{exp.Sum: "exact_sum", exp.Avg: "exact_average", exp.Median: "exact_median"},
}
_PERIOD = re.compile(r"\d{4}(?:-.*)?")


class Compiler:
    def __init__(self, relations: Mapping[str, Relation]) -> None:
        self._relations = relations
        self.values: list[Stored] = []
        self.columns: dict[str, list[str]] = {}
        """Those that are used, by table. `t0.c1` is the first table's second."""

    def query(self, query: exp.Expr) -> str:
        """Its columns are `r0`, `r1` and so on."""
        if isinstance(query, exp.Subquery):
            return self.query(query.this)
        if isinstance(query, exp.SetOperation):
            left, right = (f"SELECT * FROM ({self.query(each)})" for each in (query.left, query.right))
            every = " ALL" * (isinstance(query, exp.Union) and not query.args.get("distinct"))
            return f"{left} {_SIGNS[type(query)]}{every} {right}"
        assert isinstance(query, exp.Select)
        shown = [f"{self.value(each)} AS r{place}" for place, each in enumerate(self.outputs(query))]
        start, rest = "SELECT DISTINCT" if query.args.get("distinct") else "SELECT", self.source(query)
        if group := query.args.get("group"):
            rest += f" GROUP BY {', '.join(map(self.value, group.expressions))}"
        if having := query.args.get("having"):
            rest += f" HAVING {self.value(having.this)}"
        keys = (
            f"{self.value(each.this)} {'DESC' if each.args.get('desc') else 'ASC'} NULLS LAST"
            for each in own(query, exp.Ordered)
        )
        order, limit = ", ".join(keys), query.args.get("limit")
        count = limit and self.value(limit.expression)
        if order and limit:  # those that tie with the last are kept
            names = ", ".join(f"r{place}" for place in range(len(shown)))
            ranked = f"SELECT {', '.join(shown)}, rank() OVER (ORDER BY {order}) AS place {rest}"
            return f"{start} {names} FROM ({ranked}) WHERE place <= {count} ORDER BY place"
        return (
            f"{start} {', '.join(shown)} {rest}"
            + f" ORDER BY {order}" * bool(order)
            + f" LIMIT {count}" * bool(limit)
        )

    def source(self, select: exp.Select) -> str:
        """Its FROM and its WHERE."""
        first = select.args["from_"].this
        text = f"FROM {self._table(first.name) if isinstance(first, exp.Table) else f'({self.query(first)})'}"
        for join in own(select, exp.Join):
            text += f" JOIN {self._table(join.this.name)} ON {self.value(join.args['on'])}"
        return text + (f" WHERE {self.value(where.this)}" if (where := select.args.get("where")) else "")

    def outputs(self, query: exp.Expr) -> list[exp.Expr]:
        """With `*` spelled out."""
        if not isinstance(query, exp.Select):
            return self.outputs(query.this)
        tables = (each.name for each in own(query, exp.Table))
        every = [exp.column(name, table) for table in tables for name in self._relations[table].names]
        spelled = (every or [exp.Null()] if each.is_star else [each] for each in query.expressions)
        return [each for several in spelled for each in several]

    def value(self, node: exp.Expr) -> str:
        if isinstance(node, exp.Column):
            return self._column(node)
        if isinstance(node, exp.Literal | exp.Boolean | exp.Null):
            return self._bound(stored(value_of(node)))
        if isinstance(node, exp.Paren | exp.Subquery):
            return f"({self.value(node.this) if isinstance(node, exp.Paren) else self.query(node)})"
        if isinstance(node, exp.Neg):
            return f"calculated(0, '-', {self.value(node.this)})"
        if type(node) in _ARITHMETIC:
            left, right = self.value(node.this), self.value(node.expression)
            return f"calculated({left}, '{_ARITHMETIC[type(node)]}', {right})"
        if isinstance(node, exp.Anonymous):
            return f"own_{node.name.lower()}({', '.join(map(self.value, node.expressions))})"
        if isinstance(node, (*TOTALS, exp.Filter)):
            return self._total(node)
        return self._condition(node)

    def _total(self, node: exp.Expr) -> str:
        total = node.this if isinstance(node, exp.Filter) else node
        inner = total.this
        if type(total) not in _TOTALS or inner is None or total.expressions:
            raise HandrailError(f"A query can't have `{written(node)}`.")
        different = isinstance(inner, exp.Distinct)
        argument = "*" if inner.is_star else self.value(inner.expressions[0] if different else inner)
        text = f"{_TOTALS[type(total)]}({'DISTINCT ' * different}{argument})"
        text += f" FILTER (WHERE {self.value(node.expression.this)})" if total is not node else ""
        return f"coalesce({text}, 0)" if isinstance(total, exp.Sum) else text

    def _condition(self, node: exp.Expr) -> str:
        subject, other = node.this, node.expression
        if isinstance(node, exp.Not):  # a blank cell passes a negative test, as in `table.filter`
            return f"NOT coalesce({self.value(subject)}, 0)"
        if isinstance(node, exp.And | exp.Or):
            return f"({self.value(subject)} {_SIGNS[type(node)]} {self.value(other)})"
        negated = "NOT " * bool(node.args.get("negate"))
        if isinstance(node, exp.Is):
            return f"({self.value(subject)} IS {negated}{self.value(other)})"
        if isinstance(node, exp.Like) and isinstance(other, exp.Literal):
            return f"(coalesce({self.value(subject)}, '') {negated}LIKE {self._bound(text_in(other.name))})"
        if isinstance(node, exp.Between):
            low, high = (
                self._compared(subject, *each)
                for each in ((">=", node.args["low"]), ("<=", node.args["high"]))
            )
            return f"({low} AND {high})"
        if isinstance(node, exp.In):
            among = node.expressions or [node.args["query"]]
            return f"({' OR '.join(self._compared(subject, '=', each) for each in among)})"
        if type(node) not in _SIGNS:
            raise HandrailError(f"A query can't have `{written(node)}` there.")
        return self._compared(subject, _SIGNS[type(node)], other)

    def _compared(self, subject: exp.Expr, sign: str, other: exp.Expr) -> str:
        left = self.value(subject)
        if isinstance(other, exp.Subquery) and sign in (
            "=",
            "IS NOT",
        ):  # SQLite would take its first row only
            among = f"{left} IN (SELECT r0 FROM {self.value(other)})"
            return f"({among})" if sign == "=" else f"NOT coalesce({among}, 0)"
        if not (isinstance(subject, exp.Column) and isinstance(other, exp.Literal)):
            return f"({left} {sign} {self.value(other)})"
        relation, value = self._relations[subject.table], stored(value_of(other))
        kind = relation.type(subject.name) if relation.names else "text"
        if kind in ("date", "month") and _PERIOD.fullmatch(str(value)):
            period = str(value)[: 7 if kind == "month" else None]
            return f"(substr({left}, 1, {len(period)}) {sign} {self._bound(period)})"
        test = f"{left} {sign} {self._bound(value)}"
        same_kind = f"(typeof({left}) = 'text') = {int(isinstance(value, str))}"
        return f"({test})" if sign in ("=", "IS NOT") else f"({test} AND {same_kind})"

    def _table(self, name: str) -> str:
        self.columns.setdefault(name, [])
        return f"t{list(self.columns).index(name)}"

    def _column(self, column: exp.Column) -> str:
        table, used = self._table(column.table), self.columns[column.table]
        used += [column.name] * (column.name not in used)
        return f"{table}.c{used.index(column.name)}"

    def _bound(self, value: Stored) -> str:
        self.values.append(value)
        return f"?{len(self.values)}"
