"""Turns a condition in prose into CEL, but only where the fields leave one reading."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from handrail.authoring.drafting.fields import Field, Result
from handrail.authoring.drafting.glossary import PEOPLE, glossed, terms
from handrail.authoring.drafting.profiles import nouns, profile_of
from handrail.language.folding import HAN
from handrail.language.office_terms import unglossed
from handrail.language.words import keywords


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_COMPARISONS = {
    ">=": "at least|不少于|不低于|至少|达到|>=|≥",
    "<=": "at most|up to|within|<=|≤",
    ">": "more than|greater than|higher than|longer than|above|over|exceeds?|超过|超出|大于|高于|多于|>",
    "<": "less than|fewer than|lower than|shorter than|below|under|少于|小于|低于|<",
}
_OPPOSITE = {">=": "<", "<=": ">", ">": "<=", "<": ">=", "==": "!=", "!=": "=="}
_COMPARISON = _pattern("|".join(f"((?<![a-z])(?:{each})(?![a-z]))" for each in _COMPARISONS.values()))
_FIGURE = _pattern(
    r"\s*([$£€¥])?((?:\d{1,3}(?:,\d{3}){1,4}|"
    r"\d{1,12})(?:\.\d{1,4})?)(?![\d.,%k万千百亿])\s*(dollars|pounds|euros|yuan|美?元|块)?"
)
_DENIAL = _pattern(r"\b(?:no|not|none|never|nobody|nothing|without|empty|cannot)\b|n['’]t\b|[不没未无]|为空")
_COMPOUND = _pattern(r"\b(?:and|or|but|except|all|every|both|only)\b|[且或但]|全部|所有")
_EXISTENCE = _pattern(
    r"\b(?:there|any|no|none|nothing|empty|found|exists?|have|has)\b|[有无]|[找查]不?到|存在|为空"
)
_ENOUGH = _pattern(r"\b(?:enough|(in)?sufficient|covers?|affordable)\b|充足|足够|[够足]")
_SUPPLY = keywords("left remaining remain available balance limit maximum allowance budget")
_WHAT_IS_LEFT = keywords("left remaining remain available balance limit maximum")
_IS_LEFT = _pattern(r"\b(?:left(?! out)|remaining|available)\b")
_LACK = keywords("shortfall shortage deficit")
_FILLER = PEOPLE | terms(
    "still already yet found find exist else anyone anybody nobody none nothing empty request"
)
_CHINESE_FILLER = re.compile("[还仍已经是的了有在为于查找到存任何该此]|记录|结果|状态|处于")


@dataclass(frozen=True)
class Evidence:
    """What a condition may read."""

    known: Sequence[Result]
    inputs: Sequence[Field]
    picked: Sequence[Field]

    @property
    def fields(self) -> list[Field]:
        return [each for result in reversed(self.known) for each in result.fields]

    @property
    def topic(self) -> set[str]:
        return terms(*(noun for result in self.known for noun in nouns(result.tool)))


def as_cel(condition: str, denied: bool, evidence: Evidence) -> str | None:
    if _COMPOUND.search(condition):
        return None
    if comparison := _COMPARISON.search(condition):
        rest = condition[: comparison.start()] + " " + condition[comparison.end() :]
        tests = _compared(condition, comparison, evidence)
    elif enough := _ENOUGH.search(condition):
        rest = condition + (" not" if enough[1] else "")
        tests = _affordable("<=", _said(_ENOUGH.sub(" ", condition)), evidence)
    else:
        rest, tests = condition, _stated(_said(condition), bool(_EXISTENCE.search(condition)), evidence)
    if len(readings := set(tests)) != 1:
        return None
    left, sign, right = readings.pop()
    if (len(_DENIAL.findall(rest)) + denied) % 2:
        sign = _OPPOSITE[sign]
    return f"{left} {sign} {right}".replace(") <= 0", ") == 0").replace("!= true", "== false")


def sign_in(condition: str, denied: bool) -> str | None:
    """Of a condition that is one comparison."""
    found = list(_COMPARISON.finditer(condition))
    if len(found) != 1 or _COMPOUND.search(condition):
        return None
    sign = list(_COMPARISONS)[(found[0].lastindex or 1) - 1]
    return _OPPOSITE[sign] if (len(_DENIAL.findall(_COMPARISON.sub(" ", condition))) + denied) % 2 else sign


def is_about_enough(condition: str) -> bool:
    return bool(_ENOUGH.search(condition))


def is_supply(number: Field) -> bool:
    """Whether it tells how much is left."""
    return bool(number.own_words & _WHAT_IS_LEFT or _IS_LEFT.search(str(number.spec.description)))


def _said(text: str) -> set[str]:
    """Its telling words. A Chinese character that the glossary lacks is kept, and then matches no field."""
    bare = _CHINESE_FILLER.sub(" ", _DENIAL.sub(" ", unglossed(text)))
    english = terms(glossed(text), re.sub(r"\b\w+n['’]t\b", " ", bare))
    return (english | set(re.findall(f"[{HAN}]", bare))) - _FILLER - keywords("never without")


def _compared(
    condition: str, comparison: re.Match[str], evidence: Evidence
) -> Iterator[tuple[str, str, str]]:
    sign = list(_COMPARISONS)[(comparison.lastindex or 1) - 1]
    before, after = condition[: comparison.start()], condition[comparison.end() :]
    figure = _FIGURE.match(after)
    if figure is None:
        if _said(after) & _SUPPLY and not _said(before) & _SUPPLY:
            yield from _affordable("<=" if sign == "<" else sign, _said(f"{before} {after}"), evidence)
        return
    said = _said(f"{before} {after[figure.end() :]}".replace("天", " days "))
    said -= keywords("cost costs")
    # A result that only repeats an input is no second reading.
    echoed = {f"{result.name}.{name}" for result in evidence.known for name in result.tool.parameters}
    everything = (*evidence.inputs, *evidence.picked, *evidence.fields)
    numbers = [each for each in everything if each.is_number and each.path not in echoed]
    named = [each for each in numbers if said and each.own_words in (said, said - evidence.topic)]
    said -= evidence.topic
    named = named or [each for each in numbers if said and said <= each.words and each.own_words & said]
    if not said and (figure[1] or figure[3] or len(numbers) == 1):
        named = [each for each in numbers if each.spec.type == "money"]
    # A result without a schema may hold the number that is meant.
    if all(result.fields for result in evidence.known):
        yield from ((each.path, sign, figure[2].replace(",", "")) for each in named)


def _affordable(sign: str, said: set[str], evidence: Evidence) -> Iterator[tuple[str, str, str]]:
    """Compares what the errand needs with what is left."""
    numbers = [each for each in evidence.fields if each.is_number]
    supplies = [each for each in numbers if is_supply(each)]
    typed_in = [each for each in evidence.inputs if each.is_number]
    for supply in supplies:
        counted = [
            each for each in (*numbers, *typed_in) if each.name == supply.name and each not in supplies
        ]
        priced = [each for each in typed_in if each.spec.type == "money" and supply.spec.type != "integer"]
        for need in counted or priced:
            if said <= _SUPPLY | evidence.topic | need.words | keywords("money funds cost"):
                yield need.path, sign, supply.path
    if not supplies and sign == "<=" and said <= _SUPPLY | evidence.topic | keywords("days"):
        shortfalls = (each for each in evidence.fields if each.spec.many and each.own_words & _LACK)
        yield from ((f"size({each.path})", "==", "0") for each in shortfalls)


def _stated(said: set[str], about_existence: bool, evidence: Evidence) -> Iterator[tuple[str, str, str]]:
    """A list that has entries, a flag that is set, or a status."""
    own = said - evidence.topic
    for group in (evidence.fields, evidence.picked, evidence.inputs):
        found = [test for each in group for test in _tests(each, own)] if own else []
        if found:
            yield from found
            return
    if (
        about_existence and not own and evidence.known
    ):  # "if there are any": of the last look-up, when a list is its point
        latest = evidence.known[-1]
        lists = [each for each in latest.fields if each.spec.many]
        if len(lists) == 1 and said <= terms(*nouns(latest.tool)) and profile_of(latest.tool).lists:
            yield f"size({lists[0].path})", ">", "0"


def _tests(tested: Field, said: set[str]) -> Iterator[tuple[str, str, str]]:
    if tested.spec.many:
        if said <= tested.own_words:
            yield f"size({tested.path})", ">", "0"
    elif tested.spec.type == "boolean" and said == tested.own_words:
        yield tested.path, "==", "true"
    else:
        for choice in tested.spec.choices or ():
            if isinstance(choice, str) and keywords(choice) and keywords(choice) == said - tested.own_words:
                yield tested.path, "==", json.dumps(choice)
