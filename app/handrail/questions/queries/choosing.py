"""Settles which column is meant: by the words, the user's pick or the model. The rest is a doubt."""

from collections.abc import Callable, Collection, Sequence

from handrail.executor.interface import Blank, Prompt
from handrail.language.folding import Span
from handrail.language.thesaurus import root
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.fields import Field
from handrail.questions.queries.mentions import Mention
from handrail.questions.queries.text import nearest
from handrail.questions.queries.vocabulary import UNITS
from handrail.understanding.situation import Situation

Test = Callable[[Field], bool]

_LEAD = 0.12
_PLAIN_AMOUNTS = frozenset(map(root, ["amount", "total", "cost", "value", "金额", "总额", "费用"]))
_SIDE_DATES = frozenset(["due", "end", "birth", "paid", "approved", "done"])
_INSTRUCTIONS = "Choose the column that the question is about. Write null if it could be any of them."
_EXAMPLES = (
    ("Columns: height, weight\nQuestion: which parcel is the heaviest?", '{"column": "weight"}'),
    ("Columns: indoor_seats, outdoor_seats\nQuestion: which cafe has the most seats?", '{"column": null}'),
    (
        "Columns: borrowed_on, returned_on\nQuestion: which books went out in May?",
        '{"column": "borrowed_on"}',
    ),
)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def model_pick(question: str, names: list[str], situation: Situation) -> str | None:
    """Believed only if it is sure of the same column in either order."""
    picks = set()
    for order in (names, names[::-1]):
        prompt = PROMPT.about(f"Columns: {', '.join(order)}\nQuestion: {question}")
        filled = situation.choose(prompt, Blank("column", tuple(order)))
        if not filled or filled.value is None or not situation.believes("judgement", filled.probability):
            return None
        picks.add(filled.value)
    return picks.pop() if len(picks) == 1 else None


class Chooser:
    def __init__(self, clues: Clues, chosen: Collection[str]) -> None:
        self._clues = clues
        self._chosen = chosen
        self.doubts: list[list[str]] = []
        self.taken: list[Field] = []

    def among(self, columns: Sequence[Field]) -> Field:
        """Of columns that the words don't tell apart."""
        picked = next((column for column in columns if column.name in self._chosen), None)
        if not picked and len(columns) > 1:
            self.doubts.append([column.name for column in columns])
        self.taken.append(picked or columns[0])
        return self.taken[-1]

    def named(self, mention: Mention, test: Test) -> Field | None:
        """The column that a mention names. Words elsewhere count too, as in "days does Ana have left"."""
        columns = [column for column in mention.columns if test(column)]
        if not columns:
            return None
        others = [other for other in self._open() if other is not mention]
        columns = _leaders(columns, lambda c: mention.score(c) + sum(_adds(o, mention, c) for o in others))
        mention.spent = True
        column = self.among(self._plainest(columns))
        for other in others:
            other.spent |= _adds(other, mention, column) > 0
        return column

    def near(self, span: Span, test: Test, mentions: Sequence[Mention] | None = None) -> Field | None:
        """The fitting column that is named best and nearest."""

        def merit(mention: Mention) -> float:
            best = max(mention.score(column) for column in mention.columns if test(column))
            return best - 0.6 * mention.names_rows - 0.3 * mention.known - 0.02 * nearest(mention, [span])

        fitting = [
            m for m in (self._clues.free() if mentions is None else mentions) if any(map(test, m.matched))
        ]
        return self.named(max(fitting, key=merit), test) if fitting else None

    def measure(self, span: Span, *, money: bool = False) -> Field | None:
        """The number that is named, or else the one that goes without saying."""
        measures = self._clues.table.measures
        priced = [column for column in measures if column.is_money]
        fitting = priced if money and priced else measures
        if column := self.near(span, fitting.__contains__):
            return column
        own = [column for column in fitting if not column.formula]
        timed = [column for column in own if column.senses & {"hour", "day"}]
        if timed and any(m.senses & {"leave", "overtime"} or m.word == "time" for m in self._clues.mentions):
            return self.among(timed)
        again = [column for column in self.taken if column in fitting]
        likely = again[-1:] or priced or own
        return self.among(self._plainest(likely)) if likely else None

    def date(self, span: Span) -> Field | None:
        """The date that is named, or else the one that goes without saying."""
        words = [mention for mention in self._open() if not mention.names_rows and not mention.senses & UNITS]
        if column := self.near(span, lambda each: each.is_date, words):
            return column
        again = [column for column in self.taken if column.is_date]
        dates, topic = self._clues.table.dates, self._clues.topic
        main = [column for column in dates if not column.senses & _SIDE_DATES and not column.has_gaps]
        plain = [
            c
            for c in main
            if "start" in c.senses or all(w in ("date", "日期") or topic.heads(w) for w in c.words)
        ]
        likely = again[-1:] or plain or main or dates
        return self.among(likely) if likely else None

    def _open(self) -> list[Mention]:
        """The mentions not yet spent, and those that are values as well."""
        values = {value.start for value in self._clues.values}
        return [each for each in self._clues.mentions if not each.spent or each.start in values]

    def _plainest(self, columns: list[Field]) -> list[Field]:
        """`amount` before `tax_amount`, and a name before its id."""
        plain = [column for column in columns if set(map(root, column.words)) <= _PLAIN_AMOUNTS]
        return plain or [column for column in columns if not column.is_id] or columns


def _leaders(columns: list[Field], score: Callable[[Field], float]) -> list[Field]:
    best = max(map(score, columns), default=0.0)
    return [column for column in columns if score(column) > best - _LEAD]


def _adds(other: Mention, mention: Mention, column: Field) -> float:
    """What another word says for the column, unless it names a different one better."""
    if column not in other.matched or other.score(column) < other.score(other.columns[0]) - 0.5:
        return 0.0
    return sum(
        weight for word, weight in other.matched[column].items() if not mention.matched[column].get(word)
    )
