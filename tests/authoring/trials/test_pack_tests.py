import pytest

from handrail.authoring.trials.pack_tests import coverage_of, run_tests
from handrail.authoring.trials.suite import read_suite
from support.lab import NarrowExecutor, leave_pack

TOOLS = """
count_working_days: {read_only: true, result: {days: 5}}
get_leave_balance: {read_only: true, result: {days: 12}}
"""
PASSING = """
routine: request-leave
stubs:
  submit_leave: {result: {id: L1}}
tests:
  - name: no answer comes
    say: &say holiday from 15 March to 19 March
    stubs: {submit_leave: {no_answer: true}}
    expect: {outcome: unknown, writes: {tool: submit_leave}}
  - name: is not warned of the last test's write
    say: *say
    then: so it is booked?
    expect: {never_says: earlier, never_asks: start, replies: L1}
  - name: asks
    say: /request-leave
    answers: {kind: sick, start: 15 March, end: [1 March 2027, 16 March]}
    missing: [start, end]
    expect: {asks: end, calls: {tool: count_working_days, args: {start: 2027-03-15, end: 2027-03-16}}}
  - name: cancels
    say: /request-leave
    interrupt: {at: question, say: forget it}
    expect: {outcome: cancelled, writes: []}
"""
FAILING = """
routine: request-leave
tests:
  - name: no stub
    say: &say holiday from 15 March to 19 March
    expect: {outcome: failed}
  - name: no answer
    say: /request-leave
  - name: a useless answer
    say: /request-leave
    answers: {start: hmm}
  - name: not routed
    say: thanks
  - name: an interruption that never came
    say: *say
    approve: false
    interrupt: {at: kind, say: why}
  - name: everything differs
    say: *say
    stubs: {submit_leave: {error: Closed.}}
    expect:
      writes: []
      calls: {tool: get_leave_balance, args: {kind: sick}}
      branches: Too few
      asks: kind
      replies: L1
      never_says: closed
"""


@pytest.fixture(scope="module")
def played():
    suite = read_suite(leave_pack(tools=TOOLS, good=PASSING, wrong=FAILING))
    return suite, {each.case.dialogue.name: each for each in run_tests(suite, suite.cases, NarrowExecutor())}


def test_the_tests_that_hold_pass(played):
    good = [each for each in played[1].values() if each.case.document.file.endswith("good.yaml")]
    assert [each.failures for each in good] == [[]] * 4


def test_questions_are_recorded_by_turn(played):
    recording = played[1]["asks"].recording
    assert [turn.questions for turn in recording.turns] == [["start"], ["end"], ["end"], ["kind"], [], []]
    assert recording.needless == ["end", "kind"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("no stub", "no stub answers hr.submit_leave"),
        ("no answer", "Add `start: …` to `answers`"),
        ("a useless answer", "“hmm” for `start` was not accepted"),
        ("not routed", "expected: request-leave\nactual:   none"),
        ("an interruption that never came", "“why” was never said"),
    ],
)
def test_a_dialogue_that_cannot_be_played_fails_with_the_cause(played, name, cause):
    (failure,) = played[1][name].failures
    assert cause in failure.message


def test_each_unmet_expectation_is_reported_at_its_line(played):
    failures = played[1]["everything differs"].failures
    assert [each.line for each in failures] == list(range(21, 28))
    assert failures[3].message.endswith("expected: Too few\nactual:   3-2 Enough")


def test_only_passing_tests_count_for_coverage(played):
    coverage = coverage_of(played[0], played[1].values())["request-leave"]
    assert coverage.steps.uncovered == ["3-1_1 (reply)", "3-2_1-e_1 Apologise"]
    assert (coverage.branches.covered, coverage.branches.uncovered) == (1, ["3-1 Too few"])
