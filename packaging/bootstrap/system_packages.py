"""Installs Linux packages, when that needs no password."""

import os

from bootstrap.steps import SetupError, output_of, run_step, say
from handrail.system_libraries import install_commands


def install_if_allowed(manager: str, packages: list[str]) -> None:
    """The caller looks at what is there afterwards, so a failure is only reported."""
    if os.geteuid() == 0:
        prefix = []
    elif output_of(["sudo", "-n", "true"]) is not None:
        prefix = ["sudo", "-n"]
    else:
        return
    for command in install_commands(manager, packages):
        title = f"Installing {' '.join(packages)}" if "install" in command else "Updating the package lists"
        try:
            run_step(title, [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", *command], "")
        except SetupError as error:
            say(str(error))
