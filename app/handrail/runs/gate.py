"""The one way to a tool: schema, policy, confirmation, the journal, and only then the call."""

import time
from collections.abc import Generator
from copy import deepcopy
from datetime import UTC, datetime
from typing import Any, TypeAlias

from handrail.dialogue import events
from handrail.dialogue.state import Offer
from handrail.errors import Cancelled
from handrail.memory.variables import preview
from handrail.policy.verdicts import Finding, strictest
from handrail.routines.facts import CallRecord
from handrail.routines.wants import WantCall
from handrail.runs import built_ins, cards, policies
from handrail.runs.auditing import audit, entries
from handrail.runs.run import Ending, Run
from handrail.store.journal import WriteOutcome
from handrail.tools.connections import Elicitation
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused

READ_ATTEMPTS = 3
_RETRY_WITHIN_SECONDS = 20

Passage: TypeAlias = Generator[Elicitation, dict[str, Any] | None, bool]
"""Yields a tool's questions. Returns False when it has stopped to ask for a confirmation."""


class InvalidArgument(Exception):
    def __init__(self, parameter: str | None, cause: str) -> None:
        self.parameter, self.cause = parameter, cause


def pass_through(run: Run, want: WantCall) -> Passage:
    step_id = run.position.step_id
    record = run.facts.calls.get(step_id)
    if record is None or record.arguments != want.arguments:
        record = CallRecord(tool=want.tool.name, write=not want.tool.read_only, arguments=want.arguments)
    remaining = want.arguments[len(record.results) :]
    if not _admitted(run, want, remaining):
        run.desk.emit(cards.confirmation(run, want, remaining))
        return False
    run.approved = False
    for arguments in remaining:
        if run.desk.cancel.is_set():
            raise Cancelled
        yield from (_read if want.tool.read_only else _write)(run, want, record, arguments)
        if record.error is not None or run.state.unanswered or run.ending:
            break
    return True


def record_answer(run: Run, want: WantCall, *, approved: bool) -> None:
    """The user's answer to the offer that is on the table."""
    if run.state.offer is None:
        return
    audit(run, want, "approval", run.state.offer.arguments, approved=approved)
    run.approved = approved
    if approved:
        # Copied, since a correction changes a group's record in place.
        run.facts.confirmed.update(deepcopy(want.supplied))


def allow_resending(run: Run) -> None:
    """The user's explicit choice covers the offer as it was sent; anything else is confirmed anew."""
    state, want, step_id = run.state, run.position.want, run.state.unanswered
    assert step_id
    # First, so that the question is still open if the approval can't be stored.
    if isinstance(want, WantCall) and run.position.step_id == step_id and not run.must_confirm:
        record_answer(run, want, approved=True)
    state.unanswered = None
    if step_id not in state.unsettled:
        state.unsettled.append(step_id)
    run.tracker.mark(step_id, "running")


def _admitted(run: Run, want: WantCall, calls: list[dict[str, Any]]) -> bool:
    """Runs before a confirmation is shown and again after it is answered."""
    desk, voice, step_id = run.desk, run.desk.voice, run.position.step_id
    found = _inspect(run, want, calls)
    effect = strictest(found)
    offer = Offer(
        step=step_id, tool=want.tool.name, arguments=calls, warnings=[each.message for each in found]
    )
    if offer != run.state.offer or effect == "block":
        run.state.offer, run.approved = offer, False
    audit(run, want, "verdict", calls, verdict=effect, rules=sorted({each.rule for each in found}))
    if run.approved:
        return True
    for finding in found:
        desk.emit(policies.notice(finding, voice, step_id, run.state.run))
    if blocking := next((each for each in found if each.effect == "block"), None):
        text = voice("blocked", step=run.step_name, rule=blocking.rule)
        raise Ending("blocked", "blocked", text, reason=policies.wording(blocking, voice))
    doubtful = not want.tool.read_only and any(
        desk.journal.has_unknown_write(want.tool.name, each) for each in calls
    )
    if doubtful:
        desk.reply(voice("earlier_unknown"))
    resumed = run.must_confirm and not want.tool.read_only
    return not (want.needs_confirmation or effect == "confirm" or doubtful or resumed)


def _inspect(run: Run, want: WantCall, calls: list[dict[str, Any]]) -> list[Finding]:
    desk, voice = run.desk, run.desk.voice
    try:
        withdrawn = not want.tool.read_only and desk.shelf.withdrawn(run.pack)
        violation = next((error for each in calls for error in want.tool.violations(each)), None)
        found = policies.for_calls(run, want.tool, calls)
    except Cancelled:
        raise
    except Exception as error:  # whatever it was, an unchecked call must not go
        audit(run, want, "verdict", calls, verdict="block", rules=[], cause="fault")
        raise Ending("blocked", "blocked", voice("gate_fault", step=run.step_name, cause=error)) from None
    if withdrawn or violation:
        audit(
            run,
            want,
            "verdict",
            calls,
            verdict="block",
            rules=[],
            cause="withdrawn" if withdrawn else "schema",
        )
    if withdrawn:
        raise Ending("blocked", "blocked", voice("withdrawn", step=run.step_name))
    if violation:
        parameter = next((str(key) for key in violation.absolute_path), None)
        raise InvalidArgument(parameter, preview(violation.message, 200))
    return list(dict.fromkeys(found))


_Exchange: TypeAlias = Generator[Elicitation, dict[str, Any] | None, None]


def _read(run: Run, want: WantCall, record: CallRecord, arguments: dict[str, Any]) -> _Exchange:
    desk, started = run.desk, time.monotonic()
    (entry,) = entries(run, want, [arguments])
    for attempt in range(1, READ_ATTEMPTS + 1):
        with desk.saving():
            desk.audit.append({"event": "call", **entry})
        outcome, value = yield from _exchange(run, want, arguments)
        patient = attempt == 1 or time.monotonic() - started <= _RETRY_WITHIN_SECONDS
        if outcome != "unknown" or not patient or desk.cancel.is_set() or run.ending:
            break
    stopped = desk.cancel.is_set()
    if not stopped:
        _keep(run, record, outcome, value)
        run.state.read_at = run.state.read_at or datetime.now(UTC)
    ended = {"event": "outcome", **entry, "outcome": "failed" if outcome == "unknown" else outcome}
    desk.record(lambda: desk.audit.append(ended))
    if stopped:
        raise Cancelled


def _write(run: Run, want: WantCall, record: CallRecord, arguments: dict[str, Any]) -> _Exchange:
    desk, state, step_id = run.desk, run.state, run.position.step_id
    (entry,) = entries(run, want, [arguments])
    change = f"{run.step_name} ({cards.in_one_line(run, want, arguments)})"
    state.unanswered = step_id
    for other in desk.state.errands:
        other.stale = other.stale or other is not state
    try:
        with desk.saving():
            write = desk.journal.intend_write(desk.state.id, want.tool.name, arguments)
            desk.audit.append({"event": "call", **entry})
    except BaseException:  # with no intent on disk, nothing is sent
        state.unanswered = None
        raise
    run.must_confirm = False
    outcome, value = yield from _exchange(run, want, arguments)
    if outcome != "unknown":
        state.unanswered = None
        _keep(run, record, outcome, value)
    if outcome == "done":
        run.facts.frozen.update(dict.fromkeys(want.used_origins, step_id))
        run.facts.settled.update(want.forks)
        state.changes.append(change)
        state.unsettled = [each for each in state.unsettled if each != step_id]

    def settle() -> None:
        desk.journal.settle_write(write, outcome)
        desk.audit.append({"event": "outcome", **entry, "outcome": outcome})

    desk.record(settle)


def _keep(run: Run, record: CallRecord, outcome: WriteOutcome, value: Any) -> None:
    if outcome == "done":
        record.results.append(value)
    else:
        record.error = value
    if offer := run.state.offer:
        offer.arguments = offer.arguments[1:]
    # Kept in the order of the calls, which tells the reads before a write from those after it.
    run.facts.calls.pop(run.position.step_id, None)
    run.facts.calls[run.position.step_id] = record


def _exchange(
    run: Run, want: WantCall, arguments: dict[str, Any]
) -> Generator[Elicitation, dict[str, Any] | None, tuple[WriteOutcome, Any]]:
    """Sends once. Gives the outcome, with the result or the error's text."""
    desk, step_id, tool = run.desk, run.position.step_id, want.tool.name

    def report(done: float, total: float | None, message: str | None) -> None:
        desk.emit(events.Progress(task=message or run.step_name, done=done, total=total or 0))

    origins, shown_arguments = cards.sources(run, want, arguments), built_ins.as_shown(want.tool, arguments)
    desk.emit(
        events.ToolCall(
            tool=tool, arguments=shown_arguments, step=step_id, run=run.state.run, sources=origins
        )
    )
    started = time.monotonic()
    call = desk.call_in_flight = built_ins.start(run, want.tool, arguments)
    outcome: WriteOutcome
    try:
        while isinstance(answer := call.wait(desk.cancel, report), Elicitation):
            asked = time.monotonic()
            call.answer((yield answer))
            started += time.monotonic() - asked  # the user's time is not the tool's
        outcome, value = "done", answer.value
    except NotSent as error:
        outcome, value = "not_sent", str(error)
    except ToolRefused as error:
        outcome, value = (
            "refused",
            str(error).removeprefix(f"Error executing tool {tool.partition('.')[2]}: "),
        )
    except OutcomeUnknown as error:
        outcome, value = "unknown", str(error)
    except BaseException:
        call.abandon()
        raise
    desk.call_in_flight = None
    run.tracker.seconds[step_id] += time.monotonic() - started
    if outcome == "unknown" and not want.tool.read_only:
        desk.emit(events.Error(message=value))
    else:
        shown = preview(value)
        desk.emit(
            events.ToolResult(tool=tool, preview=shown, step=step_id, run=run.state.run, ok=outcome == "done")
        )
    return outcome, value
