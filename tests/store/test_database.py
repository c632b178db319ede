import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from handrail.cli.main import handrail
from handrail.errors import HandrailError
from handrail.store import database, migrations
from handrail.store.audit import AuditLog
from handrail.store.database import Database, StoreError
from handrail.store.journal import Journal


@pytest.fixture
def db(home):
    with closing(Database(home)) as opened:
        yield opened


@pytest.fixture
def log(db):
    audit = AuditLog(db)
    for number in range(3):
        audit.append({"event": "call", "number": number})
    return audit


def test_a_database_from_a_newer_version_is_refused_untouched(db, home):
    db.rows("PRAGMA user_version = 999")
    before = db.path.read_bytes()
    with pytest.raises(StoreError, match="newer Handrail"):
        Database(home)
    assert db.path.read_bytes() == before


def test_a_file_that_is_no_database_is_named_and_untouched(home):
    home.mkdir()
    (home / "handrail.db").write_text("not a database" * 20)
    with pytest.raises(StoreError, match=r"handrail\.db.*backup"):
        Database(home)
    assert (home / "handrail.db").read_text() == "not a database" * 20


def test_a_migration_applies_whole_or_not_at_all(db, home, monkeypatch):
    Journal(db).save("c", "title", False, "{}", [])
    monkeypatch.setattr(
        database, "MIGRATIONS", [*migrations.MIGRATIONS, ["CREATE TABLE later (a)", "nonsense"]]
    )
    with pytest.raises(StoreError):
        Database(home)
    database.MIGRATIONS[-1].pop()
    with closing(Database(home)) as upgraded:
        assert upgraded.rows("SELECT * FROM later") == []
        assert Journal(upgraded).find("last") == "c"


@pytest.mark.skipif(sys.platform == "win32", reason="the profile folder's own rights do this")
def test_only_its_owner_can_read_it(db):
    assert db.path.stat().st_mode & 0o077 == 0


def test_an_intact_chain_verifies(log):
    assert log.verify() == 3


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("UPDATE audit SET entry = replace(entry, 'call', 'none') WHERE sequence = 2", "entry 2 was changed"),
        ("DELETE FROM audit WHERE sequence = 1", "entry 1 is missing"),
        ("DELETE FROM audit WHERE sequence = 3", "entries after 2 are missing"),
    ],
)
def test_damage_is_found_and_never_pruned_away(db, log, damage, message):
    with closing(sqlite3.connect(db.path)) as other, other:
        other.execute(damage)
    with pytest.raises(HandrailError, match=message):
        log.verify()
    with pytest.raises(HandrailError, match=message):
        log.prune_before(datetime.now(UTC) + timedelta(days=1))


def test_pruning_leaves_a_checkpoint_that_later_entries_chain_to(log):
    log.prune_before(datetime.now(UTC))
    log.append({"event": "call"})
    assert log.verify() == 1
    assert [entry["sequence"] for entry in log.entries()] == [4]


def test_a_database_cut_to_nothing_is_reported_and_left_as_it_is(home):
    Database(home).close()
    (home / "handrail.db").write_bytes(b"")
    result = CliRunner().invoke(handrail, ["audit", "verify"])
    assert result.exit_code == 1 and "is empty" in f"{result.output}{result.exception}"
    assert (home / "handrail.db").read_bytes() == b""


def test_a_commit_is_on_the_disk_itself(home):
    with closing(Database(home)) as database:
        assert [database.rows(f"PRAGMA {each}") for each in ("synchronous", "fullfsync")] == [[(3,)], [(1,)]]
