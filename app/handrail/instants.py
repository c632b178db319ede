"""An instant falls on a day, and at a time, of the user's own zone."""

from contextlib import suppress
from datetime import date, datetime, time


def in_own_zone(moment: datetime) -> datetime:
    """Midnight exactly is left as it is: that is how many systems write a plain day, such as a birthday."""
    if moment.tzinfo and moment.time() != time():
        with suppress(OverflowError, OSError, ValueError):  # a year at the calendar's ends
            return moment.astimezone()
    return moment


def instant_in(text: object) -> datetime | None:
    """For ISO text with a time and a zone."""
    if isinstance(text, str) and 17 <= len(text) <= 40 and text[4] == "-":
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
            return in_own_zone(moment) if moment.tzinfo else None
    return None


def day_of(text: str) -> date:
    """Raises ValueError unless the text begins with an ISO date."""
    moment = instant_in(text)
    return moment.date() if moment else date.fromisoformat(text[:10])
