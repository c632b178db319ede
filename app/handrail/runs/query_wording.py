"""Says in plain words what a query works out, for the tracker and the reply."""

import re
from collections.abc import Iterable
from functools import reduce

from sqlglot import exp

from handrail.dialogue.voice import Voice, humanise
from handrail.tables.sql.syntax import ARITHMETIC, COMPARISONS, own, tables_of

_SIGNS = dict(zip(ARITHMETIC, "+−×÷", strict=True))
_A_TIME = re.compile(r"\d{4}(?:-\d\d.*)?")


class QueryWording:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice

    def describe(self, query: exp.Query) -> str:
        text = self._words(query)
        return text[:1].upper() + text[1:]

    def _select(self, select: exp.Select) -> str:
        text, clauses = self._all(select.expressions), select.args
        text = self._say("different", text) if clauses.get("distinct") and select.parent else text
        if not tables_of(select):
            text = self._say("of", text, self._words(clauses["from_"].this))
        elif select.parent and not clauses.get("joins"):
            text = self._say("of", text, _plain(tables_of(select)[0]))
        for join in own(select, exp.Join):
            one, *_, other = join.find_all(exp.Column)
            link = self._say("join", _plain(one.table), _plain(other.table), _plain(one.name))
            text = self._say("filter", text, link)
        for clause in (each for each in ("where", "group", "having") if clauses.get(each)):
            text = self._say(clause, text, self._all(clauses[clause].expressions or [clauses[clause].this]))
        for key in own(select, exp.Ordered):
            text = self._say("highest" if key.args.get("desc") else "lowest", text, self._words(key.this))
        return self._say("limit", text, clauses["limit"].expression.name) if clauses.get("limit") else text

    def _words(self, node: exp.Expr, *, negated: bool = False) -> str:
        parts = [] if isinstance(node, exp.Select | exp.Column) else list(node.iter_expressions())
        negated ^= bool(node.args.get("negate"))
        if isinstance(node, exp.Not):
            is_plain = isinstance(node.this, exp.In | exp.Between | exp.Like | exp.Is | exp.EQ)
            return (
                self._words(node.this, negated=True) if is_plain else self._say("not", self._words(node.this))
            )
        if isinstance(node, exp.Select):
            return self._select(node)
        if isinstance(node, exp.Column):
            return _plain(node.name)
        if isinstance(node, exp.Literal | exp.Null | exp.Boolean):
            return self._voice.value(node.this) if isinstance(node, exp.Boolean) else node.name
        if isinstance(node, exp.Star) or (isinstance(node, exp.Count) and node.this.is_star):
            return self._say("rows" if isinstance(node, exp.Star) else "count_rows")
        said = list(map(self._words, parts))
        if isinstance(node, exp.Paren | exp.Subquery | exp.Where | exp.Neg):
            return said[0] if isinstance(node, exp.Where) else f"{'−' * isinstance(node, exp.Neg)}({said[0]})"
        if isinstance(node, ARITHMETIC):
            return f" {_SIGNS[type(node)]} ".join(said)
        if isinstance(node, exp.In | exp.EQ):
            among = reduce(lambda left, right: self._say("or", left, right), said[1:])
            return self._say("neq" if negated else "eq", said[0], among)
        if isinstance(node, exp.Like):
            said[1] = said[1].strip("%")
        is_time = isinstance(node, COMPARISONS[2:]) and node.right.is_string and _A_TIME.fullmatch(said[1])
        kind = node.name.lower() if isinstance(node, exp.Anonymous) else node.key
        kind = "different" if isinstance(node, exp.Distinct) else kind
        return self._say(f"{'not_' * negated}{'time_' * bool(is_time)}{kind}", *said)

    def _all(self, nodes: Iterable[exp.Expr]) -> str:
        return self._voice.listing(list(map(self._words, nodes)))

    def _say(self, phrase: str, *parts: str) -> str:
        return self._voice(f"query_{phrase}", *parts)


def _plain(name: str) -> str:
    return humanise(name).lower()
