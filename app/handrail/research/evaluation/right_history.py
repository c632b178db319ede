"""The right history of a test: its routine, walked with its answers and no language model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from handrail.authoring.trials.dialogues import Dialogue
from handrail.authoring.trials.judging import judge_calls
from handrail.authoring.trials.matching import matches
from handrail.authoring.trials.playing import Player
from handrail.authoring.trials.recording import Recording
from handrail.authoring.trials.simulated_user import subject
from handrail.authoring.trials.suite import Case, Suite
from handrail.authoring.trials.tool_specs import is_built_in
from handrail.dialogue import events
from handrail.executor.interface import Blank, Entry, Executor, Filled, OnText, Prompt, Written
from handrail.models.belief import DISBELIEF

NOT_SENT = {"error": "Not sent: the user did not approve it."}


@dataclass(frozen=True)
class Said:
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class Made:
    """A call that was sent, or was shown to the user and not approved."""

    tool: str
    arguments: dict[str, Any]
    result: Any
    sent: bool = True


History: TypeAlias = list[Said | Made]


class WithoutLanguageModel:
    """Embeds, and otherwise knows nothing, so that whatever code can't read is asked for."""

    calls = 0
    thresholds = DISBELIEF
    is_reader = False

    def __init__(self, executor: Executor) -> None:
        self.name, self.device, self.languages = executor.name, executor.device, executor.languages
        self.embedder_id, self._executor = executor.embedder_id, executor

    def load(self) -> None:
        """There is nothing to load."""

    def close(self) -> None:
        """The embedder's owner closes it."""

    def add_entry(self, prompt: Prompt, written: Written, blanks: Sequence[Blank], *, may_end: bool) -> Entry:
        return Entry(None, Filled(None), {None: 0.0})

    def write(self, prompt: Prompt, max_tokens: int, on_sentence: OnText | None = None) -> str:
        return ""

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return self._executor.embed(texts)


def right_history(suite: Suite, case: Case, player: Player) -> History | None:
    """None when no walk gives the calls that the test expects. `player` has no language model."""
    dialogue = case.dialogue
    if dialogue.expect.outcome == "none":
        return [Said("user", dialogue.say)]
    # An optional value is never asked for, so only the test's own message can give it.
    openings = [*([f"/{dialogue.routine}"] if dialogue.routine else []), dialogue.say]
    # Where the user changes their mind, the answers may hold the later values.
    for opening in reversed(openings) if dialogue.interrupt else openings:
        recording = player.play(replace(case, dialogue=dialogue.model_copy(update={"say": opening})))
        started = dialogue.routine in (None, *recording.routines.values())
        played = started and not recording.stuck and not recording.stub_faults
        if played and not any(judge_calls(suite, case, recording.all(events.ToolCall))):
            return history_of(recording, dialogue)
    return None


def history_of(recording: Recording, dialogue: Dialogue) -> History:
    """Without approvals, and without questions about what the opening message says."""
    history: History = [Said("user", dialogue.say)]
    results = iter(recording.results)
    unprompted = {*dialogue.then, *(each.say for each in dialogue.interrupt)}
    answers = [*(turn.message for turn in recording.turns[1:]), None]
    for turn, answer in zip(recording.turns, answers, strict=True):
        for event in turn.heard:
            if isinstance(event, events.ToolCall) and not is_built_in(event.tool):
                history.append(Made(event.tool, event.arguments, next(results, None)))
        spoken = (events.Question, events.Confirmation, events.Reply)
        last = next((event for event in reversed(turn.heard) if isinstance(event, spoken)), None)
        if last is None or answer is None:
            continue
        if isinstance(last, events.Confirmation):
            if answer != "yes":
                arguments = last.arguments[0] if isinstance(last.arguments, list) else last.arguments
                history.append(Made(last.tool, arguments, NOT_SENT, sent=False))
                history += [Said("user", answer)] if answer in unprompted else []
        elif isinstance(last, events.Reply) or answer in unprompted or _is_needed(last, dialogue):
            history += [Said("assistant", last.text), Said("user", answer)]
    return history


def calls_in(history: History) -> list[Made]:
    return [each for each in history if isinstance(each, Made)]


def judged_from(history: History, dialogue: Dialogue) -> int:
    """The place after the last correction: a test vouches for no call that a correction has overtaken."""
    said = {Said("user", each.say) for each in dialogue.interrupt}
    places = [place for place, each in enumerate(history) if isinstance(each, Said) and each in said]
    return max((place for place in places if calls_in(history[place:])), default=0)


def accepted_arguments(call: Made, dialogue: Dialogue) -> dict[str, Any]:
    """Its arguments, with the test's `{contains: …}` in place of free text."""
    patterns = list(_patterns(call, dialogue))
    return {
        name: next((each[name] for each in patterns if name in each and matches(each[name], value)), value)
        for name, value in call.arguments.items()
    }


def _patterns(call: Made, dialogue: Dialogue) -> Iterator[dict[str, Any]]:
    for expected in [*(dialogue.expect.writes or ()), *dialogue.expect.calls]:
        if expected.tool == call.tool and expected.args:
            yield expected.args


def _is_needed(question: events.Question, dialogue: Dialogue) -> bool:
    name = subject(question)
    return name in ("branch", "unknown_outcome") or bool({name, name.partition(".")[0]} & {*dialogue.missing})
