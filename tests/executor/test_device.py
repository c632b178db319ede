import shlex
import sys
import threading
from dataclasses import replace

import pytest

from handrail import diagnosis, graphics, paths, wiring
from handrail.executor import local, tool_chat
from handrail.executor.interface import ExecutorError, Prompt
from handrail.executor.process import ProcessDied, ProcessHung
from handrail.models.library import choose_models
from handrail.settings import Settings
from support.pretend_gpus import CARD, CHIP, Machine

PROMPT = Prompt("Answer.", (), "Ready?")
CPU = "CPU, 4 cores"


@pytest.fixture
def notices():
    return []


@pytest.fixture
def start(monkeypatch, notices):
    """The app's executor, not yet loaded."""

    def on(machine, gpu=True):
        monkeypatch.setattr(local.LocalExecutor.__init__, "__defaults__", (machine.spawn,))
        settings = Settings(model="smollm2-135m", gpu=gpu)
        return wiring.local_executor(settings, threading.Event(), notices.append)

    return on


def loaded(executor):
    executor.load()
    device = executor.device
    executor.close()
    return device


def doctor(home, settings=""):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(f'model = "smollm2-135m"\n{settings}')
    examination = diagnosis._Examination()
    list(examination.check_settings())
    return [f"{each.subject}: {each.detail}" for each in examination.check_model()][1:]


def bears(layers):
    return lambda do, offload: offload and offload[1] > layers and ProcessDied("out of memory")


def test_the_gpu_is_used_unless_the_settings_say_otherwise(start, notices):
    assert loaded(start(Machine(CHIP, CARD))) == "Vulkan, 10 of 10 layers on Big Card"
    machine = Machine(CARD)
    assert loaded(start(machine, gpu=False)) == CPU
    assert [each.asked for each in machine.processes] == [["load_model", "load_embedder"]]
    assert notices == []


def test_the_embedder_alone_starts_no_driver_and_does_not_keep_the_model_off_the_gpu(start):
    machine = Machine(CARD)
    executor = start(machine)
    executor.embed(["a"])
    assert machine.running.asked == ["load_embedder", "embed"]
    executor.write(PROMPT, 5)
    assert executor.embed(["b"]) and machine.running.offload == ("Vulkan1", 10)


def test_what_worked_is_remembered_for_this_model_and_build(start, notices, home, monkeypatch):
    machine = Machine(CARD, fault=bears(5))
    assert loaded(start(machine)) == loaded(start(machine)) == "Vulkan, 4 of 10 layers on Big Card"
    assert [layers for _, layers in machine.tried] == [10, 6, 4, 4]
    (notice,) = notices
    assert "4 of 10 layers" in notice and "handrail doctor" in notice
    machine.build, machine.fault = "two", bears(10)
    assert "10 of 10" in loaded(start(machine))


def test_after_every_gpu_comes_a_cpu_process_without_a_driver(start, notices):
    machine = Machine(CHIP, CARD, fault=bears(0))
    for _ in range(2):
        executor = start(machine)
        executor.load()
        assert executor.device == CPU and "gpus" not in machine.running.asked
        executor.close()
    assert machine.tried == [(at, n) for at in ("Vulkan1", "Vulkan0") for n in (10, 6, 4, 2)] + [None, None]
    assert len(notices) == 1 and "runs on the CPU" in notices[0]


@pytest.mark.parametrize("error", [ProcessDied, ProcessHung])
def test_a_driver_that_fails_to_start_is_not_started_again(start, error):
    machine = Machine(CARD, fault=lambda do, _: do == "gpus" and error("driver"))
    assert loaded(start(machine)) == loaded(start(machine)) == CPU
    assert sum("gpus" in each.asked for each in machine.processes) == 1


def test_a_passing_shortage_is_forgotten_at_once(start, notices):
    assert loaded(start(Machine(replace(CARD, free=400 << 20)))) == CPU
    assert "10 of 10" in loaded(start(Machine(CARD)))
    assert notices == []


@pytest.mark.parametrize(
    ("error", "tried"),
    [(ProcessDied, [("Vulkan1", 10)] * 2 + [("Vulkan1", 6)]), (ProcessHung, [("Vulkan1", 10), None])],
)
def test_a_gpu_that_fails_in_the_middle_of_a_turn_loses_nothing(start, error, tried):
    machine = Machine(CARD, fault=lambda do, on: do == "generate" and on == ("Vulkan1", 10) and error("lost"))
    assert start(machine).write(PROMPT, 5)
    loaded(start(machine))
    assert machine.tried == [*tried, tried[-1]]


@pytest.mark.parametrize(("request_", "error"), [("load_model", ExecutorError), ("generate", ProcessDied)])
def test_what_fails_on_the_cpu_too_is_not_blamed_on_the_gpu(start, notices, home, request_, error):
    machine = Machine(CARD, fault=lambda do, _: do == request_ and error("damaged"))
    executor = start(machine)
    with pytest.raises(ExecutorError, match="damaged"):
        executor.write(PROMPT, 5)
    machine.fault = bears(10)
    assert "10 of 10" in loaded(executor)
    assert not any("GPU" in notice for notice in notices) and not (home / "cache/gpu-limits.json").exists()


def test_the_baselines_step_down_in_the_same_way(monkeypatch, tmp_path, capsys):
    machine = Machine(CARD, fault=bears(6))
    monkeypatch.setattr(tool_chat, "ModelProcess", machine.spawn)
    tool_chat.ToolChat(choose_models("smollm2-135m").language, tmp_path, gpu=True).load()
    assert machine.running.offload == ("Vulkan1", 6) and "6 of 10" in capsys.readouterr().err


def test_the_doctor_lists_the_devices_and_gives_the_gpu_a_fresh_try(start, home):
    machine = Machine(CHIP, CARD, fault=bears(0))
    assert loaded(start(machine)) == CPU
    machine.fault = bears(6)
    assert doctor(home)[1:] == [
        "CPU: llama.cpp variant: zen4",
        "device Vulkan0: Small Chip; Vulkan; integrated; 8,192 of 8,192 MiB free",
        "device Vulkan1: Big Card; Vulkan; discrete; 8,192 of 8,192 MiB free",
        "GPU: failed: Vulkan, 10 of 10 layers on Big Card: out of memory",
        "GPU: Vulkan, 6 of 10 layers on Big Card",
    ]
    assert "6 of 10" in loaded(start(machine))
    assert "gpu = false" in doctor(home, "gpu = false")[-1]


@pytest.fixture
def radeon(monkeypatch):
    monkeypatch.setattr(graphics, "adapters", lambda: [graphics.Adapter("AMD", "Radeon")])


def test_a_build_for_the_cpu_says_once_how_to_use_the_gpu(start, notices, home, radeon):
    machine = Machine(backends=())
    loaded(start(machine, gpu=False))
    assert notices == []
    assert loaded(start(machine)) == loaded(start(machine)) == CPU
    (notice,) = notices
    assert "(Radeon)" in notice and "run.py" in notice and " rebuild`" in notice
    assert doctor(home)[-1] == f"GPU: {notice}"


@pytest.mark.skipif(sys.platform != "linux", reason="the commands are those of Linux")
def test_the_fix_depends_on_how_handrail_was_installed(start, notices, monkeypatch, tmp_path, radeon):
    executor = start(Machine(backends=()))
    with monkeypatch.context() as patch:
        patch.setattr(paths, "DATA_ROOT", tmp_path)
        loaded(executor)
    command = shlex.split(notices.pop().split("`")[1])
    assert command[:4] == [sys.executable, "-m", "pip", "install"] and "GGML_VULKAN=ON" in command[-2]
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    loaded(start(Machine()))
    assert "no Vulkan driver" in notices[0] and "mesa-vulkan-drivers" in notices[0]


def test_no_driver_on_a_machine_without_a_gpu_is_silent(start, notices, monkeypatch):
    monkeypatch.setattr(graphics, "adapters", list)
    assert (loaded(start(Machine())), notices) == (CPU, [])


def test_a_gpu_that_computes_garbage_answers_nothing(start, notices, home):
    machine = Machine(CHIP)
    machine.miscomputing = {CHIP.id}
    executor = start(machine)
    executor.write(PROMPT, 5)
    assert executor.device == CPU and "runs on the CPU" in notices[0]
    assert [each.offload for each in machine.processes if "generate" in each.asked] == [None]
    executor.close()
    assert loaded(start(machine)) == CPU and machine.tried == [("Vulkan0", 10), None, None]
    assert any("not what the CPU does" in line for line in doctor(home))
