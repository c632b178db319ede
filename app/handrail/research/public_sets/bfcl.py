"""The Berkeley Function Calling Leaderboard's single-call categories, and its rules for a right call."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from handrail.research.public_sets.cases import Case, as_tool, named, read_lines, wrong_layout

_LEFT_OUT = ""


def read_bfcl(folder: Path, category: str) -> list[Case]:
    """`category` is `simple_python`, `multiple` or `irrelevance`."""
    path = folder / f"BFCL_v4_{category}.json"
    entries = read_lines(path)
    answers = None if category == "irrelevance" else read_lines(folder / "possible_answer" / path.name)
    cases = []
    for key, entry in entries.items():
        try:
            request = "\n".join(turn["content"] for turn in entry["question"][0] if turn["role"] == "user")
            tools = [as_tool("bfcl", function) for function in entry["function"]]
            if answers is None:
                cases.append(Case(key, request, tools))
            else:
                ((function, accepted),) = answers[key]["ground_truth"][0].items()
                cases.append(Case(key, request, tools, named(tools, function), [accepted]))
        except (LookupError, TypeError, ValueError, AttributeError):
            raise wrong_layout(path, key) from None
    return cases


def bfcl_faults(case: Case, arguments: Mapping[str, Any]) -> dict[str, str]:
    """By parameter: `wrong`, `invented` or `missing`. Empty for a right call."""
    accepted, required = case.expected[0], case.tool.required if case.tool else []
    faults = {}
    for name in dict.fromkeys([*accepted, *required, *arguments]):
        options = accepted.get(name, [_LEFT_OUT])
        if name not in arguments:
            if name in required or _LEFT_OUT not in options:
                faults[name] = "missing"
        elif not any(_matches(arguments[name], option) for option in options):
            faults[name] = "invented" if options == [_LEFT_OUT] else "wrong"
    return faults


def _matches(value: Any, option: Any) -> bool:
    if isinstance(option, dict):  # its keys list their accepted values in turn
        return isinstance(value, dict) and all(
            any(_matches(value.get(key, _LEFT_OUT), each) for each in _listed(option.get(key, [])))
            for key in {*value, *option}
        )
    if isinstance(option, list):
        return isinstance(value, list) and len(value) == len(option) and all(map(_matches, value, option))
    if isinstance(option, str):
        return isinstance(value, str) and _standard(value) == _standard(option)
    return isinstance(value, bool) == isinstance(option, bool) and bool(value == option)


def _listed(options: Any) -> list[Any]:
    return options if isinstance(options, list) else [options]


def _standard(text: str) -> str:
    return re.sub(r"[ ,./\-_*^]", "", text).lower().replace("'", '"')
