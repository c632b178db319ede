"""Every number in a request that a slot could take: amounts, but also years, labels, ranks and lists."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from typing import Any

from handrail.language import numerals_en
from handrail.language.day_phrases import day_phrases
from handrail.language.figures import figures
from handrail.language.folding import Folded
from handrail.language.locales import conventions
from handrail.language.non_quantities import codes_and_times
from handrail.language.numbers import find_numbers
from handrail.language.words import keywords, overlaps
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.measures import measures_of, unit_named, units_in

_MAX_NUMBERS = 200
_NUMBER = r"(?<![\w.])-?\d{1,18}(?:\.\d{1,18})?(?:[eE][-+]?\d\d?)?"
_ROW = rf"[\[(]\s*{_NUMBER}(?:\s*,\s*{_NUMBER})*\s*[\])]"
_TABLE = rf"[\[(]\s*{_ROW}(?:\s*,\s*{_ROW})*\s*[\])]"
_SCIENTIFIC = re.compile(
    r"(?<![\w.])(-?\d{1,9}(?:\.\d{1,12})?)(?:[eE]| ?[x×*] ?10\^)([-+]?\d\d?)(?![\d.]\d|[a-z]\d)", re.ASCII
)
_TERM = r"(?:\d{0,9}[xyz](?:(?:\^|\*\*)\d)?|\d{1,9})(?!\w)"
_FORMULA = re.compile(
    rf"(?<![\w/])(?=\d{{0,9}}[xyz](?:\^|\*\*| [-+] )){_TERM}(?: ?[-+] ?{_TERM})*(?: ?= ?0\b)?"
)
_KELVIN = re.compile(r"(?<![\w.$£€¥])(\d{1,5}(?:\.\d{1,6})?)(?= ?K\b)")
_DIMENSION = re.compile(r"(?<![\w.])\d{1,5}(?=[x×]\d{1,5}(?![\d.^]))|(?<=\d[x×])\d{1,5}(?![\d^]|\.\d)")
_SCORE = re.compile(r"(?<![\w./])(\d{1,2}(?:\.\d)?)(?:/| out of )(?:5|10)(?![\d/]|\.\d)")
_RANK = re.compile(r"(?<![\w.])(?:\d{1,3}(?:st|nd|rd|th)\b|[a-z]+(?:th|st|nd|rd)(?= century))", re.ASCII)
_BELOW_ZERO = re.compile(r" ?(?:°|degrees)? ?(?:[SW]|[Ss]outh|[Ww]est)\b|(?P<year> ?BCE?\b)")
_RANGE_JOINT = re.compile(r"(?: ?[A-Za-z%]{1,8})? (?:to|through) (?:[a-z] ?= ?)?| ?[-–到至] ?")
_UNIT = re.compile(
    r"[ -]?(%|[A-Za-zµ°]+(?:/[A-Za-z]+)?|个?(?:小时|分钟|公里|公斤|厘米|毫秒|[\u4e00-\u9fff]))"
)
_LIST_JOINT = re.compile(r"(?: ?[A-Za-z%]{1,8})?(?:,? (?:and|&|by) |, ?|[、，和])| ?[x×] ?")


def quantities(filling: Filling) -> list[Candidate]:
    """In order, without those that are used or taken back."""
    request, situation = filling.request, filling.situation
    found = [*_in_brackets(filling)]
    plain = (
        Candidate(
            n.start, n.end, request[n.start : n.end], n.value, n.retracted, None, n.unit, bool(n.currencies)
        )
        for n in find_numbers(request, situation.today, situation.locale)
    )
    for finder in (_special(filling), plain, _labels(filling)):
        found += [each for each in list(finder)[:_MAX_NUMBERS] if not overlaps(each, found)]
    formulas = [filling.candidate(*match.span()) for match in _FORMULA.finditer(request)]
    found = [each for each in found if not overlaps(each, formulas)]
    kept = (_with_unit(request, each) for each in found if not each.retracted and filling.is_free(each))
    signed = sorted((_signed(filling, each) for each in kept), key=lambda each: each.start)
    return _compounded(filling, signed[:_MAX_NUMBERS])


def _signed(filling: Filling, number: Candidate) -> Candidate:
    """South, west and BC are below zero, for a tool that takes coordinates or says so."""
    sign = _BELOW_ZERO.match(filling.request, number.end)
    telling = keywords("negative" if sign and sign["year"] else "latitude longitude lat lon coordinates")
    counts = sign and any(telling & slot.own_words for slot in filling.slots)
    return replace(number, value=-abs(number.value)) if counts else number


def _compounded(filling: Filling, numbers: list[Candidate]) -> list[Candidate]:
    """ "2 hours 30 minutes" is one length, unless the tool has a slot for each part."""
    named = {unit for slot in filling.slots for unit in units_in(slot.name_words)}
    joined = numbers[:1]
    for number in numbers[1:]:
        last = joined[-1]
        large, small = unit_named(last.unit), unit_named(number.unit)
        beside = re.fullmatch(r" ?[A-Za-z]+,? (?:and )?|个?小时", filling.request[last.end : number.start])
        one_scale = large and small and (large.measure, large.scale) == (small.measure, small.scale)
        if large and small and one_scale and beside and not {large, small} <= named:
            parts = large.size / small.size
            if (
                0 < number.value < parts
                and parts > 1
                and len(filling.open("integer", "number")) < len(numbers)
            ):
                value = plain(Decimal(str(last.value)) * parts + Decimal(str(number.value)))
                joined[-1] = replace(filling.candidate(last.start, number.end), value=value, unit=number.unit)
                continue
        joined.append(number)
    return joined


def number_lists(filling: Filling, numbers: list[Candidate]) -> list[Candidate]:
    """Rows and tables in brackets, runs such as "3, 5 and 8", and ranges. The values are tuples."""
    request = filling.request
    lists = [
        replace(filling.candidate(*match.span()), value=value)
        for pattern in (_TABLE, _ROW)
        for match in re.finditer(pattern, request)
        for rows in [tuple(_row(row) for row in re.findall(_ROW, match[0]))]
        for value in [rows if pattern == _TABLE else rows[0]]
    ]
    for run in runs_of(filling, [each for each in numbers if not overlaps(each, lists)]):
        whole = filling.candidate(run[0].start, run[-1].end)
        lists.append(replace(whole, value=tuple(each.value for each in run), unit=run[-1].unit))
    for low, high in pairwise(sorted(numbers, key=lambda each: each.start)):
        if _RANGE_JOINT.fullmatch(request, low.end, high.start):
            whole = filling.candidate(low.start, high.end)
            lists.append(replace(whole, value=(low.value, high.value), unit=high.unit))
    return lists


def runs_of(filling: Filling, numbers: list[Candidate]) -> list[list[Candidate]]:
    """Numbers that only a unit and "and" or a comma keep apart belong together."""
    runs: list[list[Candidate]] = []
    for number in sorted(numbers, key=lambda each: each.start):
        if runs and _LIST_JOINT.fullmatch(filling.request, runs[-1][-1].end, number.start):
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs


def plain(value: Decimal) -> Any:
    return int(value) if value == value.to_integral_value() else float(value)


def _row(text: str) -> tuple[Any, ...]:
    return tuple(plain(Decimal(each)) for each in re.findall(_NUMBER, text))


def _in_brackets(filling: Filling) -> Iterator[Candidate]:
    """There a comma always parts two numbers."""
    for row in re.finditer(_ROW, filling.request):
        if row[0].startswith("[") or not re.fullmatch(r"\(\d{1,3}(?:,\d{3})+\)", row[0]):
            for match in re.compile(_NUMBER).finditer(filling.request, *row.span()):
                yield replace(filling.candidate(*match.span()), value=plain(Decimal(match[0])))


def _special(filling: Filling) -> Iterator[Candidate]:
    """Also what reads otherwise for some tools: "300 K" is no 300,000, and "4/5" no day or fraction."""
    about = {word for slot in filling.slots for word in slot.own_words}
    for match in _KELVIN.finditer(filling.request) if "temperature" in measures_of(about) else ():
        yield replace(filling.candidate(*match.span()), value=plain(Decimal(match[1])), unit="kelvin")
    for match in _SCORE.finditer(filling.request) if about & keywords("rating ratings stars") else ():
        if re.search(r"(?i)\b(?:rat(?:ed|ings?)|reviews?|stars?|scores?)\b", filling.request):
            yield replace(filling.candidate(*match.span()), value=plain(Decimal(match[1])))
    is_text = any(slot.is_named("size", "dimensions", "resolution") for slot in filling.open("text"))
    sides = [slot for slot in filling.open("integer", "number") if slot.required and not slot.depth]
    for match in () if is_text or len(sides) < 2 else _DIMENSION.finditer(filling.request):
        yield replace(filling.candidate(*match.span()), value=plain(Decimal(match[0])))
    for match in _SCIENTIFIC.finditer(filling.request):
        yield replace(filling.candidate(*match.span()), value=plain(Decimal(f"{match[1]}e{match[2]}")))


def _labels(filling: Filling) -> Iterator[Candidate]:
    """What the finder of amounts leaves out: "room 12", "in 1940", "5V", "19th"."""
    situation, folded = filling.situation, Folded(filling.request)
    folded.blank(each for each in day_phrases(folded, situation.today, situation.locale) if each.month)
    folded.blank(codes_and_times(folded))
    for match in _RANK.finditer(folded.text):
        span = folded.typed_span(filling.candidate(*match.span()))
        if (rank := numerals_en.small_number(match[0])) is not None:
            yield replace(filling.candidate(*span), value=rank)
    for figure in figures(folded, conventions(situation.locale)):
        written = folded.text[figure.start : figure.end]
        inside = folded.before(figure.start, r"[a-z_^][-/.]?|\d[/:]") or folded.after(
            figure.end, r"[a-z]+[\d^]|[xy]\b|_|(?:st|nd|rd|th)\b"
        )
        if figure.value is None or inside or figure.script == "chinese" or written == "one":
            continue
        minus = folded.before(figure.start, r"(?<![\w)])-")
        start, end = folded.typed_span(figure)
        value = plain(-figure.value if minus else figure.value)
        yield replace(filling.candidate(start - bool(minus), end), value=value)


def _with_unit(request: str, number: Candidate) -> Candidate:
    if number.has_currency:
        return replace(number, unit="$")
    following = _UNIT.match(request, number.end)
    return number if number.unit or not following else replace(number, unit=following[1].lower().lstrip("个"))
