"""What the window and the terminal show about the assistant between turns."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from handrail.settings import DEMO_USER

if TYPE_CHECKING:
    from handrail.assistant.services import Services
    from handrail.routines.format import Routine
    from handrail.routines.pack import Pack
    from handrail.runs.workplace import Workplace
    from handrail.tools.connections import Health
    from handrail.understanding.routing import Router


@dataclass(frozen=True)
class Status:
    model: str
    device: str
    demo: bool
    user: str
    connections: "dict[str, Health]"


@dataclass(frozen=True)
class RoutineCard:
    id: str
    name: str
    description: str
    samples: list[str]


def status_of(services: "Services") -> Status:
    user, health = services.workplace.employee, services.calls.connections.health()
    routines = services.router.routines.values()
    demo = any(pack.demo or _reaches_the_demo(pack, routine) for pack, routine in routines)
    name = DEMO_USER.name if any(pack.demo for pack, _ in routines) and not user.id else user.name
    in_use = {
        key: each for key, each in health.items() if not key.startswith("demo-") or each.state != "idle"
    }
    return Status(services.executor.name, services.executor.device, demo, name, in_use)


def _reaches_the_demo(pack: "Pack", routine: "Routine") -> bool:
    from handrail.packs.checks import DEMO_CONNECTIONS
    from handrail.routines.numbering import every_step

    tools = [getattr(step, "tool", "docs") for _, step in every_step(routine.steps)]
    named = {tool.partition(".")[0] for tool in tools if "." in tool}
    listed = pack.manifest.connections if any("." not in tool and tool != "docs" for tool in tools) else ()
    return bool(named.union(listed).intersection(DEMO_CONNECTIONS))


def is_for(routine: "Routine", user: Mapping[str, Any]) -> bool:
    return not routine.roles or not set(map(str.lower, routine.roles)).isdisjoint(
        map(str.lower, user["roles"])
    )


def routines_for(router: "Router", workplace: "Workplace") -> "list[Routine]":
    return [
        routine
        for pack, routine in router.routines.values()
        if not routine.hidden and is_for(routine, workplace.user(pack))
    ]


def routine_cards(services: "Services", language: str) -> list[RoutineCard]:
    """Those that the user runs most come first."""
    from handrail.language.words import has_chinese
    from handrail.routines.format import in_language

    used, routines = services.log.journal.routines_run(), routines_for(services.router, services.workplace)
    return [
        RoutineCard(
            routine.id,
            in_language(routine.name, language),
            in_language(routine.description, language),
            [each.text for each in routine.examples if has_chinese(each.text) == (language == "zh")],
        )
        for routine in sorted(routines, key=lambda each: -used[each.id])
    ]
