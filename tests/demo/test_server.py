import sqlite3
import sys
from contextlib import closing

import anyio
import pytest
from click.testing import CliRunner
from mcp import Client, StdioServerParameters

from handrail.demo.__main__ import main


def test_both_servers_start_together_over_stdio_on_one_new_file(tmp_path):
    path = tmp_path / "测试 é" / "demo.db"
    tools, results = [], {}

    async def use(system, tool):
        arguments = ["-m", "handrail.demo", system, "--database", str(path), "--today", "2027-03-03"]
        async with Client(StdioServerParameters(command=sys.executable, args=arguments)) as client:
            assert "made up" in client.instructions
            tools.extend((await client.list_tools()).tools)
            results[system] = (await client.call_tool(tool, {"employee_id": "E1042"})).structured_content

    async def use_both():
        async with anyio.create_task_group() as group:
            group.start_soon(use, "hr", "get_payslip")
            group.start_soon(use, "fin", "list_claims")

    anyio.run(use_both)
    assert results["hr"]["month"] == "2027-02"
    assert len(results["fin"]["claims"]) == 3
    assert len(tools) >= 25
    for tool in tools:
        assert tool.description and tool.output_schema
        assert all(each["description"] for each in tool.input_schema.get("properties", {}).values())
        reads = tool.name.startswith(("get_", "list_", "find_", "check_", "count_"))
        assert tool.annotations.read_only_hint is reads


@pytest.mark.parametrize("user", ["ann@example.com", "E0007", "E0001", "E2001"])
def test_any_user_gets_the_starter_data_once(hr, user):
    hr = hr.but(user=user, name="Ann Wu")
    assert hr.call("get_profile")["name"] == "Ann Wu"
    assert len(hr.call("list_leave_requests", cancellable=True)["requests"]) == 2
    assert len(hr.call("list_pending_leave")["requests"]) == 2
    assert len(hr.but(system="fin").call("list_claims")["claims"]) == 3


@pytest.mark.parametrize("content", ["damaged", "foreign"])
def test_an_unusable_database_is_named_and_left_alone(tmp_path, content):
    path = tmp_path / "demo.db"
    if content == "damaged":
        path.write_bytes(b"not a database, " * 20)
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE notes (text)")
    before = path.read_bytes()
    result = CliRunner().invoke(main, ["hr", "--database", str(path)])
    assert result.exit_code == 1
    assert str(path) in result.stderr and "move the file away" in result.stderr
    assert path.read_bytes() == before
