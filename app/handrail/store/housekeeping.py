"""What the one process that owns a home does: it keeps others out, and deletes what has expired."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from filelock import FileLock, Timeout

from handrail.errors import HandrailError
from handrail.settings import Settings
from handrail.store.audit import AuditLog
from handrail.store.database import Database
from handrail.store.files import delete_files_except
from handrail.store.journal import Journal

_REPEATS_WITHIN = timedelta(days=30)


class AlreadyRunning(HandrailError):
    pass


def lock_home(home: Path) -> FileLock:
    lock = FileLock(home / "handrail.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise AlreadyRunning(
            f"Handrail is already running on {home}. Use that window or chat, or close it first."
        ) from None
    return lock


def forget_what_has_expired(database: Database, settings: Settings, notify: Callable[[str], None]) -> None:
    now = datetime.now(UTC)
    Journal(database).forget_answered_writes(now - _REPEATS_WITHIN)
    if days := settings.retention_days:
        Journal(database).delete_before(now - timedelta(days=days))
    delete_files_except(database.path.parent, {each.id for each in Journal(database).conversations()})
    if days := settings.audit_retention_days:
        try:
            AuditLog(database).prune_before(now - timedelta(days=days))
        except HandrailError as error:
            notify(str(error))
