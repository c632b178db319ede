"""A file of traces as routine-following data: the traces with routines and without, packs, and a report."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from handrail.authoring.yaml_writing import routine_yaml
from handrail.errors import HandrailError
from handrail.language.names import spelled_out
from handrail.research.traces.families import Family, families_of
from handrail.research.traces.filters import filter_traces
from handrail.research.traces.output_folder import check_folder, json_file, write_folder
from handrail.research.traces.plan import Plan
from handrail.research.traces.planning import NoRoutine, plan_of
from handrail.research.traces.prompting import with_routine, without_routine
from handrail.research.traces.replays import tests_of
from handrail.research.traces.routine_data import routine_data
from handrail.research.traces.sharegpt import dataset_entry, read_traces, traces_file
from handrail.research.traces.toolbox import Tool, Toolbox
from handrail.research.traces.trace import Dropped
from handrail.routines.format import Routine

NO_ROUTINE = "no routine fits"
REPORT = "report.json"
ROUTINES_IN_A_PACK = 1000
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@dataclass(frozen=True)
class Made:
    family: Family
    data: dict[str, Any]
    routine: Routine
    tests: list[dict[str, Any]]


@dataclass
class Report:
    kept: int = 0
    summaries_removed: int = 0
    routines: list[dict[str, Any]] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)

    @property
    def counts(self) -> Counter[str]:
        return Counter(each.reason for each in self.dropped)

    def as_data(self) -> dict[str, Any]:
        return {"read": self.kept + len(self.dropped), "dropped_by_reason": self.counts, **asdict(self)}


def convert(source: Path, output: Path) -> Report:
    check_folder(output)
    traces, skipped = read_traces(source)
    filtered = filter_traces(map(without_routine, traces))
    report = Report(summaries_removed=filtered.summaries_removed, dropped=[*skipped, *filtered.dropped])
    toolbox, plans = Toolbox(), []
    for trace in filtered.kept:
        try:
            plans.append(plan_of(trace, toolbox))
        except NoRoutine as error:
            report.dropped.append(Dropped(trace.line, NO_ROUTINE, str(error)))
    made = list(_routines(plans, report.dropped))
    report.dropped.sort(key=lambda each: each.line)
    if not made:
        counts, first = ", ".join(f"{why}: {n}" for why, n in report.counts.items()), report.dropped[0]
        raise HandrailError(
            f"{source} has no trace to keep ({counts}). Line {first.line}: {first.detail}. "
            "docs/traces.md shows the form of a trace."
        )
    files = _datasets(made, plans) | _packs(made, report)
    report.kept = sum(len(each.family.plans) for each in made)
    files[REPORT] = json_file(report.as_data())
    if source.resolve() in {output.resolve() / name for name in files if "/" not in name}:
        raise HandrailError(f"{source} would be replaced by its own result. Name another folder.")
    write_folder(output, files)
    return report


def _routines(plans: list[Plan], dropped: list[Dropped]) -> Iterator[Made]:
    namesakes: Counter[str] = Counter()
    for family in families_of(plans):
        words = re.findall("[a-z0-9]+", spelled_out(family.plans[0].steps[-1].tool.name).lower())
        stem = "-".join(words)[:50].strip("-")
        if stem in ("", "tools") or stem[0].isdigit() or _WINDOWS_DEVICE.fullmatch(stem):
            stem = f"routine-{stem}".strip("-")
        namesakes[stem] += 1
        try:
            data = routine_data(family, stem if namesakes[stem] == 1 else f"{stem}_{namesakes[stem]}")
            yield Made(family, data, Routine.model_validate(data), tests_of(family))
        except ValidationError as error:
            dropped += (
                Dropped(plan.trace.line, NO_ROUTINE, error.errors()[0]["msg"]) for plan in family.plans
            )


def _datasets(made: list[Made], plans: list[Plan]) -> dict[str, bytes]:
    """In the source's order, and line for line alike."""
    routines = {id(plan): each.routine for each in made for plan in each.family.plans}
    pairs = [(plan.trace, routines[id(plan)]) for plan in plans if id(plan) in routines]
    datasets = {
        "traces_with_routine": (with_routine(*pair) for pair in pairs),
        "traces_without_routine": (trace for trace, _ in pairs),
    }
    info = {name: dataset_entry(f"{name}.json") for name in datasets}
    files = {f"{name}.json": traces_file(traces) for name, traces in datasets.items()}
    return files | {"dataset_info.json": json_file(info)}


def _packs(made: list[Made], report: Report) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for number, start in enumerate(range(0, len(made), ROUTINES_IN_A_PACK), 1):
        folder, part = "pack" if number == 1 else f"pack-{number}", made[start : start + ROUTINES_IN_A_PACK]
        files |= {f"{folder}/{name}": routine_yaml(data).encode() for name, data in _pack(part, folder)}
        for each in part:
            lines = [plan.trace.line for plan in each.family.plans]
            report.routines.append(
                {"id": each.routine.id, "pack": folder, "tests": len(each.tests), "lines": lines}
            )
    return files


def _pack(made: list[Made], folder: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
    tools = dict.fromkeys(step.tool for each in made for step in each.family.plans[0].steps)
    manifest = {"format": 1, "id": f"traces-{folder}", "name": "Routines from traces", "version": "1.0.0"}
    yield "pack.yaml", manifest | {"connections": list(dict.fromkeys(tool.connection for tool in tools))}
    yield "tests/tools.yaml", {tool.full_name: _described(tool) for tool in tools}
    for each in made:
        yield f"routines/{each.routine.id}.yaml", each.data
        if each.tests:
            yield f"tests/{each.routine.id}.yaml", {"routine": each.routine.id, "tests": each.tests}


def _described(tool: Tool) -> dict[str, Any]:
    return {"description": tool.description, "read_only": tool.spec.read_only, "schema": tool.spec.schema}
