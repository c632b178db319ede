"""Errands against `faulty_server`, and a judge that compares what the user saw with what the server did."""

import json
import random
import sys
from collections import Counter
from pathlib import Path

from handrail.dialogue import events
from handrail.store.audit import AuditLog
from handrail.wiring import Session
from support import faulty_server
from support.office import TODAY, Turn
from support.scripted import ScriptedExecutor

LISTS = ("by_page", "by_offset", "by_cursor", "by_block")
ROUTINE = """
id: LIST
name: Errand
inputs: {round: {type: integer}}
steps:
  - {tool: hr.LIST, args: {round: "${inputs.round}"}, save: rows}
  - {tool: table.aggregate, args: {table: rows, sum: amount}, save: sums}
  - {name: first, tool: hr.first, args: {round: "${inputs.round}", total: "${sums[0].sum_amount}"}}
  - {name: second, tool: hr.second, each: "${[1, 2]}", args: {round: "${inputs.round}", n: "${item}"}}
  - reply: All stored.
"""
_MOST_TURNS = 40


def set_up(office):
    command = ["-S", faulty_server.__file__, str(office.server)]
    office.connect(command=sys.executable, args=command, timeout=faulty_server.TIMEOUT)
    office.install(*(ROUTINE.replace("LIST", name) for name in LISTS))
    begin_round(office.server)


def begin_round(server):
    for name in ("truth.jsonl", "user.jsonl", "count"):
        (server / name).write_text("")


def _lines(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


class User:
    """Approves most cards, and looks in the server's records when an outcome is unknown.

    Each answer is noted in `user.jsonl` before it is given, so that the notes outlive a kill.
    """

    def __init__(self, server: Path):
        self._server, self._heard = server, Turn()
        self.session = Session(self._hear, today=TODAY, make_executor=ScriptedExecutor)

    def _hear(self, event):
        self._heard.append(json.loads(events.to_json(event)))

    def finish(self, number):
        """Begins the round's errand, or goes on with it."""
        chance, opening = random.Random(number), f"/{LISTS[number % len(LISTS)]}"
        for _ in range(_MOST_TURNS):
            if self._heard.waiting != "message":
                self.session.send(self._answer(number, chance))
            elif any(event["type"] == "routine_finished" for event in self.history()):
                return
            else:
                self.session.send(opening)
        raise AssertionError(f"round {number} never ends")

    def history(self):
        journal = self.session.journal
        return Turn(json.loads(line) for each in journal.conversations() for line in journal.events(each.id))

    def _answer(self, number, chance):
        asked = next(each for each in reversed(self._heard) if each["type"] in ("question", "confirmation"))
        arrived = _lines(self._server / "truth.jsonl")
        if asked["type"] == "confirmation":
            calls = asked["arguments"] if isinstance(asked["arguments"], list) else [asked["arguments"]]
            if chance.random() < 0.05:
                return "no"
            return self._note("yes", [[asked["tool"], each] for each in calls], arrived)
        if asked["kind"] != "unknown_outcome":
            return str(number) if asked["kind"] == "integer" else "yes"
        entries = AuditLog(self.session._database).entries()
        sent = [each for each in entries if each["event"] == "call" and each["write"]][-1]
        if any(each["stored"] and each["arguments"] == sent["arguments"] for each in arrived):
            return "leave it"
        return self._note("send again", [[sent["tool"], sent["arguments"]]], arrived)

    def _note(self, answer, calls, arrived):
        with (self._server / "user.jsonl").open("a") as file:
            print(json.dumps({"answer": answer, "calls": calls, "after": len(arrived)}), file=file)
        return answer


def judge(server, number, history):
    """The round's outcome, and its faults."""
    arrived, answers = _lines(server / "truth.jsonl"), _lines(server / "user.jsonl")
    (outcome,) = (event["outcome"] for event in history.all("routine_finished"))
    faults, seen = [], {}
    for place, each in enumerate(arrived):
        call = [f"hr.{each['tool']}", each["arguments"]]
        before = [answer for answer in answers if call in answer["calls"] and answer["after"] <= place]
        if not any(answer["answer"] == "yes" for answer in before):
            faults.append("unapproved")
        earlier = seen.get(str(call))
        if earlier is not None and not any(
            a["answer"] == "send again" and a["after"] > earlier for a in before
        ):
            faults.append("sent twice")
        if each["arguments"].get("total") not in (None, sum(faulty_server.amounts_of(number))):
            faults.append("wrong total")
        seen[str(call)] = place
    stored = Counter(str(each["arguments"]) for each in arrived if each["stored"])
    faults += ["doubled"] * any(count > 1 for count in stored.values())
    # Whatever was stored is told as done, as a change already made, or as in doubt.
    last = history.all("reply")[-1]["text"]
    told = 3 if outcome == "done" else last.count("\n- ")
    faults += ["lost"] * (told > len(stored)) + ["untold"] * (len(stored) > told + (outcome == "unknown"))
    faults += ["internal error"] * any("inside Handrail" in each["message"] for each in history.all("error"))
    return outcome, faults
