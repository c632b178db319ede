"""Finds answers and results that lead a routine down a chosen path, by walking it with nothing real."""

import copy
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import combinations, islice, product
from typing import Any

from handrail.authoring.trials.branches import way_id, ways
from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.made_up import MadeUpResults
from handrail.authoring.trials.samples import sample_input
from handrail.authoring.trials.tool_specs import full_name
from handrail.dialogue.voice import Voice
from handrail.documents.tool import DOCS
from handrail.errors import HandrailError
from handrail.routines.cel_source import STRING
from handrail.routines.composition import saved_by
from handrail.routines.facts import CallRecord, Facts, Judgement, OpenValue, Path, follow
from handrail.routines.format import CallStep, ForkStep, Input, Routine
from handrail.routines.machine import Surroundings, walk
from handrail.routines.numbering import every_step
from handrail.routines.pack import Pack
from handrail.routines.tool_spec import ToolSpec
from handrail.routines.wants import Position, WantArguments, WantCall, WantInput, WantJudgement, WantTool
from handrail.runs.outlines import step_name
from handrail.tables.tools import TABLE_PARAMETERS, TABLE_TOOLS, run_table_tool
from handrail.understanding.parameters import as_input

_MOST_TRIALS, _MOST_WANTS, _MOST_CHANGED = 600, 200, 3
FAILURE = "A made-up failure."


@dataclass(frozen=True)
class Answered:
    """A call of a dry run."""

    tool: str
    arguments: dict[str, Any]
    result: Any = None
    error: str | None = None


@dataclass
class Plan:
    values: dict[str, Any]
    """`inputs`, and each step's result under its id."""
    position: Position | None = None
    asked: dict[str, str] = field(default_factory=dict)
    """The answer to each question, by the name that a test has for it."""
    calls: list[Answered] = field(default_factory=list)
    holding: list[str] = field(default_factory=list)
    """The prose branches that are to be taken."""


def paths_through(routine: Routine, voice: Voice) -> dict[str, str]:
    """The title of each: `3-2` is a branch, `3-none` no branch, and `4-e` a failure of step 4."""
    names = {key: step_name(step, voice) for key, step in every_step(routine.steps)}
    found = {
        way.id: f"{names[way.id.rpartition('-')[0]]} → {voice.text(way.title) or voice('path_none')}"
        for way in ways(routine)
    }
    calls = (key for key, step in every_step(routine.steps) if isinstance(step, CallStep) and step.on_error)
    return found | {f"{key}-e": f"{names[key]} → {voice('path_failure')}" for key in calls}


class Steering:
    def __init__(
        self,
        pack: Pack,
        routine: Routine,
        specs: Mapping[str, ToolSpec],
        make_up: MadeUpResults,
        setting: Setting,
    ) -> None:
        self._routine, self._make_up, self._today = routine, make_up, setting.today
        self._steps = dict(every_step(routine.steps))
        known = {**specs, **TABLE_TOOLS, DOCS.name: DOCS}
        written = (step.tool for step in self._steps.values() if isinstance(step, CallStep))
        tools = {name: spec for name in written if (spec := known.get(full_name(name, pack, known)))}
        display = Voice(setting.locale).display_functions(pack.manifest.currency)
        user = setting.user.model_dump()
        self._around = Surroundings(user, tools, pack.manifest.bind, "en", display, TABLE_PARAMETERS)
        self._target = ""

    def plan(self, target: str) -> Plan | None:
        """None when no values that were tried lead there."""
        self._target, trials = target, 0
        best = self._tried({"inputs": {}})
        while self._progress(best) < (True,):
            for values in islice(self._variations(best), max(0, _MOST_TRIALS - trials)):
                trials, trial = trials + 1, self._tried(values)
                if self._progress(trial) > self._progress(best):
                    best = trial
                    break
            else:
                # A path that is reached is worth showing, though a made-up result trips a later step.
                return best if self._progress(best)[1] else None
        return best

    def _progress(self, plan: Plan) -> tuple[bool, bool, int]:
        """Whether it went there and on to its end, whether it went there, and how near it came."""
        assert plan.position
        visits, want = plan.position.visits, plan.position.want
        taken = {
            way_id(each.step_id, each.branch) for each in visits if each.tests or each.branch is not None
        }
        reached = self._target in taken | {f"{each.step_id}-e" for each in visits if each.failed}
        order = list(self._steps)
        goal = order.index(self._target.rpartition("-")[0])
        on_the_way = [
            order.index(e) for e in (*(v.step_id for v in visits), plan.position.step_id) if self._leads(e)
        ]
        is_sound = not isinstance(want, WantInput) and getattr(want, "problem", None) in (None, "tool")
        nearness = len(visits) if reached else max((at for at in on_the_way if at <= goal), default=-1)
        passed = 0 if reached else sum(self._leads(each.step_id) for each in visits)
        return reached and is_sound, reached, nearness + passed

    def _leads(self, step_id: str) -> bool:
        """Whether the step is in the target's own list of steps, or in one that encloses it."""
        return bool(step_id) and self._target.startswith(step_id[: step_id.rfind("_") + 1])

    def _tried(self, values: dict[str, Any]) -> Plan:
        plan = Plan(copy.deepcopy(values))
        facts = Facts.model_construct(today=self._today, inputs=plan.values["inputs"])
        for _ in range(_MOST_WANTS):
            position = plan.position = walk(self._routine, facts, self._around)
            want, step_id = position.want, position.step_id
            if isinstance(want, WantInput) and not want.rejected:
                first = want.options and want.options[0].value
                picked = ([first] if want.spec.many else first) if want.options else None
                value = self._answer(want.spec) if want.options is None else picked
                if value == follow(facts.inputs, want.path) and value is not None:
                    break
                facts.set_input(want.path, value)
            elif isinstance(want, WantArguments):
                specs = {n: as_input(n, want.tool.parameters.get(n), want.tool.schema) for n in want.required}
                opened = {
                    name: OpenValue(value=sample_input(spec, self._today)) for name, spec in specs.items()
                }
                facts.open_arguments[step_id] = opened
                plan.asked |= {name: str(each.value) for name, each in opened.items()}
            elif isinstance(want, WantJudgement):
                holds = {at: f"{self._target}_".startswith(f"{way_id(step_id, at)}_") for at in want.branches}
                facts.judgements[step_id] = Judgement(basis=want.basis, holds=holds, by_user=True)
                plan.holding += [way_id(step_id, at) for at, held in holds.items() if held]
            elif isinstance(want, WantCall):
                facts.calls[step_id] = self._record(step_id, want, plan)
            else:
                if isinstance(want, WantTool):
                    raise HandrailError(f"`{want.tool}` is not a tool of the pack's connections.")
                break
        return plan

    def _record(self, step_id: str, want: WantCall, plan: Plan) -> CallRecord:
        tool = want.tool
        record = CallRecord(tool=tool.name, write=not tool.read_only, arguments=want.arguments)
        for arguments in want.arguments:
            if tool.name in TABLE_TOOLS:
                try:
                    record.results.append(run_table_tool(tool.name, arguments))
                except HandrailError as error:
                    record.error = str(error)
            elif tool is DOCS:
                record.results.append({"found": True, "certainty": "sure", "answer": "", "citations": []})
            elif self._target.startswith(f"{step_id}-e"):
                record.error = FAILURE
                plan.calls.append(Answered(tool.name, arguments, error=FAILURE))
            else:
                record.results.append(plan.values.setdefault(step_id, self._make_up(tool.name, arguments)))
                plan.calls.append(Answered(tool.name, arguments, record.results[-1]))
        return record

    def _variations(self, plan: Plan) -> Iterator[dict[str, Any]]:
        """One value changed, then two, then three: those that the latest decisions read come first."""
        sources = self._grounds(plan)
        values = {**plan.values, "inputs": dict.fromkeys(self._routine.open_inputs) | plan.values["inputs"]}
        leaves = {
            path: min(ranks)
            for path in _places(values)
            if (ranks := [at for at, text in enumerate(sources) if self._is_read(path, text)])
        }
        read = " ".join(sources)
        held = [follow(values, path) for path in leaves]
        options = {
            path: others
            for path in sorted(leaves, key=lambda path: (leaves[path], path[0] == "inputs"))
            if (others := self._others(path, follow(values, path), read, held))
        }
        for count in range(1, _MOST_CHANGED + 1):
            for paths in combinations(options, count):
                for chosen in product(*(options[path][: 12 // count] for path in paths)):
                    changed = copy.deepcopy(plan.values)
                    with suppress(LookupError, TypeError):  # one change emptied the list that another is in
                        for path, value in zip(paths, chosen, strict=True):
                            follow(changed, path[:-1])[path[-1]] = value
                        yield changed

    def _grounds(self, plan: Plan) -> list[str]:
        """What the walk has decided on, latest first, each with the steps that worked its names out."""
        assert plan.position
        want, texts = plan.position.want, list[str]()
        if isinstance(want, WantInput):
            texts.append(f"{want.path[-1]} {want.spec.check}")
        forks = [self._steps.get(each.step_id) for each in reversed(plan.position.visits)]
        for fork in (each for each in forks if isinstance(each, ForkStep)):
            texts.append(" ".join(branch.when or "" for branch in fork.branches))
        for at, text in enumerate(texts):
            for step in reversed(self._steps.values()):
                is_worked_out = not isinstance(step, CallStep) or step.tool in TABLE_TOOLS
                if is_worked_out and any(re.search(rf"\b{name}\b", text) for name in saved_by(step)):
                    text += f" {getattr(step, 'set', None) or getattr(step, 'args', None) or ''}"
            texts[at] = text
        return texts

    def _is_read(self, path: Path, text: str) -> bool:
        names = [key for key in path[1:] if isinstance(key, str)] or saved_by(self._steps[str(path[0])])
        return bool(names) and bool(re.search(rf"\b{re.escape(names[-1])}\b", text))

    def _sampled(self, path: Path) -> Any:
        step = self._steps.get(str(path[0]))
        tool = self._around.tools.get(step.tool) if isinstance(step, CallStep) else None
        return follow(self._make_up.sampled(tool.name, {}), path[1:]) if tool else None

    def _answer(self, spec: Input) -> Any:
        """A code that must fit a pattern is borrowed from the routine's examples."""
        said = (word for each in self._routine.examples for word in re.findall(r"[\w@.-]*\w", each.text))
        code = next(filter(spec.fits_pattern, said), None) if spec.pattern else None
        return ([code] if spec.many else code) if code else sample_input(spec, self._today)

    def _others(self, path: Path, value: Any, read: str, held: list[Any]) -> list[Any]:
        """What the value might be instead, going by the figures and words that it could be compared with."""
        spec = _spec_at(self._routine.inputs, path[1:]) if path[0] == "inputs" else None
        if spec and (spec.source or spec.internal or (spec.inputs and value is not None)):
            return []
        figures = [float(each) for each in re.findall(r"(?<![\w.])\d+(?:\.\d+)?", read)]
        figures += [each for each in held if type(each) in (int, float)]
        numbers = [int(n) if n == int(n) else n for each in figures for n in (each + 1, each - 1, each)]
        kind = self._answer(spec) if spec and value is None else value
        others: list[Any] = [kind]
        if spec and spec.choices:
            others = [[each] if spec.many else each for each in spec.choices]
        elif isinstance(kind, bool):
            others = [True, False]
        elif isinstance(kind, int | float):
            others += [each for each in (10_000, 0, *numbers) if each > 0 or (each == 0 and not spec)]
        elif isinstance(kind, list):
            others = [[], kind * 2] if kind else [self._sampled(path) or ["sample"]]
        elif isinstance(kind, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", kind):
            gaps = [int(each) for each in (1, *numbers) if 0 <= each < 1000]
            starts = (self._today, date.fromisoformat(kind))
            days = (start + timedelta(gap * sign) for sign in (1, -1) for gap in gaps for start in starts)
            others += [each.isoformat() for each in days]
        elif isinstance(kind, str) and re.fullmatch(r"\d{4}-\d\d", kind):
            others += [f"{self._today.year + gap}{kind[4:]}" for gap in (-1, 1, -20)]
        elif isinstance(kind, str | None):
            others += [each for each in held if isinstance(each, str)]
            others += [*(each[1:-1] for each in re.findall(STRING, read) if len(each) < 40), "other"]
        others += [None] if "null" in read and not spec else []
        return [each for at, each in enumerate(others) if each != value and each not in others[:at]]


def _places(values: Any, at: Path = ()) -> Iterator[Path]:
    """Of every value; in a list, only those in its first entry."""
    inside = (
        values.items()
        if isinstance(values, dict)
        else enumerate(values[:1])
        if isinstance(values, list)
        else ()
    )
    for key, value in inside:
        yield from [(*at, key)] if (*at, key) != ("inputs",) else []
        yield from _places(value, (*at, key))


def _spec_at(inputs: Mapping[str, Input], path: Path) -> Input | None:
    spec = None
    for key in (key for key in path if isinstance(key, str)):
        spec = (spec.inputs if spec else inputs).get(key)
    return spec
