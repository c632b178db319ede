import json
from datetime import date

import pytest
from click.testing import CliRunner

from handrail import wiring
from handrail.cli.main import handrail
from handrail.errors import HandrailError
from handrail.executor.forms import as_json
from handrail.executor.interface import Entry, Filled, Prompt
from handrail.research.distilling.building import Order, build, claim, read_packs
from handrail.research.distilling.dataset import Dataset, prompt_record, write_lines
from handrail.research.distilling.lessons import form_lessons
from handrail.research.distilling.requests import SPLITS
from handrail.research.distilling.scoring import score_answers, score_fields
from handrail.research.traces.sharegpt import read_traces
from handrail.understanding.form import Form
from handrail.understanding.form_prompt import prompt_for
from handrail.understanding.proposals import open_blanks
from support.distilling import ScriptedTeacher, write_pack
from support.lab import NarrowExecutor
from support.training import write_dataset


def quiet(*_):
    pass


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    pack, folder = write_pack(tmp_path_factory.mktemp("pack")), tmp_path_factory.mktemp("data")
    claim(folder, [pack])
    build(read_packs([pack]), folder, ScriptedTeacher(), Order(150, 20, 0), quiet)
    return Dataset.open(folder)


@pytest.fixture(scope="module")
def requests(dataset):
    return [each for split in SPLITS for each in dataset.requests(split)]


class Oracle(NarrowExecutor):
    def __init__(self, dataset, split):
        super().__init__()
        lessons = [
            x for each in dataset.requests(split) for x in form_lessons(each, dataset.suites[each.pack])
        ]
        self.known = {lesson.prompt: lesson.entries for lesson in lessons}

    def add_entry(self, prompt, written, blanks, *, may_end):
        for name, value in self.known.get(prompt, ())[len(written) :]:
            if any(each.name == name for each in blanks):
                return Entry(name, Filled(value, {value: 1.0}), {name: 1.0})
        return Entry(None, Filled(None), {None: 1.0})


def test_no_request_has_a_sibling_or_a_twin_in_another_split(dataset, requests):
    train, validation, test = ({each.template for each in dataset.requests(split)} for split in SPLITS)
    assert train and validation and test
    assert not (train & validation or train & test or validation & test)
    assert len({each.opening.text for each in requests}) == len(requests) == 149


def test_an_example_that_the_prompt_shows_is_not_held_out(dataset):
    form = Form.of(dataset.packs["depot"].routines["hire-van"])
    shown = {turn.rpartition("User: ")[2] for turn, _ in prompt_for(form, "").examples}
    templates = {each.template for each in dataset.requests("train") if each.opening.text in shown}
    assert templates
    assert not shown & {each.opening.text for split in SPLITS[1:] for each in dataset.requests(split)}


def test_every_type_of_input_is_stated_and_left_out(requests):
    names = [
        "fuel",
        "town",
        "start",
        "end",
        "seats",
        "deposit",
        "include_insurance",
        "parcels",
        "billed",
        "visits",
        "day",
        "arrived",
        "wait",
    ]
    stated = [name for each in requests for name in each.opening.values]
    assert set(stated) == set(names)
    assert any(not each.opening.mentions and not each.unknown for each in requests)
    assert any(each.correction for each in requests)
    assert any(each.paraphrased for each in requests)
    assert any(each.locale == "zh_CN" for each in requests)


def test_values_pass_the_routines_checks(requests):
    for each in requests:
        values = each.opening.values | (each.correction.values if each.correction else {})
        assert values.get("seats", 1) <= 4
        assert values.get("start", "") <= values.get("end", "9")
        assert date.fromisoformat(values.get("start", "9999-01-01")) >= each.today
        assert all(len(parcel.get("code", "P-123")) == 5 for parcel in values.get("parcels", ()))


def test_held_out_free_text_is_new(dataset):
    train, test = (
        {each.opening.values.get("town") for each in dataset.requests(s)} for s in ("train", "test")
    )
    assert test - {None, "York"}
    assert train & test <= {None, "York"}


def test_each_answer_is_one_that_the_grammar_allows(dataset):
    written = dict(dataset.prompts("train"))
    lessons = [x for each in dataset.requests("train") for x in form_lessons(each, dataset.suites["depot"])]
    assert len(lessons) > 80
    for lesson in lessons:
        assert written[lesson.prompt] == as_json(lesson.entries)
        for place, (name, value) in enumerate(lesson.entries):
            (blank,) = [x for x in open_blanks(lesson.findings, lesson.entries[:place]) if x.name == name]
            assert value in blank.options or value in blank.quote_from
    taught = {name for lesson in lessons for name, _ in lesson.entries}
    assert taught >= {"town", "end", "include_insurance", "code", "visits", "arrived", "wait", "day"}


def test_close_calls_name_a_listed_routine_or_none(dataset):
    choices = [
        (p.message, json.loads(a)["form"]) for p, a in dataset.prompts("train") if "Forms:" in p.message
    ]
    assert {name for _, name in choices} == {None, "Hire a van", "Log parcels", "Gate pass"}
    assert all(name is None or f"- {name}:" in message for message, name in choices)


def test_traces_carry_the_stated_values_and_ask_for_the_rest(dataset):
    bare, guided = (
        read_traces(dataset.folder / f"traces/train_{k}_routine.json")[0] for k in ("without", "with")
    )
    assert [each.turns for each in bare] == [each.turns for each in guided]
    assert all("<routine>" in each.system for each in guided)
    assert not any("<routine>" in each.system for each in bare)
    by_text = {each.turns[0].value: each for each in bare}
    hires = [
        each
        for each in dataset.requests("train")
        if each.routine == "hire-van" and each.opening.text in by_text
    ]
    assert hires
    for request in hires:
        trace, values = by_text[request.opening.text], request.opening.values
        sent = trace.calls[0].arguments
        assert all(sent[name] == values[name] for name in sent.keys() & values.keys())
        missing = {"fuel", "town", "start", "end"} - values.keys()
        assert sum(turn.role == "gpt" for turn in trace.turns) == len(missing)


def test_the_papers_open_arguments_come_from_the_user_and_from_results(dataset):
    traces = read_traces(dataset.folder / "traces/train_with_routine.json")[0]
    passes = [call.arguments for trace in traces for call in trace.calls if call.name == "issue_pass"]
    assert passes
    assert all(each["gate_id"] == "G4" and date.fromisoformat(each["day"]) for each in passes)


def test_llama_factory_is_told_of_every_file(dataset):
    entries = json.loads((dataset.folder / "dataset_info.json").read_text("utf-8"))
    assert len(entries) == 9
    assert all((dataset.folder / each["file_name"]).is_file() for each in entries.values())


def test_a_model_that_knows_the_answers_scores_higher(dataset):
    silent, oracle = (
        score_fields(dataset, "test", each, quiet) for each in (NarrowExecutor(), Oracle(dataset, "test"))
    )
    assert silent.fields == oracle.fields == oracle.right + oracle.unread + oracle.wrong - oracle.invented
    assert oracle.errors == len(oracle.mistakes) < silent.errors
    assert oracle.questions < silent.questions
    assert all(each.right for each in score_answers(dataset, "test", Oracle(dataset, "test"), quiet))
    omitted = score_answers(dataset, "test", NarrowExecutor(), quiet)
    assert {each.right for each in omitted} == {True, False}
    assert all(each.right == (each.expected is None) for each in omitted)


@pytest.fixture
def distill(tmp_path, monkeypatch):
    def run(teacher, *arguments):
        monkeypatch.setattr(wiring, "local_executor", lambda *_: teacher)
        pack = str(write_pack(tmp_path / "pack"))
        return CliRunner().invoke(
            handrail, ["distill", pack, "--requests=12", "--paraphrases=4", *map(str, arguments)]
        )

    return run


def test_an_interrupted_run_resumes_and_ends_the_same(distill, tmp_path):
    whole, first, second = ScriptedTeacher(), ScriptedTeacher(stamina=7), ScriptedTeacher()
    assert "close calls" in distill(whole, "--output", tmp_path / "a").stdout
    assert distill(first, "--output", tmp_path / "b").exit_code == 1
    with pytest.raises(HandrailError, match="not a finished dataset"):
        Dataset.open(tmp_path / "b")
    assert distill(second, "--output", tmp_path / "b").exit_code == 0
    assert second.calls == whole.calls - 7
    assert Dataset.open(tmp_path / "a").prompts("train") == Dataset.open(tmp_path / "b").prompts("train")


@pytest.mark.parametrize(("output", "cause"), [(".", "holds other files"), ("pack/data", "inside the pack")])
def test_a_folder_that_is_not_its_own_is_left_alone(distill, tmp_path, output, cause):
    result = distill(ScriptedTeacher(), "--output", tmp_path / output)
    assert cause in str(result.exception)
    assert not list(tmp_path.rglob("*.jsonl"))


def test_traces_do_not_go_with_packs(distill, tmp_path):
    result = distill(
        ScriptedTeacher(), "--output", tmp_path / "a", "--traces", tmp_path / "pack" / "pack.yaml"
    )
    assert "--traces goes with --output alone" in result.stderr


def test_the_same_pack_twice_is_refused(tmp_path):
    with pytest.raises(HandrailError, match="Two of the packs have the id `depot`"):
        read_packs([write_pack(tmp_path)] * 2)


def test_a_damaged_line_is_named(dataset, tmp_path):
    (tmp_path / "executor").mkdir()
    (tmp_path / "executor" / "test.jsonl").write_text('\n{"system": ', "utf-8")
    with pytest.raises(HandrailError, match=r"test\.jsonl:2: this line is damaged"):
        Dataset(tmp_path, dataset.manifest).prompts("test")


def test_a_prompt_that_is_not_text_is_named(tmp_path):
    dataset, file = write_dataset(tmp_path), tmp_path / "executor" / "train.jsonl"
    write_lines(file, [prompt_record(Prompt("Fill it in.", (), "tape"), {"item": "tape"})])
    with pytest.raises(HandrailError, match=r"train\.jsonl:1: this line is damaged"):
        dataset.prompts("train")


@pytest.mark.parametrize("name", ["office", "order"])
def test_a_request_for_a_routine_that_the_dataset_lacks_is_named(tmp_path, name):
    dataset, file = write_dataset(tmp_path), tmp_path / "requests" / "test.jsonl"
    file.write_text(file.read_text("utf-8").replace(f'"{name}"', '"typo"', 1), "utf-8")
    with pytest.raises(HandrailError, match=r"test\.jsonl: a request is for .*`typo`"):
        dataset.requests("test")


def test_a_manifest_with_a_number_for_a_pack_is_refused(tmp_path):
    (tmp_path / "manifest.json").write_text('{"format": 2, "packs": [{"id": 7}]}', "utf-8")
    with pytest.raises(HandrailError, match="is not that of a dataset"):
        Dataset.open(tmp_path)


def test_a_folder_that_was_only_looked_at_is_empty(tmp_path):
    (tmp_path / ".DS_Store").touch()
    claim(tmp_path, [])
    assert (tmp_path / "handrail-teacher.jsonl").is_file()


def test_a_routine_that_gives_no_template_is_passed_over(tmp_path):
    pack = write_pack(tmp_path / "pack")
    routine = "{id: lend, name: {en: 借书, zh: Lend}, inputs: {day: {type: date}}, steps: [{reply: Lent.}]}"
    (pack / "routines" / "lend.yaml").write_text(routine, "utf-8")
    claim(tmp_path / "data", [pack])
    dataset = build(read_packs([pack]), tmp_path / "data", ScriptedTeacher(), Order(12, 0, 0), quiet)
    routines = {each.routine for split in SPLITS for each in dataset.requests(split)}
    assert routines and "lend" not in routines
