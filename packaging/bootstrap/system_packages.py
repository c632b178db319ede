"""Linux packages: installed when that needs no password, and otherwise named in a line to paste."""

import os
import shlex
import shutil

from bootstrap.steps import SetupError, output_of, run_step, say


def package_manager() -> str | None:
    return next((name for name in ("apt-get", "dnf") if shutil.which(name)), None)


def install_line(manager: str, packages: list[str]) -> str:
    sudo = "" if os.geteuid() == 0 else "sudo "
    return " && ".join(sudo + shlex.join(command) for command in _commands(manager, packages))


def install_if_allowed(manager: str, packages: list[str]) -> None:
    """The caller looks at what is there afterwards, so a failure is only reported."""
    if os.geteuid() == 0:
        prefix = []
    elif output_of(["sudo", "-n", "true"]) is not None:
        prefix = ["sudo", "-n"]
    else:
        return
    for command in _commands(manager, packages):
        title = f"Installing {' '.join(packages)}" if "install" in command else "Updating the package lists"
        try:
            run_step(title, [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", *command], "")
        except SetupError as error:
            say(str(error))


def _commands(manager: str, packages: list[str]) -> list[list[str]]:
    if manager == "apt-get":
        return [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]
    return [[manager, "install", "-y", *packages]]
