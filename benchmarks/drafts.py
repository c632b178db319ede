"""How many steps of drafts in prose get the right tool. The format is at the top of drafts/tuning.yaml.

python benchmarks/drafts.py benchmarks/drafts/tuning.yaml [--model ID] [--show]
"""

import argparse
import os
import tempfile
import threading
from collections import Counter
from contextlib import closing
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from handrail import wiring
from handrail.authoring.drafting.draft import Draft, draft_routine
from handrail.authoring.yaml_writing import routine_yaml
from handrail.language.words import has_chinese
from handrail.packs.checks import DEMO_CONNECTIONS
from handrail.packs.problems import BrokenPack
from handrail.packs.reader import read_pack
from handrail.routines.tool_spec import ToolSpec
from handrail.settings import Settings
from handrail.tools.connections import Connections


@cache
def tools_of(suite: str | None) -> list[ToolSpec]:
    if suite is None:
        with Connections(wiring.connection_configs(Settings())) as connections:
            return [tool for name in DEMO_CONNECTIONS for tool in connections.tools(name).values()]
    described = YAML(typ="safe").load(Path(__file__).with_name("errands") / suite / "tests" / "tools.yaml")
    return [
        ToolSpec(f"bench.{name}", tool["description"], tool["schema"], tool["read_only"])
        for name, tool in described.items()
    ]


def matched(expected: list[str], chosen: list[str]) -> list[str]:
    """The most expected steps that were chosen in their order, so one missed step doesn't shift the rest."""
    row: list[list[str]] = [[] for _ in range(len(chosen) + 1)]
    for step in expected:
        above, row = row, [[]]
        for index, name in enumerate(chosen):
            hit = [*above[index], step] if name in step.split("|") else []
            row.append(max(hit, above[index + 1], row[index], key=len))
    return row[-1]


def passes_check(draft: Draft) -> bool:
    manifest = {"format": 1, "id": "bench", "name": "Bench", "version": "1", "connections": draft.connections}
    try:
        read_pack({"pack.yaml": routine_yaml(manifest).encode(), "routines/draft.yaml": draft.yaml.encode()})
    except BrokenPack:
        return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drafts", type=Path)
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--show", action="store_true", help="print the drafts with a wrong step")
    options = parser.parse_args()
    drafts = YAML(typ="safe").load(options.drafts)
    right, steps = Counter[str](), Counter[str]()
    unwanted = checked = 0
    with tempfile.TemporaryDirectory() as home:
        os.environ["HANDRAIL_HOME"] = home
        with closing(
            wiring.local_executor(Settings(model=options.model), threading.Event(), print)
        ) as executor:
            for case in drafts:
                draft = draft_routine(case["prose"], tools_of(case.get("tools")), executor)
                chosen = [name.partition(".")[2] if name else "none" for name in draft.tools]
                hits = matched(case["steps"], chosen)
                language = "Chinese" if has_chinese(case["prose"]) else "English"
                for group in ("all", language, f"{case.get('tools', 'demo')} tools"):
                    right[group] += len(hits)
                    steps[group] += len(case["steps"])
                right["no fitting tool"] += hits.count("none")
                steps["no fitting tool"] += case["steps"].count("none")
                unwanted += len(chosen) - chosen.count("none") - (len(hits) - hits.count("none"))
                checked += passes_check(draft)
                if options.show and not len(hits) == len(chosen) == len(case["steps"]):
                    print(f"{case['id']}: expected {case['steps']}, got {chosen}")
    for group, count in steps.items():
        print(f"{group}: {right[group]} of {count} steps right ({right[group] / max(count, 1):.0%})")
    print(
        f"{unwanted} calls to a tool that was not expected; {checked} of {len(drafts)} drafts pass the check"
    )


if __name__ == "__main__":
    main()
