"""The made-up results of a dry run, as fields to change."""

import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QSpinBox, QWidget

from handrail.authoring.forms.values import literal
from handrail.authoring.trials.steering import FAILURE, Answered
from handrail.dialogue.voice import humanise
from handrail.errors import HandrailError
from handrail.routines.facts import Path, follow
from handrail.routines.format import Input
from handrail.routines.functions import as_text
from handrail.ui.form_dialog import FormDialog, check_box
from handrail.ui.widgets import STRETCH, Caption, Field, Text, column, panel

_MOST_FIELDS, _MOST_ROWS = 60, 999


class _CallForm(QFrame):
    def __init__(self, call: Answered) -> None:
        super().__init__()
        self._call, self._controls = call, dict[Path, QWidget]()
        self.fails = check_box(self.tr("{0} fails").format(call.tool), call.error is not None)
        self._error = Field(self.tr("Why it fails"), call.error or FAILURE)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for line, (path, value) in zip(range(_MOST_FIELDS), _leaves(call.result), strict=False):
            name = " ".join(str(key + 1) if isinstance(key, int) else humanise(key) for key in path)
            name = name or self.tr("Result")
            name = self.tr("{0}: how many").format(name) if isinstance(value, list) else name
            self._controls[path] = _control(name, value)
            grid.addWidget(Caption(name), line, 0)
            grid.addWidget(self._controls[path], line, 1)
        fields = panel(grid)
        self.setProperty("look", "card")
        self.setLayout(
            column(Text(call.tool, "strong"), fields, self.fails, self._error, margins=(12, 10, 12, 10))
        )
        self.fails.toggled.connect(self._error.setVisible)
        self.fails.toggled.connect(fields.setHidden)
        self._error.setVisible(self.fails.isChecked())
        fields.setHidden(self.fails.isChecked())

    def call(self) -> Answered | None:
        """None has the result made up anew."""
        if self.fails.isChecked():
            return replace(self._call, error=self._error.text().strip() or FAILURE)
        holder = [copy.deepcopy(self._call.result)]
        for path, control in reversed(self._controls.items()):  # a list's length comes after its rows
            parent, key = follow(holder, (0, *path)[:-1]), (0, *path)[-1]
            parent[key] = self._value(control, parent[key])
        return None if self._call.error else replace(self._call, result=holder[0])

    def _value(self, control: QWidget, old: Any) -> Any:
        if isinstance(control, QCheckBox):
            return control.isChecked()
        if isinstance(control, QSpinBox):
            return [*old, *[old[-1] if old else "sample"] * _MOST_ROWS][: control.value()]
        assert isinstance(control, Field)
        if control.text() == as_text(old) or isinstance(old, str):
            return old if control.text() == as_text(old) else control.text()
        try:
            return (
                literal(control.text(), None if old is None else Input(type="number"))
                if control.text()
                else None
            )
        except ValueError:
            control.setFocus()
            raise HandrailError(
                self.tr("“{0}” takes a number, such as 12.5.").format(control.accessibleName())
            ) from None


class ResultsDialog(FormDialog):
    def __init__(
        self, calls: Sequence[Answered], play: Callable[[list[Answered]], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        forms = [_CallForm(each) for at, each in enumerate(calls) if each not in calls[:at]]

        def submit() -> None:
            play([call for each in forms if (call := each.call())])
            self.settle("")

        hint = Text(self.tr("The errand is played again with the same words, and these results."), "muted")
        self.lay_out(self.tr("Change the results"), self.tr("Play again"), 640, submit, hint, *forms, STRETCH)


def _leaves(value: Any, at: Path = ()) -> Iterator[tuple[Path, Any]]:
    if not isinstance(value, dict):
        yield at, value
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inside:
        yield from _leaves(each, (*at, key))


def _control(name: str, value: Any) -> QWidget:
    control: QWidget
    if isinstance(value, list):
        control = QSpinBox(maximum=max(_MOST_ROWS, len(value)), value=len(value))
    else:
        control = check_box("", value) if isinstance(value, bool) else Field(name, as_text(value))
    control.setAccessibleName(name)
    return control
