"""Fills a tool's arguments from a request. Every value is the request's, or the tool's own default."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from handrail.language.clauses import breaks
from handrail.language.folding import leftmost_longest
from handrail.language.words import Stretch
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.parameters import resolved
from handrail.understanding.situation import Situation
from handrail.understanding.slots.clock import read_clock
from handrail.understanding.slots.codes import read_codes
from handrail.understanding.slots.currencies import read_currencies
from handrail.understanding.slots.days import read_days, read_quarter
from handrail.understanding.slots.defaults import read_defaults
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.numbers import read_numbers
from handrail.understanding.slots.options import read_implied_options, read_named_options
from handrail.understanding.slots.slot import Slot, slots_of
from handrail.understanding.slots.switches import read_switches
from handrail.understanding.slots.texts import read_texts

_MAX_REQUEST = 4000
_MAX_RECORDS = 20


@dataclass(frozen=True)
class Arguments:
    values: dict[str, Any]
    """Valid under the tool's schema. An optional parameter is here only if the request states it."""
    missing: list[str]
    """Required, and not given."""
    used: list[str]
    """The stretches of the request that the values came from."""


def read_arguments(
    request: str, tool: ToolSpec, situation: Situation, *, skip: Collection[str] = ()
) -> Arguments:
    """`skip` names the parameters that are bound or known already: they are neither read nor missed."""
    filling = Filling(request[:_MAX_REQUEST], tool, slots_of(tool.schema, tool.schema, skip), situation)
    read_by_code(filling, by_meaning=True)
    for slot in filling.open("record"):
        _read_records(filling, slot)
    _read_with_model(filling)
    read_defaults(filling)
    values = {name: value for name, value in _nested(filling).items() if tool.accepts(name, value)}
    missing = [name for name in tool.required if name not in values and name not in skip]
    spans = [span for slot, spans in filling.sources.items() if slot.path[0] in values for span in spans]
    return Arguments(values, missing, [request[span.start : span.end] for span in leftmost_longest(spans)])


def read_by_code(filling: Filling, *, by_meaning: bool = False) -> None:
    """From the values that are found most surely to the rest: each uses up words."""
    read_quarter(filling)
    read_days(filling)
    read_clock(filling)
    read_currencies(filling)
    read_codes(filling)
    read_named_options(filling)
    read_numbers(filling, by_meaning=by_meaning)


def _read_with_model(filling: Filling) -> None:
    read_texts(filling)
    read_switches(filling)
    read_implied_options(filling)


def _nested(filling: Filling) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for slot in filling.slots:
        if slot in filling.values:
            inner = values
            for name in slot.path[:-1]:
                inner = inner.setdefault(name, {})
            inner[slot.path[-1]] = filling.values[slot]
    return values


def _read_records(filling: Filling, slot: Slot) -> None:
    """A list of objects. A record ends at the clause by which code has found all that it can for it."""
    leaves = [leaf for leaf in slots_of(slot.schema, filling.tool.schema) if leaf.kind != "record"]
    needed = set(resolved(slot.schema, filling.tool.schema).get("required") or [])
    records, spans = [], []
    for part in _parts(filling, leaves):
        line = filling.within(part, leaves)
        read_by_code(line)
        _read_with_model(line)
        record = _nested(line)
        if not record or not needed <= record.keys():
            return  # a list that lacks a record would pass for the whole
        records.append(record)
        spans += [
            Stretch(part.start + s.start, part.start + s.end) for own in line.sources.values() for s in own
        ]
    if records:
        filling.take(slot, records, *spans)


def _parts(filling: Filling, leaves: list[Slot]) -> list[Stretch]:
    cuts = breaks(filling.request)
    ends = [*(cut.start for cut in cuts), len(filling.request)]
    parts: list[Stretch] = []
    held: set[Slot] = set()
    for start, end in zip([0, *(cut.end for cut in cuts)], ends, strict=True):
        clause = filling.within(Stretch(start, end), leaves)
        read_by_code(clause)
        if parts and not held & clause.values.keys():
            parts[-1] = Stretch(parts[-1].start, end)
            held |= clause.values.keys()
        else:
            parts.append(Stretch(start, end))
            held = set(clause.values)
    return parts if len(parts) <= _MAX_RECORDS and held else []
