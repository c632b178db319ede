from datetime import date

import pytest

from handrail.authoring.trials.suite import read_suite
from handrail.packs.problems import BrokenPack
from support.lab import leave_pack

START = "tests:\n  - name: a\n    say: hello\n"


def test_every_mistake_in_a_file_is_reported_with_its_line():
    text = START + (
        "    anwsers: {}\n"
        "    today: 3 March\n"
        "    stubs: {hr.submit_leave: {id: L1}}\n"
        "    expect:\n"
        "      outcome: canceled\n"
        "      writes: [{tool: hr.submit_leave, arg: {}}]\n"
    )
    with pytest.raises(BrokenPack) as broken:
        read_suite(leave_pack(a=text))
    hints = {4: "`answers`?", 5: "such as 2027-03-03", 6: "`result`", 8: "`cancelled`?", 9: "`args`?"}
    assert [problem.line for problem in broken.value.problems] == list(hints)
    assert all(hints[problem.line] in problem.message for problem in broken.value.problems)


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("    routine: request-leaf", "Did you mean `request-leave`?"),
        ("    stubs: {submit_leav: {result: 1}}", "Did you mean `hr.submit_leave`?"),
        ("    stubs: {docs: {result: 1}}", "runs for real"),
        ("    stubs: {submit_leave: {result: 1, error: no}}", "has one of"),
        ("    stubs: {submit_leave: }", "`key: value`"),
        ("    expect: {branches: [Enuogh]}", "Did you mean `Enough`?"),
        ("    expect: {never_asks: [strat]}", "Did you mean `start`?"),
        ("    expect: {policies: cap}", "there is no `cap`"),
        ("    expect: {writes: }", "`key: value`"),
        ("    locale: nowhere", "not a locale"),
        ("  - {name: a, say: again}", "has this name"),
    ],
)
def test_a_mistake_comes_with_its_fix(line, hint):
    with pytest.raises(BrokenPack) as broken:
        read_suite(leave_pack(a=START + line))
    (problem,) = broken.value.problems
    assert problem.line == 4 and hint in problem.message


def test_a_broken_schema_is_reported():
    with pytest.raises(BrokenPack, match=r"tools\.yaml:2: error: not a JSON Schema"):
        read_suite(leave_pack(tools="submit_leave:\n  schema: {type: text}"))


def test_a_test_inherits_from_its_file_however_that_was_saved():
    text = f"today: 2028-01-05\nuser: {{id: E7}}\n{START}    user: {{roles: [manager]}}\n"
    (case,) = read_suite(leave_pack() | {"Tests/A.YML": text.replace("\n", "\r\n").encode("utf-16")}).cases
    user = case.dialogue.user
    assert (case.dialogue.today, user.id, user.roles) == (date(2028, 1, 5), "E7", ["manager"])


def test_a_tool_is_a_write_with_the_routines_arguments_unless_described():
    tools = read_suite(
        leave_pack(tools="get_leave_balance: {read_only: true, schema: {required: [year]}}")
    ).tools
    derived, described = tools["hr.count_working_days"], tools["hr.get_leave_balance"]
    assert (list(derived.parameters), derived.read_only) == (["start", "end"], False)
    assert (described.required, described.read_only) == (["year"], True)
