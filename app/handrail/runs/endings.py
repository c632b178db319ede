"""How a run ends, and what the user is told about what was and wasn't changed."""

import time

from handrail.dialogue import events
from handrail.dialogue.state import Ended
from handrail.exporting import markdown_text
from handrail.routines.wants import Finish
from handrail.runs import asking, built_ins, paging, results
from handrail.runs.run import Ending, Run


def finish(run: Run, want: Finish) -> Ended:
    """The machine has come to an end."""
    voice = run.log.voice
    if want.problem == "no_user":
        return cut_short(run, Ending("blocked", "blocked", voice("no_user", step=run.step_name)))
    if want.problem:
        detail = want.detail
        if want.problem == "no_options" or (want.problem == "given" and detail in run.routine.inputs):
            detail = voice.label(detail, run.routine.inputs.get(detail))
        text = voice(f"failed_{want.problem}", step=run.step_name, id=run.position.step_id, detail=detail)
        if want.problem not in ("no_options", "partial"):
            run.log.emit(events.Error(message=text))
        return cut_short(run, Ending("failed", "failed", text))
    if want.reply is not None:
        reply = events.Reply(text=want.reply, markdown=want.markdown)
    elif want.summarize is not None:
        reply = _summary(run, want.summarize)
    elif (answer := built_ins.last_answer(run)) is not None:
        reply = answer
    elif run.position.last_result is not None:
        reply = results.show(run.position.last_result, voice)
    else:
        reply = events.Reply(text=voice("done"))
    return close(run, want.outcome, reply)


def _summary(run: Run, instruction: str) -> events.Reply:
    def show(text: str) -> None:
        run.log.emit(events.ReplySoFar(text=text))

    step_id, started = run.position.step_id, time.monotonic()
    reply = results.summarize(instruction, run.position.memory, run.log.voice, run.situation, show)
    run.tracker.seconds[step_id] += time.monotonic() - started
    run.tracker.mark(step_id, "done")
    return reply


def cut_short(run: Run, ending: Ending) -> Ended:
    if step_id := run.state.unanswered:
        run.tracker.mark(step_id, "unknown")
        text = run.log.voice("unknown_left", step=run.tracker.name(step_id))
        return close(run, "unknown", events.Reply(text=text))
    if run.position.step_id not in run.state.unsettled:
        run.tracker.mark(run.position.step_id, ending.status)
    return close(run, ending.outcome, events.Reply(text=ending.text), ending.reason)


def close(run: Run, outcome: events.Outcome, reply: events.Reply, reason: str = "") -> Ended:
    state, voice = run.state, run.log.voice
    afterword = "".join(f"\n{note}" for note in paging.notes(run))
    for step_id in state.unsettled:
        outcome = "unknown"
        if step_id != state.unanswered:
            run.tracker.mark(step_id, "unknown")
            afterword += "\n" + voice("unknown_earlier", step=run.tracker.name(step_id))
    if outcome != "done" and state.changes:
        afterword += "\n" + asking.changes_made(run)
    elif outcome == "cancelled" and not state.inquiry:
        afterword += " " + voice("nothing_changed")
    if outcome == "done" and state.unused and not (state.shown or state.inquiry):
        afterword += "\n" + voice("unused", quotes=voice.quotations(state.unused))
    if outcome == "done":
        reply = built_ins.with_citations(run, reply)
    table = reply.table and reply.table.model_copy(
        update={"caption": (reply.table.caption + afterword).strip()}
    )
    markdown = reply.markdown and reply.markdown + markdown_text(afterword)
    run.log.emit(
        reply.model_copy(update={"text": reply.text + afterword, "table": table, "markdown": markdown})
    )
    if state.inquiry:
        draft = state.inquiry.as_draft() if outcome == "done" else None
        run.log.emit(events.ImprovisedFinished(run=state.run, outcome=outcome, draft=draft))
    else:
        run.log.emit(events.RoutineFinished(routine=state.routine, outcome=outcome, run=state.run))
    return Ended(
        routine=state.routine,
        outcome=outcome,
        reply=f"{reply.text} {reason}".strip() + afterword,
        changes=state.changes,
        inputs=run.facts.inputs,
        attempted_write=any(not tool.read_only for tool in state.tools.values()),
        sensitive=bool(run.tracker.sensitive.held),
    )
