"""Names the columns of a query's result. Each name holds those that it came from, so a mask follows it."""

from collections.abc import Mapping, Sequence

from sqlglot import exp

from handrail.tables.sql.relation import Relation
from handrail.tables.sql.syntax import sql_name

_TOTALS: dict[type, str] = {
    **{exp.Count: "count", exp.Sum: "sum", exp.Avg: "average"},
    **{exp.Min: "min", exp.Max: "max", exp.Median: "median"},
}
_ARITHMETIC: dict[type, str] = {exp.Add: "plus", exp.Sub: "minus", exp.Mul: "times", exp.Div: "per"}


def headings(outputs: Sequence[exp.Expr], relations: Mapping[str, Relation]) -> list[str]:
    names: list[str] = []
    for output in outputs:
        name = _name(output, relations)
        column = output.find(exp.Column)
        name = f"{column.table}_{name}" if name in names and column else name
        names.append(f"{name}_{len(names) + 1}" if name in names else name)
    return names


def _name(node: exp.Expr, relations: Mapping[str, Relation]) -> str:
    if isinstance(node, exp.Column):
        return relations[node.table].names.get(node.name, node.name)
    if isinstance(node, exp.Div) and any(each.name == "100" for each in node.left.find_all(exp.Literal)):
        totals = (
            each
            for each in node.find_all(*_TOTALS, exp.Column)
            if not each.find_ancestor(exp.Where, *_TOTALS)
        )
        return "_".join(["percent_of", *dict.fromkeys(_name(each, relations) for each in totals)])
    if isinstance(node, exp.Filter):
        values = (sql_name(each.name).removeprefix("the_") for each in node.expression.find_all(exp.Literal))
        return "_".join([_name(node.this, relations), *values])
    if type(node) in _ARITHMETIC:
        return f"{_name(node.this, relations)}_{_ARITHMETIC[type(node)]}_{_name(node.expression, relations)}"
    parts = [_name(each, relations) for each in node.iter_expressions() if not each.is_star]
    if isinstance(node, exp.Anonymous):
        return "_".join([node.name.lower(), "of", *parts])
    if isinstance(node, exp.Literal):
        return node.name
    return "_".join(filter(None, [_TOTALS.get(type(node)), *parts])) or "result"
