"""Links the words that nothing matched to a value, a column or the topic, by their embeddings."""

from dataclasses import dataclass, replace

from handrail.language.thesaurus import STATES
from handrail.language.words import Stretch, has_chinese, overlaps
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.fields import Field, pieces
from handrail.questions.queries.mentions import Mention
from handrail.questions.queries.text import Text
from handrail.questions.queries.values import Value
from handrail.questions.queries.vocabulary import LIGHT_CHARACTERS

_MOST_VALUES = 40
_MOST_TARGETS = 300
_MOST_WORDS = 8
# Neighbours in one language are often siblings, such as Sales and Marketing; across two, a translation.
_SYNONYM, _TRANSLATION, _NAME = 0.8, 0.72, 0.62
_LEAD = 0.06
_TRANSLATED = ((_TRANSLATION, _LEAD), (_NAME, 0.1), (0.52, 0.2))
"""The weaker the likeness to a value, the more it must lead the next."""


@dataclass(frozen=True)
class _Target:
    text: str
    column: Field | None = None
    value: str | None = None


def link(unknown: list[Mention], clues: Clues) -> list[Mention | Value]:
    """What was found in them. The rest of their words stay unaccounted for."""
    text = clues.text
    # The synonyms of a state were tried, and embeddings put opposites close together.
    unknown = [word for word in unknown if not word.senses & STATES][:_MOST_WORDS]
    spans = list(dict.fromkeys(span for word in unknown for span in _spans(text, word, unknown)))
    targets = _targets(clues)
    if not spans or not targets:
        return []
    scores = clues.situation.similarities(
        [text.whole[start:end] for start, end in spans], [t.text for t in targets]
    )
    readings = []
    for (start, end), row in zip(spans, scores.tolist(), strict=True):
        ranked = sorted(zip(row, targets, strict=True), key=lambda pair: -pair[0])
        if reading := _as_value(text, start, end, ranked) or _as_name(text, start, end, ranked):
            # A value comes first, since a name that swallowed one would drop a condition.
            readings.append((isinstance(reading, Value), ranked[0][0] + 0.04 * min(end - start, 6), reading))
    found: list[Mention | Value] = []
    for *_, reading in sorted(readings, key=lambda each: each[:2], reverse=True):
        if not overlaps(reading, found):
            found.append(reading)
    return [_completed(reading, unknown, found) for reading in found]


def _spans(text: Text, word: Mention, unknown: list[Mention]) -> list[tuple[int, int]]:
    if not has_chinese(word.word):
        pairs = [(word.start, other.end) for other in unknown if text.between(word, other, "[ -]")]
        return [(word.start, word.end), *pairs]
    # Chinese has no spaces, so any stretch may be the word. An ending such as 费 or 部 may belong to it.
    last = min(word.end, word.start + 12)
    stretches = [(at, end) for at in range(word.start, last) for end in range(at + 1, min(at + 6, last) + 1)]
    plain = [
        (start, end)
        for start, end in stretches
        if set("的和与或及").isdisjoint(text.rest[start:end])
        and not set(text.rest[start:end]) <= LIGHT_CHARACTERS
    ]
    whole = [span for span in plain if span[1] - span[0] > 1 or len(plain) < 4]
    return whole + [(start, end + 1) for start, end in plain if text.rest[end : end + 1] in tuple("费部假")]


def _targets(clues: Clues) -> list[_Target]:
    table, topic = clues.table, clues.topic
    targets = [_Target(word) for word in topic.heading]
    for column in table.fields:
        targets.append(_Target(("" if has_chinese(column.name) else " ").join(column.words), column))
    for column in sorted(table.fields, key=lambda column: len(column.texts)):
        if (
            column.is_text
            and not column.is_id
            and not clues.is_people(column)
            and len(column.texts) <= _MOST_VALUES
        ):
            short = (value for value in column.texts if len(value) <= 40)
            targets += [_Target(v if has_chinese(v) else " ".join(pieces(v)), column, v) for v in short]
    return [target for target in targets if target.text][:_MOST_TARGETS]


def _as_value(text: Text, start: int, end: int, ranked: list[tuple[float, _Target]]) -> Value | None:
    phrase = text.whole[start:end]
    close = [pair for pair in ranked if pair[1].value is not None and pair[0] >= ranked[0][0] - _LEAD]
    # The category `meals` comes before a description such as "Team lunch".
    score, best = min(
        close, key=lambda pair: len(pair[1].column.texts) if pair[1].column else 0, default=ranked[0]
    )
    if not best.column or best.value is None:
        return None
    lead = score - next(
        (s for s, other in ranked if other.value and other.column is best.column and other.text != best.text),
        0.0,
    )
    if has_chinese(phrase) != has_chinese(best.text):
        loose = best.column.type == "category" and "status" not in best.column.senses and len(phrase) > 1
        sure = any(score >= least and lead >= gap for least, gap in _TRANSLATED[: None if loose else 1])
    elif has_chinese(phrase):
        sure = score >= _SYNONYM and lead >= _LEAD and bool(set(phrase[:-1]) & set(best.text[:-1]))
    else:  # a name is never another word for something
        siblings = (
            best.column.senses & {"department", "place", "role", "status"} or best.column.type != "category"
        )
        close_enough = score >= _SYNONYM or (score >= _SYNONYM - 0.04 and lead >= 0.2 and not siblings)
        sure = close_enough and lead >= _LEAD and not (start and text.typed[start].isupper())
    return Value(start, end, {best.column: [best.value]}) if sure else None


def _as_name(text: Text, start: int, end: int, ranked: list[tuple[float, _Target]]) -> Mention | None:
    phrase, (score, best) = text.whole[start:end], ranked[0]
    translated = has_chinese(phrase) != has_chinese(best.text)
    needed = _NAME if translated and best.column else _TRANSLATION
    if (
        best.value is not None
        or (" " in phrase and not best.column)
        or score < needed
        or (start and text.typed[start].isupper())
    ):
        return None
    close = [(s, target) for s, target in ranked if s > score - _LEAD and target.value is None]
    matched = {
        t.column: dict.fromkeys(t.column.words, 0.8 * s / len(t.column.words)) for s, t in close if t.column
    }
    rows = any(target.column is None for _, target in close)
    return Mention(start, end, phrase, matched=matched, names_rows=rows, known=rows)


def _completed(
    reading: Mention | Value, unknown: list[Mention], found: list[Mention | Value]
) -> Mention | Value:
    """One character left over before a Chinese value is the beginning of its word."""
    for word in unknown if isinstance(reading, Value) else ():
        before = word.word[: max(reading.start - word.start, 0)] if reading.start < word.end else ""
        heavy = [character for character in before if character not in LIGHT_CHARACTERS]
        start = reading.start - 1
        if len(heavy) == 1 and before[-1] == heavy[0] and not overlaps(Stretch(start, reading.start), found):
            return replace(reading, start=start)
    return reading
