"""The pack format, as pydantic models."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    PlainValidator,
    Tag,
    field_validator,
    model_validator,
)

from handrail.routines.cel_source import ExpressionError
from handrail.routines.expressions import expressions_in, input_in, parse
from handrail.routines.functions import as_text

RESERVED_NAMES = frozenset({"inputs", "user", "today", "item", "error"})
_LANGUAGE = re.compile(r"[a-z]{2}([-_][A-Za-z]+)*")


def _by_language(value: Any) -> bool:
    return isinstance(value, dict) and bool(value) and all(_LANGUAGE.fullmatch(str(key)) for key in value)


def _text(value: Any) -> str | dict[str, str]:
    if _by_language(value) and all(isinstance(text, str) for text in value.values()):
        return dict(value)
    if isinstance(value, str | int | float):
        return as_text(value)
    raise ValueError("write text, or a map by language such as {en: …, zh: …}; quote text that holds `: `")


def _template(value: Any) -> Any:
    try:
        list(expressions_in(value))
    except ExpressionError as error:
        raise ValueError(str(error)) from None
    return value


def _condition(value: Any) -> str:
    if not isinstance(value, str | bool):
        raise ValueError("write a CEL condition, such as `inputs.amount > 100`")
    source = as_text(value).strip()
    if source.startswith("${"):
        raise ValueError("a condition is bare CEL; remove the `${` and `}`")
    try:
        return parse(source).source
    except ExpressionError as error:
        raise ValueError(str(error)) from None


def _identifier(value: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*", value):
        raise ValueError("an id holds letters, digits, `-`, `_` and `.` only")
    return value


def _saved_name(value: str) -> str:
    if value in RESERVED_NAMES:
        raise ValueError(f"`{value}` is reserved; choose another name")
    if not (value.isidentifier() and value.isascii()):
        raise ValueError(f"`{value}` can't be used in expressions; use letters, digits and `_`")
    return value


def _pattern(value: str) -> str:
    try:
        re.compile(value)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return value


def _listed(value: Any) -> Any:
    """One item stands for a list of it, and a map by language for all of its wordings."""
    if value is None:
        return []
    if _by_language(value):
        value = list(value.values())
    elif not isinstance(value, list):
        return [value]
    return [each for item in value for each in (_listed(item) if item is not None else [])]


Text: TypeAlias = Annotated[str | dict[str, str], PlainValidator(_text)]
TextTemplate: TypeAlias = Annotated[Text, AfterValidator(_template)]
Template: TypeAlias = Annotated[Any, AfterValidator(_template)]
Condition: TypeAlias = Annotated[str, BeforeValidator(_condition)]
Identifier: TypeAlias = Annotated[str, AfterValidator(_identifier)]
SavedName: TypeAlias = Annotated[str, AfterValidator(_saved_name)]
Words: TypeAlias = Annotated[list[str], BeforeValidator(_listed)]
InputType = Literal[
    "text", "integer", "number", "money", "date", "month", "time", "boolean", "choice", "group", "file"
]
Printed = Literal["total", "currency", "date", "merchant"]
_FILLED = {
    "total": ("money", "number", "integer"),
    "currency": ("text", "choice"),
    "date": ("date", "month"),
    "merchant": ("text", "choice"),
}


def in_language(text: str | dict[str, str] | None, language: str) -> str:
    if not isinstance(text, dict):
        return text or ""
    by_language = {key[:2]: value for key, value in text.items()}
    return by_language.get(language) or by_language.get("en") or next(iter(text.values()))


def wordings(text: str | dict[str, str] | None) -> list[str]:
    return list(text.values()) if isinstance(text, dict) else [text] if text else []


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Column(Model):
    label: Text
    value: TextTemplate


class Source(Model):
    """Choices taken from a tool's result. Each part is an expression, with or without `${…}`."""

    items: Template
    value: Template = "${item}"
    label: Template = None
    columns: list[Column] = []
    """How a card's table shows an item. Without them it shows the label."""

    @field_validator("items", "value", "label", mode="before")
    @classmethod
    def _wrap_bare_expression(cls, value: Any) -> Any:
        bare = isinstance(value, str) and "${" not in value
        return f"${{{value}}}" if bare else value


class Input(Model):
    type: InputType = "text"
    label: Text | None = None
    ask: TextTemplate | None = None
    description: Text | None = None
    choices: dict[str | int | float | bool, Words] | None = None
    source: Source | None = Field(None, alias="from")
    inputs: "dict[str, Input]" = {}
    many: bool = False
    default: Template = None
    optional: bool = False
    pattern: Annotated[str, AfterValidator(_pattern)] | None = None
    check: Condition | None = None
    invalid: TextTemplate | None = None
    unit: Literal["hours", "minutes", "days", "km", "miles"] | None = None
    prefer: Literal["future", "past"] | None = None
    sensitive: bool = False
    internal: bool = False
    """It is never read from a message. Only a calling routine gives it."""
    accept: Words = []
    fills: dict[str, Printed] = {}

    @model_validator(mode="before")
    @classmethod
    def _expand_short_forms(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data = dict(data)
        choices = data.get("choices")
        if isinstance(choices, list) and not any(isinstance(choice, list | dict) for choice in choices):
            data["choices"] = {choice: [] for choice in choices}
        if "choices" in data or "from" in data:
            data.setdefault("type", "choice")
        return data

    @model_validator(mode="after")
    def _has_what_its_type_needs(self) -> Self:
        if self.choices is not None and self.source:
            raise ValueError("give `choices` or `from`, not both")
        if self.type == "choice" and not (self.choices or self.source):
            raise ValueError("a choice needs `choices` or `from`")
        if (self.type == "group") != bool(self.inputs):
            raise ValueError("`type: group` and `inputs` go together")
        if self.unit and self.type not in ("integer", "number"):
            raise ValueError("`unit` goes with `type: number` or `type: integer`")
        if (self.accept or self.fills) and self.type != "file":
            raise ValueError("`accept` and `fills` go with `type: file`")
        if self.type == "file" and (self.default is not None or self.choices or self.source):
            raise ValueError("a file is attached by the user, so it has no `default`, `choices` or `from`")
        if self.internal and self.required:
            raise ValueError("an `internal` input is never asked for, so it needs `default` or `optional`")
        _check_fills(self.inputs)
        return self

    @property
    def required(self) -> bool:
        return not self.optional and self.default is None

    def fits_pattern(self, value: Any) -> bool:
        if self.pattern is None:
            return True
        anchored = self.pattern.startswith("^") or self.pattern.endswith("$")
        return bool((re.search if anchored else re.fullmatch)(self.pattern, as_text(value)))


class GivenInput(Input):
    """An input of a called routine, with the template that its caller has for it under `with`."""

    given: Any


def _check_fills(inputs: dict[str, Input]) -> dict[str, Input]:
    for name, printed in (each for spec in inputs.values() for each in spec.fills.items()):
        if name not in inputs:
            raise ValueError(f"`fills` names `{name}`, which is not an input beside the file")
        if inputs[name].type not in _FILLED[printed] or inputs[name].many or inputs[name].source:
            raise ValueError(
                f"a receipt's {printed} can fill `{name}` only if that is one {_FILLED[printed][0]}"
            )
    return inputs


def original_input(template: Any, declared: Mapping[str, Input]) -> str | None:
    """The input that the template is. One that was only passed on to a called routine is the caller's."""
    name = input_in(template)
    spec = declared.get(name or "")
    return (isinstance(spec, GivenInput) and original_input(spec.given, declared)) or name


class Example(Model):
    text: str
    inputs: dict[str, Any] | None = None


class BaseStep(Model):
    name: Text | None = None
    description: Text | None = None
    input: Text | None = None
    output: Text | None = None


class CallStep(BaseStep):
    tool: str
    args: dict[str, Template] | None = None
    save: SavedName | None = None
    each: Template = None
    confirm: bool | None = None
    failed_when: Condition | None = None
    on_error: "list[Step]" = []


class FinalCallStep(CallStep):
    """The paper's `finish`: calls its tool, shows the result and ends."""


class Branch(Model):
    name: Text | None = None
    description: Text | None = None
    when: Condition | None = None
    prose: Text | None = Field(None, alias="if")
    reason: TextTemplate | None = None
    steps: "list[Step]" = []

    @model_validator(mode="after")
    def _has_one_condition(self) -> Self:
        if self.when and self.prose:
            raise ValueError("give `when` or `if`, not both")
        return self


class ForkStep(BaseStep):
    branches: list[Branch] = Field(min_length=1)


class RoutineStep(BaseStep):
    routine: Identifier
    given: dict[str, Template] = Field({}, alias="with")
    save: SavedName | None = None


class CalledRoutine(RoutineStep):
    """The same step in a pack that has been read, with the other routine's steps inside it."""

    steps: "list[Step]"
    names: dict[str, str]
    """That routine's saved names, each with what it is called here."""


class ComputeStep(BaseStep):
    set: dict[SavedName, Template]


class SayStep(BaseStep):
    say: TextTemplate


class ReplyStep(BaseStep):
    reply: TextTemplate


class SummarizeStep(BaseStep):
    summarize: TextTemplate


STEP_KINDS: dict[str, type[BaseStep]] = {
    "tool": CallStep,
    "branches": ForkStep,
    "routine": RoutineStep,
    "set": ComputeStep,
    "say": SayStep,
    "reply": ReplyStep,
    "summarize": SummarizeStep,
}


def _kind_of_step(step: Any) -> str | None:
    for key, kind in STEP_KINDS.items():
        if isinstance(step, kind) or (isinstance(step, dict) and key in step):
            return f"<{key}>"
    return None


Step: TypeAlias = Annotated[
    Annotated[CallStep, Tag("<tool>")]
    | Annotated[ForkStep, Tag("<branches>")]
    | Annotated[RoutineStep, Tag("<routine>")]
    | Annotated[ComputeStep, Tag("<set>")]
    | Annotated[SayStep, Tag("<say>")]
    | Annotated[ReplyStep, Tag("<reply>")]
    | Annotated[SummarizeStep, Tag("<summarize>")],
    Discriminator(
        _kind_of_step,
        custom_error_type="step_kind",
        custom_error_message="a step needs one of " + ", ".join(f"`{key}`" for key in STEP_KINDS),
    ),
]


class Routine(Model):
    id: Identifier
    name: Text
    description: Text = ""
    examples: list[Example] = []
    roles: Words = []
    """Who is shown it. Empty for everyone."""
    hidden: bool = False
    """It serves the home, and only its `/id` starts it."""
    sensitive: bool = False
    """That somebody used it is private, so it is not counted."""
    inputs: Annotated[dict[str, Input], AfterValidator(_check_fills)] = {}
    steps: list[Step] = Field(min_length=1)

    @property
    def open_inputs(self) -> dict[str, Input]:
        """Those that the user may give."""
        return {name: spec for name, spec in self.inputs.items() if not spec.internal}

    def input_in(self, template: Any) -> str | None:
        return original_input(template, self.inputs)

    @field_validator("examples", mode="before")
    @classmethod
    def _expand_examples(cls, examples: Any) -> Any:
        def expand(example: Any) -> Iterator[Any]:
            if not isinstance(example, dict):
                yield {"text": example}
            elif _by_language(example.get("text")):
                yield from ({**example, "text": text} for text in example["text"].values())
            else:
                yield example

        return [each for example in _listed(examples) for each in expand(example)]


class Watch(Model):
    """The user's requests among a routine's results, and how to tell that one has been decided."""

    routine: Identifier
    each: Template
    key: Template = "${item.id}"
    when: Condition
    message: TextTemplate


class Manifest(Model):
    """`pack.yaml`"""

    format: Literal[1]
    id: Identifier
    name: Text
    version: str
    description: Text = ""
    connections: list[str] = []
    currency: Annotated[str, Field(pattern="^[A-Z]{3}$")] | None = None
    handover: Text | None = None
    sensitive: list[str] = []
    bind: dict[str, Template] = {}
    home: list[Identifier] = []
    notify: list[Watch] = []


class Rule(Model):
    """An entry of `policies.yaml`."""

    id: Identifier
    tools: Words = Field(min_length=1)
    when: Condition | None = None
    topic: Text | None = None
    effect: Literal["warn", "confirm", "block"]
    message: TextTemplate
