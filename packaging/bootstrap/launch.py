"""Setting up what a command needs, and no more, then becoming that command."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from bootstrap.environment import Environment
from bootstrap.qt_libraries import provide_qt_libraries
from bootstrap.steps import Command, SetupError, say

_PACKAGING = Path(__file__).resolve().parents[1]
_MODEL_COMMANDS = (
    ["chat"],
    ["route"],
    ["eval"],
    ["distill"],
    ["train"],
    ["routine", "draft"],
    ["pack", "test"],
    ["models", "calibrate"],
)


def main(arguments: list[str]) -> int:
    """Returns only if set-up fails, with the exit status."""
    environment = Environment(_PACKAGING.parent)
    try:
        if arguments == ["rebuild"]:
            environment.rebuild()
            arguments = ["doctor"]
        environment.prepare()
        if arguments[:1] == ["test"]:
            _run_tests(environment, arguments[1:])
        else:
            _run_app(environment, arguments)
    except SetupError as error:
        say(str(error))
    except OSError as error:
        say(f"{error.filename or environment.folder}: {error.strerror}. Check the rights and the free space.")
    except KeyboardInterrupt:
        say("\nStopped. Run the same command to go on from here.")
        return 130
    return 1


def needs_model(arguments: list[str]) -> bool:
    if "--help" in arguments or "-h" in arguments:
        return False
    return not arguments or any(arguments[: len(command)] == command for command in _MODEL_COMMANDS)


def _run_app(environment: Environment, arguments: list[str]) -> NoReturn:
    if not arguments and (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        provide_qt_libraries(environment.folder / "handrail-fonts-checked", on_screen=True)
    if needs_model(arguments):
        # If this fails the app still starts: it can use a lesser model, or offer the download again.
        _provide_models(environment, "app")
    _become([environment.program("handrail"), *arguments])


def _run_tests(environment: Environment, arguments: list[str]) -> NoReturn:
    provide_qt_libraries(environment.folder / "handrail-fonts-checked", on_screen=False)
    if not _provide_models(environment, "tests"):
        raise SetupError("The tests need a small language model and the embedder, so they were not run.")
    os.chdir(environment.root)
    os.environ["PATH"] = os.pathsep.join([str(environment.programs), os.environ.get("PATH", os.defpath)])
    in_parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
    _become([environment.python, "-P", "-m", "pytest", *(arguments or in_parallel)])


def _provide_models(environment: Environment, purpose: str) -> bool:
    command: Command = [environment.python, "-P", _PACKAGING / "provide_models.py", purpose]
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def _become(command: Command) -> NoReturn:
    if sys.platform == "win32":
        # Windows can't replace a process. Ctrl+C reaches the child too, which decides what it means.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], list(map(str, command)))
