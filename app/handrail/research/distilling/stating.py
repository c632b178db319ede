"""Adds clauses that state the inputs which a message leaves out."""

import re
from collections.abc import Collection

from handrail.dialogue.voice import Voice, humanise
from handrail.language.dates import find_duration
from handrail.research.distilling.editing import framed, joined, saying
from handrail.research.distilling.requests import Message
from handrail.research.distilling.values import ValueMaker
from handrail.research.distilling.wordings import general, language_of, share
from handrail.routines.facts import Path
from handrail.routines.format import Input, in_language
from handrail.understanding.candidates import NUMERIC, is_free_text
from handrail.understanding.form import Form

_ENDING = re.compile(r"\b(?:end|last|to|until|out|return|back|finish)\b", re.IGNORECASE)
_INCLUDES = re.compile(r"(?:include|with|show|add|state) (.+)", re.IGNORECASE)


class Stater:
    def __init__(self, form: Form, maker: ValueMaker) -> None:
        self._form, self._maker, self._draw = form, maker, maker.draw
        self._general = general(maker.language)

    def frame(self, kind: str) -> str:
        return str(self._draw.choice(share(self._general[kind], self._maker.split)))

    def label(self, name: str, spec: Input) -> str:
        return Voice(self._maker.language).label(name, spec).lower()

    def is_sole(self, spec: Input, among: Collection[Input] = ()) -> bool:
        """Whether its value needs no label, since no other input could take it."""
        rivals = ("money",) if spec.type == "money" else NUMERIC if spec.type in NUMERIC else (spec.type,)
        others = among or self._form.fields.values()
        return sum(each.type in rivals and not each.source for each in others) == 1

    def appended(self, message: Message, clause: Message) -> Message:
        closed = message.text[-1] in ".?!。？！"
        joint = " " * (self._maker.language == "en") if closed else self._draw.choice(self._general["joints"])
        return joined(message, joint, clause)

    def extended(self, message: Message, unknown: Collection[str]) -> Message:
        """Some inputs stay missing. None is added to a list, or to one end of a period."""
        form, eager = self._form, self._draw.choice((0.3, 0.8, 1.0) if message.mentions else (0.7, 1.0))
        period, given = form.period or (), {*message.values, *unknown}
        if given & set(period) or find_duration(message.text):  # new days could contradict a length
            given |= set(period)
        wanted = [name for name, spec in form.fields.items() if name not in given and not spec.source]
        clauses = []
        for name in (name for name in wanted if name not in period[1:] and self._draw.random() < eager):
            clauses += self._period(*period) if name in period else [self.clause(name, form.fields[name])]
        self._draw.shuffle(clauses)
        for clause in clauses:
            message = self.appended(message, clause)
        return message

    def clause(self, name: str, spec: Input) -> Message:
        if spec.type == "group":
            return self.answer((name,), spec)
        if spec.many:
            return framed(self.frame("labelled"), self._several((name,), spec), label=self.label(name, spec))
        if spec.type == "boolean":
            return self._yes_or_no((name,), spec)
        bare = self.is_sole(spec) and spec.type in self._general and self._draw.random() < 0.6
        value = self._maker.value((name,), spec, on=bare)
        if spec.choices and any(map(is_free_text, self._form.blanks.values())):
            # An alias such as "keyboard" could be meant as the free text.
            key = value.mentions[0].value
            bare, value = False, saying(self._maker.names(spec, key)[0], {(name,): key})
        return framed(self.frame(spec.type if bare else "labelled"), value, label=self.label(name, spec))

    def answer(self, path: Path, spec: Input) -> Message:
        """The value alone, as after a question."""
        if spec.type == "group":
            count = self._draw.choice((1, 2, 2, 2, 3, 3))
            paths = [(*path, index) for index in range(count)] if spec.many else [path]
            return self._listed([self._record(each, spec) for each in paths])
        return self._several(path, spec) if spec.many else self._maker.value(path, spec)

    def _period(self, first: str, last: str) -> list[Message]:
        spec, way = self._form.fields[first], self._draw.random()
        dates = sum(each.type == "date" for each in self._form.fields.values())
        # Two days that a check compares need not be the ends of one stretch.
        ending = _ENDING.search(f"{humanise(last)} {in_language(self._form.fields[last].label, 'en')}")
        if way < 0.65 and dates == 2 and ending:
            return [framed(self.frame("period"), self._maker.period((first,), (last,), spec))]
        calendar, ends = self._maker.calendar, []
        for name, day in zip((first, last), calendar.some_period(spec.prefer), strict=True):
            value = saying(calendar.day(day, spec.prefer), {(name,): day.isoformat()})
            ends.append(
                framed(self.frame("labelled"), value, label=self.label(name, self._form.fields[name]))
            )
        return ends if way < 0.9 else ends[:1]

    def _yes_or_no(self, path: Path, spec: Input) -> Message:
        name = str(path[-1])
        value, label = self._maker.value(path, spec), self.label(name, spec)
        included = _INCLUDES.fullmatch(humanise(name))
        subject = label if language_of(label) == "zh" else included and included[1]
        if not included or language_of(subject or "") != self._maker.language or self._draw.random() < 0.2:
            return joined(label, "：" if self._maker.language == "zh" else ": ", value)
        answer = value.mentions[0].value
        return saying(self.frame("with" if answer else "without").format(subject=subject), {path: answer})

    def _record(self, path: Path, group: Input) -> Message:
        """One value in ten is missing."""
        inputs = [(name, spec) for name, spec in group.inputs.items() if not (spec.source or spec.inputs)]
        said = [pair for pair in inputs if self._draw.random() < 0.9] or inputs
        pieces: list[Message | str] = []
        for name, spec in said:
            leaf = (*path, name)
            if spec.type == "boolean":
                pieces += [self._yes_or_no(leaf, spec)]
            elif (
                spec.type in ("integer", "number")
                or spec.many
                or not self.is_sole(spec, group.inputs.values())
            ):
                pieces += [self.label(name, spec), " ", self.answer(leaf, spec)]
            else:
                priced = spec.type == "money" and pieces and self._maker.language == "en"
                pieces += ["for " * (bool(priced) and self._draw.random() < 0.4)]
                pieces += [self._maker.value(leaf, spec, on=True)]
            pieces.append(", " if is_free_text(spec) else " ")
        return joined(*pieces[:-1])

    def _several(self, path: Path, spec: Input) -> Message:
        drawn = [self._maker.value(path, spec) for _ in range(self._draw.randint(1, 3))]
        distinct = {each.mentions[0].value: each.text for each in drawn}
        pieces = [saying(text, {(*path, i): value}) for i, (value, text) in enumerate(distinct.items())]
        return self._listed(pieces)

    def _listed(self, items: list[Message]) -> Message:
        between, last = self._draw.choice(share(self._general["lists"], self._maker.split))
        joints = [*[between] * (len(items) - 2), last][: len(items) - 1]
        return joined(items[0], *(piece for pair in zip(joints, items[1:], strict=True) for piece in pair))
