"""Random routines and policies, and servers that run in this process and misbehave at random."""

import json

from handrail.routines.tool_spec import ToolSpec
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from handrail.tools.results import Elicitation, Result

INPUTS = {
    "a": {"type": "integer"},
    "b": {"type": "integer", "check": "inputs.b != 7"},
    "c": {"type": "integer", "default": 2},
}
BLOCKED_FROM, CONFIRMED_FROM = 9, 6
POLICIES = json.dumps(
    [
        {"id": effect, "tools": [tools], "when": f"args.n >= {least}", "effect": effect, "message": "Mind."}
        for effect, tools, least in [
            ("warn", "hr.*", 4),
            ("confirm", "hr.guarded_*", CONFIRMED_FROM),
            ("block", "hr.guarded_*", BLOCKED_FROM),
        ]
    ]
)
TOOLS = ("read", "guarded_read", "write", "guarded_write")


class RandomRoutine:
    """Each call carries its step's own number as `at`, so that a test can tell which step sent it."""

    def __init__(self, chance, name):
        self._chance, self._name, self.calls = chance, name, {}
        steps = self._steps(0, ["inputs.a", "inputs.b", "inputs.c", "1"], chance.randint(2, 5))
        self.text = json.dumps({"id": name, "name": name, "inputs": INPUTS, "steps": steps})

    def _steps(self, depth, values, count):
        values = list(values)
        kinds = [self._call] * 4 + [self._compute] + [self._fork] * 2 * (depth < 2)
        steps = [self._chance.choice(kinds)(depth, values) for _ in range(count)]
        return steps + [{"reply": "The end."}] * (self._chance.random() < 0.2)

    def _call(self, depth, values):
        chance, at = self._chance, f"{self._name}{len(self.calls)}"
        arguments = {"at": at, "n": f"${{{chance.choice(values)}}}"}
        step = self.calls[at] = {"tool": f"hr.{chance.choice(TOOLS)}", "args": arguments}
        if chance.random() < 0.4:
            step["confirm"] = chance.random() < 0.2
        if depth < 2 and chance.random() < 0.25:
            step["on_error"] = self._steps(depth + 1, values, 1)
        if chance.random() < 0.25:
            step["each"], arguments["item"] = "${[1, 2, 3]}", "${item}"
        else:
            step["save"] = at
            values.append(f"{at}.n")
        return step

    def _compute(self, depth, values):
        name, value = f"v{depth}_{len(values)}", self._chance.choice(values)
        values.append(name)
        return {"set": {name: f"${{{value} + 1}}"}}

    def _fork(self, depth, values):
        chance = self._chance
        conditions = [{"when": f"{chance.choice(values)} > {chance.randint(1, 6)}"} for _ in range(2)]
        conditions = chance.sample([*conditions, {"if": "It is urgent"}], chance.randint(1, 2))
        conditions += [{}] * (chance.random() < 0.5)
        return {"branches": [{**each, "steps": self._steps(depth + 1, values, 2)} for each in conditions]}


class UnreliableServers:
    """In place of `Connections`. `watch` hears of each call before it is made, and of how it ended."""

    def __init__(self, chance, watch):
        self._chance, self._watch, self.down = chance, watch, False
        schema = {
            "type": "object",
            "properties": {"n": {"type": "number"}, "employee_id": {"type": "string"}},
        }
        self._tools = {f"hr.{name}": ToolSpec(f"hr.{name}", "", schema, "read" in name) for name in TOOLS}

    def tools(self, connection, cancel):
        if self.down:
            raise NotSent("The server is down.")
        return self._tools

    def mailers(self):
        return {}

    def call(self, tool, arguments, identity=""):
        chance = self._chance
        answers = [
            Result({"n": chance.randint(1, 9)}),
            OutcomeUnknown("Died."),
            ToolRefused("No."),
            NotSent("Off."),
        ]
        (answer,) = chance.choices(answers, [16, 3, 1, 1])
        return _Call(chance.random() < 0.1, answer, self._watch(tool, arguments))


class _Call:
    def __init__(self, asks, answer, ended):
        self._asks, self._answer, self._ended = asks, answer, ended

    def wait(self, cancel, on_progress):
        if self._asks:
            return Elicitation("Go on?", {})
        self._ended(self._answer)
        if isinstance(self._answer, Exception):
            raise self._answer
        return self._answer

    def answer(self, values):
        self._asks = False

    def abandon(self):
        pass
