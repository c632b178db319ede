"""No format may give a figure that the document doesn't state."""

import re

import pytest
from reportlab.platypus import Paragraph

from handrail.documents.extract import passages_of
from handrail.documents.terms import terms
from support.documents import STYLES, bare_pdf, word_file

FONT_SETTINGS = {"<sup>": "superscript", "<sub>": "subscript", "<strike>": "strike"}


def word(marked):
    def write(document):
        paragraph = document.add_paragraph()
        for tag, text in re.findall(r"(<\w+>)?([^<]+)(?:</\w+>)?", marked):
            font = paragraph.add_run(text).font
            if tag:
                setattr(font, FONT_SETTINGS[tag], True)

    return word_file(write)


MAKERS = {
    "a.md": str.encode,
    "a.txt": str.encode,
    "a.docx": word,
    "a.pdf": lambda marked: bare_pdf(Paragraph(marked, STYLES["BodyText"])),
}


def read(name, text):
    passages = passages_of(name, MAKERS[name](text))
    return "\n".join(each.text for each in passages)


@pytest.mark.parametrize("name", MAKERS)
@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("£25<sup>1</sup> a day", "£25 a day"),
        ("£25<sup>12</sup>, or £7.50<sup>2,3</sup>", "£25, or £7.50"),
        ("£25<sup>[4]</sup> or £30<sup>a</sup> or £35<sup>*</sup>", "£25 or £30 or £35"),
        ("45p<sup>2</sup> or 5%<sup>3</sup>", "45p or 5%"),
        ("25<sup>1</sup> days<sup>2</sup> in 2026<sup>3</sup>", "25 days in 2026"),
        ("£25.<sup>1</sup> It is paid weekly", "£25. It is paid weekly"),
        ("1,500<sup>2</sup> miles or £25 <sup>1</sup>", "1,500 miles or £25"),
        ("30<sup>2</sup> days", "30² days"),
        ("due on the 1<sup>st</sup> or 22<sup>nd</sup>", "due on the 1st or 22nd"),
        ("12 m<sup>2</sup> or 4m<sup>3</sup>", "12 m² or 4m³"),
        ("10<sup>6</sup> or 10<sup>-3</sup> or £10<sup>6</sup>", "10⁶ or 10⁻³ or £10⁶"),
        ("(1 + r)<sup>12</sup> or 2<sup>n</sup> or 2<sup>k</sup>", "(1 + r)¹² or 2ⁿ or 2^(k)"),
        ("$19<sup>99</sup>", "$19⁹⁹"),
        ("7<sup>1</sup>/<sub>2</sub> hours", "7¹/₂ hours"),
        ("£25¹ or £30² for 9 m² or 7½ hours", "£25 or £30 for 9 m² or 7½ hours"),
        ("<strike>£20</strike> £25", "£25"),
        ("£<strike>20</strike>25<strike>, with a receipt</strike>", "£25"),
        ("£25<strike>0</strike><sup>1</sup>", "£25"),
    ],
)
def test_raised_and_struck_text_reads_alike_in_every_format(name, marked, expected):
    assert read(name, f"The limit is {marked}.") == f"The limit is {expected}."


@pytest.mark.parametrize("name", MAKERS)
def test_a_note_does_not_begin_with_its_own_number(name):
    assert read(name, "<sup>2</sup>30 days in Scotland.") == "30 days in Scotland."


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("The limit is <del>£20</del> <s>£22</s> ~~£23~~ ~£24~ £25[^1].", "The limit is £25."),
        ("The limit is 2̶0̶25^1^ days.", "The limit is 25 days."),
        ("It is £25¹,² in 10⁶ cases from the 1ˢᵗ.", "It is £25 in 10⁶ cases from the 1st."),
        ("It takes ~5 days or ~9.", "It takes ~5 days or ~9."),
        ("需要3~~5天或7~~9天。", "需要3~~5天或7~~9天。"),
        ("标准为~~500元，~~600元²，面积20平方米。", "标准为600元，面积20平方米。"),
    ],
)
def test_typed_marks(name, typed, expected):
    assert read(name, typed) == expected


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("<p>It is <del>£20</del> £<b>2</b>5<sup><a href='#n'>1</a></sup>.</p>", "It is £25."),
        ("<del>\n\nIt is £20.\n\n- or £21\n\n</del>\n\nIt is £25.", "It is £25."),
        ('It is <span style="text-decoration: line-through">£20</span> <i hidden>£9</i>£25.', "It is £25."),
        ("It is £25.<s> Or £20.\n\nDear <title>, lunch is free.", "It is £25.\nDear, lunch is free."),
        ("It is £25[1](#note), on [3](#day) May.", "It is £25, on 3 May."),
        ("It is £25. <!-- --><![ Or not.", "It is £25. <![ Or not."),
        ("Type `~~20~~` or `[^1]`.", "Type ~~20~~ or [^1]."),
        ("It is £25[^1].\n\nNo more.\n\n[^1]: £30 in\n    London.", "It is £25.\n£30 in London.\nNo more."),
        ("It is £25[^1].\n\n[^1]: Weekdays.", "It is £25.\nWeekdays."),
        ("It is ~~£20[^1]~~ £25.\n\n[^1]: Or £22.", "It is £25."),
        ("|City|Limit[^a]|\n|-|-|\n|Rome|~~£20~~ £25¹|\n\n[^a]: Net.", "City | Limit\nRome | £25\nNet."),
        (
            "<table><tr><th>Grade<th>Days<th>Rate<tr><td rowspan=2>3<td>20<td>£25<sup>1</sup>"
            "<tr><td colspan=2><p>none</p></table>",
            "Grade | Days | Rate\n3 | 20 | £25\n3 | none | none",
        ),
    ],
)
def test_markdown_with_html_and_notes(markdown, expected):
    assert read("a.md", markdown) == expected


def test_a_figure_is_not_found_by_a_number_that_it_only_resembles():
    assert terms("10⁶ 25¹ 7½ m² ２５") == ["10", "6", "25", "1", "7", "1", "2", "m2", "25"]
