"""What a baseline is told: every tool, the day and the user, and in the paper's mode the routine."""

import random
import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import Any

from handrail.authoring.drafting.draft import draft_routine
from handrail.authoring.trials.dialogues import Dialogue
from handrail.authoring.trials.tool_specs import full_name
from handrail.executor.interface import Executor
from handrail.executor.tool_chat import Briefing
from handrail.packs.documents import read_document
from handrail.packs.validation import validate
from handrail.research.evaluation.bench import Bench
from handrail.research.evaluation.plan import NO_ROUTINE
from handrail.routines.format import CallStep, ForkStep, ReplyStep, Routine, SayStep, Step, in_language
from handrail.routines.numbering import every_step
from handrail.routines.prose import to_prose
from handrail.routines.tool_spec import ToolSpec

_TASK = (
    "Do the user's errand with the tools, one call at a time; you are given each result. "
    "Ask the user for a value that is missing. When the errand is done, say so in one sentence."
)
_FOLLOW = "Follow the steps of the routine for this errand in order, and skip none."
_VARIABLES = "A long value is shown as a variable such as memory_1. To pass it on, write that name."
_TOOL_NAME = re.compile(r",? ?using the \S+ tool")
_EXPRESSION = re.compile(r"\$\{(.*?)\}", re.DOTALL)
_PASSED_ON = re.compile(r"\$\{(inputs\.\w+|user\.id)\}")


def as_function(name: str, tool: ToolSpec) -> dict[str, Any]:
    parameters = {"type": "object"} | tool.schema  # `type` first, as in the schemas that models learn from
    return {"name": name, "description": tool.description, "parameters": parameters}


class Briefer:
    """`variant` is a baseline's mode, or an ablation of the routine in the prompt."""

    def __init__(self, bench: Bench, variant: str, distractors: int, executor: Executor) -> None:
        self._bench, self._variant, self._executor = bench, variant, executor
        self._distractors = distractors if variant == "distractors" else 0
        self._drafts: dict[str, Routine] = {}
        self.has_variables = variant != "no-variable-memory"

    def briefing(self, dialogue: Dialogue) -> Briefing:
        """What changes least comes first, so that more of the prefix is shared."""
        user, routines = dialogue.user, self._routines(dialogue)
        notes = [
            _TASK,
            _VARIABLES if self.has_variables else "",
            f"Today is {dialogue.today:%A}, {dialogue.today}. The user is {user.name}, "
            f"with the employee id {user.id} and the locale {dialogue.locale}.",
            *self._prohibitions(routines),
            _FOLLOW if routines else "",
            *(f"<routine>\n{self._text(routine)}\n</routine>" for routine in routines),
        ]
        tools = [as_function(name, tool) for name, tool in self._bench.offered.items()]
        return Briefing(tools, "\n".join(filter(None, notes)))

    def _routines(self, dialogue: Dialogue) -> list[Routine]:
        routines = self._bench.whole.pack.routines
        if self._variant == NO_ROUTINE or dialogue.routine is None:
            return []
        draw, others = random.Random(dialogue.routine), sorted(routines.keys() - {dialogue.routine})
        shown = [dialogue.routine, *draw.sample(others, min(self._distractors, len(others)))]
        draw.shuffle(shown)
        return [routines[name] for name in shown]

    def _prohibitions(self, routines: Sequence[Routine]) -> Iterable[str]:
        """A baseline has no gate, so it is told the rules that would block its calls."""
        steps = [
            step for each in routines for _, step in every_step(each.steps) if isinstance(step, CallStep)
        ]
        tools = dict.fromkeys([self._full_name(step) for step in steps] or self._bench.whole.tools)
        for rule in self._bench.whole.pack.rules:
            barred = [tool for tool in tools if any(fnmatchcase(tool, glob) for glob in rule.tools)]
            if barred and rule.effect == "block" and not rule.topic:
                condition = f" if {' '.join(rule.when.split())}" if rule.when else ""
                yield f"Never call {' or '.join(map(self._bench.offered_name, barred))}{condition}."

    def _text(self, routine: Routine) -> str:
        title = in_language(routine.name, "en")
        prose = self._prose(self._drafted(routine) if self._variant == "drafted" else routine)
        return f"{title}\n{_TOOL_NAME.sub('', prose) if self._variant == 'no-tool-names' else prose}"

    def _prose(self, routine: Routine) -> str:
        return to_prose(routine.model_copy(update={"steps": self._shown(routine.steps)}))

    def _shown(self, steps: Sequence[Step]) -> list[Step]:
        shown = []
        for step in steps:
            described = self._variant == "io-descriptions"
            changes: dict[str, Any] = {} if described else {"input": None, "output": None}
            if isinstance(step, ForkStep):
                changes["branches"] = [
                    branch.model_copy(update={"steps": self._shown(branch.steps)}) for branch in step.branches
                ]
            elif isinstance(step, CallStep):
                name = self._bench.offered_name(self._full_name(step))
                changes |= {
                    "tool": name,
                    "on_error": self._shown(step.on_error),
                    "description": _with_particulars(step),
                }
                if described:
                    given = _listed(step.args or {})
                    changes |= {"input": step.input or given, "output": step.output or self._result_of(step)}
            elif isinstance(step, SayStep):
                changes["say"] = _EXPRESSION.sub("…", in_language(step.say, "en"))
            elif isinstance(step, ReplyStep):
                changes["reply"] = _EXPRESSION.sub("…", in_language(step.reply, "en"))
            shown.append(step.model_copy(update=changes))
        return shown

    def _result_of(self, step: CallStep) -> str:
        """The fields of its result, by its output schema or a stub."""
        name, whole = self._full_name(step), self._bench.whole
        schema = whole.tools[name].output_schema if name in whole.tools else None
        results = (
            stub.result for case in whole.cases for layer in case.stubs for stub in layer.get(name, ())
        )
        sample = next((result for result in results if isinstance(result, dict)), {})
        return ", ".join(map(str, (schema or {}).get("properties") or sample))

    def _drafted(self, routine: Routine) -> Routine:
        """As in the paper, the draft names no tool: the drafter finds them."""
        if routine.id not in self._drafts:
            prose = f"{in_language(routine.name, 'en')}\n{_TOOL_NAME.sub('', self._prose(routine))}"
            draft = draft_routine(prose, list(self._bench.offered.values()), self._executor)
            document = read_document(f"the draft of {routine.id}", draft.yaml)
            self._drafts[routine.id] = validate(Routine, document.data, document)
        return self._drafts[routine.id]

    def _full_name(self, step: CallStep) -> str:
        return full_name(step.tool, self._bench.whole.pack, self._bench.whole.tools)


def _with_particulars(step: CallStep) -> str:
    """What only the routine knows: its fixed and computed arguments, and the name that later steps use."""
    own = {name: value for name, value in (step.args or {}).items() if not _PASSED_ON.fullmatch(str(value))}
    parts = [in_language(step.description, "en").rstrip(". "), f"get {step.save}" if step.save else ""]
    return ", ".join(filter(None, [*parts, f"with {_listed(own)}" if own else ""]))


def _listed(arguments: dict[str, Any]) -> str:
    return _EXPRESSION.sub(r"\1", ", ".join(f"{name} = {value}" for name, value in arguments.items()))
