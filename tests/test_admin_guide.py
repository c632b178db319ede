import re
import shlex
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from handrail import wiring
from handrail.cli import pack_check, routines
from handrail.cli.main import handrail
from handrail.packs import preview
from handrail.packs.reaching import reach
from handrail.paths import DATA_ROOT
from handrail.settings import Settings
from support.lab import NarrowExecutor
from support.packs import set_settings

GUIDE = (DATA_ROOT / "docs" / "admin.md").read_text("utf-8")


def example(kind):
    (text,) = re.findall(rf"```{kind}\n(.*?) *```", GUIDE, re.DOTALL)
    return dedent(text)


def test_the_first_pack_is_drafted_checked_tested_signed_and_taken_back(tmp_path, monkeypatch):
    set_settings('[user]\nid = "E1042"')
    tools, _ = reach(wiring.connection_configs(Settings()), ["demo-hr"], 120)  # once, not for each command
    monkeypatch.setattr(preview, "_reach", lambda _: tools)
    monkeypatch.setattr(pack_check, "_live_tools", lambda _: tools)
    monkeypatch.setattr(routines, "_tools", lambda *_: list(tools["demo-hr"].values()))
    monkeypatch.setattr(wiring, "local_executor", lambda *_: NarrowExecutor())
    monkeypatch.chdir(tmp_path)
    Path("balance.txt").write_text(example("text"), "utf-8")
    said = ""
    for line in re.findall(r"(?m)^handrail (.*)", GUIDE):
        result = CliRunner().invoke(handrail, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        said += result.output
        if "draft" in line:
            Path("acme/tests/leave-balance.yaml").write_text(example("yaml"), "utf-8")
    for words in ("no errors", "1 passed, 0 failed", "Signed by people-team", "Rolled back to acme 0.1.0"):
        assert words in said
