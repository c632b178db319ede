"""Whole tool-call traces for requests, with and without the routine in the system prompt."""

import random

from handrail.authoring.trials.dialogues import Dialogue, Expectations, Setting
from handrail.authoring.trials.suite import Suite
from handrail.executor.interface import Executor
from handrail.executor.tool_calls import Call
from handrail.research.distilling.lessons import situation_of
from handrail.research.distilling.requests import Request, Split
from handrail.research.distilling.stating import Stater
from handrail.research.distilling.varying import Varier
from handrail.research.distilling.walking import Stage, Walker
from handrail.research.evaluation.bench import Bench, as_offered
from handrail.research.evaluation.briefing import Briefer, as_function
from handrail.research.evaluation.right_history import History, Said, WithoutLanguageModel, calls_in
from handrail.research.traces.trace import Trace, Turn
from handrail.tables.tools import TABLE_TOOLS

_OTHER_TOOLS = 6
_USUAL_STUBS = 0.6


class Tracer:
    """For one pack. Its prompts are those that `handrail eval` gives a model that calls tools by itself."""

    def __init__(self, suite: Suite, executor: Executor) -> None:
        self._suite, self._executor = suite, executor
        self._bench = Bench([suite], suite, as_offered(suite.tools, set(suite.pack.manifest.bind)))
        self._briefer = Briefer(self._bench, "no-variable-memory", 0, WithoutLanguageModel(executor))

    def traces(
        self, request: Request, varier: Varier, split: Split, draw: random.Random
    ) -> tuple[Trace, Trace]:
        """Without the routine, and with it. Raises `NoTrace`."""
        stage = self._stage(request, varier, split, draw)
        history = Walker(request, stage).history()
        used = [self._bench.offered_name(each.tool) for each in calls_in(history)]
        tools = TABLE_TOOLS | self._bench.offered
        others = [name for name in self._bench.offered if name not in used]
        names = [*dict.fromkeys(used), *draw.sample(others, min(_OTHER_TOOLS, len(others)))]
        draw.shuffle(names)
        functions, turns = [as_function(name, tools[name]) for name in names], self._turns(history)
        bare, guided = (
            Trace(
                self._briefer.briefing(stage.setting.model_copy(update={"routine": each})).notes,
                functions,
                turns,
            )
            for each in (None, request.routine)
        )
        return bare, guided

    def _stage(self, request: Request, varier: Varier, split: Split, draw: random.Random) -> Stage:
        """On the stubs of one of the routine's tests, so that other branches than the usual are taken too."""
        text = request.opening.text
        cases = [case for case in self._suite.cases if case.dialogue.routine == request.routine]
        own = [case for case in cases if case.dialogue.say == text and not case.dialogue.interrupt]
        case = next(
            iter(own or (cases if draw.random() < _USUAL_STUBS else draw.sample(cases, len(cases)))), None
        )
        setting = Dialogue(
            name=request.routine,
            say=text,
            today=request.today,
            locale=request.locale,
            user=case.dialogue.user if case else Setting().user,
            expect=own[0].dialogue.expect if own else Expectations(),
        )
        situation = situation_of(request, self._suite.pack, self._executor)
        stater = Stater(varier.form, varier.maker(request, split, draw))
        return Stage(self._suite, varier.form, setting, case.stubs if case else [], situation, stater)

    def _turns(self, history: History) -> list[Turn]:
        turns = []
        for each in history:
            if isinstance(each, Said):
                turns.append(Turn("human" if each.role == "user" else "gpt", each.text))
            else:
                call = Call(self._bench.offered_name(each.tool), each.arguments)
                turns += [Turn.calling(call), Turn.observing(each.result)]
        return turns
