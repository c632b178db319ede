import shutil
import threading

import pytest

from handrail import paths
from handrail.errors import HandrailError
from handrail.models.catalogue import load_catalogue
from handrail.models.library import NoModel, choose_models, installed_models
from handrail.models.progress import cancellable
from handrail.ui import installing
from handrail.ui.chat_source import Phase


@pytest.fixture
def first_run(launch, script, monkeypatch, tmp_path):
    def first_run(*settings):
        monkeypatch.setenv("HANDRAIL_MODELS", str(tmp_path / "models"))
        script.starts.append(NoModel("none"))
        user = launch(*settings)
        user.wait(Phase.NO_MODEL)
        return user

    return first_run


def test_a_download_shows_progress_and_can_be_cancelled_and_tried_again(first_run, monkeypatch):
    outcomes = iter(["wait", "fail", "finish"])

    def pull(model_id, progress, cancel):
        outcome, report = next(outcomes), cancellable(progress, cancel)
        report("Downloading", 3 * 2**30, 4 * 2**30)
        if outcome == "wait":
            cancel.wait(10)
            report("Downloading", 0, 0)
        if outcome == "fail":
            raise HandrailError("The disk is full.")
        return ["A smaller model is used instead."]

    monkeypatch.setattr(installing, "pull", pull)
    user = first_run()
    assert "Qwen3" in user.text() and "GB download" in user.text()
    user.press("Return")
    user.until(lambda: "75%" in user.text())
    user.press("Return")
    user.wait(Phase.NO_MODEL)
    assert "not installed" not in user.text()
    user.click("Download")
    user.wait(Phase.NO_MODEL)
    assert "The disk is full." in user.text()
    user.click("Download")
    user.wait()
    assert "A smaller model is used instead." in user.text()
    assert user.find("Claim an expense")


def test_the_model_named_in_the_settings_is_the_one_offered(first_run):
    assert "SmolLM2-360M" in first_run('locale = "en_GB"\nmodel = "smollm2-360m"').text()


def test_a_folder_installs_the_model_and_the_embedder(first_run, tmp_path):
    chosen, stick = choose_models("smollm2-135m"), tmp_path / "测试 é"
    stick.mkdir()
    user = first_run()
    for sources, phase in (([], Phase.NO_MODEL), ([chosen.language, chosen.embedder], Phase.READY)):
        for model in sources:
            shutil.copy(model.path, stick)
        user.click("Choose a folder…")
        user.dialog().setDirectory(str(stick))
        user.dialog().accept()
        user.wait(phase)
        assert ("holds no model" in user.text()) == (not sources)
    assert installed_models(load_catalogue()).keys() == {chosen.language.id, chosen.embedder.id}


def test_a_folder_of_broken_files_names_them(tmp_path, monkeypatch):
    monkeypatch.setenv("HANDRAIL_MODELS", str(tmp_path / "models"))
    (tmp_path / "cut.gguf").write_bytes(b"GGUF")
    with pytest.raises(HandrailError, match=r"cut\.gguf"):
        installing.add_folder(tmp_path, lambda *_: None, threading.Event())


def test_broken_settings_are_named_and_can_be_mended_without_a_restart(launch):
    user = launch('locale = "en_GB"\nmodle = "x"')
    user.wait(Phase.FAILED)
    assert ":3: unknown setting `modle`" in user.text().replace("\u200b", "")
    (paths.home_folder() / "settings.toml").write_text('locale = "en_GB"')
    user.press("Return")
    user.wait()
    user.until(lambda: "Tiny 1M · CPU, 2 cores" in user.text())
