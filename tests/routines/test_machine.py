from datetime import date

import pytest
from ruamel.yaml import YAML

from handrail.routines.facts import CallRecord, Facts, Judgement, OpenValue
from handrail.routines.format import Routine
from handrail.routines.machine import Surroundings, walk
from handrail.routines.tool_spec import ToolSpec
from handrail.routines.wants import Finish, WantArguments, WantCall, WantInput, WantJudgement, WantTool

SCHEMA = {"properties": {"employee_id": {}, "x": {}, "note": {}}}
TOOLS = {
    "read": ToolSpec("hr.read", "", SCHEMA, True),
    "write": ToolSpec("hr.write", "", SCHEMA, False),
    "needs_x": ToolSpec("hr.needs_x", "", {**SCHEMA, "required": ["x"]}, False),
}


class Walker:
    def __init__(self, text, user="E1", bind=None, **inputs):
        self.routine = Routine.model_validate({"id": "r", "name": "R", **YAML(typ="safe").load(text)})
        self.facts = Facts(today=date(2027, 3, 3), inputs=inputs)
        self.around = Surroundings({"id": user}, TOOLS, bind or {})

    @property
    def position(self):
        return walk(self.routine, self.facts, self.around)

    @property
    def want(self):
        return self.position.want

    def answer(self, *results, error=None):
        want = self.want
        record = CallRecord(
            tool=want.tool.name,
            write=not want.tool.read_only,
            arguments=want.arguments,
            results=results,
            error=error,
        )
        self.facts.calls[self.position.step_id] = record


def test_inputs_are_asked_when_first_needed_with_what_their_checks_name_in_declared_order():
    walker = Walker("""
        inputs: {unused: {}, a: {type: integer}, b: {type: integer, check: inputs.b > inputs.a, invalid: Low}}
        steps: [{say: hello}, {reply: "${inputs.b}"}]""")
    assert [visit.said for visit in walker.position.visits] == ["hello"]
    assert walker.want.path == ("a",)
    walker.facts.inputs = {"a": 5, "b": 1}
    assert (walker.want.path, walker.want.complaint) == (("b",), "Low")
    walker.facts.inputs["b"] = 6
    assert walker.want == Finish("done", "6")


def test_defaults_and_optional_inputs_are_never_asked_and_null_arguments_are_left_out():
    walker = Walker("""
        inputs: {day: {type: date, default: "${today}"}, note: {optional: true}}
        steps: [{tool: write, args: {x: "${inputs.day}", note: "${inputs.note}"}}]""")
    assert walker.want.arguments == [{"x": "2027-03-03"}]


def test_forks_nest_take_the_first_branch_that_holds_and_go_on_afterwards():
    walker = Walker("""
        steps:
          - set: {n: 2, m: "${n * 2}"}
          - branches:
              - {when: m < 0, steps: [{reply: never}]}
              - when: m == 4
                steps: [{branches: [{when: "false", steps: [{reply: never}]}]}, {say: inside}]
              - steps: [{reply: never}]
          - reply: after""")
    visits = walker.position.visits
    assert [(each.step_id, each.branch) for each in visits] == [
        *[("1", None), ("2", 1), ("2-2_1", None), ("2-2_2", None), ("3", None)]
    ]
    assert visits[1].tests[1].values == "4 == 4"


def test_a_read_runs_again_when_its_arguments_change_and_a_write_never_does():
    walker = Walker(
        """
        inputs: {n: {type: integer}}
        steps: [{tool: read, args: {x: "${inputs.n}"}}, {tool: write, args: {x: "${inputs.n}"}}]""",
        n=1,
    )
    walker.answer("first")
    walker.answer("stored")
    walker.facts.inputs["n"] = 2
    assert (walker.position.step_id, walker.want.arguments) == ("1", [{"x": 2}])
    walker.answer("second")
    assert walker.want == Finish("done")


def test_each_makes_one_call_an_item_and_saves_a_list():
    walker = Walker(
        """steps: [{tool: write, each: "${[1, 2]}", args: {x: "${item}"}, save: r}, {reply: "${r}"}]"""
    )
    assert walker.want.arguments == [{"x": 1}, {"x": 2}]
    walker.answer("a", "b")
    assert walker.want.reply == "a, b"


def test_each_over_nothing_calls_nothing():
    walker = Walker("""steps: [{tool: write, each: "${[]}", args: {}, save: r}, {reply: "${size(r)}"}]""")
    assert walker.want == Finish("done", "0")


def test_on_error_sees_the_message_and_the_routine_still_fails():
    walker = Walker("""steps: [{tool: write, args: {}, on_error: [{reply: "Sorry: ${error.message}"}]}]""")
    walker.answer(error="closed")
    assert walker.want == Finish("failed", "Sorry: closed")


def test_a_failing_expression_names_its_step():
    position = Walker("steps: [{say: a}, {reply: '${1 / 0}'}]").position
    assert (position.step_id, position.want.outcome, position.want.problem) == ("2", "failed", "expression")


def test_bind_fills_what_the_step_leaves_unset_and_is_never_open():
    bind = {"employee_id": "${user.id}"}
    assert Walker("steps: [{tool: read, args: {}}]", bind=bind).want.arguments == [{"employee_id": "E1"}]
    assert Walker("steps: [{tool: read, args: {employee_id: E2}}]", bind=bind).want.arguments == [
        {"employee_id": "E2"}
    ]
    assert Walker("steps: [{tool: read}]", bind=bind).want.optional == ["x", "note"]


@pytest.mark.parametrize(
    "step", ["{tool: needs_x, args: {x: 1}}", '{tool: needs_x, args: {x: "${user.id}"}}']
)
def test_an_unset_user_id_blocks(step):
    walker = Walker(f"steps: [{step}]", user=None, bind={"employee_id": "${user.id}"})
    assert walker.want == Finish("blocked", problem="no_user")


def test_an_open_argument_by_handle_gets_the_whole_value():
    walker = Walker("steps: [{tool: read, args: {}, save: big}, {tool: needs_x, args: {}}]")
    walker.answer({"rows": list(range(5000))})
    assert isinstance(walker.want, WantArguments)
    walker.facts.open_arguments["2"] = {"x": OpenValue(handle=["big", "rows"])}
    assert walker.want.arguments == [{"x": list(range(5000))}]


def test_confirm_false_holds_only_for_values_already_confirmed():
    text = """
        inputs: {n: {type: integer}}
        steps: [{set: {m: "${inputs.n + 1}"}}, {tool: write, confirm: false, args: {x: "${m}"}}]"""
    walker = Walker(text, n=1)
    assert walker.want.needs_confirmation
    walker.facts.confirmed.update(walker.want.supplied)
    assert not walker.want.needs_confirmation
    walker.facts.inputs["n"] = 2
    assert walker.want.needs_confirmation
    assert not Walker("steps: [{tool: write, confirm: false, args: {x: 1}}]").want.needs_confirmation


def test_a_write_under_a_branch_that_the_model_chose_is_confirmed():
    walker = Walker("steps: [{branches: [{if: it rains, steps: [{tool: write, confirm: false, args: {}}]}]}]")
    assert isinstance(walker.want, WantJudgement)
    walker.facts.judgements["1"] = Judgement(basis=walker.want.basis, holds={0: True})
    assert isinstance(walker.want, WantCall)
    assert walker.want.needs_confirmation


def test_choices_come_from_a_result_and_an_empty_list_fails():
    text = """
        inputs: {pick: {from: {items: found, value: item.id, label: "No. ${item.id}"}}}
        steps: [{tool: read, args: {}, save: found}, {reply: "${inputs.pick}"}]"""
    walker = Walker(text, pick=9)
    walker.answer([{"id": 1}])
    assert [(each.value, each.label) for each in walker.want.options] == [(1, "No. 1")]
    walker.facts.calls["1"].results = [[]]
    assert walker.want.problem == "no_options"


def test_a_groups_missing_leaf_is_asked_for_by_its_path():
    text = """
        inputs:
          lines: {type: group, many: true, inputs: {a: {type: integer}, b: {type: integer, default: 7}}}
        steps: [{reply: "${sum(inputs.lines.map(l, l.a + l.b))}"}]"""
    walker = Walker(text, lines=[{"a": 1}, {}])
    assert isinstance(walker.want, WantInput)
    assert walker.want.path == ("lines", 1, "a")
    walker.facts.set_input(walker.want.path, 2)
    assert walker.want.reply == "17"


def test_an_unknown_tool_is_wanted_before_its_call():
    assert Walker("steps: [{tool: other}]").want == WantTool("other")
