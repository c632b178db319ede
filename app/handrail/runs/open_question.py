"""What an errand is waiting for, as understanding sees it, and the answers that settle it."""

from handrail.routines.wants import WantCall
from handrail.runs import open_arguments, values
from handrail.runs.auditing import audit
from handrail.runs.errand import (
    AskingAboutUnknown,
    AskingCondition,
    AskingConsent,
    AskingToRetry,
    AskingValue,
    Errand,
)
from handrail.runs.run import Ending, Run
from handrail.runs.values import Target
from handrail.understanding.form_prompt import AT_THE_CARD
from handrail.understanding.view import View, Waiting

_WAITING: dict[type, Waiting] = {
    AskingValue: "value",
    AskingConsent: "consent",
    AskingCondition: "condition",
    AskingAboutUnknown: "resend",
    AskingToRetry: "retry",
}


def targets(errand: Errand) -> list[Target]:
    """The forms that a message may speak of, the likeliest first."""
    run, asking = errand.run, errand.asking
    if asking is None or isinstance(asking, AskingAboutUnknown):
        return []
    if isinstance(asking, AskingValue) and errand.tools_question:
        return [asking.target]
    inputs = values.inputs_target(run)
    if isinstance(asking, AskingValue):
        return [inputs] if asking.target.form == inputs.form else [asking.target, inputs]
    if isinstance(asking, AskingConsent) and run.position.step_id in run.facts.open_arguments:
        return [open_arguments.arguments_target(run, asking.want.step, asking.want.tool, []), inputs]
    return [inputs]


def view(errand: Errand, forms: list[Target], running: tuple[str, ...]) -> View:
    run, asking = errand.run, errand.asking
    return View(
        _WAITING.get(type(asking), "nothing"),
        asking.prompt if isinstance(asking, AskingValue | AskingCondition) else AT_THE_CARD,
        str(asking.want.path[-1]) if isinstance(asking, AskingValue) else None,
        tuple(values.open_form(run, each) for each in forms),
        running,
        improvised=run.state.inquiry is not None,
        in_call=errand.tools_question is not None,
    )


def approve(errand: Errand) -> None:
    assert isinstance(errand.asking, AskingConsent)
    _record(errand.run, errand.asking.want, approved=True)
    errand.run.consent.approve(errand.asking.want.supplied)


def resend(errand: Errand) -> None:
    """The user's explicit choice covers the offer as it was sent; anything else is confirmed anew."""
    run, want, step = errand.run, errand.run.position.want, errand.run.state.unanswered
    assert step
    covered = (
        want
        if isinstance(want, WantCall) and run.position.step_id == step and not run.consent.is_owed
        else None
    )
    if covered:  # first, so that the question is still open if the approval can't be stored
        _record(run, covered, approved=True)
    run.consent.reopen()
    if covered:
        run.consent.approve(covered.supplied)
    run.tracker.mark(step, "running")


def decide(errand: Errand, holds: bool) -> None:
    assert isinstance(errand.asking, AskingCondition)
    judgement = errand.run.facts.judgements.get(errand.run.position.step_id)
    if judgement:
        judgement.holds[next(iter(errand.asking.want.branches))] = holds


def give_up(errand: Errand, phrase: str) -> None:
    run, asking = errand.run, errand.asking
    if isinstance(asking, AskingConsent):
        _record(run, asking.want, approved=False)
        run.consent.decline()
    errand.end(
        Ending(
            "cancelled", "declined" if isinstance(asking, AskingConsent) else "skipped", run.log.voice(phrase)
        )
    )


def reason(errand: Errand) -> str:
    run, voice, asking = errand.run, errand.run.log.voice, errand.asking
    if isinstance(asking, AskingConsent):
        return voice("why_confirm")
    hint = voice.text(asking.want.spec.description) if isinstance(asking, AskingValue) else ""
    return f"{voice('why', step=run.step_name, routine=voice.text(run.routine.name))} {hint}".strip()


def _record(run: Run, want: WantCall, *, approved: bool) -> None:
    if run.state.offer:
        audit(run, want, "approval", run.state.offer.arguments, approved=approved)
