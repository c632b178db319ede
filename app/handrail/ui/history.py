"""The left-hand pane: earlier chats, to search, open, rename, export and delete."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QMenu
from shiboken6 import isValid

from handrail.dialogue.events import from_json
from handrail.ui.chat_source import Phase
from handrail.ui.conversation import Conversation
from handrail.ui.dialogs import ask
from handrail.ui.driver import Driver
from handrail.ui.exports import conversation_text, save_text
from handrail.ui.files import ask_where_to_save
from handrail.ui.two_line_list import MARK, NOTE, TwoLinePainter
from handrail.ui.widgets import ENTER_KEYS, Field, IconButton, Line, Text, column, row

if TYPE_CHECKING:
    from handrail.store.journal import Journal, Summary

WIDTH = 240
_MOST_CHATS = 300


class _ChatList(QListWidget):
    entered_by_key = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.entered_by_key.emit()
        else:
            super().keyPressEvent(event)


class History(QFrame):
    listed = Signal()

    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self.setProperty("look", "left")
        self.setAccessibleName(self.tr("History"))
        self.setFixedWidth(WIDTH)
        self._driver = driver
        self._shown: list[Summary] = []
        self.titles: dict[str, str] = {}
        self.search = Field(self.tr("Search chats"))
        self.search.setPlaceholderText(self.tr("Search chats"))
        self.search.setMaxLength(200)
        self.search.textChanged.connect(self.refresh)
        self.list = self._list()
        self.menu = self._menu()
        self._more = IconButton("more", self.tr("Actions for this chat"), self._menu_at_button, side=28)
        self._empty = Text(look="muted")
        self._empty.setContentsMargins(10, 0, 10, 0)
        heading = row(Line(self.tr("History"), "heading"), margins=(10, 2, 0, 2))
        heading.addWidget(self._more)
        self.setLayout(column(heading, self.search, self._empty, self.list, margins=(8, 8, 9, 0)))
        driver.session_opened.connect(self.refresh)
        driver.phase_changed.connect(self._phase_changed)
        self._show([])
        self.refresh()

    def refresh(self) -> None:
        wanted = self.search.text().strip()
        self._driver.with_journal(lambda journal: journal.search(wanted), self._show)

    def _list(self) -> _ChatList:
        chats = _ChatList()
        chats.setAccessibleName(self.tr("Chats"))
        chats.setItemDelegate(TwoLinePainter(chats))
        chats.setUniformItemSizes(True)
        chats.setMouseTracking(True)
        chats.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        chats.customContextMenuRequested.connect(self._menu_at)
        chats.itemClicked.connect(self._open)
        chats.entered_by_key.connect(self._open)
        chats.currentRowChanged.connect(lambda current: self._more.setEnabled(current >= 0))
        return chats

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        for text, keys, action in (
            (self.tr("Rename…"), "F2", self._rename),
            (self.tr("Export…"), "Ctrl+E", self._export),
            (self.tr("Delete…"), "Del", self._delete),
        ):
            entry = QAction(text, self.list)
            entry.setShortcut(QKeySequence(keys))
            entry.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            entry.triggered.connect(lambda _=False, action=action: self._act(action))
            self.list.addAction(entry)
            menu.addAction(entry)
        return menu

    def _menu_at(self, point: QPoint) -> None:
        if self.list.currentRow() >= 0:
            self.menu.popup(self.list.mapToGlobal(point))

    def _menu_at_button(self) -> None:
        self.menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _phase_changed(self) -> None:
        self.list.setEnabled(self._driver.phase is not Phase.LOADING)
        if self._driver.phase is Phase.READY:
            self.refresh()

    def _show(self, summaries: "list[Summary]") -> None:
        if not isValid(self):
            return  # a change of language replaced this pane while the journal was read
        summaries = [replace(summary, title=self._driver.in_words(summary.title)) for summary in summaries]
        self._shown = summaries[:_MOST_CHATS]
        self.titles.update((summary.id, summary.title) for summary in summaries)
        scrolled = self.list.verticalScrollBar().value()
        self.list.clear()
        for summary in self._shown:
            item = QListWidgetItem(summary.title, self.list)
            when = _when(summary.updated)
            item.setData(NOTE, self.tr("Unfinished · {0}").format(when) if summary.unfinished else when)
            item.setData(MARK, ("running", "accent") if summary.unfinished else None)
            if summary.id == self._driver.conversation_id:
                self.list.setCurrentItem(item)
        self.list.verticalScrollBar().setValue(scrolled)
        self._more.setEnabled(self.list.currentRow() >= 0)
        self._empty.setVisible(not summaries)
        self._empty.setText(
            self.tr("No chat matches.") if self.search.text() else self.tr("Your chats will be kept here.")
        )
        self.listed.emit()

    def _open(self) -> None:
        if (at := self.list.currentRow()) >= 0 and self._shown[at].id != self._driver.conversation_id:
            self._driver.open_conversation(self._shown[at].id)

    def _act(self, action: "Callable[[Summary], None]") -> None:
        if self.list.currentRow() >= 0:
            action(self._shown[self.list.currentRow()])

    def _rename(self, chat: "Summary") -> None:
        def rename() -> None:
            if title := " ".join(field.text().split()):
                self._driver.with_journal(
                    lambda journal: journal.rename(chat.id, title), lambda _: self.refresh()
                )

        field = Field(self.tr("Name"), chat.title)
        field.selectAll()
        ask(self, self.tr("Rename this chat"), field, self.tr("Rename"), rename)

    def _export(self, chat: "Summary") -> None:
        def write(path: Path, journal: "Journal") -> None:
            conversation = Conversation(map(from_json, journal.events(chat.id)))
            save_text(path, conversation_text(chat.title, conversation))

        name = f"handrail-{chat.updated.astimezone():%Y-%m-%d}.txt"
        ask_where_to_save(
            self, name, lambda path: self._driver.with_journal(partial(write, path), lambda _: None)
        )

    def _delete(self, chat: "Summary") -> None:
        warning = self.tr("“{0}” will be removed for good. Requests that were already sent stay as they are.")
        body = Text(warning.format(chat.title))
        ask(
            self,
            self.tr("Delete this chat?"),
            body,
            self.tr("Delete"),
            lambda: self._driver.delete_conversation(chat.id),
        )


def _when(moment: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    if local.date() == QDateTime.currentDateTime().date():
        return QLocale().toString(local.time(), QLocale.FormatType.ShortFormat)
    return QLocale().toString(local.date(), QLocale.FormatType.ShortFormat)
