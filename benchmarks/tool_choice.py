"""Tool choice and open arguments, on BFCL, ACEBench and model-written questions for the demo's tools.

python benchmarks/tool_choice.py FOLDER [--only PART]... [--items odd|even|all] [--sample N] [--faults]

FOLDER holds `bfcl/` and `acebench/`. Even-numbered items were used for tuning, so odd ones are the default.
The demo's questions were all used for tuning. The model is the one in your settings.

choice     The tools of BFCL `multiple` and `simple_python` are pooled. Equivalent tools count as right, by a
           mechanical rule in handrail/lab/public_sets/pool.py, which was fixed before tuning. The strict
           figure accepts only the item's very own definition.
none       BFCL `irrelevance`, each request with its own tool: none should be chosen.
arguments  BFCL `simple_python`, given the right tool.
acebench   Enums, numbers and missing values, given the right tool and the user's turns.
demo       The demo's read-only tools, with the employee's id bound.
time       Shortlist and choice with 500 tools against 25, on the same requests.
"""

import argparse
import asyncio
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import closing
from datetime import date
from pathlib import Path

from ruamel.yaml import YAML

from handrail import paths
from handrail.demo.records import Database
from handrail.demo.server import SYSTEMS, build_server
from handrail.executor.local import LocalExecutor
from handrail.memory.tools import ToolMemory
from handrail.models.library import choose_models
from handrail.questions.tool_choice import choose_tool
from handrail.research.public_sets.acebench import acebench_right, read_acebench
from handrail.research.public_sets.bfcl import bfcl_faults, read_bfcl
from handrail.research.public_sets.cases import Case
from handrail.research.public_sets.pool import is_equivalent, is_same, pooled
from handrail.routines.tool_spec import ToolSpec
from handrail.settings import load_settings
from handrail.understanding.arguments import read_arguments
from handrail.understanding.situation import Situation

TODAY = date(2027, 3, 3)
BOUND = ("employee_id",)
PARTS = ("choice", "none", "arguments", "acebench", "demo", "time")


class Benchmark:
    def __init__(self, options: argparse.Namespace, situation: Situation, scratch: Path) -> None:
        self.options, self.situation, self.scratch = options, situation, scratch
        executor = situation.executor
        self.memory = ToolMemory(scratch, executor.embedder_id, executor.embed, lambda done, total: None)
        self.results: dict[str, list[bool]] = defaultdict(list)

    def choice(self) -> None:
        cases = self.bfcl("multiple") + self.bfcl("simple_python")
        self.memory.hold(pool := pooled(cases))
        print(f"{len(pool)} pooled tools")
        for case in self.picked(cases):
            shortlist, calls = self.memory.shortlist(case.request), self.situation.executor.calls
            chosen = choose_tool(case.request, shortlist, self.situation).tool
            for rule, same in (("equivalent", is_equivalent), ("strict", is_same)):
                self.count(
                    f"in the shortlist, {rule}", any(same(s.tool, case.tool) for s in shortlist), case.id
                )
                self.count(f"chosen, {rule}", chosen is not None and same(chosen, case.tool), case.id)
            self.results["choices without the model"].append(calls == self.situation.executor.calls)

    def none(self) -> None:
        for case in self.picked(self.bfcl("irrelevance")):
            self.memory.hold(case.tools)
            choice = choose_tool(case.request, self.memory.shortlist(case.request), self.situation)
            self.count("irrelevant tool declined", choice.tool is None, case.id)

    def arguments(self) -> None:
        for case in self.picked(self.bfcl("simple_python")):
            faults = bfcl_faults(case, read_arguments(case.request, case.tool, self.situation).values)
            self.count("all arguments right", not faults, f"{case.id} {faults}")
            self.results["no wrong or invented argument"].append(set(faults.values()) <= {"missing"})

    def acebench(self) -> None:
        for language in ("en", "zh"):
            for category in ("normal_atom_enum", "normal_atom_number", "special_incomplete"):
                for case in self.picked(read_acebench(self.options.folder / "acebench", language, category)):
                    read = read_arguments(case.request, case.tool, self.situation)
                    right = acebench_right(case, read.values, read.missing)
                    self.count(f"{category}, {language}", right, f"{case.id} {read}")

    def demo(self) -> None:
        tools = {tool.name.partition(".")[2]: tool for tool in demo_tools(self.scratch)}
        self.memory.hold(list(tools.values()))
        for request, fitting, *values in YAML(typ="safe").load(Path(__file__).with_suffix(".yaml")):
            choice = choose_tool(request, self.memory.shortlist(request), self.situation, supplied=BOUND)
            chosen = choice.tool and choice.tool.name.partition(".")[2]
            if not fitting:
                self.count("demo, idle talk declined", chosen is None, f"{request} {chosen}")
                continue
            self.count("demo, tool chosen", chosen in fitting, f"{request} {chosen}")
            read = read_arguments(request, tools[fitting[0]], self.situation, skip=BOUND)
            self.count("demo, all arguments right", read.values == values[0], f"{request} {read.values}")

    def time(self) -> None:
        cases = self.bfcl("simple_python")
        asked = self.picked(cases)[:25]
        own = [case.tool for case in asked]
        others = [
            tool for tool in pooled(self.bfcl("multiple") + cases) if not any(is_same(tool, t) for t in own)
        ]
        seconds = {}
        for size in (25, 500):
            tools = own + others[: size - len(own)]
            self.memory.hold(tools)
            began = time.perf_counter()
            for case in asked:
                self.memory.hold(tools)
                if tool := choose_tool(
                    case.request, self.memory.shortlist(case.request), self.situation
                ).tool:
                    read_arguments(case.request, tool, self.situation)
            seconds[size] = (time.perf_counter() - began) / len(asked)
        print(f"seconds a turn: {seconds[25]:.2f} with 25 tools, {seconds[500]:.2f} with 500", end=" ")
        print(f"({seconds[500] / seconds[25]:.2f} times)")

    def bfcl(self, category: str) -> list[Case]:
        return read_bfcl(self.options.folder / "bfcl", category)

    def picked(self, cases: list[Case]) -> list[Case]:
        """With --sample, evenly spaced ones."""
        remainders = {"odd": (1,), "even": (0,), "all": (0, 1)}[self.options.items]
        kept = [case for case in cases if case.number % 2 in remainders]
        size = min(self.options.sample or len(kept), len(kept))
        return [kept[index * len(kept) // size] for index in range(size)]

    def count(self, measure: str, right: bool, note: str) -> None:
        self.results[measure].append(right)
        if self.options.faults and not right:
            print(f"  not {measure}: {note}")


def demo_tools(folder: Path) -> list[ToolSpec]:
    return [
        ToolSpec(f"demo-{system}.{tool.name}", tool.description, tool.input_schema, True, tool.output_schema)
        for system in SYSTEMS
        for tool in asyncio.run(build_server(system, Database(folder / "demo.db", TODAY)).list_tools())
        if tool.annotations.read_only_hint
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--items", choices=("odd", "even", "all"), default="odd")
    parser.add_argument("--sample", type=int, help="at most this many items of each set")
    parser.add_argument("--faults", action="store_true", help="print each wrong item")
    options = parser.parse_args()
    home = paths.home_folder()
    models = choose_models(load_settings(home, paths.machine_folder()).model)
    executor = LocalExecutor(
        models.language, models.embedder, home / "cache" / "states", threading.Event(), print
    )
    print(executor.name)
    with closing(executor), tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Situation(executor, TODAY, "en_US", None, print), Path(scratch))
        for part in options.only or PARTS:
            getattr(benchmark, part)()
            for measure, results in benchmark.results.items():
                print(
                    f"{measure}: {sum(results)} of {len(results)} ({sum(results) / len(results):.1%})",
                    flush=True,
                )
            benchmark.results.clear()


if __name__ == "__main__":
    main()
