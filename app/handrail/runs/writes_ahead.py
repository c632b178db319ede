"""In a routine that calls others, every write that can be foreseen is shown before the first is sent."""

from contextlib import suppress
from dataclasses import replace

from handrail.routines.format import CalledRoutine, CallStep
from handrail.routines.numbering import every_step
from handrail.routines.wants import Finish, Position, WantCall
from handrail.runs import gate
from handrail.runs.run import Run
from handrail.runs.tool_lookup import NoTool, look_up


def look_ahead(run: Run) -> Position | None:
    """The walk as it would go on if its writes were stored. None unless such a routine is at a write."""
    want = run.position.want
    is_at_a_write = isinstance(want, WantCall) and not want.tool.read_only and not run.state.unanswered
    calls_others = any(isinstance(step, CalledRoutine) for step in run.tracker.steps.values())
    return run.walk_ahead() if is_at_a_write and calls_others else None


def all_approved(run: Run, ahead: Position) -> bool:
    """Otherwise the run stands at the write whose card is shown."""
    places = [replace(ahead, step_id=step_id, want=want) for step_id, want in ahead.writes]
    if run.consent.is_approved:
        run.consent.hold()
    here, wanting = run.position, []
    for place in places:
        run.position = place
        if not gate.is_held(run):  # a rule that blocks a later write ends the run before any card
            wanting.append(place)
    for place in wanting:
        run.position = place
        number = places.index(place) + 1
        part = (number, len(places)) if places[1:] else None
        if not gate.admit(run, part, _cautions(run, ahead) if number == 1 else []):
            return False
        run.consent.hold()
    run.position = here
    return True


def _cautions(run: Run, ahead: Position) -> list[str]:
    voice, name = run.log.voice, run.tracker.name
    cautions = [voice("ahead_idle", step=name(each)) for each in ahead.idle if _may_write(run, each)]
    if isinstance(ahead.want, Finish) and ahead.want.outcome != "done":
        cautions.append(voice("ahead_fails", step=name(ahead.step_id)))
    return cautions


def _may_write(run: Run, step_id: str) -> bool:
    with suppress(NoTool):
        calls = (step for _, step in every_step([run.tracker.steps[step_id]]) if isinstance(step, CallStep))
        return not all(look_up(run, step.tool).read_only for step in calls)
    return True
