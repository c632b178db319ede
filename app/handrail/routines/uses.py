"""What a routine goes on to do with a step's result. That tells a list of one from a record."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from handrail.routines.expressions import Expression, expressions_in, parse
from handrail.routines.format import CallStep, ForkStep, Routine
from handrail.routines.inputs import own_expressions
from handrail.routines.numbering import every_step

_TAKES_A_LIST = re.compile(r"\b(?:size|sum|min|max|join)\(\s*$|\bin\s*$")
_GOES_THROUGH = re.compile(r"\s*\.(?:map|filter|all|exists|exists_one|size)\(")
_INDEX = re.compile(r"\s*\[\s*(?P<position>\d|size\()?")


@dataclass
class Use:
    fields: set[str]
    """The names that are read from it, at any depth."""
    as_list: bool = False
    as_record: bool = False
    every_row: bool = False
    """It, or a list inside it, is counted, totalled, searched or picked from."""


def use_of(routine: Routine, step: CallStep) -> Use:
    use = Use(set())
    for expression, is_list in _expressions(routine) if step.each is None else ():
        for each in (each for each in expression.references if each.path[0] == step.save):
            before, after = expression.source[: each.start], expression.source[each.end :]
            index = _INDEX.match(after)
            taken = _TAKES_A_LIST.search(before) or (is_list and not before)
            every_row = bool(_GOES_THROUGH.match(after) or (taken and not index))
            use.fields.update(each.path[1:])
            use.every_row |= every_row
            if each.path[1:] or (index and not index["position"]):
                use.as_record = True
            elif every_row or index:
                use.as_list = True
    return use


def _expressions(routine: Routine) -> Iterator[tuple[Expression, bool]]:
    """Each with whether its place calls for a list."""
    lists: list[Any] = [spec.source.items for spec in routine.inputs.values() if spec.source]
    others = [each for spec in routine.inputs.values() for each in own_expressions(spec)]
    for _, step in every_step(routine.steps):
        if isinstance(step, CallStep):
            lists += [step.each, *_tables(step)]
        if isinstance(step, ForkStep):
            others += [parse(branch.when) for branch in step.branches if branch.when]
        others += expressions_in([getattr(step, key, None) for key in ("args", "set", "say", "reply")])
    yield from ((each, True) for each in expressions_in(lists))
    yield from ((each, False) for each in others)


def _tables(step: CallStep) -> Iterator[str]:
    for name in ("table", "other") if step.tool.startswith("table.") else ():
        if isinstance(value := (step.args or {}).get(name), str):
            yield (
                f"${{{value}}}" if re.fullmatch(r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)*", value, re.ASCII) else value
            )
