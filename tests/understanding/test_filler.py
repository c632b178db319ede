"""Model-written messages, read with a scripted model. Today is Wednesday 3 March 2027."""

from datetime import date

import pytest
from ruamel.yaml import YAML

from handrail.executor.interface import Entry, ExecutorError, Filled
from handrail.models.belief import Thresholds
from handrail.routines.format import Routine
from handrail.understanding import shifts
from handrail.understanding.commands import Shift, Unclear
from handrail.understanding.form import Form
from handrail.understanding.lists import fill_with_lists
from handrail.understanding.reading import Context
from handrail.understanding.situation import Situation
from support.scripted import ScriptedExecutor

LEAVE = """
kind: {choices: {annual: [holiday, 年假], sick: [ill, 病假], training: [], travel: [train]}}
start: {type: date, prefer: future}
end: {type: date, prefer: future, check: inputs.end >= inputs.start}
"""
CLAIM = "{amount: {type: money}, day: {type: date, prefer: past}}"
TILL = "{cash: {type: money}, card: {type: money}}"
ORDER = "{count: {type: integer}, hours: {type: number}, code: {pattern: '[A-Z]{2}-\\d{3}'}}"
LINES = """
lines:
  type: group
  many: true
  inputs:
    kind: {choices: {travel: [taxi, 打车], meals: [lunch, 午饭], hotel: []}}
    amount: {type: money}
    day: {type: date, prefer: past}
"""


def reading(inputs, text, current=None, asked=None, executor=None, errors=None, examples=(), **answers):
    fields = YAML(typ="safe").load(inputs)
    routine = {
        "id": "r",
        "name": "Errand",
        "examples": list(examples),
        "inputs": fields,
        "steps": [{"say": "a"}],
    }
    report = errors.append if errors is not None else pytest.fail
    situation = Situation(executor or ScriptedExecutor(**answers), date(2027, 3, 3), "en_GB", "USD", report)
    context = Context() if current is None else Context(current, asked, "Well?")
    return fill_with_lists(Form.of(Routine.model_validate(routine)), text, situation, context)


def unused(text, read):
    return [text[each.clause.start : each.clause.end] for each in read.leftovers]


@pytest.mark.parametrize(
    ("quoted", "is_taken"), [("INV-2041", True), ("Marigold", True), ("Kestrel", True), ("the bill", False)]
)
def test_a_value_is_read_though_an_example_for_routing_holds_it(quoted, is_taken):
    taught = {"text": "pay Kestrel", "inputs": {"what": "Kestrel"}}
    examples = [taught, "INV-2041付款了吗", "find the bill from Marigold", "Kestrel is waiting"]
    values = reading("{what: {}}", f"pay {quoted}", examples=examples, what=quoted).values
    assert values == ({"what": quoted} if is_taken else {})


def days(start, end, **more):
    return {"start": f"2027-{start}", "end": f"2027-{end}", **more}


@pytest.mark.parametrize(
    ("inputs", "text", "expected"),
    [
        (LEAVE, "holiday March 15-19", days("03-15", "03-19", kind="annual")),
        (LEAVE, "三月十五号至十九号请病假", days("03-15", "03-19", kind="sick")),
        (LEAVE, "tomorrow off", days("03-04", "03-04")),
        (LEAVE, "Friday off, sorry, Thursday", days("03-04", "03-04")),
        (LEAVE, "two weeks from 2 June", days("06-02", "06-15")),
        (LEAVE, "they rang on 1 April; I need 10 May and 11 May", days("05-10", "05-11")),
        (LEAVE, "starting Monday", {"start": "2027-03-08"}),
        (LEAVE, "Monday and Wednesday", {}),
        (LEAVE, "from today, back on Monday", {"start": "2027-03-03"}),
        (LEAVE, "not ill, a holiday", {"kind": "annual"}),
        (LEAVE, "holiday or maybe ill", {}),
        (LEAVE, "by train", {"kind": "travel"}),
        (CLAIM, "dinner on 25 February, 186 dollars for 4 people", {"amount": 186, "day": "2027-02-25"}),
        (CLAIM, "may I claim it", {}),
        (CLAIM, "I got error 28 when I tried to claim my taxi", {}),
        (CLAIM, "报销，错误代码28", {}),
        (CLAIM, "taxi 28, under section 4", {"amount": 28}),
        (CLAIM, "3 screens at $250 each", {"amount": 750}),
        (CLAIM, "$250 each", {}),
        ("{at: {type: time}}", "quarter to 6 in the evening", {"at": "17:45"}),
        ("{overtime_hours: {type: number}}", "90 minutes", {"overtime_hours": 1.5}),
        ("{way: {type: number, unit: km}}", "10 miles", {"way": 16.09}),
        (
            "{home: {type: group, inputs: {since: {type: date}, rent: {type: money}}}}",
            "$900 since 1 March",
            {"home": {"rent": 900, "since": "2027-03-01"}},
        ),
        (CLAIM, "the 500 ml bottle", {}),
        (CLAIM, "$20 or $30", {}),
        (CLAIM, "on Monday for 2 nights", {"day": "2027-03-01"}),
        (TILL, "$86.50 cash and $412 card", {"cash": 86.5, "card": 412}),
        (TILL, "card $412, cash $86.50", {"cash": 86.5, "card": 412}),
        (TILL, "$86.50 and $412", {}),
        (ORDER, "4 extra hours for 3 people on ab-123", {"hours": 4, "count": 3, "code": "AB-123"}),
        ("{hotel: {type: boolean}}", "I don't need a hotel", {"hotel": False}),
        ("{room: {type: integer}, floor: {type: integer}}", "room 12, third floor", {"room": 12, "floor": 3}),
        ("{period: {type: integer}}", "period 2, sorry period 3", {"period": 3}),
        ("{period: {type: integer, ask: 第几节课}}", "明天第二节", {"period": 2}),
        ("{year: {type: integer}}", "my 2026 statement", {"year": 2026}),
        ("{count: {type: integer}}", "for room 12", {}),
        ("{hotel: {type: boolean}}", "with a hotel", {"hotel": True}),
        ("{hotel: {type: boolean}}", "by rail", {}),
        (
            "{kit: {many: true, choices: [mouse, dock, lamp]}}",
            "a dock and a mouse, no lamp",
            {"kit": ["dock", "mouse"]},
        ),
    ],
)
def test_code_takes_what_is_plain_and_leaves_the_rest(inputs, text, expected):
    assert reading(inputs, text).values == expected


@pytest.mark.parametrize(
    "text", ["no need to mention the salary", "please don't put my salary on it", "don't leave out my salary"]
)
def test_a_no_from_further_off_is_the_models_to_read_and_else_is_asked_about(text):
    inputs = "{salary: {type: boolean, default: true}}"
    assert reading(inputs, text, salary="no").values == {"salary": False}
    assert reading(inputs, text).values == {}
    assert reading(inputs, text, salary=("no", 0.7)).doubts.keys() == {"salary"}


def test_the_model_settles_a_tie_only_when_it_is_sure():
    assert reading(CLAIM, "$20 or $30", amount=("$30", 0.95)).values == {"amount": 30}
    assert reading(CLAIM, "$20 or $30", amount=("$30", 0.8)).values == {}


@pytest.mark.parametrize(("belief", "kind"), [(0.99, "sick"), (0.7, None), (0.4, "annual")])
def test_a_model_that_contradicts_code_is_taken_asked_about_or_dropped(belief, kind):
    read = reading(LEAVE, "my holiday turned into a hospital stay", kind=("sick", belief))
    assert (read.values.get("kind"), "kind" in read.doubts) == (kind, kind is None)


def test_a_model_that_was_never_measured_is_believed_only_where_code_agrees():
    executor = ScriptedExecutor(kind=("sick", 1.0), start="March 15")
    executor.thresholds = Thresholds()
    read = reading(LEAVE, "in hospital starting March 15", executor=executor)
    assert read.values == {"start": "2027-03-15"}


def test_the_model_sees_the_question_and_the_values_and_no_saved_prefix_does():
    executor = ScriptedExecutor()
    reading(CLAIM, "Monday, when it was 20", {"amount": 8642}, "day", executor=executor)
    (prompt,) = set(executor.prompts)
    assert prompt.message == "Known: amount 8642;\nAssistant: Well?\nUser: Monday, when it was 20"
    assert "8642" not in f"{prompt.instructions}{prompt.examples}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("holiday 5 to 9 April except Wednesday", ["except Wednesday"]),
        ("holiday 5 to 9 April, but only mornings in the office", ["but only mornings in the office"]),
        ("Thursday afternoon off", ["afternoon off"]),
        ("holiday 5 to 9 April, not ill", []),
        ("Friday off, sorry, Thursday", []),
    ],
)
def test_values_and_exceptions_that_were_not_applied_are_quoted(text, expected):
    assert unused(text, reading(LEAVE, text)) == expected


def test_a_quotation_stops_short_of_other_values_and_must_say_something():
    inputs = "{what: {}, amount: {type: money}}"
    assert reading(inputs, "a new chair for $80", what="a new chair for $80").values["what"] == "a new chair"
    assert reading(inputs, "start an errand", what="an errand").values == {}


def test_an_unspecific_noun_says_what_but_not_where():
    inputs = "{place: {ask: 'Where did you go?'}, what: {ask: 'What did you buy?'}}"
    assert reading(inputs, "drove to a client", place="client").values == {}
    assert reading(inputs, "drove to the depot", place="the depot").values == {"place": "the depot"}
    assert reading(inputs, "got a ladder", what="a ladder").values == {"what": "a ladder"}


def test_a_name_that_another_field_holds_can_still_answer_the_question():
    found = reading(
        "{origin: {}, goal: {}}", "Las vegas", {"goal": "Las vegas"}, "origin", origin="Las vegas"
    )
    assert found.values == {"origin": "Las vegas"}


def test_the_present_in_a_story_is_asked_about():
    inputs = "{amount: {type: money}, due: {type: date, prefer: future}}"
    story = reading(inputs, "My card was refused at 9:15 today. I need $300")
    assert (story.values, list(story.doubts)) == ({"amount": 300}, ["due"])
    assert reading(inputs, "My card was refused. I need $300 today").values["due"] == "2027-03-03"


def test_an_ordinal_answers_a_question_only_when_it_is_the_answer():
    inputs = "{floor: {type: integer}}"
    assert reading(inputs, "the first", {}, "floor").values == {"floor": 1}
    assert reading(inputs, "first, what did lunch cost the team last spring", {}, "floor").values == {}


def test_part_of_a_choice_answers_a_question_that_lists_the_choices():
    inputs = "{box: {ask: 'Paper tray or wall cabinet?', choices: {A1: [paper tray], B2: [wall cabinet]}}}"
    assert reading(inputs, "cabinet", {}, "box", box="cabinet").values == {"box": "B2"}


def test_a_number_that_labels_something_else_overrules_no_default():
    inputs = "{copies: {type: integer, default: 1}}"
    labelled = reading(inputs, "my poster (abstract 1142) got accepted")
    assert (labelled.values, list(labelled.doubts)) == ({}, ["copies"])
    assert reading(inputs, "poster, 3 copies").values == {"copies": 3}


def test_one_place_does_not_fill_both_ends_of_a_journey():
    found = reading(
        "{origin: {}, destination: {}}", "a seat to Athens", origin="Athens", destination="Athens"
    )
    assert "origin" not in found.values


def line(kind, amount, day=None):
    return {"kind": kind, "amount": amount} | ({"day": f"2027-03-0{day}"} if day else {})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("taxi $24, Monday, hotel $180, Tuesday", [line("travel", 24, 1), line("hotel", 180, 2)]),
        ("20 for a taxi and 15 for lunch, both yesterday", [line("travel", 20, 2), line("meals", 15, 2)]),
        (
            "Monday taxi 20 and lunch 12; Tuesday hotel 90",
            [line("travel", 20, 1), line("meals", 12, 1), line("hotel", 90, 2)],
        ),
        ("taxi 20 yesterday, lunch 15", [line("travel", 20, 2), line("meals", 15)]),
        ("昨天打车20美元，午饭15美元", [line("travel", 20, 2), line("meals", 15, 2)]),
    ],
)
def test_a_list_is_grounded_leaf_by_leaf(text, expected):
    assert reading(LINES, text).values == {"lines": expected}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("make the lunch 18", [line("travel", 20, 1), line("meals", 18, 1)]),
        ("remove the taxi", [line("meals", 15, 1)]),
        ("add a hotel, 90", [line("travel", 20, 1), line("meals", 15, 1), line("hotel", 90)]),
        ("make it 18", None),
    ],
)
def test_a_list_is_corrected_by_naming_a_record(text, expected):
    held = {"lines": [line("travel", 20, 1), line("meals", 15, 1)]}
    assert (
        reading(LINES, text, held, change=text.split()[0].replace("make", "replace")).values.get("lines")
        == expected
    )


def test_a_correction_goes_to_the_field_that_it_names_and_else_is_doubted():
    held = days("03-15", "03-19")
    assert reading(LEAVE, "start on the 16th", held).values == {"start": "2027-03-16"}
    assert reading(LEAVE, "until 15 September", held).values == {"end": "2027-09-15"}
    assert reading(LEAVE, "make it 17 March", held).doubts.keys() == {"start", "end"}
    assert reading(TILL, "90, not 80", {"cash": 5, "card": 80}).values == {"card": 90}


def test_an_alias_with_digits_is_not_also_a_number():
    inputs = "{store: {choices: {cold: ['-80'], cool: []}}, boxes: {type: integer}}"
    assert reading(inputs, "minus 80", {}, "store").values == {"store": "cold"}


def test_a_model_that_fails_costs_questions_not_the_errand():
    class Broken(ScriptedExecutor):
        def add_entry(self, *_, **__):
            raise ExecutorError("out of memory")

    errors = []
    read = reading(LEAVE, "holiday March 15-19 in Rome", executor=Broken(), errors=errors)
    assert read.values == days("03-15", "03-19", kind="annual")
    assert errors == ["out of memory"]


@pytest.mark.parametrize(
    ("inputs", "text", "calls"),
    [
        (CLAIM, "$20 yesterday", 0),
        (CLAIM, "$20 yesterday, for a ride", 1),
        (LEAVE, "holiday March 15-19", 0),
        (LEAVE, "I caught flu on holiday, March 15-19", 1),
        (LEAVE, "三月十五号至十九号请年假，回老家", 0),
    ],
)
def test_the_model_reads_what_code_cannot_account_for_in_a_language_that_it_knows(inputs, text, calls):
    executor = ScriptedExecutor()
    assert reading(inputs, text, executor=executor).values
    assert executor.calls == calls


@pytest.mark.parametrize(("belief", "hours"), [(0.95, 6), (0.7, None)])
def test_a_figure_that_has_a_rival_is_taken_only_from_a_sure_model(belief, hours):
    read = reading("{hours: {type: number}}", "It was 9 hours last time, today only 6.", hours=("6", belief))
    assert read.values.get("hours") == hours


def test_a_description_that_holds_a_value_is_kept_whole():
    text = "Dinner on Monday with the Acme buyers"
    read = reading("{reason: {}, day: {type: date, prefer: past}}", text, {}, "reason")
    assert read.values == {"reason": text, "day": "2027-03-01"}


def test_a_price_each_fills_a_price_and_not_a_total():
    inputs = "{quantity: {type: integer}, price: {type: money}}"
    assert reading(inputs, "3 cabinets at $89 each").values == {"quantity": 3, "price": 89}


def test_a_bound_is_no_day():
    read = reading(CLAIM, "before Friday", {}, "day")
    assert (read.values, read.doubts["day"].quote) == ({}, "before Friday")


@pytest.mark.parametrize("piece", ["12, ", "2 nights at 189 each, ", "not 5 May but "])
def test_a_flood_of_values_fills_nothing(piece):
    assert reading(CLAIM, piece * (8000 // len(piece))).values == {}


JOURNEY = "{origin_name: {}, destination_name: {}}"


class Reader(ScriptedExecutor):
    """Gives its other field `rival` of the belief in the first one that it writes."""

    is_reader = True

    def __init__(self, rival=0.0, exact=1.0, **answers):
        super().__init__(**answers)
        self._rival, self._exact = rival, exact

    def add_entry(self, prompt, written, blanks, *, may_end):
        entry = super().add_entry(prompt, written, blanks, may_end=may_end)
        if written or entry.name is None:
            return entry
        shares = {each.name: self._rival for each in blanks} | {entry.name: 1 - self._rival}
        return Entry(entry.name, Filled(entry.filled.value, {entry.filled.value: self._exact}), shares)


@pytest.mark.parametrize(("rival", "is_taken"), [(0.05, True), (0.45, False)])
def test_a_reader_that_wavers_between_like_fields_is_asked_about_both(rival, is_taken):
    read = reading(TILL, "the takings were $40 and $55", executor=Reader(rival, cash="$40", card="$55"))
    assert (read.values, set(read.doubts)) == (
        ({"cash": 40, "card": 55}, set()) if is_taken else ({}, {"cash", "card"})
    )


@pytest.mark.parametrize(("exact", "is_taken"), [(0.95, True), (0.55, False)])
def test_a_quotation_that_may_run_over_a_second_name_is_asked_about(exact, is_taken):
    reader = Reader(exact=exact, origin_name="Rose Hall in Leeds")
    read = reading(JOURNEY, "We begin at Rose Hall in Leeds.", executor=reader)
    assert ("origin_name" in read.values, "origin_name" in read.doubts) == (is_taken, not is_taken)


def test_a_name_that_stays_in_one_field_does_not_move_into_its_twin():
    held = {"origin_name": "York", "destination_name": "Leeds"}
    assert not reading(JOURNEY, "As I said, we travel to Leeds.", held, origin_name="Leeds").values


def test_the_number_in_a_name_is_no_figure():
    read = reading(
        "{room_name: {}, guests: {type: integer}}", "No, I want Stage Two", {"guests": 4}, guests="Two"
    )
    assert "guests" not in read.values | read.doubts


def test_the_end_of_a_range_is_never_its_start():
    assert (
        reading(LEAVE, "off from 28 to 30 April if I may", start="30 April").values["start"] == "2027-04-28"
    )


def test_a_first_day_that_passes_the_last_has_the_last_asked_for():
    read = reading(LEAVE, "start: 12 April", {"start": "2027-04-05", "end": "2027-04-09"}, start="12 April")
    assert (read.values, list(read.doubts)) == ({"start": "2027-04-12"}, ["end"])


def test_an_exception_is_quoted_though_an_example_names_the_same_day():
    text = "holiday 5 to 9 April except Wednesday"
    assert unused(text, reading(LEAVE, text, examples=["off on Wednesday"])) == ["except Wednesday"]


def test_a_shift_against_the_messages_own_word_is_asked_about():
    form = Form.of(
        Routine.model_validate(
            {"id": "r", "name": "R", "inputs": {"at": {"type": "time"}}, "steps": [{"say": "a"}]}
        )
    )
    for said, kind in [("later", Shift), ("earlier", Unclear)]:
        situation = Situation(
            ScriptedExecutor(change=(said, 0.999)), date(2027, 3, 3), "en_GB", None, pytest.fail
        )
        assert (
            type(shifts.read(form, "20 minutes later", situation, Context({"at": "09:00"}), 0).command)
            is kind
        )


def test_a_figure_keeps_its_sign_in_brackets_and_may_be_joined_to_its_unit():
    assert reading("{change: {type: number}}", "[-50]").values == {"change": -50}
    assert reading("{width: {type: number}}", "20ft").values == {"width": 20}
