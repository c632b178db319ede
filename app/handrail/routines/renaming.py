"""Gives a routine's inputs and saved names other names, wherever its steps and inputs use them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pydantic import BaseModel

from handrail.routines.expressions import parse, split_template
from handrail.routines.format import (
    CalledRoutine,
    CallStep,
    ComputeStep,
    ForkStep,
    GivenInput,
    Input,
    RoutineStep,
    Step,
)

M = TypeVar("M", bound=BaseModel)
_TABLES = ("table", "other")


@dataclass(frozen=True)
class Renaming:
    inputs: Mapping[str, str]
    """All of the routine's, also those that keep their names."""
    saved: Mapping[str, str]

    def step(self, step: Step) -> Step:
        changes: dict[str, Any] = {}
        if isinstance(step, CallStep | RoutineStep) and step.save:
            changes["save"] = self.saved[step.save]
        if isinstance(step, CallStep):
            changes["on_error"] = list(map(self.step, step.on_error))
            changes["args"] = step.args and {
                name: self._table(value) if name in _TABLES and step.tool.startswith("table.") else value
                for name, value in self._template(step.args).items()
            }
        elif isinstance(step, ForkStep):
            changes["branches"] = [
                self._copy(each, "reason", when=self._source(each.when), steps=[*map(self.step, each.steps)])
                for each in step.branches
            ]
        elif isinstance(step, ComputeStep):
            changes["set"] = {self.saved[name]: self._template(value) for name, value in step.set.items()}
        elif isinstance(step, CalledRoutine):
            changes["steps"] = list(map(self.step, step.steps))
            changes["names"] = {own: self.saved[name] for own, name in step.names.items()}
        return self._copy(step, "each", "say", "reply", "summarize", **changes)

    def input(self, spec: Input) -> Input:
        # Inside a group, `inputs.x` may be a sibling.
        inside = replace(self, inputs={**self.inputs, **{name: name for name in spec.inputs}})
        columns = [self._copy(each, "value") for each in spec.source.columns] if spec.source else []
        given = {"given": self._template(spec.given)} if isinstance(spec, GivenInput) else {}
        return self._copy(
            spec,
            "ask",
            "default",
            "invalid",
            check=self._source(spec.check),
            source=spec.source and self._copy(spec.source, "items", "value", "label", columns=columns),
            inputs={name: inside.input(leaf) for name, leaf in spec.inputs.items()},
            fills={self.inputs.get(name, name): printed for name, printed in spec.fills.items()},
            **given,
        )

    def _copy(self, model: M, *templates: str, **changes: Any) -> M:
        present = (name for name in templates if name in type(model).model_fields)
        return model.model_copy(
            update={name: self._template(getattr(model, name)) for name in present} | changes
        )

    def _table(self, value: Any) -> Any:
        """A table tool also takes a saved result by its bare name."""
        is_bare = isinstance(value, str) and all(map(str.isidentifier, value.split(".")))
        return self._source(value) if is_bare else value

    def _template(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._template(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self._template, value))
        if not isinstance(value, str):
            return value
        parts = split_template(value)
        return "".join(
            each if isinstance(each, str) else f"${{{self._source(each.source)}}}" for each in parts
        )

    def _source(self, source: str | None) -> str | None:
        if source is None:
            return None
        for used in reversed(parse(source).references):
            root, *rest = used.path
            if root == "inputs" and not rest:
                entries = (f"{json.dumps(own)}: {_path('inputs', new)}" for own, new in self.inputs.items())
                written = "{" + ", ".join(entries) + "}"
            elif root == "inputs":
                written = _path(root, self.inputs.get(rest[0], rest[0]), *rest[1:])
            else:
                written = self.saved.get(root, root) + source[used.start + len(root) : used.end]
            source = source[: used.start] + written + source[used.end :]
        return source


def _path(root: str, *keys: str) -> str:
    return root + "".join(
        f".{key}" if key.isidentifier() and key.isascii() else f"[{json.dumps(key, ensure_ascii=False)}]"
        for key in keys
    )
