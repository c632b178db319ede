import pytest

from handrail import paths
from handrail.cli.home import open_shelf
from handrail.errors import HandrailError
from support.office import BALANCE, LEAVE, MANIFEST, write_pack


def in_force():
    with open_shelf() as shelf:
        return {pack.manifest.id: pack.manifest.version for pack in shelf.packs()}


def install(folder):
    with open_shelf() as shelf:
        shelf.install(folder)


def test_the_demo_goes_for_good_at_the_first_import_unless_asked_back(tmp_path, home):
    assert set(in_force()) == {"demo-hr", "demo-fin"}
    install(write_pack(tmp_path / "pack", LEAVE))
    assert set(in_force()) == {"office"}
    with open_shelf() as shelf:
        shelf.remove("office")
    assert in_force() == {}
    (home / "settings.toml").write_text("demo = true")
    assert set(in_force()) == {"demo-hr", "demo-fin"}


def test_a_broken_upgrade_leaves_the_installed_version(tmp_path):
    install(write_pack(tmp_path / "pack", LEAVE))
    with pytest.raises(HandrailError):
        install(write_pack(tmp_path / "pack", "steps: [", manifest=MANIFEST.replace("1.0", "2.0")))
    assert in_force() == {"office": "1.0"}


def test_two_packs_cannot_share_a_routine_id(tmp_path):
    install(write_pack(tmp_path / "a", LEAVE))
    with pytest.raises(HandrailError, match="already has a routine `leave`"):
        install(write_pack(tmp_path / "b", LEAVE, manifest=MANIFEST.replace("office", "other")))


def test_the_machines_pack_wins_and_switches_the_demo_off(tmp_path):
    write_pack(paths.machine_folder() / "packs" / "office", BALANCE, manifest=MANIFEST.replace("1.0", "9"))
    assert in_force() == {"office": "9"}
    with pytest.raises(HandrailError, match="managed"):
        install(write_pack(tmp_path / "pack", LEAVE))
