"""Whole errands with a simulated user who answers truthfully and approves whatever is shown.

python benchmarks/errands.py benchmarks/errands/workplace [--model ID] [--show] [--only PREFIX]
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from handrail.assistant import events
from handrail.cli.home import open_shelf
from handrail.wiring import Session

TODAY = date(2027, 3, 3)
MAX_TURNS = 12


@dataclass
class Outcome:
    calls: list[events.ToolCall] = field(default_factory=list)
    needless: list[str] = field(default_factory=list)
    turns: list[events.Waiting] = field(default_factory=list)
    transcript: list[str] = field(default_factory=list)


def play(session: Session, heard: list[events.Event], dialogue: dict[str, Any]) -> Outcome:
    session.new_conversation()
    outcome, message = Outcome(), dialogue["say"]
    interruptions = list(dialogue.get("interrupt", []))
    excused = set(dialogue.get("missing", []))
    repeated = None
    for _ in range(MAX_TURNS):
        heard.clear()
        session.send(message)
        outcome.transcript += [f"> {message}", *filter(None, map(describe, heard))]
        outcome.calls += [event for event in heard if isinstance(event, events.ToolCall)]
        assert isinstance(heard[-1], events.Waiting)
        outcome.turns.append(heard[-1])
        asked = [event for event in heard if isinstance(event, events.Question | events.Confirmation)]
        if heard[-1].for_ == "message" or not asked:
            break
        last = asked[-1]
        name = (last.field or last.input or last.kind) if isinstance(last, events.Question) else ""
        name = "branch" if name == "yes_no" else name
        if name and name != repeated and not {name, name.partition(".")[0]} & excused:
            outcome.needless.append(name)
        excused.discard(name)
        repeated = None
        if interruptions and interruptions[0]["at"] == last.type and name != "routine":
            message, repeated = interruptions.pop(0)["say"], name
        elif isinstance(last, events.Confirmation):
            message = "yes"
        elif last.routines:
            message = dialogue["routine"] if dialogue["routine"] in last.routines else "no"
        else:
            message = str(dialogue.get("answers", {}).get(name, "cancel"))
    return outcome


def describe(event: events.Event) -> str:
    if isinstance(event, events.Confirmation):
        return f"confirm {event.tool} {event.arguments}"
    if isinstance(event, events.RoutineStarted):
        return f"[{event.routine}]"
    if isinstance(event, events.Reply | events.Question):
        return " ".join(event.text.split())
    return event.message if isinstance(event, events.Error) else ""


def matches(expected: Any, actual: Any) -> bool:
    if isinstance(expected, dict) and list(expected) == ["contains"]:
        return str(expected["contains"]).lower() in str(actual).lower()
    if isinstance(expected, dict):
        same_keys = isinstance(actual, dict) and expected.keys() == actual.keys()
        return same_keys and all(matches(value, actual[key]) for key, value in expected.items())
    if isinstance(expected, list):
        return (
            isinstance(actual, list) and len(expected) == len(actual) and all(map(matches, expected, actual))
        )
    return bool(json.loads(json.dumps(expected, default=str)) == actual)


def is_call(expected: dict[str, Any], call: events.ToolCall) -> bool:
    return expected["tool"] == call.tool and matches(expected["arguments"], call.arguments)


def prepare_home(home: Path, suite: Path, model: str) -> None:
    os.environ["HANDRAIL_HOME"] = str(home)
    (home / "settings.toml").write_text(f'model = "{model}"\nlocale = "en_GB"\n[user]\nid = "E1042"\n')
    server = {
        "command": sys.executable,
        "args": [str(Path(__file__).resolve().with_name("stub_server.py")), str(suite / "tools.yaml")],
    }
    (home / "mcp.json").write_text(json.dumps({"mcpServers": {"bench": server}}))
    with open_shelf() as shelf:
        shelf.install(suite / "pack")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=lambda text: Path(text).resolve())
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--show", action="store_true", help="print wrong errands and needless questions")
    parser.add_argument("--only", default="", help="run the dialogues whose id begins with this")
    options = parser.parse_args()
    yaml = YAML(typ="safe")
    dialogues = [
        each for each in yaml.load(options.suite / "dialogues.yaml") if each["id"].startswith(options.only)
    ]
    writing = {
        f"bench.{name}"
        for name, tool in yaml.load(options.suite / "tools.yaml").items()
        if not tool["read_only"]
    }
    heard: list[events.Event] = []
    right = wrong_writes = needless = 0
    turns: list[events.Waiting] = []
    with tempfile.TemporaryDirectory() as home:
        prepare_home(Path(home), options.suite, options.model)
        with Session(heard.append, today=TODAY) as session:
            session.start()
            for dialogue in dialogues:
                outcome, expected = play(session, heard, dialogue), dialogue.get("writes", [])
                writes = [call for call in outcome.calls if call.tool in writing]
                correct = len(writes) == len(expected) and all(map(is_call, expected, writes))
                correct &= all(
                    any(is_call(read, call) for call in outcome.calls) for read in dialogue.get("reads", [])
                )
                right += correct
                wrong_writes += sum(not any(is_call(each, call) for each in expected) for call in writes)
                needless += len(outcome.needless)
                turns += outcome.turns
                if options.show and (not correct or outcome.needless):
                    verdict = "right" if correct else f"WRONG, expected {expected}"
                    print(
                        f"{dialogue['id']}: {verdict}; needless {outcome.needless}",
                        *outcome.transcript,
                        sep="\n    ",
                    )
    with_model = [turn.seconds for turn in turns if turn.model_calls] or [0]
    print(f"{turns[0].model}: {right} of {len(dialogues)} errands right, {wrong_writes} wrong writes,")
    print(f"{needless} needless questions; {len(with_model)} of {len(turns)} turns used the model,")
    print(f"median {statistics.median(with_model):.1f} s, slowest {max(with_model):.1f} s")


if __name__ == "__main__":
    main()
