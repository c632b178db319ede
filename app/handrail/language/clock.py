"""What a phrase says about a time of day, and which minute of the day that is."""

from dataclasses import dataclass
from typing import Literal

# A "bare" number stands where a time would. A "weak" one is a time only if its neighbours say so.
Standing = Literal["sure", "bare", "weak"]

HALF_DAY = 12 * 60
_OFFICE_OPENS = 7


@dataclass(frozen=True)
class TimePhrase:
    """The parts of a time that were written. Offsets index the folded text."""

    start: int
    end: int
    hour: int
    minute: int = 0  # negative in "a quarter to five"
    opens: int | None = None  # the hour that starts the twelve in which it lies: 12 for "pm"
    padded: bool = False  # 09:00 is on the 24-hour clock
    standing: Standing = "sure"
    likely_opens: int = _OFFICE_OPENS  # stands in for `opens` when nothing says

    @property
    def is_on_clock(self) -> bool:
        return abs(self.minute) < 60 and self.hour * 60 + self.minute <= 2 * HALF_DAY

    @property
    def is_open(self) -> bool:
        """Whether it could be before noon or after."""
        return self.opens is None and not self.padded and 1 <= self.hour <= 12

    @property
    def minute_of_day(self) -> int:
        minutes = self.hour * 60 + self.minute
        if self.is_open or (self.opens is not None and 1 <= self.hour <= 12):
            opens = 60 * (self.likely_opens if self.opens is None else self.opens)
            minutes = opens + (minutes - opens) % HALF_DAY
        return minutes % (2 * HALF_DAY)


@dataclass(frozen=True)
class PartOfDay:
    start: int
    end: int
    opens: int | None  # None: half a day, but not which
    stands_alone: bool = True  # "tonight" only says which eight o'clock is meant
