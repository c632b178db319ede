"""Asks the model which words of a request fill some slots. All tools share one prefix."""

import re
from collections.abc import Mapping, Sequence

from handrail.executor.interface import Blank, Filled, Prompt
from handrail.routines.functions import as_text
from handrail.understanding.situation import MAX_MODEL_MESSAGE
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.slot import Slot

_MAX_ASKED = 8
_MAX_HINT = 100
_MAX_SHOWN_OPTIONS = 12
_INSTRUCTIONS = (
    "Fill in the fields from the request. Copy only the few words that are the value. "
    "Write null for a field that the request does not give."
)
_EXAMPLES = (
    (
        "origin: Where the parcel is sent from\ndestination: Where it goes\ncarrier: The preferred carrier\n"
        "Request: What does it cost to send 2 parcels to Austin, Texas from Leeds?",
        '{"origin": "Leeds", "destination": "Austin, Texas", "carrier": null}',
    ),
    (
        "course_title: The title of the course\ntrainer: Who teaches it\nlevel: The level of difficulty\n"
        "Request: Find the beginner sessions of Priya Nair's course 'Safety at Work'.",
        '{"course_title": "Safety at Work", "trainer": "Priya Nair", "level": "beginner"}',
    ),
    (
        "supplier_name: The name of the supplier\nregion: The region to search\n"
        "Request: Can you look up a supplier's contract for me?",
        '{"supplier_name": null, "region": null}',
    ),
    (
        "site: The site to search\nroom_type: The type of room\nequipment (list): What the room must have\n"
        "Request: I need a training room at Harbour Point with a projector, "
        "a whiteboard and step-free access.",
        '{"site": "Harbour Point", "room_type": "training", '
        '"equipment": "projector, a whiteboard and step-free access"}',
    ),
    (
        "material: The material to look up\nproperty: The property wanted\nunit: The unit of the result\n"
        "Request: What is the melting point of stainless steel?",
        '{"material": "stainless steel", "property": "melting point", "unit": null}',
    ),
    (
        "team1: The first team\nteam2: The second team\nmetric: What to compare\nperiod: The period covered\n"
        "Request: Compare Customer Care with the Payroll team on staff turnover over the last 6 months.",
        '{"team1": "Customer Care", "team2": "Payroll", "metric": "staff turnover", "period": "6 months"}',
    ),
    (
        "priority: How urgent it is. One of: low, normal, high\nrooms: The number of rooms affected\n"
        "Request: Water is pouring into 3 offices on floor 2, come at once!",
        '{"priority": "high", "rooms": "3"}',
    ),
    (
        "city: 所在城市\ndepartment: 部门名称\njob_title: 职位\nRequest: 查一下成都的市场部有多少人",
        '{"city": "成都", "department": "市场部", "job_title": null}',
    ),
)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def ask_model(filling: Filling, asked: Mapping[Slot, Sequence[str]]) -> dict[Slot, Filled]:
    """`asked` gives each slot's options; with none, the model quotes."""
    request = filling.request
    slots = sorted(asked, key=lambda slot: not slot.required)[:_MAX_ASKED]
    if not slots or len(request) > MAX_MODEL_MESSAGE:
        return {}
    keys = _keys(slots)
    message = "\n".join(
        [*(_line(keys[slot], slot, filling.tool.description) for slot in slots), f"Request: {request}"]
    )
    blanks = [Blank(keys[slot], tuple(asked[slot]), "" if asked[slot] else request) for slot in slots]
    filled = filling.situation.fill(PROMPT.about(message), blanks)
    return {slot: filled[key] for slot, key in keys.items() if key in filled}


def _keys(slots: list[Slot]) -> dict[Slot, str]:
    names = [slot.path[-1] for slot in slots]
    return {slot: slot.path[-1] if names.count(slot.path[-1]) == 1 else ".".join(slot.path) for slot in slots}


def _line(key: str, slot: Slot, purpose: str) -> str:
    hint = re.split(r"[.。](?: |$)(?<!e\.g\. )(?<!i\.e\. )", slot.description or " ".join(purpose.split()))[0]
    if len(hint) > _MAX_HINT:
        hint = hint[:_MAX_HINT].rsplit(" ", 1)[0]
    if slot.kind == "choice" and len(slot.options) <= _MAX_SHOWN_OPTIONS:
        hint += ". One of: " + ", ".join(map(as_text, slot.options))
    return f"{key}{' (list)' if slot.depth else ''}: {hint}"
