"""What the words around a day make of it: a first day, a last day, the only day or the day of return."""

from typing import Literal

from handrail.language.folding import Folded, Span

Role = Literal["first", "last", "only"] | None

_DAY_IS = r"(?: (?:day|date))?(?: (?:is|was|will be|would be|should be|to|be))?:?(?: on)? "
_FIRST_BEFORE = (
    rf"\b(?:from|since|as of|effective|(?:start|begin|commenc)(?:s|es|e|ed|ing|ning)?(?: from)?){_DAY_IS}"
    rf"|\bfirst day(?: off| of \w+)?{_DAY_IS}|[从自]"
    r"|(?:(?:开始|起始)(?:日期|时间)?|第一天)(?:[是为:]|改[成为到])?"
)
_FIRST_AFTER = (
    r" (?:onwards?|on(?=[.,!]|\Z)|(?:is|as) (?:the|my) first day)\b|(?:[上下]午)?(?:开始|起(?![飞床草]))"
)
_LAST_BEFORE = (
    rf"\b(?:untill?|till?|through|thru|through to|up to|including|(?:end|finish)(?:e?s|ed|ing| it)?){_DAY_IS}"
    rf"|\blast day(?: off| of \w+)?{_DAY_IS}|(?:^|\bextend (?:\w+ ){{0,3}})to "
    r"|(?<![改收迟换挪调移前送看找拿遇报得寄查接提想])[到至]"
    r"|(?:(?:结束|截止)(?:日期|时间)?|最后一天)(?:[是为:]|改[成为到])?"
)
_LAST_AFTER = r" (?:is|as) (?:the|my) last day\b|为止|结束|截止"
_AT_WORK = r"(?: (?:at|in|to) (?:work|the office|office|my desk)| in)?"
_RETURN_BEFORE = (
    rf"(?<!pay )(?<!paid )(?<!money )\b(?:back|return(?:s|ing)?|resum(?:e|ing)){_AT_WORK}"
    r"(?: date)?(?: is| on| by|:)? |(?:返岗|返程|回来)(?:日期|时间)[是为:]"
)
_RETURN_AFTER = (
    r",? i(?:'m| am|'ll be| will be) back\b(?! on| by)"
    r"|(?:[上下]午|早上)?[再就才]?(?:回来|回公司|返岗|返回|返程|销假|复工|上班|回[,。]|回\Z)"
)
_LEAVE = r"(?:leave|holiday|vacation|pto)"
_ONLY_BEFORE = (
    r"\b(?:off|just|only|sick|ill|absent|out of (?:the )?office"
    r"|(?<!half )(?:a|one|1|the) (?!half)(?:\w+ )?day(?: of [a-z ]{3,16})?"
    rf"|(?:annual|sick|unpaid|paid|personal|book|take|request|need|want|like) {_LEAVE})(?: on| for)?,? "
    r"|[只就仅]请?|请一?天?[病事年]?假[,:]?"
)
_ONLY_AFTER = (
    rf"(?:'s)? (?:off|only|for (?:the|a|one) day|as (?:an? )?(?:\w+ )?(?:{_LEAVE}|day))\b"
    r"|,? (?:just|only) (?:the|that|one) day"
    r"|(?:[,我想要得需能可以申打算]){0,5}(?:[请休调][一个天]{0,2}(?:病|事|年|无薪)?[假休息]|[请休]?[一全整]天|当天)|的(?:病|事|年)?假"
)
# Any of these leaves room for more days than the one that was named.
_OPEN_ENDED = (
    r"\b(?:few|couple of|several|some|more|two|three|[2-9]) (?:\w+ )?(?:days|weeks)\b"
    r"|\b(?:until|till|a while|at least|half)\b|半天"
    r"|\b(?:go|going|goes|went|head|heading|set|setting) (?:off|on)\b|[几两三多]天|一段时间|至少"
)
TIME_OFF = rf"\b(?:off|{_LEAVE}|sick|away|absent)\b|[假休]"


def edge_role(folded: Folded, day: Span) -> Role:
    """The end of a stretch of days that the words beside the day make it, if any."""
    if folded.before(day.start, _LAST_BEFORE) or folded.after(day.end, _LAST_AFTER):
        return "last"
    # "The receipt from Monday" says where a thing comes from.
    origin = folded.before(
        day.start, r"\b(?:receipt|invoice|taxi|cab|lunch|dinner|bill|expense|claim)s? from "
    )
    if (folded.before(day.start, _FIRST_BEFORE) and not origin) or folded.after(day.end, _FIRST_AFTER):
        return "first"
    return None


def is_return(folded: Folded, day: Span) -> bool:
    return bool(folded.before(day.start, _RETURN_BEFORE) or folded.after(day.end, _RETURN_AFTER))


def is_whole_day(folded: Folded, day: Span) -> bool:
    return bool(folded.before(day.start, _ONLY_BEFORE) or folded.after(day.end, _ONLY_AFTER))


def is_open_ended(folded: Folded) -> bool:
    return folded.holds(_OPEN_ENDED)
