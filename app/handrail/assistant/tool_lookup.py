"""Finds the tool that a step names, as its server offers it now."""

from handrail.assistant.run import Run
from handrail.routines.tool_spec import ToolSpec
from handrail.suggestions import suggest
from handrail.tools.errors import NotSent


class NoTool(Exception):
    def __init__(self, cause: str, *, unreachable: bool = False) -> None:
        self.cause, self.unreachable = cause, unreachable


def look_up(run: Run, name: str) -> ToolSpec:
    """A bare name is looked for on all of the pack's connections."""
    voice = run.desk.voice
    connection, dot, _ = name.partition(".")
    offered: dict[str, ToolSpec] = {}
    problem = ""
    for each in [connection] if dot else run.pack.manifest.connections:
        try:
            offered |= run.desk.connections.tools(each, run.desk.cancel)
        except NotSent as error:
            problem = str(error)
    found = [spec for full, spec in offered.items() if name in (full, full.partition(".")[2])]
    if len(found) == 1:
        return found[0]
    if found:
        raise NoTool(voice("two_tools", tool=name, example=found[0].name))
    if problem:
        raise NoTool(problem, unreachable=True)
    raise NoTool(voice("no_tool", tool=name, hint=suggest(name, offered)))
