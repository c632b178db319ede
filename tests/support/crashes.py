"""Kills a real process before and after each commit of an errand, and lets a user finish it in another.

Run as `python -m support.crashes FOLDER OPENING`, where the folder is an `Office`'s. It writes one JSON line
for each kill. Both processes are forked from this one, which has done the imports.
"""

import gc
import json
import os
import shutil
import signal
import sys
import traceback
from itertools import count
from pathlib import Path

from handrail.dialogue import events
from handrail.memory import procedures
from handrail.store.audit import AuditLog
from handrail.store.database import Database
from handrail.wiring import Session
from support.office import TODAY, Turn
from support.scripted import NoIndex, ScriptedExecutor

ANSWERS = {"n": "5", "note": "hello world"}
_MOST_TURNS = 12


class User:
    """Answers what is asked, and looks in the server's ledger when told that an outcome is unknown."""

    def __init__(self, folder):
        self.ledger, self.heard = folder / "server" / "calls.jsonl", Turn()
        self.session = Session(self._hear, today=TODAY, make_executor=ScriptedExecutor)
        self.session._database.rows("PRAGMA synchronous = OFF")  # only a power cut would need it
        self.typed = []

    def _hear(self, event):
        self.heard.append(json.loads(events.to_json(event)))

    def calls(self):
        return [json.loads(line) for line in self.ledger.read_text().splitlines()]

    def said_before(self):
        journal = self.session.journal
        stored = [json.loads(line) for each in journal.conversations() for line in journal.events(each.id)]
        return Turn(stored)

    def go_on(self, opening):
        for _ in range(_MOST_TURNS):
            waiting = self.heard.waiting
            if waiting == "message" and (self.heard.all("routine_finished") or opening is None):
                return
            self.typed.append(opening if waiting == "message" else self._answer(waiting))
            self.session.send(self.typed[-1])

    def _answer(self, waiting):
        if waiting == "confirmation":
            return "yes"
        question = self.heard.all("question")[-1]
        if question["kind"] != "unknown_outcome":
            return ANSWERS[question["input"]]
        sent = [each for each in AuditLog(self.session._database).entries() if each["event"] == "call"][-1]
        stored = [sent["tool"].removeprefix("hr."), sent["arguments"]] in self.calls()
        return "leave it" if stored else "send again"


def die_at(boundary):
    """Even boundaries are just before a commit, and odd ones just after."""
    passed, rows = count(), Database.rows

    def dying(database, query, *parameters):
        if query == "COMMIT" and next(passed) == boundary:
            os.kill(os.getpid(), signal.SIGKILL)
        found = rows(database, query, *parameters)
        if query == "COMMIT" and next(passed) == boundary:
            os.kill(os.getpid(), signal.SIGKILL)
        return found

    Database.rows = dying


def first_life(folder, opening, boundary):
    user = User(folder)
    user.session.start()
    die_at(boundary)
    user.go_on(opening)
    user.session.close()


def second_life(folder, opening):
    user = User(folder)
    before = user.said_before()
    user.session.start("last" if before else None)
    user.go_on(None if before else opening)
    after = user.said_before()
    AuditLog(user.session._database).verify()
    report = {
        "accepted": [event["text"] for event in before.all("message")],
        "typed": user.typed,
        "calls": user.calls(),
        "outcomes": [event["outcome"] for event in after.all("routine_finished")],
        "errors": [event["message"] for event in user.heard.all("error")],
    }
    print(json.dumps(report), flush=True)
    user.session.close()


def in_a_process(work, *arguments):
    if not (child := os.fork()):
        try:
            work(*arguments)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def main(folder, opening):
    procedures.ProcedureMemory = NoIndex
    home, untouched = folder / "home", shutil.copytree(folder / "home", folder / "untouched")
    rehearsal = User(folder)  # loads everything that the forks will need
    rehearsal.session.start()
    rehearsal.go_on(opening)
    rehearsal.session.close()
    gc.disable()  # a collection would make each fork copy every page
    for boundary in count():
        shutil.rmtree(home)
        shutil.copytree(untouched, home)
        (folder / "server" / "calls.jsonl").write_text("")
        ending = in_a_process(first_life, folder, opening, boundary)
        if ending != -signal.SIGKILL:
            return ending
        if failure := in_a_process(second_life, folder, opening):
            return failure


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2]))
