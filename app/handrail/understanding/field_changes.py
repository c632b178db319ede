"""What a message does to the open forms: sets, shifts, picks, and what it leaves unused."""

from handrail.language.words import Stretch, overlaps
from handrail.understanding import lists, picks, shifts
from handrail.understanding.commands import Command, Set, Unclear, Used, ValueCommand
from handrail.understanding.findings import Findings
from handrail.understanding.leftovers import leftovers
from handrail.understanding.reading import Reading
from handrail.understanding.situation import Situation
from handrail.understanding.view import View


def read(text: str, view: View, situation: Situation) -> list[Command]:
    """Ends with a `Used`. The first form that the message speaks of takes it."""
    unplaced: list[Command] = []
    for index in range(len(view.forms)):
        commands = _read_form(text, view, index, situation)
        if gives_values(commands):
            return commands
        unplaced = unplaced or commands
    return unplaced or [Used(text)]


def as_unused(text: str, view: View, situation: Situation) -> list[Command]:
    """Notes a message's days and figures without applying them."""
    if not view.forms:
        return []
    findings = Findings(view.forms[0].form, text, situation, view.context(0))
    choices = set(findings.of_type("choice"))
    left = [each for each in leftovers(findings, Reading()) if set(each.fields) - choices]
    return [Used(text, unused=tuple(left))] if left else []


def gives_values(commands: list[Command]) -> bool:
    return any(isinstance(each, ValueCommand) for each in commands)


def commands_of(reading: Reading, form: int) -> list[Command]:
    return [
        *(Set(name, value, form, reading.assumed.get(name, "")) for name, value in reading.values.items()),
        *(Unclear(name, doubt, form) for name, doubt in reading.doubts.items()),
    ]


def _read_form(text: str, view: View, index: int, situation: Situation) -> list[Command]:
    opened, context = view.forms[index], view.context(index)
    commands: list[Command] = []
    used: list[Stretch] = []
    reading = Reading()
    if shifted := shifts.read(opened.form, text, situation, context, index):
        commands, used = [shifted.command], [shifted.words]
    if not (shifted and shifted.is_all):
        reading = lists.fill_with_lists(opened.form, text, situation, context, used)
        commands += commands_of(reading, index)
        used = used + reading.used
    for name, options in opened.options.items():
        if name in opened.form.fields:
            spare = name == context.asked or not commands
            picked = picks.read(opened.form, name, options, text, situation, context, index, alone=spare)
            commands, used = commands + picked.commands, used + picked.used
    left = tuple(each for each in reading.leftovers if not overlaps(each.words, used))
    return [
        *commands,
        Used(text, tuple(Stretch(each.start, each.end) for each in used), left, reading.sources),
    ]
