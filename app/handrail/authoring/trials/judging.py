"""Holds a recording against what its test expects."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from handrail.authoring.trials.branches import ways
from handrail.authoring.trials.dialogues import ExpectedCall
from handrail.authoring.trials.matching import contains, matches
from handrail.authoring.trials.recording import Recording, shown_call
from handrail.authoring.trials.suite import Case, Suite
from handrail.dialogue import events
from handrail.packs.problems import Problem

_Failures: TypeAlias = Iterator[Problem]


def judge(suite: Suite, case: Case, recording: Recording) -> list[Problem]:
    """A test that could not be played fails for that alone: the rest would only follow from it."""
    is_whole = case.dialogue.expect.outcome != "started"
    if recording.stub_faults and is_whole:
        return [case.problem(fault, "stubs") for fault in dict.fromkeys(recording.stub_faults)]
    if wrong_start := list(_routine(case, recording)):
        return wrong_start
    if recording.stuck and is_whole:
        return [case.problem(recording.stuck, "answers")]
    return [
        *(_outcome(case, recording) if is_whole else ()),
        *_inputs(case, recording),
        *judge_calls(suite, case, recording.all(events.ToolCall)),
        *_branches(suite, case, recording),
        *_policies(case, recording),
        *_words(case, recording),
    ]


def is_call(expected: ExpectedCall, call: events.ToolCall) -> bool:
    return expected.tool == call.tool and (expected.args is None or matches(expected.args, call.arguments))


def writes_among(suite: Suite, calls: Iterable[events.ToolCall]) -> list[events.ToolCall]:
    return [call for call in calls if call.tool in suite.tools and not suite.tools[call.tool].read_only]


def judge_calls(suite: Suite, case: Case, calls: Sequence[events.ToolCall]) -> _Failures:
    """By what the tools received, and nothing else."""
    expect, writes = case.dialogue.expect, writes_among(suite, calls)
    if expect.writes is not None and not (
        len(writes) == len(expect.writes) and all(map(is_call, expect.writes, writes))
    ):
        wanted = _listing(shown_call(call.tool, call.args) for call in expect.writes)
        actual = _listing(shown_call(call.tool, call.arguments) for call in writes)
        if {call.tool for call in writes} - {call.tool for call in expect.writes}:
            actual += "\nA tool counts as a write unless tests/tools.yaml marks it `read_only: true`."
        yield _differs(case, wanted, actual, "writes")
    unclaimed = list(calls)
    for index, expected in sorted(enumerate(expect.calls), key=lambda pair: pair[1].args is None):
        if found := next((call for call in unclaimed if is_call(expected, call)), None):
            unclaimed.remove(found)
        else:
            nearest = [call for call in calls if call.tool == expected.tool] or calls
            actual = _listing(shown_call(call.tool, call.arguments) for call in nearest)
            yield _differs(case, shown_call(expected.tool, expected.args), actual, "calls", index)


def _differs(case: Case, expected: str, actual: str, key: str, *path: int) -> Problem:
    return case.problem(f"`{key}`\nexpected: {expected}\nactual:   {actual}", "expect", key, *path)


def _listing(items: Iterable[str]) -> str:
    return "; ".join(items) or "none"


def _routine(case: Case, recording: Recording) -> _Failures:
    dialogue, started = case.dialogue, list(recording.routines.values())
    wanted = "none" if dialogue.expect.outcome == "none" else dialogue.routine
    if dialogue.expect.outcome == "started":  # straight away, with no question of which routine
        started = [
            each.routine for each in recording.turns[0].heard if isinstance(each, events.RoutineStarted)
        ]
        wanted = wanted or next(iter(started), "any")
    if wanted and wanted not in (started or ["none"]):
        hint = "" if wanted == "none" else "\nAdd a request like this one to the routine's `examples`."
        yield case.problem(f"`routine`\nexpected: {wanted}\nactual:   {_listing(started)}{hint}", "say")


def _outcome(case: Case, recording: Recording) -> _Failures:
    dialogue = case.dialogue
    wanted = dialogue.expect.outcome or ("done" if dialogue.approve else "cancelled")
    run = next(
        (run for run, routine in recording.routines.items() if dialogue.routine in (None, routine)), ""
    )
    actual = next((each.outcome for each in recording.all(events.RoutineFinished) if each.run == run), "none")
    if actual != wanted:
        yield _differs(case, wanted, actual, "outcome")


def _inputs(case: Case, recording: Recording) -> _Failures:
    for name, wanted in case.dialogue.expect.inputs.items():
        if not matches(wanted, actual := recording.inputs.get(name)):
            yield _differs(
                case, f"{name}: {wanted}", f"{name}: {'not given' if actual is None else actual}", "inputs"
            )


def _branches(suite: Suite, case: Case, recording: Recording) -> _Failures:
    taken = [
        way
        for routine, way_id in recording.branches()
        for way in ways(suite.pack.routines[routine])
        if way.id == way_id
    ]
    for index, name in enumerate(case.dialogue.expect.branches):
        if not any(name in way.names for way in taken):
            yield _differs(case, name, _listing(f"{w.id} {w.name}".strip() for w in taken), "branches", index)


def _policies(case: Case, recording: Recording) -> _Failures:
    wanted, spoke = case.dialogue.expect.policies, {each.rule for each in recording.all(events.PolicyNotice)}
    if wanted is not None and set(wanted) != spoke:
        yield _differs(case, _listing(sorted(wanted)), _listing(sorted(spoke)), "policies")


def _words(case: Case, recording: Recording) -> _Failures:
    expect = case.dialogue.expect
    asked = [name for turn in recording.turns for name in turn.questions]
    replies = [" ".join(reply.text.split()) for reply in recording.all(events.Reply)]
    for key, names, wanted in (("asks", expect.asks, True), ("never_asks", expect.never_asks, False)):
        for index, name in enumerate(names):
            if any(name in (each, each.partition(".")[0]) for each in asked) != wanted:
                yield _differs(
                    case, f"{'a' if wanted else 'no'} question for {name}", _listing(asked), key, index
                )
    for key, texts, wanted in (("replies", expect.replies, True), ("never_says", expect.never_says, False)):
        for index, text in enumerate(texts):
            if any(contains(reply, text) for reply in replies) != wanted:
                yield _differs(
                    case, f"{'a' if wanted else 'no'} reply with “{text}”", _listing(replies), key, index
                )
