"""Controls that stand for a value: a pick from a list, and text with values in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QMenu

from handrail.authoring.forms.sentences import Sentence
from handrail.authoring.forms.values import Value, field_of, literal
from handrail.errors import HandrailError
from handrail.routines.format import Input
from handrail.routines.functions import as_text
from handrail.ui.admin.choosing import filled
from handrail.ui.form_dialog import captioned, chooser, text_box
from handrail.ui.widgets import STRETCH, Button, Field, column, row


@dataclass(frozen=True)
class Option:
    """Something else than a value, such as leaving a parameter out."""

    words: str
    meaning: Any


@dataclass(frozen=True)
class _FieldOf:
    owner: Value


_TYPED = object()


class ValuePicker(QFrame):
    changed = Signal()

    def __init__(
        self, name: str, values: Sequence[Value], options: Sequence[Option] = (), fixed: Input | bool = False
    ) -> None:
        """`fixed`: a literal may be given too, of this kind or of any."""
        super().__init__()
        self._spec = fixed if isinstance(fixed, Input) else None
        entries: list[tuple[str, Any]] = [(each.words, each) for each in options]
        if self._spec and self._spec.choices:
            entries += [(as_text(each), each) for each in self._spec.choices]
        elif self._spec and self._spec.type == "boolean":
            entries += [(self.tr("Yes"), True), (self.tr("No"), False)]
        elif fixed:
            entries.append((self.tr("This value…"), _TYPED))
        for each in values:
            entries.append((each.label, each))
            if each.kind == "unknown":
                entries.append((self.tr("A field of {0}…").format(each.label), _FieldOf(each)))
        self._entries = [meaning for _, meaning in entries]
        self.chooser = chooser(name, [words for words, _ in entries])
        self.typed = Field(self.tr("{0}: value or field").format(name))
        self.setLayout(layout := row(gap=6))
        for each_part in (self.chooser, self.typed):
            layout.addWidget(each_part, 1)
        self.chooser.currentIndexChanged.connect(self._show_field)
        self._show_field()

    @property
    def owner(self) -> Value | None:
        """The value that is chosen, or whose field is."""
        chosen = self._entries[self.chooser.currentIndex()] if self._entries else None
        return chosen.owner if isinstance(chosen, _FieldOf) else chosen if isinstance(chosen, Value) else None

    def chosen(self) -> Any:
        """A `Value`, an `Option` or a literal."""
        chosen = self._entries[self.chooser.currentIndex()]
        if isinstance(chosen, _FieldOf):
            return field_of(chosen.owner, filled(self.typed))
        if chosen is not _TYPED:
            return chosen
        try:
            return literal(filled(self.typed), self._spec)
        except ValueError:
            self.typed.setFocus()
            message = self.tr("“{0}” doesn't fit. Write a number as 1250.5, and a date as 2027-03-15.")
            raise HandrailError(message.format(self.typed.text())) from None

    def choose(self, wanted: Any) -> bool:
        """False if it has no such entry."""
        for at, each in enumerate(self._entries):
            is_same = (
                each.source == wanted.source
                if isinstance(each, Value) and isinstance(wanted, Value)
                else False
            )
            if is_same or (type(each) is type(wanted) and each == wanted):
                self.chooser.setCurrentIndex(at)
                return True
        for at, each in enumerate(self._entries):
            if isinstance(each, _FieldOf) and isinstance(wanted, Value):
                text = wanted.source.removeprefix(f"{each.owner.source}.")
                fits = field_of(each.owner, text).source == wanted.source
            else:
                text, fits = str(wanted), each is _TYPED and isinstance(wanted, str | int | float)
            if fits:
                self.chooser.setCurrentIndex(at)
                self.typed.setText(text.lower() if isinstance(wanted, bool) else text)
                return True
        return False

    def _show_field(self) -> None:
        chosen = self._entries[self.chooser.currentIndex()] if self._entries else None
        self.typed.setVisible(chosen is _TYPED or isinstance(chosen, _FieldOf))
        is_day = self._spec and self._spec.type == "date"
        hint = self.tr("Its name") if isinstance(chosen, _FieldOf) else "2027-03-15" if is_day else ""
        self.typed.setPlaceholderText(hint)
        self.changed.emit()


class SentenceBox(QFrame):
    def __init__(self, name: str, template: str, values: Sequence[Value], lines: int = 4) -> None:
        super().__init__()
        self._sentence = Sentence(template, values)
        self.box = text_box(name, self._sentence.text, lines=lines)
        insert = Button(self.tr("Insert a value"), lambda: None)
        insert.setMenu(menu := QMenu(insert))
        for each in values:
            menu.addAction(each.label.replace("&", "&&"), partial(self._insert, each.label))
        is_open = any(each.kind == "unknown" for each in values)
        hint = self.tr("For a field that isn't listed, add its name, as in «Balance: days».") * is_open
        self.setLayout(column(captioned(self.box, hint), row(insert, STRETCH), gap=4))

    def template(self) -> str:
        if not self.box.toPlainText().strip():
            self.box.setFocus()
            raise HandrailError(self.tr("Fill in “{0}”.").format(self.box.accessibleName()))
        return self._sentence.template(self.box.toPlainText())

    def _insert(self, label: str) -> None:
        self.box.insertPlainText(f"«{label}»")
        self.box.setFocus()
