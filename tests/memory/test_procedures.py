import shutil

import pytest

from handrail.memory.procedures import Passage, ProcedureMemory
from support.scripted import ScriptedExecutor

PASSAGES = [Passage("leave", "book leave"), Passage("leave", "days off"), Passage("pay", "show payslip")]
EMBED = ScriptedExecutor().embed


def use(folder, passages=PASSAGES, embedder="a"):
    """The best routine for a payslip request, and how many passages had to be embedded."""
    progress = [0]
    memory = ProcedureMemory(folder, embedder, EMBED, lambda done, _: progress.append(done))
    memory.hold(passages)
    best = next(iter(memory.nearest(EMBED(["my payslip"])[0], 5)))
    memory.close()
    return best, progress[-1]


def test_only_what_is_new_is_embedded_and_what_is_gone_is_not_found(tmp_path):
    assert use(tmp_path) == ("pay", 3)
    assert use(tmp_path) == ("pay", 0)
    assert use(tmp_path, [*PASSAGES[:2], Passage("wage", "payslip")]) == ("wage", 1)


def test_another_embedder_rebuilds_it(tmp_path):
    use(tmp_path)
    assert use(tmp_path, embedder="b") == ("pay", 3)


def truncate(folder):
    for path in folder.rglob("*"):
        if path.is_file() and path.name != "seal":
            path.write_bytes(path.read_bytes()[:100])


@pytest.mark.parametrize("damage", [truncate, shutil.rmtree])
def test_a_damaged_index_is_rebuilt_with_progress(tmp_path, damage):
    use(tmp_path / "index")
    damage(tmp_path / "index")
    assert use(tmp_path / "index") == ("pay", 3)


def test_outside_settings_cannot_point_it_at_a_server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_bytes(b"CHROMA_API_IMPL=nowhere.Client\n\xff")
    monkeypatch.setenv("CHROMA_SYSDB_IMPL", "nowhere.Database")
    assert use(tmp_path / "index") == ("pay", 3)
