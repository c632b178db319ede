import contextlib
import random

import gguf
import pytest

from handrail.models.gguf_header import BLOCK_SIZES, BrokenModel, read_metadata
from support.tiny_models import CHAT_TEMPLATE, write_tiny_qwen3


@pytest.fixture
def model(tmp_path):
    return write_tiny_qwen3(tmp_path / "model.gguf")


def test_plain_values_are_read(model):
    metadata = read_metadata(model)
    assert metadata["general.architecture"] == "qwen3"
    assert metadata["qwen3.context_length"] == 4096
    assert metadata["tokenizer.chat_template"] == CHAT_TEMPLATE


def test_the_block_sizes_are_the_librarys():
    assert {kind: gguf.GGML_QUANT_SIZES[kind] for kind in BLOCK_SIZES} == BLOCK_SIZES


def test_a_file_cut_anywhere_is_refused(model):
    whole = model.read_bytes()
    for length in [0, 3, 4, *range(5, 8000, 97), len(whole) // 2, len(whole) - 1]:
        model.write_bytes(whole[:length])
        with pytest.raises(BrokenModel, match=r"model\.gguf"):
            read_metadata(model)


def test_a_web_page_saved_as_a_model_is_refused(model):
    model.write_text("<!doctype html>")
    with pytest.raises(BrokenModel, match="not a GGUF"):
        read_metadata(model)


def test_a_damaged_header_raises_nothing_else(model):
    whole, chance = model.read_bytes(), random.Random(0)
    for _ in range(300):
        position = chance.randrange(4, 8000)
        model.write_bytes(whole[:position] + chance.randbytes(8) + whole[position + 8 :])
        with contextlib.suppress(BrokenModel):
            assert "general.architecture" in read_metadata(model)
