"""The format of a pack's `tests/`, as pydantic models."""

from datetime import date
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from handrail.dialogue import events
from handrail.routines.format import Template
from handrail.settings import Settings, User


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _spoken(value: Any) -> Any:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _day(value: Any) -> date:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        raise ValueError("write a day such as 2027-03-03") from None


def _locale(name: str) -> str:
    try:
        return Settings(locale=name).locale
    except ValueError:
        raise ValueError(f"`{name}` is not a locale; use one like `en_GB` or `zh_CN`") from None


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("this is empty; write some text")
    return text


Message: TypeAlias = Annotated[str, BeforeValidator(_spoken), AfterValidator(_not_blank)]
Messages: TypeAlias = Annotated[list[Message], BeforeValidator(_listed)]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Stub(Model):
    given: dict[str, Any] = {}
    result: Template = None
    error: Message | None = None
    no_answer: bool = False

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if ("result" in self.model_fields_set) + (self.error is not None) + self.no_answer != 1:
            raise ValueError("a stub has one of `result`, `error` and `no_answer: true`")
        return self


Stubs: TypeAlias = dict[str, Annotated[list[Stub], BeforeValidator(_listed)]]


class ToolDescription(Model):
    """An entry of `tests/tools.yaml`."""

    description: str = ""
    read_only: bool = False
    input_schema: dict[str, Any] | None = Field(None, alias="schema")
    output_schema: dict[str, Any] | None = None
    result: Template = None


class ExpectedCall(Model):
    tool: str
    args: dict[str, Any] | None = None


Calls: TypeAlias = Annotated[list[ExpectedCall], BeforeValidator(_listed)]


class Expectations(Model):
    outcome: Literal[events.Outcome, "none", "started"] | None = None
    inputs: dict[str, Any] = {}
    writes: Calls | None = None
    calls: Calls = []
    branches: Messages = []
    policies: Messages | None = None
    asks: Messages = []
    never_asks: Messages = []
    replies: Messages = []
    never_says: Messages = []


class Interruption(Model):
    at: str
    say: Message


class Setting(Model):
    """What a file can say for all of its tests."""

    routine: str | None = None
    today: Annotated[date, BeforeValidator(_day)] = date(2027, 3, 3)
    locale: Annotated[str, AfterValidator(_locale)] = "en_GB"
    user: User = User(id="E1042", name="Sam Lee", roles=["employee"])
    stubs: Stubs = {}


class Dialogue(Setting):
    name: Message
    say: Message
    answers: dict[str, Annotated[Messages, Field(min_length=1)]] = {}
    approve: bool = True
    interrupt: Annotated[list[Interruption], BeforeValidator(_listed)] = []
    then: Messages = []
    missing: Messages = []
    expect: Expectations = Expectations()


class DialogueFile(Setting):
    tests: list[Dialogue]
