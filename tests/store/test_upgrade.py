"""A database written by an earlier release opens whole."""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from handrail.cli.home import open_database, open_shelf
from handrail.memory import procedures
from handrail.store.audit import AuditLog
from handrail.store.journal import Journal
from support.office import TEXT
from support.scripted import NoIndex


def restore(home, schema):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "handrail.db")) as database:
        database.executescript(Path(__file__).with_name(f"schema-{schema}.sql").read_text("utf-8"))


def test_its_packs_conversations_and_audit_log_are_all_there(home):
    restore(home, 2)
    with open_shelf() as shelf, open_database() as database:
        assert {p.manifest.id: p.manifest.version for p in shelf.packs()} == {"office": "2.0", "other": "1"}
        assert len(Journal(database).conversations()) == 2
        assert AuditLog(database).verify() == 7


def test_its_errand_finishes_on_the_version_it_began_with(office, monkeypatch):
    restore(office.home, 2)
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)
    assert office.start("last").offered["end"] == "2027-03-05"
    assert office.say("yes").said == "Request L1 is in."


def test_a_disabled_pack_an_errand_and_an_improvised_question_of_schema_4_go_on(office):
    restore(office.home, 4)
    with open_shelf() as shelf, open_database() as database:
        assert {each.id: each.status for each in shelf.listings()} == {
            "office": "active",
            "other": "disabled",
        }
        question, errand = (each.id for each in Journal(database).conversations())
    claims = {"claims": [{"claim_id": "C1", "amount": 23.1}, {"claim_id": "C2", "amount": 41.2}]}
    about = "List an employee's expense claims."
    office.set_tools(
        list_claims={"reads": True, "takes": {"employee_id": TEXT}, "about": about, "result": claims}
    )
    office.connect(explore=True)
    office.executor.queries = {"What is the total amount of my claims?": "SELECT sum(amount) FROM my_claims"}

    assert office.start(question).waiting == "confirmation"
    assert "64.3" in office.say("yes").said
    assert office.start(errand).offered["end"] == "2027-03-05"
    assert office.say("yes").said == "Request L1 is in."


def test_an_unknown_write_of_schema_4_still_warns_and_no_longer_holds_its_arguments(home):
    restore(home, 4)
    short, long = {"iban": "GB29NWBK"}, {"note": "x" * 5000}
    with closing(sqlite3.connect(home / "handrail.db")) as old, old:
        (conversation,) = old.execute("SELECT id FROM conversations").fetchone()
        for kept in (json.dumps(short), hashlib.sha256(json.dumps(long).encode()).hexdigest()):
            row = (conversation, "2027-03-03T10:00:00+00:00", kept)
            old.execute("INSERT INTO writes VALUES (NULL, ?, ?, 'hr.pay', ?, 'unknown')", row)
    with open_database() as database:
        Journal(database).delete(conversation)
        assert {Journal(database).earlier_write("hr.pay", each).outcome for each in (short, long)} == {
            "unknown"
        }
    assert b"GB29NWBK" not in (home / "handrail.db").read_bytes()
