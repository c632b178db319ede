import json

import pytest
from click.testing import CliRunner

from handrail.cli.connections import connections
from handrail.errors import HandrailError
from handrail.tools.config import load_connections
from handrail.tools.config_file import ConfigFile, read_pasted
from handrail.tools.plain_secrets import move_secrets, plain_secrets
from handrail.tools.secrets import Secrets

HR = {"command": "hr-server"}


@pytest.fixture
def machine(tmp_path):
    (tmp_path / "machine").mkdir(exist_ok=True)
    return tmp_path / "machine"


@pytest.fixture
def file(home, machine):
    return ConfigFile(home, machine)


@pytest.fixture
def run(keyring, machine, monkeypatch):
    monkeypatch.setattr("handrail.paths.machine_folder", lambda: machine)
    monkeypatch.setattr("handrail.cli.connections.SystemKeyring", lambda: keyring)
    return lambda *args, typed=None: CliRunner().invoke(connections, args, input=typed)


def test_unknown_keys_and_other_entries_are_kept(file, home):
    document = {"theme": "深色", "mcpServers": {"old": {"disabled": True, "mine": [1]}}}
    file.path.write_text(json.dumps(document), encoding="utf-16")
    file.add({"hr": HR})
    assert file.declared()["hr"].config.command == "hr-server"
    file.remove("hr")
    assert json.loads(file.path.read_bytes()) == document
    assert [each.name for each in home.iterdir()] == ["mcp.json"]


@pytest.mark.parametrize("text", ["{,}", "[]", '{"server": {}}', '{"mcpServers": {"a": {}, "a": {}}}'])
def test_a_broken_file_is_never_overwritten(file, text):
    file.path.write_text(text)
    for change in (lambda: file.add({"hr": HR}), lambda: file.remove("a")):
        with pytest.raises(HandrailError, match=r"mcp\.json:1"):
            change()
    assert file.path.read_text() == text


@pytest.mark.parametrize(
    ("name", "entry", "cause"),
    [
        ("hr", HR, "already"),
        ("a.b", HR, "no dot"),
        ("demo-hr", HR, "uses itself"),
        ("fin", HR, "set by your organisation"),
        ("new", {"url": "ftp://x"}, "not a web address"),
    ],
)
def test_one_bad_entry_changes_nothing(file, machine, keyring, name, entry, cause):
    (machine / "mcp.json").write_text(json.dumps({"mcpServers": {"fin": HR}}))
    file.add({"hr": HR})
    before = file.path.read_bytes()
    with pytest.raises(HandrailError, match=cause):
        file.add({"good": HR | {"env": {"TOKEN": "t"}}, name: entry}, keyring=keyring)
    assert (file.path.read_bytes(), keyring) == (before, {})


def test_barred_users_add_nothing(file, machine):
    (machine / "settings.toml").write_text("allow_user_connections = false")
    with pytest.raises(HandrailError, match="only its own"):
        file.add({"hr": HR})
    assert not file.path.exists()


@pytest.mark.parametrize(
    "shape",
    [
        '{"mcpServers": {%s}, "x": 1}',
        '"mcpServers": {%s},',
        "{%s}",
        "%s",
        '```json\r\n{"servers": {%s}}\r\n```\r\n',
    ],
)
def test_a_block_is_read_however_it_was_copied(shape):
    assert read_pasted(shape % '"hr": {"command": "hr-server"}', "pasted") == {"hr": HR}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no connection"),
        ("[1]", "no connection"),
        ('{"url": "x"}', "with a name"),
        ('\n"a": {}', "pasted:2"),
    ],
)
def test_a_wrong_block_names_the_cause(text, cause):
    with pytest.raises(HandrailError, match=cause):
        read_pasted(text, "pasted")


def test_secrets_move_from_every_place_and_fill_back_the_same(keyring):
    entry = {
        "args": [
            "--api-key",
            "s3cret1",
            "--token=s3cret2",
            "--port",
            "80",
            "db://me:s3cret3@host/x",
            "--auth",
            "-v",
        ],
        "env": {"HR_PASSWORD": "s3cret4", "MAX_TOKENS": "9", "TOKEN_FILE": "a", "KEY": "${env:KEY}"},
        "headers": {"Authorization": "Bearer s3cret5"},
        "url": "https://host/mcp?v=2&access_token=s3cret6",
        "oauth": {"clientId": "app", "clientSecret": "s3cret7"},
    }
    keyring["hr-token"] = "another's"
    moved, names = move_secrets("hr", entry, keyring)
    assert sorted(map(keyring.get, names)) == [f"s3cret{number}" for number in range(1, 8)]
    assert keyring["hr-token"] == "another's" and plain_secrets(moved) == []
    del moved["env"]["KEY"], entry["env"]["KEY"]
    assert json.loads(Secrets(keyring).fill(json.dumps(moved))) == entry


def test_the_commands_add_edit_browse_paste_and_remove(run, file, server, keyring):
    entry = server.entry()
    added = run("add", "hr", "--env", "TOKEN=hunter2", "--", entry["command"], *entry["args"])
    assert "spells out TOKEN" in added.output
    run("edit", "hr", "--explore", "*", "--read-only", "who*", "--keyring")
    assert file.own("hr") == entry | {
        "env": {"TOKEN": "${keyring:hr-TOKEN}"},
        "explore": True,
        "readOnly": ["who*"],
    }
    assert run("tools", "hr", "who").output.startswith("read   hr.whoami  (open to exploring)\n")
    run("edit", "hr", "--url", "https://hr.invalid", "--explore", "", "--read-only", "")
    assert file.own("hr") == {"url": "https://hr.invalid"}
    block = json.dumps({"mcpServers": {"hr": HR}}).encode("utf-16")
    assert "already" in str(run("paste", typed=block).exception)
    run("paste", "--replace", typed=block)
    assert file.own("hr") == HR
    assert run("remove", "hr").exit_code == 0
    assert "no connection" in str(run("remove", "hr").exception)


def test_another_apps_file_is_honoured_and_keeps_its_form(file, home, tmp_path):
    servers = {"off": {**HR, "enabled": False}, "hr": {**HR, "disabledTools": ["wipe"]}}
    file.path.write_text(json.dumps({"servers": servers, "inputs": []}))
    file.add({"fin": HR})
    loaded = load_connections(home, tmp_path)
    assert list(loaded) == ["hr", "fin"] and list(json.loads(file.path.read_text())) == ["servers", "inputs"]
    assert loaded["hr"].offers("hr.get") and not loaded["hr"].offers("hr.wipe")
