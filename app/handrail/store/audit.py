"""The audit log: calls, verdicts and approvals in a hash chain."""

import hashlib
import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from handrail.errors import HandrailError
from handrail.store.database import Database, timestamp

_BEGINNING = (0, "0" * 64)


class AuditLog:
    """Two anchors bound the chain: `checkpoint` is the last pruned entry and `head` the newest one."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def append(self, entry: dict[str, Any]) -> None:
        text = json.dumps({"at": timestamp(), **entry})
        with self._db.transaction():
            sequence, previous = self._anchor("head")
            link = _link(sequence + 1, previous, text)
            self._db.rows("INSERT INTO audit VALUES (?, ?, ?)", sequence + 1, text, link)
            self._set_anchor("head", sequence + 1, link)

    def entries(self) -> Iterator[dict[str, Any]]:
        for sequence, text, link in self._rows():
            try:
                yield {"sequence": sequence, **json.loads(text), "hash": link}
            except (ValueError, TypeError):
                yield {"sequence": sequence, "event": "unreadable", "hash": link}

    def verify(self) -> int:
        """The number of entries. Raises at the first one that was changed or is missing."""
        with self._db.transaction():
            (sequence, previous), head, rows = self._anchor("checkpoint"), self._anchor("head"), self._rows()
        for number, text, link in rows:
            if number != sequence + 1:
                raise self._damaged(f"entry {sequence + 1} is missing")
            if link != _link(number, previous, str(text)):
                raise self._damaged(f"entry {number} was changed")
            sequence, previous = number, link
        if (sequence, previous) != head:
            raise self._damaged(f"the entries after {sequence} are missing")
        return len(rows)

    def prune_before(self, moment: datetime) -> None:
        """Removes old entries, unless that would remove the evidence of damage."""
        with self._db.transaction():
            last = None
            for entry in self.entries():
                if entry.get("at", "") >= timestamp(moment):
                    break
                last = entry
            if last is None:
                return
            self.verify()
            self._db.rows("DELETE FROM audit WHERE sequence <= ?", last["sequence"])
            self._set_anchor("checkpoint", last["sequence"], last["hash"])

    def _rows(self) -> list[Any]:
        return self._db.rows("SELECT sequence, entry, hash FROM audit ORDER BY sequence")

    def _anchor(self, name: str) -> tuple[int, str]:
        found = self._db.rows("SELECT sequence, hash FROM audit_anchors WHERE name = ?", name)
        return found[0] if found else _BEGINNING

    def _set_anchor(self, name: str, sequence: int, link: str) -> None:
        self._db.rows("INSERT OR REPLACE INTO audit_anchors VALUES (?, ?, ?)", name, sequence, link)

    def _damaged(self, what: str) -> HandrailError:
        return HandrailError(
            f"The audit log in {self._db.path} is damaged: {what}. Compare it with a backup."
        )


def _link(sequence: int, previous: str, text: str) -> str:
    return hashlib.sha256(f"{sequence}\n{previous}\n{text}".encode()).hexdigest()
