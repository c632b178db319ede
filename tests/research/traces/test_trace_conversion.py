import json

import pytest

from handrail.authoring.trials.pack_tests import run_tests
from handrail.authoring.trials.suite import read_suite
from handrail.cli.distill_traces import distill_traces
from handrail.errors import HandrailError
from handrail.packs.files import read_folder
from handrail.packs.reader import read_parts
from handrail.packs.review import review_parts
from handrail.research.traces import conversion
from handrail.research.traces.conversion import convert
from support.lab import NarrowExecutor
from support.traces import parcel, record, saved, tool

HOTELS = [{"id": "H-1", "name": "Astrid", "price": 120.5}, {"id": "H-2", "name": "Belfort", "price": 140.5}]
NOTE = "${user.id} - a: [b # c"
FLOWS = {
    "bound": (
        parcel(),
        {"code": "${inputs.code}", "depot_id": "${parcel_result.depot.id}", "date": "${inputs.date}"},
    ),
    "picked": (
        record(
            "Get me a room in Ghent",
            ("search_hotels", {"city": "Ghent"}, HOTELS),
            "Which one, Priya?",
            "The second",
            ("book_hotel", {"id": "H-2", "price": 140.5}, {"ok": True}),
        ),
        {"id": "${inputs.id}", "price": "${hotels_result.filter(row, row.id == inputs.id)[0].price}"},
    ),
    "each of a result": (
        record(
            "Remind everyone in team Atlas",
            ("list_members", {"team": "Atlas"}, [{"mail": "al@example.org"}, {"mail": "bo@example.org"}]),
            [
                ("mail.remind", {"to": "al@example.org"}, "ok"),
                ("mail.remind", {"to": "bo@example.org"}, "ok"),
            ],
        ),
        {"to": "${item.mail}"},
    ),
    "each of the user's": (
        record(
            "Weather in Oslo and Lima?", *[("get weather", {"city": city}, 3) for city in ("Oslo", "Lima")]
        ),
        {"city": "${item}"},
    ),
    "repeats told apart": (
        record(
            "Compare the population of Oslo and Lima",
            ("get_size", {"city": "Oslo"}, {"people": 700000}),
            ("get_size", {"city": "Lima"}, {"people": 9000000}),
            ("compare", {"a": 700000, "b": 9000000}, "b"),
        ),
        {"a": "${size_result.people}", "b": "${size_result_2.people}"},
    ),
    "chinese": (
        record(
            "帮我查一下张伟的年假",
            ("查询员工", {"姓名": "张伟"}, {"工号": "E2001"}),
            ("查询年假", {"工号": "E2001"}, {"天数": 5}),
        ),
        {"工号": '${result["工号"]}'},
    ),
    "fallback": (
        record(
            "Pay invoice INV-88",
            ("pay_by_card", {"invoice": "INV-88"}, {"error": "The card has expired"}),
            ("pay_by_transfer", {"invoice": "INV-88"}, {"ref": "T-100"}),
        ),
        {"invoice": "${inputs.invoice}"},
    ),
    "text stays text": (
        record(
            f"Save a note: {NOTE}",
            ("save_note", {"text": NOTE}, {"id": 4711, "text": "${user.id} ${"}),
            ("pin_note", {"note_id": "4711", "title": "${user.id} ${"}, "ok"),
        ),
        {"note_id": "${string(note_result.id)}", "title": "${note_result.text}"},
    ),
    "keyed by an input": (
        record(
            "Change 250 dollars",
            "To which currency, Priya?",
            "EUR",
            ("get_rates", {"target": "EUR"}, {"EUR": 0.91}),
            ("exchange", {"amount": 250, "rate": 0.91}, 227.5),
        ),
        {"amount": "${inputs.amount}", "rate": "${rates_result[inputs.target]}"},
    ),
    "retried, into parts": (
        record(
            "Map the Rialto",
            ("geocode", {"place": "Rialto"}, "Error: timed out"),
            ("geocode", {"place": "Rialto"}, {"lat": 45.438, "near": [{"id": "N-1"}, {"id": "N-2"}]}),
            ("draw", {"centre": {"lat": 45.438}, "pins": ["N-1", "N-2"]}, "ok"),
        ),
        {"centre": {"lat": "${geocode_result.lat}"}, "pins": "${geocode_result.near.map(row, row.id)}"},
    ),
    "alike by chance": (
        record(
            "Reserve 12 seats at the Forum",
            ("find_venue", {"name": "Forum"}, {"seats": 12, "floor": 2}),
            ("reserve", {"seats": 12, "hours": 2}, "ok"),
        ),
        {"seats": "${inputs.seats}", "hours": "${inputs.hours}"},
    ),
    "keyed by a name": (
        record(
            "Ring Priya", ("phone_book", {}, {"Priya": "555-0101"}), ("ring", {"number": "555-0101"}, "ok")
        ),
        {"number": "${inputs.number}"},
    ),
}


def run(folder, *records):
    report = convert(saved(folder / "traces.json", *records), folder / "out")
    return report, read_suite(read_folder(folder / "out" / "pack"))


def dataset(folder, name):
    entry = json.loads((folder / "out" / "dataset_info.json").read_bytes())[name]
    return json.loads((folder / "out" / entry["file_name"]).read_bytes())


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flows")
    return folder, *run(folder, *(written for written, _ in FLOWS.values()))


@pytest.mark.parametrize("name", FLOWS)
def test_where_the_last_calls_arguments_come_from(everything, name):
    _, report, suite = everything
    last = suite.pack.routines[report.routines[list(FLOWS).index(name)]["id"]].steps[-1]
    assert (last.on_error[0] if name == "fallback" else last).args == FLOWS[name][1]


def test_the_pack_is_sound_and_every_routine_repeats_its_trace(everything):
    _, _, suite = everything
    assert not review_parts(read_parts(suite.files, "", []), tools={}, embed=None, installed=[]).problems
    verdicts = list(run_tests(suite, suite.cases, NarrowExecutor()))
    assert [verdict.failures for verdict in verdicts] == [[]] * len(FLOWS)


def test_the_datasets_differ_by_the_routine_which_holds_no_value_of_a_trace(everything):
    guided, plain = (dataset(everything[0], f"traces_{kind}_routine") for kind in ("with", "without"))
    assert [each | {"system": ""} for each in guided] == plain
    assert (
        "using the book_delivery tool (input: code, date from the user; depot_id from" in guided[0]["system"]
    )
    prompts = " ".join(each["system"] for each in guided)
    values = (
        "PK-7731",
        "D-204",
        "Priya",
        "H-2",
        "Oslo",
        "张伟",
        "EUR",
        "4711",
        "Rialto",
        "example.org",
        "${",
    )
    assert [value for value in values if value in prompts] == []


def test_traces_with_the_same_steps_share_a_routine(tmp_path):
    urgent = parcel("PK-3")
    call = urgent["conversations"][1]
    call["value"] = call["value"].replace("}}", ', "urgent": true}}')
    report, suite = run(tmp_path, parcel(), parcel("PK-2", "D-9", "2023-11-02", "tomorrow"), urgent)
    [routine] = suite.pack.routines.values()
    assert (report.kept, routine.inputs["urgent"].optional) == (3, True)
    assert routine.examples[1].inputs == {"code": "PK-2", "date": "tomorrow"}
    assert [str(case.dialogue.today) for case in suite.cases] == ["2024-05-16", "2023-11-01"]


def test_namesakes_with_other_parameters_and_loose_schemas_stay_apart(tmp_path):
    loose = {"name": "tools", "parameters": {"day": {"type": "str", "required": True, "minimum": "x"}}}
    _, suite = run(
        tmp_path,
        record("Monday's", ("tools", {"day": "Monday"}, 1), tools=[loose]),
        record("Those of shed 7", ("tools", {"shed": 7}, 1), tools=[tool("tools", shed=7)]),
    )
    assert list(suite.tools) == ["tools.tools", "tools-2.tools"]
    types = {name: spec.type for each in suite.pack.routines.values() for name, spec in each.inputs.items()}
    assert types == {"day": "text", "shed": "integer"}


def test_the_report_says_what_was_dropped_and_why(tmp_path, capsys):
    half_failed = record("Both", [("a", {}, {"success": False}), ("b", {}, 1)])
    records = [parcel(), parcel(), {}, record("Hi", "Hello"), half_failed]
    (tmp_path / "traces.jsonl").write_text("\n".join(map(json.dumps, records)))
    distill_traces(tmp_path / "traces.jsonl", tmp_path / "out")
    dropped = json.loads((tmp_path / "out" / "report.json").read_bytes())["dropped"]
    reasons = {2: "duplicate", 3: "unreadable", 4: "empty", 5: "no routine fits"}
    assert {each["line"]: each["reason"] for each in dropped} == reasons
    assert "Traces kept: 1 of 5\n  duplicate: 1 (first at line 2" in capsys.readouterr().out


def test_nothing_to_keep_is_an_error_and_writes_nothing(tmp_path):
    with pytest.raises(HandrailError, match=r"empty: 1.*calls no tool"):
        run(tmp_path, record("Hi", "Hello"))
    assert not (tmp_path / "out").exists()


def test_its_own_output_does_not_get_a_second_routine(tmp_path):
    run(tmp_path, parcel())
    source = tmp_path / "out" / "traces_with_routine.json"
    with pytest.raises(HandrailError, match="its own result"):
        convert(source, tmp_path / "out")
    convert(source, tmp_path / "again" / "out")
    assert dataset(tmp_path / "again", "traces_with_routine") == dataset(tmp_path, "traces_with_routine")


def test_a_second_run_replaces_its_own_files_only(tmp_path, monkeypatch):
    monkeypatch.setattr(conversion, "ROUTINES_IN_A_PACK", 1)
    run(tmp_path, parcel(), FLOWS["picked"][0])
    assert list(read_suite(read_folder(tmp_path / "out" / "pack-2")).pack.routines) == ["book-hotel"]
    (tmp_path / "out" / "notes.txt").write_text("mine")
    _, suite = run(tmp_path, FLOWS["picked"][0])
    assert list(suite.pack.routines) == ["book-hotel"] and not (tmp_path / "out" / "pack-2").exists()
    assert (tmp_path / "out" / "notes.txt").read_text() == "mine"


def test_an_edited_routine_is_not_replaced(tmp_path):
    run(tmp_path, parcel())
    edited = tmp_path / "out" / "pack" / "routines" / "book-delivery.yaml"
    edited.write_text("mine")
    with pytest.raises(HandrailError, match=r"book-delivery\.yaml has changes"):
        run(tmp_path, parcel())
    assert edited.read_text() == "mine"


def test_anothers_folder_is_refused(tmp_path):
    with pytest.raises(HandrailError, match="did not write"):
        convert(saved(tmp_path / "traces.json", parcel()), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["traces.json"]
