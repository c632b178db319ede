"""A llama.cpp for any machine: its CPU variants and its GPU backend are modules, chosen at run time."""

import hashlib
import os
import platform
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from bootstrap import short_paths
from bootstrap.steps import SetupError, run_step

VERSION = "0.3.38"
ARCHIVE_SHA256 = "0570c9736b5e2a239b651da18687238eeba7fc2369dcdfd8cbb009dc1321e23f"
SOURCE_FOLDER = f"llama_cpp_python-{VERSION}"

_LEFT_OUT = ("COMMON", "TESTS", "TOOLS", "EXAMPLES", "SERVER", "APP")
_TOOLS_HELP = {
    "win32": "Install Visual Studio's C++ Build Tools and the Vulkan SDK, and build in a developer prompt.",
    "darwin": "Run: xcode-select --install; brew install cmake ninja",
}.get(sys.platform, "docs/bundle.md lists the packages to install.")


def require_tools() -> None:
    missing = [tool for tool in ("cmake", "ninja") if not shutil.which(tool)]
    if sys.platform != "darwin" and not (shutil.which("glslc") or os.environ.get("VULKAN_SDK")):
        missing.append("glslc (or VULKAN_SDK)")
    if missing:
        raise SetupError(f"Compiling llama.cpp needs {', '.join(missing)}. {_TOOLS_HELP}")


def provide_source(python: Path, work: Path) -> Path:
    """The unpacked archive of llama-cpp-python, which holds llama.cpp and the bindings that match it."""
    source, archive = work / SOURCE_FOLDER, work / f"{SOURCE_FOLDER}.tar.gz"
    if source.is_dir():  # unpacking it again would change its dates, and compile everything again
        return source
    with tempfile.TemporaryDirectory(dir=work) as scratch:
        if not archive.exists():
            _download(python, work, Path(scratch))
        with archive.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != ARCHIVE_SHA256:
                raise SetupError(f"{archive} doesn't have the pinned SHA-256. Delete it, then build again.")
        with tarfile.open(archive) as unpacking:
            unpacking.extractall(scratch, short_paths.short(unpacking))
        Path(scratch, SOURCE_FOLDER).rename(source)
    return source


def compile_libraries(source: Path, folder: Path) -> list[Path]:
    """Only what changed since the last build in `folder` is compiled."""
    options = cmake_options(sys.platform, platform.machine()) + _sdk_options()
    run_step(
        "Configuring llama.cpp",
        ["cmake", "-G", "Ninja", "-S", source / "vendor" / "llama.cpp", "-B", folder, *options],
        f"The cause is above. {_TOOLS_HELP}",
    )
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
    run_step(
        "Compiling llama.cpp",
        ["cmake", "--build", folder, "--parallel", jobs],
        "The cause is above. If memory ran out, set CMAKE_BUILD_PARALLEL_LEVEL=1 and build again.",
    )
    return sorted(file for file in (folder / "bin").iterdir() if {".so", ".dll", ".dylib"} & {*file.suffixes})


def cmake_options(system: str, machine: str) -> list[str]:
    settings = {
        "CMAKE_BUILD_TYPE": "Release",
        "BUILD_SHARED_LIBS": "ON",
        "GGML_NATIVE": "OFF",
        "GGML_BACKEND_DL": "ON",
        "GGML_CPU_ALL_VARIANTS": "ON",
        "LLAMA_OPENSSL": "OFF",
        **{f"LLAMA_BUILD_{part}": "OFF" for part in _LEFT_OUT},
    }
    if system == "darwin":
        settings |= {
            "GGML_METAL": "ON" if machine == "arm64" else "OFF",
            "GGML_METAL_EMBED_LIBRARY": "ON",
            "GGML_BLAS": "OFF",  # the executor never loads that module
            "GGML_OPENMP": "OFF",  # macOS has none, and Homebrew's would be linked in
            "CMAKE_OSX_DEPLOYMENT_TARGET": "14.0",
        }
    else:
        settings["GGML_VULKAN"] = "ON"
    if system != "win32":
        settings["CMAKE_BUILD_WITH_INSTALL_RPATH"] = "ON"
        settings["CMAKE_INSTALL_RPATH"] = "@loader_path" if system == "darwin" else "$ORIGIN"
    return [f"-D{name}={value}" for name, value in settings.items()]


def _sdk_options() -> list[str]:
    """CMake finds Vulkan through VULKAN_SDK, but not the SPIR-V headers that come with it."""
    sdk = os.environ.get("VULKAN_SDK")
    found = next(Path(sdk).rglob("SPIRV-HeadersConfig.cmake"), None) if sdk else None
    return [f"-DSPIRV-Headers_DIR={found.parent.as_posix()}"] if found else []


def _download(python: Path, work: Path, scratch: Path) -> None:
    # pip runs an archive's build code to read its metadata, so pip must know the hash too.
    wanted = scratch / "requirements.txt"
    wanted.write_text(f"llama-cpp-python=={VERSION} --hash=sha256:{ARCHIVE_SHA256}\n", "utf-8")
    options = ["--no-deps", "--no-binary", "llama-cpp-python"]
    run_step(
        "Downloading llama.cpp",
        [*short_paths.pip(python), "download", *options, "--dest", work, "--requirement", wanted],
        "pip gives the cause above; most often it is the connection.",
    )
