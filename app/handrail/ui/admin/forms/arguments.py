"""The rows that bind a tool's arguments, or a called routine's inputs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QFrame

from handrail.authoring.drafting.fields import Field as ResultField
from handrail.authoring.drafting.fields import identifier
from handrail.authoring.drafting.phrases import phrase
from handrail.authoring.drafting.replies import row as row_expression
from handrail.authoring.forms.routine_file import RoutineFile
from handrail.authoring.forms.values import Value
from handrail.dialogue.voice import humanise
from handrail.questions.persons import own_id_parameters
from handrail.routines.expressions import literal_text
from handrail.routines.format import Input
from handrail.routines.tool_spec import ToolSpec
from handrail.ui.admin.forms.context import FormContext
from handrail.ui.admin.forms.pickers import Option, SentenceBox, ValuePicker
from handrail.ui.widgets import Text, column
from handrail.understanding.parameters import is_identifier

_WHOLE = re.compile(r"\$\{([^{}]*)\}")
_TEXTUAL = ("text", "choice", "date", "month", "time")


@dataclass(frozen=True)
class Parameter:
    name: str
    spec: Input
    required: bool


@dataclass(frozen=True)
class _Pick:
    listed: Value
    key: str


class ArgumentRow(QFrame):
    def __init__(
        self,
        parameter: Parameter,
        given: Mapping[str, Any] | None,
        values: Sequence[Value],
        tool: ToolSpec | None,
        context: FormContext,
    ) -> None:
        """`given` is None for a new step. `tool` is None for a called routine, which asks by itself."""
        super().__init__()
        self.name, self._tool, self._context = parameter.name, tool, context
        self._spec, written = parameter.spec, (given or {}).get(self.name)
        is_text = parameter.spec.type == "text" and not parameter.spec.many
        self._options = self._own_options(parameter, values, is_text)
        fitting = [each for each in values if _fits(each, parameter.spec)]
        fixed = False if is_text or parameter.spec.many or parameter.spec.inputs else parameter.spec
        is_sentence = is_text and isinstance(written, str) and not _WHOLE.fullmatch(written)
        self.text = SentenceBox(
            self.tr("Text for {0}").format(self.name), str(written) if is_sentence else "", values, 2
        )
        whole = _WHOLE.fullmatch(written) if isinstance(written, str) else None
        wanted = Value(whole[1].strip(), "") if whole else self._options["text"] if is_sentence else written
        picker = ValuePicker(humanise(self.name), fitting, list(self._options.values()), fixed)
        if written is None:
            picker.choose(self._options["out"] if given is not None else self._usual(parameter, fitting))
        elif "${" in str(wanted) * (not whole) or not picker.choose(wanted):
            kept = Option(self.tr("As written: {0}").format(written), written)
            picker = ValuePicker(humanise(self.name), fitting, [kept, *self._options.values()], fixed)
        self.picker, self._written, self._first = picker, written, picker.chooser.currentIndex()
        need = "" if parameter.required else self.tr("optional")
        title = Text(" · ".join(filter(None, [humanise(self.name), need])), "muted")
        about = [
            Text(words[:200], "small") for words in [context.wording(parameter.spec.description)] if words
        ]
        self.setLayout(column(title, picker, self.text, *about, gap=4))
        picker.changed.connect(self._show_text)
        self._show_text()

    def template(self, file: RoutineFile) -> Any:
        """None leaves the parameter out. It declares the input that it needs."""
        chosen, options = self.picker.chosen(), self._options
        if isinstance(chosen, Value):
            is_number = chosen.source == "user.id" and self._spec.type == "integer"
            guarded = f"{chosen.guard} ? {chosen.source} : null" if "has(" in chosen.guard else chosen.source
            if (
                self._written
                and self.picker.chooser.currentIndex() == self._first
                and self.picker.typed.isHidden()
            ):
                return self._written
            return "${int(user.id)}" if is_number else f"${{{guarded}}}"
        if not isinstance(chosen, Option):
            return literal_text(chosen) if isinstance(chosen, str) else chosen
        if chosen == options.get("ask") and self._tool:
            return file.ask_for(self.name, self._tool, self._context.language)
        if chosen == options.get("text"):
            return self.text.template()
        return self._declare(chosen.meaning, file) if isinstance(chosen.meaning, _Pick) else chosen.meaning

    def _own_options(self, parameter: Parameter, values: Sequence[Value], is_text: bool) -> dict[str, Option]:
        if self._tool is None:
            absent = self.tr("That routine asks for it")
        elif self.name in self._context.bind:
            absent = self.tr("The pack fills it in")
        else:
            absent = (
                self.tr("Found or asked for as it runs") if parameter.required else self.tr("Leave it out")
            )
        options = {"out": Option(absent, None)}
        options |= {"ask": Option(self.tr("Ask the employee"), None)} if self._tool else {}
        options |= {"text": Option(self.tr("This text…"), None)} if is_text else {}
        for listed in (each for each in values if each.kind == "records" and is_identifier(self.name)):
            for key in (key for key in (listed.spec.inputs if listed.spec else ()) if is_identifier(key)):
                words = self.tr("Let them pick from {0}, and take its {1}").format(listed.label, key)
                options[words] = Option(words, _Pick(listed, key))
        return options

    def _usual(self, parameter: Parameter, values: Sequence[Value]) -> Any:
        if self._tool and self.name not in self._context.bind and self.name in own_id_parameters(self._tool):
            return Value("user.id", "")
        asked = next((each for each in values if each.source == f"inputs.{self.name}"), None)
        if self.name in self._context.bind or not (asked or (parameter.required and self._tool)):
            return self._options["out"]
        return asked or self._options["ask"]

    def _declare(self, pick: _Pick, file: RoutineFile) -> str:
        language, name = self._context.language, identifier(self.name, "choice", file.get(("inputs",)) or ())
        members = ResultField("", "", pick.listed.spec or Input()).members("item")
        source = {
            "items": pick.listed.source,
            "value": f"item.{pick.key}",
            "label": row_expression(members, language),
        }
        label = humanise(self.name).removesuffix(" id")
        entry = {"label": label, "ask": phrase("which", language, label.lower()), "from": source}
        file.put_input(name, entry | ({"many": True} if self._spec.many else {}))
        return f"${{inputs.{name}}}"

    def _show_text(self) -> None:
        words = self._options["text"].words if "text" in self._options else None
        self.text.setVisible(self.picker.chooser.currentText() == words)


def _fits(value: Value, spec: Input) -> bool:
    wanted = Value("", "", spec).kind
    if value.kind in ("unknown", wanted) or (value.source == "user.id" and spec.type == "integer"):
        return True
    return (wanted == "text" and value.kind in (*_TEXTUAL, "file")) or (
        wanted in _TEXTUAL and value.kind == "text"
    )
