import json

import pytest
from click.testing import CliRunner

from handrail import paths, wiring
from handrail.cli import pack_test
from support.lab import NarrowExecutor, leave_pack, manual_examples


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(wiring, "local_executor", lambda *_: NarrowExecutor())

    def run(files, *options):
        for name, content in files.items():
            (tmp_path / "pack" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "pack" / name).write_bytes(content)
        return CliRunner().invoke(pack_test.test, [str(tmp_path / "pack"), *options])

    return run


def test_the_manuals_example_passes_on_a_managed_machine_and_leaves_the_home_alone(run, home):
    for folder in (home, paths.machine_folder()):
        folder.mkdir()
        (folder / "mcp.json").write_text("not even JSON")
    (paths.machine_folder() / "settings.toml").write_text('require_signed = true\n[user]\nid = "E9"\n')
    result = run(leave_pack() | manual_examples() | {"pack.sig": b"of an older version"}, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["passed"], report["failed"]) == (0, 2, 0)
    assert report["coverage"]["steps"]["uncovered"] == ["request-leave: 3-2_1-e_1 Apologise"]
    assert [path.name for path in home.iterdir()] == ["mcp.json"]


def test_a_failure_shows_its_place_and_the_transcript(run):
    files = leave_pack() | manual_examples()
    files["tests/request-leave.yaml"] = files["tests/request-leave.yaml"].replace(b"[2 days", b"[3 days")
    result = run(files, "--only", "too few")
    assert result.exit_code == 1
    assert "request-leave.yaml:27: `replies`" in result.stdout
    assert "| > holiday from 15 March" in result.stdout and "0 passed, 1 failed" in result.stdout


def test_a_pack_without_tests_is_shown_how_to_begin(run):
    assert "say: /request-leave" in str(run(leave_pack()).exception)


def test_a_filter_that_matches_nothing_is_an_error(run):
    assert "holds `payslip`" in str(run(leave_pack() | manual_examples(), "--only", "payslip").exception)
