"""Tries a tool that only reads, and shows what it gives."""

from PySide6.QtWidgets import QWidget

from handrail.routines.tool_spec import ToolSpec
from handrail.tools.browsing import parameters
from handrail.ui.access import announce
from handrail.ui.admin.connection_work import ConnectionWork
from handrail.ui.form_dialog import FormDialog, captioned, text_box
from handrail.ui.widgets import STRETCH, Field

_MOST_FIELDS = 12


class TryDialog(FormDialog):
    def __init__(self, work: ConnectionWork, tool: ToolSpec, parent: QWidget) -> None:
        super().__init__(parent)
        self._work, self._tool = work, tool
        asked = sorted(parameters(tool), key=lambda each: not each.required)[:_MOST_FIELDS]
        self._fields = {each.name: Field(each.name) for each in asked}
        for each in asked:
            self._fields[each.name].setPlaceholderText(
                self.tr("required") if each.required else self.tr("optional")
            )
        self.answer = text_box(self.tr("Its answer"), lines=12)
        self.answer.setReadOnly(True)
        parts = (*map(captioned, self._fields.values()), captioned(self.answer), STRETCH)
        self.lay_out(self.tr("Try {0}").format(tool.name), self.tr("Read"), 620, self._read, *parts)
        self.cancel.setText(self.tr("Close"))
        self.cancel.setAccessibleName(self.cancel.text())
        next(iter(self._fields.values()), self.confirm).setFocus()

    def _read(self) -> None:
        typed = {name: field.text().strip() for name, field in self._fields.items() if field.text().strip()}
        self._work.try_read(self._tool.name, typed, self._show, self.settle)

    def _show(self, answer: str) -> None:
        self.stay_open()
        self.answer.setPlainText(answer)
        self.body.ensureWidgetVisible(self.answer)
        announce(self, answer[:200])
