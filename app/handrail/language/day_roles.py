"""What the words around a day make of it: a first day, a last day, the only day or the day of return."""

from typing import Literal

from handrail.language.en import day_roles as en
from handrail.language.folding import Folded, Span, either
from handrail.language.zh import day_roles as zh

Role = Literal["first", "last", "only"] | None

TIME_OFF = either(en.TIME_OFF, zh.TIME_OFF)


def edge_role(folded: Folded, day: Span) -> Role:
    """The end of a stretch of days that the words beside the day make it, if any."""
    if folded.before(day.start, either(en.LAST_BEFORE, zh.LAST_BEFORE)) or folded.after(
        day.end, either(en.LAST_AFTER, zh.LAST_AFTER)
    ):
        return "last"
    origin = folded.before(day.start, en.ORIGIN)
    if (folded.before(day.start, either(en.FIRST_BEFORE, zh.FIRST_BEFORE)) and not origin) or folded.after(
        day.end, either(en.FIRST_AFTER, zh.FIRST_AFTER)
    ):
        return "first"
    return None


def is_return(folded: Folded, day: Span) -> bool:
    return bool(
        folded.before(day.start, either(en.RETURN_BEFORE, zh.RETURN_BEFORE))
        or folded.after(day.end, either(en.RETURN_AFTER, zh.RETURN_AFTER))
    )


def is_whole_day(folded: Folded, day: Span) -> bool:
    return bool(
        folded.before(day.start, either(en.ONLY_BEFORE, zh.ONLY_BEFORE))
        or folded.after(day.end, either(en.ONLY_AFTER, zh.ONLY_AFTER))
    )


def is_open_ended(folded: Folded) -> bool:
    return folded.holds(either(en.OPEN_ENDED, zh.OPEN_ENDED))
