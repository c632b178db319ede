"""How many threads the model should use."""

import ctypes
import math
import os
import struct
import sys
from contextlib import suppress
from pathlib import Path

import psutil

_DEVICES = Path("/sys/devices")
_QUOTA = Path("/sys/fs/cgroup/cpu.max")
# Windows's SYSTEM_CPU_SET_INFORMATION: its size, the processor group, the core and its efficiency class.
_CPU_SET = struct.Struct("<I8xHxB2xB")


def physical_cores() -> int:
    """The fast physical cores that this process may use. llama.cpp waits for its slowest thread."""
    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    if sys.platform == "win32":
        return _fast_on_windows() or cores
    if sys.platform == "darwin":
        return cores - _efficient_on_macos()
    efficient, allowed = _efficient_on_linux(), os.sched_getaffinity(0)
    cores = min(max(cores - len(efficient), 1), len(allowed - efficient)) or len(allowed)
    with suppress(OSError, ValueError):
        quota, period = _QUOTA.read_text().split()
        cores = min(cores, math.ceil(int(quota) / int(period)))
    return cores


def _efficient_on_linux() -> set[int]:
    """Intel's are listed. ARM's have well under the largest capacity. Each has one thread."""
    with suppress(OSError, ValueError):
        spans = (span.split("-") for span in (_DEVICES / "cpu_atom/cpus").read_text().split(","))
        return {cpu for span in spans for cpu in range(int(span[0]), int(span[-1]) + 1)}
    with suppress(OSError, ValueError):
        files = _DEVICES.glob("system/cpu/cpu[0-9]*/cpu_capacity")
        capacities = {int(file.parent.name.removeprefix("cpu")): int(file.read_text()) for file in files}
        return {cpu for cpu, each in capacities.items() if each < 0.75 * max(capacities.values())}
    return set()


def _efficient_on_macos() -> int:
    levels = (
        f"hw.perflevel{number}" for number in range(1, int.from_bytes(_sysctl("hw.nperflevels"), "little"))
    )
    efficient = (level for level in levels if _sysctl(f"{level}.name").startswith(b"Efficiency"))
    return sum(int.from_bytes(_sysctl(f"{level}.physicalcpu"), "little") for level in efficient)


def _sysctl(name: str) -> bytes:
    """Zeros for a name that this Mac lacks."""
    value = ctypes.create_string_buffer(64)
    size = ctypes.c_size_t(len(value))
    ctypes.CDLL(None).sysctlbyname(name.encode(), value, ctypes.byref(size), None, ctypes.c_size_t(0))
    return value.raw


def _fast_on_windows() -> int:
    """The higher a core's efficiency class, the faster it is. 0 if Windows won't say."""
    records, size = ctypes.create_string_buffer(1 << 16), ctypes.c_ulong()
    kernel = ctypes.windll.kernel32  # type: ignore[attr-defined, unused-ignore]
    if not kernel.GetSystemCpuSetInformation(records, len(records), ctypes.pointer(size), None, 0):
        return 0
    classes, start = {}, 0
    while start < size.value:
        length, group, core, efficiency = _CPU_SET.unpack_from(records, start)
        classes[group, core] = efficiency
        start += length
    return list(classes.values()).count(max(classes.values(), default=0))
