"""Tools for the company's calendar."""

import datetime as dt
from typing import Annotated

from pydantic import BaseModel, Field

from handrail.demo.records import Records
from handrail.demo.workdays import public_holidays, working_days

FirstDay = Annotated[dt.date, Field(description="The first day.")]
LastDay = Annotated[dt.date, Field(description="The last day, which is included.")]


class Holiday(BaseModel):
    name: str
    date: dt.date


class Holidays(BaseModel):
    year: int
    holidays: list[Holiday]


class Span(BaseModel):
    days: int = Field(description="Working days: weekends and public holidays are left out.")
    calendar_days: int


def list_public_holidays(
    records: Records,
    year: Annotated[int | None, Field(description="The year; this year if left out.", ge=1, le=9999)] = None,
) -> Holidays:
    """List a year's public holidays, on which the office is closed."""
    year = year or records.today.year
    return Holidays(year=year, holidays=_holidays(year))


def get_next_public_holiday(records: Records) -> Holiday:
    """Find the first public holiday after today."""
    holidays = _holidays(records.today.year) + _holidays(records.today.year + 1)
    return next(holiday for holiday in holidays if holiday.date > records.today)


def count_working_days(records: Records, start: FirstDay, end: LastDay) -> Span:
    """Count the working days in a period, leaving out weekends and public holidays."""
    return Span(days=len(working_days(start, end)), calendar_days=(end - start).days + 1)


def _holidays(year: int) -> list[Holiday]:
    return [Holiday(name=name, date=day) for day, name in public_holidays(year).items()]
