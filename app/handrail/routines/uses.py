"""What a routine goes on to do with a step's result. That tells a list of one from a record."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from handrail.routines.expressions import Expression, expressions_in, parse
from handrail.routines.format import CalledRoutine, CallStep, ComputeStep, ForkStep, Routine
from handrail.routines.inputs import own_expressions
from handrail.routines.numbering import every_step

_TAKES_A_LIST = re.compile(r"\b(?:size|sum|min|max|join)\(\s*$|\bin\s*$")
_GOES_THROUGH = re.compile(r"\s*\.(?:map|filter|all|exists|exists_one|size)\(")
_INDEX = re.compile(r"\s*\[\s*(?P<position>\d|size\()?")
_TOTAL = re.compile(r"\bsum\(\s*(?P<rows>.+?)\.map\(\s*(\w+)\s*,\s*(?:double\()?\2\.(?P<column>[\w.]+)\)")


@dataclass
class Use:
    fields: set[str]
    """The names that are read from it, at any depth."""
    as_list: bool = False
    as_record: bool = False
    every_row: bool = False
    """It, or a list inside it, is counted, totalled, searched or picked from."""
    passed_on: bool = False
    """It goes whole into another call."""


def use_of(routine: Routine, step: CallStep) -> Use:
    use, names = Use(set()), _names_for(routine, step)
    sent = [each.args for _, each in every_step(routine.steps) if isinstance(each, CallStep)]
    use.passed_on = any(names.get(each.source) == () for each in expressions_in(sent))
    for expression, is_list in _expressions(routine):
        for each in expression.references:
            # A called routine's result is also known by the record that it is handed back in.
            taken_by = next((n for n in (1, 2) if ".".join(each.path[:n]) in names), 0)
            if not taken_by:
                continue
            before, after = expression.source[: each.start], expression.source[each.end :]
            index, path = _INDEX.match(after), (*names[".".join(each.path[:taken_by])], *each.path[taken_by:])
            taken = _TAKES_A_LIST.search(before) or (is_list and not before)
            every_row = bool(_GOES_THROUGH.match(after) or (taken and not index))
            use.fields.update(path)
            use.every_row |= every_row
            if path or (index and not index["position"]):
                use.as_record = True
            elif every_row or index:
                use.as_list = True
    return use


def totals_in(expression: Expression) -> Iterator[tuple[str, str]]:
    """For each `sum(rows.map(each, each.column))`, the source of the rows, and the column."""
    return ((found["rows"], found["column"]) for found in _TOTAL.finditer(expression.source))


def every_expression(routine: Routine) -> Iterator[Expression]:
    return (expression for expression, _ in _expressions(routine))


def _names_for(routine: Routine, step: CallStep) -> dict[str, tuple[str, ...]]:
    """Its own name, and those that `set` gives to it or to a part of it, each with the way to that part."""
    names: dict[str, tuple[str, ...]] = {step.save: ()} if step.save and step.each is None else {}
    for _, later in every_step(routine.steps):
        if isinstance(later, CalledRoutine) and later.save:
            names |= {
                f"{later.save}.{own}": names[name] for own, name in later.names.items() if name in names
            }
        for name, template in later.set.items() if isinstance(later, ComputeStep) else ():
            for each in expressions_in(template):
                first, *path = each.source.split(".")
                if first in names and template == f"${{{each.source}}}" and all(map(str.isidentifier, path)):
                    names[name] = (*names[first], *path)
    return names


def _expressions(routine: Routine) -> Iterator[tuple[Expression, bool]]:
    """Each with whether its place calls for a list."""
    lists: list[Any] = [spec.source.items for spec in routine.inputs.values() if spec.source]
    others = [each for spec in routine.inputs.values() for each in own_expressions(spec)]
    for _, step in every_step(routine.steps):
        if isinstance(step, CallStep):
            lists += [step.each, *_tables(step)]
        if isinstance(step, ForkStep):
            others += [parse(branch.when) for branch in step.branches if branch.when]
        others += expressions_in(
            [getattr(step, key, None) for key in ("args", "given", "set", "say", "reply")]
        )
    yield from ((each, True) for each in expressions_in(lists))
    yield from ((each, False) for each in others)


def _tables(step: CallStep) -> Iterator[str]:
    if step.tool == "table.query" and isinstance(several := (step.args or {}).get("tables"), dict):
        yield from (each for each in several.values() if isinstance(each, str))
    for name in ("table", "other") if step.tool.startswith("table.") else ():
        if isinstance(value := (step.args or {}).get(name), str):
            yield (
                f"${{{value}}}" if re.fullmatch(r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)*", value, re.ASCII) else value
            )
