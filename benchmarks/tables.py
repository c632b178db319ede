"""Questions about tables, and how the table tools grow with the rows.

python benchmarks/tables.py questions benchmarks/tables/tuning.yaml [--model ID] [--show]
python benchmarks/tables.py scale
"""

import argparse
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from spider import ask, office_with, real_executor

from handrail.tables.tools import run_table_tool

TODAY = date(2027, 3, 3)
SIZES = (5_000, 50_000)
CALLS = {
    "filter": {"where": {"category": "travel", "date": {"between": ["2026-01", "2026-06"]}}},
    "sort": {"by": "amount"},
    "limit": {"by": "amount", "count": 3},
    "distinct": {},
    "select": {"columns": ["id", "amount"]},
    "group": {"by": "person", "sum": "amount"},
    "join": {"on": "id"},
    "date_part": {"column": "date", "part": "month"},
    "compute": {"expression": "amount * 1.2"},
}


def score(path: Path, model: str, *, show: bool) -> None:
    sets = YAML(typ="safe").load(path.read_text("utf-8"))
    counts: Counter[str] = Counter()
    for name, each in sets.items():
        tools = dict(_tool(sets[table]) for table in [*each.get("earlier", []), name])
        with office_with(tools, real_executor(model)) as office:
            for question, expected in each["questions"].items():
                found = ask(office, {"question": question, "answer": _rows(expected)})
                right = found["certainty"] == "none" if expected == "declined" else found["right"]
                counts[f"{'right' if right else 'wrong'} and {found['certainty']}"] += 1
                if show and not right:
                    print(
                        found["certainty"],
                        question,
                        expected,
                        found["queries"] or found["said"],
                        sep="\n    ",
                    )
    print(f"{counts.total()} questions:", dict(sorted(counts.items())))


def _tool(table: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    name, _, about = table["about"].partition(" ")
    return name.rpartition(".")[2], {"reads": True, "about": about, "result": table["rows"]}


def _rows(expected: Any) -> list[list[Any]]:
    if isinstance(expected, dict):
        return [list(pair) for pair in expected.items()]
    return [[each] for each in (expected if isinstance(expected, list) else [expected])]


def measure(work: Callable[[], object]) -> str:
    """Python's memory only: SQLite's own is not traced."""
    started = time.perf_counter()
    work()
    seconds = time.perf_counter() - started
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{seconds:7.3f} s {peak / 1e6:6.1f} MB"


def scale(model: str) -> None:
    print(f"{'rows':10}", *(f"{size:19,}" for size in SIZES))
    tables = [
        [
            {
                "id": f"C-{n}",
                "date": str(TODAY - timedelta(n % 700)),
                "person": f"Person {n % (size // 10)}",
                "category": ("travel", "meals", "hotel")[n % 3],
                "amount": n * 7919 % 100_000 / 100,
            }
            for n in range(size)
        ]
        for size in SIZES
    ]
    for tool, arguments in CALLS.items():
        given = ({**arguments, "table": rows, "other": rows if tool == "join" else None} for rows in tables)
        calls = (partial(run_table_tool, f"table.{tool}", each) for each in given)
        print(f"{tool:10}", *map(measure, calls))
    query = (
        "SELECT person, sum(amount) FROM claims WHERE category = 'travel' AND date = '2026' GROUP BY person"
    )
    calls = (
        partial(run_table_tool, "table.query", {"query": query, "tables": {"claims": e}}) for e in tables
    )
    print(f"{'query':10}", *map(measure, calls))
    seconds = []
    for rows in tables:
        with office_with({"list_claims": {"reads": True, "result": rows}}, real_executor(model)) as office:
            asked = (
                {"question": f"Total for {each} last year?", "answer": []} for each in ("meals", "travel")
            )
            seconds.append([ask(office, each)["seconds"] for each in asked][-1])
    print(f"{'question':10}", *(f"{each:7.3f} s {'':9}" for each in seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["questions", "scale"])
    parser.add_argument("file", type=Path, nargs="?", default=Path(__file__).with_suffix("") / "tuning.yaml")
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--show", action="store_true", help="print the questions that went wrong")
    options = parser.parse_args()
    if options.what == "scale":
        scale(options.model)
    else:
        score(options.file, options.model, show=options.show)


if __name__ == "__main__":
    main()
