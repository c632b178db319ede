"""Figures with their sign, and their currency or unit."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from handrail.language.currencies import (
    CURRENCIES,
    CURRENCY_AFTER,
    CURRENCY_BEFORE,
    HUNDREDTH,
    full_name_pattern,
    full_names,
)
from handrail.language.day_phrases import day_phrases
from handrail.language.en import amounts as en
from handrail.language.en.neighbours import FUNCTION_WORD, STANDS_FREE
from handrail.language.en.neighbours import MEASURE as MEASURE_EN
from handrail.language.en.numerals import COUNT, small_number
from handrail.language.figures import Figure, figures
from handrail.language.folding import Folded, either
from handrail.language.locales import conventions
from handrail.language.month_phrases import month_phrases
from handrail.language.non_quantities import codes, is_quantity
from handrail.language.time_phrases import sure_times
from handrail.language.zh import amounts as zh
from handrail.language.zh.neighbours import MEASURE as MEASURE_ZH
from handrail.language.zh.numerals import read_numeral


@dataclass(frozen=True)
class Amount:
    start: int
    end: int
    value: Decimal = Decimal(0)
    currencies: frozenset[str] = frozenset()
    unit: str = ""
    rate: bool = False


def read_amounts(folded: Folded, today: date, locale: str) -> list[Amount]:
    """In order. Dates, times and identifiers are first hidden in `folded`."""
    times = sure_times(folded)
    folded.blank(day_phrases(folded, today, locale))
    folded.blank(month_phrases(folded, today))
    folded.blank(times)
    folded.blank(codes(folded))
    amounts: list[Amount] = []
    read_to = 0
    for figure in figures(folded, conventions(locale)):
        if figure.value is None or figure.start < read_to:
            continue
        amount = _as_money(folded, figure, figure.value, read_to) or _as_count(folded, figure, figure.value)
        if is_quantity(folded, figure, today, is_money=bool(amount.currencies), unit=amount.unit):
            amounts.append(_signed(folded, amount))
            read_to = amount.end
    return amounts


def _as_money(folded: Folded, figure: Figure, value: Decimal, read_to: int) -> Amount | None:
    start, end = figure.start, figure.end
    before = folded.before(start, rf"({CURRENCY_BEFORE})(?P<minus>-)? ?(?:[$¥](?<![a-z].))?")
    if before and before.start() < read_to:
        before = None
    # In "2 $15 lunches" the sign belongs to the next number.
    after = folded.after(end, rf"(?! [$£€¥]\d| {CURRENCY_BEFORE} ?\d(?<=[a-z]\d))[ -]?({CURRENCY_AFTER})")
    after = folded.after(end, rf" ?({full_name_pattern()})") or after
    if before and after and (after[1] in "$£€¥" or folded.after(after.end(), r" ?\d")):
        after = None
    if not before and not after:
        return _as_small_change(folded, figure, value)
    signs = [CURRENCIES.get(sign[1]) or full_names()[sign[1]] for sign in (before, after) if sign]
    amount = Amount(
        before.start() if before else start,
        after.end() if after else end,
        -value if before and before["minus"] else value,
        signs[0] & signs[-1] or signs[0] | signs[-1],
    )
    return _with_small_change(folded, amount) if after and value == int(value) else amount


def _as_small_change(folded: Folded, figure: Figure, value: Decimal) -> Amount | None:
    if coin := folded.after(figure.end, rf" ?({HUNDREDTH})"):
        return Amount(figure.start, coin.end(), value / 100, CURRENCIES[coin[1]])
    change = folded.after(figure.start, zh.SMALL_CHANGE)
    if change and folded.after(figure.end, zh.TENTH):
        return _with_small_change(folded, Amount(figure.start, figure.start, Decimal(0), CURRENCIES[zh.YUAN]))
    return None


def _with_small_change(folded: Folded, amount: Amount) -> Amount:
    """Adds the end of "12 dollars and 50 cents", "twelve pounds fifty" and 三十五块五."""
    if amount.currencies == CURRENCIES[zh.YUAN] and (change := folded.after(amount.end, zh.SMALL_CHANGE)):
        tenths = read_numeral(change["tenths"] or "0") or Decimal(0)
        hundredths = read_numeral(change["more"] or change["hundredths"] or "0") or Decimal(0)
        return replace(amount, end=change.end(), value=amount.value + tenths / 10 + hundredths / 100)
    cents = folded.after(amount.end, rf"(?:,? and)? ({COUNT}) ?{HUNDREDTH}") or folded.after(
        amount.end, rf"(?<=[a-z]) (?!an?\b|\d\b|\d{{3}})({COUNT})\b(?={STANDS_FREE})"
    )
    if cents:
        return replace(amount, end=cents.end(), value=amount.value + Decimal(small_number(cents[1])) / 100)
    return amount


def _as_count(folded: Folded, figure: Figure, value: Decimal) -> Amount:
    start, end = figure.start, figure.end
    if percent := folded.before(start, zh.PERCENT):
        return Amount(percent.start(), end, value, unit="%")
    if half := folded.after(end, en.AND_A_HALF):
        value, end = value + Decimal("0.5"), half.end()
    unit = _unit(folded, end, value)
    if half := folded.after(end, rf"{zh.UNIT_AND_A_HALF}| {MEASURE_EN}{en.AND_A_HALF}"):
        value, end = value + Decimal("0.5"), half.end()
        unit = (_unit(folded, end, value) or unit) if unit == zh.ANY_UNIT else unit
    return Amount(start, end, value, unit=unit)


def _unit(folded: Folded, position: int, value: Decimal) -> str:
    if folded.after(position, en.PERCENT):
        return "%"
    if measure := folded.after(position, rf" ?({MEASURE_ZH})"):
        return measure[1].removeprefix(zh.ANY_UNIT) or zh.ANY_UNIT
    if people := folded.after(position, en.OF_PEOPLE):
        return "people" if people[1] else ""
    if folded.after(position, en.RATE_AFTER):
        return ""
    noun = folded.after(position, rf"[ -]?({MEASURE_EN})") or folded.after(
        position, rf"(?: ?x)? (?:{en.NOUN} ){{0,2}}?(?!{FUNCTION_WORD})({MEASURE_EN}|{en.PLURAL})"
    )
    if not noun and value == 1:
        noun = folded.after(position, rf"(?: ?x)? (?:{en.ONE_MORE})?({en.NOUN})")
    return noun[1] if noun else ""


def _signed(folded: Folded, amount: Amount) -> Amount:
    # A dash that follows a word or opens one line of several is punctuation: "taxi-20", "-20 taxi".
    minus = folded.before(amount.start, either("(?<![^ (\\[:=,])-", en.MINUS, zh.MINUS))
    if not minus or (folded.before(minus.start(), r"^|\n") and "\n" in folded.text.strip()):
        return amount
    return replace(amount, start=minus.start(), value=-amount.value)
