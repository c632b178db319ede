"""Reads the days of a message together: ranges, lists, corrections and ends that follow from a length."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count, pairwise

from handrail.language import day_roles
from handrail.language.day_context import crosses_month, crosses_year, inheriting
from handrail.language.day_phrases import link
from handrail.language.day_roles import Role
from handrail.language.days import (
    FRIDAY,
    LAST,
    WEEK,
    DayPhrase,
    Prefer,
    Reading,
    end_of_month,
    monday_of,
    read_day,
)
from handrail.language.durations import Duration
from handrail.language.en import day_links as en
from handrail.language.folding import Folded, either
from handrail.language.retractions import find_retractions, is_change
from handrail.language.zh import day_links as zh

_DAY_THEN_LENGTH = either(en.DAY_THEN_LENGTH, zh.DAY_THEN_LENGTH, ", ")
_UNREAD = Reading(None)


@dataclass
class Day:
    """A day on its way to becoming a mention."""

    phrase: DayPhrase
    role: Role = None
    returning: bool = False
    reading: Reading = _UNREAD
    range_id: int | None = None
    retracted: bool = False


@dataclass
class _Stretch:
    """One day, or the two ends of a range. A correction takes back a stretch."""

    days: list[Day]

    @property
    def start(self) -> int:
        return self.days[0].phrase.start

    @property
    def end(self) -> int:
        return self.days[-1].phrase.end


class DayReader:
    def __init__(self, folded: Folded, today: date, prefer: Prefer, near: date | None) -> None:
        self._folded = folded
        self._today = today
        self._prefer = prefer
        self._near = near
        self._range_ids = count(1)

    def read(self, phrases: list[DayPhrase], length: Duration | None) -> list[Day]:
        stretches = self._stretches(phrases)
        retractions = find_retractions(self._folded, stretches)
        for old, new in sorted(retractions.items()):
            self._retract(stretches[old], None if new is None else stretches[new])
        days = [day for stretch in stretches for day in stretch.days]
        self._pair_loose_ends([day for day in days if not day.retracted])
        self._read_values(days)
        days = [end for day in days for end in self._period_ends(day)]
        standing = [day for day in days if not day.retracted]
        self._join_consecutive(standing)
        if length and (length.count > 1 or length.unit not in ("day", "working day")):
            days += self._derived_end(standing, length)
        else:
            self._mark_whole_days(days, length)
        return sorted(days, key=lambda day: day.phrase.start)

    def _stretches(self, phrases: list[DayPhrase]) -> list[_Stretch]:
        stretches: list[_Stretch] = []
        for phrase in phrases:
            returning = day_roles.is_return(self._folded, phrase)
            day = Day(phrase, day_roles.edge_role(self._folded, phrase), returning)
            if (
                stretches
                and len(stretches[-1].days) == 1
                and self._is_range(stretches[-1].days[0].phrase, phrase)
            ):
                self._tie(stretches[-1].days[0], day)
                stretches[-1].days.append(day)
            else:
                stretches.append(_Stretch([day]))
        return stretches

    def _is_range(self, first: DayPhrase, last: DayPhrase) -> bool:
        shares_month = self._folded.text[first.start : first.end].isdigit()
        return link(self._folded, first, last) == "range" and (
            shares_month or not is_change(self._folded, first, last)
        )

    def _tie(self, first: Day, last: Day) -> None:
        first.role, last.role = "first", "last"
        first.range_id = last.range_id = next(self._range_ids)

    def _retract(self, old: _Stretch, new: _Stretch | None) -> None:
        if new and len(old.days) == 2 and len(new.days) == 1:
            # One day corrects one end of the range: the last, unless the words say otherwise.
            heir = new.days[0]
            taken_back = [old.days[0] if heir.role == "first" else old.days[1]]
            heir.range_id = taken_back[0].range_id
            heir.phrase = replace(heir.phrase, ambiguous=heir.phrase.ambiguous or heir.role is None)
        else:
            taken_back = old.days
        if new:
            heir, source = new.days[0], taken_back[0]
            if is_change(self._folded, old, new):
                source.role = None
            if heir.range_id is None or len(new.days) == 2 or heir.role == "first":
                heir.phrase = inheriting(heir.phrase, source.phrase)
            heir.role = heir.role or source.role
            heir.returning = heir.returning or source.returning
        for day in taken_back:
            day.retracted = True

    def _pair_loose_ends(self, days: list[Day]) -> None:
        """Ties "starting on the 5th and ending on the 9th" and "off Monday, until Friday" into ranges."""
        for first, last in pairwise(days):
            if (
                first.range_id
                or last.range_id
                or first.phrase.period
                or first.returning
                or first.role == "last"
            ):
                continue
            runs_to = first.role == "first" and self._folded.between(first.phrase, last.phrase, en.RUNS_TO)
            if last.role == "last" or runs_to:
                self._tie(first, last)

    def _read_values(self, days: list[Day]) -> None:
        firsts: dict[int | None, Day] = {}
        previous: Day | None = None
        for day in days:
            first = firsts.get(day.range_id) if day.range_id and day.role == "last" else None
            if day.phrase.step and previous:
                day.reading = self._stepped(previous, day.phrase)
            elif first and first.phrase.unreadable and day.phrase.is_bare_day:
                day.phrase = replace(day.phrase, unreadable=True)
            elif within := self._within_range(firsts, previous, day):
                day.reading = within
            elif first and first.reading.value:
                start = self._start_under_way(first, day.phrase) or first.reading.value
                first.reading = replace(first.reading, value=start)
                day.reading = self._last_of_range(first, day.phrase, start)
            elif first:
                day.reading = self._alone(inheriting(day.phrase, first.phrase))
            elif previous and previous.reading.value and not day.retracted:
                day.reading = self._after(previous, day, previous.reading.value)
            else:
                day.reading = self._alone(day.phrase)
            if day.role == "first":
                firsts[day.range_id] = day
            if not day.retracted:
                previous = day

    def _stepped(self, previous: Day, phrase: DayPhrase) -> Reading:
        earlier = previous.reading.value
        # After a range, "the day before" may be the one before either end.
        if not earlier or previous.phrase.period or (phrase.step < 0 and previous.range_id):
            return _UNREAD
        return replace(previous.reading, value=earlier + timedelta(phrase.step))

    def _within_range(self, firsts: dict[int | None, Day], last: Day | None, day: Day) -> Reading | None:
        """The Tuesday of "5 to 9 April, but I'm working the Tuesday"."""
        if not last or day.range_id or day.returning or not day.phrase.is_bare_weekday:
            return None
        if last.phrase.period == "week" and last.reading.value:
            start: date | None = monday_of(last.reading.value)
            end: date | None = monday_of(last.reading.value) + timedelta(FRIDAY)
        elif last.range_id in firsts and last.range_id:
            start, end = firsts[last.range_id].reading.value, last.reading.value
        else:
            return None
        if not start or not end or link(self._folded, last.phrase, day.phrase) in ("and", "range"):
            return None
        inside = read_day(day.phrase, self._today, self._prefer, start).value
        return Reading(inside, inside + WEEK <= end) if inside and inside <= end else None

    def _alone(self, phrase: DayPhrase) -> Reading:
        return read_day(phrase, self._today, self._prefer, self._near)

    def _start_under_way(self, first: Day, last: DayPhrase) -> date | None:
        """The start of a range that holds today: on 3 March, "1 to 5 March" is not next year's."""
        start = read_day(first.phrase, self._today, None).value
        if not start or not first.phrase.month or not first.reading.ambiguous or self._near:
            return None
        end = self._last_of_range(first, last, start).value
        return start if end and start <= self._today <= end else None

    def _last_of_range(self, first: Day, phrase: DayPhrase, start: date) -> Reading:
        day = phrase.day
        if phrase.is_bare_day and day and phrase.weekday is None:
            # With no month written at all, "the 25th to the 10th" can only run forwards.
            rolls = day < start.day and (crosses_month(start.day, day) or not first.phrase.month)
            if day == LAST or not rolls:
                phrase = replace(phrase, year=start.year, month=start.month)
            elif not crosses_month(start.day, day):
                phrase = replace(phrase, ambiguous=True)
        elif phrase.month and not phrase.year:
            phrase = replace(phrase, year=start.year + crosses_year(start.month, phrase.month))
        reading = read_day(phrase, self._today, self._prefer, start)
        if phrase.is_bare_weekday and reading.value == start:
            reading = Reading(start + WEEK, not first.phrase.is_bare_weekday)
        hangs_on_first = not (phrase.fixed or phrase.week or phrase.lean)
        return Reading(reading.value, reading.ambiguous or (first.reading.ambiguous and hangs_on_first))

    def _after(self, previous: Day, day: Day, earlier: date) -> Reading:
        """Reads a day that may carry on from the one before it in the message."""
        phrase = day.phrase
        if day.returning and not previous.returning:
            origin = monday_of(earlier) + timedelta(FRIDAY) if previous.phrase.period == "week" else earlier
            return read_day(phrase, self._today, self._prefer, origin + timedelta(1))
        alone = self._alone(phrase)
        listed = link(self._folded, previous.phrase, phrase) is not None
        if phrase.lean == "following":
            return read_day(phrase, self._today, self._prefer, earlier)
        if (
            phrase.is_bare_weekday
            and listed
            and (self._prefer != "past" or not previous.phrase.is_bare_weekday)
        ):
            following = read_day(phrase, self._today, self._prefer, earlier)
            return Reading(following.value, previous.reading.ambiguous)
        if phrase.is_bare_day and previous.phrase.day:
            following = read_day(phrase, self._today, self._prefer, earlier)
            if listed and (phrase.day or 0) > earlier.day:
                return following
            if previous.phrase.month:
                same_month = self._alone(replace(phrase, year=earlier.year, month=earlier.month))
                reading = following if crosses_month(earlier.day, phrase.day or 0) else same_month
                return Reading(reading.value, reading.value != alone.value)
        return alone

    def _period_ends(self, day: Day) -> list[Day]:
        """The first and last day of a whole week or month. In a range, only its outer day counts."""
        start, period = day.reading.value, day.phrase.period
        if not period or not start:
            return [day]
        end = end_of_month(start) if period == "month" else monday_of(start) + timedelta(FRIDAY)
        if end < start:
            return []
        mid_week = period == "week" and start.weekday() > 0 and not day.phrase.fixed
        ambiguous = day.reading.ambiguous or mid_week
        first = replace(day, reading=Reading(monday_of(start) if mid_week else start, ambiguous))
        last = replace(day, reading=Reading(end, ambiguous))
        if day.range_id:
            return [first if day.role == "first" else last]
        self._tie(first, last)
        return [first, last]

    def _join_consecutive(self, days: list[Day]) -> None:
        """Makes a range of "Thursday and Friday off"."""
        if len(days) < 2 or any(day.range_id for day in days) or not self._folded.holds(day_roles.TIME_OFF):
            return
        # "Yesterday and the day before" runs backwards.
        values = [day.reading.value or date.min for day in days]
        step = -1 if values[-1] < values[0] else 1
        for left, right in pairwise(days):
            listed = link(self._folded, left.phrase, right.phrase)
            is_choice = self._folded.between(left.phrase, right.phrase, f".*{either(en.OR, zh.OR)}.*")
            earlier = left.reading.value
            if not listed or is_choice or not earlier or right.reading.value != earlier + timedelta(step):
                return
        self._tie(*(days[0], days[-1])[::step])

    def _derived_end(self, days: list[Day], length: Duration) -> list[Day]:
        if len(days) != 1 or days[0].returning or days[0].role == "last":
            return []
        first, start = days[0], days[0].reading.value
        overlaps = length.start < first.phrase.end and first.phrase.start < length.end
        follows = length.start >= first.phrase.end and self._folded.between(
            first.phrase, length, _DAY_THEN_LENGTH
        )
        if not start or overlaps or not (first.role == "first" or follows):
            return []
        reading = Reading(length.last_day(start), first.reading.ambiguous or length.is_ambiguous(start))
        last = Day(DayPhrase(length.start, length.end), reading=reading)
        self._tie(first, last)
        return [last]

    def _mark_whole_days(self, days: list[Day], length: Duration | None) -> None:
        standing = [day for day in days if not day.retracted]
        if len(standing) != 1 or day_roles.is_open_ended(self._folded):
            return
        day = standing[0]
        if day.returning or day.role == "last" or (day.role == "first" and not length):
            return
        # What was said of a day that is taken back holds for its replacement.
        if length or any(day_roles.is_whole_day(self._folded, other.phrase) for other in days):
            for other in days:
                other.role = "only"
