"""Adds up the files in a reports folder. Anyone may have written them, so none is trusted."""

import os
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from handrail.errors import HandrailError
from handrail.feedback.formats import Counts, Report, RoutineCounts
from handrail.text_files import decode_text

STAGES = ("started", "finished", "corrected", "declined", "abandoned", "blocked", "failed")
_MOST_BYTES = 1_000_000
_FILE: TypeAdapter[Counts | Report] = TypeAdapter(Annotated[Counts | Report, Field(discriminator="kind")])


@dataclass
class Funnel:
    pack: str
    routine: str
    by_version: dict[str, Counter[str]] = field(default_factory=dict)
    asked_again: Counter[str] = field(default_factory=Counter)
    failed_writes: Counter[str] = field(default_factory=Counter)

    @property
    def total(self) -> dict[str, int]:
        return {stage: sum(each[stage] for each in self.by_version.values()) for stage in STAGES}

    def add(self, counts: RoutineCounts) -> None:
        own = self.by_version.setdefault(counts.version, Counter())
        for stage in STAGES:
            own[stage] += getattr(counts, stage)
        self.asked_again.update(counts.asked_again)
        self.failed_writes.update(counts.failed_writes)


@dataclass
class Summary:
    months: list[str]
    """All that the folder holds, the latest first."""
    funnels: list[Funnel]
    versions: Counter[tuple[str, str]]
    """How many desks last ran each pack and version."""
    desks: int
    reports: list[Report]
    """The latest first."""
    skipped: dict[str, str]
    """Why, by the file's name."""

    def as_data(self) -> dict[str, Any]:
        routines = [
            {
                "routine": each.routine,
                "pack": each.pack,
                **each.total,
                "asked_again": dict(each.asked_again.most_common()),
                "failed_writes": dict(each.failed_writes.most_common()),
                "versions": each.by_version,
            }
            for each in self.funnels
        ]
        return {
            "months": self.months,
            "desks": self.desks,
            "routines": routines,
            "versions": [
                {"pack": p, "version": v, "desks": n} for (p, v), n in sorted(self.versions.items())
            ],
            "skipped": [{"file": name, "cause": cause} for name, cause in self.skipped.items()],
        }


def summarise(folder: Path, month: str | None = None) -> Summary:
    funnels: dict[tuple[str, str], Funnel] = {}
    latest: dict[str, tuple[str, dict[str, str]]] = {}
    months, reports, skipped = set[str](), list[Report](), dict[str, str]()
    for entry in _entries(folder):
        try:
            found = _read(entry)
        except HandrailError as error:
            skipped[entry.name.encode(errors="replace").decode()] = str(error)
            continue
        months.add(found.month)
        if month not in (None, found.month):
            continue
        if isinstance(found, Report):
            reports.append(found)
            continue
        desk = entry.name.replace(found.month, "")
        if found.month >= latest.get(desk, ("",))[0]:
            latest[desk] = found.month, found.packs
        for each in found.routines:
            if (key := (each.pack, each.routine)) not in funnels:
                funnels[key] = Funnel(*key)
            funnels[key].add(each)
    return Summary(
        sorted(months, reverse=True),
        sorted(funnels.values(), key=lambda each: (-each.total["started"], each.routine)),
        Counter(pair for _, packs in latest.values() for pair in packs.items()),
        len(latest),
        sorted(reports, key=lambda each: each.month, reverse=True),
        skipped,
    )


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as listing:
            found = [each for each in listing if each.name.lower().endswith(".json") and each.name[0] != "."]
    except OSError as error:
        raise HandrailError(
            f"{folder}: can't be read ({error.strerror}). Name the folder that `reports_folder` is set to."
        ) from None
    return sorted(found, key=lambda each: each.name)


def _read(entry: os.DirEntry[str]) -> Counts | Report:
    try:
        if not entry.is_file(follow_symlinks=False):
            raise HandrailError("it is not a plain file")
        with open(entry, "rb") as file:  # noqa: PTH123 (a Path for each of thousands is slow)
            data = file.read(_MOST_BYTES + 1) if entry.stat().st_size <= _MOST_BYTES else None
    except OSError as error:
        raise HandrailError(f"it can't be read ({error.strerror})") from None
    if data is None:
        raise HandrailError("it is over 1 MB")
    try:
        return _FILE.validate_json(decode_text(data, "its text"))
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            raise HandrailError("it is cut short, or is not JSON") from None
        key = next((each for each in first["loc"][1:2]), "kind")
        raise HandrailError(f"its `{key}` is not as Handrail writes it") from None
