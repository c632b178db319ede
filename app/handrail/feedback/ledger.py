"""How each recent run stands, kept in the home so that one which is resumed is counted once."""

import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from handrail.feedback.formats import Counts, RoutineCounts, Stage
from handrail.text_files import write_whole

_MONTHS_KEPT = 3


class RunRecord(BaseModel):
    month: str
    pack: str
    version: str
    routine: str
    stage: Stage = "abandoned"
    """Until it ends."""
    corrected: bool = False
    asked_again: set[str] = set()
    failed_writes: set[str] = set()


class Ledger(BaseModel):
    desk: str = Field(default_factory=lambda: secrets.token_hex(8))
    runs: dict[str, RunRecord] = {}
    versions: dict[str, dict[str, str]] = {}
    """By month, then by pack."""
    sensitive: set[str] = set()
    """The routines that have been seen to hold a sensitive field."""

    @classmethod
    def read(cls, path: Path) -> "Ledger":
        """A damaged one begins anew as another desk, which leaves the delivered counts alone."""
        with suppress(OSError, ValidationError):
            return cls.model_validate_json(path.read_bytes())
        return cls()

    def write(self, path: Path) -> None:
        write_whole(path, self.model_dump_json().encode())

    def leave_out(self, routine: str) -> None:
        self.sensitive.add(routine)
        self.runs = {run: each for run, each in self.runs.items() if each.routine != routine}

    def forget_old_months(self) -> None:
        self.versions = dict(sorted(self.versions.items())[-_MONTHS_KEPT:])
        self.runs = {run: each for run, each in self.runs.items() if each.month in self.versions}

    def counts(self) -> Iterator[Counts]:
        for month, packs in self.versions.items():
            groups: dict[tuple[str, str, str], list[RunRecord]] = {}
            for each in (each for each in self.runs.values() if each.month == month):
                groups.setdefault((each.pack, each.version, each.routine), []).append(each)
            yield Counts(month=month, packs=packs, routines=[_added(groups[key]) for key in sorted(groups)])


def _added(runs: list[RunRecord]) -> RoutineCounts:
    return RoutineCounts(
        pack=runs[0].pack,
        version=runs[0].version,
        routine=runs[0].routine,
        started=len(runs),
        corrected=sum(each.corrected for each in runs),
        asked_again=Counter(sorted(name for each in runs for name in each.asked_again)),
        failed_writes=Counter(sorted(name for each in runs for name in each.failed_writes)),
    ).model_copy(update=Counter[str](each.stage for each in runs))
