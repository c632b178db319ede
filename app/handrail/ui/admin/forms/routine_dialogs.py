"""The forms for what a routine is called, and for what it asks."""

import re
from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from handrail.authoring.drafting.fields import identifier
from handrail.authoring.forms.routine_file import RoutineFile
from handrail.dialogue.voice import humanise
from handrail.errors import HandrailError
from handrail.routines.format import Input
from handrail.routines.functions import as_text
from handrail.ui.admin.choosing import filled
from handrail.ui.admin.forms.context import FormContext
from handrail.ui.admin.forms.pickers import SentenceBox
from handrail.ui.form_dialog import FormDialog, captioned, check_box, chooser, lines_in, text_box
from handrail.ui.widgets import STRETCH, Button, Field, row


class AboutDialog(FormDialog):
    def __init__(
        self, context: FormContext | None, make: Callable[[str, str, list[str]], None], parent: QWidget
    ) -> None:
        """Without a context it is for a new routine, which `make` adds."""
        super().__init__(parent)
        self._context, self._make = context, make
        old = context.file.data if context else {}
        self._examples = [each.text for each in context.file.routine.examples] if context else []
        self.name = Field(self.tr("Name"), context.wording(old.get("name")) if context else "")
        self.about = Field(
            self.tr("What it does"), context.wording(old.get("description")) if context else ""
        )
        self.examples = text_box(self.tr("How employees ask for it"), "\n".join(self._examples))
        hint = self.tr("One to a line, in their own words. About ten different ones work best.")
        parts = (captioned(self.name), captioned(self.about), captioned(self.examples, hint))
        title, verb = (self.tr("About the routine"), self.tr("Save"))
        title, verb = (title, verb) if context else (self.tr("New routine"), self.tr("Create"))
        self.lay_out(title, verb, 520, self._save, *parts)
        self.name.setFocus()

    def _save(self) -> None:
        name, about, examples = filled(self.name), self.about.text().strip(), lines_in(self.examples)

        def change(file: RoutineFile) -> None:
            assert self._context
            file.put((), self._context.reworded(file.data, name=name, description=about))
            file.put_examples(examples)

        self._context.change(change) if self._context else self._make(name, about, examples)
        self.settle("")


class InputDialog(FormDialog):
    def __init__(self, context: FormContext, name: str, parent: QWidget) -> None:
        """With no name, it adds one."""
        super().__init__(parent)
        self._context, self._name = context, name
        self._old: dict[str, Any] = context.file.get(("inputs", name)) or {}
        spec = self._spec = context.file.routine.inputs.get(name) or Input()
        self._types = {
            "text": self.tr("Text"),
            "integer": self.tr("A whole number"),
            "number": self.tr("A number"),
            "money": self.tr("An amount of money"),
            "date": self.tr("A date"),
            "month": self.tr("A month"),
            "time": self.tr("A time of day"),
            "boolean": self.tr("Yes or no"),
            "choice": self.tr("One of some choices"),
            "file": self.tr("A file"),
        }
        self._types |= {"group": self.tr("Several values")} if spec.inputs else {}
        self.label = Field(self.tr("Name"), context.wording(spec.label) or humanise(name))
        values = context.values_at(("steps", len(context.file.data["steps"])))
        self.ask = SentenceBox(self.tr("The question"), context.wording(spec.ask), values, 2)
        self.kind = chooser(
            self.tr("The answer is"), list(self._types.values()), list(self._types).index(spec.type)
        )
        self.kind.setEnabled(not (spec.source or spec.inputs))
        self._listed = [
            ": ".join(filter(None, [as_text(key), ", ".join(each)]))
            for key, each in (spec.choices or {}).items()
        ]
        self.choices = text_box(self.tr("Choices"), "\n".join(self._listed), lines=4)
        self._choices = captioned(self.choices, self.tr("One to a line. Other words for it follow a colon."))
        ways = [self.tr("The nearest"), self.tr("The next one"), self.tr("The last one")]
        self.prefer = chooser(
            self.tr("“Friday” or “March” means"), ways, [None, "future", "past"].index(spec.prefer)
        )
        self._prefer = captioned(self.prefer)
        self.optional = check_box(self.tr("It may be left out, and is never asked for"), spec.optional)
        self.sensitive = check_box(self.tr("It is private: mask it in logs and exports"), spec.sensitive)
        remove = [row(Button(self.tr("Remove this question"), self._remove), STRETCH)] if name else []
        parts = (captioned(self.label), self.ask, captioned(self.kind), self._choices, self._prefer)
        verb = self.tr("Save") if name else self.tr("Add")
        self.lay_out(
            self.tr("A question"),
            verb,
            640,
            self._save,
            *parts,
            self.optional,
            self.sensitive,
            *remove,
            STRETCH,
        )
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()
        self.label.setFocus()

    def _kind(self) -> str:
        return list(self._types)[self.kind.currentIndex()]

    def _show_kind(self) -> None:
        self._choices.setVisible(self._kind() == "choice" and not self._spec.source)
        self._prefer.setVisible(self._kind() in ("date", "month"))

    def _save(self) -> None:
        label, kind, spec = filled(self.label), self._kind(), self._spec
        name = self._name or identifier(label.lower(), "answer", self._context.file.get(("inputs",)) or ())
        own_label = "" if label == humanise(name) and not spec.label else label
        asks = self.ask.box.toPlainText().strip()
        entry: dict[str, Any] = {"type": kind} if not self._name or kind != spec.type else {}
        entry = self._context.reworded(self._old | entry, label=own_label, ask=asks and self.ask.template())
        is_dated = kind in ("date", "month")
        entry["prefer"] = [None, "future", "past"][self.prefer.currentIndex()] if is_dated else None
        entry |= {
            "optional": self.optional.isChecked() or None,
            "sensitive": self.sensitive.isChecked() or None,
        }
        if kind != "choice":
            entry["choices"] = None
        elif (lines := lines_in(self.choices)) != self._listed:
            entry["choices"] = self._read_choices(lines)
        entry = {key: each for key, each in entry.items() if each is not None}
        self._context.change(lambda file: file.put_input(name, entry))
        self.settle("")

    def _read_choices(self, lines: list[str]) -> Any:
        keys, choices = {as_text(key): key for key in self._spec.choices or ()}, {}
        for key, *others in (re.split(r"(?::(?=\s|$)|：)\s*", line, maxsplit=1) for line in lines):
            choices[keys.get(key, key)] = [
                w.strip() for w in re.split("[,，、]", "".join(others)) if w.strip()
            ]
        return choices if any(choices.values()) else list(choices)

    def _remove(self) -> None:
        def change(file: RoutineFile) -> None:
            if file.is_used(self._name):
                raise HandrailError(self.tr("A step uses this answer. Change that step first."))
            file.drop_inputs({self._name})

        try:
            self._context.change(change)
        except HandrailError as error:
            return self.settle(str(error))
        return self.settle("")
