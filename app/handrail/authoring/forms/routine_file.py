"""A routine's file, and the edits that forms make to its steps."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from handrail.authoring.drafting.fields import identifier, typed
from handrail.authoring.drafting.phrases import UNTOLD, phrase
from handrail.authoring.drafting.profiles import nouns
from handrail.authoring.drafting.questions import Questions
from handrail.authoring.yaml_editing import YamlFile
from handrail.authoring.yaml_writing import Noted, routine_yaml
from handrail.errors import HandrailError
from handrail.packs.documents import read_document
from handrail.packs.validation import validate
from handrail.routines import paper
from handrail.routines.composition import saved_by
from handrail.routines.expressions import literal_text
from handrail.routines.facts import Path
from handrail.routines.format import RESERVED_NAMES, Routine
from handrail.routines.numbering import every_step, placed_steps
from handrail.routines.tool_spec import ToolSpec


class RoutineFile(YamlFile):
    def __init__(self, name: str, text: str) -> None:
        super().__init__(name, text)
        if not isinstance(self.data, dict) or paper.is_paper_format(self.data.get("steps")):
            raise HandrailError(
                f"{name} is in the Routine paper's format, or is no routine. Change it under Text."
            )

    @property
    def routine(self) -> Routine:
        """Raises `BrokenPack`."""
        return _routine_in(self.name, self.text)

    def places(self) -> dict[str, Path]:
        """By the rail's key: `3` for a step, `3/0` for its first branch, and `3/error`."""
        steps, places = self.routine.steps, dict[str, Path]()
        for (key, _), (path, _) in zip(every_step(steps), placed_steps(steps), strict=True):
            branches = range(len(self.get((*path, "branches")) or ()))
            places |= {key: path, **{f"{key}/{at}": (*path, "branches", at) for at in branches}}
            places |= {f"{key}/error": (*path, "on_error")} if self.get((*path, "on_error")) else {}
        return places

    def place_after(self, selected: Path | None) -> Path:
        """Where a new step goes. Nothing would run after a reply, so there it goes before."""
        if selected is None or selected[-1] == "on_error" or is_branch(selected):
            holder = (*selected, "steps") if selected and is_branch(selected) else selected or ("steps",)
            selected = (*holder, len(self.get(holder) or ()) - 1)
        step = self.get(selected) if int(selected[-1]) >= 0 else {}
        return selected if step.keys() & {"reply", "summarize"} else (*selected[:-1], int(selected[-1]) + 1)

    def new_branch_place(self, fork: Path) -> Path:
        """Before the one that always holds."""
        branches = self.get((*fork, "branches"))
        always = (at for at, each in enumerate(branches) if not each.keys() & {"when", "if"})
        return (*fork, "branches", next(always, len(branches)))

    def take_out(self, path: Path) -> None:
        """A fork goes with its last branch, and inputs go with their last use."""
        if len(self.get(path[:-1])) == 1 and (is_branch(path) or path[-2:-1] == ("on_error",)):
            return self.take_out(path[:-2] if is_branch(path) else path[:-1])
        if path == ("steps", 0) and len(self.get(("steps",))) == 1:
            raise HandrailError("A routine needs a step. Add another before you remove this one.")
        used = set(self._used_inputs())
        self.remove(path)
        return self.drop_inputs(used - set(self._used_inputs()))

    def replace_step(self, path: Path, step: Mapping[str, Any]) -> None:
        used = set(self._used_inputs())
        self.put(path, dict(step))
        self.drop_inputs(used - set(self._used_inputs()))

    def drop_inputs(self, names: set[str]) -> None:
        examples = self.get(("examples",))
        taught = (
            [e.get("inputs") or () for e in examples if isinstance(e, dict)]
            if isinstance(examples, list)
            else []
        )
        for name in sorted(names.difference(*taught)):
            self.remove(("inputs", name) if len(self.data["inputs"]) > 1 else ("inputs",))

    def is_used(self, name: str) -> bool:
        return name in self._used_inputs()

    def ask_for(self, parameter: str, tool: ToolSpec, language: str) -> str:
        """Declares an input that fits the parameter, and returns its template."""
        questions, spec = Questions(language), typed(parameter, tool.parameters.get(parameter), tool.schema)
        declared = self.get(("inputs",)) or {}
        questions.declared = {name: dict(each or {}) for name, each in declared.items()}
        template = questions.ask(parameter, spec, tool, required=True)
        for name, each in questions.declared.items():  # a last day also tells how the first is read
            self.put_input(name, each)
        return template

    def put_input(self, name: str, spec: Mapping[str, Any]) -> None:
        self._make_room("inputs")
        self.put(("inputs", name), dict(spec))

    def put_examples(self, texts: list[str]) -> None:
        """An example whose words stay also keeps its values and its languages."""
        if texts == [each.text for each in self.routine.examples]:
            return
        written = self.get(("examples",)) or []
        entries = written if isinstance(written, list) else [written]
        kept: list[Any] = []
        left = list(dict.fromkeys(texts))
        for entry in entries:
            own = Routine.model_validate(
                {"id": "x", "name": "x", "examples": [entry], "steps": [{"say": ""}]}
            )
            staying = [each for each in own.examples if each.text in left]
            is_whole = len(staying) == len(own.examples)
            kept += [entry] if is_whole else [e.model_dump() if e.inputs else e.text for e in staying]
            left = [text for text in left if all(text != each.text for each in staying)]
        self._make_room("examples")
        self.put(("examples",), kept + left)

    def add_alias(self, name: str, choice: Any, alias: str) -> None:
        choices = self.routine.inputs[name].choices or {}
        path = ("inputs", name, "choices")
        if isinstance(self.get(path), list):
            self.put(path, choices)
        self.put((*path, choice), [*choices[choice], alias])

    def _make_room(self, key: str) -> None:
        """A reader expects it before the steps."""
        if key not in self.data:
            self.text = re.sub(r"(?m)^(?:#.*\n)*(?:inputs|steps):", rf"{key}:\n\g<0>", self.text, count=1)
            self.data = read_document(self.name, self.text).data

    def free_name(self, tool: ToolSpec | str) -> str:
        taken = [name for _, step in placed_steps(self.routine.steps) for name in saved_by(step)]
        wanted = tool if isinstance(tool, str) else "_".join(nouns(tool))
        return identifier(wanted, "result", [*taken, *RESERVED_NAMES])

    def _used_inputs(self) -> Iterator[str]:
        inputs = self.get(("inputs",)) or {}
        for name in inputs:
            others = [self.data["steps"], *(spec for key, spec in inputs.items() if key != name)]
            fills = (each.get("fills") or () for each in inputs.values() if isinstance(each, dict))
            if re.search(rf"\binputs\W+{re.escape(name)}\b", str(others)) or any(
                name in each for each in fills
            ):
                yield name


def new_routine(name: str, description: str, examples: list[str], language: str) -> tuple[str, str]:
    """Its id and its text."""
    routine_id = "-".join(re.findall("[a-z0-9]+", name.lower().replace("'", ""))[:6]) or "new-routine"
    ending = Noted({"reply": phrase("halted", language, literal_text(name))}, [UNTOLD])
    data = {
        "id": routine_id,
        "name": name,
        "description": description,
        "examples": examples,
        "steps": [ending],
    }
    return routine_id, routine_yaml({key: each for key, each in data.items() if each})


@lru_cache(maxsize=8)
def _routine_in(name: str, text: str) -> Routine:
    document = read_document(name, text)
    return validate(Routine, document.data, document)


def is_branch(path: Path) -> bool:
    return path[-2:-1] == ("branches",)


def in_one_language(old: Any, text: str, language: str) -> Any:
    """The wordings in other languages stay."""
    if not isinstance(old, dict):
        return text
    own = (key for wanted in (language, "en", "") for key in old if str(key).startswith(wanted))
    return {**old, next(own): text}
