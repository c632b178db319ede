"""Chinese numerals, alone or mixed with digits."""

import re
from decimal import Decimal

_DIGITS = str.maketrans("零一二两三四五六七八九", "01223456789")
_SCALES = {"亿": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}

NUMERAL = "零一二两三四五六七八九十百千万亿"
DAY_NUMBER = r"(?:\d{1,2}|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九])"
MONTH_NUMBER = r"(?:1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九])"
YEAR_NUMBER = r"(?:(?:19|20)?\d\d|(?:一九|二零)[零一二三四五六七八九]{2})"
COUNT = r"(?:\d{1,3}|[二三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九])"
HALF = "(?<![个天时年点])半(?=天|个?小时)"


def small_number(numeral: str) -> int:
    """The value of what one of this module's patterns matched."""
    tens, ten, ones = numeral.translate(_DIGITS).partition("十")
    return int(tens or 1) * 10 + int(ones or 0) if ten else int(tens)


def read_numeral(numeral: str) -> Decimal | None:
    """The value of 一千二百九十九, 两千五, 三点五 or 1.2万. None for 两三 ("two or three") and the like."""
    whole, point, decimals = numeral.partition("点")
    if not point:
        return _whole(whole, 1)
    match = re.fullmatch("([0-9]+)([万亿]?)", decimals.translate(_DIGITS))
    value = _whole(whole, 1)
    if value is None or not match:
        return None
    return (value + Decimal(f"0.{match[1]}")) * _SCALES.get(match[2], 1)


def _whole(numeral: str, last_digit_scale: int) -> Decimal | None:
    for sign, scale in _SCALES.items():
        head, found, tail = numeral.partition(sign)
        if not found:
            continue
        count = Decimal(1) if sign == "十" and not head else _whole(head, 1)
        # A digit straight after a scale counts in the next scale down: 两千五 is 2500, 两千零五 is 2005.
        shortened = scale // 10 if len(tail) == 1 else 1
        rest = _whole(tail.lstrip("零") or "零", shortened)
        if count is None or rest is None or rest >= scale or (scale < _SCALES["万"] and count >= 10):
            return None
        return count * scale + rest
    digits = numeral.translate(_DIGITS) if len(numeral) == 1 else numeral
    return Decimal(digits) * last_digit_scale if re.fullmatch(r"[0-9]+(\.[0-9]+)?", digits) else None
