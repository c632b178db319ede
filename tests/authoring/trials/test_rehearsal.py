from contextlib import contextmanager
from dataclasses import replace
from datetime import date

import pytest

from handrail.authoring.insights.accepting import applied, passing
from handrail.authoring.trials.dry_run import dry_run
from handrail.authoring.trials.sandbox import borrowed
from handrail.authoring.trials.steering import paths_through
from handrail.dialogue import events
from handrail.dialogue.voice import Voice
from handrail.memory import procedures
from handrail.routines.tool_spec import ToolSpec
from handrail.settings import Settings
from support.lab import NarrowExecutor
from support.office import MANIFEST
from support.scripted import NoIndex

ROUTINE = """
id: trip
name: Trip
inputs:
  kind: {choices: [train, flight], ask: "How?"}
  start: {type: date, ask: "When?"}
  amount: {type: money, ask: "How much?", check: inputs.amount > 0}
  urgent: {type: boolean, default: false}
steps:
  - {tool: budget, save: budget}
  - set: {left: "${budget.total - budget.spent}"}
  - branches:
      - {name: Closed, when: "budget.state != 'open'", steps: [{reply: Closed.}]}
      - {name: Over, when: inputs.amount > left, steps: [{reply: "Only ${left} left."}]}
      - name: Dear flight
        when: inputs.kind == 'flight' && inputs.amount > 5
        steps:
          - branches:
              - {name: Soon, when: "days_between(today, inputs.start) < 14", steps: [{say: Soon.}]}
              - {name: Abroad, if: the trip is abroad, steps: [{say: Passport.}]}
      - {name: Held, when: "budget.holds.exists(each, each.days > 30)", steps: [{reply: Held.}]}
      - {name: Never, when: inputs.amount < 0, steps: [{reply: Never.}]}
  - name: Book
    tool: book
    args: {kind: "${inputs.kind}", start: "${inputs.start}", amount: "${inputs.amount}"}
    save: booking
    on_error: [{reply: "No: ${error.message}"}]
  - reply: Booked ${booking.id}.
"""
FILES = {"pack.yaml": MANIFEST.encode(), "routines/trip.yaml": ROUTINE.encode()}
TAKES = {"properties": {name: {} for name in ("employee_id", "kind", "start", "amount")}}
TOOLS = [ToolSpec("hr.budget", "", {}, True), ToolSpec("hr.book", "", TAKES, False)]


@pytest.fixture(autouse=True)
def no_index(monkeypatch):
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)


@contextmanager
def rehearsing(heard):
    settings = Settings(locale="en_GB")
    with dry_run(
        FILES, TOOLS, heard.append, borrowed(NarrowExecutor()), settings, today=date(2027, 3, 3)
    ) as run:
        yield run


def last_reply(heard):
    return [each.text for each in heard if isinstance(each, events.Reply)][-1]


def test_every_path_that_can_be_taken_is_taken_and_passes_as_a_test():
    files = FILES
    with rehearsing([]) as run:
        paths = paths_through(run.pack.routines["trip"], Voice("en_GB"))
        assert paths["4-e"] == "Book → it fails" and not run.take("trip", "3-5")
        for path in sorted(paths.keys() - {"3-5"}):
            assert run.take("trip", path) and run.has_taken(path) and run.has_ended, path
            files = applied(files, run.saved_as_test(files)[1])
    results = passing(files, NarrowExecutor(), lambda: None)
    assert len(results) == len(paths) - 1 == 9 and all(results.values())
    broken = applied(files, {"routines/trip.yaml": ROUTINE.replace("> left", "> left + 100000")})
    assert [name for (_, name), ok in passing(broken, NarrowExecutor(), lambda: None).items() if not ok] == [
        "Over"
    ]


def test_the_same_words_are_played_again_with_a_changed_result():
    with rehearsing(heard := []) as run:
        for message in ("/trip", "train", "120"):
            run.send(message)
        assert last_reply(heard) == "Closed."
        (budget,) = run.calls
        run.play_again([replace(budget, result=budget.result | {"total": 500, "state": "open"})])
        assert not run.has_ended and heard[-2].text.startswith("When?")
        for message in ("15 March", "make it 130", "yes"):
            run.send(message)
        name, texts = run.saved_as_test(FILES)
    assert "amount: 130" in texts["tests/trip.yaml"] and "employee_id: E1042" in texts["tests/trip.yaml"]
    assert passing(applied(FILES, texts), NarrowExecutor(), lambda: None) == {("tests/trip.yaml", name): True}
