"""A number as a slot takes it: in its unit, and within its bounds."""

import re
from decimal import Decimal
from typing import Any

from handrail.language.words import keywords
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.measures import Unit, unit_named, units_in
from handrail.understanding.slots.quantities import plain
from handrail.understanding.slots.slot import Slot

_AS_FRACTION = re.compile(
    r"decimal|fraction|between 0 and 1\b|(?:0|sums?|up) to 1\b|\b0\.\d|小数", re.IGNORECASE
)
_AS_PERCENT = re.compile(r"percent|%|\bpct\b|百分|(?:e\.g\.|such as|例如)\W{0,3}[1-9]", re.IGNORECASE)
_SYMBOLS = {"F": "farad", "H": "henr", "A": "amp", "V": "volt", "W": "watt", "Hz": "hertz", "Ω": "ohm"}
_SYMBOLS |= {"C": "coulomb", "J": "joule", "N": "newton", "Pa": "pascal", "T": "tesla"}
_PREFIXES = {"p": -12, "n": -9, "µ": -6, "μ": -6, "u": -6, "m": -3, "k": 3, "M": 6, "G": 9}
_PREFIXES |= {"pico": -12, "nano": -9, "micro": -6, "milli": -3, "kilo": 3, "mega": 6, "giga": 9}
_PREFIXED = re.compile(
    rf" ?({'|'.join(_PREFIXES)})[ -]?(?:({'|'.join(_SYMBOLS)})\b|(?i:({'|'.join(_SYMBOLS.values())})))"
)
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_IN_SCALE = re.compile(rf"\bin ({'|'.join(_SCALES)})s?\b", re.IGNORECASE)
_SCALED = re.compile(r"(?:thousand|[mb]illion|\d ?(?:k|m|mn|bn))\b", re.IGNORECASE)


def as_value(filling: Filling, slot: Slot, number: Candidate) -> Any:
    if slot.schema.get("type") == "string":
        return [str(each) for each in number.value] if slot.depth else str(number.value)
    if _SCALED.search(number.text) and (scale := _IN_SCALE.search(slot.description)):
        return _converted(number.value, (Decimal(1), Decimal(_SCALES[scale[1].lower()])))
    if power := _power_of_prefix(filling, slot, number):
        return _converted(number.value, (Decimal(10) ** power, Decimal(1)))
    return _converted(number.value, _factor(filling, slot, unit_named(number.unit)))


def _power_of_prefix(filling: Filling, slot: Slot, number: Candidate) -> int:
    """3 for "2 kW", where the slot counts in watts."""
    unit = _PREFIXED.match(filling.request, number.end)
    plain_unit = unit and (unit[3] or _SYMBOLS[unit[2]])
    wanted = re.search(rf"\bin {plain_unit}", slot.description, re.IGNORECASE)
    return _PREFIXES[unit[1]] if unit and wanted else 0


def _converted(value: Any, factor: tuple[Decimal, Decimal]) -> Any:
    if isinstance(value, tuple):
        return [_converted(each, factor) for each in value]
    return plain(Decimal(str(value)) * factor[0] / factor[1])


def _factor(filling: Filling, slot: Slot, unit: Unit | None) -> tuple[Decimal, Decimal]:
    """From the request's unit to the slot's, as a numerator and a denominator."""
    one = Decimal(1)
    if unit is None or any(each.is_named("unit", "units") and each.required for each in filling.slots):
        return one, one
    if unit.measure == "share":
        return one, Decimal(100 if _takes_fraction(slot) else 1)
    for stems in (
        slot.name_words,
        keywords(*re.findall(r"(?:\bin|number of|单位[为是]) ?(\w+)", slot.description)),
    ):
        wanted = [each for each in units_in(stems) if each.measure == unit.measure]
        if len(wanted) == 1 and wanted[0].scale == unit.scale and "per" not in slot.label.split():
            return unit.size, wanted[0].size
        if wanted == [unit_named("day")] and unit.scale == "calendar" and not slot.is_named("per"):
            return _days_in(unit), one
    return one, one


def _days_in(unit: Unit) -> Decimal:
    """By convention: a month has 30, and a year 365."""
    return Decimal(30) if unit.size == 1 else unit.size / 12 * 365


def _takes_fraction(slot: Slot) -> bool:
    """Whether 5% is 0.05 to it. So it is, unless something says that it counts per cent."""
    if slot.kind != "number" or (
        isinstance(slot.schema.get("maximum"), int | float) and slot.schema["maximum"] > 1
    ):
        return False
    return bool(_AS_FRACTION.search(slot.description)) or not _AS_PERCENT.search(
        f"{slot.label} {slot.description}"
    )


def fits(slot: Slot, value: Any) -> bool:
    if isinstance(value, list):
        return all(fits(slot, each) for each in value)
    if slot.options:
        return value in slot.options
    if isinstance(value, str):
        return slot.fits_pattern(value)
    bounds = (slot.schema.get("minimum"), slot.schema.get("maximum"))
    low, high = (each if isinstance(each, int | float) else value for each in bounds)
    return (slot.kind != "integer" or isinstance(value, int)) and bool(low <= value <= high)
