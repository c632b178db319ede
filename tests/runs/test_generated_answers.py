from collections import Counter

from handrail.memory import procedures
from support import fault_rounds
from support.scripted import NoIndex


def test_done_is_said_only_when_stored_and_nothing_is_sent_twice_unasked(office, monkeypatch):
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)
    fault_rounds.set_up(office)
    user, outcomes = fault_rounds.User(office.server), Counter()
    with user.session as session:
        session._database.rows("PRAGMA synchronous = OFF")
        session.start()
        for seed in range(1, 61):
            fault_rounds.begin_round(office.server)
            user.finish(seed)
            outcome, faults = fault_rounds.judge(office.server, seed, user.history())
            assert not faults, f"seed {seed}"
            outcomes[outcome] += 1
            session.journal.delete(session.journal.find("last"))
            session.new_conversation()
    assert outcomes.keys() == {"done", "failed", "unknown", "cancelled"}
