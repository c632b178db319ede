"""What Qt needs from a Linux system, and the line that installs it. Its wheels bring all on other systems.

Set-up uses this before anything is installed, so it imports the standard library only.
"""

import ctypes
import os
import shlex
import shutil
import sys

# Each library, and the Debian package that has it. dnf finds a package by the library's own name.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
}
BY_PLATFORM = {
    "xcb": {
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}


def missing_packages(*, on_screen: bool) -> list[str]:
    """As this system's package manager names them. Without one, the libraries themselves."""
    if sys.platform != "linux":
        return []
    lacking = [_lacking(BY_PLATFORM.get(each, {})) for each in _platforms()] if on_screen else []
    # Qt takes the first platform that loads, so one that is complete will do.
    missing = _lacking(ALWAYS) | (lacking[0] if lacking and all(lacking) else {})
    names = {"apt-get": list(missing.values()), "dnf": [f"{name}()(64bit)" for name in missing]}
    return names.get(package_manager() or "", list(missing))


def how_to_install(packages: list[str]) -> str:
    manager = package_manager()
    line = install_line(manager, packages) if manager else " ".join(packages)
    return f"Qt needs system libraries that are missing. Install them, then run this again:\n\n  {line}\n"


def package_manager() -> str | None:
    return next((name for name in ("apt-get", "dnf") if shutil.which(name)), None)


def install_line(manager: str, packages: list[str]) -> str:
    sudo = "" if os.geteuid() == 0 else "sudo "
    return " && ".join(sudo + shlex.join(command) for command in install_commands(manager, packages))


def install_commands(manager: str, packages: list[str]) -> list[list[str]]:
    if manager == "apt-get":
        return [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]
    return [[manager, "install", "-y", *packages]]


def _platforms() -> list[str]:
    if named := os.environ.get("QT_QPA_PLATFORM"):
        return [each.partition(":")[0].partition("-")[0] for each in named.split(";")]
    displays = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [platform for platform, variable in displays.items() if os.environ.get(variable)]


def _lacking(libraries: dict[str, str]) -> dict[str, str]:
    return {name: package for name, package in libraries.items() if not _loads(name)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
