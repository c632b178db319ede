"""The checkout's `.venv`."""

import hashlib
import os
import shutil
import sys
import tempfile
import tomllib
import venv
from contextlib import chdir
from pathlib import Path

from bootstrap import hardware, system_packages
from bootstrap.llama_wheel import provide_wheel
from bootstrap.steps import Command, SetupError, exclusively, output_of, run_step, say
from handrail.system_libraries import install_line, package_manager


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.programs = self.folder / ("Scripts" if sys.platform == "win32" else "bin")
        self.python = self.program("python")
        self._project = root / "pyproject.toml"
        self._constraints = root / "packaging" / "constraints.txt"
        self._stamp = self.folder / "handrail-stamp"

    def program(self, name: str) -> Path:
        return self.programs / (f"{name}.exe" if sys.platform == "win32" else name)

    def prepare(self) -> None:
        """Does nothing, and starts no pip, while the inputs are those of the last finished set-up."""
        if self._is_current():
            return
        with exclusively(self.folder / "handrail-lock"):
            if self._is_current():
                return
            if not self._is_reusable():
                self._create()
            self._stamp.write_text(self._origin(), encoding="utf-8")
            self._install()
            self._stamp.write_text(f"{self._origin()} {self._inputs()}", encoding="utf-8")

    def rebuild(self) -> None:
        """Chooses llama.cpp's backend afresh. A new toolkit or driver isn't among the inputs."""
        hardware.require_gpu_toolkit()
        if recorded := self._recorded():
            self._stamp.write_text(recorded[0], encoding="utf-8")
        self.prepare()

    def _is_current(self) -> bool:
        return self._recorded() == [self._origin(), self._inputs()] and self.program("handrail").exists()

    def _is_reusable(self) -> bool:
        """An environment does not survive being moved, or a change of Python. One made by hand is kept."""
        same_origin = self._recorded()[:1] in ([], [self._origin()])
        return same_origin and output_of([self.python, "-P", "-m", "pip", "--version"]) is not None

    def _recorded(self) -> list[str]:
        return (
            self._stamp.read_text(encoding="utf-8", errors="replace").split() if self._stamp.exists() else []
        )

    def _origin(self) -> str:
        return _digest(self.root, sys.implementation.cache_tag)

    def _inputs(self) -> str:
        settings = [os.environ.get(name) for name in ("HANDRAIL_BACKEND", "CMAKE_ARGS")]
        files = [path.read_bytes() for path in (self._project, self._constraints)]
        return _digest(files, settings, hardware.cpu_description())

    def _create(self) -> None:
        say(f"Creating {self.folder}...")
        for part in (self.programs, self.folder / "lib"):
            shutil.rmtree(part, ignore_errors=True)
        venv.create(self.folder, symlinks=sys.platform != "win32")
        if not (self._pip_from_python() or self._pip_from_other_pip() or self._pip_from_debian()):
            raise SetupError(
                "This Python has neither ensurepip nor pip. Install pip for it, then run this again."
            )

    def _pip_from_python(self) -> bool:
        return output_of([self.python, "-m", "ensurepip"]) is not None

    def _pip_from_other_pip(self) -> bool:
        return (
            output_of([sys.executable, "-P", "-m", "pip", "--python", self.python, "install", "pip"])
            is not None
        )

    def _pip_from_debian(self) -> bool:
        """Debian packages ensurepip separately. Installing that needs root; unpacking its pip does not."""
        if package_manager() != "apt-get":
            return False
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            output_of(["apt-get", "download", "python3-pip-whl"])
            for package in Path(scratch).glob("*.deb"):
                output_of(["dpkg-deb", "--extract", package, scratch])
            for wheel in Path(scratch).rglob("pip-*.whl"):
                if output_of([self.python, wheel / "pip", "install", "--no-index", wheel]) is not None:
                    return True
        packages = [f"python{sys.version_info.major}.{sys.version_info.minor}-venv"]
        system_packages.install_if_allowed("apt-get", packages)
        if self._pip_from_python():
            return True
        line = install_line("apt-get", packages)
        raise SetupError(f"This Python can't make an environment yet. Run this, then try again:\n\n  {line}")

    def _install(self) -> None:
        wheel = provide_wheel(self.python, self._llama_requirement())
        install: Command = [self.python, "-P", "-m", "pip", "install", "--disable-pip-version-check"]
        run_step(
            "Installing llama.cpp",
            [*install, "--force-reinstall", "--no-deps", wheel],
            f"Delete {wheel} to have it built afresh, then run this again.",
        )
        run_step(
            "Installing Handrail's libraries",
            [*install, "--constraint", self._constraints, "--editable", f"{self.root}[dev]"],
            "pip gives the cause above; most often it is the connection. Then run this again.",
        )

    def _llama_requirement(self) -> str:
        try:
            project = tomllib.loads(self._project.read_text(encoding="utf-8"))["project"]
        except tomllib.TOMLDecodeError as error:
            raise SetupError(f"{self._project}: {error}. Correct it, then run this again.") from None
        return next(str(line) for line in project["dependencies"] if line.startswith("llama-cpp-python"))


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()
