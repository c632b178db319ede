"""Decides what each step is: a call to which tool, words to the user, or a gap."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from handrail.authoring.drafting.fields import field_names
from handrail.authoring.drafting.glossary import PEOPLE, terms
from handrail.authoring.drafting.matching import Candidate, ToolIndex
from handrail.authoring.drafting.outline import Action, Outline, actions_in, arms_in
from handrail.authoring.drafting.profiles import bare_name, kinds_of, nouns, only_looks, summary
from handrail.authoring.drafting.replies import wording
from handrail.authoring.drafting.verbs import READING
from handrail.executor.interface import Blank, Executor, ExecutorError, Prompt
from handrail.routines.tool_spec import ToolSpec

_CLOSE = 0.06
_THE_USER = re.compile(
    r"(?:to )?(?:them|him|her|me|back|(?:the )?(?:user|employee|requester|"
    r"applicant))\b(?!['’])|(?:该|给)?(?:员工|用户|对方|本人|申请人|他|她)",
    re.IGNORECASE,
)
_WITH_THE_USER = re.compile(
    r"\b(?:to|with) (?:them|the (?:user|employee))\b|[向给和跟与](?:员工|用户)|(?:dates|日期)$", re.IGNORECASE
)
_NOT_THE_USER = re.compile(
    r"(?:the |their )?(?:line )?(?:manager|team|hr|it|finance|payroll)\b(?!['’])|经理|主管|团队|人事|财务",
    re.I,
)
_ONLY_WORDS = re.compile(
    r"(?:carry on|continue|proceed|go ahead|move on|that's (?:it|all))\b|继续", re.IGNORECASE
)
_FROM_THE_USER = re.compile(
    r"from (?:them|the (?:user|employee))$|^(?:which|what|when|where|why|how)\b.*\b(?:they|user|employee) "
    r"(?:wants?|needs?|are|is|will|would|mean|spent|paid)\b|^(?:the |their )?(?:start and end )?dates$",
    re.IGNORECASE,
)
_APPROVAL = re.compile(r"\b(?:to approve|approval|to sign|sign-off|permission)\b|审批|签字", re.IGNORECASE)
_APPROVER = re.compile(r"manager|supervisor|approv|sign.off|decision|经理|主管|审批", re.IGNORECASE)
_FOR_APPROVERS = re.compile(r"\b(?:this|a|the) (?:manager|approver|supervisor)|\bawait|待审批", re.IGNORECASE)
_ADVISING = {"suggest", "advise", "offer", "point", "refer", "thank", "apologise", "apologize", "建议"}
_RECORD_ID = re.compile(r"(?:_id|Id|_number|_ref)$")
_INSTRUCTIONS = "Pick the tool that does the step. Write null if none of them does it."
_EXAMPLES = (
    (
        "list_books: List the books on loan.\nget_book: Show "
        "one book.\nStep: see everything they have borrowed",
        '{"tool": "list_books"}',
    ),
    (
        "open_gate: Open a gate.\nlock_gate: Lock a gate.\nStep: secure the gate for the night",
        '{"tool": "lock_gate"}',
    ),
    ("water_plants: Water a bed.\nlist_beds: List the beds.\nStep: mow the lawn", '{"tool": null}'),
)


@dataclass(frozen=True)
class Choice:
    role: Literal["call", "gap", "tell", "ask", "stop"]
    tool: ToolSpec | None = None
    rival: ToolSpec | None = None
    """For a call, a tool that fits about as well; for a gap, the nearest tool."""
    loose: bool = False
    """The tool shares little with the step's words."""
    added: bool = False
    """The draft doesn't state this step."""
    opposite: ToolSpec | None = None
    """For "approve or reject" where each has a tool of its own: the one that rejects."""


def choose_tools(
    outline: Outline, index: ToolIndex, executor: Executor, on_step: Callable[[int, int], None]
) -> dict[Action, Choice]:
    actions = list(actions_in(outline.steps))
    rankings = _rankings(outline, actions, index)
    deciding = any(action.verb.kind in ("approve", "reject", "decide") for action in actions)
    for_approver = deciding or bool(
        _APPROVER.search(" ".join([outline.title, *(each.text for each in actions)]))
    )
    choices: dict[Action, Choice] = {}
    for done, action in enumerate(actions):
        on_step(done, len(actions))
        called = [choice.tool for choice in choices.values() if choice.tool]
        later = [rankings[each] for each in actions[done + 1 :] if each.verb.kind in READING - {"show"}]
        ranked = _in_sequence(action, rankings[action], called, later, for_approver)
        choices[action] = _spoken(action, ranked, called, deciding) or _called(action, ranked, executor)
    return choices


def _rankings(outline: Outline, actions: list[Action], index: ToolIndex) -> dict[Action, list[Candidate]]:
    """Ranks twice: by the draft's subject, then also by the tools that its other steps plainly mean."""
    said = [*(action.text for action in actions), *(arm.condition for arm in arms_in(outline.steps))]
    subject = index.affinities(". ".join(filter(None, [outline.title, *said])))
    if outline.title:
        subject = (subject + index.affinities(outline.title)) / 2
    anchors = {}
    for action in actions:
        ranked = index.rank(action, subject)
        if ranked and action.verb.kind not in ("ask", "tell", "warn", "stop") and _fits(action, ranked[0]):
            lead = ranked[0].score - (ranked[1].score if ranked[1:] else 0)
            anchors[action] = index.kinship(ranked[0].tool), min(lead, 0.3) + 0.02
    rankings = {}
    for action in actions:
        others = [anchor for each, anchor in anchors.items() if each is not action]
        weight = sum(lead for _, lead in others)
        blend = (0.25 * subject + sum(lead * kinship for kinship, lead in others)) / (0.25 + weight)
        rankings[action] = index.rank(action, blend)
    return rankings


def _in_sequence(
    action: Action,
    ranked: list[Candidate],
    called: list[ToolSpec],
    later: list[list[Candidate]],
    for_approver: bool,
) -> list[Candidate]:
    """A draft seldom looks the same thing up twice, or opens a record before it has found it."""
    since_write = _since_write(called)
    subject = terms(*(noun for tool in called for noun in nouns(tool))) - terms("request")

    def adjusted(candidate: Candidate) -> Candidate:
        tool, change = candidate.tool, 0.0
        if _FOR_APPROVERS.search(summary(tool)):
            change += 0.05 if for_approver else -0.1
        if candidate.coverage is None and terms(*nouns(tool)) & subject:
            change += 0.25  # "reject it" is about what the earlier steps were
        if action.verb.kind in READING:
            wanted_later = any(
                each and each[0].tool is tool and each[0].score > candidate.score for each in later
            )
            change -= 0.3 if tool in since_write or wanted_later else 0
            if _opens_a_record(tool):
                found = any(terms(*nouns(each)) & terms(*nouns(tool), *tool.required) for each in called)
                change += 0.08 if found else -0.05
        return replace(candidate, score=candidate.score + change)

    return sorted(map(adjusted, ranked), key=lambda candidate: -candidate.score)


def _opens_a_record(tool: ToolSpec) -> bool:
    return any(_RECORD_ID.search(name) and not terms(name) & PEOPLE for name in tool.required)


def _since_write(called: list[ToolSpec]) -> list[ToolSpec]:
    return list(takewhile(lambda tool: tool.read_only, reversed(called)))


def _spoken(action: Action, ranked: list[Candidate], called: list[ToolSpec], deciding: bool) -> Choice | None:
    """None if the step has work for a tool. In a draft that is `deciding`, the user is a manager."""
    verb, best = action.verb, ranked[0] if ranked else None
    written = any(not tool.read_only for tool in called)
    if verb.kind == "stop" and len(verb.rest) < 15:
        return Choice("stop")
    if _ONLY_WORDS.match(action.text) and len(action.text) < 15:
        return Choice("ask")
    if verb.kind == "ask":
        return Choice(
            "gap" if _APPROVAL.search(verb.rest) and "whether" not in verb.rest and not deciding else "ask"
        )
    if (
        verb.kind in READING
        and _FROM_THE_USER.search(verb.rest)
        and not (best and (best.coverage or 0) >= 0.55)
    ):
        return Choice("ask")
    if verb.word in ("notify", "alert", "通知") and (_THE_USER.match(verb.rest) or not verb.rest):
        return Choice("tell")
    if verb.word in ("confirm", "确认") and written:
        return None if best and best.tool in called and best.coverage == 1 else Choice("tell")
    if verb.word in ("confirm", "确认") and _WITH_THE_USER.search(action.text):
        return Choice("ask")
    if verb.kind == "reject" and not (best and best.same_verb):
        return Choice("tell")
    if verb.kind not in ("tell", "warn", "show"):
        return None
    addressees = (
        re.split(r"(?<!talk)(?<!speak)(?<!write) to ", verb.rest) if verb.kind == "warn" else [verb.rest]
    )
    if verb.kind != "show" and any(map(_NOT_THE_USER.match, addressees)) and not deciding:
        return Choice("gap")
    return None if best and _needs_a_look(action, best, called) else Choice("tell")


def _needs_a_look(action: Action, best: Candidate, called: list[ToolSpec]) -> bool:
    """Whether "show" or "tell" asks for something that no earlier result holds."""
    shows = action.verb.kind == "show"
    if shows and best.coverage is None:  # "show the one they pick"
        return (
            bool(called)
            and best.tool not in called
            and _opens_a_record(best.tool)
            and best.on_subject
            and "one" in action.verb.rest.split()
        )
    advises = action.verb.kind == "warn" or action.verb.word in _ADVISING
    if advises or best.coverage is None or (not shows and wording(action, "en")):
        return False
    if best.tool in (_since_write(called) if shows else called):
        return False
    if any(set() < {*field_names(best.tool)} <= {*field_names(tool)} for tool in _since_write(called)):
        return False
    fit = best.likeness + best.coverage
    if not called:
        return shows or fit >= 0.9
    at_hand = terms(*(word for tool in called for word in (bare_name(tool), *field_names(tool))))
    news = terms(action.verb.rest) - PEOPLE - at_hand - terms("number reference result outcome confirmation")
    if shows:
        return (bool(news) and fit >= 0.7) or (best.coverage >= 0.8 and best.tool not in called)
    return (bool(news & best.shared) and fit >= 0.95) or (
        bool(news) and not best.shared & at_hand and fit >= 1.1
    )


def _called(action: Action, ranked: list[Candidate], executor: Executor) -> Choice:
    contenders = [each for each in ranked[:3] if each.shared or ranked[0].score - each.score < _CLOSE]
    fitting = [candidate for candidate in contenders if _fits(action, candidate)]
    if not fitting:
        return Choice("gap", rival=ranked[0].tool if ranked else None)
    best = fitting[0]
    if action.verb.kind == "decide" and "decide" not in kinds_of(best.tool):
        pair = [each.tool for each in ranked if nouns(each.tool) == nouns(best.tool)]
        yes, no = ([tool for tool in pair if kind in kinds_of(tool)] for kind in ("approve", "reject"))
        if yes and no:
            return Choice("call", yes[0], opposite=no[0])
    close = [candidate for candidate in fitting if best.score - candidate.score < _CLOSE]
    if len(close) > 1 and best.coverage is not None:  # "reject it" alone tells the model nothing
        best = _model_pick(action, close, executor) or best
    rival = next((candidate.tool for candidate in close if candidate is not best), None)
    loose = best.coverage is not None and best.coverage < 0.3 and best.likeness < 0.55
    return Choice("call", best.tool, rival, loose)


def _fits(action: Action, candidate: Candidate) -> bool:
    kind, coverage = action.verb.kind, candidate.coverage
    if kind and kind not in {*READING, "tell"} and kinds_of(candidate.tool) and not candidate.same_verb:
        # "Cancel the order" is not `create_order`, however alike they sound.
        interchangeable = kind in ("create", "update") and kinds_of(candidate.tool) & {"create", "update"}
        return bool(interchangeable) and (coverage or 0) >= 0.6
    if kind is None and kinds_of(candidate.tool) & {"approve", "reject", "cancel"}:
        return False
    if coverage is None:
        return kind is not None and (candidate.on_subject or candidate.likeness >= 0.55)
    fit = candidate.likeness + 0.8 * coverage + 0.1 * candidate.on_subject
    if candidate.shared:
        return fit >= (0.66 if kind else 0.9)
    # Words that are only akin may choose a look-up, but hardly a write.
    return fit >= (0.72 if only_looks(candidate.tool) and kind else 1.05)


def _model_pick(action: Action, close: list[Candidate], executor: Executor) -> Candidate | None:
    by_name = {bare_name(candidate.tool): candidate for candidate in reversed(close)}
    offered = [f"{name}: {summary(by_name[name].tool)}" for name in sorted(by_name)]
    prompt = Prompt(_INSTRUCTIONS, _EXAMPLES, "\n".join([*offered, f"Step: {action.text[:200]}"]))
    try:
        filled = executor.add_entry(prompt, (), [Blank("tool", tuple(sorted(by_name)))], may_end=False).filled
    except ExecutorError:  # the ranking stands, and the close call is marked either way
        return None
    return (
        by_name.get(filled.value or "")
        if executor.thresholds.believes("judgement", filled.probability)
        else None
    )
