"""One errand with the model calling the tools by itself, in a host that confirms writes."""

import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace

from handrail.authoring.trials.recording import shown_call
from handrail.authoring.trials.stub_tools import Script
from handrail.authoring.trials.suite import Case
from handrail.executor.interface import PromptTooLong
from handrail.executor.tool_calls import attempts_a_call, spoken
from handrail.executor.tool_chat import Chat
from handrail.research.evaluation.bench import Bench
from handrail.research.evaluation.briefing import Briefer
from handrail.research.evaluation.judging import CallVerdict, errand_score, judge_call, judge_errand
from handrail.research.evaluation.right_history import NOT_SENT, History, Made, Said, calls_in, judged_from
from handrail.research.evaluation.scores import Score, TurnCost
from handrail.research.evaluation.transcript import Transcript
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused

MAX_TOKENS = 256
MAX_QUESTIONS = 3
SPARE_REPLIES = 6
"""Beyond one for each part of the right history."""

_ASKS = re.compile(
    r"[?？]|\b(lacks?|missing|provide|specify|need|tell me)\b|请(提供|告诉)|缺少", re.IGNORECASE
)
_UNREADABLE = "That call could not be read. Write it again in the right format."
_GO_ON = "Yes, go ahead with what I have told you."


@dataclass(frozen=True)
class _Reply:
    text: str
    call: Made | None
    seconds: float


class BaselineErrand:
    def __init__(self, bench: Bench, case: Case, right: History | None, briefer: Briefer, chat: Chat) -> None:
        self._bench, self._case, self._right, self._chat = bench, case, right, chat
        self._briefing, self._has_variables = briefer.briefing(case.dialogue), briefer.has_variables
        self._tools = {tool.name: tool for tool in bench.offered.values()}
        self._script = Script(case.stubs, case.dialogue)
        self._history: History = []
        self._interruptions = list(case.dialogue.interrupt)
        self._replies_left = len(right or ()) + SPARE_REPLIES
        self._questions = self._needless = 0
        self._turns: list[TurnCost] = []
        self._on_the_right_history: dict[int, _Reply] = {}
        """By the place in that history of the call that was due."""

    def score(self) -> Score:
        self._chat.prepare(self._briefing)
        for opening in (self._case.dialogue.say, *self._case.dialogue.then):
            message: str | None = opening
            while message is not None and self._replies_left:
                message = self._timed_turn(message)
        verdicts, seconds = self._single_calls()
        errand = judge_errand(calls_in(self._history), self._right, self._bench.whole, self._case)
        score = errand_score(
            errand, None if self._right is None else verdicts, self._questions, self._needless
        )
        transcript = [_line(each) for each in self._history]
        return replace(score, turns=self._turns, right_history_seconds=seconds or None, transcript=transcript)

    def _single_calls(self) -> tuple[list[CallVerdict], float]:
        verdicts, seconds, history = [], 0.0, self._right or []
        for place, right in enumerate(history):
            if isinstance(right, Made):
                reply = self._on_the_right_history.get(place) or self._ask(history[:place])
                if place >= judged_from(history, self._case.dialogue):
                    verdicts.append(self._judged(reply.call, right))
                seconds += reply.seconds
        return verdicts, seconds

    def _timed_turn(self, message: str) -> str | None:
        began, before, left = time.perf_counter(), replace(self._chat.usage), self._replies_left
        self._history.append(Said("user", message))
        answer = self._turn()
        usage = self._chat.usage.since(before)
        self._turns.append(TurnCost(time.perf_counter() - began, left - self._replies_left, usage))
        return answer

    def _turn(self) -> str | None:
        """The user's next message, if there is one."""
        while self._replies_left:
            self._replies_left -= 1
            reply = self._ask(self._history)
            if self._is_on_the_right_history():
                self._on_the_right_history[len(self._history)] = reply
            if reply.call is None:
                self._history.append(Said("assistant", spoken(reply.text) or reply.text))
                return _UNREADABLE if attempts_a_call(reply.text) else self._answer(spoken(reply.text))
            earlier = Counter(shown_call(call.tool, call.arguments) for call in calls_in(self._history))
            if earlier[shown_call(reply.call.tool, reply.call.arguments)] >= 2:
                return None  # going round in a circle
            if (interruption := self._make(reply.call)) is not None:
                return interruption
        return None

    def _make(self, call: Made) -> str | None:
        """Returns what the user says in place of approving it."""
        tool, said = self._tools.get(call.tool), None
        if tool is None:
            call = replace(call, result={"error": f"There is no tool named {call.tool}."})
        elif violations := tool.violations(call.arguments):
            call = replace(call, result={"error": f"Invalid arguments: {violations[0].message}"})
        elif not tool.read_only and ((said := self._interruption(True)) or not self._case.dialogue.approve):
            call = replace(call, result=NOT_SENT)
        else:
            try:
                call = replace(call, result=self._script(call.tool, call.arguments), sent=True)
            except (ToolRefused, OutcomeUnknown, NotSent) as error:
                cause = "Nothing was found." if isinstance(error, NotSent) else str(error)
                call = replace(call, result={"error": cause}, sent=True)
        self._history.append(call)
        return said

    def _answer(self, text: str) -> str | None:
        """It can't tell which value is wanted, so it gives all that its message left out."""
        dialogue, made = self._case.dialogue, calls_in(self._history)
        done = bool(made) and judge_errand(made, self._right, self._bench.whole, self._case)[0]
        if done or not _ASKS.search(text) or self._questions == MAX_QUESTIONS:
            return None
        self._questions += 1
        self._needless += self._questions > len(dialogue.missing)
        if said := self._interruption(False):
            return said
        left_out = [name for name in dialogue.answers if {name, name.partition(".")[0]} & {*dialogue.missing}]
        corrected = len(self._interruptions) < len(dialogue.interrupt)
        names = left_out if corrected or (left_out and self._questions == 1) else list(dialogue.answers)
        if len(names) == 1 and names == left_out:
            return dialogue.answers[names[0]][-1]
        return "; ".join(f"{name}: {dialogue.answers[name][-1]}" for name in names) or _GO_ON

    def _interruption(self, at_confirmation: bool) -> str | None:
        due = self._interruptions and (self._interruptions[0].at == "confirmation") == at_confirmation
        return self._interruptions.pop(0).say if due else None

    def _ask(self, history: History) -> _Reply:
        transcript = Transcript(self._bench, history, has_variables=self._has_variables)
        began, text = time.perf_counter(), ""
        with suppress(PromptTooLong):  # a conversation that outgrows the context has failed
            text = self._chat.reply(self._briefing, transcript.messages, MAX_TOKENS)
        return _Reply(text, transcript.call_in(text), time.perf_counter() - began)

    def _is_on_the_right_history(self) -> bool:
        right = self._right or []
        return len(self._history) < len(right) and all(map(self._agree, self._history, right))

    def _agree(self, own: Said | Made, right: Said | Made) -> bool:
        if isinstance(own, Made) and isinstance(right, Made):
            return own.sent == right.sent and self._judged(own, right).fails_at is None
        both_ask = isinstance(own, Said) and isinstance(right, Said) and own.role == right.role == "assistant"
        return both_ask or own == right

    def _judged(self, call: Made | None, right: Made) -> CallVerdict:
        return judge_call(call, right, self._case.dialogue, self._tools.get(right.tool))


def _line(each: Said | Made) -> str:
    if isinstance(each, Made):
        return f"call {shown_call(each.tool, each.arguments)}" + ("" if each.sent else f" {each.result}")
    return f"> {each.text}" if each.role == "user" else " ".join(each.text.split())
