"""The company's SQLite file, and the view of it that one tool call gets."""

import datetime as dt
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from mcp.server.mcpserver.exceptions import ToolError

from handrail.errors import HandrailError

Value = str | int | dt.date | None

_APPLICATION_ID = 0x48444D31  # "HDM1": marks the file as the demo's, in this layout
_LOCK_WAIT_SECONDS = 30
_FIRST_NUMBER = 1001
_ID_PREFIXES = {"leave": "L", "letters": "D", "reports": "R", "claims": "C", "purchases": "P"}
_SCHEMA = """
CREATE TABLE employees (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, title TEXT NOT NULL, title_zh TEXT NOT NULL,
    manager_id TEXT NOT NULL, hired TEXT NOT NULL, salary_cents INTEGER NOT NULL,
    approval_limit_cents INTEGER, address TEXT NOT NULL, enrolled INTEGER NOT NULL DEFAULT 0);
CREATE TABLE leave (
    id TEXT PRIMARY KEY, employee_id TEXT NOT NULL, kind TEXT NOT NULL, first_day TEXT NOT NULL,
    last_day TEXT NOT NULL, status TEXT NOT NULL, approver_id TEXT NOT NULL);
CREATE TABLE letters (
    id TEXT PRIMARY KEY, employee_id TEXT NOT NULL, purpose TEXT NOT NULL, issued TEXT NOT NULL,
    text TEXT NOT NULL, text_zh TEXT NOT NULL);
CREATE TABLE reports (id TEXT PRIMARY KEY, employee_id TEXT NOT NULL);
CREATE TABLE claims (
    id TEXT PRIMARY KEY, employee_id TEXT NOT NULL, category TEXT NOT NULL, cents INTEGER NOT NULL,
    spent TEXT NOT NULL, status TEXT NOT NULL, approver_id TEXT NOT NULL, decided TEXT, reason TEXT,
    report_id TEXT);
CREATE TABLE purchases (
    id TEXT PRIMARY KEY, employee_id TEXT NOT NULL, budget TEXT NOT NULL, item TEXT NOT NULL,
    cents INTEGER NOT NULL, requested TEXT NOT NULL, status TEXT NOT NULL, approver_id TEXT NOT NULL);
CREATE TABLE invoices (
    id TEXT PRIMARY KEY, supplier TEXT NOT NULL, cents INTEGER NOT NULL, due TEXT NOT NULL,
    hold TEXT, hold_zh TEXT)
"""
# A file's user_version says how many of these it has had.
_ADDITIONS = (
    "ALTER TABLE leave ADD COLUMN half TEXT",
    "ALTER TABLE claims ADD COLUMN note TEXT",
    "ALTER TABLE claims ADD COLUMN receipt TEXT",
)


@dataclass(frozen=True)
class Records:
    """One transaction, on one day. Table and column names come from code; values are always bound."""

    connection: sqlite3.Connection
    today: dt.date

    def query(self, sql: str, *values: Value) -> list[sqlite3.Row]:
        stored = [value.isoformat() if isinstance(value, dt.date) else value for value in values]
        return self.connection.execute(sql, stored).fetchall()

    def insert(self, table: str, **values: Value) -> sqlite3.Row:
        """Adds a row, numbering it unless it has an id. Rows are never deleted, so no id comes twice."""
        if "id" not in values:
            count = self.query(f"SELECT count(*) FROM {table}")[0][0]
            values["id"] = f"{_ID_PREFIXES[table]}{_FIRST_NUMBER + count}"
        marks = ", ".join("?" * len(values))
        self.query(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})", *values.values())
        return self._row(table, values["id"])

    def update(self, table: str, row_id: str, **values: Value) -> sqlite3.Row:
        changes = ", ".join(f"{column} = ?" for column in values)
        self.query(f"UPDATE {table} SET {changes} WHERE id = ?", *values.values(), row_id)
        return self._row(table, row_id)

    def employee(self, employee_id: str) -> sqlite3.Row:
        return self._row("employees", employee_id)

    def name_of(self, employee_id: str) -> str:
        return str(self.employee(employee_id)["name"])

    def own(self, table: str, noun: str, row_id: str, employee_id: str) -> sqlite3.Row:
        """The employee's own record. Somebody else's is reported as missing, which reveals nothing."""
        sql = f"SELECT * FROM {table} WHERE id = ? AND employee_id = ?"
        if rows := self.query(sql, row_id.strip().upper(), employee_id):
            return rows[0]
        raise ToolError(f"You have no {noun} numbered {row_id}. Check the number.")

    def _row(self, table: str, row_id: Value) -> sqlite3.Row:
        return self.query(f"SELECT * FROM {table} WHERE id = ?", row_id)[0]


@dataclass(frozen=True)
class Database:
    path: Path
    pinned_today: dt.date | None = None

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[Records]:
        """A writer locks the file before its first read, so its checks hold against the other server."""
        try:
            connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
            with closing(connection), connection:
                connection.row_factory = sqlite3.Row
                connection.execute(f"PRAGMA query_only = {not writing}")
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield Records(connection, self.pinned_today or dt.date.today())
        except sqlite3.Error as error:
            raise self._unusable(str(error)) from None

    def create(self) -> None:
        """Lays out a new file, or brings an existing one up to date."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._unusable(str(error.strerror)) from None
        with self.transaction(writing=True) as records:
            if records.query("PRAGMA application_id")[0][0] != _APPLICATION_ID:
                if records.query("SELECT 1 FROM sqlite_master"):
                    raise self._unusable("it holds other data")
                # executescript() would commit first, and so give up the lock.
                for statement in _SCHEMA.split(";"):
                    records.query(statement)
                records.query(f"PRAGMA application_id = {_APPLICATION_ID}")
            for statement in _ADDITIONS[records.query("PRAGMA user_version")[0][0] :]:
                records.query(statement)
                records.query(f"PRAGMA user_version = {_ADDITIONS.index(statement) + 1}")

    def _unusable(self, reason: str) -> HandrailError:
        return HandrailError(
            f"{self.path}: the demo company's database can't be used ({reason}). "
            "Check the path and its rights, or move the file away and restart to begin the demo afresh."
        )
