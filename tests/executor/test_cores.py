import ctypes
import os
import struct
from types import SimpleNamespace

import psutil
import pytest

from handrail.executor import cores


@pytest.fixture
def on(monkeypatch, tmp_path):
    def system(platform, physical):
        monkeypatch.setattr(cores, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(psutil, "cpu_count", lambda logical: physical)
        monkeypatch.setattr(cores, "_DEVICES", tmp_path)
        monkeypatch.setattr(cores, "_QUOTA", tmp_path / "cpu.max")

    return system


def capacities(*values):
    return {f"system/cpu/cpu{cpu}/cpu_capacity": value for cpu, value in enumerate(values)}


@pytest.mark.parametrize(
    ("physical", "allowed", "files", "threads"),
    [
        (8, range(16), {}, 8),
        (14, range(20), {"cpu_atom/cpus": "12-19"}, 6),
        (16, range(22), {"cpu_atom/cpus": "12-19,20,21"}, 6),
        (14, range(10, 20), {"cpu_atom/cpus": "12-19"}, 2),
        (14, range(12, 16), {"cpu_atom/cpus": "12-19"}, 4),
        (14, range(20), {"cpu_atom/cpus": "12-19", "cpu.max": "250000 100000"}, 3),
        (8, range(8), capacities(*[414] * 4, 870, 870, 870, 1024), 4),
        (4, range(4), capacities(*[1024] * 4), 4),
    ],
)
def test_linux(on, monkeypatch, tmp_path, physical, allowed, files, threads):
    on("linux", physical)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(allowed), raising=False)
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{content}\n")
    assert cores.physical_cores() == threads


@pytest.mark.parametrize(
    ("levels", "threads"),
    [({}, 10), ({"Performance": 4, "Efficiency": 6}, 4), ({"Super": 4, "Performance": 6}, 10)],
)
def test_macos(on, monkeypatch, levels, threads):
    on("darwin", 10)
    known = {"hw.nperflevels": struct.pack("<i", len(levels))}
    for number, (name, count) in enumerate(levels.items()):
        known[f"hw.perflevel{number}.name"] = name.encode()
        known[f"hw.perflevel{number}.physicalcpu"] = struct.pack("<i", count)
    system = SimpleNamespace(sysctlbyname=lambda name, into, *_: setattr(into, "raw", known[name.decode()]))
    monkeypatch.setattr(ctypes, "CDLL", lambda _: system)
    assert cores.physical_cores() == threads


@pytest.mark.parametrize(("fast_class", "threads"), [(1, 6), (0, 14)])
def test_windows(on, monkeypatch, fast_class, threads):
    on("win32", 14)
    processors = [(cpu, cpu - cpu % 2, fast_class) for cpu in range(12)] + [(n, n, 0) for n in range(12, 20)]

    def list_cpu_sets(into, _room, size, *_):
        # Size, type, id, group, processor, core, cache, node, efficiency class.
        records = [struct.pack("<3IH5B13x", 32, 0, 256 + n, 0, n, at, 0, 0, c) for n, at, c in processors]
        into.raw, size.contents.value = b"".join(records), 32 * len(records)
        return 1

    kernel = SimpleNamespace(GetSystemCpuSetInformation=list_cpu_sets)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert cores.physical_cores() == threads
