"""Finds the tool that a step names, as its server offers it now."""

from handrail.documents.tool import DOCS
from handrail.routines.tool_spec import ToolSpec
from handrail.runs.run import Run
from handrail.suggestions import suggest
from handrail.tables.tools import TABLE_TOOLS
from handrail.tools.errors import NotSent


class NoTool(Exception):
    def __init__(self, cause: str, *, unreachable: bool = False) -> None:
        self.cause, self.unreachable = cause, unreachable


def look_up(run: Run, name: str) -> ToolSpec:
    """A bare name is looked for on all of the pack's connections."""
    voice = run.log.voice
    connection, dot, _ = name.partition(".")
    if name == DOCS.name and (run.pack.documents or run.state.inquiry):
        return DOCS
    offered: dict[str, ToolSpec] = {}
    problem = ""
    if connection == "table" and dot and "table" not in run.pack.manifest.connections:
        offered = TABLE_TOOLS
    else:
        for each in [connection] if dot else run.pack.manifest.connections:
            try:
                offered |= run.calls.tools(each)
            except NotSent as error:
                problem = str(error)
        if run.state.inquiry:  # asked again at each call: a tool that has begun to write is no longer open
            offered = {tool.name: tool for tool in run.workplace.sources.tools(run.calls.cancel)[0]}
    found = [spec for full, spec in offered.items() if name in (full, full.partition(".")[2])]
    if len(found) == 1:
        return found[0]
    if found:
        raise NoTool(voice("two_tools", tool=name, example=found[0].name))
    if name == DOCS.name and not problem:
        return DOCS
    if problem:
        raise NoTool(problem, unreachable=True)
    raise NoTool(voice("no_tool", tool=name, hint=suggest(name, offered)))
