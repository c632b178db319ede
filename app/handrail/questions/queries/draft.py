"""The steps of a query while they are being put together."""

from dataclasses import replace
from typing import Any

from handrail.language.folding import Span
from handrail.language.words import overlaps
from handrail.questions.queries.choosing import Chooser
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.cues import Superlative
from handrail.questions.queries.fields import Field
from handrail.questions.queries.query import Query, Shape, TableStep
from handrail.questions.queries.restrictions import Restriction, filter_arguments
from handrail.questions.queries.roles import ROWS, Key, Measure, Roles
from handrail.tables import cells
from handrail.tables.currencies import currency_column

_ALSO_ASKED = r"(?:\band|\btheir|\bits|\bthe|'s|[,?])(?: \w+)? |[和及的,]"


class Draft:
    def __init__(self, clues: Clues, chooser: Chooser) -> None:
        self.clues, self.chooser = clues, chooser
        self.roles = Roles(clues, chooser)
        self.restrictions: list[Restriction] = []
        self.steps: list[TableStep] = []
        """Those that follow the filters."""
        self._totalled: dict[str, Field | None] = {}
        self._answer: list[str] = []
        self._shape: Shape = "rows"

    def add(self, tool: str, **arguments: Any) -> None:
        self.steps.append(TableStep(f"table.{tool}", arguments))

    def add_parts(self, keys: list[Key]) -> None:
        for key in keys:
            if key.part:
                self.add("date_part", column=key.column.name, part=key.part)

    def group(self, keys: list[Key], measure: Measure) -> None:
        self.add_parts(keys)
        by = list(dict.fromkeys([*(key.name for key in keys), *self.currencies(measure.column)]))
        total = {measure.function: measure.column.name if measure.column else True}
        self._totalled[measure.name] = measure.column
        self.add("group" if by else "aggregate", **({"by": by} if by else {}), **total)

    def currencies(self, amount: Field | None) -> list[str]:
        """Amounts in different currencies are never added together, nor ranked against each other."""
        fields = {each.name: each for each in self.clues.table.fields}
        currency = currency_column(amount.name, fields) if amount and amount.type == "number" else None
        return [currency] if currency and len(set(map(cells.key, fields[currency].cells))) > 1 else []

    def limit(self, top: Superlative, by: str, per: list[Key]) -> None:
        named = next((each for each in self.clues.table.fields if each.name == by), None)
        apart = self.currencies(self._totalled.get(by, named))
        optional = {"offset": top.offset, "per": list(dict.fromkeys([*(key.name for key in per), *apart]))}
        given = {name: value for name, value in optional.items() if value}
        self.add("limit", count=top.count, by=by, order="desc" if top.highest else "asc", **given)

    def answer(self, columns: list[str], shape: Shape = "rows") -> None:
        self._answer, self._shape = columns, shape

    def thresholds(self) -> list[Restriction]:
        numbers = [each for each in self.clues.comparisons if each.numbers and not each.bare]
        return [each for each in self.restrictions if each.column.is_measure and overlaps(each, numbers)]

    def pair(self) -> tuple[Restriction, Restriction] | None:
        """Two values or periods of one column, to be set against each other."""
        named = sorted(
            (e for e in self.restrictions if e.op in ("=", "between")), key=lambda each: each.start
        )
        pairs = ((a, b) for i, a in enumerate(named) for b in named[i + 1 :] if a.column is b.column)
        return next(pairs, None)

    def sides(self) -> Key | None:
        if not (pair := self.pair()):
            return None
        column, value = pair[0].column, pair[0].value
        if not column.is_date:
            return Key(column)
        part = (
            "quarter" if pair[0].op == "between" else {4: "year", 7: "month"}.get(len(str(value[0])), "day")
        )
        return Key(column, part)

    def names_one_row(self) -> bool:
        single = [each for each in self.restrictions if each.op == "=" and each.column.is_text]
        unique = [each for each in single if not each.column.repeats and len(each.value) == 1]
        return len(unique) == 1 and len(self.restrictions) == 1

    def restrict_to_past(self, span: Span, column: Field) -> None:
        """ "My last shift" is not one that is still to come."""
        today = self.clues.situation.today.isoformat()
        if any(text[:10] > today for text in column.texts) and not column.senses & {"due", "end"}:
            self.restrictions.append(Restriction(span.start, span.end, column, "<=", today))

    def restrict_to_future(self, span: Span, column: Field | None) -> None:
        if column:
            today = self.clues.situation.today.isoformat()
            self.restrictions.append(Restriction(span.start, span.end, column, ">=", today))
        else:
            self.clues.unexplained.append(span)

    def measure(self, span: Span | None = None) -> Measure | None:
        """The total that the question asks for. With a `span`, one is wanted there in any case."""
        clues = self.clues
        many, cue = clues.cue("many"), clues.cue("average", "median") or clues.cue("much", "sum")
        function = cue.kind if cue and cue.kind in ("average", "median") else "sum"
        if many:
            counted = self.roles.counted(many)
            return replace(counted, function=function) if counted.function == "sum" else counted
        if not (where := cue or span):
            return None
        head = self.roles.following(where)[-1:]
        rows = any(m.names_rows and ("person" in m.senses or not clues.table.measures) for m in head)
        if column := None if rows and function == "sum" else self.chooser.measure(where):
            return Measure(function, column)
        if not rows and cue and cue.kind != "sum" and clues.text.quote(cue) != "多少":
            clues.unexplained.append(cue)
        return ROWS

    def asked(self, subject: Key | None) -> list[str]:
        """The subject, and the columns that are asked for beside it."""
        clues = self.clues
        asked = [subject.name] if subject else []
        opening = clues.cue("who", "which")
        for mention in clues.free():
            if mention.spent or mention.names_rows or mention.known or mention.negated:
                continue
            # In "which contracts are due" the word is a condition, and showing its column would drop that.
            said_of_rows = opening and clues.text.quote(opening).lower() in ("which", "who", "哪些", "谁")
            if said_of_rows and not clues.text.before(mention, _ALSO_ASKED):
                continue
            if column := self.chooser.named(mention, lambda _: True):
                asked.append(column.name)
        return list(dict.fromkeys(asked))

    def query(self) -> Query:
        clues = self.clues
        derived = dict.fromkeys(column for column in self.chooser.taken if column.formula)
        steps = [
            TableStep("table.compute", {"expression": each.formula, "as": each.name}) for each in derived
        ]
        steps += [TableStep("table.filter", each) for each in filter_arguments(self.restrictions, clues)]
        quoted = (clues.text.quote(span) for span in sorted(clues.unexplained, key=lambda span: span.start))
        doubt = next(iter(self.chooser.doubts), None)
        return Query([*steps, *self.steps], self._shape, self._answer, list(dict.fromkeys(quoted)), doubt)
