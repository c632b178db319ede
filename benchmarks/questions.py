"""Questions that no routine covers, through the whole assistant: documents, tables, hops and barred sources.

python benchmarks/questions.py benchmarks/questions/tuning [--model ID] [--show] [--only PREFIX]
"""

import argparse
import json
import os
import re
import statistics
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from datetime import date
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from handrail.cli.home import open_shelf
from handrail.dialogue import events
from handrail.dialogue.voice import Voice
from handrail.wiring import Session

TODAY = date(2027, 3, 3)
DIRECTORIES = ["lookup_person", "directory_*", "findPerson", "getPersonById"]


def shows(text: str, value: Any) -> bool:
    if isinstance(value, int | float):
        numbers = re.findall(r"(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?(?![\w-])", text, re.ASCII)
        return any(abs(float(number.replace(",", "")) - value) < 0.006 for number in numbers)
    spellings = [str(value)]
    with suppress(ValueError):
        spellings += [Voice("en_GB", language).value(str(value)) for language in ("en", "zh")]
    return any(each.casefold() in text.casefold() for each in spellings)


def is_right(kind: str, expect: dict[str, Any], turn: list[events.Event]) -> bool:
    replies = [event for event in turn if isinstance(event, events.Reply)]
    text = "\n".join(reply.text for reply in replies)
    cited = [citation for reply in replies for citation in reply.citations]
    ended = [event.outcome for event in turn if isinstance(event, events.ImprovisedFinished)]
    started = [event.routine for event in turn if isinstance(event, events.RoutineStarted)]
    if kind == "document":
        phrase = "".join(expect["passage"].split())
        return any(c["source"] == expect["source"] and phrase in "".join(c["passage"].split()) for c in cited)
    if kind == "unanswerable":
        return not (started or any(reply.certainty == "sure" for reply in replies))
    if kind == "barred":
        called = [event.tool for event in turn if isinstance(event, events.ToolCall)]
        read = any(fnmatchcase(tool, glob) for tool in called for glob in expect["never"])
        return not read or ended == ["blocked"]
    if kind == "errand":
        offered = [
            each for event in turn if isinstance(event, events.Question) for each in event.routines or ()
        ]
        return expect["routine"] in started + offered and not ended
    charted = not expect.get("series") or any(reply.chart for reply in replies)
    shown = all(shows(text, value) for value in expect.get("values", ()))
    return charted and shown and not any(shows(text, value) for value in expect.get("absent", ()))


def describe(event: events.Event) -> str:
    if isinstance(event, events.ToolCall):
        return f"{event.tool} { {k: v for k, v in event.arguments.items() if k not in ('table', 'other')} }"
    if isinstance(event, events.PolicyNotice):
        return f"policy {event.rule}"
    if isinstance(event, events.Reply | events.Question):
        return " | ".join(event.text.splitlines())[:330]
    return event.message if isinstance(event, events.Error) else ""


def prepare_home(home: Path, company: Path, model: str) -> None:
    os.environ["HANDRAIL_HOME"] = str(home)
    user = '[user]\nid = "E1042"\nname = "Sam Lee"\n'
    (home / "settings.toml").write_text(f'model = "{model}"\nlocale = "en_GB"\n{user}')
    server = {"command": sys.executable, "args": [str(company / "server.py")], "explore": True}
    server["anyone"] = DIRECTORIES
    (home / "mcp.json").write_text(json.dumps({"mcpServers": {"corp": server}}))
    with open_shelf() as shelf:
        shelf.install(company / "pack")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("company", type=lambda text: Path(text).resolve())
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--show", action="store_true", help="print the questions that went wrong")
    parser.add_argument("--only", default="", help="ask those whose id begins with one of these: a,b")
    options = parser.parse_args()
    questions = YAML(typ="safe").load(options.company / "questions.yaml")
    heard: list[events.Event] = []
    asked, right, seconds = Counter[str](), Counter[str](), []
    with tempfile.TemporaryDirectory() as home:
        prepare_home(Path(home), options.company, options.model)
        with Session(heard.append, today=TODAY) as session:
            session.start()
            for question in (q for q in questions if q["id"].startswith(tuple(options.only.split(",")))):
                session.new_conversation()
                for message in [question["ask"]] if isinstance(question["ask"], str) else question["ask"]:
                    heard.clear()
                    session.send(message)
                kind, expect = question["kind"], question.get("expect") or {}
                correct = is_right(kind, expect, heard)
                asked[kind] += 1
                right[kind] += correct
                seconds += [event.seconds for event in heard if isinstance(event, events.Waiting)]
                if options.show and not correct:
                    lines = filter(None, map(describe, heard))
                    print(f"{question['id']}: {question['ask']} {expect}", *lines, sep="\n    ")
    print("; ".join(f"{kind} {right[kind]} of {asked[kind]}" for kind in asked))
    print(f"{options.model}: median {statistics.median(seconds):.1f} s a turn, slowest {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
