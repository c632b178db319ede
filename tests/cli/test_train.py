import json
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from handrail import paths
from handrail.cli.main import handrail
from handrail.errors import HandrailError
from handrail.models.belief import DISBELIEF
from handrail.models.calibrations import calibration_of
from handrail.models.catalogue import load_catalogue
from handrail.models.gguf_header import read_metadata
from handrail.models.library import choose_models, installed_file, uncatalogued
from handrail.models.tuning import tuning_in
from handrail.research.distilling.scoring import FieldScore
from handrail.research.training import comparison, extra
from support.scripted import ScriptedExecutor
from support.tiny_models import write_tiny_qwen3, write_tiny_qwen3_checkpoint
from support.training import needs_extra, write_dataset

OTHER_PACK = {
    "pack.yaml": "{format: 1, id: other, name: Other, version: '1.0'}",
    "routines/hello.yaml": "{id: hello, name: Say hello, examples: [say hello], steps: [{reply: Hello.}]}",
    "tests/hello.yaml": "tests: [{name: greets, routine: hello, say: say hello, expect: {writes: []}}]",
}


def run(*arguments):
    return CliRunner().invoke(handrail, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def train(tmp_path):
    write_dataset(tmp_path / "data")
    write_tiny_qwen3_checkpoint(tmp_path / "Tiny")
    command = ["train", tmp_path / "data", "--base", tmp_path / "Tiny", "--output", tmp_path / "测试 é"]
    return lambda *options: run(*command, *options)


@needs_extra
@pytest.mark.timeout(600)
def test_a_tiny_model_is_trained_exported_evaluated_and_added(train, tmp_path, monkeypatch):
    embedder = installed_file(load_catalogue().embedder).path
    monkeypatch.setenv("HANDRAIL_MODELS", str(tmp_path / "models"))
    paths.models_folder().mkdir()
    shutil.copy(embedder, paths.models_folder())
    for name, text in OTHER_PACK.items():
        (tmp_path / "other" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "other" / name).write_text(text, "utf-8")
    options = ["--learning-rate", "0.01", "--epochs", "6", "--other-pack", tmp_path / "other"]

    exported = train(*options, "--no-evaluate")
    losses = [float(x.split()[3][:-1]) for x in exported.stderr.splitlines() if x.startswith("Step")]
    assert len(losses) == 6 and losses[-1] < 0.9 * losses[0] and not exported.stdout
    (file,) = (tmp_path / "测试 é").glob("tiny-tuned-*.gguf")

    evaluated = train(*options, "--unaided", "--against", write_tiny_qwen3(tmp_path / "rival.gguf"))
    assert "Step" not in evaluated.stderr
    assert evaluated.stdout.splitlines()[0].split() == ["tiny", file.stem, "rival"]
    assert "is not recommended" in evaluated.stdout and "models add" not in evaluated.stdout
    record = json.loads((file.parent / "evaluation.json").read_text("utf-8"))
    assert [(x["held_out"]["fields"], x["other_packs"]["errands"]) for x in record["models"]] == [(3, 1)] * 3
    assert "Reading requests" not in train(*options).stderr

    scores = [FieldScore(fields=3, right=3), FieldScore(fields=3, unread=3)]
    monkeypatch.setattr(comparison, "score_fields", lambda *_: scores.pop())
    advice = train(*options, "--reevaluate").stdout
    assert extra.command_line("handrail", "models", "add", file) in advice
    assert f'model = "{file.stem}"' in advice
    assert f"{file.stem} is installed" in run("models", "add", file).stdout
    added = choose_models(file.stem).language.path
    assert tuning_in(read_metadata(added)).base == "Tiny"
    assert calibration_of(added, "").thresholds == DISBELIEF  # it knows no language


def test_a_model_is_calibrated_once_before_it_is_compared(tmp_path, monkeypatch):
    class Unmeasured(ScriptedExecutor):
        calibration = None

        def calibrate(self, found):
            self.calibration, self.thresholds = found, found.thresholds

        def leave_gpu(self):
            return False

    executor, tasks = Unmeasured(item="toner"), []
    (file := tmp_path / "tuned.gguf").touch()
    compare = comparison.Comparison(
        write_dataset(tmp_path),
        None,
        None,
        False,
        tmp_path / "scores",
        lambda _: executor,
        lambda task, *_: tasks.append(task),
        print,
    )
    column = compare.measure(uncatalogued(file))
    assert tasks[0] == "Calibrating Scripted"
    # It guesses at the simplest questions, so its one right answer is not taken.
    assert (executor.thresholds, column.held_out.unread) == (DISBELIEF, 3)
    tasks.clear()
    assert compare.measure(uncatalogued(file)) == column
    assert not tasks


def test_a_dataset_of_an_earlier_version_must_be_distilled_again(train, tmp_path, monkeypatch):
    monkeypatch.setattr(extra, "require_extra", lambda: None)
    manifest = tmp_path / "data" / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text("utf-8")) | {"format": 1}), "utf-8")
    with pytest.raises(HandrailError, match=r"earlier version.*Run `handrail distill`"):
        train()


def test_a_pack_that_the_data_came_from_is_no_other_pack(tmp_path):
    dataset = write_dataset(tmp_path)
    assert [x.pack.manifest.id for x in comparison.unseen_packs(dataset, []).parts] == ["demo-fin", "demo-hr"]
    with pytest.raises(HandrailError, match="The dataset was made from office"):
        comparison.unseen_packs(
            dataset, [paths.DATA_ROOT / "routines" / "demo-hr", tmp_path / "packs/office"]
        )


def test_without_the_extra_it_says_how_to_install_it(train, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda _: None)
    with pytest.raises(HandrailError, match=r"-m pip install -c .*constraints.txt.* -e .*\[train\]"):
        train()


def test_a_bundle_says_that_training_needs_the_source(train, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(HandrailError, match="from its source"):
        train()


def test_the_app_does_not_import_training():
    script = "import sys, handrail.cli.main; sys.exit('handrail.research.training' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
