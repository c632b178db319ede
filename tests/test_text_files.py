from pathlib import Path

import pytest

from handrail import text_files
from handrail.errors import HandrailError


@pytest.fixture
def held(tmp_path, monkeypatch):
    """A file that Windows refuses to replace, so many times."""

    def hold(times):
        refusals, replace = [PermissionError(13, "Access is denied")] * times, Path.replace

        def refusing(draft, target):
            if refusals:
                raise refusals.pop()
            return replace(draft, target)

        monkeypatch.setattr(Path, "replace", refusing)
        monkeypatch.setattr(text_files, "_WAITS_SECONDS", (0, 0))
        (path := tmp_path / "a.txt").write_text("old")
        return path

    return hold


def test_a_file_that_is_open_for_a_moment_is_replaced(held):
    text_files.write_whole(path := held(2), b"new")
    assert path.read_text() == "new"


def test_a_file_that_stays_open_is_kept(held, tmp_path):
    with pytest.raises(HandrailError, match="Access is denied"):
        text_files.write_whole(path := held(3), b"new")
    assert [each.read_text() for each in tmp_path.iterdir()] == [path.read_text()] == ["old"]


@pytest.mark.parametrize(("platform", "mode"), [("linux", 0o700), ("win32", 0o777)])
def test_a_private_folder_gets_no_mode_on_windows(tmp_path, monkeypatch, platform, mode):
    modes = []
    monkeypatch.setattr(text_files.sys, "platform", platform)
    monkeypatch.setattr(type(tmp_path), "mkdir", lambda self, mode, **_: modes.append(mode))
    text_files.make_private_folder(tmp_path / "home")
    monkeypatch.undo()
    assert modes == [mode]
