"""The trials of BFCL and ACEBench: Handrail's reading beside the model's plain function calling."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.recording import shown_call
from handrail.authoring.trials.sandbox import temporary_folder
from handrail.executor.interface import PromptTooLong
from handrail.executor.tool_calls import Call, first_call
from handrail.executor.tool_chat import Briefing, Message
from handrail.memory.tools import ToolMemory
from handrail.questions.tool_choice import choose_tool
from handrail.research.evaluation.baseline import MAX_TOKENS
from handrail.research.evaluation.briefing import as_function
from handrail.research.evaluation.judging import PARAMETER_FAULTS
from handrail.research.evaluation.plan import HANDRAIL, NO_ROUTINE, Models, Plan, Trial
from handrail.research.evaluation.scores import Score, TurnCost, costed
from handrail.research.public_sets.acebench import acebench_right
from handrail.research.public_sets.bfcl import bfcl_faults
from handrail.research.public_sets.cases import Case
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.arguments import read_arguments
from handrail.understanding.situation import Situation, stop_measuring

_REMAINDERS = {"odd": (1,), "even": (0,), "all": (0, 1)}


class FunctionCalling:
    def __init__(self, models: Models, closing: ExitStack) -> None:
        self._chat, executor = models.chat, models.executor
        self._situation = Situation(executor, Setting().today, "en_US", None, stop_measuring)
        folder = Path(closing.enter_context(temporary_folder()))
        self._memory = ToolMemory(folder, executor.embedder_id, executor.embed, lambda done, total: None)

    def trials(self, table: str, cases: list[Case], plan: Plan) -> Iterator[Trial]:
        cases = [case for case in cases if plan.items == "all" or case.number % 2 in _REMAINDERS[plan.items]]
        for mode, run in ((HANDRAIL, self._handrail), (NO_ROUTINE, self._plain)):
            for case in plan.sample(cases, mode) if mode in plan.modes else ():
                yield Trial(table, mode, case.id, case, partial(run, case))

    def _handrail(self, case: Case) -> Score:
        self._situation.executor.load()
        if _needs_a_choice(case):
            self._memory.hold(case.tools)
        call, cost = costed(self._situation.executor, partial(self._read, case))
        return _score(case, call, cost, shown_call(call.name, call.arguments) if call else "no call")

    def _read(self, case: Case) -> Call | None:
        tool = case.tool
        if _needs_a_choice(case):
            tool = choose_tool(case.request, self._memory.shortlist(case.request), self._situation).tool
        return Call(_bare(tool), read_arguments(case.request, tool, self._situation).values) if tool else None

    def _plain(self, case: Case) -> Score:
        self._chat.load()
        tools = case.tools if _needs_a_choice(case) or not case.tool else [case.tool]
        briefing = Briefing([as_function(_bare(tool), tool) for tool in tools])
        began, before, text = time.perf_counter(), replace(self._chat.usage), ""
        with suppress(PromptTooLong):
            text = self._chat.reply(briefing, [Message("user", case.request)], MAX_TOKENS)
        cost = TurnCost(time.perf_counter() - began, 1, self._chat.usage.since(before))
        return _score(case, first_call(text), cost, " ".join(text.split()))


def _score(case: Case, call: Call | None, cost: TurnCost, answer: str) -> Score:
    score = Score(False, turns=[cost], transcript=[f"> {case.request}", answer])
    if case.tool is None:
        return replace(score, right=call is None, shares={"Declined the tool": [call is None]})
    chosen = call is not None and call.name == _bare(case.tool)
    arguments = {name: v for name, v in call.arguments.items() if v is not None} if call and chosen else {}
    if case.missing:
        right = acebench_right(case, arguments, [name for name in case.missing if name not in arguments])
        return replace(score, right=right, shares={"Invented no missing value": [right]})
    if _is_bfcl(case):
        faults = list(bfcl_faults(case, arguments).values()) if chosen else []
        score.right = chosen and not faults
        score.counts = {f"Parameters {fault}": faults.count(fault) for fault in PARAMETER_FAULTS}
    else:
        score.right = chosen and acebench_right(case, arguments, [])
    score.shares = {"Tool right": [chosen]} if _needs_a_choice(case) else {}
    score.shares["All arguments right"] = [score.right]
    return score


def _needs_a_choice(case: Case) -> bool:
    """ACEBench's categories are about arguments, so both sides are given the right tool."""
    return _is_bfcl(case) and case.tools != [case.tool]


def _is_bfcl(case: Case) -> bool:
    return case.tool is None or case.tool.name.startswith("bfcl.")


def _bare(tool: ToolSpec) -> str:
    return tool.name.partition(".")[2]
