import shutil
from types import SimpleNamespace

import psutil
import pytest

from handrail import paths
from handrail.errors import HandrailError
from handrail.models.catalogue import load_catalogue
from handrail.models.library import NoModel, choose_models
from handrail.settings import is_managed
from support.tiny_models import write_tiny_qwen3


def install(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        write_tiny_qwen3(folder / (name if "." in name else f"{name}-Q8_0.gguf"))


def test_the_real_catalogue_has_the_promised_ids_fully_pinned():
    entries = load_catalogue().entries
    assert {f"qwen3-{size}" for size in ("1.7b", "4b", "8b")} < entries.keys()
    assert {f"smollm2-{size}" for size in ("135m", "360m", "1.7b")} < entries.keys()
    for entry in entries.values():
        assert len(entry.revision) == 40 and 0 < entry.thresholds.confirmed <= 1
        assert all(len(file.sha256) == 64 and file.size > 0 for file in entry.files)


@pytest.mark.parametrize(
    ("installed", "memory_gib", "chosen", "missed"),
    [
        (["Large", "Small", "Spare"], 16, "large", None),
        (["Large", "Small", "Spare"], 4, "small", None),
        (["Small", "Spare"], 16, "small", "large"),
        (["Large", "Spare"], 4, "spare", "small"),
        (["Spare", "added/mine.gguf"], 16, "spare", "large"),
        (["added/mine.gguf"], 16, "mine", "large"),
    ],
)
def test_the_default_follows_memory_and_what_is_installed(
    models_folder, monkeypatch, installed, memory_gib, chosen, missed
):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=memory_gib * 2**30))
    install(models_folder, "Embedder", *installed)

    models = choose_models(None)

    assert (models.language.id, models.embedder.id) == (chosen, "embedder")
    assert models.language.thresholds.confirmed == (0.9 if chosen == "spare" else 0.5)
    if missed:
        assert f"handrail models pull {missed}" in models.notice and models.language.name in models.notice
    else:
        assert models.notice is None


def test_a_payload_in_the_machine_folder_is_found_and_manages_nothing(models_folder):
    paths.machine_folder().mkdir()
    install(paths.machine_folder() / "models", "Large")
    install(paths.DATA_ROOT / "models", "Embedder")
    assert choose_models(None).language.path.parent == paths.machine_folder() / "models"
    assert not is_managed(paths.machine_folder())


def test_models_that_came_with_the_app_are_found(models_folder):
    install(paths.DATA_ROOT / "models", "Large", "Embedder")
    assert choose_models(None).language.path.parent == paths.DATA_ROOT / "models"


@pytest.mark.parametrize(
    ("installed", "setting", "command"),
    [
        (["Embedder"], None, "pull`"),
        (["Embedder", "Large"], "small", "pull small`"),
        (["Large"], None, "pull embedder`"),
    ],
)
def test_a_missing_model_names_the_command(models_folder, installed, setting, command):
    install(models_folder, *installed)
    with pytest.raises(NoModel, match=f"handrail models {command}"):
        choose_models(setting)


def test_a_relative_path_starts_at_the_home(models_folder):
    install(models_folder, "Embedder")
    install(paths.home_folder(), "Mine.gguf")
    language = choose_models("Mine.gguf").language
    assert (language.name, language.path) == ("Mine", paths.home_folder() / "Mine.gguf")


def test_a_path_to_a_catalogue_file_is_that_model(models_folder, published):
    install(models_folder, "Embedder")
    assert choose_models(str(published / "small" / "Small-Q8_0.gguf")).language.id == "small"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("smal", "Did you mean small"),
        ("embedder", "not a language model"),
        ("gone.gguf", "no such model file"),
        ("./folder", "models add"),
        ("base.gguf", "no chat template"),
    ],
)
def test_a_bad_setting_is_explained(models_folder, setting, message):
    install(models_folder, "Embedder")
    (paths.home_folder() / "folder").mkdir(parents=True)
    write_tiny_qwen3(paths.home_folder() / "base.gguf", chat_template="")
    with pytest.raises(HandrailError, match=message) as caught:
        choose_models(setting)
    assert not isinstance(caught.value, NoModel)


@pytest.mark.parametrize("name", ["Large", "Embedder"])
def test_a_truncated_model_names_the_repair(models_folder, name):
    install(models_folder, "Large", "Embedder")
    path = models_folder / f"{name}-Q8_0.gguf"
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(HandrailError, match=f"truncated.*models pull {name.lower()}"):
        choose_models(None)


def test_a_models_folder_that_does_not_exist_yet(models_folder):
    shutil.rmtree(models_folder)
    with pytest.raises(NoModel):
        choose_models(None)
