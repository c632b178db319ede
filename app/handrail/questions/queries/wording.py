"""Reads the words that are left: each is a value in other words, a name for something, or unexplained."""

import re
from dataclasses import replace

from handrail.language.thesaurus import STATES, root
from handrail.language.words import Stretch, has_chinese
from handrail.questions.queries import meanings
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.mentions import Mention, merged, term, terms
from handrail.questions.queries.text import fold
from handrail.questions.queries.values import Value, is_deed, values_holding, values_meaning
from handrail.questions.queries.vocabulary import LIGHT_CHARACTERS, THINGS, is_light

_ANY_ROWS = frozenset(
    ["times", "entry", "entries", "record", "records", "rows", "item", "items", "ones", "记录"]
)
_HEAVY = re.compile(f"[^|{''.join(sorted(LIGHT_CHARACTERS))}]+")


def read_words(clues: Clues) -> None:
    text = clues.text
    found = list(terms(text.rest, clues.table, clues.topic))
    unknown = [
        word
        for word in found
        if text.is_free(word)
        and not (_as_synonym(word, clues) or _as_opposite(word, clues) or _as_part(word, found, clues))
        and not (_as_absent(word, clues) or _as_name(word, clues))
    ]
    for reading in meanings.link(unknown, clues):
        clues.mentions = [
            m for m in clues.mentions if not (reading.start <= m.start and m.end <= reading.end)
        ]
        if isinstance(reading, Value):
            clues.add_value(reading)
        else:
            text.hide(reading)
            clues.mentions.append(reading)
    for word in unknown:
        if text.is_free(word) and (word.senses or clues.topic.says(word.word)):
            clues.mentions.append(
                replace(word, known=clues.topic.says(word.word) and not word.senses & STATES)
            )
        else:
            parts = _HEAVY.finditer(text.rest, word.start, word.end)
            clues.unexplained += [Stretch(*part.span()) for part in parts]
    clues.values.sort(key=lambda value: value.start)
    clues.mentions.sort(key=lambda mention: mention.start)
    clues.mentions = [*merged(text, clues.free()), *(each for each in clues.mentions if each.spent)]


def _as_synonym(word: Mention, clues: Clues) -> bool:
    options = values_meaning(word.word, clues.table)
    if (
        not options
        or is_deed(clues.text, Value(word.start, word.end, options))
        or any(c.truth or c.is_measure or word.score(c) > 1.2 for c in word.matched)
    ):
        return False
    clues.add_value(Value(word.start, word.end, options))
    return True


def _as_opposite(word: Mention, clues: Clues) -> bool:
    """ "Unpaid" where the table says only what is paid."""
    table = clues.table
    opposite = "paid" if "owed" in word.senses else re.sub(r"^(?:un|in|non)(?=....)", "", word.word)
    if opposite == word.word or word.matched:
        return False
    exact = {c: same for c in table.fields if (same := [t for t in c.texts[:30] if fold(t) == opposite])}
    if options := exact or values_meaning(opposite, table):
        clues.add_value(Value(word.start, word.end, options, negated=True))
        return True
    flag = term(word.start, word.end, opposite, table)
    if any(column.truth or column.has_gaps for column in flag.matched):
        clues.mentions.append(replace(flag, negated=True))
        return True
    return False


def _as_part(word: Mention, found: list[Mention], clues: Clues) -> bool:
    """Part of a value: a first name, or a word of a description."""
    text = clues.text
    capital = word.start > 0 and text.typed[word.start].isupper()
    abstract = word.senses - STATES - THINGS - {"sick", "role", "manager", "agent", "customer"}
    general = word.matched or abstract or is_light(word.word) or _names_rows(word, clues)
    if (
        (general and not capital)
        or (word.senses & STATES and clues.text.before(word, r"\bto "))
        or any(word.coverage(column) == 1 for column in word.matched)
    ):
        return False
    for start, end in _stretches(word, found, clues):
        if options := values_holding(text.whole[start:end], clues.table):
            if any(len(values) > 1 and clues.is_people(column) for column, values in options.items()):
                return False  # two people of one first name
            clues.add_value(Value(start, end, options))
            for left, right in [(word.start, start), (end, word.end)] if has_chinese(word.word) else []:
                if _HEAVY.search(text.whole, left, right):
                    found.append(term(left, right, text.whole[left:right], clues.table))
            return True
    return False


def _stretches(word: Mention, found: list[Mention], clues: Clues) -> list[tuple[int, int]]:
    """Longest first."""
    if has_chinese(word.word):
        sizes = range(min(word.end - word.start, 8), 1, -1)
        return [(at, at + size) for size in sizes for at in range(word.start, word.end - size + 1)]
    ends = [
        other.end for other in found if clues.text.between(word, other, "[ -]") and clues.text.is_free(other)
    ]
    return [(word.start, end) for end in [*ends, word.start + len(word.word)]]


def _as_absent(word: Mention, clues: Clues) -> bool:
    """A value that the tool lists beside those in the table, but that no row has."""
    neighbours = {root(each) for each in clues.topic.listed_with(word.word)}
    for column in clues.table.fields if neighbours and not word.matched else ():
        if column.is_text and any(root(fold(value)) in neighbours for value in column.texts[:50]):
            clues.add_value(Value(word.start, word.end, {column: [word.word]}))
            return True
    return False


def _names_rows(word: Mention, clues: Clues) -> bool:
    topic = clues.topic
    initials = "".join(each[0] for each in topic.heading)
    shortened = clues.text.quote(word).removesuffix("s").isupper() and word.word.removesuffix("s") in initials
    return bool(
        topic.heads(word.word)
        or word.senses & THINGS & topic.senses
        or ("person" in word.senses and clues.rows_are_people)
        or word.word in _ANY_ROWS
        or (shortened and len(word.word) > 1)
    )


def _as_name(word: Mention, clues: Clues) -> bool:
    word.names_rows = _names_rows(word, clues)
    word.known = word.names_rows or is_light(word.word) or "money" in word.senses
    state = word.senses & STATES
    if state and not word.matched and not word.names_rows and clues.table.with_sense("status"):
        word.known = False
    if not word.matched and not word.known and not word.senses - STATES - THINGS - {"sick"}:
        return False
    word.known |= clues.topic.says(word.word) and not state and not word.matched
    clues.mentions.append(word)
    return True
