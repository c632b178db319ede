import os
import sys

import pytest
from click.testing import CliRunner

from bootstrap import qt_libraries, system_packages
from bootstrap.steps import SetupError
from handrail import system_libraries
from handrail.cli.main import handrail
from handrail.errors import HandrailError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")


@pytest.fixture
def missing(monkeypatch):
    """The libraries absent from a Debian with no Chinese font, whose user has no sudo."""
    libraries = set()
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(system_libraries, "package_manager", lambda: "apt-get")
    monkeypatch.setattr(system_libraries, "_loads", lambda name: name not in libraries)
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


@pytest.mark.parametrize(
    ("variables", "absent", "wanted"),
    [
        ({}, ["libxcb-cursor.so.0"], "libxcb-cursor0"),
        ({"QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": "w"}, ["libxcb-icccm.so.4"], "libxcb-icccm4"),
        ({"WAYLAND_DISPLAY": "w"}, ["libwayland-cursor.so.0", "libxcb-cursor.so.0"], "libwayland-cursor0"),
        ({"QT_QPA_PLATFORM": "offscreen"}, ["libEGL.so.1", "libxcb-cursor.so.0"], "libegl1"),
        ({"WAYLAND_DISPLAY": "w"}, ["libxcb-cursor.so.0"], None),
        ({"QT_QPA_PLATFORM": "wayland-egl;xcb"}, ["libwayland-cursor.so.0"], None),
    ],
)
def test_the_command_gives_the_line_to_run_before_qt_can_abort(
    missing, monkeypatch, variables, absent, wanted
):
    opened = []
    monkeypatch.setattr("handrail.ui.app.run_window", lambda: opened.append(True) or 0)
    missing.update(absent)
    error = CliRunner().invoke(handrail, env=variables).exception
    if wanted:
        assert isinstance(error, HandrailError) and not opened
        assert f"sudo apt-get install -y --no-install-recommends {wanted}\n" in str(error)
    else:
        assert error is None and opened
