"""`handrail routine draft`, over stand-in connections."""

import json

import pytest
from click.testing import CliRunner

from handrail import wiring
from handrail.cli.routines import routine
from handrail.packs.reader import read_pack_folder
from handrail.tools import connections
from handrail.tools.errors import NotSent
from support.scripted import ScriptedExecutor

PROSE = "Book a room\n1. check the room balance\n2. 如果够，book the room\n"


@pytest.fixture
def draft(home, tools, monkeypatch):
    def tools_of(self, name):
        if name != "lib":
            raise NotSent("It doesn't answer.")
        return {tool.name: tool for tool in tools}

    home.mkdir()
    (home / "mcp.json").write_text(
        json.dumps({"mcpServers": {"lib": {"command": "a"}, "old": {"command": "b"}}})
    )
    (home / "settings.toml").write_text("demo = false")
    monkeypatch.setattr(connections.Connections, "start", lambda self, names: None)
    monkeypatch.setattr(connections.Connections, "tools", tools_of)
    monkeypatch.setattr(wiring, "local_executor", lambda *_: ScriptedExecutor())
    return lambda *arguments: CliRunner().invoke(routine, ["draft", *map(str, arguments)], input=PROSE)


def test_the_routine_goes_to_standard_output_and_the_rest_to_standard_error(draft):
    result = draft("-")
    assert result.stdout.startswith("id: book-room\n")
    assert "The tools of old are left out. It doesn't answer." in result.stderr
    assert "connections: [lib]" in result.stderr
    assert "demo" not in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(draft, tmp_path, encoding):
    (tmp_path / "草稿.TXT").write_bytes(PROSE.replace("\n", "\r\n").encode(encoding))
    assert draft(tmp_path / "草稿.TXT").stdout == draft("-").stdout


def test_output_never_overwrites(draft, tmp_path):
    saved = draft("-", "--output", tmp_path / "r.yaml").stdout
    assert "exists already" in str(draft("-", "--output", tmp_path / "r.yaml").exception)
    assert (tmp_path / "r.yaml").read_text("utf-8") == saved


def test_a_pack_gets_each_draft_under_an_id_of_its_own(draft, tmp_path):
    manifest = 'format: 1\nid: p\nname: P\nversion: 1\nconnections: [lib]\nbind: {member_id: "${user.id}"}'
    (tmp_path / "p").mkdir()
    (tmp_path / "p" / "pack.yaml").write_text(manifest)
    results = [draft("-", "--pack", tmp_path / "p") for _ in range(2)]
    assert set(read_pack_folder(tmp_path / "p")[0].routines) == {"book-room", "book-room-2"}
    assert "member_id" not in results[1].stdout
    assert "left out" not in results[1].stderr


def test_a_folder_that_is_no_pack(draft, tmp_path):
    assert "has no pack.yaml" in str(draft("-", "--pack", tmp_path).exception)
