"""The card that asks before a write, and the receipt that it shrinks to."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

from handrail.dialogue.events import Confirmation, Said, ShownValue
from handrail.ui.disclosure import Disclosure
from handrail.ui.excerpts import excerpt, pieces
from handrail.ui.files import excerpt_button, file_label
from handrail.ui.icons import Icon
from handrail.ui.line_table import LineTable
from handrail.ui.marked_text import MarkedText
from handrail.ui.widgets import (
    COLUMN_WIDTH,
    STRETCH,
    Button,
    Callout,
    Caption,
    Field,
    IconButton,
    Line,
    Note,
    Part,
    Text,
    column,
    labelled_values,
    panel,
    row,
)
from handrail.ui.wording import Mark

_MOST_MESSAGES = 3


class _Approve(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click was meant for the card before this one, which stood in the same place."""
        event.ignore()


class ConfirmationCard(QFrame):
    def __init__(self, confirmation: Confirmation, send: Callable[[str], None]) -> None:
        super().__init__()
        self.setProperty("look", "accent")
        self.setAccessibleName(confirmation.text)
        self._send = send
        self._fields: list[tuple[ShownValue, Field]] = []
        self._approve = _Approve(self.tr("Approve"), lambda: send(self.tr("yes")), "primary")
        self._apply = Button(self.tr("Apply changes"), self._send_changes, "primary")
        self._apply.hide()
        decline = Button(self.tr("Decline"), lambda: send(self.tr("no")))
        promise = self.tr("Nothing is sent until you approve")
        if confirmation.part:
            promise = self.tr("Change {0} of {1}. Nothing is sent until you approve each").format(
                *confirmation.part
            )
        heading = column(
            Text(promise, "small"),
            Text(confirmation.title, "heading"),
            gap=2,
        )
        lines, self._table = confirmation.lines, confirmation.lines and LineTable(confirmation.lines)
        calls: list[Part] = [self._values(each) for each in ([lines.common] if lines else confirmation.calls)]
        buttons = row(STRETCH, decline, self._apply, self._approve)
        if lines and self._table:
            calls.append(self._table)
            self._table.edited.connect(self._offer_next_step)
            self._table.entered.connect(self._send_changes)
        if lines and lines.can_add:
            add = Button(
                self.tr("Add a line"), lambda: send("\n".join([*self._changes(), f"{lines.label} +"]))
            )
            buttons.insertWidget(0, add)
        said = [self._said(confirmation.said[-_MOST_MESSAGES:])] if confirmation.said else []
        # Next to the buttons, since a long card's top is scrolled out of sight.
        unused = [self._unused(confirmation.unused)] if confirmation.unused else []
        self.setLayout(column(heading, *said, *calls, *unused, buttons, gap=10, margins=(16, 14, 16, 14)))

    def _said(self, messages: list[Said]) -> QFrame:
        lines = [Text(self.tr("You said (the marked words were used)"), "small")]
        for message in messages:
            line = MarkedText()
            line.show_pieces(excerpt(message))
            name = self.tr("You said: {0}").format(line.accessibleName())
            if used := [piece.text for piece in pieces(message) if piece.marked]:
                name += "\n" + self.tr("Words used: {0}").format(_quoted(used))
            line.setAccessibleName(name)
            lines.append(line)
        return panel(column(*lines, gap=6, margins=(12, 8, 12, 10)), "card")

    def _unused(self, quotes: list[str]) -> Callout:
        hint = Text(self.tr("If this matters, say what to change before you approve."), "small")
        lines = [Text(_quoted([quote])) for quote in quotes]
        warning = Callout("warning", "warn", self.tr("Not applied"), *lines, hint)
        warning.setAccessibleName(_not_applied(quotes))
        warning.setAccessibleDescription(hint.text())
        return warning

    def _tagged(self, value: ShownValue) -> QFrame:
        words = Line(self.tr("Changed"), "sample")
        words.setAccessibleName(self.tr("Changed: {0}").format(value.label))
        tag = panel(row(Icon("info", "accent", 14), words, gap=4, margins=(6, 2, 8, 2)), "tag")
        tag.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        return panel(row(Caption(value.value, "strong", COLUMN_WIDTH), tag, STRETCH))

    def _values(self, values: list[ShownValue]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for line, value in enumerate(values):
            shown = self._tagged(value) if value.changed else Text(value.value)
            if value.files and value.value == ", ".join(each.name for each in value.files):
                shown = panel(column(*map(file_label, value.files), gap=2))
            elif value.source:
                shown = panel(row(shown, excerpt_button(value.source, value.label)))
            grid.setRowMinimumHeight(line, 30)
            grid.addWidget(Caption(value.label), line, 0)
            grid.addWidget(shown, line, 1)
            if value.editable:
                self._add_editor(grid, line, value, shown)
        return grid

    def _add_editor(self, grid: QGridLayout, line: int, value: ShownValue, shown: QFrame) -> None:
        def edit() -> None:
            field.show()
            field.setFocus()
            field.selectAll()
            shown.hide()
            pencil.hide()

        def revert() -> None:
            field.setText(value.value)
            shown.show()
            pencil.show()
            pencil.setFocus()
            field.hide()

        field = Field(value.label, value.value)
        escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), field, revert)
        escape.setContext(Qt.ShortcutContext.WidgetShortcut)
        field.textChanged.connect(self._offer_next_step)
        field.returnPressed.connect(self._send_changes)
        pencil = IconButton("edit", self.tr("Edit {0}").format(value.label), edit, side=28)
        grid.addWidget(field, line, 1, 1, 2)
        grid.addWidget(pencil, line, 2)
        field.hide()
        self._fields.append((value, field))

    def _changes(self) -> list[str]:
        return [
            f"{value.label}: {field.text().strip()}"
            for value, field in self._fields
            if field.text().split() != value.value.split()
        ] + (self._table.changes() if self._table else [])

    def _offer_next_step(self) -> None:
        """An edited value is checked and shown again first: Approve would send the old one."""
        changed = self._changes()
        self._approve.setVisible(not changed)
        self._apply.setVisible(bool(changed))
        is_filled = all(field.text().strip() or not value.value for value, field in self._fields)
        self._apply.setEnabled(is_filled and (not self._table or self._table.is_valid))

    def _send_changes(self) -> None:
        if self._changes() and self._apply.isEnabled():
            self._send("\n".join(self._changes()))


def _quoted(quotes: list[str]) -> str:
    return " ".join(f"“{' '.join(quote.split())}”" for quote in quotes)


def _not_applied(quotes: list[str]) -> str:
    return QCoreApplication.translate("Receipt", "Not applied: {0}").format(_quoted(quotes))


def receipt_mark(state: str) -> Mark:
    translate = QCoreApplication.translate
    return {
        "open": Mark("running", "accent", translate("Receipt", "Not sent yet")),
        "answered": Mark("pending", "muted", translate("Receipt", "Not sent yet")),
        "sent": Mark("running", "accent", translate("Receipt", "Sending")),
        "done": Mark("done", "good", translate("Receipt", "Sent")),
        "failed": Mark("failed", "bad", translate("Receipt", "Not stored")),
        "unknown": Mark("unknown", "warn", translate("Receipt", "Sent, outcome unknown")),
        "declined": Mark("declined", "muted", translate("Receipt", "Declined, nothing sent")),
        "replaced": Mark("skipped", "muted", translate("Receipt", "Not sent")),
    }[state]


def receipt(confirmation: Confirmation, state: str) -> QFrame:
    def values() -> list[Part]:
        return [labelled_values((each.label, each.value) for each in call) for call in confirmation.calls]

    mark = receipt_mark(state)
    summary = " · ".join(value.value for call in confirmation.calls[:3] for value in call)
    line = Disclosure(mark, f"{mark.words} · {confirmation.title}", values, look="strong", note=summary)
    layout = column(line, gap=0, margins=(6, 4, 6, 4))
    if confirmation.unused:
        unused = _not_applied(confirmation.unused)
        layout.addLayout(row(Note("warning", unused, "warn"), margins=(30, 0, 6, 4)))
        line.button.setAccessibleDescription(f"{summary}\n{unused}")
    return panel(layout, "card")
