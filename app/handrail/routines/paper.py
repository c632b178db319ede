"""The Routine paper's flat list of steps, turned into nested steps."""

import re
from typing import Any, Literal

from handrail.routines.format import (
    Branch,
    CallStep,
    FinalCallStep,
    ForkStep,
    Model,
    SayStep,
    Step,
    SummarizeStep,
    Text,
    wordings,
)

_IN_BRANCH = re.compile(r"(?P<fork>.+)-(?P<branch>\d+)[_-]\d+")
_OTHERWISE = re.compile(r"\s*(otherwise\b|else\b(?! if)|in all other cases\b|否则|其他情况)", re.IGNORECASE)


class PaperStep(Model):
    step: str
    name: Text
    description: Text = ""
    tool: str | None = None
    type: Literal["node", "branch", "branchnode", "finish"]
    input: Text | None = None
    output: Text | None = None


class PaperError(ValueError):
    def __init__(self, index: int, message: str) -> None:
        super().__init__(message)
        self.index = index


def is_paper_format(steps: Any) -> bool:
    return isinstance(steps, list) and any(isinstance(step, dict) and "step" in step for step in steps)


def nest(entries: list[PaperStep]) -> list[Step]:
    forks = {entry.step for entry in entries if entry.type == "branch"}
    children: dict[str, dict[int, list[PaperStep]]] = {}
    top = []
    for index, entry in enumerate(entries):
        if any(earlier.step == entry.step for earlier in entries[:index]):
            raise PaperError(index, f"step `{entry.step}` is there twice; renumber one")
        if entry.type == "branch" and entry.tool:
            raise PaperError(index, "a `branch` entry has no tool; move the tool to a step of its own")
        if entry.type in ("node", "branchnode") and not entry.tool and not entry.description:
            raise PaperError(index, f"step `{entry.step}` does nothing; give it a `tool`")
        place = _IN_BRANCH.fullmatch(entry.step)
        if place and place["fork"] in forks:
            children.setdefault(place["fork"], {}).setdefault(int(place["branch"]), []).append(entry)
        elif place or entry.type == "branchnode":
            raise PaperError(
                index, f"step `{entry.step}` is in no branch; number it like `3-1_1` under branch `3`"
            )
        else:
            top.append(entry)
    for index, entry in enumerate(entries):
        if entry.type == "branch" and entry.step not in children:
            raise PaperError(index, f"branch `{entry.step}` has no steps; add a step `{entry.step}-1_1`")
    return [_step(entry, children) for entry in top]


def _step(entry: PaperStep, children: dict[str, dict[int, list[PaperStep]]]) -> Step:
    shared = entry.model_dump(include={"name", "description", "input", "output"}, warnings=False)
    if entry.type == "branch":
        branches = [_branch(steps, children) for _, steps in sorted(children[entry.step].items())]
        return ForkStep(**shared, branches=branches)
    if entry.tool:
        return (FinalCallStep if entry.type == "finish" else CallStep)(**shared, tool=entry.tool)
    if entry.type == "finish":
        return SummarizeStep(**shared, summarize=entry.description or entry.name)
    return SayStep(**shared, say=entry.description)


def _branch(entries: list[PaperStep], children: dict[str, dict[int, list[PaperStep]]]) -> Branch:
    condition = entries[0].description or entries[0].name
    otherwise = any(_OTHERWISE.match(text) for text in wordings(condition))
    steps = [_step(entry, children) for entry in entries]
    return Branch.model_validate(
        {"name": entries[0].name, "if": None if otherwise else condition, "steps": steps}
    )
