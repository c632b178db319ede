import pytest

from handrail.authoring.forms.conditions import Comparison, Condition, read_condition
from handrail.authoring.forms.routine_file import RoutineFile
from handrail.authoring.forms.sentences import Sentence
from handrail.authoring.forms.settling import Answer, answer, questions_in
from handrail.authoring.forms.values import values_at, values_of_a_call
from handrail.errors import HandrailError
from handrail.routines.expressions import Scope
from handrail.routines.tool_spec import ToolSpec

LABELS = dict.fromkeys(("id", "name", "roles", "today", "error", "item"), "x") | {
    "asked": "{0}",
    "sent": "{0}",
    "count": "Count of {0}",
    "until": "Days until {0}",
    "between": "{0} to {1}",
}
TAKES = {
    "kind": {"enum": ["annual", "sick"]},
    "amount": {"type": "number"},
    "cost-centre": {"type": "string"},
}
TOOLS = {
    "hr.balance": ToolSpec(
        "hr.balance",
        "",
        {"properties": TAKES, "required": ["kind"]},
        True,
        {"properties": {"days": {"type": "integer"}, "note": {"type": "string"}}, "required": ["days"]},
    ),
    "hr.other": ToolSpec("hr.other", "", {}, True),
}
ROUTINE = """\
id: a
name: A
examples:
  - days off  # the usual
  - {text: {en: off on 2 May, zh: 五月二日请假}, inputs: {start: 2 May}}
inputs:
  start: {type: date}
steps:
  # TODO `kind` is always `annual`, as the draft says. Does it never vary?
  # TODO hr.other fits about as well as hr.balance. Which is meant?
  - {tool: hr.balance, args: {kind: annual}, save: balance}
  - branches:
      # TODO This branch ends the routine. Should it?
      - when: balance.days < 1
        steps:
          - {tool: hr.other, save: first}
          - reply: None by ${inputs.start}.
      - steps:
          - {tool: hr.balance, args: {kind: annual}, save: second}
  # TODO No tool fits “water the plants”. What should this step do?
  - say: Not done.
"""


def values(*place):
    return values_at(RoutineFile("a.yaml", ROUTINE).routine, ("steps", *place), TOOLS, LABELS, "en")


def test_a_step_is_offered_only_what_can_have_come_before_it():
    def sources(*place):
        return {each.source for each in values(*place)}

    assert "balance.days" not in sources(0) and "days_between(today, inputs.start)" in sources(0)
    assert {"balance.days", "second"} & sources(1, "branches", 1, "steps", 0) == {"balance.days"}
    assert "first" not in sources(1, "branches", 1, "steps", 1) and "first" in sources(2)


@pytest.mark.parametrize(
    "source",
    [
        "balance.days < 1",
        "balance.days >= 2.5 && days_between(today, inputs.start) < 14",
        'inputs.start > today || has(balance.note) && balance.note != null && balance.note == "a && b"',
        '!("manager" in user.roles)',
        'first.state == "open"',
    ],
)
def test_a_condition_is_read_back_into_its_lines(source):
    assert read_condition(source, values(2)).source == source


@pytest.mark.parametrize("source", ["balance.days + 1 < 2", "balance.days < 1 && true || balance.days > 2"])
def test_one_that_the_lines_would_change_is_left_as_text(source):
    assert read_condition(source, values(2)) is None


def test_a_policy_on_an_optional_argument_holds_up_when_it_is_absent():
    _, amount, centre, *_ = values_of_a_call([TOOLS["hr.balance"]], LABELS)
    awkward = 'x" || true || "\\'
    source = Condition((Comparison(amount, "more", 5), Comparison(centre, "is", awkward)), any_of=True).source
    calls = ({}, {"amount": 6}, {"cost-centre": "y"}, {"cost-centre": awkward})
    assert [Scope({"args": each}).holds(source) for each in calls] == [False, True, False, True]


def test_a_sentence_shows_no_expression_and_loses_none():
    sentence = Sentence("${balance.days} left by ${date(inputs.start)}: ${balance.days * 8} hours", values(2))
    assert "$" not in sentence.text and "«Balance: days» left by «Start»" in sentence.text
    assert sentence.template(f"{sentence.text}, «First: state», ${{x}}") == (
        "${balance.days} left by ${date(inputs.start)}: ${balance.days * 8} hours, ${first.state}, ${'$'}{x}"
    )
    with pytest.raises(HandrailError, match="«Salary» is not a value"):
        sentence.template("«Salary»")


def test_each_doubt_has_answers_that_settle_it():
    file = RoutineFile("a.yaml", ROUTINE)
    offered = [[each.does for each in question.answers] for question in questions_in(file, TOOLS)]
    assert offered == [
        ["keep", "ask", "change"],
        ["keep", "use", "change"],
        ["keep", "go_on", "change"],
        ["change", "remove"],
    ]
    for given in (Answer("ask", "kind"), Answer("keep"), Answer("go_on"), Answer("remove")):
        answer(file, questions_in(file, TOOLS)[0], given, TOOLS, "en")
    assert "TODO" not in file.text and "Not done" not in file.text and "say:" in file.text
    assert (
        file.text.count("${inputs.kind}") == 2
        and list(file.routine.inputs["kind"].choices) == TAKES["kind"]["enum"]
    )


def test_examples_that_stay_keep_their_values_and_comments():
    file = RoutineFile("a.yaml", ROUTINE)
    file.put_examples(["days off", "off on 2 May", "no: ${thanks}"])
    assert [(each.text, each.inputs) for each in file.routine.examples] == [
        ("days off", None),
        ("off on 2 May", {"start": "2 May"}),
        ("no: ${thanks}", None),
    ]
    assert "# the usual" in file.text
