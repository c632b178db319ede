"""Takes values from the user's messages into a run: the opening message, answers and corrections."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from handrail.language import acts
from handrail.language.words import keywords, leftover
from handrail.routines.facts import Path, follow, input_origin
from handrail.routines.format import Input
from handrail.routines.wants import Option
from handrail.runs import questions
from handrail.runs.run import Run
from handrail.understanding.answers import labelled_lines, literal_answer, plain_answer
from handrail.understanding.candidates import candidates, is_free_text, live
from handrail.understanding.form import Form
from handrail.understanding.periods import period_of
from handrail.understanding.picks import pick
from handrail.understanding.reader import read
from handrail.understanding.situation import Reading


@dataclass(frozen=True)
class Target:
    """A form, and where its values are kept."""

    form: Form
    values: dict[str, Any]
    origin: Callable[[str], str]
    store: Callable[[str, Any], None]
    """Stores a value; None forgets it."""


def inputs_target(run: Run, inside: Path = ()) -> Target:
    """The routine's inputs, or those of one record of a group."""
    form, facts = Form.of(run.routine), run.facts
    for length, key in enumerate(inside, 1):
        if isinstance(key, str):
            form = form.inside(key)
        if follow(facts.inputs, inside[:length]) is None:
            facts.set_input(inside[:length], {})

    def store(name: str, value: Any) -> None:
        if value is None:
            facts.forget_input((*inside, name))
        else:
            facts.set_input((*inside, name), value)

    held = {name: value for name, value in follow(facts.inputs, inside).items() if value is not None}
    return Target(form, held, lambda name: input_origin(str(inside[0]) if inside else name), store)


def accept(run: Run, target: Target, reading: Reading, *, opening: bool = False) -> None:
    desk, voice = run.desk, run.desk.voice
    changed = {name: value for name, value in reading.values.items() if target.values.get(name) != value}
    touched = [*changed, *(name for name in reading.doubts if name in target.values)]
    frozen = {name for name in touched if target.origin(name) in run.facts.frozen}
    if frozen:
        desk.reply(voice("frozen", changes=questions.bullets(run.state.changes)))
    for name in changed.keys() - frozen:
        target.store(name, changed[name])
        run.state.doubts.pop(target.origin(name), None)
    stated = [
        (quote, changed[name]) for name, quote in reading.assumed.items() if name in changed.keys() - frozen
    ]
    for quote, value in dict.fromkeys(stated):
        desk.reply(voice("assumed", quote=quote, value=voice.value(value)))
    for name, doubt in reading.doubts.items():
        spec = target.form.fields[name]
        if name in frozen or (opening and doubt.kind == "unclear"):
            continue
        if spec.required and (spec.type != "group" or name in changed or name not in target.values):
            run.state.doubts[target.origin(name)] = doubt
            if spec.type != "group":
                target.store(name, None)
        else:  # it won't be asked for, so this is the only chance to say so
            desk.reply(questions.explain(run, doubt))
    if any(name in target.values for name in changed):
        made = run.facts.judgements
        run.facts.judgements = {
            step: each for step, each in made.items() if each.by_user or step in run.facts.settled
        }


def plainly(run: Run, target: Target, name: str, text: str, options: list[Option] | None) -> Reading:
    """An answer that code alone can read."""
    spec = target.form.fields[name]
    if options is not None:
        return picked(run, name, spec, options, text, answering=True)
    period = period_of(target.form)
    first_day = target.values.get(period[0]) if period and name == period[1] else None
    if first_day and acts.means_same_day(text):
        return Reading({name: first_day})
    return plain_answer(
        target.form, name, text, run.situation, date.fromisoformat(first_day) if first_day else None
    )


def picked(run: Run, name: str, spec: Input, options: list[Option], text: str, *, answering: bool) -> Reading:
    title = set() if answering else keywords(Form.of(run.routine).title, name)
    chosen = pick(options, text, run.situation, answering=answering, ignore=title, many=spec.many)
    if not chosen:
        return Reading()
    return Reading({name: [each.value for each in chosen] if spec.many else chosen[0].value})


def edits(run: Run, target: Target, text: str) -> Reading:
    """`label: value` lines, as the confirmation card sends them."""
    reading = Reading()
    for name, value in labelled_lines(target.form, text).items():
        one = plainly(run, target, name, value, run.position.options.get(name)) or literal_answer(
            target.form, name, value
        )
        if not one:
            return Reading()
        reading.values |= one.values
        reading.doubts |= one.doubts
        reading.assumed |= one.assumed
    return reading


def loosely(run: Run, target: Target, text: str, asked: str | None) -> Reading:
    """Whatever values the message gives or corrects, with the model's help if that is needed."""
    if asked and is_free_text(target.form.fields[asked]) and not target.form.fields[asked].source:
        return _with_free_text(run, target, text, asked)
    reading = read(target.form, text, run.situation, target.values, asked)
    for name, options in run.position.options.items():
        if name in target.form.fields and name != asked and (not reading or acts.is_correction(text)):
            reading.values |= picked(
                run, name, target.form.fields[name], options, text, answering=False
            ).values
    if asked and not reading and not target.form.fields[asked].source:
        return literal_answer(target.form, asked, text)
    return reading


def _with_free_text(run: Run, target: Target, text: str, asked: str) -> Reading:
    """Any words can answer this question, so a date in the answer must not overwrite one that is there."""
    correcting = acts.is_plainly_correction(text)
    fields = target.form.fields
    others = [name for name in fields if name != asked and (correcting or name not in target.values)]
    if not any(live(candidates(fields[name], text, run.situation)) for name in others):
        return literal_answer(target.form, asked, text)
    reading = read(target.form, text, run.situation, target.values, asked)
    reading.values = {name: value for name, value in reading.values.items() if name in (asked, *others)}
    reading.doubts = {name: doubt for name, doubt in reading.doubts.items() if name in others}
    if asked in reading.values or (correcting and reading):
        return reading
    if not reading or all(fields[name].choices for name in reading.values):
        reading.values |= literal_answer(target.form, asked, text).values
    elif spare := leftover(text, reading.used):
        reading.values[asked] = text[spare[0].start : spare[-1].end]
    return reading
