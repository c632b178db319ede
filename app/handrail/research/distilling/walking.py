"""Walks a request's routine on stubs. The values are known, so no model reads the message."""

from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from handrail.authoring.trials.branches import way_id, ways
from handrail.authoring.trials.dialogues import Dialogue, Stubs
from handrail.authoring.trials.made_up import MadeUpResults
from handrail.authoring.trials.stub_tools import Script
from handrail.authoring.trials.suite import Suite
from handrail.authoring.trials.tool_specs import full_name
from handrail.dialogue.voice import Voice
from handrail.errors import HandrailError
from handrail.models.belief import DISBELIEF
from handrail.policy.verdicts import findings
from handrail.research.distilling.requests import Message, Request, put
from handrail.research.distilling.stating import Stater
from handrail.research.distilling.values import NoValue
from handrail.research.distilling.wordings import language_of
from handrail.research.evaluation.right_history import History, Made, Said
from handrail.routines.expressions import Scope
from handrail.routines.facts import CallRecord, Facts, Judgement, OpenValue, Path, follow
from handrail.routines.format import Input, in_language
from handrail.routines.machine import Surroundings, walk
from handrail.routines.tool_spec import ToolSpec
from handrail.routines.wants import Finish, Position, WantArguments, WantCall, WantInput, WantJudgement
from handrail.runs.asking import numbered
from handrail.tables.tools import TABLE_PARAMETERS, TABLE_TOOLS, run_table_tool
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from handrail.understanding import picks
from handrail.understanding.branches import judge
from handrail.understanding.commands import Pick
from handrail.understanding.form import Form
from handrail.understanding.parameters import handle_by_name
from handrail.understanding.reading import Context
from handrail.understanding.situation import Situation

UNKNOWN_VALUES = "values not known"
UNKNOWN_BRANCH = "branch not known"
FAILED = "failed on the stubs"
SEARCHES = "searches documents"

_MOST_MOVES = 100
_TRIES = 20


class NoTrace(Exception):
    """Its message is one of the reasons above."""


@dataclass(frozen=True)
class Stage:
    """Where one request is played."""

    suite: Suite
    form: Form
    setting: Dialogue
    """Its day, its user, and what the test expects if the request is that test's own message."""
    stubs: list[Stubs]
    situation: Situation
    stater: Stater


class Walker:
    def __init__(self, request: Request, stage: Stage) -> None:
        if request.unknown:
            raise NoTrace(UNKNOWN_VALUES)
        self._stage, self._pack, setting = stage, stage.suite.pack, stage.setting
        self._routine = self._pack.routines[request.routine]
        said = [each for each in (request.opening, request.correction) if each]
        self._text = "\n".join(each.text for each in said)
        self._values = {name: value for each in said for name, value in each.values.items()}
        self._voice = Voice(request.locale, language_of(self._text))
        self._facts = Facts(today=request.today, inputs=self._values if self._routine.inputs else {})
        self._tools: dict[str, ToolSpec] = {}
        manifest = self._pack.manifest
        display = self._voice.display_functions(manifest.currency)
        user, language = setting.user.model_dump(), self._voice.language
        self._around = Surroundings(user, self._tools, manifest.bind, language, display, TABLE_PARAMETERS)
        self._script = Script(stage.stubs, setting)
        self._history: History = [Said("user", self._text)]

    def history(self) -> History:
        """Raises `NoTrace`."""
        for _ in range(_MOST_MOVES):
            position = self._walk()
            match position.want:
                case Finish(problem="expression" | "no_user"):
                    break
                case Finish(reply=reply):
                    return [*self._history, Said("assistant", reply)] if reply else self._history
                case WantCall() as want:
                    if refusal := self._refusal(want):
                        return [*self._history, Said("assistant", refusal)]
                    self._call(position.step_id, want)
                case WantInput() as want:
                    self._give_input(want)
                case WantArguments() as want:
                    self._give_arguments(position, want)
                case WantJudgement() as want:
                    self._judge(position, want)
                case want:
                    tools = self._stage.suite.tools
                    tool = (TABLE_TOOLS | tools).get(full_name(want.tool, self._pack, tools))
                    if tool is None:
                        raise NoTrace(SEARCHES)
                    self._tools[want.tool] = tool
        raise NoTrace(FAILED)

    def _walk(self) -> Position:
        return walk(self._routine, self._facts, self._around)

    def _refusal(self, want: WantCall) -> str:
        names = {"user": self._around.user, "today": self._facts.today.isoformat()}
        scope, rules = Scope(names, self._around.display), self._pack.rules
        for arguments in want.arguments:
            for finding in findings(rules, want.tool.name, arguments, scope, self._voice.language):
                if finding.fault:
                    raise NoTrace(FAILED)
                if finding.effect == "block":
                    return finding.message
        return ""

    def _call(self, step_id: str, want: WantCall) -> None:
        tool = want.tool
        record = CallRecord(tool=tool.name, write=not tool.read_only, arguments=want.arguments)
        self._facts.calls[step_id] = record
        for arguments in want.arguments:
            try:
                record.results.append(self._result(tool.name, arguments))
            except ToolRefused as error:
                record.error = str(error)
            except (HandrailError, OutcomeUnknown):
                raise NoTrace(FAILED) from None
            result = record.results[-1] if record.error is None else {"error": record.error}
            self._history.append(Made(tool.name, arguments, result))
            if record.error is not None:
                return

    def _result(self, tool: str, arguments: dict[str, Any]) -> Any:
        suite = self._stage.suite
        if tool not in suite.tools:
            return run_table_tool(tool, arguments)
        try:
            return self._script(tool, arguments)
        except NotSent:
            return MadeUpResults(suite, suite.tools, self._stage.setting)(tool, arguments)

    def _give_input(self, want: WantInput) -> None:
        label = self._voice.label(str(want.path[-1]), want.spec).lower()
        question = f"{want.complaint} {want.question or self._voice('ask', label=label)}".strip()
        if want.options is not None:
            return self._pick(want, question)
        before = self._facts.inputs
        for _ in range(_TRIES):
            answer = self._made_up(want.path, want.spec)
            self._facts.inputs = deepcopy(before)
            put(self._facts.inputs, want.path, follow(answer.values, want.path))
            following = self._walk().want
            if not (isinstance(following, WantInput) and following.rejected):
                return self._exchange(question, answer.text)
        raise NoTrace(UNKNOWN_VALUES)

    def _pick(self, want: WantInput, question: str) -> None:
        options, name = want.options or [], str(want.path[-1])
        if want.rejected or not options:
            raise NoTrace(FAILED)
        form = replace(self._stage.form, fields={name: want.spec})
        by_code = replace(self._stage.situation, thresholds=DISBELIEF)
        picked = picks.read(form, name, options, self._text, by_code, Context(), 0, alone=False)
        chosen = [
            each.value
            for pick in picked.commands
            if isinstance(pick, Pick)
            for each in options
            if (each.value in pick.values) != (pick.how == "remove")
        ]
        if not chosen:
            chosen = [options[0].value]
            self._exchange(numbered(question, [each.label for each in options]), "1")
        put(self._facts.inputs, want.path, chosen if want.spec.many else chosen[0])

    def _give_arguments(self, position: Position, want: WantArguments) -> None:
        """As the assistant looks for them: the user's words, then results by name. Then the test."""
        opened = self._facts.open_arguments.setdefault(position.step_id, {})
        known = {**self._values, **self._facts.inputs}
        expect, fields = self._stage.setting.expect, self._stage.form.fields
        calls = [each for each in [*(expect.writes or ()), *expect.calls] if each.tool == want.tool.name]
        expected = {name: value for call in calls for name, value in (call.args or {}).items()}
        for name in [*want.required, *want.optional]:
            if name in known:
                opened[name] = OpenValue(value=known[name])
            elif name in want.required and (path := handle_by_name(want.tool, name, position.memory)):
                opened[name] = OpenValue(handle=list(path))
            elif name in want.required and name in fields:
                answer = self._made_up((name,), fields[name])
                self._values |= answer.values
                self._exchange(self._voice("ask", label=self._voice.label(name, None).lower()), answer.text)
                opened[name] = OpenValue(value=answer.values[name])
            elif name in expected and want.tool.accepts(name, expected[name]):
                opened[name] = OpenValue(value=expected[name])
            elif name in want.required:
                raise NoTrace(UNKNOWN_VALUES)

    def _judge(self, position: Position, want: WantJudgement) -> None:
        """By the test that the request comes from, or by the results. A guess would teach a wrong branch."""
        expected = set(self._stage.setting.expect.branches)
        taken = {way.id for way in ways(self._routine) if expected & set(way.names)}
        if any(each.rpartition("-")[0] == position.step_id for each in taken):
            settled = {index: way_id(position.step_id, index) in taken for index in want.branches}
        else:
            prose = {index: in_language(each.prose, "en") for index, each in want.branches.items()}
            judged = judge(prose, [], position.memory, self._stage.situation)
            settled = {index: each.holds for index, each in judged.items()}
        if next(iter(want.branches)) not in settled:
            raise NoTrace(UNKNOWN_BRANCH)
        earlier = self._facts.judgements.get(position.step_id)
        settled = (earlier.holds if earlier and earlier.basis == want.basis else {}) | settled
        self._facts.judgements[position.step_id] = Judgement(basis=want.basis, holds=settled)

    def _made_up(self, path: Path, spec: Input) -> Message:
        try:
            return self._stage.stater.answer(path, spec)
        except NoValue:
            raise NoTrace(UNKNOWN_VALUES) from None

    def _exchange(self, question: str, answer: str) -> None:
        self._history += [Said("assistant", question), Said("user", answer)]
