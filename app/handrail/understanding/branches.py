"""Settles a fork's prose conditions, from the results or from what the user asked for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from handrail.executor.interface import Blank, Prompt
from handrail.language.markers import markers
from handrail.language.words import keywords
from handrail.understanding.conditions import Condition, translate
from handrail.understanding.situation import Situation

_MESSAGE_LENGTH = 400
_LEAD = re.compile(r"\s*(?:else |otherwise,? )?(?:if|when|in case)\s+|\s*(?:如果|若|假如|当)", re.IGNORECASE)
_END = re.compile(r",(?!\d)|[，；;]|\s+then\s|则|\.\s|[.。]$")
_WISHES = keywords("user employee ask asks wants requests needs mentions")
_INSTRUCTIONS = (
    "Decide from the request whether the condition holds. "
    'Answer "yes", "no", or "unknown" when it does not say.'
)
_EXAMPLES = (
    ("Request: send this parcel, there is no hurry\nCondition: the delivery is urgent", '{"holds": "no"}'),
    ("Request: book a table\nCondition: a guest has an allergy", '{"holds": "unknown"}'),
    ("Request: the tap won't stop dripping\nCondition: it is about plumbing", '{"holds": "yes"}'),
    ("Request: a room in Lyon for Friday\nCondition: the trip is to Asia", '{"holds": "no"}'),
    ("Request: I need it before tonight's show\nCondition: the user is in a hurry", '{"holds": "yes"}'),
)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


@dataclass(frozen=True)
class Settled:
    holds: bool
    condition: Condition | None = None
    """None when the request settled it."""


def clause_of(condition: str) -> str:
    """The test itself: the paper writes "If it is closed, do so and so"."""
    lead = _LEAD.match(condition)
    return _END.split(condition[lead.end() :] if lead else condition, maxsplit=1)[0].strip()


def judge(
    conditions: Mapping[int, str], messages: Sequence[str], memory: Mapping[str, Any], situation: Situation
) -> dict[int, Settled]:
    """By branch, up to the first that holds or is in doubt. A doubt is put to the user."""
    request = " ".join(messages)[:_MESSAGE_LENGTH]
    clauses = {index: clause_of(condition) for index, condition in conditions.items()}
    settled: dict[int, Settled] = {}
    for index, clause in clauses.items():
        siblings = [each for other, each in clauses.items() if other != index]
        if not situation.model_reads(clause):
            break
        translation = translate(clause, siblings, memory, situation)
        if translation.condition:
            settled[index] = Settled(translation.condition.holds, translation.condition)
        elif (
            translation.about_the_request
            and (holds := _by_request(clause, siblings, request, situation)) is not None
        ):
            settled[index] = Settled(holds)
        if index not in settled or settled[index].holds:
            break
    return settled


def _by_request(clause: str, siblings: list[str], request: str, situation: Situation) -> bool | None:
    if not request or not situation.model_reads(request):
        return None
    blank = Blank("holds", ("yes", "no", "unknown"), nullable=False)
    filled = situation.choose(PROMPT.about(f"Request: {request}\nCondition: {clause}"), blank)
    if filled is None or filled.value not in ("yes", "no"):
        return None
    holds = filled.value == "yes"
    own, theirs = _echoes(clause, siblings, request), [_echoes(each, [clause], request) for each in siblings]
    supported = own and not any(theirs) if holds else any(theirs) and not own
    return (
        holds if situation.believes("confirmed" if supported else "judgement", filled.probability) else None
    )


def _echoes(clause: str, others: list[str], request: str) -> bool:
    """The request uses words that only this condition has."""
    if markers(clause, "negation") or markers(request, "negation"):
        return False
    # With nothing to compare it with, its last words are the telling ones.
    own = keywords(clause if others else re.split(r"\b(?:is|are|was|about|for)\b", clause)[-1])
    return bool(keywords(request) & (own - _WISHES - keywords(*others)))
