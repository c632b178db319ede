"""English number words."""

import re
from decimal import Decimal

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_FIRSTS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"
_TEENTHS = (
    "tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth"
    "|twentieth"
)
_VALUES = {
    **{word: value for value, word in enumerate(f"zero|{_ONES}|{_TEENS}".split("|"))},
    **{word: value * 10 for value, word in enumerate(_TENS.split("|"), 2)},
    **{word: value for value, word in enumerate(f"{_FIRSTS}|{_TEENTHS}".split("|"), 1)},
    "thirtieth": 30,
    "fourty": 40,
    "a": 1,
    "an": 1,
}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "grand": 1000, "million": 10**6, "billion": 10**9}

BELOW_100 = rf"(?:(?:{_TENS}|fourty)(?:[ -]?(?:{_ONES}))?|{_TEENS}|{_ONES})"
_SCALE = "|".join(SCALES)
_WORD = rf"(?:{BELOW_100}|zero|{_SCALE})\b"
COUNT = rf"(?:\d{{1,3}}|{BELOW_100}|an?)"
HALF = r"\b(?<!and a )(?:a )?half(?: an?)?(?=[ -](?:day|hour)\b)"
ORDINAL = rf"(?:(?:twenty|thirty)[ -]?(?:{_FIRSTS})|{_TEENTHS}|thirtieth|{_FIRSTS})"
# Takes every number word in a row, so that "twelve fifty" is refused whole rather than read as 12 and 50.
WORD_RUN = (
    rf"\b(?:(?:half )?a (?={_SCALE}))?{_WORD}"
    rf"(?:(?:[ -]|(?<=[dn]),? and |(?<=sand), | point (?:oh )?){_WORD})*+"
)

_SMALL_WORD = re.compile("|".join(sorted(_VALUES, key=len, reverse=True)))
_GROUP = re.compile(
    rf"(?:(?P<hundreds>{BELOW_100}|a)?[ -]?(?P<scale>hundred|dozen))?[ -]?(?P<rest>{BELOW_100}|a|zero)?"
)


def small_number(words: str) -> int:
    """The value of what `COUNT` or `ORDINAL` matched, or of digits with a suffix such as "19th"."""
    if digits := re.match("[0-9]+", words):
        return int(digits[0])
    return sum(_VALUES[word] for word in _SMALL_WORD.findall(words))


def read_words(words: str) -> Decimal | None:
    """The value of what `WORD_RUN` matched, or None if the words are not one number."""
    if words.startswith("half "):
        whole = read_words(words.removeprefix("half "))
        return whole / 2 if whole and whole >= SCALES["dozen"] else None
    whole_words, _, decimals = words.partition(" point ")
    if not decimals:
        return _whole(whole_words)
    *figures, last = decimals.replace("oh ", "zero ").split()
    scale = SCALES.get(last)
    digits = [_VALUES.get(word, 10) for word in (figures if scale else [*figures, last])]
    whole = _whole(whole_words)
    if whole is None or not digits or max(digits) > 9:
        return None
    return (whole + Decimal("0." + "".join(map(str, digits)))) * (scale or 1)


def _whole(words: str) -> Decimal | None:
    if re.search(r"(?<!hundred)(?<!thousand)(?<!illion),? and ", words) or words in ("grand", "dozen"):
        return None
    rest = re.sub(r",? and |, ", " ", words).replace("grand", "thousand")
    total = 0
    for name in ("billion", "million", "thousand"):
        head, found, tail = rest.partition(name)
        if found:
            group = _group(head)
            if not group:
                return None
            total, rest = total + group * SCALES[name], tail
    group = _group(rest)
    return None if group is None else Decimal(total + group)


def _group(words: str) -> int | None:
    match = _GROUP.fullmatch(words.strip(" -"))
    if not match:
        return None
    hundreds = small_number(match["hundreds"] or "a") * SCALES[match["scale"]] if match["scale"] else 0
    return hundreds + small_number(match["rest"] or "")
