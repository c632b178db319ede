"""Days in the lunar calendar and others, which must not be taken for Gregorian ones."""

from handrail.language.days import DayPhrase
from handrail.language.en import days as en
from handrail.language.folding import Folded, either, leftmost_longest
from handrail.language.zh import days as zh

_NAMED = either(en.OTHER_CALENDAR, zh.OTHER_CALENDAR)
_GREGORIAN = either(en.GREGORIAN, zh.GREGORIAN)
_CLAUSE = rf"(?:(?!{_GREGORIAN})[^,;.!?。\n]){{0,40}}"


def with_other_calendars(folded: Folded, phrases: list[DayPhrase]) -> list[DayPhrase]:
    """Makes unreadable the dates in the clause that names another calendar, or else the name itself."""
    names = [DayPhrase(*match.span(), unreadable=True) for match in folded.find(_NAMED)]
    if not names:
        return phrases
    result = []
    for phrase in phrases:
        before = folded.before(phrase.start, rf"(?P<name>{_NAMED})[,:]?{_CLAUSE}")
        after = folded.after(phrase.end, rf"{_CLAUSE}?,? ?(?P<name>{_NAMED})(?!.?{zh.MONTH_OR_DAY})")
        name = before or after
        if name and (phrase.day or phrase.unreadable) and not folded.before(phrase.start, _GREGORIAN):
            names = [each for each in names if each.start != name.start("name")]
            start = name.start() if before and name.end("name") == phrase.start else phrase.start
            result.append(DayPhrase(start, phrase.end, unreadable=True))
        else:
            result.append(phrase)
    return leftmost_longest([*result, *names])
