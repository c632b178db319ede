import os
import sys

import pytest

from bootstrap import qt_libraries, system_packages
from bootstrap.steps import SetupError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")


@pytest.fixture
def missing(monkeypatch):
    """The libraries absent from a Debian with no Chinese font, whose user has no sudo."""
    libraries = set()
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr(qt_libraries, "_loads", lambda name: name not in libraries)
    monkeypatch.setattr(qt_libraries, "_has_chinese_font", lambda: False)
    monkeypatch.setattr(qt_libraries, "package_manager", lambda: "apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(system_packages, "output_of", lambda _: None)
    return libraries


def test_without_the_right_to_install_the_exact_line_is_shown(missing, tmp_path):
    missing.update(["libEGL.so.1", "libxcb-cursor.so.0"])
    with pytest.raises(SetupError, match=r"sudo apt-get install .* libegl1 libxcb-cursor0 .*fonts-noto-cjk"):
        qt_libraries.provide_qt_libraries(tmp_path / "checked", on_screen=True)


def test_root_installs_only_what_is_missing(missing, tmp_path, monkeypatch):
    commands = []
    missing.update(["libEGL.so.1", "libxcb-cursor.so.0"])
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(
        system_packages, "run_step", lambda _, command, __: (commands.append(command), missing.clear())
    )
    qt_libraries.provide_qt_libraries(tmp_path / "checked", on_screen=False)
    assert commands[-1][-4:] == ["--no-install-recommends", "libegl1", "fonts-dejavu-core", "fonts-noto-cjk"]


def test_a_missing_font_is_mentioned_once_and_stops_nothing(missing, tmp_path, capsys):
    for _ in range(2):
        qt_libraries.provide_qt_libraries(tmp_path / "checked", on_screen=True)
    assert capsys.readouterr().err.count("fonts-noto-cjk") == 1
