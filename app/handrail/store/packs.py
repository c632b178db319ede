"""Every version of a pack that has been in force, and which are installed now."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from handrail.store.database import Database, timestamp

Place = Literal["machine", "watched"]


class Placed(NamedTuple):
    """The last sound version of a folder or zip that IT put in place."""

    pack: str
    digest: str
    stamp: str


class PackStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        self.home = database.path.parent

    def installed(self) -> dict[str, str]:
        """The digest of each imported pack, by id."""
        return dict(
            self._db.rows("SELECT pack, digest FROM pack_versions WHERE status = 'installed' ORDER BY pack")
        )

    def history(self, pack_id: str) -> list[Any]:
        """The digest, time and status of each import, the latest first."""
        return self._db.rows(
            "SELECT digest, imported, status FROM pack_versions WHERE pack = ? AND imported IS NOT NULL "
            "ORDER BY imported DESC",
            pack_id,
        )

    def disabled(self) -> set[str]:
        return {pack_id for (pack_id,) in self._db.rows("SELECT pack FROM disabled_packs")}

    def ever_imported(self) -> bool:
        return bool(self._db.rows("SELECT 1 FROM pack_versions WHERE imported IS NOT NULL LIMIT 1"))

    def withdrawn(self, digest: str) -> bool:
        return bool(
            self._db.rows("SELECT 1 FROM pack_versions WHERE digest = ? AND status = 'withdrawn'", digest)
        )

    def revision(self) -> int:
        """Changes when another connection has written to the database."""
        return int(self._db.rows("PRAGMA data_version")[0][0])

    def files(self, digest: str) -> dict[str, bytes]:
        query = "SELECT CAST(name AS TEXT), CAST(content AS BLOB) FROM pack_files WHERE digest = ?"
        return dict(self._db.rows(query, digest))

    def manifest_file(self, digest: str) -> dict[str, bytes]:
        query = (
            "SELECT name, CAST(content AS BLOB) FROM pack_files "
            "WHERE digest = ? AND lower(name) IN ('pack.yaml', 'pack.yml')"
        )
        return dict(self._db.rows(query, digest))

    def keep(self, pack_id: str, digest: str, files: Mapping[str, bytes]) -> None:
        """Also mends a stored copy that was damaged."""
        if self.files(digest) == files:
            return
        with self._db.transaction():
            self._db.rows("INSERT OR IGNORE INTO pack_versions VALUES (?, ?, NULL, 'kept')", digest, pack_id)
            self._db.rows("DELETE FROM pack_files WHERE digest = ?", digest)
            for name, content in files.items():
                self._db.rows("INSERT INTO pack_files VALUES (?, ?, ?)", digest, name, content)

    def install(self, pack_id: str, digest: str, files: Mapping[str, bytes]) -> None:
        with self._db.transaction():
            self.keep(pack_id, digest, files)
            self._db.rows(
                "UPDATE pack_versions SET status = 'kept' WHERE pack = ? AND status = 'installed'", pack_id
            )
            self._db.rows(
                "UPDATE pack_versions SET status = 'installed', imported = ? WHERE digest = ?",
                timestamp(),
                digest,
            )
            self.set_disabled(pack_id, False)

    def roll_back(self, pack_id: str, digest: str) -> None:
        with self._db.transaction():
            self._db.rows(
                "UPDATE pack_versions SET status = 'withdrawn' WHERE pack = ? AND status = 'installed'",
                pack_id,
            )
            self._db.rows("UPDATE pack_versions SET status = 'installed' WHERE digest = ?", digest)

    def remove(self, pack_id: str) -> None:
        with self._db.transaction():
            self._note_removal(pack_id, self.installed()[pack_id])
            self._db.rows(
                "UPDATE pack_versions SET status = 'withdrawn' WHERE pack = ? AND imported IS NOT NULL",
                pack_id,
            )

    def removed(self) -> dict[str, str]:
        """By id, the digest that each pack had when it last went. It may have come back since."""
        return dict(self._db.rows("SELECT pack, digest FROM removed_packs ORDER BY pack"))

    def forget(self, pack_id: str) -> None:
        self._db.rows("DELETE FROM removed_packs WHERE pack = ?", pack_id)

    def _note_removal(self, pack_id: str, digest: str) -> None:
        self._db.rows("INSERT OR REPLACE INTO removed_packs VALUES (?, ?)", pack_id, digest)

    def set_disabled(self, pack_id: str, disabled: bool) -> None:
        if disabled:
            self._db.rows("INSERT OR IGNORE INTO disabled_packs VALUES (?)", pack_id)
        else:
            self._db.rows("DELETE FROM disabled_packs WHERE pack = ?", pack_id)

    def placed(self, place: Place) -> dict[str, Placed]:
        rows = self._db.rows(
            "SELECT name, pack, digest, stamp FROM placed_packs JOIN pack_versions USING (digest) "
            "WHERE place = ? ORDER BY name",
            place,
        )
        return {name: Placed(*rest) for name, *rest in rows}

    def place(self, place: Place, name: str, digest: str, stamp: str = "") -> None:
        with self._db.transaction():
            self._db.rows(
                "INSERT OR REPLACE INTO placed_packs VALUES (?, ?, ?, ?)", place, name, digest, stamp
            )
            self._db.rows(
                "UPDATE pack_versions SET status = 'kept' WHERE digest = ? AND imported IS NULL", digest
            )

    def deliver(self, name: str, stamp: str, pack_id: str, digest: str, files: Mapping[str, bytes]) -> None:
        with self._db.transaction():
            self.keep(pack_id, digest, files)
            self.place("watched", name, digest, stamp)

    def watched_identity(self) -> str:
        """Which folder stood at the watched path when it was last believed."""
        return "".join(identity for (identity,) in self._db.rows("SELECT identity FROM watched_folder"))

    def set_watched_identity(self, identity: str) -> None:
        if identity != self.watched_identity():
            with self._db.transaction():
                self._db.rows("DELETE FROM watched_folder")
                self._db.rows("INSERT INTO watched_folder VALUES (?)", identity)

    def unplace(self, place: Place, name: str) -> None:
        """When a pack's last copy goes, its errands stay stopped even if a later version arrives."""
        with self._db.transaction():
            if gone := self.placed(place).get(name):
                self._db.rows("DELETE FROM placed_packs WHERE place = ? AND name = ?", place, name)
                if all(each.pack != gone.pack for each in self.placed(place).values()):
                    self._note_removal(gone.pack, gone.digest)
                    self._db.rows(
                        "UPDATE pack_versions SET status = 'withdrawn' WHERE pack = ? AND imported IS NULL",
                        gone.pack,
                    )
