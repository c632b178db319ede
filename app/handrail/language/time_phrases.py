"""The phrases of a message that name times, once their neighbours have had their say."""

from dataclasses import replace

from handrail.language.clock import PartOfDay, TimePhrase
from handrail.language.en import times as en
from handrail.language.folding import Folded, either, leftmost_longest
from handrail.language.retractions import CORRECTION
from handrail.language.zh import times as zh

_PART_THEN_TIME = either(en.PART_THEN_TIME, zh.PART_THEN_TIME)
_TO = either(en.TO, zh.TO)


def time_phrases(folded: Folded, *, answering: bool = False) -> list[TimePhrase | PartOfDay]:
    """The times, and the parts of the day that belong to none, in text order."""
    times = [*zh.times(folded, answering), *en.times(folded, answering)]
    parts = [*zh.parts_of_day(folded, answering), *en.parts_of_day(folded, answering)]
    found: list[TimePhrase | PartOfDay] = [*parts, *(time for time in times if time.is_on_clock)]
    phrases = _with_parts(folded, leftmost_longest(found))
    for index in range(len(phrases) - 1):
        left, right = phrases[index : index + 2]
        if isinstance(left, TimePhrase) and isinstance(right, TimePhrase):
            phrases[index : index + 2] = _together(folded, left, right)
    return [
        phrase
        for phrase in phrases
        if (phrase.standing != "weak" if isinstance(phrase, TimePhrase) else phrase.stands_alone)
    ]


def sure_times(folded: Folded) -> list[TimePhrase]:
    """Those whose digits can be nothing else."""
    return [each for each in time_phrases(folded) if isinstance(each, TimePhrase) and each.standing == "sure"]


def is_range(folded: Folded, left: TimePhrase, right: TimePhrase) -> bool:
    return folded.between(left, right, _TO) or any(
        folded.between(left, right, words.AND) and folded.before(left.start, words.BETWEEN)
        for words in (en, zh)
    )


def _with_parts(folded: Folded, phrases: list[TimePhrase | PartOfDay]) -> list[TimePhrase | PartOfDay]:
    joined: list[TimePhrase | PartOfDay] = []
    for index, right in enumerate(phrases):
        left, both = joined[-1] if joined else None, None
        if isinstance(left, PartOfDay) and isinstance(right, TimePhrase):
            both = _part_then_time(folded, left, right)
        elif isinstance(left, TimePhrase) and isinstance(right, PartOfDay):
            # In "for 2 in the evening at 7:30" the evening belongs to the clearer time.
            later = phrases[index + 1] if index + 1 < len(phrases) else None
            claimed = isinstance(later, TimePhrase) and later.standing != "weak"
            if not (
                later
                and claimed
                and left.standing == "weak"
                and folded.between(right, later, _PART_THEN_TIME)
            ):
                both = _time_then_part(folded, left, right)
        if both:
            joined[-1] = both
        else:
            joined.append(right)
    return joined


def _part_then_time(folded: Folded, part: PartOfDay, time: TimePhrase) -> TimePhrase | None:
    if not _fits(part, time) or not folded.between(part, time, _PART_THEN_TIME):
        return None
    both = replace(_in_part(time, part), start=part.start)
    if time.standing != "weak":
        return both
    # A plain number straight after a Chinese part of the day, or after a comma, counts something.
    if folded.between(part, time, ", |") and not folded.after(time.end, _TO):
        return None
    return replace(both, standing="bare") if folded.after(part.start, en.DATED_PART) else both


def _time_then_part(folded: Folded, time: TimePhrase, part: PartOfDay) -> TimePhrase | None:
    if not _fits(part, time):
        return None
    is_dated = time.standing == "weak" and folded.after(part.start, en.DATED_PART)
    if folded.between(time, part, en.TIME_THEN_PART) and not is_dated:
        is_apart = time.standing == "weak" and not folded.between(time, part, " ")
        return None if is_apart else replace(_in_part(time, part), end=part.end)
    if time.standing != "weak" and folded.between(time, part, en.DAY_BETWEEN):
        return _in_part(time, part)
    return None


def _fits(part: PartOfDay, time: TimePhrase) -> bool:
    return part.opens is not None and (time.standing == "sure" or time.hour <= 12)


def _in_part(time: TimePhrase, part: PartOfDay) -> TimePhrase:
    is_settled = time.opens is not None or (time.padded and time.hour == 12)
    return replace(time, opens=time.opens if is_settled else part.opens, standing="sure")


def _together(folded: Folded, left: TimePhrase, right: TimePhrase) -> tuple[TimePhrase, TimePhrase]:
    """What the two ends of a range, or a time and its correction, tell of each other."""
    if is_range(folded, left, right):
        if right.standing == "sure" and left.standing != "sure":
            on_same_clock = left.hour <= 12 or (right.opens is None and right.hour > left.hour)
            left = replace(left, standing="sure") if on_same_clock else left
        elif left.standing == "sure":
            right = replace(right, standing="sure") if right.hour <= 12 or left.opens is None else right
        elif "bare" in (left.standing, right.standing) or folded.before(left.start, en.FROM):
            left, right = replace(left, standing="bare"), replace(right, standing="bare")
        if left.is_open and right.is_open:
            right = replace(right, likely_opens=left.minute_of_day // 60)
        elif left.is_open:
            left = replace(left, opens=_opens_before(left, right))
        elif right.is_open:
            right = replace(
                right, opens=left.minute_of_day // 60 + (right.minute_of_day == left.minute_of_day)
            )
    elif left.standing != "weak" and folded.between(left, right, rf"(?=\W*+(?!\d)\D{{0,24}}\Z){CORRECTION}"):
        if right.standing == "weak" and right.hour <= 12:
            right = replace(right, standing="bare")
        if right.is_open and left.opens is not None:
            right = replace(right, opens=left.opens)
    return left, right


def _opens_before(first: TimePhrase, last: TimePhrase) -> int:
    """The half of the day that puts `first` closest before `last`."""
    return min(
        (0, 12), key=lambda opens: (last.minute_of_day - replace(first, opens=opens).minute_of_day - 1) % 1440
    )
