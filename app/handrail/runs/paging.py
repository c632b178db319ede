"""Reads a list to its end when every row is needed, and notes when it stays partial."""

import time
from collections.abc import Callable, Generator
from typing import Any

from handrail.routines.facts import Part
from handrail.routines.format import CallStep
from handrail.routines.numbering import every_step
from handrail.routines.tool_spec import PAGING
from handrail.routines.uses import use_of
from handrail.routines.wants import WantCall
from handrail.runs.exchange import Exchange
from handrail.runs.run import Run
from handrail.tables.page import steers_paging
from handrail.tables.pages import MAX_PAGES, MAX_ROWS, Pages
from handrail.tools.results import Elicitation

MAX_SECONDS = 120


def whole_list(
    run: Run,
    want: WantCall,
    arguments: dict[str, Any],
    first: Any,
    read: Callable[[dict[str, Any]], Exchange],
) -> Generator[Elicitation, dict[str, Any] | None, tuple[Any, Part | None]]:
    """`read` takes one more page through the gate."""
    pages, use = Pages(want.tool, arguments), use_of(run.routine, want.step)
    if want.tool.schema.get(PAGING) == "none":
        return first, None
    if (
        not pages.add(first, run.calls.paging)
        or any(map(steers_paging, use.fields))
        or _turns_pages_itself(run, want, pages)
    ):
        return first, None
    needed = use.every_row or run.state.inquiry is not None or want.step.each is not None
    if pages.is_chosen_part or not needed:
        # A routine that reads only the first row, or the server's own count, loses nothing.
        matters = pages.is_partial() and (needed or not (use.as_record or use.as_list))
        return first, Part(rows=pages.row_count, chosen=True) if matters else None
    give_up, cut_off = time.monotonic() + MAX_SECONDS, False
    for count in range(1, MAX_PAGES + 1):
        if (following := pages.next_arguments()) is None:
            break
        if cut_off := count == MAX_PAGES or pages.row_count >= MAX_ROWS or time.monotonic() > give_up:
            break
        outcome, value = yield from read(following)
        if outcome != "done" or not pages.add(value, run.calls.paging):
            cut_off = not (outcome == "refused" and pages.was_past_the_end(str(value)))
            return pages.merged(), Part(rows=pages.row_count) if cut_off else None
    return pages.merged(), Part(rows=pages.row_count) if cut_off or pages.is_partial() else None


def notes(run: Run) -> list[str]:
    """For each list that the run holds only a part of."""
    visited = (visit.step_id for visit in run.position.visits)
    parts = {step: record.part for step in visited if (record := run.facts.calls.get(step)) and record.part}
    return [
        run.log.voice("partial", step=run.tracker.name(step), rows=part.rows) for step, part in parts.items()
    ]


def _turns_pages_itself(run: Run, want: WantCall, pages: Pages) -> bool:
    steps = (step for _, step in every_step(run.routine.steps) if isinstance(step, CallStep))
    same = [step for step in steps if step.tool == want.step.tool]
    repeated = len(same) > 1 or want.step.each is not None
    places = {str((step.args or {}).get(name)) for step in same for name in pages.position_parameters}
    return repeated and bool(places - {"None", "0", "1"})
