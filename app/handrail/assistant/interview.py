"""Understands a message as the answer to what an errand is asking, or as a correction to it."""

from handrail.language import acts
from handrail.language.acts import Act
from handrail.routines.format import Input
from handrail.runs import gate, open_arguments, values
from handrail.runs.errand import (
    AskingAboutUnknown,
    AskingCondition,
    AskingConsent,
    AskingToRetry,
    AskingValue,
    Errand,
)
from handrail.runs.run import Ending
from handrail.runs.values import Target
from handrail.understanding.candidates import candidates, is_free_text
from handrail.understanding.situation import Reading


def expects_free_text(errand: Errand) -> bool:
    asking = errand.asking
    return isinstance(asking, AskingValue) and asking.want.options is None and is_free_text(asking.want.spec)


def take_direct_answer(errand: Errand, text: str, act: Act | None) -> bool:
    """What code alone can read. True if the message was one, and the errand can go on."""
    run, asking = errand.run, errand.asking
    if isinstance(asking, AskingAboutUnknown):
        if act is Act.SEND_AGAIN:
            gate.allow_resending(run)
        return act is Act.SEND_AGAIN
    if isinstance(asking, AskingToRetry) and act in (Act.YES, Act.SEND_AGAIN, Act.NO):
        if act is Act.NO:
            cancel(errand)
        return True
    if isinstance(asking, AskingConsent) and act in (Act.YES, Act.NO):
        gate.record_answer(run, asking.want, approved=act is Act.YES)
        if act is Act.NO:
            raise Ending("cancelled", "declined", run.desk.voice("cancelled"))
        return True
    if isinstance(asking, AskingCondition) and act in (Act.YES, Act.NO):
        return _settle_condition(errand, asking, act is Act.YES)
    for target in _targets(errand):
        if reading := values.edits(run, target, text):
            values.accept(run, target, reading)
            return True
    if not isinstance(asking, AskingValue):
        return False
    name, options = str(asking.want.path[-1]), asking.want.options
    if options is not None and len(options) == 1 and act is Act.YES:
        text = "1"
    elif options is not None and (act or acts.is_question(text) or acts.abandons(text)):
        return False
    reading = values.plainly(run, asking.target, name, text, options)
    values.accept(run, asking.target, reading)
    return bool(reading)


def take_loose_answer(errand: Errand, text: str) -> bool:
    run, asking = errand.run, errand.asking
    if isinstance(asking, AskingAboutUnknown):
        return False
    if isinstance(asking, AskingCondition) and (answer := acts.opening_answer(text)) is not None:
        return _settle_condition(errand, asking, answer)
    for index, target in enumerate(_targets(errand)):
        asked = str(asking.want.path[-1]) if isinstance(asking, AskingValue) and index == 0 else None
        reading = values.loosely(run, target, text, asked)
        if reading:
            values.accept(run, target, reading)
            if isinstance(asking, AskingValue) and asked not in {*reading.values, *reading.doubts}:
                _acknowledge(errand, target, reading)
            return True
    return False


def _acknowledge(errand: Errand, target: Target, reading: Reading) -> None:
    """The same question comes again, so the user must see that the message was heard."""
    run, voice = errand.run, errand.run.desk.voice
    taken = {
        name: value
        for name, value in reading.values.items()
        if target.origin(name) not in run.facts.frozen and not target.form.fields[name].source
    }
    if taken:
        group = Input(type="group", inputs=target.form.fields)
        run.desk.reply(voice("noted", values=voice.value(taken, group, run.pack.manifest.currency)))


def holds_an_answer(errand: Errand, text: str) -> bool:
    """Whether the text names one of the choices, or a code of the shape, that is being asked for."""
    asking = errand.asking
    if not isinstance(asking, AskingValue) or asking.want.spec.type not in ("choice", "text"):
        return False
    return bool(candidates(asking.want.spec, text, errand.run.situation))


def speaks_of_its_values(errand: Errand, text: str) -> bool:
    def mentioned(inputs: dict[str, Input]) -> bool:
        situation = errand.run.situation
        return any(candidates(spec, text, situation) or mentioned(spec.inputs) for spec in inputs.values())

    return any(mentioned(target.form.fields) for target in _targets(errand))


def cancel(errand: Errand, phrase: str = "cancelled") -> None:
    declining = isinstance(errand.asking, AskingConsent)
    if isinstance(errand.asking, AskingConsent):
        gate.record_answer(errand.run, errand.asking.want, approved=False)
    errand.end(Ending("cancelled", "declined" if declining else "skipped", errand.run.desk.voice(phrase)))


def reason_for_asking(errand: Errand) -> str:
    run, voice, asking = errand.run, errand.run.desk.voice, errand.asking
    if isinstance(asking, AskingConsent):
        return voice("why_confirm")
    hint = voice.text(asking.want.spec.description) if isinstance(asking, AskingValue) else ""
    return f"{voice('why', step=run.step_name, routine=voice.text(run.routine.name))} {hint}".strip()


def _targets(errand: Errand) -> list[Target]:
    """The forms that the message may speak of, the likeliest first."""
    run, asking = errand.run, errand.asking
    if isinstance(asking, AskingValue) and errand.tools_question:
        return [asking.target]
    inputs = values.inputs_target(run)
    if isinstance(asking, AskingValue):
        return [inputs] if asking.target.form == inputs.form else [asking.target, inputs]
    if isinstance(asking, AskingConsent) and run.position.step_id in run.facts.open_arguments:
        return [open_arguments.arguments_target(run, asking.want.step, asking.want.tool, []), inputs]
    return [inputs]


def _settle_condition(errand: Errand, asking: AskingCondition, holds: bool) -> bool:
    errand.run.facts.judgements[errand.run.position.step_id].holds[next(iter(asking.want.branches))] = holds
    return True
