"""The one way to a tool: schema, policy, confirmation, the journal, and only then the call."""

import time
from collections.abc import Generator, Sequence
from datetime import UTC, datetime
from typing import Any, TypeAlias

from jsonschema.exceptions import best_match

from handrail.dialogue import events
from handrail.dialogue.state import Offer
from handrail.documents.tool import DOCS
from handrail.errors import Cancelled
from handrail.memory.variables import preview
from handrail.policy.verdicts import Finding, strictest
from handrail.routines.facts import CallRecord
from handrail.routines.wants import WantCall
from handrail.runs import built_ins, cards, improvising, paging, policies, returned_files
from handrail.runs.auditing import audit, entries
from handrail.runs.exchange import Exchange, send
from handrail.runs.run import Ending, Run
from handrail.store.journal import WriteOutcome
from handrail.tools.connections import Elicitation

READ_ATTEMPTS = 3
_RETRY_WITHIN_SECONDS = 20

Passage: TypeAlias = Generator[Elicitation, dict[str, Any] | None, bool]
"""Yields a tool's questions. Returns False when it has stopped to ask for a confirmation."""


class InvalidArgument(Exception):
    def __init__(self, parameter: str | None, cause: str) -> None:
        self.parameter, self.cause = parameter, cause


def pass_through(run: Run, want: WantCall) -> Passage:
    if not admit(run):
        return False
    record, remaining = _progress(run, want)
    run.consent.spend()
    for arguments in remaining:
        if run.calls.cancel.is_set():
            raise Cancelled
        yield from (_read if want.tool.read_only else _write)(run, want, record, arguments)
        if record.error is not None or run.state.unanswered or run.ending:
            break
    return True


def admit(run: Run, part: tuple[int, int] | None = None, cautions: Sequence[str] = ()) -> bool:
    """Whether the call that the run stands at may go. If it needs a confirmation first, that is shown."""
    want = run.position.want
    assert isinstance(want, WantCall)
    calls = _progress(run, want)[1]
    if _admitted(run, want, calls, cautions):
        return True
    card = cards.confirmation(run, want, calls, part)
    run.consent.show()
    run.log.emit(card)
    return False


def is_held(run: Run) -> bool:
    """Whether the write that the run stands at was admitted ahead. Ends the run if a rule blocks it."""
    want = run.position.want
    assert isinstance(want, WantCall)
    calls = _progress(run, want)[1]
    found = _inspect(run, want, calls)
    if strictest(found) == "block":
        admit(run)
    return run.consent.holds(_offer(run, want, calls, found))


def _progress(run: Run, want: WantCall) -> tuple[CallRecord, list[dict[str, Any]]]:
    """The step's record, and the calls that are still to be made."""
    record = run.facts.calls.get(run.position.step_id)
    if record is None or record.arguments != want.arguments:
        record = CallRecord(tool=want.tool.name, write=not want.tool.read_only, arguments=want.arguments)
    return record, want.arguments[len(record.results) :]


def _offer(run: Run, want: WantCall, calls: list[dict[str, Any]], found: list[Finding]) -> Offer:
    warnings = [each.message for each in found]
    return Offer(step=run.position.step_id, tool=want.tool.name, arguments=calls, warnings=warnings)


def _admitted(run: Run, want: WantCall, calls: list[dict[str, Any]], cautions: Sequence[str]) -> bool:
    """Runs before a confirmation is shown and again after it is answered."""
    log, voice, step_id = run.log, run.log.voice, run.position.step_id
    found = _inspect(run, want, calls)
    effect = strictest(found)
    run.consent.put(_offer(run, want, calls, found), blocked=effect == "block")
    audit(run, want, "verdict", calls, verdict=effect, rules=sorted({each.rule for each in found}))
    if run.consent.is_approved:
        return True
    for finding in found:
        log.emit(policies.notice(finding, voice, step_id, run.state.run))
    if blocking := next((each for each in found if each.effect == "block"), None):
        text = voice("blocked", step=run.step_name, rule=blocking.rule)
        raise Ending("blocked", "blocked", text, reason=policies.wording(blocking, voice))
    if want.tool.read_only:
        return not (want.needs_confirmation or effect == "confirm")
    earlier = [each for call in calls if (each := log.journal.earlier_write(want.tool.name, call))]
    warnings = [voice("earlier_unknown")] if any(each.outcome == "unknown" for each in earlier) else []
    warnings += [*paging.notes(run), *cautions]
    # Words that were not applied must be seen before the errand's first write, whatever the step says.
    owed = run.consent.is_owed or bool(run.state.unused and not run.state.changes)
    if not (want.needs_confirmation or effect == "confirm" or warnings or owed):
        return True
    stored = [voice.value(each.day.isoformat()) for each in earlier if each.outcome == "done"]
    for warning in [*warnings, *(voice("earlier_stored", day=day) for day in stored[:1])]:
        log.reply(warning)
    return False


def _inspect(run: Run, want: WantCall, calls: list[dict[str, Any]]) -> list[Finding]:
    voice = run.log.voice
    try:
        withdrawn = not want.tool.read_only and (run.is_unattended or run.workplace.shelf.withdrawn(run.pack))
        whole = map(run.log.files.filled_in, calls)
        violation = best_match(error for each in whole for error in want.tool.violations(each))
        found = policies.for_calls(run, want.tool, calls)
        prying = any(improvising.names_someone_else(run, want.tool, each) for each in calls)
    except Cancelled:
        raise
    except Exception as error:  # whatever it was, an unchecked call must not go
        audit(run, want, "verdict", calls, verdict="block", rules=[], cause="fault")
        raise Ending("blocked", "blocked", voice("gate_fault", step=run.step_name, cause=error)) from None
    if withdrawn or prying or violation:
        cause = "withdrawn" if withdrawn else "someone_else" if prying else "schema"
        audit(run, want, "verdict", calls, verdict="block", rules=[], cause=cause)
    if withdrawn or prying:
        raise Ending(
            "blocked", "blocked", voice("withdrawn" if withdrawn else "only_own", step=run.step_name)
        )
    if violation:
        parameter = next((str(key) for key in violation.absolute_path), None)
        raise InvalidArgument(parameter, preview(violation.message, 200))
    return list(dict.fromkeys(found))


_Calling: TypeAlias = Generator[Elicitation, dict[str, Any] | None, None]


def _read(run: Run, want: WantCall, record: CallRecord, arguments: dict[str, Any]) -> _Calling:
    def read_page(following: dict[str, Any]) -> Exchange:
        # Only the first page's verdict was shown, so a page that the rules judge otherwise is not read.
        first, this = (policies.for_calls(run, want.tool, [each]) for each in (arguments, following))
        if first != this or not all(want.tool.accepts(*pair) for pair in following.items()):
            return "not_sent", ""
        return (yield from _read_patiently(run, want, following))

    outcome, value = yield from _read_patiently(run, want, arguments)
    if outcome == "done" and not built_ins.is_built_in(want.tool):
        value, part = yield from paging.whole_list(run, want, arguments, value, read_page)
        record.part = record.part or part
    if outcome == "done" and (
        want.tool.name == DOCS.name or (run.state.inquiry and not built_ins.is_built_in(want.tool))
    ):
        barred = policies.for_content(run, want.tool, [arguments], value)
        # A question may be for another part of a tool's result, so that is judged by what would be shown.
        run.state.withheld |= bool(barred)
        if barred and want.tool.name == DOCS.name:
            audit(
                run,
                want,
                "verdict",
                [arguments],
                verdict="block",
                rules=sorted({each.rule for each in barred}),
            )
            policies.enforce(run, barred)
    _show(run, want, outcome, value)
    _keep(run, record, outcome, value)
    run.state.read_at = run.state.read_at or datetime.now(UTC)
    run.log.record()


def _read_patiently(run: Run, want: WantCall, arguments: dict[str, Any]) -> Exchange:
    log, started = run.log, time.monotonic()
    (entry,) = entries(run, want, [arguments])
    for attempt in range(1, READ_ATTEMPTS + 1):
        with log.saving():
            log.audit.append({"event": "call", **entry})
        outcome, value = yield from send(run, want, arguments)
        patient = attempt == 1 or time.monotonic() - started <= _RETRY_WITHIN_SECONDS
        if outcome != "unknown" or not patient or run.calls.cancel.is_set() or run.ending:
            break
    ended = {"event": "outcome", **entry, "outcome": "failed" if outcome == "unknown" else outcome}
    log.owe(lambda: log.audit.append(ended))
    if run.calls.cancel.is_set():
        log.record()
        raise Cancelled
    return outcome, value


def _write(run: Run, want: WantCall, record: CallRecord, arguments: dict[str, Any]) -> _Calling:
    log, state, step_id = run.log, run.state, run.position.step_id
    (entry,) = entries(run, want, [arguments])
    change = f"{run.step_name} ({cards.in_one_line(run, want, arguments)})"
    run.consent.intend(step_id)
    for other in log.state.errands:
        other.stale = other.stale or other is not state
    try:
        with log.saving():
            write = log.journal.intend_write(want.tool.name, arguments)
            log.audit.append({"event": "call", **entry})
    except BaseException:  # with no intent on disk, nothing is sent
        run.consent.heard()
        raise
    run.consent.sent()
    outcome, value = yield from send(run, want, arguments)
    _show(run, want, outcome, value)
    if outcome != "unknown":
        run.consent.heard(stored=outcome == "done")
        _keep(run, record, outcome, value)
    if outcome == "done":
        run.facts.frozen.update(dict.fromkeys(want.used_origins, step_id))
        run.facts.settled.update(want.forks)
        state.changes.append(change)
        run.forget_later_reads()

    def settle() -> None:
        log.journal.settle_write(write, outcome)
        log.audit.append({"event": "outcome", **entry, "outcome": outcome})

    log.owe(settle)
    log.record()


def _keep(run: Run, record: CallRecord, outcome: WriteOutcome, value: Any) -> None:
    if outcome == "done":
        record.results.append(value)
    else:
        record.error, record.refused = value, outcome == "refused"
    run.consent.call_ended()
    # Kept in the order of the calls, which tells the reads before a write from those after it.
    run.facts.calls.pop(run.position.step_id, None)
    run.facts.calls[run.position.step_id] = record


def _show(run: Run, want: WantCall, outcome: WriteOutcome, value: Any) -> None:
    if outcome == "unknown" and not want.tool.read_only:
        run.log.emit(events.Error(message=value))
    else:
        where = {"tool": want.tool.name, "step": run.position.step_id, "run": run.state.run}
        run.log.emit(events.ToolResult(preview=run.tracker.preview(value), ok=outcome == "done", **where))
        returned_files.offer(run, run.calls.files)
