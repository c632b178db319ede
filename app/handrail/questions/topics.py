"""Whether a text is on a policy's topic. The model judges the borderline."""

import re
from collections.abc import Sequence

from handrail.executor.interface import Blank, Prompt
from handrail.language.words import has_chinese, keywords, words
from handrail.understanding.situation import Situation

_ALTERNATIVES = re.compile(r"\s*(?:[,;，、；]|\b(?:or|and)\b|或者?|和)\s*")
_GENERIC = keywords(
    "employee own staff company amount question someone anyone matter topic personal 员工 本人 自己"
)
_SURELY, _PERHAPS, _NAMED_AND_NEAR = 0.48, 0.42, 0.35
_SYNONYM, _ECHO = 0.74, 0.14
_MOST_WORDS = 30
_LONGEST = 400
_INSTRUCTIONS = "Say what an employee's message is about: the given topic, or something else."
_EXAMPLES = (
    ("Topic: parking or commuting\nMessage: where can I leave my car?", '{"about": "the topic"}'),
    ("Topic: parking or commuting\nMessage: what did my laptop cost?", '{"about": "something else"}'),
    ("Topic: an employee's own health\nMessage: who is my employee rep?", '{"about": "something else"}'),
    ("Topic: an employee's own health\nMessage: is my back injury on file?", '{"about": "the topic"}'),
)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def is_about(message: str, wordings: Sequence[str], situation: Situation) -> bool:
    """`wordings`: the topic, in each language that it was written in."""
    parts = _parts(wordings)
    if not parts or _names_the_topic(message, wordings):
        return True
    nearness = _nearness(message, wordings, parts, situation)
    if not _PERHAPS <= nearness < _SURELY:
        return nearness >= _SURELY
    asked = f"Topic: {wordings[0][:_LONGEST]}\nMessage: {message[:_LONGEST]}"
    blank = Blank("about", ("the topic", "something else"), nullable=False)
    filled = situation.choose(PROMPT.about(asked), blank)
    # Doubt bars: only a model that is believed can clear it.
    return not (
        filled and filled.value != "the topic" and situation.believes("judgement", filled.probability)
    )


def is_touched_by(labels: str, texts: Sequence[str], wordings: Sequence[str], situation: Situation) -> bool:
    """For a passage or a result. Its word among `labels` is enough; prose may use one in passing."""
    if _names_the_topic(labels, wordings) or not texts:
        return bool(texts)
    cosines = situation.similarities(texts, [*wordings, *_parts(wordings)])
    nearness = (cosines[:, : len(wordings)].max(axis=1) + cosines.max(axis=1)) / 2
    least = [_NAMED_AND_NEAR if _names_the_topic(text, wordings) else _PERHAPS for text in texts]
    return bool((nearness >= least).any())


def _names_the_topic(text: str, wordings: Sequence[str]) -> bool:
    said = keywords(text)
    return any((own := keywords(part) - _GENERIC) and own <= said for part in _parts(wordings))


def _parts(wordings: Sequence[str]) -> list[str]:
    return [part for topic in wordings for part in (topic, *_ALTERNATIVES.split(topic)) if keywords(part)]


def _nearness(message: str, wordings: Sequence[str], parts: list[str], situation: Situation) -> float:
    """Of the whole to the topic and to its nearest part, raised by a word that means one of the topic's."""
    # A long message dilutes one sentence on the topic.
    sentences = [each for each in re.split(r"[.?!。？！\n]", message)[:8] if keywords(each)]
    cosines = situation.similarities([message, *(sentences if sentences[1:] else ())], [*wordings, *parts])
    overall = (cosines[:, : len(wordings)].max() + cosines.max()) / 2
    own, said = [word for part in parts[1:] for word in _heads(part)], _telling(message)[:_MOST_WORDS]
    echoed = bool(own and said) and situation.similarities(said, own).max() >= _SYNONYM
    return float(overall) + _ECHO * echoed


def _heads(part: str) -> list[str]:
    """ "Predictions of spending" is about predictions, and any word for spending is no sign of it."""
    phrases = (_telling(phrase) for phrase in re.split(r"\b(?:of|about|on|to)\b", part))
    return next(filter(None, phrases), [])


def _telling(text: str) -> list[str]:
    english = [w.text for w in words(text) if w.meaningful and w.text.isascii() and w.stem not in _GENERIC]
    return list(dict.fromkeys([*english, *sorted(filter(has_chinese, keywords(text) - _GENERIC))]))
