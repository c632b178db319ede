"""A small company for conversation tests: a pack, with a real MCP server, Chroma and journal."""

import copy
import json
import sys
from datetime import date
from pathlib import Path
from textwrap import dedent

from handrail.cli.home import open_shelf
from handrail.dialogue import events
from handrail.wiring import Session
from support.scripted import ScriptedExecutor

TODAY = date(2027, 3, 3)
TEXT, NUMBER = {"type": "string"}, {"type": "number"}
MANIFEST = """
format: 1
id: office
name: Office
version: 1.0
connections: [hr]
currency: USD
handover: Write to the People team.
bind: {employee_id: "${user.id}"}
"""
LEAVE = """
id: leave
name: {en: Request leave, zh: 请假}
description: Book time off.
examples: [annual leave, sick leave, annual leave March, request leave, book leave, leave Friday, 请年假]
inputs:
  kind: {type: choice, ask: "Which kind?", choices: {annual: [holiday, 年假], sick: [ill]}}
  start:
    type: date
    ask: {en: "First day?", zh: 哪天开始？}
    prefer: future
    description: It goes on your calendar.
  end: {type: date, ask: "Last day?", prefer: future, check: inputs.end >= inputs.start, invalid: Too early.}
steps:
  - {name: Balance, tool: hr.balance, args: {kind: "${inputs.kind}"}, save: balance}
  - set: {days: "${days_between(inputs.start, inputs.end) + 1}"}
  - name: Enough?
    branches:
      - {name: Too few, when: days > balance.days, steps: [{reply: "Only ${balance.days} left."}]}
      - name: Enough
        steps:
          - name: Submit
            tool: hr.submit
            args: {kind: "${inputs.kind}", start: "${inputs.start}", end: "${inputs.end}"}
            save: request
  - reply: Request ${request.id} is in.
"""
BALANCE = """
id: balance
name: Balance
examples: ["how many days do I have?", days left, my balance]
inputs:
  kind: {type: choice, choices: [annual, sick], default: annual}
steps:
  - {tool: hr.balance, args: {kind: "${inputs.kind}"}, save: balance}
  - reply: ${balance.days} ${inputs.kind} days.
"""
CLAIM = """
id: claim
name: Claim an expense
description: Get money back.
examples: [claim a taxi, claim taxi yesterday, claim lunch, claim expense]
inputs:
  category: {type: choice, ask: "Category?", choices: {travel: [taxi], meals: [lunch, dinner]}}
  amount: {type: money, ask: "How much?"}
  day: {type: date, ask: "Which day?", prefer: past}
steps:
  - name: File the claim
    tool: hr.claim
    args: {category: "${inputs.category}", amount: "${inputs.amount}", day: "${inputs.day}"}
    save: claim
  - reply: Claim ${claim.id} is in.
"""
TOOLS = {
    "balance": {"reads": True, "takes": {"employee_id": TEXT, "kind": TEXT}, "result": {"days": 10}},
    "submit": {
        "takes": {"employee_id": TEXT, "kind": TEXT, "start": TEXT, "end": TEXT},
        "result": {"id": "L1"},
    },
    "claim": {"takes": {"category": TEXT, "amount": NUMBER, "day": TEXT}, "result": {"id": "C1"}},
}


def write_pack(folder, *routines, manifest=MANIFEST, policies=None):
    (folder / "routines").mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text(dedent(manifest), "utf-8")
    for number, routine in enumerate(routines):
        (folder / "routines" / f"r{number}.yaml").write_text(dedent(routine).lstrip("\n"), "utf-8")
    if policies:
        (folder / "policies.yaml").write_text(dedent(policies), "utf-8")
    return folder


class Turn(list):
    """The events of one turn, as `chat --json` writes them."""

    def all(self, kind):
        return [event for event in self if event["type"] == kind]

    def one(self, kind):
        (event,) = self.all(kind)
        return event

    @property
    def waiting(self):
        return self[-1]["for"]

    @property
    def said(self):
        return "\n".join(event["text"] for event in self.all("reply"))

    @property
    def asked(self):
        return self.one("question").get("input")

    @property
    def offered(self):
        return self.one("confirmation")["arguments"]

    @property
    def outcome(self):
        return self.all("routine_finished")[-1]["outcome"]

    @property
    def statuses(self):
        return {event["step"]: event["status"] for event in self.all("step")}


class Office:
    def __init__(self, home):
        self.home, self.server = home, home.parent / "server"
        self.executor = ScriptedExecutor()
        self.session = None
        self._heard = []
        self.tools = copy.deepcopy(TOOLS)
        home.mkdir(exist_ok=True)
        self.server.mkdir()
        (self.server / "calls.jsonl").touch()
        self.set_tools()
        self.settings('[user]\nid = "E1042"\nname = "Sam Lee"')
        script = str(Path(__file__).with_name("ledger_server.py"))
        connection = {"command": sys.executable, "args": ["-S", script, str(self.server)]}
        (home / "mcp.json").write_text(json.dumps({"mcpServers": {"hr": connection}}))

    def settings(self, text):
        (self.home / "settings.toml").write_text(f'locale = "en_GB"\n{text}\n')

    def connect(self, **keys):
        """Sets keys of the connection in mcp.json."""
        file = self.home / "mcp.json"
        servers = json.loads(file.read_text())
        servers["mcpServers"]["hr"] |= keys
        file.write_text(json.dumps(servers))

    def set_tools(self, **changes):
        for name, change in changes.items():
            self.tools[name] = {**self.tools.get(name, {}), **change}
        (self.server / "tools.json").write_text(json.dumps(self.tools))

    def install(self, *routines, **parts):
        with open_shelf() as shelf:
            shelf.install(
                write_pack(self.home.parent / "pack", *(routines or (LEAVE, BALANCE, CLAIM)), **parts)
            )
        return self

    def start(self, resume=None, today=TODAY):
        self.close()
        self.session = Session(self._heard.append, today=today, make_executor=lambda: self.executor)
        return self.turn(lambda: self.session.start(resume))

    def say(self, *messages):
        """The turn of the last message."""
        if self.session is None:
            self.start()
        return [self.turn(lambda text=text: self.session.send(text)) for text in messages][-1]

    def turn(self, work):
        self._heard.clear()
        work()
        turn = Turn(json.loads(events.to_json(event)) for event in self._heard)
        assert not [error for error in turn.all("error") if "inside Handrail" in error["message"]]
        assert turn[-1]["type"] == "waiting"
        return turn

    def calls(self, tool):
        noted = map(json.loads, (self.server / "calls.jsonl").read_text().splitlines())
        return [arguments for name, arguments in noted if name == tool]

    def close(self):
        if self.session:
            self.session.close()
        self.session = None
