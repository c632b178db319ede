"""Spider's table questions through the whole assistant, with each table as a tool.

python benchmarks/spider.py FOLDER [--model ID | --gold] [--half first|second] [--show]

FOLDER has `tables/DATABASE.TABLE.json` and `questions.jsonl` (`question`, `database`, `sql`, `answer`).
`--gold` uses a perfect stand-in, which writes each question's own SQL where the grammar allows that.
"""

import argparse
import json
import os
import random
import statistics
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import sqlglot
from sqlglot import exp

from handrail.errors import HandrailError
from handrail.research.general.spider import linked_twice, shorten, without_aliases
from handrail.settings import Settings
from handrail.tables.cells import number_in, text_in
from handrail.tables.sql.syntax import written
from handrail.wiring import local_executor
from support.office import Office
from support.scripted import ScriptedExecutor

Tables = dict[str, list[dict[str, Any]]]


def as_tool(name: str, rows: list[dict[str, Any]]) -> dict[str, Any]:
    row = {"type": "object", "properties": {column: {} for column in rows[0]}}
    gives = {"type": "object", "properties": {"rows": {"type": "array", "items": row}}}
    return {"reads": True, "about": f"List all {name}.", "result": {"rows": rows}, "gives": gives}


def gold_queries(questions: list[dict[str, Any]], tables: Tables) -> dict[str, str]:
    schema, queries = {name: list(rows[0]) for name, rows in tables.items()}, {}
    for each in questions:
        with suppress(HandrailError):
            queries[" ".join(each["question"].split())] = without_aliases(
                respelled(each["sql"], schema), schema
            )
    twice = linked_twice(queries.values())
    for query in queries.values():
        shorten(query, schema, twice)
    return {question: written(query) for question, query in queries.items()}


def respelled(sql: str, schema: dict[str, list[str]]) -> str:
    """The SQL has Spider's short names, such as `cust_id`, and the tables its readable ones."""

    def nearest(name: str, among: list[str]) -> str:
        return max(among, key=lambda each: SequenceMatcher(None, name.lower(), each).ratio())

    query = sqlglot.parse_one(sql.replace('"', "'"))
    for table in query.find_all(exp.Table):
        table.set("this", exp.to_identifier(nearest(table.name, list(schema))))
    for column in query.find_all(exp.Column):
        tables = column.find_ancestor(exp.Select).find_all(exp.Table)
        own = [each.name for each in tables if column.table.lower() in ("", each.alias_or_name.lower())]
        column.set(
            "this", exp.to_identifier(nearest(column.name, [c for t in own or schema for c in schema[t]]))
        )
    return query.sql()


def is_right(answer: list[list[Any]], shown: list[list[Any]]) -> bool:
    """The same rows, with any further columns, in any order."""

    def plain(row: list[Any]) -> set[Any]:
        return {
            text_in(cell) if (number := number_in(cell)) is None else round(float(number), 2) for cell in row
        }

    fits = [[plain(gold) <= plain(row) for row in shown] for gold in answer]
    return (
        all(map(any, fits))
        and all(map(any, zip(*fits, strict=True)))
        and (len(answer) > 1 or len(shown) == 1)
    )


def real_executor(model: str) -> Any:
    return local_executor(Settings(model=model), threading.Event(), print)


@contextmanager
def office_with(tools: dict[str, Any], executor: Any) -> Iterator[Office]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HANDRAIL_HOME"] = str(Path(folder, "home"))
        office = Office(Path(folder, "home"))
        office.tools, office.executor = {}, executor
        office.set_tools(**tools)
        office.connect(explore=True)
        office.settings("demo = false")
        office.start()
        yield office
        office.close()


def ask(office: Office, question: dict[str, Any]) -> dict[str, Any]:
    office.session.new_conversation()
    turn = office.say(question["question"])
    reply = turn.all("reply")[-1] if turn.all("reply") else {}
    right = is_right(question["answer"], (reply.get("table") or {}).get("rows", []))
    queries = [each["arguments"]["query"] for each in turn.all("tool_call") if each["tool"] == "table.query"]
    found = {"right": right, "certainty": reply.get("certainty") or "none", "seconds": turn[-1]["seconds"]}
    return question | found | {"queries": queries, "said": turn.said}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--gold", action="store_true")
    parser.add_argument("--half", choices=["first", "second"])
    parser.add_argument("--show", action="store_true", help="print the questions that went wrong")
    options = parser.parse_args()
    questions = list(map(json.loads, (options.folder / "questions.jsonl").read_text("utf-8").splitlines()))
    random.Random(1).shuffle(questions)
    middle, results = len(questions) // 2, []
    questions = {"first": questions[:middle], "second": questions[middle:], None: questions}[options.half]
    for database in sorted({each["database"] for each in questions}):
        files = sorted((options.folder / "tables").glob(f"{database}.*.json"))
        tables = {file.name.split(".")[1]: json.loads(file.read_text("utf-8")) for file in files}
        own = [each for each in questions if each["database"] == database]
        executor = ScriptedExecutor() if options.gold else real_executor(options.model)
        if options.gold:
            executor.queries = gold_queries(own, tables)
        with office_with(
            {f"list_{name}": as_tool(name, rows) for name, rows in tables.items()}, executor
        ) as office:
            results += [ask(office, each) for each in own]
    for each in (each for each in results if options.show and not each["right"]):
        print(
            each["certainty"],
            each["question"],
            each["sql"],
            *each["queries"] or [each["said"][:200]],
            sep="\n    ",
        )
    counts = Counter(f"{'right' if each['right'] else 'wrong'} and {each['certainty']}" for each in results)
    print(f"{len(results)} questions:", dict(sorted(counts.items())))
    print(f"Median {statistics.median(each['seconds'] for each in results):.1f} s")


if __name__ == "__main__":
    main()
