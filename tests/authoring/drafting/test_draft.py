from datetime import date

import docx
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from handrail.authoring.drafting.prose_files import read_prose
from handrail.errors import HandrailError
from handrail.routines.facts import CallRecord, Facts
from handrail.routines.machine import Surroundings, walk
from handrail.routines.numbering import every_step
from handrail.routines.tool_spec import ToolSpec
from handrail.routines.wants import WantCall
from support.scripted import ScriptedExecutor

BOOKING = "check the room balance; if enough, book the room; otherwise tell them"
STAY = {"size": "small", "start": "2027-03-01", "end": "2027-03-04"}
LOANS = [
    {"id": "N1", "title": "Emma", "fee": 2.5, "status": "open"},
    {"id": "N2", "title": "Kim", "fee": 9, "status": "overdue"},
]


def run(routine, tools, inputs, **results):
    """The calls that the machine makes, by tool, and what it wants in the end."""
    facts, calls = Facts(today=date(2027, 3, 3), inputs=inputs), {}
    around = Surroundings({"id": "M7"}, {tool.name: tool for tool in tools})
    while isinstance((position := walk(routine, facts, around)).want, WantCall):
        tool, arguments = position.want.tool, position.want.arguments
        name = tool.name.removeprefix("lib.")
        assert not any(map(tool.violations, arguments))
        calls[name] = arguments
        facts.calls[position.step_id] = CallRecord(
            tool=tool.name,
            write=not tool.read_only,
            arguments=arguments,
            results=[results[name]] * len(arguments),
        )
    return calls, position.want


def conditions(routine):
    forks = (step for _, step in every_step(routine.steps) if hasattr(step, "branches"))
    return [(each.when, each.prose) for fork in forks for each in fork.branches if each.when or each.prose]


def test_a_draft_runs_both_ways(drafted, tools):
    draft, routine = drafted(BOOKING)
    assert (draft.tools, draft.connections) == (("lib.get_room_balance", "lib.book_room"), ("lib",))
    results = {"count_nights": {"nights": 3}, "book_room": {"id": "B1", "door": "4C"}}
    calls, end = run(routine, tools, STAY, get_room_balance={"nights": 3}, **results)
    assert calls["book_room"] == [{"member_id": "M7", **STAY}]
    assert end.reply == "Done.\nId: B1\nDoor: 4C"
    calls, end = run(routine, tools, STAY, get_room_balance={"nights": 2}, **results)
    assert "book_room" not in calls
    assert "Nothing was submitted" in end.reply
    assert "Nights: 2" in end.reply


def test_a_step_that_was_added_is_marked(drafted):
    draft, routine = drafted(BOOKING)
    assert routine.steps[1].tool == "lib.count_nights"
    assert any("doesn't state this step" in doubt for doubt in draft.doubts)
    assert draft.yaml.count("# TODO") == len(draft.doubts)


def test_inputs_examples_and_descriptions_are_proposed(drafted):
    _, routine = drafted(BOOKING)
    assert {name: spec.type for name, spec in routine.inputs.items()} == {
        "size": "choice",
        "start": "date",
        "end": "date",
    }
    assert all(spec.ask for spec in routine.inputs.values())
    assert len({example.text for example in routine.examples}) == len(routine.examples) >= 3
    assert (routine.steps[0].input, routine.steps[0].output) == ("member id, size", "nights")


def test_the_packs_bind_is_left_to_the_pack(drafted):
    _, routine = drafted("book a large room", bind={"member_id": "${user.id}"})
    assert routine.steps[0].args == {"size": "large", "start": "${inputs.start}", "end": "${inputs.end}"}


def test_an_id_is_picked_from_an_earlier_list(drafted, tools):
    _, routine = drafted("List the loans. If the fee is under 5, cancel the loan")
    results = {"list_loans": {"loans": LOANS}, "cancel_loan": LOANS[0]}
    assert [option.value for option in run(routine, tools, {}, **results)[1].options] == ["N1", "N2"]
    assert run(routine, tools, {"loan_id": "N1"}, **results)[0]["cancel_loan"][0]["loan_id"] == "N1"
    assert "cancel_loan" not in run(routine, tools, {"loan_id": "N2"}, **results)[0]


def test_each_record_of_a_list(drafted, tools):
    _, routine = drafted("List the loans; cancel every loan")
    calls, _ = run(routine, tools, {}, list_loans={"loans": LOANS}, cancel_loan=LOANS[0])
    assert [each["loan_id"] for each in calls["cancel_loan"]] == ["N1", "N2"]


def test_approve_or_reject_with_a_tool_for_each(drafted, tools):
    _, routine = drafted("approve or reject the donation")
    inputs = {"decision": "reject", "donation_id": "D1", "reason": "torn"}
    calls, _ = run(routine, tools, inputs, reject_donation={"id": "D1"})
    assert calls == {"reject_donation": [{"donation_id": "D1", "reason": "torn"}]}


@pytest.mark.parametrize(
    ("condition", "when"),
    [
        ("the amount is over $1,200", "inputs.amount > 1200"),
        ("the amount is not more than 50", "inputs.amount <= 50"),
        ("金额不超过50元", "inputs.amount <= 50"),
        ("there is enough", "inputs.amount <= fund.left"),
        ("the fund is insufficient", "inputs.amount > fund.left"),
        ("it isn't frozen", "fund.frozen == false"),
        ("the amount is over 5k", None),
        ("the amount is over 50 and it is urgent", None),
        ("there are enough shelves", None),
        ("it was frozen last year", None),
    ],
)
def test_a_condition_is_cel_only_when_certain(drafted, condition, when):
    _, routine = drafted(f"get the fund; if {condition}, order the journal")
    assert conditions(routine) == [(when, None if when else condition)]


def test_a_missing_check_stops_the_write(drafted, tools):
    draft, routine = drafted("Verify their passport. Book the room.")
    assert draft.tools == (None, "lib.book_room")
    assert "No tool fits" in draft.doubts[0]
    calls, end = run(routine, tools, STAY)
    assert not calls
    assert "isn't set up yet" in end.reply


def test_a_gap_after_the_write_is_told_as_not_done(drafted):
    draft, routine = drafted("Book the room, then email the caretaker")
    assert draft.tools == ("lib.book_room", None)
    assert "was not done" in routine.steps[1].say


def test_a_question_that_no_tool_needs_is_pointed_out(drafted):
    assert not drafted("Ask for the dates; book the room")[0].doubts
    assert "isn't asked" in drafted("Ask for their shoe colour; book the room")[0].doubts[0]


@pytest.mark.parametrize("step", ["tell the manager", "flag it to Finance", "ask HR for approval"])
def test_words_for_someone_else_need_a_tool(drafted, step):
    assert drafted(f"{step}; book the room")[0].tools == (None, "lib.book_room")


def test_a_refusal_ends_the_routine(drafted, tools):
    _, routine = drafted("Get the fund. If it is frozen, tell them. Order the journal.")
    calls, _ = run(routine, tools, {"title": "T", "amount": 1}, get_fund={"left": 9, "frozen": True})
    assert list(calls) == ["get_fund"]


def test_a_verb_never_gets_its_opposite(drafted):
    assert drafted("cancel the room")[0].tools != ("lib.book_room",)
    assert drafted("look up the donation")[0].tools == (None,)


@pytest.mark.parametrize(("probability", "chosen"), [(0.95, "lib.get_map_c"), (0.6, "lib.get_map_b")])
def test_the_model_settles_a_close_call_only_when_sure(drafted, probability, chosen):
    twins = [ToolSpec(f"lib.get_map_{each}", "Show the map.", {}, True) for each in "bc"]
    draft, _ = drafted("get the map", twins, ScriptedExecutor(tool=("get_map_c", probability)))
    assert draft.tools == (chosen,)
    assert "fits about as well" in draft.doubts[0]


def test_prose_stays_text(drafted, tools):
    _, routine = drafted('tell them "${user.id}: #1 {x} ${"')
    assert run(routine, tools, {})[1].reply == "${user.id}: #1 {x} ${"


@pytest.mark.parametrize("prose", ["", " \n\t", "1.\n2.\n- ", "\0?!"])
def test_empty_prose_is_refused(drafted, prose):
    with pytest.raises(HandrailError, match="has no steps"):
        drafted(prose)


@pytest.mark.parametrize("prose", ["book the room; " * 50_000, "x" * 10**6, "if a: " * 5000], ids=len)
def test_a_huge_draft_is_cut_short_and_does_nothing(drafted, tools, prose):
    draft, routine = drafted(prose)
    assert "too long" in draft.doubts[0]
    assert not run(routine, tools, STAY)[0]


def test_odd_schemas_and_no_tools(drafted):
    odd = {"properties": {"in": {"type": "object", "properties": {"a": 1}}, "名称": {"enum": ["${", 2]}}}
    tool = ToolSpec(
        "lib.bookRoom", "", {**odd, "required": ["in", "名称", "ghost"]}, False, {"properties": 3}
    )
    assert set(drafted("book the room", [tool])[1].steps[0].args) == {"in", "名称", "ghost"}
    assert drafted("book the room", [])[0].tools == (None,)


PIECES = st.sampled_from(
    [
        "if ",
        "if not, ",
        "otherwise ",
        "unless ",
        ", ",
        "; ",
        ". ",
        "\n",
        "\n  - ",
        "1. ",
        ": ",
        " and ",
        "${",
        "}",
        "#",
        "'",
        '"',
        "如果",
        "否则",
        "，",
        "提交",
        "告诉员工",
        "enough",
        "check the room balance",
        "book the room",
        "list the loans",
        "cancel the loan",
        "get the fund",
        "order a journal",
        "stop",
        "tell them that ",
        "ask them",
        "warn them",
        "the fee is over 5",
        "there are none",
        "approve or reject the donation",
    ]
)


@settings(max_examples=80, deadline=None)
@given(st.lists(PIECES | st.text(max_size=4), min_size=1, max_size=20).map("".join))
def test_any_text_gives_a_routine_that_passes_the_check(drafted, tools, prose):
    try:
        draft, routine = drafted(prose)
    except HandrailError as error:
        assume("has no steps" not in str(error))
        raise
    called = {step.tool for _, step in every_step(routine.steps) if hasattr(step, "tool")}
    assert called <= {tool.name for tool in tools}
    assert draft.yaml.count("# TODO ") >= len(draft.doubts)


@pytest.mark.parametrize(
    ("condition", "tells", "when"),
    [
        ("it starts in less than two weeks", "how soon", "days_between(today, inputs.start) < 14"),
        (
            "the stay is not longer than a fortnight",
            "its length",
            "days_between(inputs.start, inputs.end) + 1 <= 14",
        ),
        ("it starts in less than two weeks", None, None),
        ("it starts in less than three working days", "how soon", None),
    ],
)
def test_a_length_of_time_becomes_a_when_if_the_model_says_what_it_measures(drafted, condition, tells, when):
    prose = f"If {condition}, tell them to ring the desk. Otherwise book the room."
    draft, routine = drafted(prose, executor=ScriptedExecutor(tells=tells))
    assert conditions(routine) == [(when, None if when else condition)]
    assert any("14. Is that what you mean?" in each for each in draft.doubts) == bool(when)


def test_a_word_file_drafts_as_its_text_does(drafted, tmp_path):
    document = docx.Document()
    document.add_heading("Room booking")
    document.add_heading("Steps", 2)
    lines = ["Check the room balance", "If there is enough:", "Book the room", "Otherwise:", "Tell them"]
    for line in lines:
        document.add_paragraph(line, "List Bullet 2" if line in lines[2::2] else "List Number")
    document.save(tmp_path / "rooms.DOCX")
    typed = "\n".join(["Room booking", *(f"{'  ' * (line in lines[2::2])}- {line}" for line in lines)])
    assert drafted(read_prose(tmp_path / "rooms.DOCX"))[0] == drafted(typed)[0]
    (tmp_path / "old.doc").write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600))
    with pytest.raises(HandrailError, match=r"old\.doc: .*\.docx"):
        read_prose(tmp_path / "old.doc")


def test_a_choice_that_only_the_title_names_holds_for_every_step(drafted):
    draft, routine = drafted(
        "When someone asks for a large room, check the room balance, then book the room."
    )
    assert "size" not in routine.inputs and draft.yaml.count("size: large") == 2
