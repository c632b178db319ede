"""Asks the model whether a passage answers a question. It can only say yes or no."""

import json

from handrail.executor.interface import Blank, Prompt
from handrail.understanding.situation import Situation

_INSTRUCTIONS = (
    'Does the text answer the question? Say "yes" if it does, even in other words or under conditions. '
    'Say "no" if the question asks about something that the text does not mention.'
)
_CASES = (
    ("Library: Members may borrow six books at a time.", "how many novels can I take out?", "yes"),
    ("Library: Members may borrow six books at a time.", "how many DVDs can I take out?", "no"),
    ("Pool: The pool opens at 7:00 on weekdays.", "how much is a swim?", "no"),
    ("Garden: Animals are not admitted.", "We got a puppy last week. Can she come along?", "yes"),
    ("Fees: Students pay half the yearly fee.", "I retired in May. Is there a discount for me?", "no"),
    ("Repairs: Faults are reported to the caretaker on 2200.", "my radiator is broken, who do I call", "yes"),
)
_MESSAGE = "Text: {}\nQuestion: {}"
_EXAMPLES = tuple((_MESSAGE.format(*case), json.dumps({"answered": said})) for *case, said in _CASES)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def by_model(passage: str, question: str, situation: Situation) -> tuple[bool, float]:
    """Its answer, and how likely it finds that."""
    prompt = PROMPT.about(_MESSAGE.format(passage, question))
    filled = situation.choose(prompt, Blank("answered", ("yes", "no"), nullable=False))
    return (filled.value == "yes", filled.probability) if filled else (False, 0.0)


def answers(passage: str, question: str, situation: Situation) -> bool | None:
    """None when the model isn't believed."""
    if not (situation.can_believe("passage") and situation.model_reads(f"{question} {passage[:100]}")):
        return None
    said, probability = by_model(passage, question, situation)
    return said if situation.believes("passage", probability) else None
