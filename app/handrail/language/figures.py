"""Numbers as they are written, in digits or words, before their currency or unit is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from handrail.language.currencies import CURRENCY_AFTER, CURRENCY_BEFORE
from handrail.language.en import numerals as en
from handrail.language.folding import Folded, either, leftmost_longest
from handrail.language.locales import Conventions
from handrail.language.zh import numerals as zh

_DIGITS = r"(?:\d++(?:[.,']\d++)*+|(?<![\w.])\.\d++)"
_SPACED = r"(?<![\w.,])[1-9]\d{0,2}(?: \d{3}(?!\d)){1,4}(?:[.,]\d\d?(?!\d))?"
_EUROS = r"(?:€|eur|欧)"
_SHORT_SCALES = {"k": 1000, "m": 10**6, "mn": 10**6, "bn": 10**9, "w": 10**4, "lakh": 10**5, "crore": 10**7}
_FRACTIONS = {"½": "0.5", "1/2": "0.5", "¼": "0.25", "1/4": "0.25", "¾": "0.75", "3/4": "0.75"}
# Longer than any amount, and short enough to stay exact as a float.
_MOST_CHARACTERS = 18


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    value: Decimal | None  # None: these characters belong together, but are not surely one number
    script: Literal["digits", "english", "chinese"]


def figures(folded: Folded, local: Conventions) -> list[Figure]:
    return leftmost_longest(
        [*_fractions(folded), *_chinese(folded), *_digits(folded, local), *_english(folded)]
    )


def _digits(folded: Folded, local: Conventions) -> Iterator[Figure]:
    for match in folded.find(_SPACED):
        # Elsewhere "2 500 dollar laptops" could be one number or two.
        sure = local.groups_with_space or "," in match[0] or folded.before(match.start(), CURRENCY_BEFORE)
        value = Decimal(match[0].replace(" ", "").replace(",", ".")) if sure else None
        yield Figure(*match.span(), value, "digits")
    for match in folded.find(_DIGITS):
        start, end = match.span()
        value = _read_digits(match[0], _decimal_mark(folded, match, local))
        scale = folded.after(end, rf" ?({'|'.join(en.SCALES)}|k|mn|bn|lakh|crore)s?\b|([mw])\b")
        if value is not None and scale and (scale[1] or _is_money(folded, start, scale.end())):
            value, end = value * (en.SCALES | _SHORT_SCALES)[scale[1] or scale[2]], scale.end()
        yield Figure(start, end, value, "digits")


def _is_money(folded: Folded, start: int, end: int) -> bool:
    return bool(folded.before(start, f"{CURRENCY_BEFORE} ?") or folded.after(end, f" ?{CURRENCY_AFTER}"))


def _decimal_mark(folded: Folded, match: re.Match[str], local: Conventions) -> str:
    """Which mark is the decimal one. The locale decides only where the digits themselves don't."""
    marks: list[str] = re.findall("[.,]", match[0])
    if not marks:
        return "."
    mark = marks[-1]
    other = "," if mark == "." else "."
    if marks.count(mark) > 1:
        return other
    whole, _, decimals = match[0].rpartition(mark)
    if len(marks) > 1:
        return mark
    if len(decimals) != 3 or len(whole) > 3 or whole in ("", "0"):
        # "3,4" is more likely a list than a decimal where the comma is not the decimal mark.
        listed = mark != local.decimal_mark and mark == "," and len(decimals) != 2
        return other if listed and not (len(decimals) == 1 and _is_money(folded, *match.span())) else mark
    # Money has no third decimal, so $1,299 and 1.299 € keep their home reading in every locale.
    euros = folded.before(match.start(), f"{_EUROS} ?") or folded.after(match.end(), f" ?{_EUROS}")
    if _is_money(folded, *match.span()) and (mark == ".") == bool(euros):
        return other
    return local.decimal_mark


def _read_digits(written: str, decimal_mark: str) -> Decimal | None:
    whole, _, decimals = written.partition(decimal_mark)
    grouped = re.fullmatch(r"[1-9]\d{0,2}([.,'])(?:\d{3}\1)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3}", whole)
    plain = re.fullmatch(r"0?|[1-9]\d*", whole)
    if len(written) > _MOST_CHARACTERS or not (grouped or plain) or not re.fullmatch(r"\d*", decimals):
        return None
    return Decimal(f"{re.sub('[^0-9]', '', whole) or 0}.{decimals or 0}")


def _fractions(folded: Folded) -> Iterator[Figure]:
    for match in folded.find(rf"(?<![\w/.])(?:(\d{{1,3}})(?: |(?=[½¼¾])))?({'|'.join(_FRACTIONS)})(?![\d/])"):
        yield Figure(*match.span(), int(match[1] or 0) + Decimal(_FRACTIONS[match[2]]), "digits")
    for match in folded.find(either(en.HALF, zh.HALF)):
        yield Figure(*match.span(), Decimal("0.5"), "digits")


def _english(folded: Folded) -> Iterator[Figure]:
    for match in folded.find(en.WORD_RUN):
        yield Figure(*match.span(), en.read_words(match[0]) if len(match[0]) < 200 else None, "english")


def _chinese(folded: Folded) -> Iterator[Figure]:
    scale = "(?:[十百万亿]|千(?![米克瓦]))"
    numeral = rf"(?:[零一二两三四五六七八九]|{scale})"
    mixed = rf"(?<![\d.,])\d++(?:\.\d++)?{scale}(?:{numeral}|\d)*+"
    for match in folded.find(rf"{mixed}|{numeral}(?:{numeral}|\d)*+(?:点{numeral}++)?"):
        written, end = match[0], match.end()
        # The 一 of 三百一共 and 两百一晚 ("200 a night") starts the next word.
        if len(written) > 1 and written.endswith("一") and folded.after(end, "[共起下些直]"):
            written, end = written[:-1], end - 1
        rate = re.search("[百千万]一$", written) and folded.after(end, "[晚天人个位台次张份件]")
        vague = folded.before(match.start(), "[几数]") or folded.after(end, rf"[几多来余][{zh.NUMERAL}]?")
        value = None if rate or vague or len(written) > 2 * _MOST_CHARACTERS else zh.read_numeral(written)
        yield Figure(match.start(), end, value, "chinese")
