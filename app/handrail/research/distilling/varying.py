"""Makes a new request from a template: other values, more of them, second thoughts, asides, a correction."""

import random
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from handrail.authoring.trials.dialogues import Setting
from handrail.language.words import keywords
from handrail.research.distilling.calendar_words import Calendar
from handrail.research.distilling.editing import by_place, framed, joined, leaves, names_in, saying, spliced
from handrail.research.distilling.refilling import refilled
from handrail.research.distilling.requests import Mention, Message, Request, Split
from handrail.research.distilling.stating import Stater
from handrail.research.distilling.values import NoValue, ValueMaker
from handrail.research.distilling.vocabulary import Words
from handrail.research.distilling.wordings import language_of
from handrail.routines.cel_source import ExpressionError
from handrail.routines.expressions import Scope
from handrail.routines.format import Input
from handrail.understanding.candidates import candidates, is_free_text, live
from handrail.understanding.form import Form
from handrail.understanding.situation import Situation

_ATTEMPTS = 30
_SECOND_THOUGHTS = 0.12
_ASIDES = 0.22
_CORRECTIONS = 0.15


@dataclass(frozen=True)
class Varier:
    """For one routine."""

    form: Form
    vocabulary: dict[tuple[str, ...], Words]
    situation: Situation

    def vary(
        self, template: Request, split: Split, draw: random.Random, *, plain: bool = False
    ) -> Request | None:
        """`plain` leaves out second thoughts, asides and corrections. None if no valid values were found."""
        for _ in range(_ATTEMPTS):
            today = template.today + timedelta(weeks=draw.randrange(52), days=draw.randint(-2, 2))
            locale = draw.choice(("en_GB", "en_US")) if template.locale.startswith("en") else template.locale
            situation = replace(self.situation, today=today, locale=locale)
            maker = self.maker(template.model_copy(update={"today": today, "locale": locale}), split, draw)
            with suppress(NoValue):
                attempt = _Attempt(self.form, maker, situation, template.unknown)
                opening, correction = attempt.opening(template.opening, plain=plain), None
                if not plain and draw.random() < _CORRECTIONS:
                    correction = attempt.correction(opening)
                changes = {"today": today, "locale": locale, "opening": opening, "correction": correction}
                return template.model_copy(update=changes)
        return None

    def maker(self, request: Request, split: Split, draw: random.Random) -> ValueMaker:
        calendar = Calendar(request.today, request.locale, language_of(request.opening.text), draw)
        return ValueMaker(self.vocabulary, calendar, self.situation.currency, split)


class _Attempt:
    def __init__(self, form: Form, maker: ValueMaker, situation: Situation, unknown: tuple[str, ...]) -> None:
        self._form, self._maker, self._situation, self._unknown = form, maker, situation, unknown
        self._specs = dict(leaves(form.fields))
        self._stater = Stater(form, maker)

    def opening(self, template: Message, *, plain: bool) -> Message:
        draw = self._maker.draw
        message = self._with_implied(refilled(self._form, template, self._maker))
        message = self._with_implied(self._stater.extended(message, self._unknown))
        message = self._with_choices_settled(message)
        if not plain and draw.random() < _ASIDES:
            message = self._with_aside(message)
        self._check(message, message.values)
        if not plain and draw.random() < _SECOND_THOUGHTS:
            message = self._with_second_thought(message)
        return message

    def correction(self, opening: Message) -> Message | None:
        """Of one value that no other stands or falls with."""
        held, period = opening.values, self._form.period or ()
        one_day = len({held.get(name) for name in period}) == 1
        names = [name for name in self._form.blanks if name in held and not (name in period and one_day)]
        names = [name for name in names if self._form.fields[name].type != "boolean"]
        if not names or self._unknown:
            return None
        name = self._maker.draw.choice(names)
        spec = self._form.fields[name]
        value = self._maker.value((name,), spec)
        if value.values[name] == held[name]:
            return None
        bare = self._stater.is_sole(spec) and not is_free_text(spec) and self._maker.draw.random() < 0.7
        frame = self._stater.frame("corrections" if bare else "labelled_corrections")
        message = framed(frame, value, label=self._stater.label(name, spec))
        self._check(message, held | message.values)
        return message

    def _with_implied(self, message: Message) -> Message:
        """An alias inside free text gives that choice: "a new laptop" is equipment."""
        texts = [each for each in message.mentions if is_free_text(self._specs[names_in(each.path)])]
        implied = [
            each.model_copy(update={"path": (name,), "value": found.value})
            for name, spec in self._open_choices(message)
            for each in texts
            for found in live(candidates(spec, each.value, self._situation))[:1]
        ]
        return message.model_copy(update={"mentions": (*message.mentions, *implied)})

    def _with_choices_settled(self, message: Message) -> Message:
        """Free text may imply a choice without any alias, so beside it each choice is stated."""
        if any(is_free_text(self._specs[names_in(each.path)]) for each in message.mentions):
            for name, spec in self._open_choices(message):
                message = self._stater.appended(message, self._stater.clause(name, spec))
        return message

    def _open_choices(self, message: Message) -> list[tuple[str, Input]]:
        given = {*message.values, *self._unknown}
        return [
            (name, spec) for name, spec in self._form.fields.items() if spec.choices and name not in given
        ]

    def _with_aside(self, message: Message) -> Message:
        maker, frame = self._maker, self._stater.frame("asides")
        if keywords(frame.format(number="", day="")) & set().union(
            *map(self._form.own_words, self._form.fields)
        ):
            return message
        day = maker.calendar.today - timedelta(maker.draw.randint(7, 50))
        said = maker.calendar.day(day, "past", on=" on {day}" in frame)
        aside = frame.replace(" on {day}", " {day}").format(number=maker.draw.randint(3, 60), day=said)
        if maker.draw.random() < 0.6:
            return self._stater.appended(message, Message(text=aside))
        return joined(aside, "。" if maker.language == "zh" else ". ", message)

    def _with_second_thought(self, message: Message) -> Message:
        places = [
            here
            for here in by_place(message.mentions).values()
            if self._is_retractable(here, message) and len({each.value for each in here}) == 1
        ]
        if not places:
            return message
        here = self._maker.draw.choice(places)
        start, end, said = here[0].start, here[0].end, message.text[here[0].start : here[0].end]
        old = self._maker.value(here[0].path, self._specs[names_in(here[0].path)], on=said.startswith("on "))
        if old.mentions[0].value == here[0].value:
            return message
        meant = saying(said, {each.path: each.value for each in here})
        return spliced(
            message, start, end, framed(self._stater.frame("second_thoughts"), meant, old=old.text)
        )

    def _is_retractable(self, here: list[Mention], message: Message) -> bool:
        """A day, a figure or a code at the end of its clause."""
        spec = self._specs[names_in(here[0].path)]
        ends_clause = not re.match(r" ?[\w(]", message.text[here[0].end :])
        return ends_clause and not (spec.choices or spec.type == "boolean" or is_free_text(spec))

    def _check(self, message: Message, values: dict[str, Any]) -> None:
        """No alias of another choice has slipped in, and the routine would accept the values."""
        for names, spec in self._specs.items():
            own = [each.value for each in message.mentions if names_in(each.path) == names]
            found = live(candidates(spec, message.text, self._situation)) if spec.choices else []
            if names[0] not in self._unknown and any(each.value not in own for each in found):
                raise NoValue
        scope = Scope({"today": self._situation.today.isoformat(), "user": Setting().user.model_dump()})
        if not _are_valid(self._form.fields, values, scope.with_names(inputs=values)):
            raise NoValue


def _are_valid(fields: dict[str, Input], values: dict[str, Any], scope: Scope) -> bool:
    for name, value in values.items():
        spec = fields[name]
        items = value if spec.many else [value]
        for record in items if spec.type == "group" else ():
            inputs = {**scope.names["inputs"], name: record, **record}
            if not _are_valid(spec.inputs, record, scope.with_names(item=record, inputs=inputs)):
                return False
        with suppress(ExpressionError):  # it needs a result, or a value that is still missing
            if not all(map(spec.fits_pattern, items)) or (spec.check and not scope.holds(spec.check)):
                return False
    return True
