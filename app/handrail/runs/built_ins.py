"""The tools that Handrail answers itself: `docs` and `table.*`. They pass the gate like any other."""

import json
import threading
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from handrail.dialogue import events
from handrail.documents.tool import DOCS
from handrail.errors import HandrailError
from handrail.routines.facts import CallRecord
from handrail.routines.tool_spec import ToolSpec
from handrail.runs.run import Run
from handrail.tables.tools import TABLE_PARAMETERS, TABLE_TOOLS, run_table_tool
from handrail.tools.errors import ToolRefused
from handrail.tools.interface import PendingCall
from handrail.tools.results import Result


def start(run: Run, tool: ToolSpec, arguments: dict[str, Any]) -> PendingCall:
    if tool.name == DOCS.name:
        return _OwnCall(lambda: _search(run, arguments["query"]))
    if is_table_tool(tool):
        return _OwnCall(lambda: run_table_tool(tool.name, arguments))
    step = run.position.step_id
    made = len(record.results) if (record := run.facts.calls.get(step)) else 0
    return run.calls.connections.call(
        tool.name, run.log.files.filled_in(arguments), json.dumps([run.state.run, step, made, arguments])
    )


def is_built_in(tool: ToolSpec) -> bool:
    return tool.name == DOCS.name or is_table_tool(tool)


def is_table_tool(tool: ToolSpec) -> bool:
    return tool == TABLE_TOOLS.get(tool.name)


def as_shown(run: Run, tool: ToolSpec, arguments: dict[str, Any]) -> dict[str, Any]:
    """A table stays in variable memory: events carry its preview."""
    tables = TABLE_PARAMETERS if is_table_tool(tool) else ()
    return {
        name: run.tracker.preview(value) if name in tables else value for name, value in arguments.items()
    }


def last_answer(run: Run) -> events.Reply | None:
    """What the documents said, if searching them was the last call."""
    searches = (each for each in run.facts.calls.values() if _is_search(run, each))
    last = run.position.last_result
    if not any(last in each.results for each in searches):
        return None
    return events.Reply(text=last["answer"], markdown=last.get("markdown"), certainty=last.get("certainty"))


def with_citations(run: Run, reply: events.Reply) -> events.Reply:
    """Adds the passages that the run's searches found."""
    reached = {visit.step_id for visit in run.position.visits}
    searches = (each for step, each in run.facts.calls.items() if step in reached and _is_search(run, each))
    cited = {tuple(c.items()): c for each in searches for result in each.results for c in result["citations"]}
    return reply.model_copy(update={"citations": list(cited.values())})


def _is_search(run: Run, record: CallRecord) -> bool:
    return record.tool == DOCS.name


def _search(run: Run, query: str) -> dict[str, Any]:
    pack, voice = None if run.state.inquiry else run.pack.manifest.id, run.log.voice
    answer = run.workplace.sources.answer(query, run.situation, pack)
    # A routine may branch on `found`, so it gets no long shot.
    if answer is None or not (answer.is_likely or run.state.inquiry):
        return {"found": False, "certainty": "none", "answer": voice("not_in_documents"), "citations": []}
    warning = "" if answer.is_sure else voice("closest_sections") + "\n\n"
    return {
        "found": True,
        "certainty": "sure" if answer.is_sure else "closest",
        "answer": warning + answer.text,
        "citations": [asdict(each) for each in answer.citations],
        "markdown": warning + answer.markdown,
    }


class _OwnCall:
    def __init__(self, work: Callable[[], Any]) -> None:
        self._work = work

    def wait(self, cancel: threading.Event, on_progress: object) -> Result:
        try:
            return Result(self._work())
        except HandrailError as error:
            raise ToolRefused(str(error)) from None

    def answer(self, values: dict[str, Any] | None) -> None:
        raise AssertionError("a built-in tool asks no questions")

    def abandon(self) -> None:
        """Nothing runs in the background."""
