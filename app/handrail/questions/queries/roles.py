"""What a question asks about, groups by, counts and ranks by."""

import re
from dataclasses import dataclass
from functools import partial

from handrail.language.folding import Span
from handrail.language.words import Stretch, has_chinese
from handrail.questions.queries.choosing import Chooser
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.cues import Cue
from handrail.questions.queries.fields import Field
from handrail.questions.queries.mentions import Mention
from handrail.questions.queries.thresholds import counts_as_measure
from handrail.questions.queries.vocabulary import PEOPLE, TIME_PARTS, UNITS

_ONLY_QUALIFIERS = r"(?:[ |'的-]|\b(?:the|my|our|of|a|is|was|are|were|me|all|s|team)\b)*"


@dataclass(frozen=True)
class Key:
    column: Field
    part: str | None = None
    """Of a date, such as its month."""

    @property
    def name(self) -> str:
        return self.part or self.column.name

    @property
    def repeats(self) -> bool:
        return bool(self.part) or self.column.repeats


@dataclass(frozen=True)
class Measure:
    function: str
    column: Field | None = None

    @property
    def name(self) -> str:
        return f"{self.function}_{self.column.name}" if self.column else self.function

    def total(self) -> dict[str, str]:
        return {"function": self.function} | ({"column": self.column.name} if self.column else {})


ROWS = Measure("count")


class Roles:
    def __init__(self, clues: Clues, chooser: Chooser) -> None:
        self._clues, self._chooser, self._text = clues, chooser, clues.text

    def following(self, span: Span) -> list[Mention]:
        """The words of the noun phrase after a cue. Values and other cues may stand before them."""
        rest = list(self._text.rest)
        for spent in (mention for mention in self._clues.mentions if mention.spent):
            rest[spent.start : spent.end] = "|" * (spent.end - spent.start)
        run: list[Mention] = []
        for mention in self._clues.free():
            gap = "".join(rest[run[-1].end if run else span.end : mention.start])
            if mention.start < span.end or (mention.known and not mention.names_rows and not mention.senses):
                continue
            if not re.fullmatch(r"[ -]?" if run else _ONLY_QUALIFIERS, gap):
                break
            run.append(mention)
        return run

    def key(self, mention: Mention, *, numbers: bool = False) -> Key | None:
        clues = self._clues
        part = next((each for each in TIME_PARTS if each in mention.senses), None)

        def fits(column: Field) -> bool:
            if part:
                own = column.type != "date" or part == "day"
                return own and mention.coverage(column) == 1 and not column.is_measure
            if mention.names_rows:
                # "Which claim" asks for a row, not for its date or its id.
                unasked = column.is_date or (column.is_id and not column.repeats)
                by_chance = column.is_person and not mention.senses & PEOPLE
                return mention.coverage(column) == 1 and not (column.is_measure or unasked or by_chance)
            return numbers or not column.is_measure

        if column := self._chooser.named(mention, fits):
            return Key(column)
        dated = not clues.rows_are_people or any(c.is_date for m in clues.mentions for c in m.matched)
        if part and dated and (column := self._chooser.date(mention)):
            mention.spent = True
            return Key(column) if column.type == part else Key(column, part)
        if "person" in mention.senses and (people := clues.people()):
            mention.spent = True
            return Key(people[0])
        return None

    def groups(self) -> list[Key]:
        """ "By month", "for each vendor"."""
        keys = []
        for cue in (cue for cue in self._clues.cues if cue.kind == "each"):
            word = self._text.whole[cue.start : cue.end]
            ranking = word in ("by", "按") and (self._clues.superlatives or self._clues.cue("sort"))
            run = self.following(cue)
            if ranking or not run or "|" in self._text.rest[cue.end : run[0].start]:
                continue
            key = next(filter(None, (self.key(m, numbers=len(run) == 1 and not m.known) for m in run)), None)
            if key:
                keys.append(key)
                more = [m for m in self._clues.free() if self._text.between(run[0], m, " and |和")]
                keys += filter(None, map(self.key, more))
            elif not any(m.names_rows or any(c.is_measure for c in m.matched) for m in run):
                self._clues.unexplained.append(Stretch(cue.start, run[0].end))
        return keys

    def subject(self, filtered: list[Field]) -> Key | None:
        """The column whose values are asked for: "who", "which vendor", "when"."""
        clues, chooser = self._clues, self._chooser
        cue = clues.cue("who", "when", "where", "which")
        if within := clues.cue("within"):
            return next(filter(None, map(self.key, self.following(within))), None)
        if not cue or cue.kind == "which":
            return self._named_subject(cue)
        if cue.kind == "who":
            plain = [m for m in clues.free() if "person" not in m.senses and not m.names_rows]
            people = [each for each in clues.people() if each not in filtered] or clues.people()
            column = chooser.near(cue, lambda each: each.is_person and each not in filtered, plain)
            column = column or next(iter(people), clues.table.label)
        elif cue.kind == "when":
            column = chooser.date(cue)
        else:
            places = [each for each in clues.table.with_sense("place") if each.is_text]
            places = places or [each for each in clues.table.with_sense("supplier") if each.is_text]
            column = chooser.near(cue, places.__contains__) or (chooser.among(places) if places else None)
        if not column:
            clues.unexplained.append(cue)
        return Key(column) if column else None

    def _named_subject(self, cue: Cue | None) -> Key | None:
        starts: list[Span] = [*filter(None, [cue]), *self._clues.superlatives, Stretch(0, 0)]
        run = next(filter(None, map(self.following, starts)), [])
        nouns = [mention for mention in run if mention.names_rows or not mention.known] or run
        for mention in nouns[:1] if has_chinese(self._text.whole) else _heads_first(nouns):
            timed = mention.senses & set(TIME_PARTS) and cue and self._text.between(cue, mention, " ?")
            if mention.matched and mention.columns[0].is_measure and not timed and not mention.names_rows:
                return None
            if (key := self.key(mention)) or mention.names_rows:
                return key
        return None

    def counted(self, cue: Span) -> Measure:
        """What "how many" or "the most" counts."""
        clues = self._clues
        run = self.following(cue)
        if has_chinese(self._text.quote(cue)):
            if re.search("[笔次张条单]数?$", self._text.quote(cue)):
                return ROWS
            run = run or [m for m in clues.free() if self._text.between(m, cue, "的?有?|.?")][-1:]
        run = run[:1] if run and "person" in run[0].senses else _heads_first(run)
        for mention in run:
            if column := self._chooser.named(mention, partial(counts_as_measure, mention)):
                return Measure("sum", column)
        for mention in run:
            if mention.senses & {"hour", "minute", "day"} and not clues.cue("distinct"):
                return self._time_spent(mention)
            key = self.key(mention)
            if key and key.part:
                clues.unexplained.append(mention)
            if key and key.column.repeats:
                return Measure("count_distinct", key.column)
            if key or mention.names_rows:
                mention.spent = True
                return ROWS
        stock = [
            column for column in clues.table.measures if "quantity" in column.senses and not column.is_money
        ]
        return Measure("sum", self._chooser.among(stock)) if stock and not run and clues.values else ROWS

    def _time_spent(self, mention: Mention) -> Measure:
        """Days or hours, where no column is called so."""
        plain = [c for c in self._clues.table.measures if not c.is_money and not c.senses & UNITS]
        column = self._chooser.near(mention, plain.__contains__)
        if column:
            mention.spent = True
            return Measure("sum", column)
        dates = self._clues.table.dates
        if "day" in mention.senses and len(dates) == 1 and all(len(text) <= 10 for text in dates[0].texts):
            mention.spent = True
            return Measure("count_distinct", dates[0])
        self._clues.unexplained.append(mention)
        return ROWS


def _heads_first(run: list[Mention]) -> list[Mention]:
    """A noun phrase ends at its plural: in "which courses start", the courses are asked for."""
    end = next((at for at, mention in enumerate(run) if mention.word.endswith("s")), len(run))
    return [mention for mention in run[: end + 1] if not mention.word.endswith("ed")][::-1]
