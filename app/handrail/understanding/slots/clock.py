"""Gives a time of day to a slot that asks for one as HH:MM, or as an hour of the 24."""

import re

from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.slot import Slot

_TIME = re.compile(
    r"(?<![\w:.])(?P<hour>[01]?\d|2[0-3])(?::(?P<minute>[0-5]\d)(?![:\d])|(?= ?[ap]\.?m\b))"
    r"(?: ?(?P<half>[ap])\.?m\b)?",
    re.IGNORECASE | re.ASCII,
)
_LAYOUT = re.compile(r"(?<!dd[ t])\bhh:mm(?![:\w]| ?[ap]m)", re.IGNORECASE)
_ALL_DAY = re.compile(r"\b24[ -]?h|0 ?(?:-|to|and) ?2[34]\b", re.IGNORECASE)


def read_clock(filling: Filling) -> None:
    """Several times go to as many slots in their order, as a start and an end do."""
    times = [
        match
        for match in _TIME.finditer(filling.request)
        if filling.is_free(filling.candidate(*match.span()))
    ]
    slots = [
        slot for slot in filling.open("text", "code", "integer") if not slot.depth and _takes_a_time(slot)
    ]
    for slot, match in zip(slots, times, strict=True) if len(slots) == len(times) else ():
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        if match["half"] and hour <= 12:
            hour = hour % 12 + 12 * (match["half"].lower() == "p")
        if slot.kind != "integer":
            filling.take(slot, f"{hour:02}:{minute:02}", filling.candidate(*match.span()))
        elif not minute:
            filling.take(slot, hour, filling.candidate(*match.span()))


def _takes_a_time(slot: Slot) -> bool:
    if slot.kind == "integer":
        return _ALL_DAY.search(slot.description) is not None and "hhmm" not in slot.description.lower()
    return _LAYOUT.search(slot.description) is not None
