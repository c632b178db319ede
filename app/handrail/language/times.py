"""Finds the times of day that a message names, in English and Chinese."""

from dataclasses import dataclass

from handrail.language.clock import TimePhrase
from handrail.language.folding import Folded
from handrail.language.retractions import find_retractions
from handrail.language.time_phrases import time_phrases


@dataclass(frozen=True)
class TimeMention:
    start: int
    end: int
    value: str | None  # HH:MM. None: a part of the day, with no time on the clock
    bare: bool = False  # a plain number, as in "at 9", which may be something else
    ambiguous: bool = False  # `value` is the likelier of before noon and after
    retracted: bool = False


def find_times(text: str, *, answering: bool = False) -> list[TimeMention]:
    """The times in `text`, in order. When `answering` a question for one, a lone number is a time too."""
    folded = Folded(text)
    phrases = time_phrases(folded, answering=answering)
    retracted = find_retractions(folded, phrases)
    mentions = []
    for index, phrase in enumerate(phrases):
        value, bare, ambiguous = None, False, False
        if isinstance(phrase, TimePhrase):
            value = "{:02}:{:02}".format(*divmod(phrase.minute_of_day, 60))
            bare, ambiguous = phrase.standing == "bare", phrase.is_open
        mentions.append(TimeMention(*folded.typed_span(phrase), value, bare, ambiguous, index in retracted))
    return mentions
