import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.documents.blocks import width
from handrail.documents.cutting import PASSAGE_WIDTH
from handrail.documents.extract import passages_of, unreadable
from handrail.documents.statements import statements

MARKDOWN = """---
owner: HR
---
# Leave

## Annual

You have ~~20~~ **25** days, as the
[contract](https://example.com/contract) says.<!-- 30 from June -->

**Notice**

1. Ask your manager.
2. Wait.

# 差旅

住宿标准按城市
确定。

| 城市 | 上限 |
|---|---|
| 上海 | 600元 |
"""
PLAIN = """SITE RULES
==========

1. Passes

Wear your pass where it can be seen. A lost pass is replaced by the
gatehouse for $8.

2. Parking

Not allowed:
  * caravans
  * boats

Zone\tFee
North\t$2
"""


def read(name, text, encoding="utf-8"):
    return [(each.place, each.text) for each in passages_of(name, text.encode(encoding))]


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_markdown_is_read_as_it_is_shown(encoding, line_end):
    assert read("a.md", MARKDOWN.replace("\n", line_end), encoding) == [
        ("Leave › Annual", "You have 25 days, as the contract says."),
        ("Leave › Annual › Notice", "- 1. Ask your manager.\n- 2. Wait."),
        ("差旅", "住宿标准按城市确定。\n城市 | 上限\n上海 | 600元"),
    ]


def test_plain_text_has_headings_lists_and_tables():
    assert read("a.txt", PLAIN) == [
        (
            "SITE RULES › 1. Passes",
            "Wear your pass where it can be seen. A lost pass is replaced by the gatehouse for $8.",
        ),
        ("SITE RULES › 2. Parking", "Not allowed:\n- caravans\n- boats\nZone | Fee\nNorth | $2"),
    ]


def test_short_lines_that_look_like_headings_are_not_lost():
    assert read("a.txt", "Lunch is free\n\nParking costs $2") == [
        ("", "Lunch is free"),
        ("", "Parking costs $2"),
    ]


@pytest.mark.parametrize(
    ("opening", "line", "repeated"),
    [
        ("| City | Limit |\n|-|-|\n", "| Town {} | $90 |\n", "City | Limit"),
        ("Barred:\n\n", "- Town {}\n", "Barred:"),
    ],
)
def test_each_part_of_a_long_table_or_list_says_what_it_is(opening, line, repeated):
    parts = [text.split("\n") for _, text in read("a.md", opening + "".join(map(line.format, range(200))))]
    assert {part[0] for part in parts} == {repeated}
    assert sum(len(part) - 1 for part in parts) == 200 > len(parts) > 1


@pytest.mark.parametrize(
    "text", ["Lunch is free. " * 400, "word " * 2000, "字" * 3000], ids=["prose", "words", "zh"]
)
def test_a_long_paragraph_is_cut_and_nothing_is_lost(text):
    parts = [part for _, part in read("a.md", text)]
    assert max(map(width, parts)) <= PASSAGE_WIDTH * 2
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_statements_are_sentences_items_and_rows():
    passage = "Ask Dr. Lee, e.g. By phone. It costs $1.50. 可以。不行！\n- boats\nCity | Limit\nRome | $180"
    assert [(passage[each.start : each.end], each.text) for each in statements(passage)] == [
        *(
            (text, text)
            for text in ("Ask Dr. Lee, e.g. By phone.", "It costs $1.50.", "可以。", "不行！", "boats")
        ),
        ("Rome | $180", "City: Rome; Limit: $180"),
    ]


def test_files_that_cannot_be_searched_are_named_with_a_fix():
    causes = unreadable(
        {"a.pptx": b"PK", "b.txt": "年假".encode("gbk"), "c.md": b" \n", "d.md": b"Fine.", "Thumbs.db": b"\0"}
    )
    assert causes == {
        "a.pptx": "this type of file can't be searched. "
        "Save it as .md, .txt, .pdf, .docx, .html, .xlsx or .csv.",
        "b.txt": "its text is not UTF-8. Save it as UTF-8.",
        "c.md": "it is empty. Put the text in it, or remove it.",
    }


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from(["a.md", "a.txt"]),
    st.lists(st.sampled_from([*"\n\n\t #-*|:=.。假A•\u200b", "1. ", "word", " | ", "---"]), max_size=30).map(
        "".join
    ),
)
def test_any_text_gives_passages_with_something_in_them(name, text):
    for passage in passages_of(name, text.encode()):
        assert passage.text.strip()
        assert all(passage.text[each.start : each.end] for each in statements(passage.text))


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_what_a_terminal_or_an_export_leaves_behind_is_not_quoted(name):
    text = f"{'Lunch is free. ' * 8}Tea is \x1b[32m25\x1b[0m pence.\0"
    assert read(name, text)[0][1].endswith("Tea is 25 pence.")
