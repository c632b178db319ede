"""Answers that code accounts for whole, with no model call: a button, `Amount: 80`, a bare date or name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from handrail.language.acts import Act, act_of, means_same_day, position_in
from handrail.language.markers import markers
from handrail.language.words import Stretch, words
from handrail.routines.format import Input, wordings
from handrail.routines.wants import Option
from handrail.understanding import line_edits, picks, quotations
from handrail.understanding.candidates import is_free_text, names_of
from handrail.understanding.commands import Command, Pick, Set, Used
from handrail.understanding.field_changes import commands_of
from handrail.understanding.filler import fill_by_code
from handrail.understanding.findings import Findings
from handrail.understanding.form import Form
from handrail.understanding.reading import Context
from handrail.understanding.situation import Situation
from handrail.understanding.view import OpenForm, View

_LONGEST_CODE = 3


def read(text: str, act: Act | None, view: View, situation: Situation) -> list[Command]:
    for index in range(len(view.forms)):
        if commands := _edits(text, view, index, situation):
            return _all_used(text, commands)
    commands = _answer(text, act, view, 0, view.asked, situation, typed=False) if view.asked else []
    return _all_used(text, commands) if commands else _correction(text, act, view, situation)


def _correction(text: str, act: Act | None, view: View, situation: Situation) -> list[Command]:
    """At a card, "make it 80". What could be relative, a question or part of a list is the model's."""
    if view.waiting != "consent" or act or len(view.forms) > 1 or markers(text, "comparison", "question"):
        return []
    form = view.forms[0].form
    reading = fill_by_code(form, text, situation, view.context(0))
    if (
        not reading
        or reading.leftovers
        or view.forms[0].options
        or any(spec.many for spec in form.fields.values())
    ):
        return []
    return [*commands_of(reading, 0), Used(text, tuple(reading.used), sources=reading.sources)]


def _all_used(text: str, commands: list[Command]) -> list[Command]:
    whole, fields = (Stretch(0, len(text)),), [each.field for each in commands if isinstance(each, Set)]
    return [*commands, Used(text, whole, sources=dict.fromkeys(fields, whole) if len(fields) == 1 else {})]


def _edits(text: str, view: View, index: int, situation: Situation) -> list[Command]:
    """`label: value` lines, as the confirmation card sends them. Every line must be one."""

    def in_a_record(form: Form, record: dict[str, Any], change: str) -> list[Command]:
        return _edits(change, View(forms=(OpenForm(form, record),)), 0, situation)

    fields = view.forms[index].form.fields
    labels = {
        _spelling(label): name
        for name, spec in fields.items()
        for label in (name, *wordings(spec.label))
        if spec.type != "group"
    }
    lines = list(filter(str.strip, text.splitlines()))
    commands, lines = line_edits.read(lines, view.forms[index], index, in_a_record)
    for line in lines:
        label, _, value = (
            part.strip() for part in re.sub("[：=]", ":", line, count=":" not in line).partition(":")
        )
        name = labels.get(_spelling(label))
        given = (
            _answer(value, act_of(value), view, index, name, situation, typed=True) if name and value else []
        )
        if not given:
            return []
        commands += given
    return commands


def _answer(
    text: str, act: Act | None, view: View, index: int, name: str, situation: Situation, *, typed: bool
) -> list[Command]:
    """`typed`: into the field itself, so text is taken as it stands."""
    form, values = view.forms[index].form, view.forms[index].values
    spec = form.fields[name]
    if spec.source:
        return _picked(text, act, name, spec, view.forms[index].options.get(name, ()), index)
    if spec.type == "boolean" and act in (Act.YES, Act.NO):
        return [Set(name, act is Act.YES, index)]
    if spec.choices and (key := _named_choice(spec, text)):
        return [Set(name, key if spec.many else key[0], index)]
    if form.period and name == form.period[1] and values.get(form.period[0]) and means_same_day(text):
        return [Set(name, values[form.period[0]], index)]
    if name not in form.blanks or (act and not is_free_text(spec) and spec.type != "time"):
        return []
    if spec.type == "month" and re.fullmatch(r"\d{1,2}", text):
        text = f"{text}月"
    context = Context(values, name, view.question or name)
    reading = fill_by_code(_alone(form, name) if typed else form, text, situation, context)
    if name in reading.values or name in reading.doubts:
        return commands_of(
            replace(reading, values={name: reading.values[name]})
            if typed and name in reading.values
            else reading,
            index,
        )
    if spec.type != "text" or not (typed or _is_bare_text(form, text, act, context, situation)):
        return []
    parts = (
        [each.value for each in quotations.as_typed(text, [], many=spec.many)]
        if spec.many or not typed
        else [text]
    )
    return [Set(name, parts if spec.many else parts[0], index)] if parts else []


def _is_bare_text(form: Form, text: str, act: Act | None, context: Context, situation: Situation) -> bool:
    assert context.asked
    spec = form.fields[context.asked]
    if act:
        return act in (Act.YES, Act.NO, Act.NEITHER) and is_free_text(spec) and spec.required
    if text.startswith("/") or text.rstrip().endswith(("?", "？")):
        return False
    if not is_free_text(spec):  # a near miss is checked against the pattern, which says what is wrong with it
        return spec.fits_pattern(text) or (
            len(text.split()) <= _LONGEST_CODE and bool(re.search(r"\d", text))
        )
    # "Catering" answers "what for?", though it is also a word for a choice that has been made.
    found = Findings(form, text, situation, context).found
    others = (
        each for name, each in found.items() if not (form.blanks[name].choices and name in context.values)
    )
    return quotations.is_bare(text) and not any(others)


def _alone(form: Form, name: str) -> Form:
    kept = {name, *(form.period if form.period and name in form.period else ())}
    return replace(form, fields={key: spec for key, spec in form.fields.items() if key in kept})


def _picked(
    text: str, act: Act | None, name: str, spec: Input, options: Sequence[Option], index: int
) -> list[Command]:
    chosen = (
        options
        if len(options) == 1 and act is Act.YES
        else picks.named_outright(options, text, many=spec.many)
    )
    return [Pick(name, tuple(each.value for each in chosen), form=index)] if chosen else []


def _named_choice(spec: Input, text: str) -> list[Any]:
    choices, typed = spec.choices or {}, text.strip().lower()
    for same in (lambda name: name.lower() == typed, lambda name: _spelling(name) == _spelling(text) != ""):
        keys = [
            key for key, aliases in choices.items() if any(map(same, [str(key), *names_of(key, aliases)]))
        ]
        if len(keys) == 1:
            return keys
    numbers_in_names = any(re.search(r"\d", str(key)) for key in choices)
    index = None if numbers_in_names else position_in(text, len(choices))
    return [] if index is None else [list(choices)[index]]


def _spelling(text: str) -> str:
    return "".join(word.text for word in words(text))
