import shutil

import pytest

from handrail.errors import HandrailError
from handrail.models.add import add
from handrail.models.library import choose_models
from support.tiny_models import write_tiny_llama_checkpoint, write_tiny_qwen3

pytestmark = pytest.mark.usefixtures("models_folder")


def quiet(*_):
    pass


def test_a_gguf_is_copied_and_can_be_chosen_by_its_id(tmp_path, published):
    source = write_tiny_qwen3(tmp_path / "My Model.Q4.GGUF", seed=7)
    add(published / "embedder" / "Embedder-Q8_0.gguf", quiet)

    model = add(source, quiet)

    assert choose_models("my-model.q4").language == model
    assert model.path.read_bytes() == source.read_bytes()


def test_a_catalogue_file_is_known_by_its_hash_not_its_name(tmp_path, published):
    assert add(shutil.copy(published / "small" / "Small-Q8_0.gguf", tmp_path / "x.bin"), quiet).id == "small"
    assert add(write_tiny_qwen3(tmp_path / "large.gguf", seed=7), quiet).id == "large-2"


def test_a_catalogue_folder_is_known_and_so_is_its_conversion(tmp_path, published):
    before = sorted((published / "spare").iterdir())
    converted = add(published / "spare", quiet)
    assert (converted.id, converted.thresholds.confirmed) == ("spare", 0.9)
    assert sorted((published / "spare").iterdir()) == before
    assert add(converted.path.rename(tmp_path / "from-a-colleague.gguf"), quiet) == converted


def test_adding_an_installed_file_again_leaves_it_whole(published):
    model = add(published / "small" / "Small-Q8_0.gguf", quiet)
    assert add(model.path, quiet).path.read_bytes() == (published / "small" / "Small-Q8_0.gguf").read_bytes()


def test_a_different_model_of_the_same_name_replaces_nothing(tmp_path):
    ids = []
    for seed in (5, 5, 7):
        write_tiny_llama_checkpoint(tmp_path / "Tuned", seed)
        ids.append(add(tmp_path / "Tuned", quiet).id)
    assert ids == ["tuned", "tuned", "tuned-2"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gone", "does not exist"),
        ("empty", r"no \.safetensors file"),
        ("notes.txt", "not a GGUF"),
        ("base.gguf", "no chat template"),
        ("bert", "not the embedder"),
    ],
)
def test_what_is_not_a_usable_model_is_refused(tmp_path, models_folder, name, message):
    (tmp_path / "empty").mkdir()
    (tmp_path / "notes.txt").write_text("hello")
    write_tiny_qwen3(tmp_path / "base.gguf", chat_template="")
    write_tiny_llama_checkpoint(tmp_path / "bert", seed=7)
    (tmp_path / "bert" / "config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(HandrailError, match=message):
        add(tmp_path / name, quiet)
    assert not list(models_folder.rglob("*.gguf*"))
