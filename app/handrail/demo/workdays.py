"""The company's calendar: public holidays, working days and paydays, for any year."""

import calendar
import datetime as dt

from mcp.server.mcpserver.exceptions import ToolError

DAY = dt.timedelta(days=1)
LONGEST_PERIOD = 366
PAYDAY = 25


def nth_weekday(year: int, month: int, weekday: int, nth: int) -> dt.date:
    first = dt.date(year, month, 1)
    return first + ((weekday - first.weekday()) % 7 + 7 * (nth - 1)) * DAY


def public_holidays(year: int) -> dict[dt.date, str]:
    """The weekdays on which the office is closed, in order."""
    thanksgiving = nth_weekday(year, 11, calendar.THURSDAY, 4)
    days = {
        dt.date(year, 1, 1): "New Year's Day",
        nth_weekday(year, 1, calendar.MONDAY, 3): "Martin Luther King Jr. Day",
        nth_weekday(year, 2, calendar.MONDAY, 3): "Presidents' Day",
        nth_weekday(year, 6, calendar.MONDAY, 1) - 7 * DAY: "Memorial Day",
        dt.date(year, 6, 19): "Juneteenth",
        dt.date(year, 7, 4): "Independence Day",
        nth_weekday(year, 9, calendar.MONDAY, 1): "Labor Day",
        thanksgiving: "Thanksgiving",
        thanksgiving + DAY: "Day after Thanksgiving",
        dt.date(year, 12, 25): "Christmas Day",
    }
    closed = {_observed(day): name for day, name in days.items()}
    # A Saturday 1 January is observed in the year before.
    if (last := dt.date(year, 12, 31)).weekday() == calendar.FRIDAY:
        closed[last] = "New Year's Day"
    return {day: name for day, name in closed.items() if day.year == year}


def days_of(start: dt.date, end: dt.date) -> list[dt.date]:
    """Every day of a period, both ends included."""
    if end < start:
        raise ToolError(f"The last day, {end}, is before the first, {start}. Check the dates.")
    length = (end - start).days + 1
    if length > LONGEST_PERIOD:
        raise ToolError(f"{start} to {end} is longer than a year. Choose a shorter period.")
    return [start + offset * DAY for offset in range(length)]


def working_days(start: dt.date, end: dt.date) -> list[dt.date]:
    days = days_of(start, end)
    closed = {day for year in range(start.year, end.year + 1) for day in public_holidays(year)}
    return [day for day in days if day.weekday() < calendar.SATURDAY and day not in closed]


def next_month(day: dt.date) -> dt.date:
    """The first day of the month after this day's."""
    return (day.replace(day=1) + 31 * DAY).replace(day=1)


def payday_in(month: dt.date) -> dt.date:
    """The 25th, or the last working day before it."""
    return working_days(month.replace(day=1), month.replace(day=PAYDAY))[-1]


def payday_after(day: dt.date) -> dt.date:
    payday = payday_in(day)
    return payday if payday > day else payday_in(next_month(day))


def _observed(day: dt.date) -> dt.date:
    return day + {calendar.SATURDAY: -1, calendar.SUNDAY: 1}.get(day.weekday(), 0) * DAY
