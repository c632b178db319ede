"""What a slot's description says of its values: examples, the only ones allowed, and a default."""

import re
from decimal import Decimal
from typing import Any

from handrail.language.words import keywords
from handrail.understanding.slots.lists import LIST_JOINT
from handrail.understanding.slots.quantities import plain
from handrail.understanding.slots.slot import Slot

_LISTED = re.compile(
    r"(?:\b(?:e\.g\.?|i\.e\.?|such as|like|for example|one of|options|values?|either|can be)"
    r"(?: are| include)?[,:]? |例如：?|如：)([^.;)。]+)",
    re.IGNORECASE,
)
_IN_QUOTES = re.compile(r"(?<![A-Za-z])['\"‘“]([^'\"’”]{1,40})['\"’”]")
_CLOSED = re.compile(r"\b(?:one of|either|can be|must be|(?:options|values) are)\b", re.IGNORECASE)
_OPEN = re.compile(r"\b(?:etc|e\.g|such as|like|any)\b", re.IGNORECASE)
_DEFAULT = re.compile(
    r"\bdefaults?(?: value)?(?: is| to|:| =)? (?:(?P<number>-?\d{1,12}(?:\.\d{1,12})?)(?![\d%/:^e-]|[.,]\d)"
    r"|(?P<switch>true|false)\b|['\"](?P<text>[^'\"]{1,40})['\"])",
    re.IGNORECASE,
)


def examples_of(slot: Slot) -> list[str]:
    listed = [
        each.strip().removesuffix(" etc")
        for match in _LISTED.findall(slot.description)
        # "Austin, TX" is one example.
        for each in ([match] if re.fullmatch(r"[^,]+, [A-Z]{2}", match) else LIST_JOINT.split(match))
    ]
    examples = _IN_QUOTES.findall(slot.description) or [each for each in listed if len(each.split()) <= 3]
    return [each for each in examples if keywords(each) - {"etc"} and each.lower() not in slot.label.split()]


def lists_every_value(slot: Slot) -> bool:
    return bool(_CLOSED.search(slot.description)) and not _OPEN.search(slot.description)


def default_of(slot: Slot) -> Any:
    """None if it has none."""
    match = _DEFAULT.search(slot.description)
    if "default" in slot.schema or not match:
        return slot.schema.get("default")
    if match["number"]:
        return plain(Decimal(match["number"]))
    return match["text"] or match["switch"].lower() == "true"
