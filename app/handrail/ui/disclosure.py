"""A quiet line that expands."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from handrail.ui.icons import Icon
from handrail.ui.widgets import Line, Part, RichButton, column, panel, row
from handrail.ui.wording import Mark


class Disclosure(QFrame):
    """`details` is built when it is first opened."""

    def __init__(
        self, mark: Mark, title: str, details: Callable[[], list[Part]], look: str = "muted", note: str = ""
    ) -> None:
        super().__init__()
        self._details = details
        self._body: QFrame | None = None
        self._arrow = Icon("closed", side=14)
        lines = column(Line(title, look), *([Line(note, "small")] if note else []), gap=2)
        content = row(Icon(mark.icon, mark.tone, 16), margins=(6, 4, 6, 4))
        content.addLayout(lines, 1 if note else 0)
        content.addWidget(self._arrow)
        content.addStretch(0)
        self.button = RichButton(title, content, self._toggle, "quiet")
        self.button.setAccessibleDescription(note or mark.words)
        self.button.setCheckable(True)
        self._layout = column(self.button, gap=0)
        self.setLayout(self._layout)

    def _toggle(self) -> None:
        if self._body is None:
            self._body = panel(column(*self._details(), margins=(30, 4, 8, 8)))
            self._layout.addWidget(self._body)
        self._body.setVisible(self.button.isChecked())
        self._arrow.change("open" if self.button.isChecked() else "closed", "muted")
