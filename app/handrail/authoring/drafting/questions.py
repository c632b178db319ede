"""The routine's inputs. Steps that need the same value share one."""

import re
from typing import Any

from handrail.authoring.drafting.fields import Field, identifier
from handrail.authoring.drafting.glossary import PEOPLE, label, terms
from handrail.authoring.drafting.phrases import phrase, sentence_case
from handrail.authoring.drafting.profiles import nouns
from handrail.authoring.drafting.replies import row
from handrail.authoring.drafting.verbs import kind_of, synonyms
from handrail.language.words import has_chinese
from handrail.routines.expressions import literal_text
from handrail.routines.format import Input, in_language
from handrail.routines.tool_spec import ToolSpec

_BEGINNINGS = {"end": "start", "last": "first", "to": "from", "until": "from", "return": "out"}
_ABOUT_CHOOSING = terms(
    "pick choose select confirm details information proceed continue carry ahead", "选一条 选择 确认 继续"
)
_PAST = re.compile(r"\b(?:was|were|spent|worked|incurred|happened)\b")


class Questions:
    def __init__(self, language: str) -> None:
        self._language = language
        self.declared: dict[str, dict[str, Any]] = {}
        self.values: list[Field] = []
        """Those that are typed in, as conditions see them."""
        self.picked: dict[str, list[Field]] = {}
        """For each list that the user picks from, the fields of the record picked."""
        self._names: dict[object, str] = {}

    def ask(self, parameter: str, spec: Input, tool: ToolSpec, *, required: bool) -> str:
        """The template that gives the input's value."""
        # Text is the same value only if it is described alike: two tools may each have a `request_id`.
        meaning = str(spec.description) if spec.type == "text" else ""
        same = (parameter, spec.type, spec.many, str(spec.choices), str(spec.inputs), spec.pattern, meaning)
        if same not in self._names:
            wanted = "_".join([*nouns(tool)[:1], parameter]) if parameter in self.declared else parameter
            name = self._names[same] = identifier(wanted, "value", self.declared)
            self.declared[name] = {**self._declaration(parameter, spec), "optional": True}
            self._order_dates(name)
        name = self._names[same]
        if required and self.declared[name].pop("optional", False):
            self.values.append(Field("inputs", name, spec))
        return f"${{inputs.{name}}}"

    def pick(self, wanted: str, listed: Field, key: Field) -> str:
        if listed.path not in self._names:
            name = self._names[listed.path] = identifier(wanted, "choice", self.declared)
            source = {
                "items": f"${{{listed.path}}}",
                "value": f"${{{key.path}}}",
                "label": f"${{{row(listed.members('item'), self._language)}}}",
            }
            thing = label(wanted.removesuffix("_id"), self._language)
            self.declared[name] = {
                "type": "choice",
                "ask": phrase("which", self._language, thing),
                "from": source,
            }
            self.picked[listed.path] = listed.members(
                f"{listed.path}.filter(each, each.{key.name} == inputs.{name})[0]"
            )
        return f"${{inputs.{self._names[listed.path]}}}"

    def covers(self, request: str) -> bool:
        """Whether an input asks for something that "ask for …" names."""
        said = terms(request) - PEOPLE - _ABOUT_CHOOSING
        return not said or bool(
            said & terms(str(self.declared), "day" if "date" in str(self.declared) else "")
        )

    def _declaration(self, name: str, spec: Input) -> dict[str, Any]:
        description = in_language(spec.description, "en")[:200]
        declared: dict[str, Any] = {
            "type": spec.type,
            "ask": literal_text(self._question(name, spec, description)),
        }
        if description:
            declared["description"] = description
        if spec.choices:
            aliases = {choice: self._aliases(choice) for choice in spec.choices}
            declared["choices"] = aliases if any(aliases.values()) else list(aliases)
        if spec.many:
            declared["many"] = True
        if spec.pattern:
            declared["pattern"] = spec.pattern
        if spec.type == "date" and _PAST.search(description):
            declared["prefer"] = "past"
        if spec.inputs:
            declared["inputs"] = {
                leaf: self._declaration(leaf, inner) | ({"optional": True} if inner.optional else {})
                for leaf, inner in spec.inputs.items()
            }
        return declared

    def _aliases(self, choice: object) -> list[str]:
        kind = kind_of(str(choice))
        if kind not in ("approve", "reject"):
            return []
        return [
            each
            for each in synonyms(kind)
            if each != choice and (self._language == "zh" or not has_chinese(each))
        ]

    def _question(self, name: str, spec: Input, description: str) -> str:
        language, words = self._language, label(name, self._language)
        if {kind_of(str(choice)) for choice in spec.choices or ()} == {"approve", "reject"}:
            return phrase("decision", language)
        described = re.split(r"[,;(]|\.(?:\s|$)", description)[0].strip()
        if spec.type == "boolean":
            return phrase("whether", language, sentence_case(words))
        if (
            language == "en"
            and len(described) < 50
            and " that " not in described
            and (noun := re.match(r"[Tt]he (.+)", described))
        ):
            words = noun[1]
        return phrase(
            "several"
            if spec.many or re.search("[^su']s$", words.split(" in ")[0])
            else "which"
            if spec.choices
            else "what",
            language,
            words,
        )

    def _order_dates(self, name: str) -> None:
        first = "_".join(_BEGINNINGS.get(part, part) for part in name.split("_"))
        pair = [self.declared.get(first, {}), self.declared[name]]
        if first != name and all(each.get("type") == "date" for each in pair):
            for each in pair:
                each.setdefault("prefer", "future")
            pair[1]["check"] = f"inputs.{first} == null || inputs.{name} >= inputs.{first}"
            pair[1]["invalid"] = phrase("too_early", self._language)
