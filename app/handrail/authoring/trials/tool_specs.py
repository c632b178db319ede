"""The tools that a pack's tests see: described in `tests/tools.yaml`, or derived from the routines."""

from collections.abc import Iterable, Iterator, Mapping

from handrail.authoring.trials.dialogues import ToolDescription
from handrail.routines.format import CallStep
from handrail.routines.numbering import every_step
from handrail.routines.pack import Pack
from handrail.routines.tool_spec import ToolSpec


def is_built_in(tool: str) -> bool:
    return tool == "docs" or tool.startswith("table.")


def full_name(tool: str, pack: Pack, known: Iterable[str]) -> str:
    """A bare name is the known tool of that name, or else one of the pack's first connection."""
    connections = pack.manifest.connections
    if "." in tool or is_built_in(tool) or not connections:
        return tool
    names, known = [f"{connection}.{tool}" for connection in connections], set(known)
    return next((name for name in names if name in known), names[0])


def call_steps(pack: Pack) -> Iterator[CallStep]:
    for routine in pack.routines.values():
        yield from (step for _, step in every_step(routine.steps) if isinstance(step, CallStep))


def tool_specs(pack: Pack, described: Mapping[str, ToolDescription]) -> dict[str, ToolSpec]:
    """`described` is by full name."""
    parameters: dict[str, list[str]] = {name: [] for name in described}
    written_in_full = [*described, *(step.tool for step in call_steps(pack))]
    for step in call_steps(pack):
        if not is_built_in(step.tool):
            parameters.setdefault(full_name(step.tool, pack, written_in_full), []).extend(step.args or ())
    specs = {}
    for name, names in parameters.items():
        tool = described.get(name, ToolDescription.model_validate({}))
        derived = {"type": "object", "properties": {parameter: {} for parameter in names}}
        schema = derived if tool.input_schema is None else tool.input_schema
        specs[name] = ToolSpec(name, tool.description, schema, tool.read_only, tool.output_schema)
    return specs
