"""The files in `reports_folder`. Unknown keys are passed over, since desks may be newer than the reader."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

LONGEST_TEXT = 4000

Count = Annotated[int, Field(ge=0, le=10**6, strict=True)]
Name = Annotated[str, Field(max_length=300)]
Month = Annotated[str, Field(pattern=r"^\d{4}-(0[1-9]|1[0-2])$")]
Words = Annotated[str, Field(max_length=LONGEST_TEXT)]
Stage = Literal["finished", "declined", "abandoned", "blocked", "failed"]
Complaint = Literal["wrong", "wanted"]


class RoutineCounts(BaseModel):
    pack: Name
    version: Name
    routine: Name
    started: Count = 0
    finished: Count = 0
    corrected: Count = 0
    declined: Count = 0
    abandoned: Count = 0
    blocked: Count = 0
    failed: Count = 0
    asked_again: dict[Name, Count] = {}
    """By input."""
    failed_writes: dict[Name, Count] = {}
    """By tool."""


class Counts(BaseModel):
    """One desk's month."""

    format: Literal[1] = 1
    kind: Literal["counts"] = "counts"
    month: Month
    packs: dict[Name, Name] = {}
    """The version of each that the desk last ran."""
    routines: list[RoutineCounts] = []


class Report(BaseModel):
    format: Literal[1] = 1
    kind: Complaint
    month: Month
    request: Words = ""
    reply: Words = ""
    comment: Words = ""
    routine: Name = ""
    """The one that ran."""
    meant: Name = ""
    """The one that the employee says they wanted."""
