"""Reads a plain answer to a question, with no model call."""

import re
from datetime import date

from handrail.language.acts import Act, act_of, opening_answer, position_in
from handrail.language.clauses import breaks, split_at
from handrail.language.units import unit_of
from handrail.language.words import keywords, leftover, words
from handrail.routines.format import Input, wordings
from handrail.understanding.candidates import (
    NUMERIC,
    Candidate,
    candidates,
    distinct_values,
    is_free_text,
    live,
    names_of,
    with_labelled_numbers,
)
from handrail.understanding.form import Form
from handrail.understanding.situation import Reading, Situation

_LEAD_IN = re.compile(r"(?i:(?:it|that)(?:['’]s| is| was) |就是)|(?:to|at|for|from|in) (?=(?:the )?[A-Z])")


def plain_answer(form: Form, name: str, text: str, situation: Situation, near: date | None = None) -> Reading:
    """Empty unless the message is this one value and little else. Free text is the caller's to judge."""
    spec = form.fields[name]
    if spec.type == "boolean":
        answer = {Act.YES: True, Act.NO: False}.get(act_of(text) or Act.UNSURE)
        return Reading({} if answer is None else {name: answer})
    if spec.choices and (key := _exact_choice(spec, text)) is not None:
        return Reading({name: [key[0]] if spec.many else key[0]})
    if spec.type == "month" and re.fullmatch(r"\d{1,2}", text.strip()):
        text = f"{text.strip()}月"
    if spec.type in ("integer", "number") and text.strip().lower() == "one":
        text = "1"
    found = candidates(spec, text, situation, near)
    if spec.type == "integer" and not found:
        found = with_labelled_numbers([], text, form.own_words(name), answering=True)
    said = live(found)
    if (
        not said
        or (len(distinct_values(said)) > 1 and not spec.many)
        or any(_is_range(each) for each in said)
    ):
        return Reading()
    if said[0].day and (said[0].day.returning or said[0].day.role == "only"):
        return Reading()  # it says more than this one field
    expected = form.own_words(name) | keywords(form.title) | {"total", "exact", "around", "rough"}
    spare = [word for word in leftover(text, found) if word.stem not in expected]
    if spec.type in NUMERIC and said[0].unit:
        own_units = {unit_of(word) for word in form.own_words(name)} - {None}
        unit = unit_of(said[0].unit)
        if unit and unit not in own_units and (spec.type == "money" or own_units):
            return Reading()
        spare = [word for word in spare if word.text not in said[0].unit]
    if spare:
        return Reading()
    if doubt := next((each.doubt for each in said if each.doubt), None):
        return Reading(doubts={name: doubt})
    assumed = {name: said[0].text} if said[0].day and said[0].day.ambiguous else {}
    return Reading({name: [each.value for each in said] if spec.many else said[0].value}, assumed=assumed)


def literal_answer(form: Form, name: str, text: str) -> Reading:
    """The last resort: text as it was typed, or the yes or no that a longer answer begins with."""
    spec = form.fields[name]
    if spec.type == "boolean":
        answer = opening_answer(text)
        return Reading({} if answer is None else {name: answer})
    is_prose = len(words(text)) > 3 and not re.search(r"\d", text)
    if spec.type != "text" or (is_prose and not is_free_text(spec) and not spec.fits_pattern(text)):
        return Reading()
    lead_in = _LEAD_IN.match(text)
    value = text[lead_in.end() :] or text if lead_in and is_free_text(spec) else text
    return Reading({name: split_at(value, breaks(value)) if spec.many else value})


def labelled_lines(form: Form, text: str) -> dict[str, str]:
    """The message as `label: value` lines, by field; empty unless every line is one."""
    labels = {
        _spelling(label): name
        for name, spec in form.fields.items()
        for label in (name, *wordings(spec.label))
        if spec.type != "group"
    }
    lines = [re.split(r"[:：=]", line, maxsplit=1) for line in text.splitlines() if line.strip()]
    if not all(len(parts) == 2 and parts[1].strip() and _spelling(parts[0]) in labels for parts in lines):
        return {}
    return {labels[_spelling(label)]: value.strip() for label, value in lines}


def _spelling(text: str) -> str:
    return "".join(word.text for word in words(text))


def _exact_choice(spec: Input, text: str) -> tuple[object] | None:
    choices = spec.choices or {}
    typed = text.strip().lower()
    for same in (lambda name: name.lower() == typed, lambda name: _spelling(name) == _spelling(text) != ""):
        keys = [
            key for key, aliases in choices.items() if any(map(same, [str(key), *names_of(key, aliases)]))
        ]
        if len(keys) == 1:
            return (keys[0],)
    numbers_in_names = any(re.search(r"\d", str(key)) for key in choices)
    index = None if numbers_in_names else position_in(text, len(choices))
    return None if index is None else (list(choices)[index],)


def _is_range(candidate: Candidate) -> bool:
    return candidate.day is not None and candidate.day.range_id is not None
