"""Tables and conversations as files."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from handrail.assistant import events as ev
from handrail.errors import HandrailError
from handrail.ui.confirmation import receipt_mark
from handrail.ui.conversation import Conversation
from handrail.ui.wording import policy_mark

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def table_csv(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # without it, Excel reads UTF-8 as the system's code page
    csv.writer(text).writerows([_cell(value) for value in line] for line in [columns, *rows])
    return text.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, str) and (value.lstrip().startswith(_FORMULA_STARTS) or value[:1] in ("\t", "\r")):
        return f"'{value}"
    return value


def conversation_text(title: str, conversation: Conversation) -> str:
    """What was said and decided. Tools' arguments and results are left out."""
    you = QCoreApplication.translate("Export", "You")
    lines = [title]
    for entry in conversation.entries:
        match event := entry.event:
            case ev.UserMessage():
                lines.append(f"{you}: {event.text}")
            case ev.Reply() | ev.Question():
                lines.append(f"Handrail: {event.text}")
            case ev.Confirmation():
                lines.append(f"[{receipt_mark(entry.state).words}] {event.title}")
            case ev.PolicyNotice():
                lines.append(f"[{policy_mark(event.effect).words}] {event.message}")
            case ev.Error():
                lines.append(f"Handrail: {event.message}")
    return "\n\n".join(lines) + "\n"


def save_text(path: Path, text: str) -> None:
    """An earlier file of that name is replaced only by a whole new one."""
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(text.encode()) >= 0 and file.commit()):
        message = QCoreApplication.translate("Export", "{0} can't be saved ({1}). Choose another folder.")
        raise HandrailError(message.format(path, file.errorString()))


def ask_where_to_save(parent: QWidget, name: str, chosen: Callable[[Path], object]) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent.window(), QCoreApplication.translate("Export", "Export"), folder)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    dialog.open()
