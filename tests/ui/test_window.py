import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from handrail import paths
from handrail.models import calibrations
from handrail.models.belief import Thresholds
from handrail.models.calibrations import Calibration
from handrail.models.library import choose_models
from handrail.ui.access import tab_stops
from handrail.ui.single_instance import Doorbell, raise_running_window
from handrail.ui.theme import DARK, LIGHT, current_theme
from handrail.ui.wording import task_text
from ui.samples import UP_TO_THE_WRITE, confirmation, policy, question


def test_importing_the_window_loads_nothing_heavy():
    code = "import sys, handrail.ui.app; print(*{'chromadb', 'mcp', 'llama_cpp', 'cel'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []


def test_theme_and_language_change_in_place_and_are_saved(launch):
    user = launch('# Mine\nlocale = "en_GB"  # UK\n\n[user]\nname = "Sam"\n')
    user.wait()
    user.type("a draft")
    user.choose_setting("theme", "dark")
    assert current_theme() is DARK
    user.choose_setting("locale", "zh_CN")
    user.until(lambda: "你好，Sam" in user.text())
    assert user.chat.composer.editor.toPlainText() == "a draft"
    saved = (paths.home_folder() / "settings.toml").read_text()
    assert saved.endswith('# Mine\nlocale = "zh_CN"  # UK\ntheme = "dark"\n\n[user]\nname = "Sam"\n')


def test_the_model_can_be_kept_on_the_cpu(user):
    user.choose_setting("gpu", False)
    assert user.driver.settings.gpu is False
    assert "gpu = false" in (paths.home_folder() / "settings.toml").read_text()


def test_the_device_and_a_download_are_named_in_chinese(launch):
    user = launch('locale = "zh_CN"')
    user.until(lambda: "Tiny 1M · CPU，2 核" in user.text())
    assert task_text("Downloading Qwen3-4B Q4_K_M") == "正在下载 Qwen3-4B Q4_K_M"


CLOSED_WHILE_LOADING = """
import threading
from PySide6.QtCore import QMetaObject
from handrail import wiring
from handrail.ui import app

def never_loads(session, resume):
    QMetaObject.invokeMethod(app.QApplication.instance(), "quit")
    threading.Event().wait()

wiring.Session.start = never_loads
app.run_window()
"""


def test_closing_while_the_model_loads_ends_the_process():
    assert subprocess.run([sys.executable, "-c", CLOSED_WHILE_LOADING], timeout=60).returncode == 0


def test_what_the_machine_folder_sets_is_locked(launch, monkeypatch, tmp_path):
    (tmp_path / "settings.toml").write_text('model = "smollm2-135m"')
    monkeypatch.setattr(paths, "machine_folder", lambda: tmp_path)
    user = launch()
    user.wait()
    user.click("Settings")
    assert [key for key, each in user.dialog().choosers.items() if not each.isEnabled()] == ["model"]
    assert "Set by your organisation" in user.text(user.dialog())


def test_an_offline_connection_shows_until_it_is_back(user, script):
    script.connections["fin"] = SimpleNamespace(state="offline", reason="It exited at once.")
    user.say("claim")
    user.until(lambda: "Offline: fin" in user.text())
    assert "exited" not in user.text()
    user.click("Offline: fin. Other errands still work.")
    assert "fin: It exited at once." in user.text()
    user.click("Settings")
    assert "fin\nOffline\nIt exited at once." in user.text(user.dialog())
    script.connections["fin"] = SimpleNamespace(state="ready", reason="")
    user.until(lambda: "exited" not in user.text())


def test_tab_follows_the_layout_and_every_stop_has_a_name(user, script):
    script.turns.append([*UP_TO_THE_WRITE, confirmation()])
    user.say("claim")
    assert user.tab_to("Edit Amount") == ["Approve", "Decline", "Edit Date", "Edit Amount"]
    assert all(stop.accessibleName() for stop in tab_stops(user.window))


@pytest.mark.parametrize(
    "last", [confirmation("x" * 200), question("date"), question("choice", *["Sales"] * 9)]
)
def test_nothing_is_cut_off_in_a_small_window(user, script, last):
    user.window.resize(900, 600)
    script.turns.append([*UP_TO_THE_WRITE, policy("warn", "long " * 60), last])
    user.say("w" * 200)
    transcript = user.chat.transcript
    assert (user.window.width(), user.window.height()) == (900, 600)
    assert user.tracker.isVisible() and "Tiny 1M" in user.text() and "Demo company" in user.text()
    for widget in filter(QWidget.isVisible, transcript.widget().findChildren(QWidget)):
        assert widget.mapTo(transcript, widget.rect().topRight()).x() <= transcript.width()
    user.press("Ctrl+B")
    assert user.history.isVisible() and not user.tracker.isVisible()


def luminance(colour):
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_has_enough_contrast_on_every_surface(theme):
    inks = ("text", "muted", "accent", "good", "warn", "bad")
    surfaces = ("page", "pane", "hover", "accent_tint", "warn_tint", "bad_tint")
    for pair in [("on_accent", "accent"), *((ink, surface) for ink in inks for surface in surfaces)]:
        dark, light = sorted(luminance(theme.colour(token)) for token in pair)
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_a_second_launch_reaches_the_first(qtbot, tmp_path):
    doorbell = Doorbell(tmp_path, QApplication.instance())
    assert not raise_running_window(tmp_path)
    doorbell.listen()
    with qtbot.waitSignal(doorbell.rung):
        assert raise_running_window(tmp_path)
    assert not raise_running_window(tmp_path / "another home")
    doorbell.close()


def test_settings_show_what_calibration_found_for_each_model(user):
    calibrations.keep(choose_models("smollm2-135m").language.path, "", Calibration(Thresholds(), 31, 45, 0.4))
    user.click("Settings")
    assert "SmolLM2-135M Q8_0, CPU: 31 of 45 hard turns right, 0.40 s a turn" in user.text(user.dialog())
