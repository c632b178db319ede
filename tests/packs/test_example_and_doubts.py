from click.testing import CliRunner

from handrail.authoring.trials.suite import read_suite
from handrail.cli.main import handrail
from handrail.packs.example import starter_files

OWN = {"routines/own.yaml": b"id: own\nname: Own\nsteps:\n  # TODO Is this right?\n  - reply: Hi.\n"}


def contents(files):
    suite = read_suite(files)
    return sorted(suite.pack.routines), len(suite.pack.rules), len(suite.cases)


def test_the_untouched_example_gives_way_to_the_authors_routine():
    assert contents(starter_files()) == (["day-off"], 1, 2)
    as_windows_saves = {name: content.replace(b"\n", b"\r\n") for name, content in starter_files().items()}
    assert contents(as_windows_saves | OWN) == (["own"], 0, 0)


def test_an_example_that_was_changed_or_is_relied_on_stays():
    files = {**starter_files(), **OWN}
    changed = files["routines/day-off.yaml"].replace(b"Take a day", b"Have a day")
    assert contents(files | {"routines/day-off.yaml": changed}) == (["day-off", "own"], 1, 2)
    calling = b"{id: own, name: Own, steps: [{routine: day-off}]}"
    assert contents(files | {"routines/own.yaml": calling})[0] == ["day-off", "own"]
    own_rule = files["policies.yaml"].replace(b"< 3", b"< 9")
    assert contents(files | {"policies.yaml": own_rule}) == (["own"], 1, 0)


def test_an_open_doubt_is_told_wherever_a_pack_goes_out(tmp_path):
    (tmp_path / "acme" / "routines").mkdir(parents=True)
    for name, content in {"pack.yaml": b"{format: 1, id: acme, name: A, version: 1}", **OWN}.items():
        (tmp_path / "acme" / name).write_bytes(content)
    for command in (["check", "--offline"], ["import", "--yes"], ["build", "-o", str(tmp_path)]):
        result = CliRunner().invoke(
            handrail, ["pack", *command, str(tmp_path / "acme")], catch_exceptions=False
        )
        assert "own.yaml:4: warning: to confirm: Is this right?" in result.output, command
