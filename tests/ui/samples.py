"""Hand-made events, and a session that plays them, for states that the demo company doesn't reach."""

import threading
from collections import deque
from dataclasses import dataclass, field
from types import SimpleNamespace

from handrail import paths
from handrail.dialogue import events as ev
from handrail.settings import load_settings
from handrail.store.database import Database
from handrail.store.journal import Journal

RUN = "run-1"


def outline_step(step, name, kind="call", **branches):
    sides = [ev.OutlineBranch(name=key.replace("_", " "), steps=steps) for key, steps in branches.items()]
    return ev.OutlineStep(step=step, name=name, kind="fork" if sides else kind, branches=sides)


STARTED = ev.RoutineStarted(
    routine="claim",
    run=RUN,
    name="Claim an expense",
    outline=[
        outline_step("1", "Check the claim"),
        outline_step(
            "2",
            "Within budget?",
            Over_budget=[outline_step("2-1_1", "Explain the limit", "finish")],
            Within_budget=[
                outline_step(
                    "2-2_1",
                    "Needs a manager?",
                    Small_claim=[outline_step("2-2_1-1_1", "Approve at once")],
                    Large_claim=[outline_step("2-2_1-2_1", "Submit the claim")],
                )
            ],
        ),
        outline_step("3", "Report the result", "finish"),
    ],
)
WRITE = "2-2_1-2_1"


def step(step, status, seconds=None):
    return ev.StepChanged(step=step, name=step, status=status, run=RUN, seconds=seconds)


def policy(effect, message="186.00 is above the guideline for a meal."):
    return ev.PolicyNotice(
        rule="costly-meal", effect=effect, message=message, step=WRITE, run=RUN, values="186 > 150"
    )


def confirmation(amount="$186.00"):
    values = [
        ev.ShownValue(label="Amount", value=amount, editable=True),
        ev.ShownValue(label="Date", value="Thursday, 25 February 2027", editable=True),
        ev.ShownValue(label="Employee", value="E1042"),
    ]
    return ev.Confirmation(
        tool="fin.create",
        arguments={},
        title="Submit the claim",
        calls=[values],
        text="Submit?",
        step=WRITE,
        run=RUN,
    )


def said(text, *used):
    return ev.Said(text=text, used=[(text.index(words), text.index(words) + len(words)) for words in used])


def corrected(*messages, unused=()):
    """The card after a message that changed its amount."""
    card = confirmation("$80.00")
    amount, *rest = card.calls[0]
    calls = [[amount.model_copy(update={"changed": True}), *rest]]
    return card.model_copy(
        update={"calls": calls, "said": list(messages), "unused": list(unused), "changed": ["amount"]}
    )


def question(kind, *labels, prompt="Which one?"):
    choices = [ev.Choice(label=label, answer=str(number)) for number, label in enumerate(labels, 1)]
    return ev.Question(text=prompt, prompt=prompt, kind=kind, choices=choices)


CHECK = ev.ToolCall(
    tool="fin.check",
    arguments={"amount": 186, "employee": "E1042", "currency": "USD"},
    step="1",
    run=RUN,
    sources={"amount": ["inputs.amount"], "employee": ["user.id"]},
)
SUBMIT = ev.ToolCall(tool="fin.create", arguments={"amount": 186}, step=WRITE, run=RUN)
UP_TO_THE_WRITE = [
    STARTED,
    step("1", "running"),
    CHECK,
    ev.ToolResult(tool="fin.check", preview='{"left": 900}', step="1", run=RUN),
    ev.Variables(previews={"budget": '{"left": 900}'}, run=RUN),
    step("1", "done", 0.042),
    ev.BranchTaken(step="2", taken="Within budget", reason="186 asked, 900 left", run=RUN, index=1),
    step("2-1_1", "skipped"),
    step("2", "done"),
    ev.BranchTaken(step="2-2_1", taken="Large claim", reason="186 > 100", run=RUN, index=1),
    step("2-2_1-1_1", "skipped"),
    step("2-2_1", "done"),
    step(WRITE, "running"),
]
STORED = [
    SUBMIT,
    ev.ToolResult(tool="fin.create", preview='{"id": "C-7"}', step=WRITE, run=RUN),
    step(WRITE, "done", 1.3),
    step("3", "running"),
    ev.Reply(text="Claim C-7 is with your manager."),
    step("3", "done"),
    ev.RoutineFinished(routine="claim", outcome="done", run=RUN),
]


FREE = "run-2"
HOPS = [outline_step("1", "List my claims"), outline_step("2", "Total by month")]
DRAFT = {
    "id": "claims-by-month",
    "name": "Claims by month",
    "steps": [{"tool": "fin.list", "save": "claims"}],
}
CITATION = {
    "source": "handbook.pdf",
    "place": "p. 4",
    "quote": "Up to five days carry over.",
    "passage": "Leave accrues monthly. Up to five days\ncarry over. They lapse on 31 March.",
}


def hop(number):
    name, at = HOPS[number - 1].name, str(number)
    return [
        ev.Improvised(run=FREE, name="What did I claim each month?", outline=HOPS[:number]),
        ev.StepChanged(step=at, name=name, status="running", run=FREE),
        ev.ToolCall(tool="fin.list", arguments={"year": 2027}, step=at, run=FREE),
        ev.ToolResult(tool="fin.list", preview="12 rows", step=at, run=FREE),
        ev.StepChanged(step=at, name=name, status="done", run=FREE, seconds=0.02),
    ]


def chart(kind, values):
    labels = [f"{2023 + at // 12}-{at % 12 + 1:02}" for at in range(len(values))]
    return ev.Chart(kind=kind, title="Claims by month", labels=labels, values=values)


@dataclass
class Script:
    turns: deque = field(default_factory=deque)
    """For each message, the events that answer it. A `threading.Event` among them is waited for."""
    received: list = field(default_factory=list)
    starts: deque = field(default_factory=deque)
    """For each start, an error to raise or a `threading.Event` to wait for."""
    connections: dict = field(default_factory=dict)
    stopped: threading.Event = field(default_factory=threading.Event)


class ScriptedSession:
    def __init__(self, script, emit):
        self._script, self._emit = script, emit
        self.settings = load_settings(paths.home_folder(), paths.machine_folder())
        self._database = Database(paths.home_folder())
        self.journal = Journal(self._database)
        self._conversation = "current"

    def start(self, resume=None):
        obstacle = self._script.starts.popleft() if self._script.starts else None
        if isinstance(obstacle, Exception):
            raise obstacle
        if obstacle:
            self._emit(ev.Progress(task="Indexing the routines", done=3 * 2**30, total=4 * 2**30))
            obstacle.wait(10)
        self._wait()

    def look_around(self, cancel, with_cards):
        return None

    def anticipate(self, draft):
        self.draft = draft

    def send(self, text):
        self._script.received.append(text)
        self._script.stopped.clear()
        for event in [
            ev.UserMessage(text=text),
            *(self._script.turns.popleft() if self._script.turns else []),
        ]:
            if isinstance(event, threading.Event):
                event.wait(10)
            else:
                self._emit(event)
        self._wait()

    def resume(self, conversation):
        self._conversation = conversation
        self._wait()

    def new_conversation(self):
        self.resume("new")

    def delete(self, conversation):
        self.journal.delete(conversation)

    def stop(self):
        self._script.stopped.set()

    def close(self):
        self._database.close()

    def status(self):
        connections = dict(self._script.connections)
        return SimpleNamespace(
            model="Tiny 1M", device="CPU, 2 cores", demo=True, user="Sam", connections=connections
        )

    def routines(self, language):
        return [
            SimpleNamespace(
                id="claim", name="Claim an expense", description="Get paid back.", samples=["a taxi"]
            ),
            SimpleNamespace(id="leave", name="Request leave", description="Book time off.", samples=[]),
        ]

    def _wait(self):
        self._emit(
            ev.Waiting(for_="message", seconds=0, model_calls=0, model="", conversation=self._conversation)
        )
