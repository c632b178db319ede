"""Questions about tables, and how the table tools grow with the rows.

python benchmarks/tables.py questions benchmarks/tables/tuning.yaml [--model ID] [--show]
python benchmarks/tables.py scale
"""

import argparse
import math
import os
import tempfile
import threading
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from handrail.errors import HandrailError
from handrail.questions.queries import Query, describe, plan
from handrail.settings import Settings
from handrail.tables.tools import run_table_tool
from handrail.understanding.situation import Situation
from handrail.wiring import local_executor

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


@contextmanager
def situation_with(model: str) -> Iterator[Situation]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HANDRAIL_HOME"] = home
        with closing(local_executor(Settings(model=model), threading.Event(), print)) as executor:
            yield Situation(executor, TODAY, "en_GB", None, print)


def is_exact(expected: Any, query: Query, rows: list[dict[str, Any]]) -> bool:
    def same(wanted: float, found: Any) -> bool:
        return isinstance(found, int | float) and math.isclose(wanted, found, abs_tol=1e-4)

    asked = query.answer_columns
    if isinstance(expected, dict):
        series = {row[asked[0]]: row[asked[1]] for row in rows} if query.shape == "series" else {}
        return series.keys() == expected.keys() and all(same(v, series[k]) for k, v in expected.items())
    if isinstance(expected, list):
        columns = asked or (rows[0] if rows else [""])
        return any(
            Counter(str(row.get(name)) for row in rows) == Counter(map(str, expected)) for name in columns
        )
    return expected != "declined" and query.shape == "value" and same(expected, rows[0][asked[0]])


def score(path: Path, situation: Situation, *, show: bool) -> None:
    sets = YAML(typ="safe").load(path.read_text("utf-8"))
    counts: Counter[str] = Counter()
    for name, each in sets.items():
        tables = {table: sets[table]["rows"] for table in [*each.get("earlier", []), name]}
        for question, expected in each["questions"].items():
            query = plan(question, tables, situation, about=each["about"])
            try:
                rows = query.run(tables)
            except HandrailError as error:
                query, rows = Query(unexplained=[str(error)]), []
            if query.unexplained or query.doubt:
                verdict = (
                    "rightly declined" if expected == "declined" else "doubt" if query.doubt else "declined"
                )
            else:
                verdict = "exact" if is_exact(expected, query, rows) else "wrong"
            counts[verdict] += 1
            if show or verdict not in ("exact", "rightly declined"):
                steps = "; ".join(describe(step, "en") for step in query.steps)
                print(
                    f"{verdict}: {question}\n    {steps} ->",
                    query.answer_columns,
                    query.unexplained,
                    query.doubt,
                )
    print(f"{counts.total()} questions:", dict(counts), f"model calls: {situation.executor.calls}")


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


def scale(situation: Situation) -> None:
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
    question = "What was the total for travel last year?"
    print(f"{'plan':10}", *(measure(partial(plan, question, {"claims": rows}, situation)) for rows in tables))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["questions", "scale"])
    parser.add_argument("file", type=Path, nargs="?", default=Path(__file__).with_suffix("") / "tuning.yaml")
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--show", action="store_true", help="print the right answers' steps too")
    options = parser.parse_args()
    with situation_with(options.model) as situation:
        if options.what == "scale":
            scale(situation)
        else:
            score(options.file, situation, show=options.show)


if __name__ == "__main__":
    main()
