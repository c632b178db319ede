"""Judges a branch's prose condition against the errand's messages and results."""

from collections.abc import Mapping
from typing import Any

from handrail.executor.interface import Blank, Prompt
from handrail.memory.variables import describe
from handrail.reading.situation import Situation

_FACTS_LENGTH = 700
_MESSAGE_LENGTH = 400
_INSTRUCTIONS = (
    "Decide whether the condition holds, using only the request and the facts. "
    'Answer "yes", "no", or "unknown" when they do not say.'
)
_EXAMPLES = (
    (
        'Request: open the store room\nFacts:\ndoor: {"locked": true}\nCondition: the door is locked',
        '{"holds": "yes"}',
    ),
    ("Request: send this parcel, there is no hurry\nCondition: the delivery is urgent", '{"holds": "no"}'),
    ("Request: book a table\nCondition: a guest has an allergy", '{"holds": "unknown"}'),
    (
        'Request: print it\nFacts:\nprinter: {"status": "ready"}\nCondition: the printer is offline',
        '{"holds": "no"}',
    ),
    ("Request: the tap won't stop dripping\nCondition: it is about plumbing", '{"holds": "yes"}'),
)


def judge(
    conditions: dict[int, str], messages: list[str], memory: Mapping[str, Any], situation: Situation
) -> dict[int, bool]:
    """Verdicts by branch, as far as the model is sure. Empty means that the user must be asked."""
    facts = f"\nFacts:\n{describe(memory, _FACTS_LENGTH)}" if memory else ""
    known = f"Request: {' '.join(messages)[:_MESSAGE_LENGTH]}{facts}"
    verdicts: dict[int, bool] = {}
    for index, condition in conditions.items():
        prompt = Prompt(_INSTRUCTIONS, _EXAMPLES, f"{known}\nCondition: {condition}")
        filled = situation.fill(prompt, [Blank("holds", ("yes", "no", "unknown"), nullable=False)]).get(
            "holds"
        )
        if filled is None or filled.value == "unknown" or filled.probability <= situation.sure:
            break
        verdicts[index] = filled.value == "yes"
        if verdicts[index]:
            break
    return verdicts
