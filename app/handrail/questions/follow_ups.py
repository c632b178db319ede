"""A question that goes on from the one before it."""

import re

from handrail.language import asking
from handrail.language.words import Stretch, keywords, words
from handrail.understanding.situation import Situation

_LEAD = re.compile(
    r"^\W*(?:(?:ok|okay|thanks|and|so|now|also|same|(?:what|how) about)\b\W*)*(?:那么?)?", re.I
)
_LONGEST_FRAGMENT = 4
_ALIKE = 0.3


def follows_on(question: str) -> bool:
    if asking.is_follow_up(question):
        return True
    return asking.refers_back(question) and not asking.named_things(question)


def restated(question: str, earlier: str, situation: Situation) -> str:
    """For a search: "and Chicago?" is the earlier question, with that in place of what is most like it."""
    fragment = _LEAD.sub("", question).strip(" ?？.。呢")
    is_fragment = asking.is_follow_up(question) and not asking.seeks_information(fragment)
    if not (earlier and is_fragment and 0 < len(keywords(fragment)) <= _LONGEST_FRAGMENT):
        return question
    value = re.sub(r"(?i)^(?:for|in|on|at|with)\s+", "", fragment)
    places: list[Stretch] = [*asking.named_things(earlier)] if asking.named_things(f"and {value}") else []
    if not places:
        others = [word for word in words(earlier) if word.meaningful and len(word.text) > 2]
        likeness = situation.similarities([value], [each.text for each in others])[0] if others else None
        places = [others[likeness.argmax()]] if likeness is not None and likeness.max() > _ALIKE else []
    if not places:
        return f"{earlier.strip(' ?？.。')} {fragment}?"
    return earlier[: places[0].start] + value + earlier[places[0].end :]
