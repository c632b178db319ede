"""llama-cpp-python is published as source. It is built once for a machine, and shared by every checkout."""

import hashlib
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from bootstrap import hardware, short_paths
from bootstrap.steps import SetupError, exclusively, run_step, say

_COMPILER_HELP = {
    "win32": 'Install Visual Studio\'s Build Tools with "Desktop development with C++".',
    "darwin": "Install the compiler with: xcode-select --install",
}.get(sys.platform, "Install a C++ compiler (Debian and Ubuntu: sudo apt-get install build-essential).")


def provide_wheel(python: Path, requirement: str) -> Path:
    backend = hardware.choose_backend()
    if backend != "cpu":
        try:
            return _cached_or_built(python, requirement, backend)
        except SetupError as error:
            say(f"{error}\nWithout that build, models will run on the CPU.")
    return _cached_or_built(python, requirement, "cpu")


def cache_folder(requirement: str, backend: str) -> Path:
    machine = [platform.libc_ver(), hardware.cpu_description(), hardware.gpu_names(backend)]
    fingerprint = hashlib.sha256(repr([*machine, _cmake_arguments(backend)]).encode()).hexdigest()[:12]
    parts = [
        requirement.replace("==", "-"),
        sys.implementation.cache_tag,
        backend,
        platform.machine(),
        fingerprint,
    ]
    return _user_cache() / "wheels" / "-".join(parts)


def _cached_or_built(python: Path, requirement: str, backend: str) -> Path:
    folder = cache_folder(requirement, backend)
    with exclusively(folder.parent / "build.lock"):
        if not any(folder.glob("*.whl")):
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                wheel = _build(python, requirement, backend, Path(scratch))
                folder.mkdir(exist_ok=True)
                wheel.replace(folder / wheel.name)
        return next(folder.glob("*.whl"))


def _build(python: Path, requirement: str, backend: str, scratch: Path) -> Path:
    compilers = ("c++", "g++", "clang++")
    if sys.platform != "win32" and "CXX" not in os.environ and not any(map(shutil.which, compilers)):
        raise SetupError(f"llama.cpp has to be compiled, and there is no C++ compiler. {_COMPILER_HELP}")
    environment = {"CMAKE_BUILD_PARALLEL_LEVEL": str(hardware.usable_cores())}
    if backend == "cuda" and (compiler := hardware.cuda_compiler()):
        environment["CUDACXX"] = compiler
    environment |= {**os.environ, "CMAKE_ARGS": _cmake_arguments(backend)}
    # pip's own cache ignores the backend and the CPU, so it could hand back a wheel built for others.
    options = ["--verbose", "--no-deps", "--no-cache-dir", "--no-binary", "llama-cpp-python"]
    say("llama.cpp is compiled once for this machine, which takes some minutes.")
    run_step(
        f"Building llama.cpp ({backend})",
        [*short_paths.pip(python), "wheel", *options, "--wheel-dir", scratch, requirement],
        f"The cause is above. Is the compiler missing? {_COMPILER_HELP}"
        if backend == "cpu"
        else f"Check the {backend} toolkit.",
        environment,
    )
    return next(scratch.glob("*.whl"))


def _cmake_arguments(backend: str) -> str:
    return f"-DLLAVA_BUILD=OFF {hardware.BACKEND_OPTIONS[backend]} {os.environ.get('CMAKE_ARGS', '')}".strip()


def _user_cache() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home()) / "handrail" / "Cache"
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches" / "handrail"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "handrail"
