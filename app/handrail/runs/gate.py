"""The one way to a tool: schema, policy, confirmation, the journal, and only then the call."""

import time
from collections.abc import Generator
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
        card = cards.confirmation(run, want, remaining)
        run.consent.show()
        run.log.emit(card)
        return False
    run.consent.spend()
    for arguments in remaining:
        if run.calls.cancel.is_set():
            raise Cancelled
        yield from (_read if want.tool.read_only else _write)(run, want, record, arguments)
        if record.error is not None or run.state.unanswered or run.ending:
            break
    return True


def _admitted(run: Run, want: WantCall, calls: list[dict[str, Any]]) -> bool:
    """Runs before a confirmation is shown and again after it is answered."""
    log, voice, step_id = run.log, run.log.voice, run.position.step_id
    found = _inspect(run, want, calls)
    effect = strictest(found)
    offer = Offer(
        step=step_id, tool=want.tool.name, arguments=calls, warnings=[each.message for each in found]
    )
    run.consent.put(offer, blocked=effect == "block")
    audit(run, want, "verdict", calls, verdict=effect, rules=sorted({each.rule for each in found}))
    if run.consent.is_approved:
        return True
    for finding in found:
        log.emit(policies.notice(finding, voice, step_id, run.state.run))
    if blocking := next((each for each in found if each.effect == "block"), None):
        text = voice("blocked", step=run.step_name, rule=blocking.rule)
        raise Ending("blocked", "blocked", text, reason=policies.wording(blocking, voice))
    doubtful = not want.tool.read_only and any(
        log.journal.has_unknown_write(want.tool.name, each) for each in calls
    )
    if doubtful:
        log.reply(voice("earlier_unknown"))
    # Words that were not applied must be seen before the errand's first write, whatever the step says.
    owed = not want.tool.read_only and (
        run.consent.is_owed or bool(run.state.unused and not run.state.changes)
    )
    return not (want.needs_confirmation or effect == "confirm" or doubtful or owed)


def _inspect(run: Run, want: WantCall, calls: list[dict[str, Any]]) -> list[Finding]:
    voice = run.log.voice
    try:
        withdrawn = not want.tool.read_only and run.workplace.shelf.withdrawn(run.pack)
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
    log, started = run.log, time.monotonic()
    (entry,) = entries(run, want, [arguments])
    for attempt in range(1, READ_ATTEMPTS + 1):
        with log.saving():
            log.audit.append({"event": "call", **entry})
        outcome, value = yield from _exchange(run, want, arguments)
        patient = attempt == 1 or time.monotonic() - started <= _RETRY_WITHIN_SECONDS
        if outcome != "unknown" or not patient or run.calls.cancel.is_set() or run.ending:
            break
    stopped = run.calls.cancel.is_set()
    if not stopped:
        _keep(run, record, outcome, value)
        run.state.read_at = run.state.read_at or datetime.now(UTC)
    ended = {"event": "outcome", **entry, "outcome": "failed" if outcome == "unknown" else outcome}
    log.record(lambda: log.audit.append(ended))
    if stopped:
        raise Cancelled


def _write(run: Run, want: WantCall, record: CallRecord, arguments: dict[str, Any]) -> _Exchange:
    log, state, step_id = run.log, run.state, run.position.step_id
    (entry,) = entries(run, want, [arguments])
    change = f"{run.step_name} ({cards.in_one_line(run, want, arguments)})"
    run.consent.intend(step_id)
    for other in log.state.errands:
        other.stale = other.stale or other is not state
    try:
        with log.saving():
            write = log.journal.intend_write(log.state.id, want.tool.name, arguments)
            log.audit.append({"event": "call", **entry})
    except BaseException:  # with no intent on disk, nothing is sent
        run.consent.heard()
        raise
    run.consent.sent()
    outcome, value = yield from _exchange(run, want, arguments)
    if outcome != "unknown":
        run.consent.heard(stored=outcome == "done")
        _keep(run, record, outcome, value)
    if outcome == "done":
        run.facts.frozen.update(dict.fromkeys(want.used_origins, step_id))
        run.facts.settled.update(want.forks)
        state.changes.append(change)

    def settle() -> None:
        log.journal.settle_write(write, outcome)
        log.audit.append({"event": "outcome", **entry, "outcome": outcome})

    log.record(settle)


def _keep(run: Run, record: CallRecord, outcome: WriteOutcome, value: Any) -> None:
    if outcome == "done":
        record.results.append(value)
    else:
        record.error = value
    run.consent.call_ended()
    # Kept in the order of the calls, which tells the reads before a write from those after it.
    run.facts.calls.pop(run.position.step_id, None)
    run.facts.calls[run.position.step_id] = record


def _exchange(
    run: Run, want: WantCall, arguments: dict[str, Any]
) -> Generator[Elicitation, dict[str, Any] | None, tuple[WriteOutcome, Any]]:
    """Sends once. Gives the outcome, with the result or the error's text."""
    log, step_id, tool = run.log, run.position.step_id, want.tool.name

    def report(done: float, total: float | None, message: str | None) -> None:
        log.emit(events.Progress(task=message or run.step_name, done=done, total=total or 0))

    origins, shown_arguments = cards.sources(run, want, arguments), built_ins.as_shown(want.tool, arguments)
    log.emit(
        events.ToolCall(
            tool=tool, arguments=shown_arguments, step=step_id, run=run.state.run, sources=origins
        )
    )
    started = time.monotonic()
    call = run.calls.in_flight = built_ins.start(run, want.tool, arguments)
    outcome: WriteOutcome
    try:
        while isinstance(answer := call.wait(run.calls.cancel, report), Elicitation):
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
    run.calls.in_flight = None
    run.tracker.seconds[step_id] += time.monotonic() - started
    if outcome == "unknown" and not want.tool.read_only:
        log.emit(events.Error(message=value))
    else:
        shown = preview(value)
        log.emit(
            events.ToolResult(tool=tool, preview=shown, step=step_id, run=run.state.run, ok=outcome == "done")
        )
    return outcome, value
