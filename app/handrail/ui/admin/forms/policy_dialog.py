"""The form for a policy."""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

from PySide6.QtWidgets import QWidget

from handrail.authoring.forms.values import Value, values_of_a_call
from handrail.authoring.yaml_editing import YamlFile
from handrail.errors import HandrailError
from handrail.routines.format import CallStep
from handrail.routines.numbering import every_step
from handrail.ui.admin.choosing import filled
from handrail.ui.admin.forms.condition_box import ConditionBox
from handrail.ui.admin.forms.context import FormContext, value_labels
from handrail.ui.admin.forms.pickers import SentenceBox
from handrail.ui.form_dialog import FormDialog, captioned, check_box, chooser
from handrail.ui.widgets import STRETCH, Button, Field, column, discard, row

_EFFECTS = ("warn", "confirm", "block")


def values_for(patterns: Any, context: FormContext) -> list[Value]:
    listed = patterns if isinstance(patterns, list) else [patterns]
    tools = [each for name, each in context.tools.items() if any(fnmatchcase(name, str(p)) for p in listed)]
    return values_of_a_call(tools, value_labels())


class PolicyDialog(FormDialog):
    def __init__(
        self,
        context: FormContext,
        file: YamlFile,
        at: int | None,
        save: Callable[[YamlFile], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._context, self._file, self._at, self._keep = context, file, at, save
        self._old: dict[str, Any] = {} if at is None else file.get((at,))
        steps = (step for _, step in every_step(context.file.routine.steps) if isinstance(step, CallStep))
        used = [context.tools[step.tool] for step in steps if step.tool in context.tools]
        likeliest = [each.name for each in sorted(used, key=lambda each: each.read_only)]
        names = dict.fromkeys([*likeliest, *sorted(name for name in context.tools if "." in name)])
        self._tools: list[Any] = [self._old["tools"]] if "tools" in self._old else []
        self._tools += [[name] for name in names if [name] not in self._tools]
        titles = [", ".join(map(str, each)) if isinstance(each, list) else str(each) for each in self._tools]
        self.name = Field(self.tr("Name"), str(self._old.get("id", "")))
        self.tool = chooser(self.tr("It guards the tool"), titles)
        self.always = check_box(
            self.tr("It applies to every use of the tool"), bool(self._old) and "when" not in self._old
        )
        effects = [self.tr("Warn, and go on"), self.tr("Ask first"), self.tr("Block it")]
        self.effect = chooser(self.tr("Then"), effects, _EFFECTS.index(self._old.get("effect", "warn")))
        self._when, self._said = column(), column()
        self._show_tool(str(self._old.get("when", "")), context.wording(self._old.get("message")))
        remove = [] if at is None else [row(Button(self.tr("Remove this policy"), self._remove), STRETCH)]
        hint = self.tr("A policy holds for every routine that uses the tool.")
        parts = (
            captioned(self.name),
            captioned(self.tool, hint),
            self.always,
            self._when,
            captioned(self.effect),
        )
        verb = self.tr("Add") if at is None else self.tr("Save")
        self.lay_out(self.tr("A policy"), verb, 700, self._save, *parts, self._said, *remove, STRETCH)
        self.tool.currentIndexChanged.connect(self._change_tool)
        self.always.toggled.connect(lambda: self.condition.setVisible(not self.always.isChecked()))
        self.condition.setVisible(not self.always.isChecked())
        self.name.setFocus()

    def _show_tool(self, when: str, message: str) -> None:
        values = values_for(self._tools[self.tool.currentIndex()] if self._tools else [], self._context)
        self.condition = ConditionBox(when, values)
        self.message = SentenceBox(self.tr("What the employee is told"), message, values, 3)
        self._when.addWidget(self.condition)
        self._said.addWidget(self.message)

    def _change_tool(self) -> None:
        typed = self.message.box.toPlainText()
        discard(self.condition)
        discard(self.message)
        self._show_tool("", "")
        self.message.box.setPlainText(typed)
        self.condition.setVisible(not self.always.isChecked())

    def _save(self) -> None:
        if not self._tools:
            raise HandrailError(self.tr("No tools were found. Check the pack's connections."))
        name = filled(self.name)
        key = name if name == self._old.get("id") else re.sub(r"[^\w.]+", "-", name.lower()).strip("-.")
        others = [each for at, each in enumerate(self._file.data or ()) if at != self._at]
        if not key or any(each.get("id") == key for each in others):
            raise HandrailError(
                self.tr("Another policy has this name, or it has no letters. Choose another.")
            )
        rule = self._old | {"id": key, "tools": self._tools[self.tool.currentIndex()]}
        rule["when"] = None if self.always.isChecked() else self.condition.source()
        rule["effect"] = _EFFECTS[self.effect.currentIndex()]
        rule = {
            k: v
            for k, v in self._context.reworded(rule, message=self.message.template()).items()
            if v is not None
        }
        self._change(
            lambda file: (
                file.insert((len(others),), rule) if self._at is None else file.put((self._at,), rule)
            )
        )

    def _remove(self) -> None:
        try:
            self._change(lambda file: file.remove((self._at or 0,)))
        except HandrailError as error:
            self.settle(str(error))

    def _change(self, change: Callable[[YamlFile], None]) -> None:
        change(file := YamlFile(self._file.name, self._file.text))
        self._keep(file)
        self.settle("")
