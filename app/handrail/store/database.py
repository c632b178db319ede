"""Opens the home's SQLite database and runs transactions on it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from handrail.errors import HandrailError
from handrail.store.migrations import MIGRATIONS

FILE_NAME = "handrail.db"


class StoreError(HandrailError):
    """The database can't be read or written."""


def timestamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).isoformat(timespec="microseconds")


class Database:
    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self._lock = threading.RLock()
        with self._explained():
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self._connection = sqlite3.connect(
                self.path, timeout=30, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    def rows(self, query: str, *parameters: Any) -> list[Any]:
        with self._lock, self._explained():
            return self._connection.execute(query, parameters).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when it ends. One inside another joins it."""
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            self.rows("BEGIN IMMEDIATE")
            try:
                yield
                self.rows("COMMIT")
            except BaseException:
                self._connection.rollback()
                raise

    def _prepare(self) -> None:
        # With SQLite's rollback journal, and freed pages zeroed, a deleted row is in no file afterwards.
        for pragma in ("foreign_keys = ON", "secure_delete = ON", "synchronous = FULL"):
            self.rows(f"PRAGMA {pragma}")
        if self._version() == len(MIGRATIONS):
            return
        with self.transaction():
            for migration in MIGRATIONS[self._version() :]:
                for statement in migration:
                    self.rows(statement)
            self.rows(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self) -> int:
        version: int = self.rows("PRAGMA user_version")[0][0]
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{self.path} was written by a newer Handrail and is untouched. Upgrade Handrail."
            )
        return version

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(
                f"{error.filename}: {error.strerror}. Set HANDRAIL_HOME to a folder that you can write to."
            ) from None
        except sqlite3.DatabaseError as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                fix = "It is untouched. Restore it from a backup, or move it aside to start afresh."
            elif name.startswith("SQLITE_BUSY"):
                fix = "Close the program that has it open, then try again."
            else:
                fix = "Check that the disk has free space and the folder can be written to, then try again."
            raise StoreError(f"{self.path}: {error}. {fix}") from None
