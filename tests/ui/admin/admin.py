"""A user who also works the Admin window."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QPushButton

from handrail.routines.tool_spec import ToolSpec
from ui.user import User

_TYPES = {"kind": {"enum": ["annual", "sick"]}, "start": {"format": "date"}, "end": {"format": "date"}}


def _tool(name, description, *parameters, read_only=False, gives=None):
    properties = {each: {"type": "string", **_TYPES.get(each, {})} for each in parameters}
    schema = {"type": "object", "properties": properties, "required": list(parameters)}
    return ToolSpec(f"demo-hr.{name}", description, schema, read_only, gives and {"properties": gives})


_SPECS = [
    _tool(
        "get_leave_balance",
        "Get the leave balance.",
        "employee_id",
        "kind",
        read_only=True,
        gives={"days": {"type": "number"}},
    ),
    _tool("submit_leave", "Submit a leave request.", "employee_id", "kind", "start", "end"),
]
TOOLS = {"demo-hr": {spec.name: spec for spec in _SPECS}}


class Admin(User):
    def page(self, kind):
        window = self.window.admin if self.find("Admin pages") else self.window.open_admin()
        window.resize(900, 600)
        self.activate(window)
        return window.turn_to(kind)

    def see(self, words):
        self.until(lambda: words in self.text(), seconds=30)

    def push(self, name):
        """By keyboard."""
        self.until(lambda: (button := self.find(name)) and button.isEnabled(), seconds=30)
        top = self.find(name).window()
        self.activate(top)
        if self.find("Text of the file", top):
            self.press("Escape")
        self.tab_to(name, "Tab")
        self.press("Space")

    def pick(self, name, entry):
        """From the list or the menu of that name, with the keys."""
        self.until(lambda: (control := self.find(name)) and control.isEnabled(), seconds=30)
        control = self.find(name)
        if isinstance(control, QPushButton):
            control.menu().aboutToShow.emit()
            (action,) = [
                each for each in control.menu().actions() if each.text() == entry and each.isEnabled()
            ]
            return action.trigger()
        at = control.findText(entry)
        assert at >= 0, [control.itemText(each) for each in range(control.count())]
        for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * at):
            QTest.keyClick(control, key)
        return None

    def enter(self, name, text):
        self.activate(self.find(name).window())
        self.find(name).setFocus()
        self.press("Ctrl+A")
        self.type(text)

    def fill(self, **fields):
        for field in self.dialog().findChildren(QLineEdit):
            if (key := field.accessibleName().split()[-1].lower()) in fields:
                field.setText(str(fields[key]))

    def drop(self, path, window):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
        held = (actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        for event in (QDragEnterEvent(QPointF(400, 300), *held), QDropEvent(QPointF(400, 300), *held)):
            QApplication.sendEvent(window, event)
            assert event.isAccepted() and event.dropAction() == Qt.DropAction.CopyAction
        self.until(lambda: any(each.isVisible() for each in self.window.findChildren(QDialog)))
