"""The real process and the real llama.cpp, with a GPU that is only pretended."""

import sys
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from handrail.executor import devices, loader, native
from handrail.executor.interface import Blank, ExecutorError, Prompt
from handrail.executor.local import LocalExecutor
from handrail.executor.process import ModelProcess, ProcessHung
from handrail.models.library import choose_models
from support.tiny_models import INNER, WIDTH, write_tiny_qwen3

PRETEND = """
import os, time
from handrail.executor import backends, devices, placement, worker
backends.gpu_backends = lambda: ["Vulkan"]
card = placement.Device("Pretend0", "Vulkan", "Card", "discrete", 8 << 30, 8 << 30)
devices.gpus = lambda: {listing}
worker.main()
"""


def executor_with(listing, file, notices):
    models, command = choose_models("smollm2-135m"), (sys.executable, "-c", PRETEND.format(listing=listing))
    language, states = replace(models.language, path=file), file.parent / "states"
    return LocalExecutor(
        language, models.embedder, states, threading.Event(), notices.append, lambda: ModelProcess(command)
    )


@pytest.mark.parametrize(
    ("listing", "cause"),
    [("[card]", "put no layer on it"), ("os._exit(9)", "exit status 9"), ("time.sleep(600)", "silent")],
)
def test_the_cpu_takes_over_and_says_so(tmp_path, monkeypatch, listing, cause):
    if cause == "silent":
        monkeypatch.setattr(loader, "DRIVER_SECONDS", 0.1)
    notices = []
    with closing(executor_with(listing, write_tiny_qwen3(tmp_path / "tiny.gguf"), notices)) as executor:
        filled = executor.add_entry(
            Prompt("Answer.", (), "Well?"), (), [Blank("a", ("x", "y"), nullable=False)], may_end=False
        ).filled
        assert filled.value in ("x", "y") and executor.device.startswith("CPU")
    assert cause in executor.loader.failures[0]
    assert len(notices) == 1 and "runs on the CPU" in notices[0]


def test_a_truncated_model_is_never_tried_on_the_gpu(tmp_path):
    file, notices = tmp_path / "broken.gguf", []
    file.write_bytes(write_tiny_qwen3(tmp_path / "whole.gguf").read_bytes()[:-2000])
    with pytest.raises(ExecutorError, match=r"broken\.gguf can't be loaded"):
        executor_with("[card]", file, notices).load()
    assert notices == []


def test_progress_is_not_an_answer_and_silence_ends_the_process():
    script = """input(); print('{"progress": 1}\\n{"result": 7}', flush=True); input(); input()"""
    with closing(ModelProcess((sys.executable, "-c", script))) as process:
        assert process.ask(None, "first") == 7
        with pytest.raises(ProcessHung):
            process.ask(None, "second", patience=0.05)


def test_llama_cpp_gives_the_size_of_each_tensor(tmp_path):
    sizes = devices.tensor_sizes(write_tiny_qwen3(tmp_path / "测试.gguf"))
    assert sizes["blk.1.ffn_up.weight"] == 4 * INNER * WIDTH
    assert devices.tensor_sizes(tmp_path / "absent.gguf") == {}


def test_layers_count_only_where_llama_cpp_put_them():
    places = ["CPU", "Vulkan1", "Vulkan1"]
    log = [f"load_tensors: layer {n:3} assigned to device {at}, is_swa = 0" for n, at in enumerate(places)]
    weights = "load_tensors: {:>12} model buffer size = 70.00 MiB"
    assert native.offloaded_layers([*log, *log, weights.format("Vulkan1")], "Vulkan1") == (2, 3)
    assert native.offloaded_layers([*log, weights.format("Vulkan_Host")], "Vulkan1") == (0, 3)
