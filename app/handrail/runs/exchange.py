"""Sends one call that the gate has admitted, and reads its answer."""

import re
import time
from collections.abc import Generator
from typing import Any, TypeAlias

from handrail.dialogue import events
from handrail.language.names import spelled_out
from handrail.routines.cel_source import ExpressionError
from handrail.routines.expressions import Scope
from handrail.routines.uses import Use, use_of
from handrail.routines.wants import WantCall
from handrail.runs import built_ins, cards, returned_files
from handrail.runs.run import Run
from handrail.store.journal import WriteOutcome
from handrail.tables.records import is_empty_table, records_of
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from handrail.tools.outcomes import Verdict, failure, is_sign, verdict_on, words_of
from handrail.tools.results import Elicitation, Result

Exchange: TypeAlias = Generator[Elicitation, dict[str, Any] | None, tuple[WriteOutcome, Any]]
"""Yields a tool's questions. Returns the outcome, with the result or the error's text."""

_LISTING = re.compile(r"\b(?:list|search|query|all|history)\b")
_PLURAL = re.compile(r"(?<!detail)(?<![su])s(?: (?:by|for|of|in) .*)?$")


def send(run: Run, want: WantCall, arguments: dict[str, Any]) -> Exchange:
    log, step_id = run.log, run.position.step_id

    def report(done: float, total: float | None, message: str | None) -> None:
        log.emit(events.Progress(task=message or run.step_name, done=done, total=total or 0))

    origins, shown = cards.sources(run, want, arguments), built_ins.as_shown(run, want.tool, arguments)
    log.emit(
        events.ToolCall(
            tool=want.tool.name, arguments=shown, step=step_id, run=run.state.run, sources=origins
        )
    )
    started = time.monotonic()
    run.calls.files = []
    call = run.calls.in_flight = built_ins.start(run, want.tool, arguments)
    outcome: WriteOutcome
    try:
        while isinstance(answer := call.wait(run.calls.cancel, report), Elicitation):
            asked = time.monotonic()
            call.answer((yield answer))
            started += time.monotonic() - asked  # the user's time is not the tool's
        run.calls.paging = answer.paging
        outcome, value = "done", _value_of(answer, want, arguments, use_of(run.routine, want.step))
        if not built_ins.is_built_in(want.tool):
            value, run.calls.files = returned_files.with_handles(run, value, answer.files)
    except NotSent as error:
        outcome, value = "not_sent", str(error)
    except ToolRefused as error:
        outcome, value = "refused", str(error)
    except OutcomeUnknown as error:
        outcome, value = "unknown", str(error)
    except BaseException:
        call.abandon()
        raise
    run.calls.in_flight = None
    run.tracker.seconds[step_id] += time.monotonic() - started
    return outcome, value


def _value_of(result: Result, want: WantCall, arguments: dict[str, Any], use: Use) -> Any:
    """Raises for a failure that arrived as an ordinary result."""
    tool, value = want.tool, result.value
    verdict: Verdict
    if want.step.failed_when:
        try:
            verdict = "refused" if Scope({"result": value}).holds(want.step.failed_when) else "done"
        except ExpressionError as error:
            raise failure(tool.name, f"{words_of(value)} ({error})", in_doubt=True) from None
    elif result.is_data:
        verdict = "done"
    elif tool.read_only and any(map(is_sign, use.fields - {"result"})):
        verdict = "done"  # the routine reads the signs for itself
    else:
        verdict = verdict_on(value, tool.name, arguments, write=not tool.read_only)
    if verdict != "done":
        raise failure(tool.name, words_of(value), in_doubt=verdict == "unknown")
    return result.blocks if result.blocks and _is_a_list_in_blocks(result, want, use) else value


def _is_a_list_in_blocks(result: Result, want: WantCall, use: Use) -> bool:
    """A server with no output schema sends a block for each item, so a list of one looks like the item."""
    value = result.value
    if isinstance(value, list) or use.as_record:
        return False
    if not isinstance(value, dict):
        return use.as_list and len(result.blocks or ()) > 1
    if "id" not in value and (records_of(value) or is_empty_table(value)):
        return False
    name = spelled_out(want.tool.name.partition(".")[2]).lower()
    opening = " ".join(want.tool.description.lower().split()[:3])
    lists = (
        _LISTING.search(name) or re.search(r"\blists?\b", opening) or ("id" in value and _PLURAL.search(name))
    )
    # A name is a weak sign, so it decides only how a result is shown.
    is_only_shown = want.tool.read_only and not use.passed_on and want.step.each is None
    return use.as_list or (is_only_shown and bool(lists))
