"""English words that make a day a first day, a last day, the only day or the day of return."""

_DAY_IS = r"(?: (?:day|date))?(?: (?:is|was|will be|would be|should be|to|be))?:?(?: on)? "
_AT_WORK = r"(?: (?:at|in|to) (?:work|the office|office|my desk)| in)?"
_LEAVE = r"(?:leave|holiday|vacation|pto)"

FIRST_BEFORE = (
    rf"\b(?:from|since|as of|effective|(?:start|begin|commenc)(?:s|es|e|ed|ing|ning)?(?: from)?){_DAY_IS}"
    rf"|\bfirst day(?: off| of \w+)?{_DAY_IS}"
)
FIRST_AFTER = r" (?:onwards?|on(?=[.,!]|\Z)|(?:is|as) (?:the|my) first day)\b"
# "The receipt from Monday" says where a thing comes from.
ORIGIN = r"\b(?:receipt|invoice|taxi|cab|lunch|dinner|bill|expense|claim)s? from "
LAST_BEFORE = (
    rf"\b(?:untill?|till?|through|thru|through to|up to|including|(?:end|finish)(?:e?s|ed|ing| it)?){_DAY_IS}"
    rf"|\blast day(?: off| of \w+)?{_DAY_IS}|(?:^|\bextend (?:\w+ ){{0,3}})to "
)
LAST_AFTER = r" (?:is|as) (?:the|my) last day\b"
RETURN_BEFORE = (
    rf"(?<!pay )(?<!paid )(?<!money )\b(?:back|return(?:s|ing)?|resum(?:e|ing)){_AT_WORK}"
    r"(?: date)?(?: is| on| by|:)? "
)
RETURN_AFTER = r",? i(?:'m| am|'ll be| will be) back\b(?! on| by)"
ONLY_BEFORE = (
    r"\b(?:off|just|only|sick|ill|absent|out of (?:the )?office"
    r"|(?<!half )(?:a|one|1|the) (?!half)(?:\w+ )?day(?: of [a-z ]{3,16})?"
    rf"|(?:annual|sick|unpaid|paid|personal|book|take|request|need|want|like) {_LEAVE})(?: on| for)?,? "
)
ONLY_AFTER = (
    rf"(?:'s)? (?:off|only|for (?:the|a|one) day|as (?:an? )?(?:\w+ )?(?:{_LEAVE}|day))\b"
    r"|,? (?:just|only) (?:the|that|one) day"
)
# Any of these leaves room for more days than the one that was named.
OPEN_ENDED = (
    r"\b(?:few|couple of|several|some|more|two|three|[2-9]) (?:\w+ )?(?:days|weeks)\b"
    r"|\b(?:until|till|a while|at least|half)\b"
    r"|\b(?:go|going|goes|went|head|heading|set|setting) (?:off|on)\b"
)
TIME_OFF = rf"\b(?:off|{_LEAVE}|sick|away|absent)\b"
