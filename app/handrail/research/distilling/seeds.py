"""A routine's examples and tests as requests, with what is known of their values."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from handrail.authoring.trials.dialogues import Dialogue, Setting
from handrail.authoring.trials.suite import Suite
from handrail.language.dates import find_duration
from handrail.language.words import Stretch, has_chinese, keywords, overlaps, words
from handrail.research.distilling.editing import leaves, names_in
from handrail.research.distilling.lessons import situation_of
from handrail.research.distilling.requests import Mention, Message, Request
from handrail.research.distilling.silence import is_silent, names_left, possible_values, telling
from handrail.research.distilling.teacher import Teacher
from handrail.research.distilling.wordings import general, language_of
from handrail.research.evaluation.right_history import WithoutLanguageModel
from handrail.routines.facts import Path
from handrail.routines.format import Input, Routine, in_language, wordings
from handrail.routines.functions import as_text
from handrail.understanding.candidates import NUMERIC, candidates, is_free_text, live
from handrail.understanding.form import Form
from handrail.understanding.lists import fill_with_lists
from handrail.understanding.reading import Context
from handrail.understanding.situation import Situation

_ENOUGH_SEEDS = 10
_LONGEST_QUOTE = 8


def seeds_of(suite: Suite, routine: Routine, form: Form, teacher: Teacher) -> list[Request]:
    """Where few examples have known values, the routine's name is made into more."""
    seeds: dict[str, Request] = {}

    def add(text: str, setting: Setting, written: Mapping[str, Any] | None, test: Dialogue | None) -> None:
        if text in seeds or text.startswith("/") or not text.strip():
            return
        if has_chinese(text) and test is None:
            setting = Setting(locale="zh_CN")
        labeller = _Labeller(
            form, text, situation_of(setting, suite.pack, WithoutLanguageModel(teacher.executor))
        )
        if written is None:
            labeller.infer(test, teacher)
        else:
            labeller.take_authors(written)
        seeds[text] = Request(
            pack=suite.pack.manifest.id,
            routine=routine.id,
            template="",
            today=setting.today,
            locale=setting.locale,
            opening=Message(text=text, mentions=tuple(labeller.joined_periods())),
            unknown=tuple(sorted(labeller.unknown)),
        )

    for example in routine.examples:
        add(example.text, Setting(), example.inputs if routine.inputs else None, None)
    for test in (case.dialogue for case in suite.cases if case.dialogue.routine == routine.id):
        if test.expect.outcome != "none":
            add(test.say, test, None, test)
    for language in dict.fromkeys([*map(language_of, seeds), language_of(form.title)]):
        known = [text for text, seed in seeds.items() if language_of(text) == language and not seed.unknown]
        title = in_language(routine.name, language)
        wanted = _ENOUGH_SEEDS if any(leaves(form.fields)) else 1
        if len(known) < wanted and language_of(title) == language:
            for frame in general(language)["titles"]:
                add(frame.format(title=title[:1].lower() + title[1:]), Setting(), None, None)
    return list(seeds.values())


@dataclass
class _Labeller:
    form: Form
    text: str
    situation: Situation
    mentions: list[Mention] = field(default_factory=list)
    unknown: set[str] = field(default_factory=set)

    def take_authors(self, written: Mapping[str, Any]) -> None:
        """Free text first, since a choice may be implied by it."""
        given = sorted(_given(self.form.fields, written), key=lambda each: not is_free_text(each[1]))
        for path, spec, value in given:
            if not self._place_written(path, spec, value):
                self.unknown.add(str(path[0]))

    def infer(self, test: Dialogue | None, teacher: Teacher) -> None:
        """Code proposes the values. One stands only where nothing else in the message could be it."""
        reading = fill_with_lists(self.form, self.text, self.situation, Context())
        values = list(_given(self.form.fields, reading.values))
        self._place_all(each for each in values if not (each[1].choices or is_free_text(each[1])))
        for name, spec in self.form.fields.items():
            if is_free_text(spec) and name in self.form.blanks and not spec.many:
                self._find_free_text(name, (test.answers.get(name) if test else None) or [], teacher)
        self._place_all(each for each in values if each[1].choices)
        stated = {each.path[0] for each in self.mentions}
        for name in self.form.fields.keys() - stated - set(test.missing if test else ()):
            if not is_silent(self.form, name, self.text, self.mentions, self.situation):
                self.unknown.add(name)
        for names, spec in leaves(self.form.fields):
            if names[0] in stated and self._has_rival(names, spec):
                self.unknown.add(names[0])

    def joined_periods(self) -> list[Mention]:
        """The two ends of a period become one stretch of words, which can be replaced as a whole."""
        period = self.form.period or ()
        ends = [each for each in self.mentions if each.path[0] in period]
        if len(ends) == 2:
            span = {"start": min(each.start for each in ends), "end": max(each.end for each in ends)}
            rest = [each for each in self.mentions if each not in ends]
            between = self.text[min(each.end for each in ends) : max(each.start for each in ends)]
            if find_duration(self.text) and ends[0].value != ends[1].value:
                self.unknown.update(period)
            elif len(words(between)) <= 1:
                self.mentions = rest + [each.model_copy(update=span) for each in ends]
        if self.unknown & set(period):
            self.unknown.update(period)
        return [each for each in self.mentions if each.path[0] not in self.unknown]

    def _place_all(self, values: Iterable[tuple[Path, Input, Any]]) -> None:
        self.unknown.update(str(each[0][0]) for each in values if not self._place(*each))

    def _place_written(self, path: Path, spec: Input, written: Any) -> bool:
        if spec.choices or spec.type == "boolean":
            keys = spec.choices or {True: [], False: []}
            key = next((each for each in keys if as_text(each) == as_text(written)), None)
            if key is not None and not self._place(path, spec, key):
                self.mentions.append(Mention(path=path, value=key, start=0, end=0))
            return key is not None
        places = [Stretch(*each.span()) for each in re.finditer(re.escape(as_text(written)), self.text)]
        if is_free_text(spec):
            free = [each for each in places if not overlaps(each, self.mentions)]
            for place in free[:1]:
                self.mentions.append(Mention(path=path, value=as_text(written), **vars(place)))
            return bool(free)
        found = [each for each in live(candidates(spec, self.text, self.situation)) if overlaps(each, places)]
        # The words for a whole week give two days.
        pick = found[-1:] if path[-1] in (self.form.period or ())[1:] else found[:1]
        return bool(pick) and pick[0].doubt is None and self._place(path, spec, pick[0].value)

    def _place(self, path: Path, spec: Input, value: Any) -> bool:
        """At the first words for that value which no other has taken, or else at those that it shares."""
        found = [each for each in live(candidates(spec, self.text, self.situation)) if each.value == value]
        if not found:
            return False
        place: Stretch = next((each for each in found if not overlaps(each, self.mentions)), found[-1])
        holders = [each for each in self.mentions if each.start <= place.start and place.end <= each.end]
        start, end = (holders[0].start, holders[0].end) if holders else (place.start, place.end)
        self.mentions.append(Mention(path=path, value=value, start=start, end=end))
        return True

    def _has_rival(self, names: tuple[str, ...], spec: Input) -> bool:
        own = [each.value for each in self.mentions if names_in(each.path) == names]
        found = possible_values(spec, self.text, self.situation)
        if spec.choices:
            return any(each.value not in own for each in found)
        rivals = [each for each in found if not overlaps(each, self.mentions)]
        counts_things = spec.type in NUMERIC and bool(own) and all(each.unit for each in rivals)
        return bool(rivals) and not counts_things

    def _find_free_text(self, name: str, answers: list[str], teacher: Teacher) -> None:
        text, form = self.text, self.form
        taken = self.mentions
        quote = next((answer for answer in answers if answer in text), "")
        alone = sum(map(is_free_text, form.blanks.values())) == 1
        if not quote and alone and form.holds_a_name(name):
            parts = names_left(text, taken)
            lettered = not has_chinese(text) or any(not part.text.isdigit() for part in parts)
            quote = text[parts[0].start : parts[-1].end] if parts and lettered else ""
            quote = "" if quote.isupper() and quote.isalpha() else quote  # "HR" is no one's name
            while quote and (code := re.search(rf"[A-Za-z]+-{re.escape(quote)}", text)):
                quote = code[0]
        elif not quote and not is_silent(form, name, text, taken, self.situation):
            question = in_language(form.fields[name].ask, language_of(text)) or f"What is the {name}?"
            quote = teacher.quote(text, question)
            quote = quote if self._is_credible(name, quote) else ""
        start = text.find(quote)
        place = Stretch(start, start + len(quote))
        if quote and not overlaps(place, taken):
            self.mentions.append(Mention(path=(name,), value=quote, **vars(place)))

    def _is_credible(self, name: str, quote: str) -> bool:
        """It is whole words of the message, is not all of it, and says more than the errand's name does."""
        start, said = self.text.find(quote), words(self.text)
        whole = start in {word.start for word in said} and start + len(quote) in {word.end for word in said}
        news = telling(replace(self.form, topic=""), quote, [])
        fits = len(words(quote)) <= _LONGEST_QUOTE and self.form.fields[name].fits_pattern(quote)
        others = (self.form.fields[each].label for each in self.form.fields if each != name)
        labels = keywords(*(text for label in others for text in wordings(label)))
        return whole and start > 0 and bool(news) and fits and not keywords(quote) & labels


def _given(fields: Mapping[str, Input], values: Any, inside: Path = ()) -> Iterator[tuple[Path, Input, Any]]:
    for name, spec in fields.items():
        value = values.get(name) if isinstance(values, Mapping) else None
        if value is None or spec.source:
            continue
        listed = value if isinstance(value, list) else [value]
        for index, each in enumerate(listed if spec.many else [value]):
            path = (*inside, name, index) if spec.many else (*inside, name)
            yield from _given(spec.inputs, each, path) if spec.type == "group" else [(path, spec, each)]
