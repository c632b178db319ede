import json
import subprocess
import sys

import pytest

from handrail.errors import HandrailError
from handrail.tools.config import ConnectionConfig, load_connections


def write(folder, **servers):
    folder.mkdir(exist_ok=True)
    (folder / "mcp.json").write_text(json.dumps({"mcpServers": servers}))


def test_no_files_mean_no_connections(home, tmp_path):
    assert load_connections(home, tmp_path / "absent") == {}


def test_the_machine_replaces_and_disables_entries_of_the_home(home, tmp_path):
    write(home, hr={"command": "mine", "readOnly": ["*"]}, fin={"command": "mine"}, own={"command": "mine"})
    write(tmp_path / "machine", hr={"command": "theirs"}, fin={"disabled": True})
    loaded = load_connections(home, tmp_path / "machine")
    assert {name: config.command for name, config in loaded.items()} == {"hr": "theirs", "own": "mine"}
    assert loaded["hr"].read_only == []


def test_a_file_written_for_another_app_loads(home, tmp_path):
    entry = {"type": "streamableHttp", "url": "https://hr.test/mcp", "autoApprove": [{"a": 1}, {"a": 2}]}
    (home / "mcp.json").write_text(json.dumps({"theme": "dark", "mcpServers": {"hr": entry}}), "utf-16")
    assert load_connections(home, tmp_path)["hr"].type == "http"


@pytest.mark.parametrize(
    ("entry", "line", "advice"),
    [
        ('"hr": {\n"command": "a",\n}', 4, "commas"),
        ('"hr": {"command": "a"},\n"hr": {"command": "b"}', 3, "already set on line 2"),
        ('"hr": {"command": "a", "env": {\n"A": "}",\n"\\u0041": "2"}}', 4, "already set on line 3"),
        ('"hr": {}', 2, 'either a "command"'),
        ('"hr": {"command": "a", "url": "https://hr.test"}', 2, "exactly one"),
        ('"hr": {"command": "a", "type": "sse"}', 2, 'no "url"'),
        ('"hr": {"url": "hr.test"}', 2, "https://"),
        ('"hr": "npx server"', 2, "not a map"),
        ('"hr.eu": {"command": "a"}', 2, "no dot"),
        ('"hr": {"command": "a",\n"args": "-y"}', 3, "a list of texts"),
        ('"hr": {"command": "a",\n"timeout": 0}', 3, "above zero"),
        ('"hr": {"command": "a",\n"timeout": NaN}', 3, "above zero"),
        ('"hr": {"command": "a",\n"readOnly": true}', 3, "list of tool names"),
        ('"hr": {"command": "a",\n"env": {"TOKEN": ["hunter2"]}}', 3, "map of texts"),
        ('"hr": {"url": "https://hr.test",\n"oauth": {"clientId": "x"}}', 2, 'no "issuer"'),
    ],
)
def test_a_mistake_is_named_with_its_line_and_fix(home, tmp_path, entry, line, advice):
    (home / "mcp.json").write_text('{"mcpServers": {\n' + entry + "}}")
    with pytest.raises(HandrailError, match=advice) as raised:
        load_connections(home, tmp_path)
    # Python 3.13 points at a trailing comma, and earlier versions at what follows it.
    lines = (line - 1, line) if advice == "commas" else (line,)
    assert str(raised.value).startswith(tuple(f"{home / 'mcp.json'}:{number}: " for number in lines))
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("text", ['{"server": {}}', "[]", "[" * 100_000], ids=["key", "list", "deep"])
def test_a_file_of_another_shape_is_shown_the_right_one(home, tmp_path, text):
    (home / "mcp.json").write_text(text)
    with pytest.raises(HandrailError, match=r"mcp\.json"):
        load_connections(home, tmp_path)


def test_explore_is_a_switch_or_a_list_of_globs():
    assert not ConnectionConfig(command="a").explores("hr.get_pay")
    assert ConnectionConfig(command="a", explore=True).explores("hr.get_pay")
    some = ConnectionConfig(command="a", explore=["get_*", "hr.find"])
    assert [some.explores(f"hr.{tool}") for tool in ("get_pay", "find", "set_pay")] == [True, True, False]


def test_reading_the_configuration_does_not_load_the_sdk():
    modules = "handrail.tools.config, handrail.tools.errors, handrail.cli.connections"
    check = f"import sys, {modules}; print({{'mcp', 'keyring'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
