import pytest

from handrail.errors import HandrailError
from handrail.settings import load_settings
from handrail.settings_file import update_settings


def test_a_key_is_set_above_the_tables_and_removed_again(tmp_path):
    (tmp_path / "settings.toml").write_text('[user]\nname = "李雷"  # me\n', encoding="utf-16")
    update_settings(tmp_path, {"model": "qwen3-8b"})
    settings = load_settings(tmp_path, tmp_path / "machine")
    assert (settings.model, settings.user.name) == ("qwen3-8b", "李雷")
    update_settings(tmp_path, {"model": None})
    assert (tmp_path / "settings.toml").read_text(encoding="utf-8").strip() == '[user]\nname = "李雷"  # me'


def test_a_broken_file_is_named_and_left_alone(tmp_path):
    (tmp_path / "settings.toml").write_text("\nmodel = ")
    with pytest.raises(HandrailError, match=r"settings\.toml.*line 2"):
        update_settings(tmp_path, {"theme": "dark"})
    assert (tmp_path / "settings.toml").read_text() == "\nmodel = "
