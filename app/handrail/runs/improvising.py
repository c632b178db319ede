"""Carries an improvised run on: whenever its steps run out, the planner adds more or concludes."""

from typing import Any

from handrail.dialogue.state import Ended, Request
from handrail.documents.tool import DOCS
from handrail.questions import persons
from handrail.questions.graph import Node
from handrail.questions.inquiry import Conclusion, Doubt, Inquiry
from handrail.questions.planner import Planner
from handrail.questions.steps import add_search
from handrail.routines.tool_spec import ToolSpec
from handrail.routines.wants import Finish, WantInput
from handrail.runs import answers, built_ins, endings, policies
from handrail.runs.question_sources import QuestionSources
from handrail.runs.run import Run


def go_on(run: Run, inquiry: Inquiry, finish: Finish) -> Ended | WantInput | None:
    """None when there are new steps to walk."""
    means, _ = QuestionSources.of(run).means_for(inquiry.question, inquiry.demo)
    inquiry.values, abandoned = run.facts.inputs, len(inquiry.abandoned)
    planner = Planner(inquiry, run.position.memory, means)
    outcome: Conclusion | Doubt | None
    if not finish.problem:
        outcome = planner.next()
    elif (
        finish.problem == "tool"
        and run.facts.calls[run.position.step_id].refused
        and planner.is_looking_up
        and inquiry.fetched_by in means.allowed
    ):
        outcome = planner.after_finding_nothing()
    else:
        return endings.finish(run, finish)
    if isinstance(outcome, Conclusion):
        untried = means.documents if outcome.kind == "stuck" and inquiry.room > 0 else None
        answer = untried.answer(inquiry.question, means.situation) if untried else None
        if not (answer and answer.is_likely):
            return _conclude(run, inquiry, outcome)
        inquiry.start_again()
        add_search(inquiry, inquiry.question)
    if len(inquiry.abandoned) > abandoned:
        run.facts.calls.clear()
        run.consent.withdraw_offer()
        run.tracker.start_again()
    run.routine, run.facts.inputs = inquiry.routine(), inquiry.values
    run.tracker.extend(run.routine)
    if isinstance(outcome, Doubt):
        return WantInput((outcome.input,), run.routine.inputs[outcome.input], run.log.voice("which_column"))
    return None


def names_someone_else(run: Run, tool: ToolSpec, arguments: dict[str, Any]) -> bool:
    """A routine's calls are its author's to decide, and the admin may open a tool to anyone's name."""
    inquiry = run.state.inquiry
    if inquiry is None or tool.about_anyone or built_ins.is_built_in(tool):
        return False
    means, _ = QuestionSources.of(run).means_for(inquiry.question, inquiry.demo)
    templates = inquiry.steps[int(run.position.step_id) - 1]["args"]
    bound = frozenset(
        name for name, template in means.binding(tool).items() if templates.get(name) == template
    )
    return persons.names_someone_else(
        Node(tool, bound), arguments, run.workplace.user(run.pack)["name"] or "", means
    )


def _conclude(run: Run, inquiry: Inquiry, conclusion: Conclusion) -> Ended:
    state = run.log.state
    if reply := built_ins.last_answer(run):
        answered = run.position.last_result["found"]
    else:
        reply = answers.reply_for(conclusion, inquiry, run.log.voice)
        if shown := answers.shown_rows(conclusion):
            calls = (each for each in run.facts.calls.values() if each.tool in run.state.tools)
            tools = ((run.state.tools[each.tool], each.arguments) for each in calls if each.tool != DOCS.name)
            policies.enforce(
                run, [f for tool, sent in tools for f in policies.for_content(run, tool, sent, shown)]
            )
        answered = conclusion.kind not in ("stuck", "only_own")
    state.earlier = inquiry if answered else None
    is_a_guess = inquiry.fetched_by == DOCS.name and reply.certainty != "sure"
    if (conclusion.kind == "stuck" or is_a_guess) and inquiry.routines and len(state.errands) == 1:
        state.queue.append(Request(text=inquiry.question, routines=inquiry.routines, unsure=True))
    return endings.close(run, "done" if answered else "failed", reply)
