"""Where a run keeps the values of its forms, and the way that commands reach them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from handrail.dialogue import effects
from handrail.dialogue.apply import Dialogue, apply
from handrail.routines.facts import Path, follow, input_origin
from handrail.routines.format import Input
from handrail.runs import asking
from handrail.runs.run import Run
from handrail.understanding.commands import Command
from handrail.understanding.form import Form
from handrail.understanding.view import OpenForm, View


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


def open_form(run: Run, target: Target) -> OpenForm:
    origins = {name: target.origin(name) for name in target.form.fields}
    return OpenForm(
        target.form,
        target.values,
        {name: options for name, options in run.position.options.items() if name in origins},
        frozenset(name for name, origin in origins.items() if origin in run.facts.frozen),
        {name: run.state.doubts[origin] for name, origin in origins.items() if origin in run.state.doubts},
    )


def dialogue_of(run: Run, view: View) -> Dialogue:
    return Dialogue(view, tuple(run.state.heard), sent=tuple(run.state.changes))


def keep(run: Run, targets: Sequence[Target], before: View, after: Dialogue) -> None:
    """Stores what `apply` made of the forms."""
    state = run.state
    for target, old, new in zip(targets, before.forms, after.view.forms, strict=True):
        for name in target.form.fields:
            if old.values.get(name) != new.values.get(name):
                target.store(name, new.values.get(name))
            if name in new.doubts and new.doubts[name] != old.doubts.get(name):
                state.doubts[target.origin(name)] = new.doubts[name]
            elif name in old.doubts and name not in new.doubts:
                state.doubts.pop(target.origin(name), None)
    if any(name in each.values for each in before.forms for name in after.changed):
        made = run.facts.judgements
        run.facts.judgements = {
            step: each for step, each in made.items() if each.by_user or step in run.facts.settled
        }
    state.heard = list(after.heard)


def tell(run: Run, targets: Sequence[Target], effect: effects.Effect) -> None:
    """Words the effects that are about values."""
    voice = run.log.voice
    match effect:
        case effects.TellSent(changes):
            run.log.reply(voice("frozen", changes=asking.bullets(changes)))
        case effects.TellAssumed(quote, value):
            run.log.reply(voice("assumed", quote=quote, value=voice.value(value)))
        case effects.TellDoubt(doubt):
            run.log.reply(asking.explain(run, doubt))
        case effects.TellNoted(form, values):
            group = Input(type="group", inputs=targets[form].form.fields)
            run.log.reply(voice("noted", values=voice.value(dict(values), group, run.pack.manifest.currency)))


def take(run: Run, target: Target, read: Callable[[View], Sequence[Command]]) -> None:
    """Fills a form from a message that came earlier: the request, or what holds a pick or an argument."""
    view = View("opening", forms=(open_form(run, target),))
    after, asked = apply(dialogue_of(run, view), read(view))
    keep(run, [target], view, after)
    for effect in asked:
        tell(run, [target], effect)
