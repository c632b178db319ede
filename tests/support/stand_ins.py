"""Two models that bound all real ones: one that is always right, and one that is always sure and wrong."""

import re

from handrail.executor.interface import Entry, Filled
from handrail.models.belief import Thresholds
from support.scripted import ScriptedExecutor

TRUSTING = Thresholds(confirmed=0.5, placed=0.5, unaided=0.8, silence=0.9, act=0.8, judgement=0.8)


def certain(name, value):
    return Entry(name, Filled(value, {value: 1.0}), {name: 1.0})


class PerfectModel(ScriptedExecutor):
    """Knows what the message means, and says so as far as the grammar lets it."""

    thresholds, languages, is_reader = TRUSTING, ("en", "zh"), False

    def __init__(self, embedder):
        super().__init__()
        self.embed, self.embedder_id = embedder.embed, embedder.embedder_id
        self.labels, self.entries = {}, []

    def add_entry(self, prompt, written, blanks, *, may_end):
        self.calls += not written
        if (name := blanks[0].name) in self.labels:
            label = self.labels[name]
            return certain(
                name,
                label
                if label in blanks[0].options
                else None
                if blanks[0].nullable
                else blanks[0].options[-1],
            )
        said = prompt.message.rpartition("User: ")[2]
        # An entry is a field, its value, and the words that imply the value if those differ.
        for name, value, *cue in self.entries:
            blank = next((each for each in blanks if each.name == name), None)
            if (
                blank
                and (cue or [value])[0] in said
                and (option := _option(blank, value))
                and (name, option) not in written
            ):
                return certain(name, option)
        return certain(None, None) if may_end else certain(blanks[0].name, None)


def _option(blank, value):
    if value in blank.options or value in blank.quote_from:
        return value
    near = [each for each in blank.options if value in each or each in value]
    return min(near, key=lambda each: abs(len(each) - len(value)), default=None)


class WrongModel(ScriptedExecutor):
    """Takes every message for agreement, fills every field that it can, and is certain of it all."""

    thresholds = TRUSTING

    def __init__(self, chance):
        super().__init__()
        self._chance = chance

    def add_entry(self, prompt, written, blanks, *, may_end):
        self.calls += not written
        blank = self._chance.choice(blanks)
        if "agrees" in blank.options:
            return certain(blank.name, self._chance.choice(["agrees"] * 3 + list(blank.options)))
        if may_end and self._chance.random() < 0.3:
            return certain(None, None)
        chunks = re.findall(r"\w+|\W", blank.quote_from)
        start = self._chance.randrange(len(chunks) or 1)
        quotes = ["".join(chunks[start : start + self._chance.randint(1, 7)])] * bool(chunks)
        return certain(blank.name, self._chance.choice([*blank.options, *quotes]))
