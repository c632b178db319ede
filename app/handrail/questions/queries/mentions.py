"""The words that name columns, or the rows themselves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from handrail.language.folding import HAN
from handrail.language.thesaurus import root, senses
from handrail.language.words import FUNCTION_WORDS, has_chinese
from handrail.questions.queries.fields import Field, Table, segments
from handrail.questions.queries.text import Text
from handrail.questions.queries.topic import Topic
from handrail.questions.queries.vocabulary import CHINESE_WORDS, LIGHT_CHARACTERS, PHRASES

_PHRASE = "|".join(map(re.escape, sorted(PHRASES, key=len, reverse=True)))
_TERM = re.compile(rf"\b(?:{_PHRASE})\b|[{HAN}]+|[^\W_{HAN}]+(?:'[a-z]+)?")
_SYNONYM, _COGNATE = 0.7, 0.85
_SPECIAL = frozenset(["overtime", "sick"])
"""Kinds of pay and leave that are meant only when they are said."""
_FILLER = frozenset(["id", "name", "date", "quantity"])


@dataclass
class Mention:
    """A word, or several in a row that name the same column."""

    start: int
    end: int
    word: str
    senses: frozenset[str] = frozenset()
    matched: dict[Field, dict[str, float]] = field(default_factory=dict)
    """By column, how well each word of its name is matched."""
    names_rows: bool = False
    known: bool = False
    """Harmless if nothing comes of it."""
    spent: bool = False
    negated: bool = False

    def score(self, column: Field) -> float:
        matched = self.matched.get(column)
        if not matched:
            return 0.0
        special = any(word not in matched and senses(word) & _SPECIAL for word in column.words)
        lesser = 0.5 * special + 0.3 * column.is_id + 0.05 * bool(column.formula)
        return sum(matched.values()) + 0.5 * self.coverage(column) - lesser

    def coverage(self, column: Field) -> float:
        telling = [word for word in column.words if not senses(word) & _FILLER] or column.words
        return sum(word in self.matched.get(column, ()) for word in telling) / len(telling)

    @property
    def columns(self) -> list[Field]:
        """Best first."""
        return sorted(self.matched, key=self.score, reverse=True)


def terms(text: str, table: Table, topic: Topic) -> Iterator[Mention]:
    """The words of `text` one by one, each with the columns that it may name."""
    own = {word for column in table.fields for word in column.words} | set(topic.words)
    known = CHINESE_WORDS | {word for word in own if has_chinese(word) and len(word) > 1}
    for match in _TERM.finditer(text):
        at = match.start()
        for word in segments(match[0], known):
            if word not in FUNCTION_WORDS and (word in known | own or not set(word) <= LIGHT_CHARACTERS):
                yield term(at, at + len(word), word.removesuffix("'s"), table)
            at += len(word)


def term(start: int, end: int, word: str, table: Table) -> Mention:
    word = "day" if word == "daily" else word
    meant = senses(word)
    found = Mention(start, end, word, meant)
    for column in table.fields:
        matched = {own: weight for own in column.words if (weight := _likeness(word, meant, own))}
        if matched:
            best = max(matched, key=matched.__getitem__)
            # One word counts once, though it may cover two: "leave" in `annual_leave`.
            found.matched[column] = {own: weight if own == best else 0.0 for own, weight in matched.items()}
    return found


def _likeness(word: str, meant: frozenset[str], own: str) -> float:
    mine, theirs = root(word), root(own)
    if mine == theirs:
        return 1.0
    if has_chinese(word):
        cognate = min(len(word), len(own)) > 1 and (word in own or own in word)
    else:
        length = max(5, min(len(mine), len(theirs)) - 1)
        cognate = mine[:length] == theirs[:length]
    if cognate:
        return _COGNATE
    if "pay" in meant and senses(own) & {"gross", "net"}:
        return _SYNONYM
    shared = meant & senses(own) - {"agent"}  # an approver is no applicant
    return _SYNONYM if shared else 0.0


def merged(text: Text, mentions: list[Mention]) -> list[Mention]:
    """Joins neighbours that name one column, as "days of leave left" does."""
    joined: list[Mention] = []
    for mention in mentions:
        last = joined[-1] if joined else None
        shared = [column for column in mention.matched if last and column in last.matched]
        if not (last and shared and text.between(last, mention, r"[ _-]?|(?: of | the |的)")):
            joined.append(mention)
            continue
        matched = {
            column: {
                own: max(last.matched[column].get(own, 0), mention.matched[column].get(own, 0))
                for own in last.matched[column] | mention.matched[column]
            }
            for column in shared
        }
        rows = last.names_rows and mention.names_rows
        both = last.senses | mention.senses
        joined[-1] = Mention(
            last.start, mention.end, mention.word, both, matched, rows, last.known and mention.known
        )
    return joined
