"""A form with an input for the currency takes an amount in any that this input offers."""

from collections.abc import Collection, Mapping
from typing import Any

from handrail.language.numbers import find_numbers
from handrail.routines.format import Input
from handrail.understanding.commands import Command, Set, Unclear
from handrail.understanding.situation import Situation
from handrail.understanding.view import View

CURRENCY = "currency"


def with_currencies(commands: list[Command], text: str, view: View, situation: Situation) -> list[Command]:
    """ "€40" gives both the amount and the currency, where it would otherwise be in doubt."""
    for at, command in enumerate(commands):
        if not isinstance(command, Set | Unclear):
            continue
        fields = view.forms[command.form].form.fields
        if CURRENCY not in fields or command.field not in fields or fields[command.field].type != "money":
            continue
        for number in find_numbers(text, situation.today, situation.locale):
            is_meant = (
                number.value == command.value
                if isinstance(command, Set)
                else (command.doubt.kind, command.doubt.quote)
                == ("currency", text[number.start : number.end])
            )
            if is_meant and (code := currency_for(fields[CURRENCY], number.currencies, situation.currency)):
                both = [Set(command.field, number.value, command.form), Set(CURRENCY, code, command.form)]
                others = [
                    each
                    for each in commands[:at] + commands[at + 1 :]
                    if getattr(each, "field", "") != CURRENCY
                ]
                return [*both, *others]
    return commands


def currency_for(spec: Input, possible: Collection[str], usual: str | None) -> Any:
    """The input's value for a sign that may stand for these codes. None unless it is clear."""
    names = {str(name).upper(): key for key, each in (spec.choices or {}).items() for name in (key, *each)}
    offered = {code: names.get(code, code) for code in possible if code in names or not spec.choices}
    return next(iter(offered.values())) if len(offered) == 1 else offered.get(usual or "")


def currency_among(values: Mapping[str, Any], usual: str | None) -> str | None:
    """That of a record's amounts."""
    named = str(values.get(CURRENCY) or "").upper()
    return named if len(named) == 3 and named.isascii() and named.isalpha() else usual
