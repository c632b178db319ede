"""Every version of a pack that has been in force, and which are installed now."""

from collections.abc import Mapping

from handrail.store.database import Database, timestamp


class PackStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    def installed(self) -> dict[str, str]:
        """The digest of each imported pack, by id."""
        return dict(
            self._db.rows("SELECT pack, digest FROM pack_versions WHERE status = 'installed' ORDER BY pack")
        )

    def ever_imported(self) -> bool:
        return bool(self._db.rows("SELECT 1 FROM pack_versions WHERE imported IS NOT NULL LIMIT 1"))

    def withdrawn(self, digest: str) -> bool:
        return bool(
            self._db.rows("SELECT 1 FROM pack_versions WHERE digest = ? AND status = 'withdrawn'", digest)
        )

    def files(self, digest: str) -> dict[str, bytes]:
        return dict(self._db.rows("SELECT name, content FROM pack_files WHERE digest = ?", digest))

    def keep(self, pack_id: str, digest: str, files: Mapping[str, bytes]) -> None:
        with self._db.transaction():
            if self._db.rows("SELECT 1 FROM pack_versions WHERE digest = ?", digest):
                return
            self._db.rows("INSERT INTO pack_versions VALUES (?, ?, NULL, 'kept')", digest, pack_id)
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

    def remove(self, pack_id: str) -> None:
        self._db.rows(
            "UPDATE pack_versions SET status = 'withdrawn' WHERE pack = ? AND imported IS NOT NULL", pack_id
        )
