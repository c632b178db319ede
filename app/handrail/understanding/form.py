"""The inputs to read from a message, and the prompt that shows them to the model."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from handrail.executor.interface import Prompt
from handrail.language.clauses import breaks, split_at
from handrail.language.words import has_chinese, keywords
from handrail.routines.format import Example, Input, Routine, in_language, wordings
from handrail.routines.functions import as_text

_SHOWN_EXAMPLES = 4
_NAME_OR_CODE = re.compile(r"(?<=[a-z] )[A-Z][a-z]+|[A-Z-]*\d+")
_INSTRUCTIONS = (
    "Fill in the form from the employee's message. Copy each value from the message. "
    "Write null for anything that the message does not say."
)


@dataclass(frozen=True)
class Form:
    title: str
    fields: dict[str, Input]
    examples: tuple[Example, ...] = ()
    topic: str = ""
    """The errand's name and description: words that are about it rather than values in it."""
    is_record: bool = False
    """It is one record of a list, read from its own part of the message."""

    @classmethod
    def of(cls, routine: Routine) -> "Form":
        topic = " ".join([*wordings(routine.name), *wordings(routine.description)])
        return cls(in_language(routine.name, "en"), routine.inputs, tuple(routine.examples), topic)

    def inside(self, group: str) -> "Form":
        """The form of a group's own inputs. An example of several records becomes one example each."""
        examples = []
        for example in self.examples:
            given = (example.inputs or {}).get(group)
            records = [
                each for each in (given if isinstance(given, list) else [given]) if isinstance(each, dict)
            ]
            texts = [example.text] if len(records) == 1 else split_at(example.text, breaks(example.text))
            for record in records:
                written = [value for value in _leaves(record) if value in example.text]
                fitting = [text for text in texts if written and all(value in text for value in written)]
                examples += [Example(text=text, inputs=record) for text in fitting[:1]]
        spec = self.fields[group]
        return Form(self.title, spec.inputs, tuple(examples), self.topic, is_record=spec.many)

    @cached_property
    def blanks(self) -> dict[str, Input]:
        """The fields that the model fills in. Lists, groups and picks from a result are read another way."""
        plain = self.fields.items()
        return {name: spec for name, spec in plain if not (spec.many or spec.source or spec.type == "group")}

    @cached_property
    def errand_words(self) -> set[str]:
        """What the errand's own wording uses: a quotation made only of these says nothing new."""
        texts, values = [self.topic], []
        for example in self.examples:
            text = example.text
            for value in _leaves(example.inputs):
                text = text.replace(value, " ")
                values.append(value)
            if example.inputs is not None:
                texts.append(text)
        # An example for routing alone may hold values too: those that others teach, and names and codes.
        unmarked = (_NAME_OR_CODE.sub(" ", each.text) for each in self.examples if each.inputs is None)
        return keywords(*texts) | (keywords(*unmarked) - keywords(*values))

    def own_words(self, name: str) -> set[str]:
        spec = self.fields[name]
        texts = [name, *wordings(spec.label), *wordings(spec.ask), *wordings(spec.description)]
        return keywords(*(re.sub(r"\$\{.*?}", " ", text) for text in texts))

    def telling_words(self, name: str) -> set[str]:
        """Its own words that no other field has."""
        others = (self.own_words(other) for other in self.fields if other != name)
        return self.own_words(name).difference(*others) | keywords(name)

    def taught(self, name: str) -> Iterator[tuple[str, str, str]]:
        """For each example of the field: the text before the value, the value, and the text after."""
        for example in self.examples:
            for value in _leaves((example.inputs or {}).get(name)):
                if found := re.search(rf"(?<![A-Za-z0-9]){re.escape(value)}(?![0-9])", example.text):
                    yield example.text[: found.start()], value, example.text[found.end() :]

    def prompt(self, message: str) -> Prompt:
        lines = [_INSTRUCTIONS, f"Form: {self.title}", *(_describe(*field) for field in self.blanks.items())]
        # Examples in the model's stronger language are worth more for the same tokens.
        taught = sorted(
            (each for each in self.examples if each.inputs), key=lambda each: has_chinese(each.text)
        )
        shown = [(each.text, self._answer(each.inputs or {})) for each in taught[: _SHOWN_EXAMPLES - 1]]
        empty = next((each.text for each in self.examples if each.inputs == {}), None)
        shown.insert(min(1, len(shown)), (empty or f"{self.title}, please", self._answer({})))
        return Prompt("\n".join(lines), tuple(shown), message)

    def _answer(self, values: dict[str, Any]) -> str:
        return json.dumps({name: _written(values.get(name)) for name in self.blanks}, ensure_ascii=False)


def _written(value: Any) -> str | None:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return None if value is None else as_text(value)


def _describe(name: str, spec: Input) -> str:
    hint = in_language(spec.ask if "${" not in str(spec.ask) else None, "en") or in_language(spec.label, "en")
    parts = [hint, in_language(spec.description, "en")[:160]]
    if spec.choices and len(spec.choices) <= 12:
        options = []
        for key, aliases in spec.choices.items():
            latin = [alias for alias in aliases if not has_chinese(alias)][:3]
            options.append(as_text(key) + (f" ({', '.join(latin)})" if latin else ""))
        parts.append("One of: " + ", ".join(options))
    elif spec.type == "boolean":
        parts.append("yes or no")
    return f"{name}: " + " ".join(part for part in parts if part)


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif value is not None and not isinstance(value, bool):
        yield as_text(value)
