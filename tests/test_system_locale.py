import ctypes
import plistlib
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from handrail import system_locale as module
from handrail.dialogue.voice import Voice
from handrail.language.dates import find_dates
from handrail.settings import Settings
from handrail.system_locale import system_locale


@pytest.fixture
def on(monkeypatch, tmp_path):
    for name in ("LC_TIME", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_CTYPE", "C.UTF-8")  # Python sets this when nothing else is
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return lambda platform: monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize(
    ("named", "meant"),
    [
        ("en-GB", "en_GB"),
        ("zh-CN", "zh_Hans_CN"),
        ("de-DE_phoneb", "de_DE"),
        ("en-029", "en_001@rg=029"),
        ("", "en_US"),
    ],
)
def test_windows_is_asked_for_its_regional_format(on, monkeypatch, named, meant):
    on("win32")
    kernel = SimpleNamespace(GetUserDefaultLocaleName=lambda buffer, _: setattr(buffer, "value", named))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system_locale() == meant


@pytest.mark.parametrize(
    ("named", "meant"),
    [
        ("en_GB", "en_GB"),
        ("zh-Hans_CN", "zh_Hans_CN"),
        ("en_US@rg=gbzzzz", "en_GB"),
        ("en_BR", "en_001@rg=BR"),
    ],
)
def test_macos_keeps_it_in_the_preferences(on, tmp_path, named, meant):
    on("darwin")
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLocale": named}))
    assert system_locale() == meant


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_variable_wins_and_there_is_always_an_answer(on, monkeypatch, platform):
    on(platform)
    assert system_locale() == "en_US"
    monkeypatch.setenv("LC_TIME", "fr_FR.UTF-8")
    assert system_locale() == "fr_FR"


def read(locale):
    (day,) = find_dates("05/04", date(2027, 3, 3), locale)
    return Voice(locale).value(str(day.value))


@pytest.mark.parametrize(
    ("variables", "meant"),
    [
        ({"LANG": "en_BR.UTF-8"}, "Monday, 5 April 2027"),
        ({"LANG": "zh_Hans_GB"}, "2027年4月5日星期一"),
        ({"LANG": "zh_US.UTF-8"}, "2027年5月4日星期二"),
        ({"LANG": "en_CN.UTF-8"}, "Tuesday, May 4, 2027"),
        ({"LANG": "xx_GB.UTF-8"}, "Monday, 5 April 2027"),
        ({"LANGUAGE": "en", "LANG": "en_GB.UTF-8"}, "Monday, 5 April 2027"),
        ({"LANGUAGE": "en_US:en", "LANG": "de_DE@euro"}, "Monday, 5 April 2027"),
        ({"LANGUAGE": "zh_CN:zh", "LANG": "en_GB.UTF-8"}, "2027年4月5日星期一"),
        ({"LANGUAGE": "en_GB", "LANG": "C.UTF-8"}, "Monday, 5 April 2027"),
        ({"LANG": "en_US.UTF-8", "LC_TIME": "es_MX.UTF-8"}, "Monday, 5 April 2027"),
        ({"LC_ALL": "en_US.UTF-8", "LC_TIME": "en_GB.UTF-8"}, "Tuesday, May 4, 2027"),
    ],
)
def test_dates_are_read_in_the_regions_order_and_said_in_the_users_language(
    on, monkeypatch, variables, meant
):
    on("linux")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert read(Settings().locale) == meant


def test_the_settings_may_pair_any_language_with_any_real_region():
    stored = Settings(locale="en-BR").locale
    assert read(stored) == read(Settings(locale=stored).locale) == "Monday, 5 April 2027"
    with pytest.raises(ValueError, match="`en_XY` is not a locale"):
        Settings(locale="en_XY")
