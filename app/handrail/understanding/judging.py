"""Judges a branch's prose condition against the errand's messages and results."""

import re
from collections.abc import Mapping
from typing import Any

from handrail.executor.interface import Blank, Prompt
from handrail.language.words import keywords
from handrail.memory.variables import describe
from handrail.understanding.conditions import clause_of, settled_by_facts
from handrail.understanding.situation import Situation

_FACTS_LENGTH = 700
_MESSAGE_LENGTH = 400
_WISHES = keywords("user employee ask asks wants requests needs mentions")
_NEGATIVE = re.compile(r"\b(?:no|not|never|without)\b|n['’]t\b|[不没]", re.IGNORECASE)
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
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def judge(
    conditions: dict[int, str], messages: list[str], memory: Mapping[str, Any], situation: Situation
) -> dict[int, bool]:
    """Verdicts by branch, up to the first that holds or is in doubt. A doubt is put to the user."""
    request = " ".join(messages)[:_MESSAGE_LENGTH]
    facts = f"\nFacts:\n{describe(memory, _FACTS_LENGTH)}" if memory else ""
    clauses = [clause_of(condition) for condition in conditions.values()]
    by_facts = settled_by_facts(clauses, memory)
    echoed = None if any(by_facts) else _echoed(clauses, request, has_results=bool(memory))
    verdicts: dict[int, bool] = {}
    for position, (index, clause) in enumerate(zip(conditions, clauses, strict=True)):
        prompt = PROMPT.about(f"Request: {request}{facts}\nCondition: {clause}")
        filled = situation.fill(prompt, [Blank("holds", ("yes", "no", "unknown"), nullable=False)]).get(
            "holds"
        )
        leaning = {"yes": True, "no": False}.get(filled.value or "") if filled else None
        by_model = leaning if filled and filled.probability > situation.sure else None
        by_code = by_facts[position]
        if by_code is None and echoed is not None:
            by_code = (leaning or None) if position == echoed else False
        opinions = {by_model, by_code} - {None}
        if len(opinions) != 1:
            break
        verdicts[index] = bool(opinions.pop())
        if verdicts[index]:
            break
    return verdicts


def _echoed(clauses: list[str], request: str, *, has_results: bool) -> int | None:
    """The one condition about the request whose own words the request uses."""
    if any(_NEGATIVE.search(clause) for clause in clauses) or _NEGATIVE.search(request):
        return None
    if has_results and not all(keywords(clause) & _WISHES for clause in clauses):
        return None
    said, own = keywords(request), [keywords(clause) - _WISHES for clause in clauses]
    if len(clauses) == 1:  # with nothing to compare it with, its last words are the telling ones
        own = [keywords(re.split(r"\b(?:is|are|was|about|for)\b", clauses[0])[-1])]
    hits = [i for i, each in enumerate(own) if said & each.difference(*own[:i], *own[i + 1 :])]
    return hits[0] if len(hits) == 1 else None
