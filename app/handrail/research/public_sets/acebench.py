"""ACEBench's single-call files, in English and Chinese. Arguments are compared exactly but for case and
spaces, which is stricter than ACEBench's own checker."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from handrail.research.public_sets.cases import Case, as_tool, named, read_lines, wrong_layout

_SPEAKER = re.compile(r"^(user|system): ?", re.MULTILINE)


def read_acebench(folder: Path, language: str, category: str) -> list[Case]:
    """`language` is `en` or `zh`; `category` is, for example, `normal_atom_enum` or `special_incomplete`."""
    path = folder / f"data_{language}" / f"data_{category}.json"
    entries = read_lines(path)
    answers = read_lines(path.parent / "possible_answer" / path.name)
    cases = []
    for key, entry in entries.items():
        try:
            request = _users_words(entry["question"])
            tools = [as_tool("acebench", function) for function in entry["function"]]
            truth = answers[key]["ground_truth"]
            calls = [next(iter(each.items())) for each in (truth if isinstance(truth, list) else [truth])]
            function, wanted = calls[0]
            tool = named(tools, function)
            if isinstance(wanted, list):
                cases.append(Case(key, request, tools, tool, missing=[name.strip() for name in wanted]))
            else:
                cases.append(Case(key, request, tools, tool, [arguments for _, arguments in calls]))
        except (LookupError, TypeError, ValueError, AttributeError, StopIteration):
            raise wrong_layout(path, key) from None
    return cases


def acebench_right(case: Case, arguments: Mapping[str, Any], missing: Sequence[str]) -> bool:
    """An incomplete request is right when all that it lacks is reported, itself or the object it is in."""
    if case.missing:
        parameters = case.tool.parameters if case.tool else {}
        inside = json.dumps([parameters.get(name) for name in missing], ensure_ascii=False)
        return all(name in missing or f'"{name}": ' in inside for name in case.missing)
    return _standard(dict(arguments)) in map(_standard, case.expected)


def _users_words(dialogue: str) -> str:
    """The other side's questions list values that the user never gave."""
    before, *parts = _SPEAKER.split(dialogue)
    said = [text for speaker, text in zip(parts[::2], parts[1::2], strict=True) if speaker == "user"]
    return "\n".join(text.strip() for text in [before, *said] if text.strip())


def _standard(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _standard(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_standard(each) for each in value]
    return "".join(value.lower().split()) if isinstance(value, str) else value
