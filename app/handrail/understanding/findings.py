"""Everything in one message that could fill each field of a form, and what speaks for or against it."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import takewhile

from handrail.language.clauses import breaks
from handrail.language.markers import markers
from handrail.language.units import unit_of
from handrail.language.words import (
    CALENDAR_WORDS,
    Stretch,
    find_phrase,
    has_chinese,
    is_negated,
    keywords,
    leftover,
    overlaps,
    stem,
    words,
)
from handrail.routines.format import wordings
from handrail.understanding.candidates import (
    NUMERIC,
    Candidate,
    candidates,
    live,
    proper_nouns,
    with_labelled_numbers,
)
from handrail.understanding.computed import computed_days, computed_numbers
from handrail.understanding.currencies import CURRENCY
from handrail.understanding.form import RETURN_WORDS, Form
from handrail.understanding.reading import Context, Doubt
from handrail.understanding.situation import Situation

_MOST_FOUND = 100
"""For one field. Weighing more takes too long, so the field is asked for."""
_NEARBY = 4


class Findings:
    def __init__(
        self, form: Form, text: str, situation: Situation, context: Context, taken: Sequence[Stretch] = ()
    ) -> None:
        """`taken`: words that have been used already, for a list's records."""
        self.form, self.text, self.situation, self.context = form, text, situation, context
        self.held, self.taken = form.flat(context.values), list(taken)
        self._words, self._breaks = words(text), breaks(text)
        self.found = {name: self._find(name) for name in form.blanks}
        self.found = {name: found if len(found) <= _MOST_FOUND else [] for name, found in self.found.items()}
        self._fits: dict[tuple[str, Candidate], int] = {}
        if CURRENCY in self.found:  # in "30 euros" the word is part of the amount, which gives the currency
            amounts = [
                each for name in self.of_type("money") for each in self.found[name] if each.has_currency
            ]
            self.found[CURRENCY] = [each for each in self.found[CURRENCY] if not overlaps(each, amounts)]
        self._settle_overlaps()
        for name in self.of_type(*NUMERIC):
            self.found[name] += computed_numbers(form, name, text, situation, live(self.found[name]))
        for name, days in computed_days(form, text, situation, self.found, self.held).items():
            self.found[name] = days
        self.found = {
            name: [c for c in found if not overlaps(c, taken)] for name, found in self.found.items()
        }

    def of_type(self, *types: str) -> list[str]:
        return [name for name, spec in self.form.blanks.items() if spec.type in types]

    def values(self) -> list[Stretch]:
        """All the words that could fill a field, or have."""
        return [*self.taken, *self._all(self.found)]

    def names(self) -> list[Candidate]:
        """Proper nouns that are no other kind of value."""
        others = self.values()
        known = self.form.errand_words | CALENDAR_WORDS
        return [each for each in proper_nouns(self.text, known) if not overlaps(each, others)]

    def is_another_kind(self, words_of: Stretch) -> bool:
        """Nothing but a day, a time, an amount or a choice, and so no free text."""
        values = self._all(self.of_type("date", "month", "time", "choice", "money"))
        return overlaps(words_of, values) and not any(
            overlaps(word, [words_of]) for word in leftover(self.text, values)
        )

    def fit(self, name: str, candidate: Candidate) -> int:
        """By units, by a day's role and by the pack's own words beside it. Below zero, it is unlikely."""
        if (name, candidate) not in self._fits:
            self._fits[name, candidate] = self._fit(name, candidate)
        return self._fits[name, candidate]

    def _fit(self, name: str, candidate: Candidate) -> int:
        spec = self.form.blanks[name]
        score = self._unit_fit(name, candidate) if spec.type in NUMERIC else self._role_fit(name, candidate)
        if score < 0:
            return score
        if any(each.retracted and each.value == self.held.get(name) for each in self.found[name]):
            score += 4  # "90, not 80" corrects the field that holds 80
        before, after = self._beside(candidate)
        if keywords(before, after) & self.form.telling_words(name):
            return score + 2
        led_by = " ".join(word.text for word in words(before))
        return score + any(
            re.search(rf"\b{re.escape(lead)}{end}", led_by) for lead, end in self.form.leads(name)
        )

    def skips_a_field(self, name: str, candidate: Candidate, rivals: Collection[str]) -> bool:
        """With nothing to tell them apart, a value is likelier for the first empty field than a later one."""
        earlier = takewhile(lambda other: other != name, self.form.blanks)
        empty = (
            other
            for other in earlier
            if other in rivals and other not in self.held and self.form.blanks[other].required
        )
        return name != self.context.asked and any(
            self.fit(other, candidate) >= self.fit(name, candidate) for other in empty
        )

    def _find(self, name: str) -> list[Candidate]:
        spec, asked = self.form.blanks[name], name == self.context.asked
        if spec.type == "boolean":
            return self._switches(name)
        near = self._day_under_discussion(name)
        found = candidates(spec, self.text, self.situation, near, unit=self.form.unit(name), asked=asked)
        if self.form.unit(name) and not self.form.is_per_item(
            name
        ):  # "40 miles each way" is not the distance
            found = [
                replace(each, doubt=Doubt("unclear", each.text)) if each.rate else each for each in found
            ]
        return [each for each in found if spec.type not in NUMERIC or not self._ends_a_name(each)]

    def _ends_a_name(self, number: Candidate) -> bool:
        """As the number of "Stage Two" does."""
        if not (number.text.isalpha() and number.text.istitle()):
            return False
        return any(each.start < number.start < each.end for each in proper_nouns(self.text, CALENDAR_WORDS))

    def _day_under_discussion(self, name: str) -> date | None:
        """In a correction or an answer, "the 19th" is in the month that is on the form."""
        period = self.form.period
        if not period or name not in period or not (held := self.held.get(period[0])):
            return None
        start = date.fromisoformat(held)
        if name == period[1] == self.context.asked:
            return start
        # From the start of its week, so that "make it Thursday" can move a Friday back by a day.
        return max(start - timedelta(start.weekday()), min(start, self.situation.today))

    def _switches(self, name: str) -> list[Candidate]:
        """Where the message speaks of a yes-or-no field. None where code can't tell which it says."""
        spec, message = self.form.blanks[name], self._words
        telling = self.form.telling_words(name) & keywords(
            name, *wordings(spec.label), *filter(has_chinese, wordings(spec.ask))
        )
        spans: list[Stretch] = [word for word in message if word.meaningful and word.stem in telling]
        spans += [span for pair in telling if has_chinese(pair) for span in find_phrase(message, pair)]
        # A field such as `no_meat` turns the meaning of its own words around.
        inverted, found = bool(markers(name.replace("_", " "), "negation")), []
        for span in sorted(spans, key=lambda each: each.start):
            value: bool | None = not is_negated(self.text, span)
            if inverted or (value and markers(self._part_around(span), "negation")):
                value = None
            found.append(Candidate(span.start, span.end, self.text[span.start : span.end], value))
        return found

    def _settle_overlaps(self) -> None:
        """The digits of a code, a date or an alias such as "minus 80" are no quantity."""
        found, asked = self.found, self.context.asked
        codes = self._all(self.of_type("text"))
        dated = self._all(self.of_type("date", "month"))
        for name in self.of_type("choice", "boolean"):
            found[name] = [each for each in found[name] if not overlaps(each, codes + dated)]
        choices = self.of_type("choice")
        aliases = [
            each for name in choices for each in found[name] if name == asked or not each.text.isdigit()
        ]
        for name in self.of_type("integer"):
            nouns = self.form.telling_words(name)
            numbered = with_labelled_numbers(found[name], self.text, nouns, answering=name == asked)
            found[name] = [each for each in numbered if each in found[name] or not overlaps(each, dated)]
        for name in self.of_type(*NUMERIC):
            found[name] = [each for each in found[name] if not overlaps(each, codes + aliases)]
        for name in self.of_type("boolean"):
            found[name] = [each for each in found[name] if not overlaps(each, aliases)]

    def _all(self, names: Iterable[str]) -> list[Candidate]:
        return [each for name in names for each in self.found[name]]

    def _part_around(self, span: Stretch) -> str:
        cuts = self._breaks
        start = max((cut.end for cut in cuts if cut.end <= span.start), default=0)
        return self.text[start : min((cut.start for cut in cuts if cut.start >= span.end), default=None)]

    def _beside(self, candidate: Candidate) -> list[str]:
        """A few words on each side, within the clause and short of the next value."""
        values = self._all(self.of_type("date", "month", "time", *NUMERIC))
        stops: list[Stretch] = [*self._breaks, *live(values)]
        start = max((each.end for each in stops if each.end <= candidate.start), default=0)
        end = min((each.start for each in stops if each.start >= candidate.end), default=len(self.text))
        around = [word for word in self._words if start <= word.start and word.end <= end]
        before = [word for word in around if word.end <= candidate.start][-_NEARBY:]
        after = [word for word in around if word.start >= candidate.end][: _NEARBY - 1]
        return [self.text[side[0].start : side[-1].end] if side else "" for side in (before, after)]

    def _role_fit(self, name: str, candidate: Candidate) -> int:
        period, day = self.form.period, candidate.day
        if not period or name not in period or day is None:
            return 0
        if day.returning:  # the day of return is not the last day away, and weekends hide which day is
            return 3 if name == period[1] and self.form.own_words(name) & RETURN_WORDS else -1
        if day.role in ("first", "last"):
            return 3 if (name == period[0]) == (day.role == "first") else -1
        return 0

    def _unit_fit(self, name: str, candidate: Candidate) -> int:
        spec, form = self.form.blanks[name], self.form
        taught = (word for _, _, text in form.taught(name) for word in words(text)[:1] if word.meaningful)
        own = form.own_words(name) | {word.stem for word in taught}
        units = {unit for word in [*own, form.unit(name) or ""] if (unit := unit_of(word))}
        if candidate.rate and not form.is_per_item(name) and spec.type == "money":
            return -1
        if candidate.has_currency:
            could_be_money = spec.type == "number" and not units and not self.of_type("money")
            return 3 if spec.type == "money" else 1 if could_be_money else -1
        following = (word.text for word in words(self.text[candidate.end :][:20])[:1] if unit_of(word.text))
        noun = candidate.unit or next(following, "")
        if not noun:
            return 0
        unit = unit_of(noun)
        if spec.type != "money" and (unit in units or stem(noun) in own):
            return 3
        # A field with a unit takes no other. A plain count takes things and people, but no measure.
        counts = spec.type != "money" and not units - {"people"} and unit in (None, "people")
        named = stem(noun) in form.errand_words or has_chinese(noun)
        return int(named) if counts else -1
