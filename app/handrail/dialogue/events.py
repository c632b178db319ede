"""The one stream of typed events that the window, the terminal and the history all read.

Text is in the conversation's language, and is plain text. `run` tells the runs of routines apart: a side
question starts a second run while the first is still open.
"""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

StepStatus = Literal["running", "done", "failed", "blocked", "declined", "skipped", "unknown"]
StepKind = Literal["call", "fork", "routine", "compute", "say", "finish"]
Outcome = Literal["done", "cancelled", "blocked", "failed", "unknown"]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, serialize_by_alias=True, validate_by_name=True)


class OutlineBranch(_Record):
    name: str
    steps: "list[OutlineStep]"


class OutlineStep(_Record):
    step: str
    name: str
    kind: StepKind
    branches: list[OutlineBranch] = []
    on_error: "list[OutlineStep]" = []
    steps: "list[OutlineStep]" = []
    """Those of the routine that it calls."""


class Choice(_Record):
    label: str
    answer: str
    """The message that picks it."""


class ShownFile(_Record):
    name: str
    media_type: str
    size: int
    path: str


class Excerpt(_Record):
    """Where on a receipt a value is printed."""

    name: str
    picture: str
    """The path of its page, as a PNG."""
    box: tuple[float, float, float, float]
    """Left, top, right and bottom, as shares of the page."""


class ShownValue(_Record):
    label: str
    value: str
    editable: bool = False
    """Whether the message `label: new value` corrects it."""
    changed: bool = False
    """The last message changed what an earlier card showed."""
    source: Excerpt | None = None
    files: list[ShownFile] = []


class Line(_Record):
    number: int
    """What a message calls it by."""
    values: list[ShownValue]


class Lines(_Record):
    """A card's batch or list, as a table."""

    label: str
    """Of the input that holds them. Empty when they can't be changed."""
    rows: list[Line]
    common: list[ShownValue]
    """The values that go with all of them."""
    can_add: bool


class Said(_Record):
    text: str
    used: list[tuple[int, int]]
    """Where the words that gave values begin and end, in characters."""


class Table(_Record):
    columns: list[str]
    rows: list[list[Any]]
    total: int
    """How many rows the result has; `rows` may be only the first of them."""
    caption: str = ""
    """What the reply's text says besides these records."""


class Chart(_Record):
    kind: Literal["bar", "line"]
    title: str
    labels: list[str]
    values: list[float]


class UserMessage(_Record):
    """Kept in the history. `chat --json` doesn't echo it."""

    type: Literal["message"] = "message"
    text: str
    files: list[ShownFile] = []


class File(ShownFile):
    """One that a tool returned."""

    type: Literal["file"] = "file"
    run: str


class RoutineStarted(_Record):
    type: Literal["routine_started"] = "routine_started"
    routine: str
    run: str
    name: str
    outline: list[OutlineStep]


class Improvised(_Record):
    """A question that no routine covers has a run of its own. This comes again whenever it gains a step."""

    type: Literal["improvised"] = "improvised"
    run: str
    name: str
    outline: list[OutlineStep]


class ImprovisedFinished(_Record):
    type: Literal["improvised_finished"] = "improvised_finished"
    run: str
    outcome: Outcome
    draft: dict[str, Any] | None = None
    """When it found an answer: the same steps as a routine, in the pack format."""


class StepChanged(_Record):
    type: Literal["step"] = "step"
    step: str
    name: str
    status: StepStatus
    run: str
    seconds: float | None = None
    """How long its tool took."""


class StepsReset(_Record):
    """A correction or a restart undid these steps: they are to come again."""

    type: Literal["steps_reset"] = "steps_reset"
    steps: list[str]
    run: str


class BranchTaken(_Record):
    type: Literal["branch"] = "branch"
    step: str
    taken: str | None
    reason: str
    run: str
    index: int | None
    """Among the fork's branches; None when none holds."""
    values: str = ""
    """The values that decided it, without the conditions: `Span days: 7, Balance days: 5`."""
    is_code: bool = False
    """The reason is the conditions as they are written."""


class ToolCall(_Record):
    type: Literal["tool_call"] = "tool_call"
    tool: str
    arguments: dict[str, Any]
    step: str
    run: str
    sources: dict[str, list[str]] = {}
    """By parameter, the names it came from: `inputs.start`, `user.id`, `span.days`, or `conversation`."""


class ToolResult(_Record):
    type: Literal["tool_result"] = "tool_result"
    tool: str
    preview: str
    step: str
    run: str
    ok: bool = True


class Variables(_Record):
    """Variable memory as it stands: a preview by name."""

    type: Literal["variables"] = "variables"
    previews: dict[str, str]
    run: str
    sensitive: list[str] = []
    """The fields to mask in exports that the run holds or takes as inputs, in lower case."""


class PolicyNotice(_Record):
    type: Literal["policy"] = "policy"
    rule: str
    effect: Literal["warn", "confirm", "block"]
    message: str
    step: str
    run: str
    values: str = ""
    """The rule's condition with real values, such as `6200 > 5000`."""
    action: str = ""
    """What the user can do next."""


class Question(_Record):
    type: Literal["question"] = "question"
    text: str
    """Complete, with any numbered choices."""
    prompt: str
    """The text without the numbered choices."""
    kind: str
    """An input's type, `routine`, `yes_no`, or `unknown_outcome`."""
    input: str | None = None
    field: str | None = None
    """Inside a group, the whole way to the value: `lines.0.amount`."""
    routines: list[str] | None = None
    choices: list[Choice] = []


class Confirmation(_Record):
    type: Literal["confirmation"] = "confirmation"
    tool: str
    arguments: dict[str, Any] | list[dict[str, Any]]
    title: str
    calls: list[list[ShownValue]]
    """Each call's arguments in human form."""
    lines: Lines | None = None
    text: str
    step: str
    run: str
    said: list[Said] = []
    """The user's messages that the values came from."""
    unused: list[str] = []
    """The user's words that seem to bear on the errand and were not applied."""
    changed: list[str] = []
    """The inputs that the last message changed."""
    part: tuple[int, int] | None = None
    """Its number, and how many cards there are, where nothing is sent until all of them are approved."""


class Reply(_Record):
    type: Literal["reply"] = "reply"
    text: str
    citations: list[dict[str, str]] = []
    """Each has `source` and `quote`, then `place` (a page or a heading) and the whole `passage`."""
    table: Table | None = None
    """When the text shows a list of records."""
    chart: Chart | None = None
    markdown: str | None = None
    """The text with its values escaped, when the routine's author marked it up or an answer is marked."""
    certainty: Literal["sure", "closest", "none"] | None = None
    """Of the reply to a question."""
    sensitive: bool | None = None
    """It repeats an errand that held a sensitive field."""
    unmet: bool | None = None
    """It declines a request, or lists what can be done instead."""


class ReplySoFar(_Record):
    """The checked sentences of a reply that the model is still writing. The next `reply` replaces them."""

    type: Literal["reply_so_far"] = "reply_so_far"
    text: str


class RoutineFinished(_Record):
    type: Literal["routine_finished"] = "routine_finished"
    routine: str
    outcome: Outcome
    run: str


class Error(_Record):
    type: Literal["error"] = "error"
    message: str


class Notice(_Record):
    """Something about the app itself, such as a fallback to another model."""

    type: Literal["notice"] = "notice"
    message: str


class Progress(_Record):
    type: Literal["progress"] = "progress"
    task: str
    done: float = 0
    total: float = 0
    """Zero when there is nothing to count."""


class Waiting(_Record):
    type: Literal["waiting"] = "waiting"
    for_: Literal["message", "answer", "confirmation"] = Field(alias="for")
    seconds: float
    model_calls: int
    model: str
    conversation: str


Event: TypeAlias = Annotated[
    UserMessage
    | File
    | RoutineStarted
    | Improvised
    | ImprovisedFinished
    | StepChanged
    | StepsReset
    | BranchTaken
    | ToolCall
    | ToolResult
    | Variables
    | PolicyNotice
    | Question
    | Confirmation
    | Reply
    | ReplySoFar
    | RoutineFinished
    | Error
    | Notice
    | Progress
    | Waiting,
    Field(discriminator="type"),
]
_EVENT: TypeAdapter[Event] = TypeAdapter(Event)


def to_json(event: Event) -> str:
    absent = {name for name, value in event if value is None and name != "taken" and name != "index"}
    return event.model_dump_json(exclude=absent)


def from_json(line: str) -> Event:
    return _EVENT.validate_json(line)
