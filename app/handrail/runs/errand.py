"""Drives a run: gives the machine what it wants until it needs the user, or ends."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, TypeAlias

from handrail.dialogue import events
from handrail.dialogue.state import Ended
from handrail.routines.facts import CallRecord, Judgement, argument_origin, input_origin
from handrail.routines.format import in_language
from handrail.routines.wants import (
    Finish,
    Position,
    WantArguments,
    WantCall,
    WantInput,
    WantJudgement,
    WantTool,
)
from handrail.runs import asking, endings, gate, improvising, open_arguments, values, writes_ahead
from handrail.runs.elicitation import ToolsQuestion
from handrail.runs.run import Ending, Run
from handrail.runs.tool_lookup import NoTool, look_up
from handrail.runs.values import Target
from handrail.understanding import picks
from handrail.understanding.branches import judge
from handrail.understanding.commands import Command, Used
from handrail.understanding.reading import Context
from handrail.understanding.view import View

STALE_AFTER = timedelta(minutes=5)


@dataclass(frozen=True)
class AskingValue:
    target: Target
    want: WantInput
    prompt: str


@dataclass(frozen=True)
class AskingCondition:
    want: WantJudgement
    prompt: str


@dataclass(frozen=True)
class AskingConsent:
    want: WantCall


@dataclass(frozen=True)
class AskingAboutUnknown:
    pass


@dataclass(frozen=True)
class AskingToRetry:
    """A server is down, and failing would throw away an errand that can still be finished."""


Asking: TypeAlias = AskingValue | AskingCondition | AskingConsent | AskingAboutUnknown | AskingToRetry


class Errand:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.asking: Asking | None = None
        self.tools_question: ToolsQuestion | None = None
        self.ended: Ended | None = None
        self._just_refreshed = False

    def advance(self) -> None:
        self.asking, self._just_refreshed = None, False
        try:
            while self.asking is None and self.ended is None:
                self._move()
        except Ending as ending:
            self.end(ending)

    def end(self, ending: Ending) -> None:
        open_question, self.tools_question, self.asking = self.tools_question, None, None
        if open_question:
            open_question.withdraw(self.run)
        self.ended = endings.cut_short(self.run, ending)

    def _move(self) -> None:
        run = self.run
        if self.tools_question:
            return self._answer_tool(self.tools_question)
        run.walk()
        ahead = writes_ahead.look_ahead(run)
        if ahead and not isinstance(ahead.want, Finish):
            run.position = ahead
        want = run.position.want
        if run.state.unanswered:
            run.tracker.mark(run.state.unanswered, "unknown")
            run.log.emit(asking.for_unknown_outcome(run))
            self.asking = AskingAboutUnknown()
        elif not isinstance(want, WantInput) and (doubted := self._doubted_input()):
            self._ask_again(values.inputs_target(run), doubted)
        elif isinstance(want, WantTool):
            self._find_tool(want.tool, want.tool)
        elif isinstance(want, WantInput):
            self._get_input(want)
        elif isinstance(want, WantArguments):
            self._get_arguments(want)
        elif isinstance(want, WantJudgement):
            self._get_judgement(want)
        elif isinstance(want, WantCall):
            self._call(want, ahead)
        elif run.state.inquiry is None:
            self.ended = endings.finish(run, want)
        else:
            self.ended = improvising.go_on(run, run.state.inquiry, want)
        return None

    def _find_tool(self, written: str, name: str) -> bool:
        """True if the tool is there, and is as the last walk knew it."""
        run, known = self.run, self.run.state.tools.get(written)
        try:
            run.state.tools[written] = look_up(run, name)
        except NoTool as absent:
            if absent.unreachable and (run.consent.is_owed or run.state.unsettled):
                self._ask_to_retry(absent.cause)
            else:
                unsent = CallRecord(tool=name, write=False, arguments=[])
                run.facts.calls.setdefault(run.position.step_id, unsent).error = absent.cause
            return False
        return run.state.tools[written] == known

    def _ask_to_retry(self, cause: str) -> None:
        run, voice = self.run, self.run.log.voice
        text = voice("ask_retry", step=run.step_name)
        run.log.emit(events.Error(message=cause))
        run.log.emit(events.Question(text=text, prompt=text, kind="yes_no", choices=asking.yes_or_no(voice)))
        run.consent.lapse()
        self.asking = AskingToRetry()

    def _get_input(self, want: WantInput) -> None:
        run, name = self.run, str(want.path[-1])
        if want.rejected and input_origin(str(want.path[0])) in run.facts.frozen:
            failure = Finish("failed", problem="given", detail=want.complaint or name)
            self.ended = endings.finish(run, failure)
            return None
        target = values.inputs_target(run, want.path[:-1])
        if want.options is not None and not want.rejected and name not in run.state.searched:
            run.state.searched.add(name)
            return values.take(run, target, lambda view: self._pick(name, view))
        doubted = target.origin(name) in run.state.doubts
        if want.options is not None and not (want.rejected or want.spec.required or doubted):
            return run.facts.set_input(want.path, None)
        complaint = ""
        if want.rejected:
            label = run.log.voice.label(name, want.spec).lower()
            complaint = want.complaint or run.log.voice("invalid", label=label)
        return self._ask_value(target, want, complaint)

    def _pick(self, name: str, view: View) -> list[Command]:
        """The request may name an entry of a list that has only now arrived."""
        opened, request = view.forms[0], self.run.state.messages[0]
        options = opened.options[name]
        picked = picks.read(opened.form, name, options, request, self.run.situation, Context(), 0, alone=True)
        return [*picked.commands, Used(request, tuple(picked.used))]

    def _doubted_input(self) -> str | None:
        """One that would not be asked for, and would go on its default against the user's words."""
        run = self.run
        optional = (
            name for name, spec in run.routine.inputs.items() if not spec.required and not spec.source
        )
        return next(
            (
                name
                for name in optional
                if input_origin(name) in run.state.doubts and name not in run.facts.inputs
            ),
            None,
        )

    def _ask_again(self, target: Target, name: str, complaint: str = "") -> None:
        spec = target.form.fields[name]
        ask = "" if "${" in str(spec.ask) else self.run.log.voice.text(spec.ask)
        self._ask_value(target, WantInput((name,), spec, ask), complaint)

    def _get_arguments(self, want: WantArguments) -> None:
        if not open_arguments.search(self.run, want):
            target = open_arguments.arguments_target(self.run, want.step, want.tool, want.required)
            name = want.required[0]
            self._ask_value(target, WantInput((name,), target.form.fields[name], ""))

    def _ask_value(self, target: Target, want: WantInput, complaint: str = "") -> None:
        run, origin = self.run, target.origin(str(want.path[-1]))
        # The doubt is all that keeps an optional input open.
        doubt = run.state.doubts.pop(origin, None) if want.spec.required else run.state.doubts.get(origin)
        says_nothing = (
            doubt and doubt.kind == "unclear" and want.spec.required and len(run.state.messages) == 1
        )
        preface = asking.explain(run, doubt) if doubt and not says_nothing else complaint
        run.log.emit(asking.for_value(run, want, preface))
        self.asking = AskingValue(target, want, asking.for_value(run, want, "").prompt or preface)

    def _get_judgement(self, want: WantJudgement) -> None:
        run, step_id = self.run, self.run.position.step_id
        made = run.facts.judgements.get(step_id)
        if made is None or made.basis != want.basis:
            conditions = {index: in_language(branch.prose, "en") for index, branch in want.branches.items()}
            settled = judge(conditions, run.state.messages, run.position.memory, run.situation)
            run.facts.judgements[step_id] = Judgement(
                basis=want.basis,
                holds={index: each.holds for index, each in settled.items()},
                by_user=not settled,
                reasons={index: asking.in_words(run, each.condition) for index, each in settled.items()},
            )
        else:
            condition = run.log.voice.text(next(iter(want.branches.values())).prose)
            run.log.emit(asking.for_condition(run, condition))
            self.asking = AskingCondition(want, condition)

    def _call(self, want: WantCall, ahead: Position | None) -> None:
        run = self.run
        if not self._find_tool(want.step.tool, want.tool.name):
            return
        if not want.tool.read_only and self._refresh_stale_reads():
            return
        self._tell_doubts()
        try:
            may_go = want.tool.read_only or not ahead or writes_ahead.all_approved(run, ahead)
            if not (may_go and self._continue_call(gate.pass_through(run, want), None)):
                self.asking = AskingConsent(self._call_in_hand())
        except gate.InvalidArgument as invalid:
            self._ask_again_or_fail(self._call_in_hand(), invalid)

    def _call_in_hand(self) -> WantCall:
        """A later one than the machine wants, while writes are shown ahead."""
        assert isinstance(self.run.position.want, WantCall)
        return self.run.position.want

    def _tell_doubts(self) -> None:
        """Those about an optional argument, which nothing will ask for."""
        run, own = self.run, argument_origin(self.run.position.step_id, "")
        for origin in [each for each in run.state.doubts if each.startswith(own)]:
            label, why = (
                run.log.voice.label(origin.removeprefix(own), None),
                asking.explain(run, run.state.doubts.pop(origin)),
            )
            run.log.reply(f"{why} {run.log.voice('left_unset', label=label)}")

    def _refresh_stale_reads(self) -> bool:
        """Forgets the reads since the last write. Those before it are what that write was decided on."""
        state, calls = self.run.state, self.run.facts.calls
        aged = state.read_at and datetime.now(UTC) - state.read_at > STALE_AFTER
        # Reads that are slow enough to age while they are made would otherwise be made for ever.
        if self._just_refreshed or not (state.stale or aged):
            return False
        state.stale, state.read_at, self._just_refreshed = False, None, True
        while calls and not calls[next(reversed(calls))].write:
            calls.popitem()
        return True

    def _continue_call(self, passage: gate.Passage, answers: dict[str, Any] | None) -> bool:
        self.tools_question = None
        try:
            self.tools_question = ToolsQuestion(passage, passage.send(answers))
        except StopIteration as stop:
            return bool(stop.value)
        return True

    def _answer_tool(self, open_question: ToolsQuestion) -> None:
        run = self.run
        if field := open_question.next_field(run):
            message = open_question.elicitation.message
            self._ask_value(*field, run.log.voice("tool_asks", tool=run.step_name, message=message))
        else:
            self._continue_call(open_question.passage, open_question.reply())

    def _ask_again_or_fail(self, want: WantCall, invalid: gate.InvalidArgument) -> None:
        """A value that the user gave is theirs to correct; any other is the routine's fault."""
        run, voice, parameter = self.run, self.run.log.voice, invalid.parameter or ""
        name = run.routine.input_in((want.step.args or {}).get(parameter)) or ""
        if parameter in run.facts.open_arguments.get(run.position.step_id, {}):
            target, name = open_arguments.arguments_target(run, want.step, want.tool, []), parameter
        elif (
            name in run.facts.inputs
            and input_origin(name) not in run.facts.frozen
            and not run.routine.inputs[name].source
        ):
            target = values.inputs_target(run)
        else:
            cause = f"`{parameter}`: {invalid.cause}" if parameter else invalid.cause
            raise Ending(
                "failed",
                "failed",
                voice("bad_arguments", step=run.step_name, tool=want.tool.name, cause=cause),
            )
        spec = target.form.fields[name]
        complaint = voice("refused_value", label=voice.label(name, spec).lower(), cause=invalid.cause)
        self._ask_again(target, name, complaint)
