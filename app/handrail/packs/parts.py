"""What could be read of a pack, each part with the place where it is written."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from handrail.packs.checks import DEMO_CONNECTIONS
from handrail.packs.documents import Document
from handrail.packs.problems import Problem
from handrail.routines.composition import composed
from handrail.routines.format import CallStep, Manifest, Routine, Rule
from handrail.routines.numbering import placed_steps
from handrail.routines.pack import Pack


@dataclass
class Parts:
    """With an error among the problems, parts may be missing or patched up: they are for checking only."""

    files: Mapping[str, bytes]
    digest: str
    origin: str
    manifest: tuple[Manifest, Document] | None = None
    routines: list[tuple[Routine, Document]] = field(default_factory=list)
    rules: list[tuple[Rule, Document, int]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def listed_connections(self) -> list[str]:
        return self.manifest[0].connections if self.manifest else []

    @property
    def connections(self) -> list[str]:
        """Those listed, and the demo's if a step names them."""
        named = {step.tool.partition(".")[0] for step in self.calls()}
        return list(dict.fromkeys([*self.listed_connections, *(c for c in DEMO_CONNECTIONS if c in named)]))

    @property
    def documents(self) -> dict[str, bytes]:
        return {name[5:]: content for name, content in self.files.items() if name.lower().startswith("docs/")}

    def calls(self) -> list[CallStep]:
        steps = (step for routine, _ in self.routines for _, step in placed_steps(routine.steps))
        return [step for step in steps if isinstance(step, CallStep)]

    def pack(self) -> Pack | None:
        if self.manifest is None or not all(problem.warning for problem in self.problems):
            return None
        written = {routine.id: routine for routine, _ in self.routines}
        routines = {key: composed(routine, written) for key, routine in written.items()}
        rules = [rule for rule, _, _ in self.rules]
        return Pack(self.manifest[0], routines, rules, self.digest, documents=self.documents)
