"""Asks the model whether one statement answers a question. It can only say yes or no."""

import json
import math

from handrail.executor.interface import Blank, Prompt
from handrail.language.words import has_chinese
from handrail.understanding.situation import Situation

_STATEMENT_LENGTH = 400
_MOST_CERTAIN = 0.95
_INSTRUCTIONS = (
    'Does the text answer the question? Say "yes" if it does, even in other words. '
    'Say "no" if the question asks about something that the text does not mention.'
)
_CASES = (
    ("Library: Members may borrow six books at a time.", "how many novels can I take out?", "yes"),
    ("Library: Members may borrow six books at a time.", "how many DVDs can I take out?", "no"),
    ("Pool: The pool opens at 7:00 on weekdays.", "how much is a swim?", "no"),
    ("Garden: Dogs and other animals are not admitted.", "can I bring my puppy", "yes"),
    ("Fees: Students pay half the yearly fee.", "is there a discount for pensioners?", "no"),
    ("Repairs: Faults are reported to the caretaker on 2200.", "my radiator is broken, who do I call", "yes"),
    (
        "Deliveries: Parcels are held at the desk for a week.",
        "what happens if I don't pick up my package?",
        "yes",
    ),
    (
        "Tickets: A ticket can be exchanged until the day before the show.",
        "Is there a cloakroom at the theatre?",
        "no",
    ),
)
_MESSAGE = "Text: {}\nQuestion: {}"
_EXAMPLES = tuple((_MESSAGE.format(*case), json.dumps({"answered": said})) for *case, said in _CASES)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def model_odds(statement: str, question: str, situation: Situation) -> float | None:
    """The model's log odds that the statement answers. None when it can't tell."""
    if not situation.can_believe("confirmed"):
        return None
    prompt = PROMPT.about(_MESSAGE.format(statement[:_STATEMENT_LENGTH], question))
    filled = situation.choose(prompt, Blank("answered", ("yes", "no"), nullable=False))
    if filled is None or filled.value is None:
        return None
    if has_chinese(prompt.message) and not situation.believes("judgement", filled.probability):
        return None  # a model that reads no Chinese wavers, and that is no evidence
    probability = min(max(filled.probability, 1 - _MOST_CERTAIN), _MOST_CERTAIN)
    odds = math.log(probability / (1 - probability))
    return odds if filled.value == "yes" else -odds
