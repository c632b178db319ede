"""The schema, as numbered migrations. Add to the end; never change one that was released."""

MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE conversations (
            id TEXT PRIMARY KEY,
            title TEXT NOT NULL,
            updated TEXT NOT NULL,
            unfinished INTEGER NOT NULL,
            state TEXT NOT NULL
        )""",
        """CREATE TABLE journal (
            sequence INTEGER PRIMARY KEY,
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            at TEXT NOT NULL,
            event TEXT NOT NULL
        )""",
        "CREATE INDEX journal_by_conversation ON journal (conversation, sequence)",
        """CREATE TABLE writes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            at TEXT NOT NULL,
            tool TEXT NOT NULL,
            arguments TEXT NOT NULL,
            outcome TEXT NOT NULL
        )""",
        """CREATE TABLE audit (
            sequence INTEGER PRIMARY KEY,
            entry TEXT NOT NULL,
            hash TEXT NOT NULL
        )""",
        """CREATE TABLE audit_anchors (
            name TEXT PRIMARY KEY,
            sequence INTEGER NOT NULL,
            hash TEXT NOT NULL
        )""",
        """CREATE TABLE pack_versions (
            digest TEXT PRIMARY KEY,
            pack TEXT NOT NULL,
            imported TEXT,
            status TEXT NOT NULL
        )""",
        """CREATE TABLE pack_files (
            digest TEXT NOT NULL REFERENCES pack_versions ON DELETE CASCADE,
            name TEXT NOT NULL,
            content BLOB NOT NULL,
            PRIMARY KEY (digest, name)
        )""",
    ],
    [
        """CREATE TABLE parts (
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            digest TEXT NOT NULL,
            content BLOB NOT NULL,
            PRIMARY KEY (conversation, digest)
        )""",
    ],
    [
        "CREATE TABLE disabled_packs (pack TEXT PRIMARY KEY)",
        """CREATE TABLE placed_packs (
            place TEXT NOT NULL,
            name TEXT NOT NULL,
            digest TEXT NOT NULL REFERENCES pack_versions,
            stamp TEXT NOT NULL,
            PRIMARY KEY (place, name)
        )""",
    ],
    ["CREATE TABLE watched_folder (identity TEXT NOT NULL)"],
    [
        "ALTER TABLE writes RENAME TO writes_by_conversation",
        """CREATE TABLE writes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            at TEXT NOT NULL,
            tool TEXT NOT NULL,
            digest TEXT NOT NULL,
            outcome TEXT NOT NULL
        )""",
        # Long arguments were already kept as their digest.
        """INSERT INTO writes
            SELECT id, at, tool, iif(arguments LIKE '{%', sha256(arguments), arguments), outcome
            FROM writes_by_conversation""",
        "DROP TABLE writes_by_conversation",
        "CREATE INDEX writes_by_digest ON writes (digest)",
        "CREATE TABLE removed_packs (pack TEXT PRIMARY KEY, digest TEXT NOT NULL REFERENCES pack_versions)",
        """INSERT OR REPLACE INTO removed_packs
            SELECT pack, digest FROM pack_versions WHERE status = 'withdrawn' ORDER BY imported, rowid""",
    ],
]
