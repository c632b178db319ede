"""A condition, built from lines of field, comparison and value."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFrame

from handrail.authoring.forms.conditions import (
    PRESENCE,
    Comparison,
    Condition,
    comparisons_for,
    read_condition,
)
from handrail.authoring.forms.values import Value
from handrail.errors import HandrailError
from handrail.routines.functions import as_text
from handrail.ui.admin.forms.pickers import ValuePicker
from handrail.ui.form_dialog import captioned, chooser
from handrail.ui.widgets import STRETCH, Button, Field, IconButton, column, discard, panel, row


def comparison_words(how: str, field: Value) -> str:
    translate = QCoreApplication.translate
    in_time = {
        "more": translate("Condition", "is after"),
        "at_least": translate("Condition", "is on or after"),
        "less": translate("Condition", "is before"),
        "at_most": translate("Condition", "is on or before"),
    }
    words = {
        "is": translate("Condition", "is"),
        "is_not": translate("Condition", "is not"),
        "more": translate("Condition", "is more than"),
        "at_least": translate("Condition", "is at least"),
        "less": translate("Condition", "is less than"),
        "at_most": translate("Condition", "is at most"),
        "contains": translate("Condition", "contains"),
        "includes": translate("Condition", "include"),
        "excludes": translate("Condition", "don't include"),
        "given": translate("Condition", "is given"),
        "not_given": translate("Condition", "is not given"),
    }
    return (words | in_time if field.kind in ("date", "month", "time") else words)[how]


def condition_words(source: str, values: Sequence[Value]) -> str:
    def line(each: Comparison) -> str:
        other = each.other.label if isinstance(each.other, Value) else as_text(each.other)
        return f"{each.field.label} {comparison_words(each.how, each.field)} {other}".strip()

    translate, condition = QCoreApplication.translate, read_condition(source, values)
    if condition is None:
        return source
    joint = translate("Condition", ", or ") if condition.any_of else translate("Condition", ", and ")
    return joint.join(map(line, condition.lines))


class _Line(QFrame):
    def __init__(self, values: Sequence[Value], comparison: Comparison | None, remove: IconButton) -> None:
        super().__init__()
        self._values, self._hows = values, tuple[str, ...]()
        self.field = ValuePicker(self.tr("Field"), [each for each in values if comparisons_for(each)])
        self.how, self.other = chooser(self.tr("Comparison"), []), ValuePicker("", [])
        self.how.setMinimumContentsLength(13)
        self._below = row(self.how, self.other, gap=6)
        top = row(self.field, remove, gap=4)
        self.setProperty("look", "card")
        self.setLayout(column(top, self._below, gap=6, margins=(10, 10, 10, 10)))
        if comparison:
            self.field.choose(comparison.field)
        self._follow_field()
        self.field.changed.connect(self._follow_field)
        self.how.currentIndexChanged.connect(self._follow_comparison)
        if comparison:
            self.how.setCurrentIndex(self._hows.index(comparison.how))
            self.other.choose(comparison.other)

    def comparison(self) -> Comparison:
        how = self._hows[self.how.currentIndex()]
        return Comparison(self.field.chosen(), how, None if how in PRESENCE else self.other.chosen())

    def _follow_field(self) -> None:
        field = self.field.owner
        assert field, "the employee's ID is always there"
        self._hows = comparisons_for(field)
        self.how.clear()
        self.how.addItems([comparison_words(each, field) for each in self._hows])
        kinds = ("text", "choice") if field.kind in ("text", "choice", "list") else (field.kind,)
        alike = [
            each
            for each in self._values
            if comparisons_for(each) and (each.kind in (*kinds, "unknown") or field.kind == "unknown")
            if each is not field or each.kind == "unknown"
        ]
        discard(self.other)
        self.other = ValuePicker(self.tr("Compared with"), alike, fixed=field.spec or True)
        self._below.addWidget(self.other, 1)
        self._follow_comparison()

    def _follow_comparison(self) -> None:
        self.other.setVisible(self._hows[self.how.currentIndex()] not in PRESENCE)


class ConditionBox(QFrame):
    """One that the lines can't express is kept as text, until the admin starts afresh."""

    def __init__(self, source: str, values: Sequence[Value]) -> None:
        super().__init__()
        self._values, self._source = values, source
        self._read = read_condition(source, values) if source else None
        self.lines: list[_Line] = []
        self.joint = chooser(
            self.tr("Lines that must hold"), [self.tr("All of these"), self.tr("Any of these")]
        )
        self._list = column(gap=6)
        add = row(Button(self.tr("Add a line"), lambda: self._add(None)), STRETCH)
        self._form = panel(column(self.joint, self._list, add, gap=6))
        self._written = Field(self.tr("Written by hand"), source)
        afresh = row(Button(self.tr("Build it from lines instead"), lambda: self._use_lines(True)), STRETCH)
        self._by_hand = panel(column(captioned(self._written), afresh, gap=6))
        self.setLayout(column(self._form, self._by_hand))
        for each in self._read.lines if self._read else (None,):
            self._add(each)
        self.joint.setCurrentIndex(int(bool(self._read and self._read.any_of)))
        self._use_lines(bool(self._read) or not source)

    def source(self) -> str:
        if self._form.isHidden():
            return self._written.text().strip()
        if not self.lines:
            raise HandrailError(self.tr("The condition has no line. Add one."))
        lines = tuple(each.comparison() for each in self.lines)
        built = Condition(lines, self.joint.currentIndex() == 1).source
        return self._source if self._read and built == self._read.source else built

    def _use_lines(self, lines: bool) -> None:
        self._form.setVisible(lines)
        self._by_hand.setVisible(not lines)

    def _add(self, comparison: Comparison | None) -> None:
        def remove() -> None:
            self.lines.remove(line)
            discard(line)
            self.joint.setVisible(len(self.lines) > 1)

        line = _Line(
            self._values, comparison, IconButton("remove", self.tr("Remove this line"), remove, side=28)
        )
        self.lines.append(line)
        self._list.addWidget(line)
        self.joint.setVisible(len(self.lines) > 1)
