"""Who is asking, on which day, and under which packs."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from handrail.packs.shelf import Shelf
from handrail.routines.pack import Pack
from handrail.runs.sources import Sources
from handrail.settings import DEMO_USER, User


@dataclass(frozen=True)
class Workplace:
    employee: User
    today: Callable[[], date]
    shelf: Shelf
    sources: Sources

    def user(self, pack: Pack) -> dict[str, Any]:
        user = (DEMO_USER if pack.demo and not self.employee.id else self.employee).model_dump()
        return user | {"roles": user["roles"] or DEMO_USER.roles} if pack.demo else user
