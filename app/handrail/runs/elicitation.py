"""A call that is in flight, waiting for the user's answers to its server's question."""

from dataclasses import dataclass, field
from typing import Any

from handrail.routines.format import Input
from handrail.routines.wants import WantInput
from handrail.runs.gate import Passage
from handrail.runs.run import Run
from handrail.runs.values import Target
from handrail.tools.connections import Elicitation
from handrail.understanding.form import Form
from handrail.understanding.parameters import as_input

_GO_ON = "(go on)"
"""The one field of a form that has none, and only asks whether to go on."""


@dataclass
class ToolsQuestion:
    passage: Passage
    elicitation: Elicitation
    answers: dict[str, Any] = field(default_factory=dict)

    def next_field(self, run: Run) -> tuple[Target, WantInput] | None:
        """None once every field is answered."""
        fields = self._fields()
        name = next((name for name in fields if name not in self.answers), None)
        if name is None:
            return None
        target = Target(
            Form(run.step_name, fields, from_pack=False), dict(self.answers), "tool:{}".format, self._store
        )
        # The server's own message is the question when there is a single field.
        return target, WantInput((name,), fields[name], " " if len(fields) == 1 else "")

    def reply(self) -> dict[str, Any] | None:
        """None declines."""
        if _GO_ON in self.answers:
            return {} if self.answers[_GO_ON] else None
        return self.answers

    def withdraw(self, run: Run) -> None:
        """Declines, and lets this one call end. A server that asks again is given up on."""
        run.ending = True
        try:
            self.passage.send(None)
        except StopIteration:
            return
        self.passage.close()

    def _fields(self) -> dict[str, Input]:
        schema = self.elicitation.schema
        properties = schema.get("properties") or {}
        names = schema.get("required") or properties
        fields = {name: as_input(name, properties.get(name), schema) for name in names}
        return fields or {_GO_ON: as_input(_GO_ON, {"type": "boolean"}, schema)}

    def _store(self, name: str, value: Any) -> None:
        if value is not None:
            self.answers[name] = value
