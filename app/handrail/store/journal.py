"""Conversations: their state, their events and their writes. Everything needed to resume."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal

from handrail.errors import HandrailError
from handrail.store.database import Database, sha256, timestamp
from handrail.store.files import Files

WriteOutcome = Literal["unknown", "done", "refused", "not_sent"]
_RECENT_EVENTS = 5000


@dataclass(frozen=True)
class EarlierWrite:
    outcome: WriteOutcome
    day: date


@dataclass(frozen=True)
class Summary:
    id: str
    title: str
    updated: datetime
    unfinished: bool


class Journal:
    def __init__(self, database: Database) -> None:
        self._db = database

    def save(
        self, conversation: str, title: str, unfinished: bool, state: str, events: Iterable[str]
    ) -> None:
        now = timestamp()
        with self._db.transaction():
            self._db.rows(
                "INSERT INTO conversations VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET updated = excluded.updated, unfinished = excluded.unfinished, state = excluded.state",
                *(conversation, title, now, unfinished, state),
            )
            for event in events:
                self._db.rows("INSERT INTO journal VALUES (NULL, ?, ?, ?)", conversation, now, event)

    def keep_parts(self, conversation: str, parts: Mapping[str, bytes]) -> None:
        """The large values that its state refers to, by digest. Only new ones are written."""
        with self._db.transaction():
            rows = self._db.rows("SELECT digest FROM parts WHERE conversation = ?", conversation)
            stored = {digest for (digest,) in rows}
            for digest in stored - parts.keys():
                self._db.rows("DELETE FROM parts WHERE conversation = ? AND digest = ?", conversation, digest)
            for digest in parts.keys() - stored:
                self._db.rows("INSERT INTO parts VALUES (?, ?, ?)", conversation, digest, parts[digest])

    def parts(self, conversation: str) -> dict[str, bytes]:
        return dict(self._db.rows("SELECT digest, content FROM parts WHERE conversation = ?", conversation))

    def conversations(self) -> list[Summary]:
        """Newest first."""
        rows = self._db.rows("SELECT id, title, updated, unfinished FROM conversations ORDER BY updated DESC")
        return [
            Summary(key, title, datetime.fromisoformat(at), bool(open_)) for key, title, at, open_ in rows
        ]

    def search(self, text: str) -> list[Summary]:
        """Those whose title or messages hold the text, in upper or lower case."""
        if not text:
            return self.conversations()
        pattern = f"*{''.join(map(_either_case, text))}*"
        rows = self._db.rows(
            "SELECT id FROM conversations WHERE title GLOB ? OR EXISTS (SELECT 1 FROM journal"
            " WHERE conversation = conversations.id AND json_extract(event, '$.text') GLOB ?)",
            *(pattern, pattern),
        )
        found = {key for (key,) in rows}
        return [summary for summary in self.conversations() if summary.id in found]

    def rename(self, conversation: str, title: str) -> None:
        self._db.rows("UPDATE conversations SET title = ? WHERE id = ?", title, conversation)

    def find(self, wanted: str) -> str:
        """The id of a conversation, given its id or `last`."""
        known = [summary.id for summary in self.conversations()]
        if wanted == "last" and not known:
            raise HandrailError("There is no earlier conversation. Start one with `handrail chat`.")
        if wanted != "last" and wanted not in known:
            raise HandrailError(f"There is no conversation `{wanted}`. See `handrail history list`.")
        return known[0] if wanted == "last" else wanted

    def holds(self, conversation: str) -> bool:
        return bool(self._db.rows("SELECT 1 FROM conversations WHERE id = ?", conversation))

    def state(self, conversation: str) -> str:
        return str(self._db.rows("SELECT state FROM conversations WHERE id = ?", conversation)[0][0])

    def events(self, conversation: str) -> list[str]:
        rows = self._db.rows(
            "SELECT event FROM journal WHERE conversation = ? ORDER BY sequence", conversation
        )
        return [event for (event,) in rows]

    def delete(self, conversation: str) -> None:
        self._db.rows("DELETE FROM conversations WHERE id = ?", conversation)
        Files(self._db.path.parent, conversation).delete()

    def delete_before(self, moment: datetime) -> None:
        self._db.rows("DELETE FROM conversations WHERE updated < ?", timestamp(moment))

    def routines_run(self) -> Counter[str]:
        """How often each was begun, of late."""
        rows = self._db.rows(
            "SELECT json_extract(event, '$.routine') FROM journal"
            " WHERE sequence > (SELECT max(sequence) - ? FROM journal) AND event GLOB ?",
            *(_RECENT_EVENTS, '{"type":"routine_started"*'),
        )
        return Counter(routine for (routine,) in rows)

    def intend_write(self, tool: str, arguments: dict[str, Any]) -> int:
        """A write counts as unknown from before it is sent until its answer is recorded."""
        with self._db.transaction():
            self._db.rows(
                "INSERT INTO writes VALUES (NULL, ?, ?, ?, 'unknown')", timestamp(), tool, _digest(arguments)
            )
            return int(self._db.rows("SELECT last_insert_rowid()")[0][0])

    def settle_write(self, write: int, outcome: WriteOutcome) -> None:
        self._db.rows("UPDATE writes SET outcome = ? WHERE id = ?", outcome, write)

    def earlier_write(self, tool: str, arguments: dict[str, Any]) -> EarlierWrite | None:
        """The latest such write that was stored or may have been, in any conversation, deleted or not."""
        latest = self._db.rows(
            "SELECT outcome, at FROM writes WHERE tool = ? AND digest = ? AND outcome IN ('unknown', 'done')"
            " ORDER BY id DESC LIMIT 1",
            *(tool, _digest(arguments)),
        )
        return next(
            (EarlierWrite(o, datetime.fromisoformat(at).astimezone().date()) for o, at in latest), None
        )

    def forget_answered_writes(self, before: datetime) -> None:
        """With a stored write go the unknown ones that it settled."""
        self._db.rows(
            "DELETE FROM writes WHERE at < ?1 AND (outcome != 'unknown' OR EXISTS ("
            "SELECT 1 FROM writes AS later WHERE later.id > writes.id AND later.at < ?1"
            " AND (later.tool, later.digest, later.outcome) = (writes.tool, writes.digest, 'done')))",
            timestamp(before),
        )


def _either_case(character: str) -> str:
    """As a GLOB pattern, since LIKE ignores case only in ASCII."""
    cases = {case for case in (character, character.lower(), character.upper()) if len(case) == 1}
    return f"[{''.join(sorted(cases))}]" if len(cases) > 1 or character in "*?[" else character


def _digest(arguments: dict[str, Any]) -> str:
    """Enough to tell the same write again, and it outlives the conversation that holds the arguments."""
    return sha256(json.dumps(arguments, sort_keys=True))
