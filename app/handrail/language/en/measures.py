"""English words for units, and phrases for a quantity that hold no plain number."""

from collections.abc import Iterator
from decimal import Decimal

from handrail.language.en.numerals import COUNT, small_number
from handrail.language.folding import Folded

AND = r",? (?:and )?|"
BEFORE_UNIT = r"[ -]?(?:[a-z-]+ ){0,2}?"
# Five days, or seven?
UNCLEAR_UNIT = r" work(?:ing)? weeks?"
SAME_UNIT = {
    "km": "kms kilometre kilometer",
    "mile": "mi",
    "hour": "hr hrs h",
    "minute": "min mins",
    "day": "days",
    "night": "",
    "week": "wk",
    "fortnight": "",
    "month": "monthly",
    "year": "yr",
    "%": "percent percentage pct",
    "kg": "kilo kilogram",
    "ml": "millilitre",
    "litre": "liter",
    "gram": "mg",
    "metre": "meter cm mm",
    "inch": "inches",
    "gb": "tb gigabyte",
    "people": "person guest attendee participant headcount pax colleague diner",
    "instalment": "installment payment repayment",
}
UNIT_NAMES = {
    "hours": "hours|hrs",
    "minutes": "minutes|mins",
    "days": "days",
    "km": "kms?|kilomet(?:re|er)s",
    "miles": "miles",
}
# A price per km is no distance.
PER = r"\bper |/ ?"

_FRACTIONS = {"a half": "0.5", "a quarter": "0.25", "three quarter": "0.75"}
_FRACTION = r"(?P<fraction>a half|a quarter|three[ -]quarter)s?"
_UNIT = r"(?P<unit>hour|minute|day|week|fortnight|mile|kilomet(?:re|er))s?\b"
_EACH = r"(?:\d|\b(?:once|twice|times|hours?|days?|miles|km|dollars|pounds|euros|half|half of)) "


def quantities(folded: Folded) -> Iterator[tuple[int, int, Decimal, str]]:
    """Each as its span, its value and the word for its unit."""
    for pattern in (
        rf"\b(?P<count>an?) {_UNIT}(?: and {_FRACTION})?",
        rf"(?<![\w.])(?P<count>{COUNT}) {_UNIT} and {_FRACTION}",
        rf"(?<![\w.])(?P<count>{COUNT}) and {_FRACTION} {_UNIT}",
        rf"\b(?P<count>){_FRACTION} (?:of )?(?:an? )?{_UNIT}",
    ):
        for match in folded.find(pattern):
            if not (match["count"] in ("a", "an") and folded.before(match.start(), _EACH)):
                fraction = _FRACTIONS.get((match["fraction"] or "").replace("-", " "), "0")
                yield *match.span(), small_number(match["count"]) + Decimal(fraction), match["unit"]
    for match in folded.find(r"\bquarter (?:of an )?hour\b"):
        yield *match.span(), Decimal(15), "minute"
    for match in folded.find(r"(?<![\w.])(\d\d?) ?h(?:rs?)?(?:([0-5]\d)| ?([0-5]?\d) ?m(?:ins?)?)\b"):
        yield *match.span(), Decimal(int(match[1]) * 60 + int(match[2] or match[3])), "minute"
