"""Counts a desk's errands from their events, and passes on what an employee sends."""

import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

from handrail.dialogue import events
from handrail.dialogue.state import ErrandState
from handrail.errors import HandrailError
from handrail.exporting import is_named_in
from handrail.feedback.formats import Report, Stage
from handrail.feedback.ledger import Ledger, RunRecord
from handrail.feedback.outbox import Outbox
from handrail.routines.expressions import expressions_in
from handrail.routines.format import CallStep, Input, Routine
from handrail.routines.numbering import every_step
from handrail.routines.pack import Pack

# Seldom, so that the file's changes don't tell when somebody ran what.
_POST_EVERY_SECONDS = 4 * 3600
_STAGES: dict[events.Outcome, Stage] = {
    "done": "finished",
    "cancelled": "abandoned",
    "blocked": "blocked",
    "failed": "failed",
    "unknown": "failed",
}


class Desk:
    def __init__(self, home: Path, reports_folder: Path, today: Callable[[], date]) -> None:
        self._file, self._today = home / "reports" / "ledger.json", today
        self._ledger = Ledger.read(self._file)
        self._stored = self._ledger.model_copy(deep=True)
        self._outbox = Outbox(home / "reports" / "outbox", reports_folder)
        self._packs: list[Pack] = []
        self._posted_at: float | None = None
        self._asked: set[tuple[str, str]] = set()
        self._is_answer = False
        """The user has just said something, and it began nothing else."""
        self._at_card: set[str] = set()

    def use(self, packs: Iterable[Pack]) -> None:
        self._packs = list(packs)
        versions = {pack.manifest.id: pack.manifest.version for pack in self._packs}
        self._ledger.versions[self._month()] = versions

    def hear(self, event: events.Event, errand: ErrandState | None) -> None:
        """`errand` is the one in progress."""
        if isinstance(event, events.Waiting):
            self._is_answer = False
            is_due = self._posted_at is None or time.monotonic() - self._posted_at > _POST_EVERY_SECONDS
            self._store(post=is_due)
        elif isinstance(event, events.UserMessage):
            self._is_answer = True
        elif isinstance(event, events.RoutineStarted | events.Improvised):
            self._is_answer = False
            if errand and errand.run not in self._ledger.runs:
                self._begin(errand)
        elif errand and (record := self._ledger.runs.get(errand.run)):
            self._follow(event, errand, record)

    def send(self, report: Report) -> None:
        """Its name doesn't tell which desk it is from."""
        self._outbox.put(f"report-{secrets.token_hex(8)}.json", report.model_dump_json(indent=1).encode())

    def close(self) -> None:
        self._store(post=True)
        self._outbox.close()

    def _month(self) -> str:
        return f"{self._today():%Y-%m}"

    def _begin(self, errand: ErrandState) -> None:
        pack = next((each for each in self._packs if each.digest == errand.pack), None)
        routine = pack.routines.get(errand.routine) if pack and not errand.own_routine else None
        if pack and routine and routine.id not in self._ledger.sensitive and not self._is_sensitive(routine):
            self._ledger.runs[errand.run] = RunRecord(
                month=self._month(), pack=pack.manifest.id, version=pack.manifest.version, routine=routine.id
            )

    def _is_sensitive(self, routine: Routine) -> bool:
        inputs = _every_input(routine.inputs)
        steps = [step for _, step in every_step(routine.steps)]
        used = [
            *(name for name, _ in inputs),
            *(name for step in steps if isinstance(step, CallStep) for name in step.args or ()),
            *(each.source for each in expressions_in([step.model_dump(warnings=False) for step in steps])),
        ]
        fields = {name.rpartition(".")[2].lower() for pack in self._packs for name in pack.manifest.sensitive}
        is_marked = routine.sensitive or any(spec.sensitive for _, spec in inputs)
        return is_marked or is_named_in(" ; ".join(used), fields)

    def _follow(self, event: events.Event, errand: ErrandState, record: RunRecord) -> None:
        match event:
            case events.Variables(sensitive=[_, *_]):
                self._ledger.leave_out(record.routine)
            case events.Question(input=str(name)):
                self._at_card.discard(errand.run)
                asked = errand.run, event.field or name
                if asked in self._asked and self._is_answer and self._is_declared(name, errand):
                    record.asked_again.add(name)
                self._asked.add(asked)
            case events.Confirmation():
                self._at_card.add(errand.run)
                record.corrected |= bool(event.changed)
            case events.ToolCall():
                self._at_card.discard(errand.run)
            case events.StepChanged(status="failed" | "unknown"):
                call = errand.facts.calls.get(event.step)
                record.failed_writes |= {call.tool} if call and call.write else set()
            case events.RoutineFinished():
                is_declined = event.outcome == "cancelled" and errand.run in self._at_card
                record.stage = "declined" if is_declined else _STAGES[event.outcome]

    def _is_declared(self, name: str, errand: ErrandState) -> bool:
        """A server's own question could be named after anything."""
        routines = (pack.routines.get(errand.routine) for pack in self._packs)
        is_input = any(name in each.inputs for each in routines if each)
        return is_input or any(name in tool.parameters for tool in errand.tools.values())

    def _store(self, *, post: bool) -> None:
        with suppress(HandrailError):  # a full disk must not fail the errand; the next turn tries again
            if post:
                for counts in self._ledger.counts():
                    name = f"counts-{self._ledger.desk}-{counts.month}.json"
                    self._outbox.put(name, counts.model_dump_json(indent=1).encode())
                self._ledger.forget_old_months()
                self._posted_at = time.monotonic()
            if self._ledger != self._stored:
                self._ledger.write(self._file)
                self._stored = self._ledger.model_copy(deep=True)


def _every_input(inputs: dict[str, Input]) -> list[tuple[str, Input]]:
    return [pair for name, spec in inputs.items() for pair in [(name, spec), *_every_input(spec.inputs)]]
