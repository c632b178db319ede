"""Gives each parameter a value: the user's id, the draft's own words, an earlier result or an input."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from handrail.authoring.drafting.fields import Field, Result, identifier, typed
from handrail.authoring.drafting.glossary import label, terms
from handrail.authoring.drafting.outline import Action
from handrail.authoring.drafting.profiles import kinds_of, nouns
from handrail.authoring.drafting.questions import Questions
from handrail.authoring.drafting.verbs import kind_of
from handrail.language.words import keywords
from handrail.routines.format import Input, in_language
from handrail.routines.tool_spec import ToolSpec

_IDENTITY = re.compile(
    r"(?:employee|emp|staff|user|worker|person|personnel|requester|requestor|applicant|claimant|member)"
    r"(?: (?:id|no|number|code))?"
)
_SIGNED_IN = re.compile(
    r"signed.in|logged.in|current (?:user|employee)|caller|当前(?:用户|员工)", re.IGNORECASE
)
_IDENTIFIERS = keywords("id ref reference number code key") | {"no"}
_ANYONES = keywords(
    "name date day start end amount total type kind status value title text note reason month"
)
_EVERY = re.compile(r"\b(?:each|every|all)\b|逐[一条个]|全部|所有|每", re.IGNORECASE)


@dataclass
class Binding:
    args: dict[str, Any] = field(default_factory=dict)
    each: str | None = None
    doubts: list[str] = field(default_factory=list)


class Binder:
    def __init__(
        self,
        calls: Mapping[Action, ToolSpec],
        title: str,
        asides: str,
        bound: Collection[str],
        questions: Questions,
    ) -> None:
        """`asides`: the draft's conditions and questions. A choice that they name stays an input."""
        self._bound, self._questions = bound, questions
        self._said = terms(title, *(action.verb.rest for action in calls))
        self._left_open = terms(asides)
        self._required = {name for tool in calls.values() for name in tool.required}
        self._assumed: set[str] = set()

    def bind(self, action: Action, tool: ToolSpec, known: Sequence[Result]) -> Binding:
        binding = Binding()
        for name in dict.fromkeys([*tool.parameters, *tool.required]):
            if name not in self._bound:
                spec = typed(name, tool.parameters.get(name), tool.schema)
                value = self._value(name, spec, action, tool, known, binding)
                if value is not None:
                    binding.args[name] = value
        return binding

    def _value(
        self,
        name: str,
        spec: Input,
        action: Action,
        tool: ToolSpec,
        known: Sequence[Result],
        binding: Binding,
    ) -> Any:
        description, required = in_language(spec.description, "en"), name in tool.required
        if _IDENTITY.fullmatch(label(name, "en")) and spec.type in ("text", "integer") and not spec.many:
            if not _SIGNED_IN.search(description) and name not in self._assumed:
                self._assumed.add(name)
                binding.doubts.append(f"`{name}` is taken to mean the person who asks. Does it?")
            return "${int(user.id)}" if spec.type == "integer" else "${user.id}"
        if (stated := self._stated(spec, action)) is not None:
            if not kind_of(stated) and name not in self._assumed:
                self._assumed.add(name)
                binding.doubts.append(
                    f"`{name}` is always `{stated}`, as the draft says. Does it never vary?"
                )
            return stated
        if not required and not self._is_wanted(name, spec, action):
            return None
        if keywords(name) & _IDENTIFIERS and not spec.many and not spec.inputs:
            if value := self._identified(name, spec, action, tool, known, binding):
                return value
        elif source := _passed_on(name, spec, tool, known):
            binding.doubts.append(
                f"`{name}` is taken from `{source.path}`, which has the same name. Is that right?"
            )
            return f"${{{source.path}}}"
        return self._questions.ask(name, spec, tool, required=required)

    def _stated(self, spec: Input, action: Action) -> str | None:
        """The one choice that the draft names: `approve` in "approve it", `sick` in "book sick leave"."""
        choices = [] if spec.many else [each for each in spec.choices or () if isinstance(each, str)]
        verbs = [each for each in choices if kind_of(each) in ("approve", "reject", "cancel")]
        if verbs:
            return next((each for each in verbs if kind_of(each) == action.verb.kind), None)
        if "${" in "".join(choices) or any(terms(each) & self._left_open for each in choices):
            return None
        # Named once for all steps, or a check could be about one kind and the write about another.
        named = [each for each in choices if terms(each) and terms(each) <= self._said]
        return named[0] if len(named) == 1 else None

    def _is_wanted(self, name: str, spec: Input, action: Action) -> bool:
        mentioned = bool(keywords(name) & terms(action.verb.rest))
        return mentioned or name in self._required or spec.type in ("date", "month", "time")

    def _identified(
        self,
        name: str,
        spec: Input,
        action: Action,
        tool: ToolSpec,
        known: Sequence[Result],
        binding: Binding,
    ) -> str | None:
        """The id of a record that an earlier step returned, or a pick from those that it listed."""
        thing = keywords(name) - _IDENTIFIERS or terms(*nouns(tool))
        for result in reversed(known):
            about_it = bool(thing & terms(*nouns(result.tool)))
            if key := _key(name, result.fields, about_it):
                return f"${{{key.path}}}"
            lists = [
                (each, key)
                for each in result.fields
                if each.spec.many
                and (key := _key(name, each.members("item"), about_it or bool(thing & each.words)))
            ]
            if lists:
                listed, key = max(
                    lists, key=lambda pair: len(pair[0].words & terms(tool.name, tool.description))
                )
                if _EVERY.search(action.text) and binding.each is None:
                    binding.each = f"${{{listed.path}}}"
                    return f"${{{key.path}}}"
                return self._questions.pick(identifier(name, "choice"), listed, key)
        return None


def _key(parameter: str, fields: Sequence[Field], about_it: bool) -> Field | None:
    plain = [each for each in fields if not each.spec.many and not each.spec.inputs]
    same = (each for each in plain if each.name == parameter and (about_it or each.own_words - _IDENTIFIERS))
    general = (each for each in plain if about_it and each.own_words and each.own_words <= _IDENTIFIERS)
    return next(same, None) or next(general, None)


def _passed_on(name: str, spec: Input, tool: ToolSpec, known: Sequence[Result]) -> Field | None:
    """An update must get the new value, and a name like `amount` may be any amount: those are asked for."""
    if "update" in kinds_of(tool) or keywords(name) <= _ANYONES:
        return None
    earlier = (
        each for result in reversed(known) if name not in result.tool.parameters for each in result.fields
    )
    alike = (each for each in earlier if (each.spec.type, each.spec.many) == (spec.type, spec.many))
    return next((each for each in alike if each.name == name), None)
