"""The control that fits a question. Each only sends a message that could have been typed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, QDate, QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QToolButton, QWidget

from handrail.dialogue.events import Choice, Question
from handrail.ui.files import ask_for_files, attach_message
from handrail.ui.icons import tinted_icon
from handrail.ui.widgets import (
    STRETCH,
    Button,
    Field,
    RichButton,
    Text,
    chip_lines,
    chip_width,
    column,
    panel,
    row,
)

Send = Callable[[str], None]

_CHIP_LINE = 44
"""Characters of chips that fit a line in the narrowest window."""


def answer_control(question: Question, send: Send, today: QDate) -> QWidget | None:
    if question.choices:
        return _chips(question.choices, send)
    if question.kind in ("boolean", "yes_no"):
        yes = Choice(label=QCoreApplication.translate("Answer", "Yes"), answer="yes")
        no = Choice(label=QCoreApplication.translate("Answer", "No"), answer="no")
        return _chips([yes, no], send)
    if question.kind == "date":
        return panel(row(panel(column(Calendar(send, today), margins=(6, 6, 6, 6)), "card"), STRETCH))
    if question.kind in ("money", "number", "integer"):
        return _number_field(question, send)
    if question.kind == "file":
        words = QCoreApplication.translate("Answer", "Choose a file…")
        button = Button(words, lambda: ask_for_files(button, lambda paths: send(attach_message(paths))))
        return panel(row(button, STRETCH))
    if question.kind == "time":
        return _time_field(question, send)
    return None


def _chips(choices: Sequence[Choice], send: Send) -> QWidget:
    def picks(choice: Choice) -> Callable[[], None]:
        return lambda: send(choice.answer)

    if any(chip_width(choice.label) > _CHIP_LINE * 2 / 3 for choice in choices):
        lines = [row(Text(choice.label), margins=(12, 9, 12, 9)) for choice in choices]
        cards = (RichButton(c.label, line, picks(c), "card") for c, line in zip(choices, lines, strict=True))
        return panel(column(*cards, gap=6))
    chips = [(choice.label, Button(choice.label, picks(choice), "chip")) for choice in choices]
    return panel(column(*chip_lines(chips, _CHIP_LINE)))


def _number_field(question: Question, send: Send) -> QWidget:
    translate = QCoreApplication.translate
    name = translate("Answer", "Amount") if question.kind == "money" else translate("Answer", "Number")
    field = Field(name)
    field.setPlaceholderText(name)
    field.setValidator(QRegularExpressionValidator(QRegularExpression(r"[-\p{Sc}\p{Nd}.,'’ ]*"), field))
    return _with_button(field, question, send)


def _time_field(question: Question, send: Send) -> QWidget:
    """It takes any text, since "2pm" and "下午两点" are times too."""
    field = Field(QCoreApplication.translate("Answer", "Time"))
    field.setPlaceholderText(QCoreApplication.translate("Answer", "Such as 14:30"))
    return _with_button(field, question, send)


def _with_button(field: Field, question: Question, send: Send) -> QWidget:
    def submit() -> None:
        if field.text().strip():
            send(field.text().strip())

    field.setAccessibleDescription(question.prompt)
    field.setFixedWidth(160)
    field.returnPressed.connect(submit)
    return panel(row(field, Button(QCoreApplication.translate("Answer", "Use"), submit), STRETCH))


class Calendar(QCalendarWidget):
    def __init__(self, send: Send, today: QDate) -> None:
        super().__init__()
        self.setSelectedDate(today)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setFixedSize(20 * self.font().pixelSize() + 14, 16 * self.font().pixelSize())
        for day in Qt.DayOfWeek:
            self.setWeekdayTextFormat(day, QTextCharFormat())  # red weekends would read as errors
        for key, icon, name in (
            ("qt_calendar_prevmonth", "back", self.tr("Previous month")),
            ("qt_calendar_nextmonth", "closed", self.tr("Next month")),
        ):
            for button in self.findChildren(QToolButton, key):
                button.setIcon(tinted_icon(icon))
                button.setAccessibleName(name)
        for days in self.findChildren(QTableView):
            days.setAccessibleName(self.tr("Calendar"))
        for signal in (self.clicked, self.activated):
            signal.connect(lambda day: send(day.toString(Qt.DateFormat.ISODate)))
