"""Works the window as a person would: by what is visible, with the mouse and the keys."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QWidget

from handrail.ui.chat_source import Phase


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.driver = qtbot, window, window.driver
        window.resize(1280, 800)
        window.show()
        self.activate(window)
        self.driver.start()

    @property
    def chat(self):
        return self.window.workspace.chat

    @property
    def tracker(self):
        return self.window.workspace.tracker

    @property
    def history(self):
        return self.window.workspace.history

    def leave(self):
        self.window.close()
        self.driver.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def activate(self, window):
        window.activateWindow()
        self.until(window.isActiveWindow)

    def until(self, condition, seconds=180):
        # Unlike QTest's waits, this one lets the worker threads have the interpreter.
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=seconds * 1000)

    def wait(self, phase=Phase.READY):
        self.until(lambda: self.driver.phase not in (Phase.LOADING, Phase.WORKING, Phase.INSTALLING))
        assert self.driver.phase is phase, self.driver.problem
        self.qtbot.wait(45)  # the tracker redraws once for a burst of events

    def find(self, name, within=None):
        widgets = (within or self.window).findChildren(QWidget)
        found = [each for each in widgets if each.isVisible() and each.accessibleName() == name]
        return found[-1] if found else None

    def text(self, within=None):
        labels = (within or self.window).findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    def rail(self):
        model = self.tracker.rail.model()
        role = Qt.ItemDataRole.AccessibleTextRole
        return [model.index(row).data(role) for row in range(model.rowCount())]

    def dialog(self):
        (dialog,) = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        self.activate(dialog)
        return dialog

    def click(self, name, within=None):
        widget = self.find(name, within)
        assert widget is not None, f"Nothing visible is named {name!r}"
        assert not widget.visibleRegion().isEmpty(), f"{name!r} is scrolled out of sight"
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def click_row(self, view, row):
        place = view.visualRect(view.model().index(row, 0)).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def press(self, keys):
        QTest.keySequence(QApplication.focusWidget(), QKeySequence(keys))

    def type(self, text):
        if text.isascii():
            QTest.keyClicks(QApplication.focusWidget(), text)
        else:
            commit = QInputMethodEvent()
            commit.setCommitString(text)
            QApplication.sendEvent(QApplication.focusWidget(), commit)

    def compose(self, text):
        QApplication.sendEvent(QApplication.focusWidget(), QInputMethodEvent(text, []))

    def say(self, text):
        self.type(text)
        self.press("Return")
        self.wait()

    def choose_setting(self, key, value):
        self.press("Ctrl+,")
        chooser = self.dialog().choosers[key]
        chooser.setCurrentIndex(chooser.findData(value))
        self.press("Return")
        self.wait()
        self.activate(self.window)

    def tab_to(self, name, keys="Shift+Tab"):
        """Returns the names of the stops on the way."""
        passed = []
        while QApplication.focusWidget().accessibleName() != name:
            self.press(keys)
            passed.append(QApplication.focusWidget().accessibleName())
            assert len(passed) < 80, f"Tab never reaches {name!r}: {passed}"
        assert not QApplication.focusWidget().visibleRegion().isEmpty(), f"{name!r} is scrolled out of sight"
        return passed
