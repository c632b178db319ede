"""The model's process as the parent sees it, on a machine with made-up GPUs."""

from dataclasses import asdict

from handrail.executor.interface import ExecutorError
from handrail.executor.placement import Device

CARD = Device("Vulkan1", "Vulkan", "Big Card", "discrete", 8 << 30, 8 << 30)
CHIP = Device("Vulkan0", "Vulkan", "Small Chip", "integrated", 8 << 30, 8 << 30)
LAYERS = 10


class Machine:
    """`fault` sees each request's name and the offload, and gives the error to raise, if any."""

    def __init__(self, *devices, backends=("Vulkan",), fault=lambda do, offload: None):
        self.devices, self.backends, self.fault = devices, list(backends), fault
        self.build, self.processes, self.tried = "one", [], []
        self.miscomputing = set()

    def spawn(self):
        self.processes.append(_Process(self))
        return self.processes[-1]

    @property
    def running(self):
        (process,) = (each for each in self.processes if not each.closed)
        return process


class _Process:
    def __init__(self, machine):
        self.machine, self.asked, self.offload, self.closed = machine, [], None, False

    def ask(self, _cancel, do, offload=None, texts=(), **_):
        machine = self.machine
        assert not self.closed
        assert do != "gpus" or "load_embedder" not in self.asked
        assert do != "embed" or "load_embedder" in self.asked
        self.asked.append(do)
        if do in ("load_model", "load_chat"):
            self.offload = offload
            machine.tried.append(offload)
        if isinstance(error := machine.fault(do, self.offload), ExecutorError):
            raise error
        report = {"layers": offload[1] if offload else 0, "of": LAYERS, "threads": 4, "cpu_variant": "zen4"}
        report["sound"] = not (offload and offload[0] in machine.miscomputing)
        return {
            "build": {"id": machine.build, "gpu_backends": machine.backends},
            "gpus": [asdict(device) for device in machine.devices],
            "footprint": {"layers": [100 << 20] * LAYERS, "compute": 0},
            "generate": {"text": '{"ready": "yes"}', "complete": True, "decisions": []},
            "embed": [[1.0] for _ in texts],
        }.get(do, report)

    def close(self):
        self.closed = True
