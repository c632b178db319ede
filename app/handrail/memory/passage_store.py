"""The passages of the packs' documents in SQLite, with their keyword index and their vectors."""

import hashlib
import sqlite3
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from json import dumps
from pathlib import Path

import numpy as np

from handrail import __version__
from handrail.documents.cutting import Passage
from handrail.documents.extract import READING, passages_of
from handrail.documents.relevance import Vectors, embedded_texts
from handrail.documents.terms import terms

_SCHEMA = """
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY, pack TEXT, source TEXT, digest TEXT);
CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY, file INTEGER, key TEXT, heading TEXT, page INTEGER, text TEXT
);
CREATE INDEX IF NOT EXISTS passages_by_file ON passages (file);
CREATE INDEX IF NOT EXISTS passages_by_key ON passages (key);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (heading, text);
CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, rows INTEGER, numbers BLOB);
"""
_BESIDE = (
    "coalesce((SELECT text FROM passages AS other WHERE other.id = passages.id {} 1 "
    "AND (other.file, other.heading) = (passages.file, passages.heading)), '')"
)
_COLUMNS = f"key, pack, source, {_BESIDE.format('-')}, {_BESIDE.format('+')}, heading, page, passages.text"
_AMONG = "IN (SELECT value FROM json_each(?))"
# CROSS JOIN makes SQLite start from the keyword index, rather than ask it about each passage.
_MATCHING = (
    "FROM words CROSS JOIN passages ON passages.id = words.rowid CROSS JOIN files ON files.id = file "
    f"WHERE words MATCH ? AND pack {_AMONG}"
)


@dataclass(frozen=True)
class Stored:
    pack: str
    source: str
    before: str
    after: str
    passage: Passage


class PassageStore:
    """Vectors are kept here as well as in Chroma, so that a crash doesn't cost the embedding of them all."""

    def __init__(self, path: Path, embedder_id: str) -> None:
        self.path, self._embedder_id = path, embedder_id
        self._connection: sqlite3.Connection | None = None

    def hold(self, documents: Mapping[tuple[str, str], bytes]) -> None:
        """Takes files by pack and path. Only new and changed ones are read."""
        # Another version may cut the same file differently, and another embedder gives it other keys.
        made_by = f"{__version__} {READING} {self._embedder_id}"
        wanted = {
            (pack, source.encode(errors="replace").decode(), f"{made_by} {_digest(data)}"): data
            for (pack, source), data in documents.items()
        }
        held = {tuple(row[1:]): row[0] for row in self._database.execute("SELECT * FROM files")}
        with self._database as database:
            for file in (file for named, file in held.items() if named not in wanted):
                database.execute(
                    "DELETE FROM words WHERE rowid IN (SELECT id FROM passages WHERE file = ?)", [file]
                )
                database.execute("DELETE FROM passages WHERE file = ?", [file])
                database.execute("DELETE FROM files WHERE id = ?", [file])
            for named, data in wanted.items():
                if named not in held:
                    self._add(*named, data)
            if held.keys() - wanted.keys():  # until it is merged, the index still holds the deleted words
                database.execute("INSERT INTO words (words) VALUES ('optimize')")
                database.execute("DELETE FROM vectors WHERE key NOT IN (SELECT key FROM passages)")

    def keys(self) -> dict[str, str]:
        """Each passage's key, and its pack. A key stays the same when the rest of the document is edited."""
        query = "SELECT key, pack FROM passages JOIN files ON files.id = file ORDER BY passages.id"
        return dict(self._database.execute(query))

    def embedded(self) -> set[str]:
        return {key for (key,) in self._database.execute("SELECT key FROM vectors")}

    def with_keys(self, keys: Iterable[str]) -> dict[str, Stored]:
        query = f"SELECT {_COLUMNS} FROM passages JOIN files ON files.id = file WHERE key {_AMONG}"
        rows = self._database.execute(f"{query} ORDER BY passages.id DESC", [dumps(list(keys))])
        return {
            key: Stored(pack, source, before, after, Passage(*passage))
            for key, pack, source, before, after, *passage in rows
        }

    def matching(self, words: Collection[str], packs: Collection[str], limit: int) -> list[str]:
        """The keys of the passages that hold any of the words, best first."""
        if not words:
            return []
        query = f"SELECT key {_MATCHING} ORDER BY bm25(words) LIMIT ?"
        rows = self._database.execute(query, [" OR ".join(map(_quoted, words)), dumps(list(packs)), limit])
        return list(dict.fromkeys(key for (key,) in rows))

    def count_holding(self, word: str, packs: Collection[str]) -> int:
        rows = self._database.execute(f"SELECT count(*) {_MATCHING}", [_quoted(word), dumps(list(packs))])
        return int(rows.fetchone()[0])

    def vectors(self, keys: Iterable[str]) -> dict[str, Vectors]:
        """For those that are embedded: one row for each of the passage's statements."""
        query = f"SELECT key, rows, numbers FROM vectors WHERE key {_AMONG}"
        return {
            key: np.frombuffer(numbers, np.float16).astype(np.float32).reshape(rows, -1)
            for key, rows, numbers in self._database.execute(query, [dumps(list(keys))])
        }

    def keep_vectors(self, vectors: Mapping[str, Sequence[Sequence[float]]]) -> None:
        with self._database as database:
            for key, rows in vectors.items():
                database.execute(
                    "INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)",
                    [key, len(rows), np.array(rows, np.float16).tobytes()],
                )

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def discard(self) -> None:
        self.close()
        for path in (self.path, self.path.with_name(f"{self.path.name}-journal")):
            with suppress(OSError):
                path.unlink()

    @property
    def _database(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, check_same_thread=False)
            self._connection.executescript(_SCHEMA)
        return self._connection

    def _add(self, pack: str, source: str, digest: str, data: bytes) -> None:
        execute = self._database.execute
        file = execute("INSERT INTO files VALUES (NULL, ?, ?, ?)", [pack, source, digest]).lastrowid
        for passage in passages_of(source, data):
            key = _digest(
                dumps([self._embedder_id, pack, *embedded_texts(passage.heading, passage.text)]).encode()
            )
            row = execute(
                "INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?)",
                [file, key, passage.heading, passage.page, passage.text],
            ).lastrowid
            execute(
                "INSERT INTO words (rowid, heading, text) VALUES (?, ?, ?)",
                [row, " ".join(terms(passage.heading)), " ".join(terms(passage.text))],
            )


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _quoted(word: str) -> str:
    return '"' + word.replace('"', '""') + '"'
