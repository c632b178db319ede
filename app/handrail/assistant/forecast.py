"""Says where a first message would go, and runs nothing."""

from handrail.understanding.commands import Ask, Clarify, Explain, Start, Unsupported
from handrail.understanding.routing import Route
from handrail.understanding.understand import understand
from handrail.understanding.view import Knowledge, View


def forecast(text: str, knowledge: Knowledge) -> Route:
    commands = understand(text, View(), knowledge)
    started = [each.routine for each in commands if isinstance(each, Start | Explain) and each.routine]
    for command in commands:
        if isinstance(command, Start) or (isinstance(command, Explain) and command.routine):
            return Route("run", started)
        if isinstance(command, Clarify):
            return Route("clarify", list(command.routines))
    routed = any(isinstance(each, Ask | Unsupported) for each in commands)
    return Route("none", knowledge.router.route(text).routines if routed else [])
