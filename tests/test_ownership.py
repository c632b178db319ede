import os
import sys
from types import SimpleNamespace

import pytest

from handrail import diagnosis, ownership, paths
from handrail.cli.home import open_shelf
from handrail.errors import HandrailError
from handrail.paths import machine_folder  # the real one: conftest replaces the module's
from handrail.settings import is_managed, load_settings
from handrail.tools.config import load_connections

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the rights are set as on POSIX")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Whoever runs the tests is the administrator."""
    folder = tmp_path / "machine"
    (folder / "trusted-keys").mkdir(parents=True)
    (folder / "settings.toml").write_text('[user]\nid = "E2"')
    (folder / "mcp.json").write_text('{"mcpServers": {"hr": {"command": "hr-server"}}}')
    for path in (folder, *folder.iterdir()):
        path.chmod(0o755)
    monkeypatch.setattr(ownership, "_ROOT", os.getuid())
    monkeypatch.setattr(paths, "_machine_place", lambda: folder)
    monkeypatch.setattr(paths, "machine_folder", machine_folder)
    return folder


@pytest.mark.parametrize("mode", [0o755, 0o775, 0o1777])
def test_an_administrators_folder_is_obeyed(machine, home, caplog, mode):
    machine.chmod(mode)
    assert load_settings(home, machine_folder()).user.id == "E2"
    assert list(load_connections(home, machine_folder())) == ["hr"] and not caplog.records


@pytest.mark.parametrize("fault", ["owner", "rights"])
def test_any_other_is_ignored_and_that_is_said(machine, home, monkeypatch, caplog, fault):
    if fault == "owner":
        monkeypatch.setattr(ownership, "_ROOT", os.getuid() + 1)
    else:
        machine.chmod(0o777)
    assert load_settings(home, machine_folder()).user.id is None
    assert load_connections(home, machine_folder()) == {} and not is_managed(machine_folder())
    with open_shelf() as shelf:
        shelf.refresh()
        assert {each.origin for each in shelf.listings()} == {"demo"}
    finding = next(diagnosis.examine())
    assert finding.state == "problem" and f"{machine} is ignored" in finding.detail
    assert caplog.messages == [finding.detail]


@pytest.mark.parametrize("name", ["mcp.json", "trusted-keys/mine.pub"])
def test_a_foreign_file_is_not_obeyed_and_lifts_no_rule(machine, home, name):
    (machine / name).touch()
    (machine / name).chmod(0o666)
    with pytest.raises(HandrailError, match=f"{name} can't be trusted.*chown"):
        load_connections(home, machine_folder())


def test_a_link_is_no_better_than_where_it_leads(machine, tmp_path):
    (link := tmp_path / "link").symlink_to(machine)
    assert not ownership.is_foreign(link) and not ownership.is_foreign(tmp_path / "absent")
    machine.chmod(0o777)
    assert ownership.is_foreign(link)


ADMINS, USERS, SOMEONE = "S-1-5-32-544", "S-1-5-32-545", "S-1-5-21-1-2-3-1001"
FULL, MODIFY, READ, ADD = 0x1F01FF, 0x1301BF, 0x1200A9, 0x116


@pytest.mark.parametrize(
    ("name", "owner", "entries", "foreign"),
    [
        ("", ADMINS, [((0, 3), FULL, ADMINS), ((0, 3), READ, USERS)], False),
        ("", "S-1-5-18", [((0, 2), ADD, USERS)], False),  # as inherited from ProgramData
        ("", ADMINS, [((0, 11), FULL, USERS), ((1, 0), FULL, "S-1-1-0")], False),
        ("", SOMEONE, [((0, 3), READ, USERS)], True),
        ("", ADMINS, [((0, 3), MODIFY, "S-1-5-11")], True),
        ("", ADMINS, None, True),
        ("mcp.json", ADMINS, [((0, 0), READ, USERS)], False),
        ("mcp.json", ADMINS, [((0, 0), ADD, USERS)], True),
    ],
)
def test_on_windows_the_owner_and_the_rights_decide(machine, monkeypatch, name, owner, entries, foreign):
    rights = entries and SimpleNamespace(GetAceCount=entries.__len__, GetAce=entries.__getitem__)
    found = SimpleNamespace(
        GetSecurityDescriptorOwner=lambda: owner, GetSecurityDescriptorDacl=lambda: rights
    )
    security = SimpleNamespace(
        OWNER_SECURITY_INFORMATION=1,
        DACL_SECURITY_INFORMATION=4,
        SE_FILE_OBJECT=1,
        ACCESS_ALLOWED_ACE_TYPE=0,
        INHERIT_ONLY_ACE=8,
        GetNamedSecurityInfo=lambda *_: found,
        ConvertSidToStringSid=str,
    )
    monkeypatch.setitem(sys.modules, "win32security", security)
    monkeypatch.setattr(ownership, "sys", SimpleNamespace(platform="win32"))
    assert ownership.is_foreign(machine / name) == foreign
