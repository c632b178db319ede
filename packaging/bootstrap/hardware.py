"""What llama.cpp should be built for."""

import os
import platform
import re
import shutil
import sys
from pathlib import Path

from bootstrap.steps import SetupError, output_of

BACKEND_OPTIONS = {
    "cpu": "-DGGML_METAL=OFF",
    "metal": "-DGGML_METAL=ON",
    "cuda": "-DGGML_CUDA=ON",
    "vulkan": "-DGGML_VULKAN=ON",
}


def choose_backend() -> str:
    """A GPU backend needs both a real GPU and its toolkit. HANDRAIL_BACKEND overrides the choice."""
    if chosen := os.environ.get("HANDRAIL_BACKEND", "").lower():
        if chosen not in BACKEND_OPTIONS:
            raise SetupError(f"HANDRAIL_BACKEND is {chosen}. Set it to one of: {', '.join(BACKEND_OPTIONS)}.")
        return chosen
    if sys.platform == "darwin":
        return "metal" if platform.machine() == "arm64" else "cpu"
    if cuda_compiler() and "GPU 0" in (output_of(["nvidia-smi", "-L"]) or ""):
        return "cuda"
    # Mesa's software driver is listed too, as a CPU, and is far slower than the CPU backend.
    if shutil.which("glslc") and re.search(
        r"(DISCRETE|INTEGRATED)_GPU", output_of(["vulkaninfo", "--summary"]) or ""
    ):
        return "vulkan"
    return "cpu"


def cuda_compiler() -> str | None:
    # NVIDIA's Linux packages leave it off the PATH.
    return shutil.which("nvcc") or shutil.which("nvcc", path="/usr/local/cuda/bin")


def gpu_names(backend: str) -> str:
    """A CUDA build holds code for the cards it was built beside, and no others."""
    query = ["nvidia-smi", "--query-gpu=name", "--format=csv,noheader"]
    return (output_of(query) or "") if backend == "cuda" else ""


def cpu_description() -> str:
    """The build uses every instruction this CPU has, so it may crash on one that differs in these."""
    if sys.platform == "darwin":
        return output_of(["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"]) or ""
    details = Path("/proc/cpuinfo")
    features = details.exists() and re.search(
        r"^(?:flags|Features)\s*:(.*)", details.read_text(), re.MULTILINE
    )
    return " ".join(sorted(features[1].split())) if features else platform.processor()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
