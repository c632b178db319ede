import shutil

import pytest

from handrail.documents.cutting import Passage
from handrail.errors import Cancelled
from handrail.memory import documents, passage_store
from handrail.memory.documents import DocumentMemory
from support.documents import pack_of
from support.scripted import ScriptedExecutor

LEAVE = "# Leave\n\nYou have 25 days of holiday.\n\n# Pay\n\nSalaries are paid monthly."
HR = pack_of({"rules/handbook.md": LEAVE, "zh.txt": "请假须提前三天申请。", "broken.pdf": b"%PDF"})
FINANCE = pack_of({"spending.md": "# Hotels\n\nThe limit is $200 a night."}, "finance")


class Desk:
    def __init__(self, folder):
        self.folder, self.embedded, self.memory = folder, [], None

    def start(self, *packs, embedder="a"):
        self.stop()
        self.embedded.clear()
        self.memory = DocumentMemory(self.folder, embedder, self.embed)
        self.memory.hold(packs)
        return self.memory

    def stop(self):
        if self.memory:
            self.memory.close()

    def embed(self, texts):
        self.embedded += texts
        return ScriptedExecutor().embed([text.replace("vacation", "holiday") for text in texts])


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path / "index")
    yield desk
    desk.stop()


def finish(memory):
    while len(set(progress := memory.index_some())) > 1:
        pass
    return progress[1]


def test_passages_are_found_by_stem_by_meaning_and_in_chinese(desk):
    memory = desk.start(HR, FINANCE)
    assert desk.embedded == []
    best = memory.search("what is my salary?")[0]
    assert (best.pack, best.source, best.place, best.text) == (
        "hr",
        "rules/handbook.md",
        "Pay",
        "Salaries are paid monthly.",
    )
    assert memory.search("vacation")[0].place == "Leave"
    assert memory.search("怎么请假？")[0].source == "zh.txt"
    assert [each.pack for each in memory.search("salary", ["finance", "gone"])] == ["finance"]
    assert memory.search("salary", []) == []
    assert len(memory.search("salary", limit=2)) == 2
    for query in ('"hotel* NEAR( text: AND', "hotel'; --", "hotel \0 \ud800", "hotel " * 5000):
        assert memory.search(query)[0].place == "Hotels"


def test_without_documents_nothing_is_opened(desk):
    memory = desk.start(pack_of({}))
    assert (memory.index_some(), memory.search("pay")) == ((0, 0), [])
    assert not desk.folder.exists()


def test_a_restart_reads_and_embeds_nothing_and_an_edit_only_what_changed(desk, monkeypatch):
    assert finish(desk.start(HR)) == 3
    with monkeypatch.context() as patch:
        patch.delattr(passage_store, "passages_of")
        assert desk.start(HR).index_some() == (3, 3)
    desk.memory.hold([pack_of({"rules/handbook.md": LEAVE.replace("25", "30")})])
    assert (finish(desk.memory), desk.embedded) == (2, ["Leave: You have 30 days of holiday."])
    assert finish(desk.start(HR, embedder="b")) == len(desk.embedded) == 3


def test_what_an_earlier_release_misread_is_read_again(desk, monkeypatch):
    pack = pack_of({"meals.md": "The limit is £25<sup>1</sup>."})
    with monkeypatch.context() as patch:
        patch.setattr(passage_store, "READING", passage_store.READING - 1)
        patch.setattr(passage_store, "passages_of", lambda *_: [Passage("", None, "The limit is £251.")])
        finish(desk.start(pack))
        assert [each.text for each in desk.memory.search("limit")] == ["The limit is £251."]
    assert [each.text for each in desk.start(pack).search("limit")] == ["The limit is £25."]


def test_a_removed_pack_is_neither_found_nor_left_on_disk(desk):
    finish(desk.start(HR, FINANCE))
    desk.memory.hold([FINANCE])
    assert [each.pack for each in desk.memory.search("salaries")] == ["finance"]
    desk.stop()
    assert not any(b"month" in path.read_bytes() for path in desk.folder.glob("*.db"))
    assert desk.start().search("hotel") == []
    assert list(desk.folder.iterdir()) == []


@pytest.mark.parametrize(
    ("damage", "embedded"),
    [
        (lambda folder: (folder / "chroma" / "seal").unlink(), 0),
        (
            lambda folder: (folder / "passages.db").write_bytes((folder / "passages.db").read_bytes()[:5000]),
            3,
        ),
        (lambda folder: (folder / "passages.db").unlink(), 3),
        (shutil.rmtree, 3),
    ],
    ids=["crash", "cut short", "half deleted", "deleted"],
)
def test_a_damaged_index_is_rebuilt(desk, damage, embedded):
    finish(desk.start(HR))
    desk.stop()
    damage(desk.folder)
    assert desk.start(HR).search("vacation")[0].place == "Leave"
    assert len(desk.embedded) == embedded + 1


def test_a_large_backlog_does_not_hold_up_a_search(desk, monkeypatch):
    monkeypatch.setattr(documents, "_SMALL_BACKLOG", 10)
    rooms = "".join(f"# Room r{number}\n\nIt seats {number}.\n\n" for number in range(60))
    memory = desk.start(pack_of({"rooms.md": rooms}))
    assert memory.search("zebra") == []
    assert memory.search("seats in r57")[0].text == "It seats 57."
    assert len(desk.embedded) < 20
    done, total = memory.index_some()
    assert 0 < done < total == 60


def test_stopping_the_embedder_loses_nothing(desk):
    def stopped(texts):
        raise Cancelled

    memory = DocumentMemory(desk.folder, "a", stopped)
    memory.hold([HR])
    with pytest.raises(Cancelled):
        memory.index_some()
    memory.close()
    assert finish(desk.start(HR)) == len(desk.embedded) == 3
