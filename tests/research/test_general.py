"""The general tuning, from its data to a company's own on top of it. All talk here is model-written."""

import hashlib
import json
import shutil
import threading
from contextlib import closing

import numpy as np
import pytest
from click.testing import CliRunner

from handrail import paths
from handrail.cli.main import handrail
from handrail.errors import HandrailError
from handrail.models import catalogue
from handrail.models.adapter import WEIGHTS, read_adapter
from handrail.models.checkpoint import stored_tensors
from handrail.models.library import choose_models, installed_file
from handrail.research.distilling.dataset import Dataset
from handrail.research.general import building
from handrail.settings import Settings
from handrail.wiring import local_executor
from support.tiny_models import write_tiny_qwen3_checkpoint
from support.training import needs_extra, write_dataset

TALK = """
forms:
  - name: Move desks
    inputs:
      old: {ask: "From where?"}
      new: {ask: "To where?"}
      day: {type: date}
      crates: {type: integer, optional: true}
    turns:
      - say: to Annex from the loft on Friday, quietly
        gives: {old: loft, new: Annex, day: Friday}
        unused: quietly
      - {asked: day, has: {old: A, new: B}, say: Friday, gives: {day: Friday}}
      - {has: {old: A, new: B, day: 2027-03-05}, say: "bring a handful of crates", gives: {crates: a handful}}
acts: [[Shall I go ahead?, scrap it, cancels]]
"""


def schema(*names):
    slots = [
        {"name": name, "description": name, "is_categorical": False, "possible_values": []} for name in names
    ]
    intents = [{"name": "SendCrate", "description": "Send a crate", "required_slots": list(names)}]
    return [{"service_name": "Crates", "slots": slots, "intents": intents}]


@pytest.fixture
def dataset(tmp_path, monkeypatch):
    people, talk = tmp_path / "people", tmp_path / "talk"
    for folder in (people, talk):
        folder.mkdir()
    (talk / "desks.yaml").write_text(TALK)
    monkeypatch.setattr(building, "TALK", talk)
    schemas = {"original": schema("town", "send_date"), "v1": schema("place", "leaves_on")}
    acts = [["INFORM", "send_date", "the 9th", "2019-03-09"], ["INFORM", "town", "Ely", "Ely"]]
    turns = [{"by": "user", "text": "One has to reach Ely, going out on the 9th", "acts": acts}]
    (people / "schemas.json").write_text(json.dumps(schemas))
    (people / "train.jsonl").write_text((json.dumps({"service": "Crates", "turns": turns}) + "\n") * 40)
    run("distill", "--general", people, "--output", tmp_path / "general")
    return Dataset.open(tmp_path / "general")


def run(*arguments):
    return CliRunner().invoke(handrail, list(map(str, arguments)), catch_exceptions=False)


def test_lessons_follow_the_message_and_leave_out_what_the_model_is_never_asked_or_offered(dataset):
    assert {answer for _, answer in dataset.prompts("train")} == {
        '{"town": "Ely", "send_date": "the 9th"}',
        '{"place": "Ely", "leaves_on": "the 9th"}',
        '{"new": "Annex", "old": "loft", "day": "Friday", "unused": "quietly"}',
        '{"act": "cancels"}',
    }
    assert all(len(repr(p.brief)) < len(repr(p.as_sent(briefly=False))) for p, _ in dataset.prompts("train"))


def test_other_files_are_named_and_not_overwritten(tmp_path, dataset):
    with pytest.raises(HandrailError, match="holds other files"):
        run("distill", "--general", tmp_path / "people", "--output", tmp_path / "talk")
    (tmp_path / "people" / "train.jsonl").write_text("{}")
    with pytest.raises(HandrailError, match="not conversations"):
        run("distill", "--general", tmp_path / "people", "--output", dataset.folder)


def test_query_lessons_have_no_aliases_and_no_joins_that_code_can_work_out(tmp_path, monkeypatch):
    monkeypatch.setattr(building, "TALK", tmp_path)
    schema = {"staff": ["name", "team_id"], "teams": ["team_id", "title"]}
    sql = (
        'SELECT T1.name FROM staff AS T1 JOIN teams AS T2 ON T1.team_id = T2.team_id WHERE T2.title = "Kiln"'
    )
    asked = {"database": "firm", "question": "Who is in Kiln?", "reworded": "Name Kiln's people", "sql": sql}
    (tmp_path / "schemas.json").write_text(json.dumps({"firm": schema}))
    (tmp_path / "train.jsonl").write_text(json.dumps(asked))
    run("distill", "--queries", tmp_path, "--output", tmp_path / "lessons")
    dataset = Dataset.open(tmp_path / "lessons")
    (prompt, answer), *_ = dataset.prompts("train")
    assert dataset.teaches_queries and "team_id" in repr(prompt)
    assert answer == "SELECT name FROM staff JOIN teams WHERE title = 'Kiln';"


@pytest.mark.parametrize("model", ["handrail-reader", "handrail-queries"])
def test_a_shipped_adapter_is_the_catalogues_and_is_small(model):
    entry = catalogue.load_catalogue().downloads[model]
    content = (entry.adapter.path / WEIGHTS).read_bytes()
    assert hashlib.sha256(content).hexdigest() == entry.adapter.sha256 and len(content) < 20_000_000
    assert entry.weights.sha256 in (entry.adapter.path / "README.md").read_text("utf-8")


@needs_extra
@pytest.mark.timeout(600)
def test_a_qwen3_becomes_a_reader_and_a_companys_tuning_goes_on_from_it(dataset, tmp_path, monkeypatch):
    known = catalogue.load_catalogue()
    embedder, base = installed_file(known.embedder).path, tmp_path / "Tiny"
    monkeypatch.setenv("HANDRAIL_MODELS", str(tmp_path / "models"))
    paths.models_folder().mkdir()
    shutil.copy(embedder, paths.models_folder())
    write_tiny_qwen3_checkpoint(base)
    run(
        "train",
        dataset.folder,
        "--base",
        base,
        "--output",
        tmp_path / "first",
        "--epochs",
        1,
        "--learning-rate",
        0.01,
    )
    (tuned,) = (tmp_path / "first").glob("*.gguf")
    with closing(local_executor(Settings(model=str(tuned)), threading.Event(), print)) as executor:
        prompt = dataset.prompts("train")[0][0]
        assert executor._sent(prompt)["instructions"] == prompt.brief.instructions

    def digest(file):
        return hashlib.sha256(file.read_bytes()).hexdigest()

    files = tuple(
        catalogue.PublishedFile(f.name, f.stat().st_size, digest(f)) for f in base.glob("*.safetensors")
    )
    adapter = catalogue.Adapter(
        str(tmp_path / "first" / "shipped"), digest(tmp_path / "first" / "shipped" / WEIGHTS)
    )
    known.entries["tiny"] = catalogue.Entry(
        "tiny", "Tiny", "Q8_0", "", "", files, known.embedder.thresholds, adapter=adapter
    )
    monkeypatch.setattr("handrail.research.training.base.load_catalogue", lambda: known)
    write_dataset(tmp_path / "own")
    options = ["--output", tmp_path / "second", "--learning-rate", 1e-6, "--no-evaluate"]
    run("train", tmp_path / "own", "--base", base, *options)
    general, own = (
        np.concatenate([(c.up @ c.down).ravel() for c in read_adapter(folder, stored_tensors(base)).values()])
        for folder in (adapter.path, tmp_path / "second" / "adapter")
    )
    assert 0 < np.linalg.norm(own - general) < 0.05 * np.linalg.norm(general)
    assert choose_models(str(next((tmp_path / "second").glob("*.gguf")))).language.is_reader
