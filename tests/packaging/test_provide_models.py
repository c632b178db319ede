import pytest

import provide_models
from handrail import paths
from handrail.models.catalogue import load_catalogue
from support.tiny_models import write_tiny_qwen3

EMBEDDER = "multilingual-minilm"
HELPERS = [EMBEDDER, *(each.id for each in load_catalogue().helpers)]


@pytest.mark.parametrize(
    ("installed", "settings", "wanted"),
    [
        ([], "", [None]),
        (["smollm2-135m", EMBEDDER], "", [None]),
        (["smollm2-135m", *HELPERS], 'model = "smollm2-135m"', []),
        (["smollm2-1.7b", *HELPERS], "", []),
        (["smollm2-1.7b", EMBEDDER], "", [EMBEDDER]),
        (["smollm2-1.7b"], "", [EMBEDDER]),
        (["smollm2-1.7b", EMBEDDER], 'model = "qwen3-8b"', ["qwen3-8b"]),
        ([], 'model = "mine.gguf"', [EMBEDDER]),
        ([], 'model = "mistyped"', []),
        ([], "model = ", []),
    ],
)
def test_the_app_pulls_only_what_it_lacks(tmp_path, monkeypatch, installed, settings, wanted):
    monkeypatch.setenv("HANDRAIL_MODELS", str(tmp_path))
    monkeypatch.setenv("HANDRAIL_HOME", str(tmp_path))
    monkeypatch.setattr(paths, "machine_folder", lambda: tmp_path / "machine")
    (tmp_path / "settings.toml").write_text(settings)
    for name in ["mine.gguf", *(load_catalogue().downloads[model_id].file_name for model_id in installed)]:
        write_tiny_qwen3(tmp_path / name)
    assert provide_models.wanted_for_app() == wanted
