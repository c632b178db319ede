"""Installs what Qt needs from a Linux system: its libraries, and a font for Chinese."""

import sys
from pathlib import Path

from bootstrap.steps import SetupError, output_of, say
from bootstrap.system_packages import install_if_allowed
from handrail.system_libraries import how_to_install, install_line, missing_packages, package_manager

_FONTS = {
    "apt-get": ["fonts-dejavu-core", "fonts-noto-cjk"],
    "dnf": ["dejavu-sans-fonts", "google-noto-sans-cjk-fonts"],
}


def provide_qt_libraries(fonts_checked: Path, on_screen: bool) -> None:
    """A missing library stops here. A missing font is dealt with once, which `fonts_checked` records."""
    if sys.platform != "linux":
        return
    wants_fonts = not fonts_checked.exists() and not _has_chinese_font()
    manager = package_manager()
    fonts = _FONTS[manager] if manager and wants_fonts else []
    if manager and (wanted := missing_packages(on_screen=on_screen) + fonts):
        install_if_allowed(manager, wanted)
    if missing := missing_packages(on_screen=on_screen):
        raise SetupError(
            f"{how_to_install(missing + fonts)}\nThe terminal chat works without them: python3 run.py chat"
        )
    if wants_fonts and not _has_chinese_font():
        how = install_line(manager, fonts) if manager else "the Noto Sans CJK font"
        say(f"No font here can show Chinese. If you need one, install it:\n\n  {how}\n")
    fonts_checked.touch()


def _has_chinese_font() -> bool:
    # fc-list is packaged apart from the library that Qt uses, so it may be absent.
    return bool(output_of(["fc-list", ":lang=zh"])) or any(Path("/usr/share/fonts").rglob("*CJK*"))
