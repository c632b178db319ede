"""Tables and conversations as files."""

import csv
import io
import json
from collections.abc import Iterable, Sequence, Set
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QIODevice, QSaveFile

from handrail.dialogue import events as ev
from handrail.errors import HandrailError
from handrail.exporting import MASK, is_named_in, spreadsheet_text
from handrail.ui.chart import chart_values
from handrail.ui.citations import citation_title
from handrail.ui.confirmation import receipt_mark
from handrail.ui.conversation import Conversation, Entry
from handrail.ui.wording import improvised_mark, policy_mark


def table_csv(columns: Sequence[str], rows: Iterable[Sequence[Any]], sensitive: Set[str]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # without it, Excel reads UTF-8 as the system's code page
    writer = csv.writer(text)
    writer.writerow(map(_cell, columns))
    for line in rows:
        pairs = zip(columns, line, strict=True)
        writer.writerow(MASK if _is_sensitive(*pair, sensitive) else _cell(pair[1]) for pair in pairs)
    return text.getvalue()


def _is_sensitive(column: str, value: Any, sensitive: Set[str]) -> bool:
    """A cell may be a record with fields of its own."""
    return is_named_in(column, sensitive) or any(f'"{name}":' in str(value).lower() for name in sensitive)


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return spreadsheet_text(value) if isinstance(value, str) else value


def conversation_text(title: str, conversation: Conversation) -> str:
    """What was said and decided, without tools' arguments and results.

    Free text can't be masked value by value, so a turn that touched a sensitive field is masked whole.
    """
    turns: list[list[Entry]] = []
    for entry in conversation.entries:
        if isinstance(entry.event, ev.UserMessage) or not turns:
            turns.append([])
        turns[-1].append(entry)
    masked = _masked_turns(turns)
    asked = [
        each for each, turn in zip(masked, turns, strict=True) if isinstance(turn[0].event, ev.UserMessage)
    ]
    lines = [MASK if any(asked[:1]) else title]  # a title is the first message
    for turn, is_masked in zip(turns, masked, strict=True):
        for speaker, text in filter(None, map(_line, turn)):
            lines.append(f"{speaker}: {MASK if is_masked else text}")
    return "\n\n".join(lines) + "\n"


def _masked_turns(turns: list[list[Entry]]) -> list[bool]:
    masked: list[bool] = []
    told: set[str] = set()
    for turn in turns:
        replies = [entry.event for entry in turn if isinstance(entry.event, ev.Reply)]
        repeats = any(reply.sensitive or any(text in reply.text for text in told) for reply in replies)
        masked.append(repeats or any(entry.sensitive for entry in turn))
        told.update(reply.text for reply in replies if masked[-1] and any(map(str.isdigit, reply.text)))
    # A request may come turns before its routine begins: it was still to be chosen, or waited for another.
    waited = False
    for at in reversed(range(1, len(turns))):
        starts = [entry for entry in turns[at] if isinstance(entry.event, ev.RoutineStarted | ev.Improvised)]
        before = turns[at][: turns[at].index(starts[0])] if starts else []
        follows_another = any(entry.run and isinstance(entry.event, ev.Reply) for entry in before)
        waited = masked[at] and (follows_another if starts else waited)
        last = turns[at - 1][-1].event
        chosen = isinstance(last, ev.Question) and bool(last.routines)
        masked[at - 1] |= waited or (chosen and masked[at])
    return masked


def _line(entry: Entry) -> tuple[str, str] | None:
    match event := entry.event:
        case ev.UserMessage():
            return QCoreApplication.translate("Export", "You"), event.text
        case ev.Reply():
            return "Handrail", _reply_text(event)
        case ev.Improvised():
            return improvised_mark().words, event.name
        case ev.Question():
            return "Handrail", event.text
        case ev.Confirmation():
            # Not `said` or `unused`: they quote earlier turns, which may be masked when this one isn't.
            return receipt_mark(entry.state).words, event.title
        case ev.PolicyNotice():
            return policy_mark(event.effect).words, event.message
        case ev.Error():
            return "Handrail", event.message
    return None


def _reply_text(reply: ev.Reply) -> str:
    lines = [reply.text]
    if reply.chart:
        lines.append(f"{reply.chart.title} ({chart_values(reply.chart)})")
    source = QCoreApplication.translate("Export", "Source: {0}: “{1}”")
    lines += [source.format(citation_title(each), each.get("quote", "")) for each in reply.citations]
    return "\n".join(lines)


def save_text(path: Path, text: str) -> None:
    """An earlier file of that name is replaced only by a whole new one."""
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(text.encode()) >= 0 and file.commit()):
        message = QCoreApplication.translate("Export", "{0} can't be saved ({1}). Choose another folder.")
        raise HandrailError(message.format(path, file.errorString()))
