"""Carries an improvised run on: whenever its steps run out, one is added or it concludes."""

from typing import Any

from handrail.dialogue.state import Ended, Request
from handrail.documents.tool import DOCS
from handrail.questions import persons
from handrail.questions.inquiry import Conclusion, Inquiry
from handrail.questions.means import Means
from handrail.questions.next_step import next_step
from handrail.questions.tool_shapes import ToolShape
from handrail.routines.tool_spec import ToolSpec
from handrail.routines.wants import Finish
from handrail.runs import answers, built_ins, endings, policies
from handrail.runs.question_sources import QuestionSources
from handrail.runs.run import Run
from handrail.tables.records import Record
from handrail.tables.sql.running import rows_behind
from handrail.tables.tools import QUERY


def go_on(run: Run, inquiry: Inquiry, finish: Finish) -> Ended | None:
    """None when there are new steps to walk."""
    means = _means(run, inquiry)
    inquiry.values, abandoned = run.facts.inputs, len(inquiry.abandoned)
    refused = finish.problem == "tool" and run.facts.calls[run.position.step_id].refused
    outcome: Inquiry | Conclusion
    if not finish.problem:
        outcome = next_step(inquiry, run.position.memory, means)
    elif refused and inquiry.named and inquiry.steps[-1]["tool"] in means.tools:
        outcome = Conclusion("stuck", unknown=[inquiry.named])
    else:
        return endings.finish(run, finish)
    if isinstance(outcome, Conclusion):
        name_is_unknown = list(outcome.unknown) == [inquiry.named] and len(inquiry.steps) == 1
        instead = (
            _instead(inquiry, means, name_is_unknown=name_is_unknown) if outcome.kind == "stuck" else None
        )
        if instead is None:
            return _conclude(run, inquiry, outcome)
        outcome = instead
    if len(outcome.abandoned) > abandoned:
        run.facts.calls.clear()
        run.consent.withdraw_offer()
        run.tracker.start_again()
    run.state.inquiry, run.routine, run.facts.inputs = outcome, outcome.routine(), outcome.values
    run.tracker.extend(run.routine)
    return None


def _instead(inquiry: Inquiry, means: Means, *, name_is_unknown: bool) -> Inquiry | None:
    """The tools led nowhere. The name may be another lookup's, or the question for the documents."""
    last = inquiry.steps[-1]["tool"] if inquiry.steps else ""
    if name_is_unknown and not inquiry.abandoned and last in inquiry.offered and means.tools[last].key:
        again = inquiry.model_copy(deep=True)
        again.start_again()
        again.offered.remove(last)
        if again.offered and isinstance(begun := next_step(again, {}, means), Inquiry):
            return begun
    documents = means.documents if inquiry.room > 0 and inquiry.may_be_for_documents else None
    answer = documents and documents.answer(inquiry.question, means.situation)
    if not (answer and answer.is_likely):
        return None
    inquiry.start_again()
    inquiry.add_search(inquiry.question)
    return inquiry


def _means(run: Run, inquiry: Inquiry) -> Means:
    return QuestionSources.of(run).means_for(f"{inquiry.earlier} {inquiry.question}".strip(), inquiry.demo)[0]


def names_someone_else(run: Run, tool: ToolSpec, arguments: dict[str, Any]) -> bool:
    """A routine's calls are its author's to decide, and the admin may open a tool to anyone's name."""
    inquiry = run.state.inquiry
    if inquiry is None or tool.about_anyone or built_ins.is_built_in(tool):
        return False
    means = _means(run, inquiry)
    templates = inquiry.steps[int(run.position.step_id) - 1]["args"]
    bound = frozenset(
        name for name, template in means.binding(tool).items() if templates.get(name) == template
    )
    return persons.names_someone_else(
        ToolShape(tool, bound), arguments, run.workplace.user(run.pack)["name"] or "", means
    )


def _conclude(run: Run, inquiry: Inquiry, conclusion: Conclusion) -> Ended:
    state = run.log.state
    if reply := built_ins.last_answer(run):
        answered = run.position.last_result["found"]
    else:
        reply = answers.reply_for(conclusion, inquiry, run.log.voice)
        if shown := [*conclusion.rows, *_rows_behind(run, conclusion)]:
            calls = (each for each in run.facts.calls.values() if each.tool in run.state.tools)
            tools = ((run.state.tools[each.tool], each.arguments) for each in calls if each.tool != DOCS.name)
            policies.enforce(
                run, [f for tool, sent in tools for f in policies.for_content(run, tool, sent, shown)]
            )
        answered = conclusion.kind not in ("stuck", "only_own")
    state.earlier = inquiry if answered else None
    is_a_guess = reply.certainty != "sure"
    if is_a_guess and conclusion.kind != "only_own" and inquiry.routines and len(state.errands) == 1:
        state.queue.append(Request(text=inquiry.question, routines=inquiry.routines, unsure=True))
    return endings.close(run, "done" if answered else "failed", reply)


def _rows_behind(run: Run, conclusion: Conclusion) -> list[Record]:
    """Where a result touched a barred topic: a figure gives a row away without showing what it is about."""
    *_, last = run.facts.calls.values()
    if not (run.state.withheld and conclusion.rows and last.tool == QUERY.name):
        return []
    return rows_behind(last.arguments[0]["query"], last.arguments[0]["tables"])
