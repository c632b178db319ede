"""The roll-out guide's commands and examples."""

import re
import shlex

import pytest
from click.testing import CliRunner

from handrail import paths
from handrail.authoring.trials import pack_tests
from handrail.authoring.trials.suite import read_suite
from handrail.cli.home import open_shelf
from handrail.cli.main import handrail
from handrail.errors import HandrailError
from handrail.memory import procedures
from handrail.packs import preview
from handrail.packs.files import read_folder
from handrail.packs.publishing import new_pack
from handrail.settings import load_settings
from support.packs import set_settings
from support.scripted import NoIndex, ScriptedExecutor

GUIDE = (paths.DATA_ROOT / "docs" / "roll-out.md").read_text("utf-8")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(preview, "_reach", lambda _: {})

    def invoke(line):
        result = CliRunner().invoke(handrail, shlex.split(line, comments=True)[1:], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return invoke


def test_the_guides_commands_run(run):
    said = "".join(map(run, re.findall(r"(?m)^handrail .*", GUIDE)))
    for words in ("Signed by people-team", "Rolled back to acme 0.1.0", "[signed by people-team", "Removed"):
        assert words in said


def test_the_guides_settings_lock_the_machine(home):
    (example,) = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
    set_settings(example, machine=True)
    settings = load_settings(home, paths.machine_folder())
    assert settings.locked >= {"require_signed", "allow_user_packs", "watched_folder", "user.id"}


def test_the_commands_work_with_their_defaults(run):
    for line in ("new", "keygen", "sign my-pack", "build my-pack", "trust signing.pub"):
        run(f"handrail pack {line}")
    assert "Signed by signing" in run("handrail pack import my-pack-0.1.0.zip --yes")
    run("handrail pack untrust signing")
    assert run("handrail pack trust") == "No key is trusted.\n"
    with pytest.raises(HandrailError, match="already exists"):
        run("handrail pack new")


def test_check_looks_at_the_current_folder(run, monkeypatch):
    run("handrail pack new acme")
    monkeypatch.chdir("acme")
    assert "no errors" in run("handrail pack check --offline")


def test_a_broken_import_ends_by_saying_that_nothing_was_imported(run, tmp_path):
    run("handrail pack new acme")
    (tmp_path / "acme" / "policies.yaml").write_text("a: 1\na: 2")
    with pytest.raises(HandrailError, match=r"policies.yaml:2: error: .*\nNothing was imported"):
        run("handrail pack import acme --yes")


def test_the_starter_passes_its_own_tests_and_books_a_day_in_the_demo(office, tmp_path, monkeypatch):
    assert new_pack(tmp_path / "人事 pack") == "人事-pack"
    suite = read_suite(read_folder(tmp_path / "人事 pack"), "")
    verdicts = list(pack_tests.run_tests(suite, suite.cases, ScriptedExecutor()))
    results = pack_tests.as_data(suite, verdicts)
    assert (results["passed"], results["failed"]) == (2, 0)
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)
    office.settings('watched_folder = "../share"\n[user]\nid = "E1042"')
    new_pack(tmp_path / "share" / "acme")
    with open_shelf() as shelf:
        shelf.refresh(60)
    assert office.say("/day-off", "14 June").one("confirmation")["text"].count("Day:") == 1
    assert office.say("yes").said.endswith("is with your manager.")
