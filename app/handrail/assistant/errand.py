"""Drives a run: gives the machine what it wants until it needs the user, or ends."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, TypeAlias

from handrail.assistant import events, gate, open_arguments, questions, results, values
from handrail.assistant.run import Ending, Run
from handrail.assistant.state import Ended
from handrail.assistant.values import Target
from handrail.reading.form import Form
from handrail.reading.judging import judge
from handrail.reading.parameters import as_input
from handrail.routines.facts import CallRecord, Judgement, input_origin
from handrail.routines.format import in_language
from handrail.routines.tool_spec import ToolSpec
from handrail.routines.wants import Finish, WantArguments, WantCall, WantInput, WantJudgement, WantTool
from handrail.suggestions import suggest
from handrail.tools.connections import Elicitation
from handrail.tools.errors import NotSent

STALE_AFTER = timedelta(minutes=5)


@dataclass(frozen=True)
class AskingValue:
    target: Target
    want: WantInput


@dataclass(frozen=True)
class AskingCondition:
    want: WantJudgement


@dataclass(frozen=True)
class AskingConsent:
    want: WantCall


@dataclass(frozen=True)
class AskingAboutUnknown:
    pass


@dataclass
class ToolsQuestion:
    """A call that is in flight, waiting for the user's answers to its server."""

    passage: gate.Passage
    elicitation: Elicitation
    answers: dict[str, Any] = field(default_factory=dict)


Asking: TypeAlias = AskingValue | AskingCondition | AskingConsent | AskingAboutUnknown


class Errand:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.asking: Asking | None = None
        self.tools_question: ToolsQuestion | None = None
        self.ended: Ended | None = None

    def advance(self) -> None:
        self.asking = None
        try:
            while self.asking is None and self.ended is None:
                self._move()
        except Ending as ending:
            self.end(ending)

    def end(self, ending: Ending) -> None:
        run = self.run
        if self.tools_question:
            self._continue_call(self.tools_question.passage, None)
        if run.state.unanswered:
            step = run.tracker.name(run.state.unanswered)
            ending = Ending("unknown", "unknown", run.desk.voice("unknown_left", step=step))
        run.tracker.mark(run.position.step_id, ending.status)
        self._close(ending.outcome, events.Reply(text=ending.text))

    def _move(self) -> None:
        run = self.run
        if self.tools_question:
            return self._answer_tool(self.tools_question)
        want = run.walk().want
        if isinstance(want, WantTool):
            self._find_tool(want.tool)
        elif run.state.unanswered:
            self._ask_about_unknown(run.state.unanswered)
        elif isinstance(want, WantInput):
            self._get_input(want)
        elif isinstance(want, WantArguments):
            self._get_arguments(want)
        elif isinstance(want, WantJudgement):
            self._get_judgement(want)
        elif isinstance(want, WantCall):
            self._call(want)
        else:
            self._finish(want)
        return None

    def _ask_about_unknown(self, step_id: str) -> None:
        self.run.tracker.mark(step_id, "unknown")
        self.run.desk.emit(questions.for_unknown_outcome(self.run))
        self.asking = AskingAboutUnknown()

    def _find_tool(self, written: str) -> None:
        run, voice = self.run, self.run.desk.voice
        listed = run.pack.manifest.connections
        connection, dot, _ = written.partition(".")
        offered: dict[str, ToolSpec] = {}
        problem = ""
        for each in [connection] if dot else listed:
            try:
                offered |= run.desk.connections.tools(each, run.desk.cancel)
            except NotSent as error:
                problem = str(error)
        found = [spec for name, spec in offered.items() if written in (name, name.partition(".")[2])]
        if len(found) == 1:
            run.tools[written] = found[0]
        elif run.state.unanswered:  # its server being down doesn't make the write a failure
            self._ask_about_unknown(run.state.unanswered)
        else:
            absent = problem or voice("no_tool", tool=written, hint=suggest(written, offered))
            error_text = voice("two_tools", tool=written, example=found[0].name) if found else absent
            run.facts.calls[run.position.step_id] = CallRecord(
                tool=written, write=False, arguments=[], error=error_text
            )

    def _get_input(self, want: WantInput) -> None:
        run, name = self.run, str(want.path[-1])
        target = values.inputs_target(run, want.path[:-1])
        if want.options is not None and not want.rejected and name not in run.state.searched:
            run.state.searched.add(name)
            reading = values.picked(
                run, name, want.spec, want.options, run.state.messages[0], answering=False
            )
            return values.accept(run, target, reading)
        if want.options is not None and not want.rejected and not want.spec.required:
            return run.facts.set_input(want.path, None)
        complaint = ""
        if want.rejected:
            label = run.desk.voice.label(name, want.spec).lower()
            complaint = want.complaint or run.desk.voice("invalid", label=label)
        return self._ask_value(target, want, complaint)

    def _get_arguments(self, want: WantArguments) -> None:
        if not open_arguments.search(self.run, want):
            target = open_arguments.arguments_target(self.run, want.step, want.tool, want.required)
            name = want.required[0]
            self._ask_value(target, WantInput((name,), target.form.fields[name], ""))

    def _ask_value(self, target: Target, want: WantInput, complaint: str = "") -> None:
        run, origin = self.run, target.origin(str(want.path[-1]))
        doubt = run.state.doubts.pop(origin, None)
        preface = questions.explain(run, doubt) if doubt else complaint
        run.desk.emit(questions.for_value(run, want, preface))
        self.asking = AskingValue(target, want)

    def _get_judgement(self, want: WantJudgement) -> None:
        run, step_id = self.run, self.run.position.step_id
        made = run.facts.judgements.get(step_id)
        if made is None or made.basis != want.basis:
            conditions = {index: in_language(branch.prose, "en") for index, branch in want.branches.items()}
            verdicts = judge(conditions, run.state.messages, run.position.memory, run.situation)
            run.facts.judgements[step_id] = Judgement(basis=want.basis, holds=verdicts, by_user=not verdicts)
        else:
            condition = run.desk.voice.text(next(iter(want.branches.values())).prose)
            run.desk.emit(questions.for_condition(run, condition))
            self.asking = AskingCondition(want)

    def _call(self, want: WantCall) -> None:
        run = self.run
        if not want.tool.read_only and self._refresh_stale_reads():
            return
        try:
            if not self._continue_call(gate.pass_through(run, want), None):
                self.asking = AskingConsent(want)
        except gate.InvalidArgument as invalid:
            self._ask_again_or_fail(want, invalid)

    def _refresh_stale_reads(self) -> bool:
        """Forgets the reads since the last write. Those before it are what that write was decided on."""
        state, calls = self.run.state, self.run.facts.calls
        if not (state.stale or (state.read_at and datetime.now(UTC) - state.read_at > STALE_AFTER)):
            return False
        state.stale, state.read_at = False, None
        while calls and not calls[next(reversed(calls))].write:
            calls.popitem()
        self.run.tools.clear()
        return True

    def _continue_call(self, passage: gate.Passage, answers: dict[str, Any] | None) -> bool:
        self.tools_question = None
        try:
            self.tools_question = ToolsQuestion(passage, passage.send(answers))
        except StopIteration as stop:
            return bool(stop.value)
        return True

    def _answer_tool(self, open_question: ToolsQuestion) -> None:
        run, schema, answers = self.run, open_question.elicitation.schema, open_question.answers
        properties = schema.get("properties") or {}
        fields = {
            name: as_input(name, properties.get(name), schema)
            for name in schema.get("required") or properties
        }
        fields = fields or {"": as_input("", {"type": "boolean"}, schema)}  # only asks whether to go on
        name = next((name for name in fields if name not in answers), None)
        if name is None:
            reply = {name: value for name, value in answers.items() if name}
            self._continue_call(open_question.passage, None if answers.get("") is False else reply)
            return

        def store(name: str, value: Any) -> None:
            answers.update({} if value is None else {name: value})

        target = Target(Form(run.step_name, fields), dict(answers), lambda each: f"tool:{each}", store)
        preface = run.desk.voice("tool_asks", tool=run.step_name, message=open_question.elicitation.message)
        self._ask_value(target, WantInput((name,), fields[name], " " if len(fields) == 1 else ""), preface)

    def _ask_again_or_fail(self, want: WantCall, invalid: gate.InvalidArgument) -> None:
        """A value that the user gave is theirs to correct; any other is the routine's fault."""
        run, voice, parameter = self.run, self.run.desk.voice, invalid.parameter or ""
        name = want.parameter_inputs.get(parameter, "")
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
        ask = "" if "${" in str(spec.ask) else voice.text(spec.ask)
        self._ask_value(target, WantInput((name,), spec, ask), complaint)

    def _finish(self, want: Finish) -> None:
        run, voice = self.run, self.run.desk.voice
        if want.problem == "no_user":
            raise Ending("blocked", "blocked", voice("no_user", step=run.step_name))
        if want.problem:
            detail = want.detail
            if want.problem == "no_options":
                detail = voice.label(detail, run.routine.inputs.get(detail))
            text = voice(f"failed_{want.problem}", step=run.step_name, id=run.position.step_id, detail=detail)
            if want.problem != "no_options":
                run.desk.emit(events.Error(message=text))
            raise Ending("failed", "failed", text)
        if want.reply is not None:
            reply = events.Reply(text=want.reply)
        elif want.summarize is not None:
            reply = results.summarize(want.summarize, run.position.memory, voice, run.situation)
        elif run.position.last_result is not None:
            reply = results.show(run.position.last_result, voice)
        else:
            reply = events.Reply(text=voice("done"))
        self._close(want.outcome, reply)

    def _close(self, outcome: events.Outcome, reply: events.Reply) -> None:
        run, state = self.run, self.run.state
        if outcome != "done" and state.changes:
            reply = events.Reply(text=f"{reply.text}\n{questions.changes_made(run)}")
        elif outcome == "cancelled":
            reply = events.Reply(text=f"{reply.text} {run.desk.voice('nothing_changed')}")
        run.desk.emit(reply)
        run.desk.emit(events.RoutineFinished(routine=state.routine, outcome=outcome, run=state.run))
        writes = any(not tool.read_only for tool in run.tools.values())
        self.asking = None
        self.ended = Ended(
            routine=state.routine,
            outcome=outcome,
            reply=reply.text,
            changes=state.changes,
            inputs=run.facts.inputs,
            attempted_write=writes,
        )
