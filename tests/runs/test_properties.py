"""What must hold for any routine and any user. A failure names its seed."""

import json
import random
import shutil
from collections import Counter

from handrail.dialogue import events
from handrail.memory import procedures
from handrail.store.audit import AuditLog
from handrail.store.database import Database, StoreError
from handrail.store.journal import Journal
from handrail.tools.errors import OutcomeUnknown
from handrail.tools.results import Result
from support.generated import BLOCKED_FROM, CONFIRMED_FROM, POLICIES, RandomRoutine, UnreliableServers
from support.scripted import NoIndex

SEEDS = [*range(50), 242]  # the last once found a fault
UNRULY_TURNS, TURNS_TO_FINISH = 16, 80


class Trial:
    """One user with two routines. It judges each call from the events and the user's words alone."""

    def __init__(self, office, seed, seen):
        self.office, self.seed, self.seen, self.chance = office, seed, seen, random.Random(seed)
        routines = [RandomRoutine(self.chance, name) for name in ("main", "side")]
        self.steps = {**routines[0].calls, **routines[1].calls}
        shutil.rmtree(office.home.parent / "pack")
        office.install(*(each.text for each in routines), policies=POLICIES)
        self.servers = office.session._services.calls.connections = UnreliableServers(self.chance, self.watch)
        self.database = office.session._database
        self.approved, self.approved_of, self.faults = [], {}, []
        self.outcomes, self.unknown_call, self.may_resend = {}, {}, set()
        self.restarted, self.shown = set(), set()
        self.database.rows, self.commits_left = self.rows, None
        self.turn = office.turn(office.session.new_conversation)

    def rows(self, query, *parameters):
        """Fails one commit, when `commits_left` is set."""
        if query == "COMMIT" and self.commits_left is not None:
            self.commits_left -= 1
            if self.commits_left == -1:
                raise StoreError("The disk is full.")
        return Database.rows(self.database, query, *parameters)

    def expect(self, holds, what):
        # Not raised here, where the conversation would catch it.
        self.faults += [] if holds else [what]

    def watch(self, tool, arguments):
        announced = json.loads(events.to_json(self.office._heard[-1]))
        run, step, writes = announced["run"], self.steps[arguments["at"]], "write" in tool
        key = (run, arguments["at"], arguments.get("item"))
        self.expect((announced["tool"], announced["arguments"]) == (tool, arguments), "not as announced")
        self.expect(arguments["employee_id"] == "E1042", "not bound")
        self.check_gate(run, tool, arguments)
        guarded = "guarded" in tool and arguments["n"] >= CONFIRMED_FROM
        needed = guarded or step.get("confirm", writes) or (writes and run in self.restarted)
        if needed:
            self.expect((tool, arguments) in self.approved, f"{arguments} went unconfirmed")
        elif writes and step["args"]["n"] in ("${inputs.a}", "${inputs.b}"):
            agreed = (tool, arguments) in self.approved or run in self.shown
            self.expect(agreed, f"{arguments} holds a value that was never confirmed")
        self.seen["confirmed" if needed else "unconfirmed", writes] += 1
        if not writes:
            return lambda answer: None
        self.restarted.discard(run)
        self.expect(
            Journal(self.database).earlier_write(tool, arguments).outcome == "unknown",
            "no intent in the journal",
        )
        self.expect(self.outcomes.get(key) is None or key in self.may_resend, f"{arguments} was doubled")
        self.may_resend.discard(key)
        earlier, self.outcomes[key], self.unknown_call[run] = (
            self.outcomes.get(key),
            "unknown",
            (key, tool, arguments),
        )

        def ended(answer):
            if isinstance(answer, Result):
                self.outcomes[key] = "done"
            elif not isinstance(answer, OutcomeUnknown):
                self.outcomes[key] = earlier or "refused"

        return ended

    def check_gate(self, run, tool, arguments):
        self.expect("guarded" not in tool or arguments["n"] < BLOCKED_FROM, "a blocked call went")
        rows = self.database.rows("SELECT entry FROM audit ORDER BY sequence DESC LIMIT 12")
        same = [
            e for (row,) in rows for e in [json.loads(row)] if (e["run"], e["arguments"]) == (run, arguments)
        ]
        self.expect(same[0]["event"] == "call" and any(e["event"] == "verdict" for e in same), "no verdict")

    def say(self, text):
        self.approved = []
        if self.turn.waiting == "confirmation" and text == "yes":
            shown = self.turn.all("confirmation")[-1]
            calls = shown["arguments"] if isinstance(shown["arguments"], list) else [shown["arguments"]]
            self.approved = [(shown["tool"], each) for each in calls]
            self.shown.add(shown["run"])
        elif self.kind == "unknown_outcome" and text == "send again":
            run = self.office.session._services.log.state.errands[-1].run
            self.may_resend.add(self.unknown_call[run][0])
            self.approved = self.approved_of.get(run, [])
        elif self.kind == "boolean":  # a server's question, in the middle of what was approved
            self.approved = self.approved_of.get(self.office.session._services.log.state.errands[-1].run, [])
        if self.approved:
            self.approved_of[self.office.session._services.log.state.errands[-1].run] = self.approved
        self.note(self.office.say(text))

    def restart(self):
        self.approved, self.approved_of = [], {}
        self.restarted = {each.run for each in self.office.session._services.log.state.errands}
        self.note(self.office.turn(lambda: self.office.session.resume("last")))

    def note(self, turn):
        # A message that couldn't be saved leaves the question as it was.
        if turn.waiting == "message" or turn.all("question") or turn.all("confirmation"):
            self.turn = turn
        for ending in turn.all("routine_finished"):
            mine = {outcome for key, outcome in self.outcomes.items() if key[0] == ending["run"]}
            self.expect(("unknown" in mine) == (ending["outcome"] == "unknown"), f"{ending} after {mine}")
            self.seen[ending["outcome"]] += 1
            self.expect(
                ending["outcome"] == "done" or "done" not in mine or "already made" in turn.said, "untold"
            )
        assert not self.faults, f"seed {self.seed}"

    @property
    def kind(self):
        return self.turn.all("question")[-1]["kind"] if self.turn.waiting == "answer" else None

    def obliging_answer(self):
        answers = {"integer": str(self.chance.randint(1, 9)), "unknown_outcome": "send again"}
        return answers.get(self.kind, "yes")

    def unruly_turn(self):
        chance = self.chance
        self.servers.down = chance.random() < 0.06
        correction = f"{chance.choice('abc')}: {chance.randint(1, 9)}"
        wayward = [
            correction,
            correction,
            correction,
            "/side",
            "yes",
            "send again",
            "why?",
            "blorp",
            "no",
            "cancel",
        ]
        all_saved, self.commits_left = self.commits_left is None, None
        if chance.random() < 0.1:
            self.commits_left = chance.randrange(7)
        if not self.office.session._services.log.state.errands:
            self.say("/main")
        elif all_saved and chance.random() < 0.12:
            self.restart()
        else:
            self.say(chance.choice(wayward) if chance.random() < 0.35 else self.obliging_answer())

    def run(self):
        for _ in range(UNRULY_TURNS):
            self.unruly_turn()
        self.servers.down, self.commits_left = False, None
        for _ in range(TURNS_TO_FINISH):
            if self.office.session._services.log.state.errands:
                self.say(self.obliging_answer())
        assert self.office.session._services.log.state.errands == [], f"seed {self.seed} never ends"


def test_no_call_skips_the_gate_or_its_confirmation_and_every_run_ends(office, monkeypatch):
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)
    office.install().start()
    office.session._database.rows("PRAGMA synchronous = OFF")
    seen = Counter()
    for seed in SEEDS:
        for table in ("conversations", "writes"):
            office.session._database.rows(f"DELETE FROM {table}")
        Trial(office, seed, seen).run()
    assert AuditLog(office.session._database).verify()
    calls = {(consent, writes) for consent in ("confirmed", "unconfirmed") for writes in (True, False)}
    assert seen.keys() == {"done", "failed", "blocked", "cancelled", "unknown", *calls}
