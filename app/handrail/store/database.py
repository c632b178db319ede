"""Opens the home's SQLite database and runs transactions on it."""

import hashlib
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from handrail.errors import HandrailError
from handrail.store.migrations import MIGRATIONS
from handrail.text_files import make_private_folder, replace_file

FILE_NAME = "handrail.db"


class StoreError(HandrailError):
    """The database can't be read or written."""


def timestamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).isoformat(timespec="microseconds")


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Database:
    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self._lock = threading.RLock()
        with self._explained():
            if not self.path.exists():
                _create(self.path)
            if not self.path.stat().st_size:
                raise StoreError(
                    f"{self.path} is empty: its history, packs and audit log are gone. "
                    "Restore it from a backup, or delete it to start afresh."
                )
            self._connection = sqlite3.connect(
                self.path, timeout=30, isolation_level=None, check_same_thread=False
            )
            self._connection.create_function("sha256", 1, sha256)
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
        # EXTRA also syncs the journal's removal, and macOS empties the disk's own cache only for fullfsync.
        for pragma in ("foreign_keys = ON", "secure_delete = ON", "synchronous = EXTRA", "fullfsync = ON"):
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


def _create(path: Path) -> None:
    """Made aside and moved into place, so that an empty file can only be one that was damaged."""
    make_private_folder(path.parent)
    draft = path.with_suffix(".new")
    with FileLock(path.with_suffix(".new.lock")):  # two processes may start at once
        if not path.exists():
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(draft)) as connection:
                connection.execute("PRAGMA user_version = 0")
            replace_file(draft, path)
