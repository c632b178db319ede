"""The SQLite database: the journal, the audit log and installed packs."""
