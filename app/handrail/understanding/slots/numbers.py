"""Gives numbers, years and lists of numbers to slots, by their units and the words around them."""

import re
from dataclasses import replace
from typing import Any

from handrail.language.months import find_months
from handrail.language.names import spelled_out
from handrail.language.words import FUNCTION_WORDS, keywords, overlaps, stem
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.assignment import Claims, assign
from handrail.understanding.slots.conversions import as_value, fits
from handrail.understanding.slots.filling import Filling, akin
from handrail.understanding.slots.measures import Unit, measures_of, unit_named, units_in
from handrail.understanding.slots.ordering import in_order
from handrail.understanding.slots.periods import find_periods, find_years, leaning
from handrail.understanding.slots.quantities import number_lists, quantities, runs_of
from handrail.understanding.slots.slot import Slot
from handrail.understanding.slots.unsaid import read_standing_start, read_unsaid_number

_IMPOSSIBLE = -9.0
_MAX_COMPARED = 12
_LENGTH_OF_TIME = re.compile(r"number of|how many|in years|per year|duration|年限|年数", re.IGNORECASE)
_RELATIVE = re.compile(r"this|last|next|\d{4}|[本这上下]", re.IGNORECASE)
_RANKS = re.compile(
    r"\b(?:by [a-z]|(?:bigg|larg|small|high|low|long|short|cheap)est|most(?! recent)|least)"
    r"|最[大小多少高低贵]"
)
_RANKED = re.compile(
    r"\b(?:top|best|most(?! recent)|(?:high|larg|bigg|near|clos)est|ranked)\b", re.IGNORECASE
)
_WHOLE = keywords("total trials attempts")
_PART_OF = re.compile(r"\d (?:[a-z]+ )?(?:out of|in|among) $")
_COUNTS = ("limit", "count", "num", "number", "top", "n", "k", "results", "quantity", "size")
_BEFORE_COUNT = re.compile(
    r"(?:\b(?:top|first|latest|nearest|closest|next|last|find|get|show|list|me|the)|前|最近) ?$",
    re.IGNORECASE,
)
_BEFORE_YEAR = re.compile(r"\b(?:in|since|during|year|for|of|from|between|and|to) $", re.IGNORECASE)


def is_year(slot: Slot) -> bool:
    """Whether it holds a calendar year, rather than a number of years."""
    named = slot.is_named("year", "年份", "年度") and not slot.is_named("per", "range", "type")
    is_amount = "money" in measures_of(keywords(slot.label.rpartition(" ")[2]))  # `year1_revenue`
    return named and not is_amount and not _LENGTH_OF_TIME.search(slot.description)


def read_numbers(filling: Filling, *, by_meaning: bool) -> None:
    slots = [
        slot for slot in filling.open("integer", "number", "text", "choice", "code") if _is_numeric(slot)
    ]
    if not slots:
        return
    read_standing_start(filling, slots)
    slots = [slot for slot in slots if slot not in filling.values]
    numbers = quantities(filling)
    years = _years(filling, numbers) if any(map(is_year, slots)) else []
    found = [*years, *(each for each in numbers if not overlaps(each, years))]
    months = _months(filling, years)
    lists = number_lists(filling, found) if any(slot.depth for slot in slots) else []
    claims: Claims = {}
    for slot in slots:
        offered = [each for each in lists if _depth(each.value) == slot.depth] if slot.depth else found
        if _is_month(slot) and months:
            claims[slot] = {each: 2 + filling.lead(slot, each) for each in months}
            continue
        scores = {each: _evidence(filling, slot, each, slots, found) for each in offered}
        claims[slot] = {each: score for each, score in scores.items() if score > _IMPOSSIBLE / 3}
        if is_year(slot) and len(years) > sum(map(is_year, slots)) and not slot.required and not slot.depth:
            claims[slot] = {}  # one of several years would be a wrong filter
    _add_respectively(filling, claims, found)
    if by_meaning:
        _add_meaning(filling, claims, found)
    for slot, each in in_order(filling, assign(claims), claims).items():
        filling.take(slot, as_value(filling, slot, each), each)
    for slot in slots:
        if slot.depth == 1:
            _gather(filling, slot, found)
        elif (
            slot.kind != "choice"
            and slot not in filling.values
            and not (slot.depth or is_year(slot) or _is_month(slot))
        ):
            read_unsaid_number(filling, slot)
    dated = [slot for slot in slots if is_year(slot)]
    if len(dated) == 1 and dated[0] not in filling.values and not dated[0].depth:
        _read_year_of_period(filling, dated[0])


def _gather(filling: Filling, slot: Slot, numbers: list[Candidate]) -> None:
    """A list may be spread over the request: "40% for rent and 25% for food"."""
    held = [each for each in numbers if overlaps(each, filling.sources.get(slot, []))]
    spare = [each for each in numbers if filling.is_free(each) and not _looks_like_year(filling, each)]
    if len(held) > 1 or not spare or not (held or slot.required):
        return
    like = (held or spare)[0]
    items = sorted([*held, *(each for each in spare if _is_alike(each, like))], key=lambda each: each.start)
    values = [as_value(filling, slot, replace(each, value=(each.value,)))[0] for each in items]
    if len(items) > 1 and fits(slot, values):
        filling.take(slot, values, *items)


def _is_alike(left: Candidate, right: Candidate) -> bool:
    return (unit_named(left.unit), left.has_currency) == (unit_named(right.unit), right.has_currency)


def _is_numeric(slot: Slot) -> bool:
    if slot.kind == "choice":
        return not any(isinstance(option, str) for option in slot.options)
    return slot.kind in ("integer", "number") or is_year(slot)


def _years(filling: Filling, numbers: list[Candidate]) -> list[Candidate]:
    years = [
        replace(filling.candidate(year.start, year.end), value=year.first.year)
        for year in find_years(filling.request, filling.situation.today)
        if filling.is_free(year)
    ]
    return years + [each for each in numbers if _looks_like_year(filling, each) and not overlaps(each, years)]


def _is_month(slot: Slot) -> bool:
    named = slot.kind == "integer" and not slot.depth and slot.is_named("month", "月份")
    return named and not slot.is_named("per") and not _LENGTH_OF_TIME.search(slot.description)


def _months(filling: Filling, years: list[Candidate]) -> list[Candidate]:
    """By their numbers. A year that is written with one stays free for its own slot."""
    request, situation = filling.request, filling.situation
    found = []
    for month in find_months(request, situation.today, situation.locale, leaning(request)):
        start = max([month.start, *(year.end for year in years if year.start == month.start)])
        end = min([month.end, *(year.start for year in years if start < year.start < month.end)])
        if start < end and not month.retracted and filling.is_free(month):
            found.append(replace(filling.candidate(start, end), value=int(month.value[-2:])))
    return found


def _looks_like_year(filling: Filling, number: Candidate) -> bool:
    announced = _BEFORE_YEAR.search(filling.request[max(0, number.start - 12) : number.start])
    return bool(announced and re.fullmatch(r"1\d{3}|20\d\d", number.text) and not unit_named(number.unit))


def _read_year_of_period(filling: Filling, slot: Slot) -> None:
    """A month has a year too. Its words stay unused, since they say more than that."""
    periods = find_periods(filling.request, filling.situation.today, filling.situation.locale)
    said = " ".join(filling.request[each.start : each.end] for each in periods)
    years = {day.year for period in periods for day in (period.first, period.last)}
    # A bare "December" could be the last one or the next.
    if len(years) == 1 and (slot.required or leaning(filling.request) or _RELATIVE.search(said)):
        filling.take(slot, str(years.pop()) if slot.schema.get("type") == "string" else years.pop())


def _depth(value: Any) -> int:
    return 1 + _depth(value[0]) if isinstance(value, tuple) else 0


def _evidence(
    filling: Filling, slot: Slot, number: Candidate, rivals: list[Slot], others: list[Candidate]
) -> float:
    if not fits(slot, as_value(filling, slot, number)) or (slot.is_named("id") and number.text.isalpha()):
        return _IMPOSSIBLE
    request = filling.request
    before = request[max(0, number.start - 40) : number.start]
    score = filling.cue(slot, number, rivals, others)
    if re.search(rf"(?<!\w){re.escape(slot.path[-1])}['\"]? ?(?:[=:]|is|as|equals?(?: to)?) ?$", before):
        score += 3
    if slot.own_words & _WHOLE and _PART_OF.search(before):
        score += 1.5
    head = slot.label.rpartition(" ")[2]
    if len(head) > 3 and head in FUNCTION_WORDS and re.search(rf"\b{head}(?: value)?(?: of)? $", before):
        score += 2  # such as "mean", which is no keyword
    if slot.depth:
        return score + (1.5 if len(number.value) > 1 else -2)
    if any(each.start < number.start and number.end < each.end for each in filling.quoted):
        score -= 2
    a_year = isinstance(number.value, int) and (
        _looks_like_year(filling, number)
        or (is_year(slot) and 1900 < number.value < 2100 and not number.has_currency)
    )
    if is_year(slot):
        may_be = isinstance(number.value, int) and not 0 <= number.value < 100 and not unit_named(number.unit)
        return score + 2 if a_year else score - 1 if may_be and (score > 1 or slot.required) else _IMPOSSIBLE
    if a_year and "year" not in slot.own_words:
        score -= 1.5 if slot.required else 3
    if slot.is_named("id") and score < 1:
        score -= 2.5  # rather missing than any number that is to hand
    unit = unit_named(number.unit)
    counted = unit or (akin(stem(number.unit), slot.name_words) and not slot.label[-1:].isdigit())
    if number.text.isalpha() and not counted and any(each.text[-1].isdigit() for each in others):
        score -= 2.5  # the "two" of "the two totals, 40 and 60"
    if slot.is_named(*_COUNTS) and _BEFORE_COUNT.search(before) and not unit and not a_year:
        ranks_itself = any(each.is_named("sort", "rank") for each in filling.slots) or _RANKED.search(
            f"{spelled_out(filling.tool.name)} {filling.tool.description}"
        )
        if not slot.required and _RANKS.search(request) and not ranks_itself:
            return _IMPOSSIBLE  # the tool would cut its list before it is ranked
        score += 1.5
    return score + _unit_evidence(slot, number, unit)


def _unit_evidence(slot: Slot, number: Candidate, unit: Unit | None) -> float:
    if unit is None:
        noun = stem(number.unit)
        stated = re.findall(r"\bin (\w+)", slot.description.lower())
        if number.unit and (
            akin(noun, slot.name_words) or number.unit in slot.description.lower().split("/")
        ):
            return 1.0
        return float(0 < len(noun) <= 2 and any(word.startswith(noun) for word in stated))
    if slot.is_named("id", "code"):
        return _IMPOSSIBLE
    by_name = measures_of(slot.name_words) | {each.measure for each in units_in(slot.name_words)}
    own = keywords(*map(spelled_out, slot.path), re.sub(r"\bper \w+", "", slot.description))
    described = measures_of(own) | {each.measure for each in units_in(own)}
    if unit.measure in by_name:
        return 2.5 if unit in units_in(slot.own_words) else 2.0 if slot.required else 1.0
    if unit.measure in described or (unit.measure == "share" and "%" in slot.description):
        return (1.5 if unit in units_in(slot.own_words) else 0.7) - 0.7 * bool(by_name)
    return -3.5 if by_name and len(number.unit) > 1 else -1.0


def _add_respectively(filling: Filling, claims: Claims, found: list[Candidate]) -> None:
    """In "a width and height of 3 and 4" the names come first, and then the values in their order."""
    for run in runs_of(filling, found):
        start = max((each.end for each in found if each.end <= run[0].start), default=0)
        named: list[Slot] = []
        for word in filling.words:
            owners = [
                slot for slot in claims if start <= word.start < run[0].start and word.stem in slot.name_words
            ]
            named += [slot for slot in owners if len(owners) == 1 and slot not in named]
        if len(named) == len(run) > 1:
            for slot, each in zip(named, run, strict=True):
                if each in claims[slot]:
                    claims[slot][each] += 6


def _add_meaning(filling: Filling, claims: Claims, others: list[Candidate]) -> None:
    """Where there is a choice, the sense of the words around each number counts too."""
    found = list(dict.fromkeys(each for scores in claims.values() for each in scores))
    if not 2 <= len(found) <= _MAX_COMPARED or not 2 <= len(claims) <= _MAX_COMPARED:
        return
    contexts = [filling.context(each, others) for each in found]
    nearness = filling.situation.similarities(
        [f"{slot.label}: {slot.description}" for slot in claims], contexts
    )
    centred = nearness - nearness.mean(axis=0) - nearness.mean(axis=1, keepdims=True) + nearness.mean()
    for row, scores in zip(centred, claims.values(), strict=True):
        for each, gain in zip(found, row, strict=True):
            if each in scores:
                scores[each] += 4 * float(gain)
