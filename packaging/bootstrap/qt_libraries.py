"""What Qt needs from a Linux system. Its wheels bring everything on Windows and macOS."""

import ctypes
import os
import sys
from pathlib import Path

from bootstrap.steps import SetupError, output_of, say
from bootstrap.system_packages import install_if_allowed, install_line, package_manager

# Each library, and the Debian package that has it. dnf finds a package by the library's own name.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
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
}
_FONTS = {
    "apt-get": ["fonts-dejavu-core", "fonts-noto-cjk"],
    "dnf": ["dejavu-sans-fonts", "google-noto-sans-cjk-fonts"],
}


def provide_qt_libraries(fonts_checked: Path, on_screen: bool) -> None:
    """A missing library stops here. A missing font is dealt with once, which `fonts_checked` records."""
    if sys.platform != "linux":
        return
    x11 = on_screen and not os.environ.get("WAYLAND_DISPLAY")
    needed = _ALWAYS | _FOR_X11 if x11 else _ALWAYS
    wants_fonts = not fonts_checked.exists() and not _has_chinese_font()
    manager = package_manager()

    def packages() -> list[str]:
        missing = [name for name in needed if not _loads(name)]
        names = {
            "apt-get": [needed[name] for name in missing],
            "dnf": [f"{name}()(64bit)" for name in missing],
        }
        return names.get(manager or "", missing)

    fonts = _FONTS[manager] if manager and wants_fonts else []
    if manager and (wanted := packages() + fonts):
        install_if_allowed(manager, wanted)
    if missing := packages():
        how = install_line(manager, missing + fonts) if manager else " ".join(missing)
        raise SetupError(
            f"Qt needs system libraries that are missing. Install them, then run this again:\n\n  {how}\n\n"
            "The terminal chat works without them: python3 run.py chat"
        )
    if wants_fonts and not _has_chinese_font():
        how = install_line(manager, fonts) if manager else "the Noto Sans CJK font"
        say(f"No font here can show Chinese. If you need one, install it:\n\n  {how}\n")
    fonts_checked.touch()


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_chinese_font() -> bool:
    # fc-list is packaged apart from the library that Qt uses, so it may be absent.
    return bool(output_of(["fc-list", ":lang=zh"])) or any(Path("/usr/share/fonts").rglob("*CJK*"))
