"""The fields to read from a message, and what the pack's own words say about them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from handrail.language.asking import WHO
from handrail.language.clauses import breaks, split_at
from handrail.language.units import Unit, stated_unit
from handrail.language.words import has_chinese, keywords, words
from handrail.routines.expressions import parse
from handrail.routines.format import Example, Input, Routine, in_language, wordings
from handrail.routines.functions import as_text
from handrail.routines.inputs import named_inputs

RETURN_WORDS = keywords("back return returning home 回来 返回 返程 回程")
_END_WORDS = RETURN_WORDS | keywords("end last finish through till checkout 结束 最后 截止")
_PROPER_NOUNS = keywords(
    "name person contact colleague recipient city town country company"
    " organisation organization supplier vendor 姓名 城市 公司"
)
_PER_ITEM = keywords("per each unit rate daily nightly hourly apiece 单价 每个")
_NAME_OR_CODE = re.compile(r"(?<=[a-z] )[A-Z][a-z]+|[A-Z-]*\d+")


@dataclass(frozen=True)
class Form:
    title: str
    fields: dict[str, Input]
    examples: tuple[Example, ...] = ()
    topic: str = ""
    """The errand's name and description: words that are about it rather than values in it."""
    from_pack: bool = True
    """Otherwise it comes from a tool's schema."""
    filters: bool = False
    """Its values narrow a read, so a stretch of time may stand for its first and last day, or its year."""

    @classmethod
    def of(cls, routine: Routine) -> "Form":
        topic = " ".join([*wordings(routine.name), *wordings(routine.description)])
        return cls(in_language(routine.name, "en"), routine.open_inputs, tuple(routine.examples), topic)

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
                written = [value for value in leaves(record) if value in example.text]
                fitting = [text for text in texts if written and all(value in text for value in written)]
                examples += [Example(text=text, inputs=record) for text in fitting[:1]]
        return Form(self.title, self.fields[group].inputs, tuple(examples), self.topic, self.from_pack)

    @cached_property
    def blanks(self) -> dict[str, Input]:
        """What the model fills in, with a group's inputs as `group.input`. No picks, records or files."""
        return dict(_blanks(self.fields, ""))

    def flat(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Nested values by the names of their blanks, in the order in which they were given."""
        return {name: value for name, value in _flat(values, "") if name in self.blanks and value is not None}

    @cached_property
    def period(self) -> tuple[str, str] | None:
        """The fields that are the two ends of one stretch of days."""
        days = (name for name, spec in self.blanks.items() if spec.type == "date" and not spec.many)
        for first, last in pairwise(days):
            checks = [parse(check) for name in (first, last) if (check := self.blanks[name].check)]
            compared = any({first, last} <= named_inputs([check], self.blanks) for check in checks)
            parts = set(re.split(r"[\W_]", re.sub("(?<=[a-z])(?=[A-Z])", "_", last).lower()))
            if compared or self.own_words(last) & _END_WORDS or parts & {"to", "until", "out"}:
                return first, last
        return None

    def twins(self, name: str) -> set[str]:
        """The other fields that could take the same words. A period's days sort themselves out."""
        kinds = {
            key: "number" if spec.type == "integer" else spec.type
            for key, spec in self.blanks.items()
            if not (spec.choices or spec.pattern or spec.type == "boolean" or key in (self.period or ()))
        }
        return {other for other, kind in kinds.items() if other != name and kind == kinds.get(name)}

    @cached_property
    def errand_words(self) -> set[str]:
        """What the errand's own wording uses: a quotation made only of these says nothing new."""
        texts, values = [self.topic], []
        for example in self.examples:
            text = example.text
            for value in leaves(example.inputs):
                text = text.replace(value, " ")
                values.append(value)
            if example.inputs is not None:
                texts.append(_NAME_OR_CODE.sub(" ", text))
        # An example for routing alone may hold values too: those that others teach, and names and codes.
        unmarked = (_NAME_OR_CODE.sub(" ", each.text) for each in self.examples if each.inputs is None)
        return keywords(*texts) | (keywords(*unmarked) - keywords(*values))

    def own_words(self, name: str) -> set[str]:
        return self._own_words[name]

    def telling_words(self, name: str) -> set[str]:
        """Its own words that neither the errand's name nor another field of its kind has."""
        rivals = [
            other for other, spec in self.blanks.items() if other != name and _rivals(spec, self.blanks[name])
        ]
        by_name = keywords(name).difference(*map(keywords, rivals))
        return (self._own_words[name].difference(*map(self.own_words, rivals)) | by_name) - keywords(
            self.title
        )

    def leads(self, name: str) -> set[tuple[str, str]]:
        """Small words that point to this field and no other, as "check out" and "from" may, each with a
        pattern for what may stand between it and the value."""
        return self._leads(name).difference(*(self._leads(other) for other in self.blanks if other != name))

    def _leads(self, name: str) -> set[tuple[str, str]]:
        own = [word.text for word in words(name)]
        spec = self.blanks[name]
        ends = [*wordings(spec.ask), *(before for before, _, _ in self.taught(name) if spec.type == "text")]
        last = (word.text for text in ends for word in words(text)[-1:] if not has_chinese(word.text))
        return {*((" ".join(pair), r"\b") for pair in pairwise(own)), *((word, "$") for word in last)}

    def is_per_item(self, name: str) -> bool:
        """A price, and not a total: its words say so, or the form has a quantity beside it."""
        own = self.own_words(name)
        counted = any(spec.type == "integer" for spec in self.blanks.values()) and own & keywords(
            "price 价格"
        )
        return bool(own & _PER_ITEM or counted) and not own & keywords("total altogether 总额 总价 一共")

    def unit(self, name: str) -> Unit | None:
        spec = self.blanks[name]
        if spec.type not in ("integer", "number"):
            return None
        return spec.unit or stated_unit(name, *wordings(spec.label), *wordings(spec.ask))

    def taught(self, name: str) -> Iterator[tuple[str, str, str]]:
        """For each example of the field: the text before the value, the value, and the text after."""
        for example in self.examples:
            for value in leaves(self.flat(example.inputs or {}).get(name)):
                if found := re.search(rf"(?<![A-Za-z0-9]){re.escape(value)}(?![0-9])", example.text):
                    yield example.text[: found.start()], value, example.text[found.end() :]

    def holds_a_name(self, name: str) -> bool:
        """Whether the field's own name or its examples show that it holds a proper noun."""
        taught = [value for _, value, _ in self.taught(name) if not has_chinese(value)]
        capitalised = bool(taught) and all(re.search(r"[A-Z\d]", value) for value in taught)
        asks = wordings(self.blanks[name].ask)
        about_someone = any(WHO.match(each) for each in asks)
        return capitalised or about_someone or bool(keywords(name, *asks) & _PROPER_NOUNS)

    @cached_property
    def _own_words(self) -> dict[str, set[str]]:
        def of(name: str, spec: Input) -> set[str]:
            texts = [name, *wordings(spec.label), *wordings(spec.ask), *wordings(spec.description)]
            return keywords(*(re.sub(r"\$\{.*?}", " ", text) for text in texts))

        return {name: of(name, spec) for name, spec in (self.fields | self.blanks).items()}


def _rivals(one: Input, other: Input) -> bool:
    """Whether the same words could fill either. A yes-or-no field can be taken for any."""
    kinds = {"number" if spec.type in ("integer", "money") else spec.type for spec in (one, other)}
    return len(kinds) == 1 or other.type == "boolean"


def leaves(value: Any) -> Iterator[str]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    elif value is not None and not isinstance(value, bool):
        yield as_text(value)


def _blanks(fields: Mapping[str, Input], prefix: str) -> Iterator[tuple[str, Input]]:
    for name, spec in fields.items():
        if spec.type == "group" and not spec.many:
            yield from _blanks(spec.inputs, f"{prefix}{name}.")
        elif spec.type not in ("group", "file") and not spec.source:
            yield prefix + name, spec


def _flat(values: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        yield from _flat(value, f"{prefix}{name}.") if isinstance(value, dict) else [(prefix + name, value)]
