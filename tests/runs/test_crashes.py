import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.crashes import ANSWERS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="forks a process that has run threads")

TWO_WRITES = """
id: errand
name: Two writes
inputs: {n: {type: integer}, note: {ask: "Note?"}}
steps:
  - {tool: hr.balance, args: {}}
  - {tool: hr.first, args: {n: "${inputs.n}"}}
  - {tool: hr.second, args: {n: "${inputs.n}", note: "${inputs.note}"}}
"""
EACH = "{id: errand, name: Each, steps: [{tool: hr.first, each: '${[1, 2]}', args: {n: '${item}'}}]}"


@pytest.mark.parametrize(
    ("routine", "writes", "commits"),
    [
        (TWO_WRITES, [["first", {"n": 5}], ["second", {"n": 5, "note": "hello world"}]], 20),
        (EACH, [["first", {"n": n}] for n in (1, 2)], 10),
    ],
    ids=["two writes", "each"],
)
def test_a_kill_at_any_commit_doubles_no_write_and_loses_no_message(office, routine, writes, commits):
    office.set_tools(first={}, second={})
    office.install(routine)
    command = [sys.executable, "-m", "support.crashes", str(office.home.parent), "/errand"]
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1])}
    ran = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    lives = [json.loads(line) for line in ran.stdout.splitlines()]
    assert len(lives) >= 2 * commits
    for life in lives:
        stored = [call for call in life["calls"] if call[0] != "balance"]
        if "leave it" in life["typed"]:
            assert (life["outcomes"], stored) == (["unknown"], writes[: len(stored)]), life
        else:
            assert (life["outcomes"], stored) == (["done"], writes), life
        assert not {"/errand", *ANSWERS.values()} & {*life["accepted"]} & {*life["typed"]}, life
        assert life["errors"] == []
    for choice in ("leave it", "send again"):
        assert sum(choice in life["typed"] for life in lives) == len(writes)
