"""One message being read against one form: its candidates, the model's opinion, and what is settled."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from handrail.executor.interface import Blank, Filled
from handrail.language.words import CALENDAR_WORDS, overlaps
from handrail.routines.functions import as_text
from handrail.understanding.candidates import (
    NUMERIC,
    Candidate,
    candidates,
    is_free_text,
    live,
    proper_nouns,
    with_labelled_numbers,
)
from handrail.understanding.form import Form
from handrail.understanding.opinion import Opinion
from handrail.understanding.situation import MAX_MODEL_MESSAGE, Doubt, Reading, Situation

_VETO = 0.97


class Sheet:
    def __init__(
        self,
        form: Form,
        text: str,
        situation: Situation,
        current: Mapping[str, Any] | None,
        asked: str | None,
    ) -> None:
        self.form, self.text, self.asked = form, text, asked
        self.situation = situation.reading(form.prompt(""))
        self.opening = current is None
        self.current = current or {}
        self.reading = Reading()
        self.used = self.reading.used
        self.found = {name: candidates(spec, text, situation) for name, spec in form.fields.items()}
        codes = [each for name in self.of_type("text") for each in self.found[name]]
        dated = [each for name in self.of_type("date", "month") for each in self.found[name]]
        for name in self.of_type("choice"):
            self.found[name] = [each for each in self.found[name] if not overlaps(each, codes + dated)]
        # The digits in an alias such as "minus 80" are no quantity; a bare "3" may be either.
        aliases = [
            each
            for name in self.of_type("choice")
            for each in self.found[name]
            if name == asked or not each.text.isdigit()
        ]
        for name in self.of_type("integer"):
            numbered = with_labelled_numbers(
                self.found[name], text, form.telling_words(name), answering=name == asked
            )
            self.found[name] = [
                each for each in numbered if each in self.found[name] or not overlaps(each, dated)
            ]
        for name in self.of_type(*NUMERIC):
            self.found[name] = [each for each in self.found[name] if not overlaps(each, codes + aliases)]

    def of_type(self, *types: str) -> list[str]:
        return [name for name, spec in self.form.blanks.items() if spec.type in types]

    def free(self, name: str) -> list[Candidate]:
        """Its candidates that were neither taken back nor given to another field."""
        return [each for each in live(self.found[name]) if not overlaps(each, self.used)]

    def names(self) -> list[Candidate]:
        """Proper nouns that are no other kind of value."""
        others = [*self.used, *(each for found in self.found.values() for each in found)]
        known = self.form.errand_words | CALENDAR_WORDS
        return [each for each in proper_nouns(self.text, known) if not overlaps(each, others)]

    def is_open(self, name: str) -> bool:
        return name not in self.reading.values and name not in self.reading.doubts

    def take(self, name: str, candidate: Candidate) -> None:
        self.used.append(candidate)
        if candidate.doubt:
            self.reading.doubts[name] = candidate.doubt
            return
        self.reading.values[name] = candidate.value
        if candidate.day and candidate.day.ambiguous:
            self.reading.assumed[name] = candidate.text

    def doubt(self, name: str) -> None:
        self.reading.doubts[name] = Doubt("unclear")

    @cached_property
    def opinion(self) -> Mapping[str, Filled]:
        """The model's filling of the form. A value that it failed to give has no probabilities."""
        blanks = [self._blank(name) for name in self.form.blanks]
        if len(self.text) > MAX_MODEL_MESSAGE or not any(
            blank.options or blank.quote_from for blank in blanks
        ):
            return {}
        return Opinion(self.form.prompt(self.text), blanks, self.situation)

    def probability(self, name: str, option: str | None) -> float:
        return self.opinion[name].probabilities.get(option, 0.0) if name in self.opinion else 0.0

    def favourite(self, name: str, among: list[Candidate], threshold: float) -> Candidate | None:
        """The candidate that the model prefers to the rest and to "not given", if it is that sure."""
        options = {self.option(name, each): each for each in among}
        total = sum(self.probability(name, option) for option in [*options, None])
        best = max(options, key=lambda option: self.probability(name, option), default=None)
        return options[best] if best and total and self.probability(name, best) / total > threshold else None

    def contradicts(self, name: str) -> bool:
        """Whether the model is sure enough of another value than the one that code settled on."""
        filled = self.opinion.get(name)
        if not filled or filled.value is None:
            return False
        theirs = [each for each in live(self.found[name]) if self.option(name, each) == filled.value]
        if self.reading.values[name] in ([each.value for each in theirs] or [filled.value]):
            return False
        # "It was 9 hours last time, now it is 6": a bare figure that no field took may be the real one.
        left_over = self.form.fields[name].type in NUMERIC and any(
            not each.unit and not overlaps(each, self.used) for each in theirs
        )
        return filled.probability > (self.situation.likely if left_over else max(_VETO, self.situation.sure))

    def option(self, name: str, candidate: Candidate) -> str:
        return as_text(candidate.value) if self.form.fields[name].choices else candidate.text

    def _blank(self, name: str) -> Blank:
        spec = self.form.fields[name]
        if spec.choices:
            return Blank(name, tuple(map(as_text, spec.choices)))
        if spec.type == "boolean":
            return Blank(name, ("yes", "no"))
        if is_free_text(spec):
            return Blank(name, quote_from=self.text)
        return Blank(name, tuple(each.text for each in live(self.found[name])))
