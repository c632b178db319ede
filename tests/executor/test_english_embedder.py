"""The multilingual embedder's file stands in for the English one, which is optional."""

import threading
from contextlib import closing
from dataclasses import replace

import pytest

from handrail.authoring.trials.sandbox import borrowed
from handrail.executor.interface import EmbeddingEnglish, ExecutorError
from handrail.executor.local import LocalExecutor
from handrail.models.library import Helpers, choose_models


def executor_with(path, states):
    models = choose_models("smollm2-135m")
    english = replace(models.embedder, path=path) if path else None
    return closing(
        LocalExecutor(
            models.language, models.embedder, states, threading.Event(), pytest.fail, helpers=Helpers(english)
        )
    )


def test_it_embeds_without_the_language_model_and_through_a_sandbox(tmp_path):
    texts = ["When is payday?", "Wages come monthly.", "When is payday?"]
    with executor_with(choose_models("smollm2-135m").embedder.path, tmp_path) as executor:
        lent = borrowed(executor)()
        assert isinstance(lent, EmbeddingEnglish)
        assert lent.embed_english(texts) == [pytest.approx(each, abs=1e-5) for each in executor.embed(texts)]
        assert executor.device == ""


def test_it_may_be_missing(tmp_path):
    with executor_with(None, tmp_path) as executor:
        assert executor.embed_english(["hello"]) is None


def test_a_damaged_file_is_named_and_spoils_nothing_else(tmp_path):
    (tmp_path / "cut.gguf").write_bytes(b"GGUF")
    with executor_with(tmp_path / "cut.gguf", tmp_path) as executor:
        with pytest.raises(ExecutorError, match=r"cut\.gguf.*models pull"):
            executor.embed_english(["hello"])
        assert len(executor.embed(["hello"])[0]) == 384
