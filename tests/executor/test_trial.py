"""The real model. A copy of it with jumbled weights stands for a GPU that computes finite nonsense."""

import io
import shutil

import gguf
import numpy as np
import pytest

from handrail.executor import native, trial, worker
from handrail.models.library import choose_models


@pytest.fixture
def model():
    return choose_models("smollm2-135m").language.path


def is_sound(model, states, computed_from, **options):
    process = worker.Worker(io.StringIO())
    process.rehearse(str(model), str(states))
    device = native.Native(computed_from, context=256, threads=1, embeddings=False, cancelled=bool, **options)
    return process._report(device, trial=True)["sound"]


def test_other_kernels_pass_and_the_cpu_is_asked_only_once(model, tmp_path, monkeypatch):
    assert is_sound(model, tmp_path, model, long_prompts=True)
    monkeypatch.setattr(worker.Worker, "_open", lambda *_, **__: pytest.fail("it was worked out again"))
    assert is_sound(model, tmp_path, model)


def test_a_faulty_kernel_is_noticed(model, tmp_path):
    jumbled = shutil.copyfile(model, tmp_path / "jumbled.gguf")
    file = gguf.GGUFReader(jumbled, "r+")
    for tensor in file.tensors:
        if "attn_q" in tensor.name:
            tensor.data[:] = tensor.data[::-1].copy()
    file.data.flush()
    assert not is_sound(model, tmp_path, jumbled)


def test_a_fault_in_either_row_or_a_row_of_zeros_fails():
    expected, other = np.random.default_rng(0).normal(size=(2, 2, 500))
    assert trial.agrees(expected + other / 20, expected)
    for found in ([expected[0], other[1]], [other[0], expected[1]], np.zeros((2, 500))):
        assert not trial.agrees(np.array(found), expected)
