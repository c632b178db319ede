"""Packs installed together, with their tests or with dialogues from elsewhere."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from handrail.authoring.trials.sandbox import temporary_folder
from handrail.authoring.trials.suite import Case, Suite, read_cases, read_suite
from handrail.errors import HandrailError
from handrail.packs.files import located, read_folder
from handrail.routines.tool_spec import ToolSpec


@dataclass(frozen=True)
class Bench:
    parts: list[Suite]
    whole: Suite
    """The routines, rules, tools and cases of all parts."""
    offered: dict[str, ToolSpec]
    """The tools by the names that a baseline knows them by."""

    def offered_name(self, tool: str) -> str:
        return next((name for name, spec in self.offered.items() if spec.name == tool), tool)


def read_bench(packs: Sequence[Path], case_folders: Sequence[Path] = ()) -> Bench:
    parts = [read_suite(read_folder(path), str(located(path))) for path in packs]
    whole = _joined(parts)
    cases = [case for folder in case_folders for case in read_cases(whole, folder)] or whole.cases
    if not cases:
        raise HandrailError(
            "There are no dialogues to measure with. Add tests to the pack (see docs/pack-tests.md), "
            "or name a folder of them with --cases."
        )
    whole = replace(whole, cases=[_with_spare_stubs(case, whole.cases) for case in cases])
    bound = {name for part in parts for name in part.pack.manifest.bind}
    return Bench(parts, whole, as_offered(whole.tools, bound))


def _joined(parts: Sequence[Suite]) -> Suite:
    whole = parts[0]
    for part in parts[1:]:
        pack, other = whole.pack, part.pack
        if shared := sorted(pack.routines.keys() & other.routines.keys()):
            raise HandrailError(
                f"{other.manifest.id} and an earlier pack both have the routine `{shared[0]}`. "
                "Measure them one at a time."
            )
        connections = list(dict.fromkeys([*pack.manifest.connections, *other.manifest.connections]))
        pack = replace(
            pack,
            manifest=pack.manifest.model_copy(update={"connections": connections}),
            routines=pack.routines | other.routines,
            rules=pack.rules + other.rules,
            digest=pack.digest + other.digest,
        )
        tools, stubs = part.tools | whole.tools, part.stubs | whole.stubs
        whole = Suite(whole.files, pack, tools, stubs, whole.cases + part.cases)
    return whole


def _with_spare_stubs(case: Case, own: Sequence[Case]) -> Case:
    """The stubs at the top of the packs' test files answer the other calls, its routine's file first."""
    nearest_first = sorted(own, key=lambda other: other.dialogue.routine != case.dialogue.routine)
    by_file = {other.document.file: other.stubs[1] for other in nearest_first}
    return replace(case, stubs=[*case.stubs, *filter(None, by_file.values())])


def as_offered(tools: dict[str, ToolSpec], bound: set[str]) -> dict[str, ToolSpec]:
    """Names go without their connection where that is clear. The demo's server describes its own tools."""
    demo = {spec.name: spec for spec in _demo_tools({name.partition(".")[0] for name in tools})}
    bare = [name.partition(".")[2] for name in tools]
    return {
        short if short and bare.count(short) == 1 else name: (
            _described(spec, demo[name], bound) if name in demo else spec
        )
        for short, (name, spec) in zip(bare, tools.items(), strict=True)
    }


def _described(tested: ToolSpec, real: ToolSpec, bound: set[str]) -> ToolSpec:
    """A bound parameter that the tests don't know is in no expected call, so it isn't offered."""
    unseen = bound - tested.parameters.keys()
    schema = real.schema | {
        "properties": {name: each for name, each in real.parameters.items() if name not in unseen},
        "required": [name for name in real.required if name not in unseen],
    }
    return replace(tested, description=real.description, schema=schema)


def _demo_tools(connections: set[str]) -> Iterator[ToolSpec]:
    if not any(name.startswith("demo-") for name in connections):
        return
    from handrail.demo.records import Database
    from handrail.demo.server import SYSTEMS, build_server

    with temporary_folder() as folder:
        database = Database(Path(folder, "demo.db"), date.today())
        for system in SYSTEMS:
            for tool in asyncio.run(build_server(system, database).list_tools()):
                schema = _untitled(tool.input_schema)
                yield ToolSpec(f"demo-{system}.{tool.name}", tool.description or "", schema, True)


def _untitled(schema: Any) -> Any:
    """Generated titles only repeat the names, and would cost a baseline tokens."""
    if isinstance(schema, dict):
        return {k: _untitled(v) for k, v in schema.items() if k != "title" or not isinstance(v, str)}
    return [_untitled(each) for each in schema] if isinstance(schema, list) else schema
