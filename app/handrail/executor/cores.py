"""How many threads the model should use."""

import math
import os
import sys
from contextlib import suppress
from pathlib import Path

import psutil


def physical_cores() -> int:
    """All physical cores, less any that this process may not use: surplus threads slow llama.cpp badly."""
    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    if sys.platform == "linux":
        cores = min(cores, len(os.sched_getaffinity(0)))
        with suppress(OSError, ValueError):
            quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
            cores = min(cores, math.ceil(int(quota) / int(period)))
    return cores
