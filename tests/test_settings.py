import pytest

from handrail.errors import HandrailError
from handrail.settings import load_settings


def load(tmp_path, own, managed=None):
    (tmp_path / "machine").mkdir()
    (tmp_path / "settings.toml").write_text(own, "utf-8-sig")
    if managed:
        (tmp_path / "machine" / "settings.toml").write_text(managed)
    return load_settings(tmp_path, tmp_path / "machine")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('# note\nmodle = "x"', r"settings.toml:2: unknown setting `modle`. Did you mean `model`\?"),
        ("\n\nlocale = en_GB", r"settings.toml:3: not valid TOML"),
        ('locale = "klingon"', r"settings.toml:1: `locale`: `klingon` is not a locale"),
        ('[user]\nid = "E1"\ndemo = true', r"settings.toml:3: .* Move it above"),
        ('[user]\nroles = "boss"', r"settings.toml:2: `roles`: write a list"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(HandrailError, match=message):
        load(tmp_path, text)


def test_the_machines_settings_win_key_by_key(tmp_path):
    settings = load(tmp_path, 'locale = "zh-CN"\n[user]\nid = "E1"\nname = "Sam"', '[user]\nid = "E2"')
    assert (settings.locale, settings.user.id, settings.user.name) == ("zh_CN", "E2", "Sam")
