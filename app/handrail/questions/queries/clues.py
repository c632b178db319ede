"""Everything that a question says, found in an order that lets the surest readings go first."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from handrail.language.folding import Span
from handrail.language.periods import Period, find_periods
from handrail.language.thesaurus import root, senses
from handrail.language.words import Stretch, find_phrase, overlaps, words
from handrail.questions.queries.cues import Cue, take_comparisons, take_cues, take_signs, take_superlatives
from handrail.questions.queries.fields import Field, Table, pieces
from handrail.questions.queries.mentions import Mention, term
from handrail.questions.queries.text import Text, fold
from handrail.questions.queries.topic import Topic
from handrail.questions.queries.values import Value, disguised_values, is_deed, whole_values
from handrail.tables.cells import moment_in
from handrail.understanding.situation import Situation

_IDIOMS = (
    r"\b(?:so far|to date(?<!year to date)(?<!year-to-date)|right now|at the moment|as of (?:today"
    r"|now)|on (?:file|record)|over all"
    r"|all[ -]time|of all|at all|or not|by the way|by any chance|first of all|(?<=\w) by(?=\W*$)"
    r"|(?:i )?(?:can't|cannot|don't|do not) (?:remember|recall|know)|not sure|(?:any|whatever"
    r"|regardless of)(?: the)? (?:status|state))\b"
    r"|(?:i need (?:it|this|that)|it's|this is|asking) (?:for|because)\b[^.?!]*|有没有|是不是|是否"
    r"|到?目前为止"
)
_AND_HOW_MUCH = (
    r",? and (?:by )?how (?:much|many)(?: (?:is|was|were|did|does) (?:it|that"
    r"|they))?(?: cost)?(?=\W*$)|,(?:是|有|一共)?多少钱?(?=\W*$)"
)
_OWN_GROUP = (
    r"\b(?:my|our) (?:whole |entire |direct )?(?P<group>team|department|office|reports)(?:'s)?\b(?! members?)"
    r"|我们?的?(?P<zh>团队|部门|组(?!员))|\bmy (?=team members?|people|staff)|\b(?:who )?reports? to me\b"
    r"|\bi (?:manage|supervise|look after)\b"
)
_ASIDE = (
    r" ?(?:(?:i'm|i am|we're|we are|just) \w+ing|(?:doing|trying|planning|preparing) |my (?:boss"
    r"|manager|accountant) |sorry|hi\b|hello)"
)
_RESTRICTING = (
    r"\d|\b(?:only|mean|about|at|in|on|ones?|not|no|except|\w*clud\w+|ignor\w+|out|count\w*|skip\w*"
    r"|year|quarter|month|week|since|most|least|\w+est)\b"
)
_PAST = r"\b(?:did|was|were|had|been|spent|took|since|ago)\b|[了过]"
_PLANNED = r"\b(?:due|expir|renew|booked|planned|scheduled|(?:is|are|starts?|ends?)\b)|到期"
_FUTURE = r"\b(?:will|going to|upcoming)\b|将|即将"


class Clues:
    def __init__(
        self, question: str, table: Table, topic: Topic, situation: Situation, used: Collection[str]
    ) -> None:
        self.text, self.table, self.topic, self.situation = Text(question), table, topic, situation
        self.unexplained: list[Span] = []
        self.values: list[Value] = []
        self.mentions: list[Mention] = []
        for stretch in filter(None, (fold(" ".join(each.split())) for each in used)):
            list(self.text.take(rf"(?<![a-z0-9]){re.escape(stretch)}(?![a-z0-9])"))
        written = whole_values(self.text, table)
        self._take_values(
            [
                value
                for value in written
                if len(words(self.text.quote(value))) > 1 and not self._is_period(value)
            ]
        )
        self._take_asides(written)
        self._take_values(disguised_values(self.text, table))
        self._take_idioms()
        asks_for_rows = self.text.has(r"\b(?:which|who|what)\b|[哪谁]")
        self.wants_figure = asks_for_rows and bool(list(self.text.take(_AND_HOW_MUCH)))
        self._take_column_names()
        self.periods = self._take_periods()
        self._take_values(written)
        self.superlatives = take_superlatives(self.text)
        self.comparisons = take_comparisons(self.text, situation.today, situation.locale)
        self.comparisons += take_signs(self.text)
        self.cues = take_cues(self.text)

    def cue(self, *kinds: str) -> Cue | None:
        return next((cue for cue in self.cues if cue.kind in kinds), None)

    def free(self) -> list[Mention]:
        return [mention for mention in self.mentions if not mention.spent]

    @cached_property
    def rows_are_people(self) -> bool:
        label = self.table.label
        if any(
            column.senses & {"hire", "birth"} and "start" not in column.senses for column in self.table.dates
        ):
            return True
        if not label or label.is_person:
            return bool(label and "person" in label.senses)
        heading = {sense for word in self.topic.heading for sense in senses(word)}
        others = any(
            "person" in column.senses and column.is_text and not column.is_id for column in self.table.fields
        )
        return (
            "name" in label.senses
            and not others
            and bool(heading & {"person", "leave"} or self.topic.heads("team"))
        )

    def _is_period(self, value: Value) -> bool:
        return bool(
            self.table.dates
            and re.fullmatch(r"\W*(?:q\d|\d{4}|.{1,2}月)\W*(?:q\d|\d{4})?", fold(self.text.quote(value)))
        )

    def _take_values(self, found: list[Value]) -> None:
        names = {tuple(map(root, column.words)) for column in self.table.fields}
        for value in found:
            is_column = tuple(map(root, pieces(self.text.quote(value)))) in names
            if self.text.is_free(value) and not is_column and not is_deed(self.text, value):
                self.add_value(value)

    def add_value(self, value: Value) -> None:
        self.text.hide(value)
        self.values.append(value)
        # "Paid in March" is a status, and also points at the column `paid_on`.
        echo = term(value.start, value.end, self.text.whole[value.start : value.end], self.table)
        if echo.matched:
            self.mentions.append(replace(echo, spent=True))

    def _take_asides(self, values: list[Value]) -> None:
        """A sentence that only says why the user asks: "My boss wants a figure"."""
        for sentence in re.finditer(r"[^.?!]+(?:[.?!]|$)", self.text.whole):
            span = Stretch(*sentence.span())
            capitals = re.search(r"(?<=\w) (?!I\b)[A-Z]", self.text.quote(span))
            beside_a_question = "?" in self.text.whole and "?" not in sentence[0]
            plain = not (capitals or overlaps(span, values) or re.search(_RESTRICTING, sentence[0]))
            if beside_a_question and plain and re.match(_ASIDE, sentence[0]):
                self.text.hide(span)

    def _take_idioms(self) -> None:
        list(self.text.take(_IDIOMS))
        if not any("team" in column.words for column in self.table.fields):
            list(self.text.take(r"\bthe (?:whole |entire )?team\b(?! (?:with|that))"))
        for match in self.text.take(_OWN_GROUP):
            group = match["group"] or match["zh"] or ""
            several = any(root(group) in map(root, c.words) and len(c.texts) > 1 for c in self.table.fields)
            if several and not self.topic.says(group):  # whose team it is, the table doesn't say
                self.unexplained.append(Stretch(*match.span()))

    def _take_column_names(self) -> None:
        """Names of several words, before "last" in `last_review` is read as an operation."""
        for column in sorted(self.table.fields, key=lambda column: -len(column.name)):
            name = pieces(column.name)
            for span in find_phrase(words(self.text.rest), " ".join(name)) if len(column.words) > 1 else ():
                if self.text.is_free(span) and not column.formula:
                    self.text.hide(span)
                    matched = {column: dict.fromkeys(column.words, 1.0)}
                    self.mentions.append(Mention(span.start, span.end, name[-1], column.senses, matched))

    def _take_periods(self) -> list[Period]:
        """In the past, unless the question or the rows point ahead."""
        text, today, locale = self.text, self.situation.today, self.situation.locale
        periods = find_periods(
            text.typed_rest(), today, locale, prefer="future" if text.has(_FUTURE) else "past"
        )
        if periods and not text.has(f"{_PAST}|{_FUTURE}"):
            ahead = find_periods(text.typed_rest(), today, locale, prefer="future")
            if (
                ahead != periods
                and self._has_rows(ahead)
                and (text.has(_PLANNED) or not self._has_rows(periods))
            ):
                periods = ahead
        if not self.table.dates:  # "Q1" may be a value of a text column
            values = whole_values(text, self.table)
            periods = [period for period in periods if not overlaps(period, values)]
        for period in periods:
            text.hide(period)
        return periods

    def _has_rows(self, periods: list[Period]) -> bool:
        days = {
            found[0].date() for column in self.table.dates for t in column.texts if (found := moment_in(t))
        }
        return all(any((p.first or day) <= day <= (p.last or day) for day in days) for p in periods)

    def is_people(self, column: Field) -> bool:
        return column.is_person or (column is self.table.label and self.rows_are_people)

    def people(self) -> list[Field]:
        """The columns that "who" may mean, likeliest first."""
        label = [self.table.label] if self.table.label and self.rows_are_people else []
        named = [column for column in self.table.fields if column.is_person]
        named.sort(
            key=lambda column: (column.is_id, "person" not in column.senses, "manager" in column.senses)
        )
        others = [
            c
            for c in self.table.fields
            if c.is_text and not c.is_id and c.senses & {"supplier", "customer", "name"}
        ]
        firms = any(senses(word) & {"supplier", "customer"} for word in self.topic.heading)
        return list(dict.fromkeys([*label, *(others if firms else []), *named, *others]))
