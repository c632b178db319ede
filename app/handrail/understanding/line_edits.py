"""What a card's table sends: `Claims ✓ 1 3` keeps those lines, `Expenses #2 Amount: 80`, `Expenses +`."""

import re
from collections.abc import Callable
from copy import deepcopy
from typing import Any

from handrail.routines.format import wordings
from handrail.understanding.commands import Command, Pick, Set, Unclear
from handrail.understanding.form import Form
from handrail.understanding.reading import Doubt
from handrail.understanding.view import OpenForm

_EDIT = re.compile(r"(?P<label>.+?) (?:✓(?P<kept>(?: \d+)+)|#(?P<line>\d+) (?P<change>.+)|\+)")
ReadChange = Callable[[Form, dict[str, Any], str], list[Command]]
"""Reads `label: value` against a record."""


def read(
    lines: list[str], opened: OpenForm, index: int, read_change: ReadChange
) -> tuple[list[Command], list[str]]:
    """Also gives the lines that are no such edit."""
    lists = {
        label.lower().replace("_", " "): name
        for name, spec in opened.form.fields.items()
        for label in (name, *wordings(spec.label))
        if spec.many
    }
    edits: dict[str, list[re.Match[str]]] = {}
    others = []
    for line in lines:
        if (edit := _EDIT.fullmatch(line.strip())) and (name := lists.get(edit["label"].lower())):
            edits.setdefault(name, []).append(edit)
        else:
            others.append(line)
    return [each for name in edits for each in _edited(opened, index, name, edits[name], read_change)], others


def _edited(
    opened: OpenForm, index: int, name: str, edits: list[re.Match[str]], read_change: ReadChange
) -> list[Command]:
    spec, unclear = opened.form.fields[name], [Unclear(name, Doubt("unclear"), index)]
    held = (
        [each.value for each in opened.options.get(name, ())] if spec.source else opened.values.get(name, [])
    )
    items = dict(enumerate(deepcopy(held), 1))
    kept, added = list(items), list[Any]()
    for edit in edits:
        if edit["kept"]:
            kept = list(dict.fromkeys(map(int, edit["kept"].split())))
        elif not spec.inputs or (edit["line"] and int(edit["line"]) not in items):
            return [*unclear]
        elif edit["line"]:
            record = items[int(edit["line"])]
            changes = read_change(opened.form.inside(name), record, edit["change"])
            if not changes or not all(isinstance(each, Set) for each in changes):
                doubts = [Unclear(name, each.doubt, index) for each in changes if isinstance(each, Unclear)]
                return [*(doubts or unclear)]
            record |= {each.field: each.value for each in changes if isinstance(each, Set)}
        else:
            added.append({})
    if not set(kept) <= items.keys():
        return [*unclear]
    values = [items[number] for number in kept]
    return [Pick(name, tuple(values), form=index) if spec.source else Set(name, values + added, index)]
