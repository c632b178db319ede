import io
import zipfile

import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from handrail.documents import archives
from handrail.documents.extract import passages_of, unreadable
from support.documents import word_file


def read(write):
    return [(each.place, each.text) for each in passages_of("a.docx", word_file(write))]


def test_headings_lists_and_tables_come_in_order():
    def write(document):
        document.add_heading("Travel", 1)
        document.add_heading("Hotels", 2)
        table = document.add_table(3, 3)
        texts = ["Country", "City", "Limit", "Italy", "Rome", "$180", "", "Milan", "$200"]
        for index, text in enumerate(texts):
            table.cell(*divmod(index, 3)).text = text
        table.cell(1, 0).merge(table.cell(2, 0))
        document.add_paragraph().add_run("Not covered").bold = True
        document.add_paragraph("Minibar", "List Bullet")
        document.add_heading("Pay", 1)
        document.add_paragraph("工资于每月25日发放。")

    assert read(write) == [
        ("Travel › Hotels", "Country | City | Limit\nItaly | Rome | $180\nItaly | Milan | $200"),
        ("Travel › Hotels › Not covered", "- Minibar"),
        ("Pay", "工资于每月25日发放。"),
    ]


def test_tracked_changes_read_as_accepted_and_hidden_text_is_left_out():
    def write(document):
        paragraph = document.add_paragraph("The limit is ")
        for change in (
            "<w:del {}><w:r><w:delText>$40.</w:delText></w:r></w:del>",
            "<w:ins {}><w:r><w:t>$50.</w:t></w:r></w:ins>",
        ):
            paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
        paragraph.add_run(" Check this with legal.").font.hidden = True

    assert read(write) == [("", "The limit is $50.")]


def test_a_file_that_unpacks_to_too_much_is_not_opened(monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 2_000_000)
    file = io.BytesIO(word_file(lambda document: document.add_paragraph("Lunch is free.")))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/media/zeros", bytes(2_000_000))
    assert "unpacks to over 2 MB" in unreadable({"a.docx": file.getvalue()})["a.docx"]
    assert passages_of("a.docx", file.getvalue()) == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "encrypted"),
        (word_file(lambda document: document.add_paragraph("Lunch is free."))[:2000], "damaged"),
        (word_file(lambda document: None), "no text"),
    ],
    ids=["encrypted", "cut short", "empty"],
)
def test_what_cannot_be_read_is_named(data, cause):
    assert cause in unreadable({"a.docx": data})["a.docx"]


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def para(*runs, style=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{"".join(runs)}</w:p>'


def row(*cells, look=""):
    return f"<w:tr><w:trPr>{look}</w:trPr>{''.join(f'<w:tc>{para(cell)}</w:tc>' for cell in cells)}</w:tr>"


def mark(kind, number):
    return f'<w:r><w:{kind}Reference w:id="{number}"/></w:r>'


RAISED = '<w:vertAlign w:val="superscript"/>'
STYLES = {
    "Mark": f"<w:rPr>{RAISED}</w:rPr>",
    "SmallMark": '<w:basedOn w:val="Mark"/>',
    "Old": "<w:rPr><w:strike/></w:rPr>",
    "Older": "<w:rPr><w:dstrike/></w:rPr>",
    "Restored": '<w:basedOn w:val="Old"/><w:rPr><w:strike w:val="0"/></w:rPr>',
    "Secret": "<w:rPr><w:vanish/></w:rPr>",
    "Lifted": '<w:rPr><w:position w:val="8"/></w:rPr>',
    "Ring": '<w:basedOn w:val="Ring"/>',
}


def styled(name):
    return f'<w:rStyle w:val="{name}"/>'


def read_xml(*body, **notes):
    def write(document):
        for name, style in STYLES.items():
            xml = f'<w:style {nsdecls("w")} w:styleId="{name}">{style}</w:style>'
            document.styles.element.append(parse_xml(xml))
        document.element.body[:0] = parse_xml(f"<w:body {nsdecls('w', 'm')}>{''.join(body)}</w:body>")
        for kind, texts in notes.items():
            each = (f'<w:{kind} w:id="{n}">{para(run(text))}</w:{kind}>' for n, text in enumerate(texts, 1))
            xml = f"<w:{kind}s {nsdecls('w')}>{''.join(each)}</w:{kind}s>"
            content_type = getattr(CONTENT_TYPE, f"WML_{kind.upper()}S")
            part = Part(PackURI(f"/word/{kind}s.xml"), content_type, xml.encode(), document.part.package)
            document.part.relate_to(part, getattr(RELATIONSHIP_TYPE, f"{kind.upper()}S"))

    return read(write)


@pytest.mark.parametrize(
    "extra",
    [
        run("1", RAISED) + run("2", RAISED),
        run("1", styled("SmallMark")),
        run("1", styled("Lifted")),
        run("1", '<w:position w:val="3pt"/>'),
        run("1", '<w:position w:val="2"/><w:sz w:val="12"/>'),
        run("0", "<w:dstrike/>"),
        run("0", styled("Old")),
        run("0", styled("Older")),
        run("0", styled("Secret")),
        f"<w:del>{run('0')}</w:del>",
        f"<w:moveFrom>{run('0')}</w:moveFrom>",
        '<w:r><w:footnoteReference w:customMarkFollows="1" w:id="9"/><w:t>7</w:t></w:r>',
    ],
)
def test_marks_and_removed_text_join_no_figure_in_a_heading_a_paragraph_or_a_table(extra):
    figure = run("£25") + extra
    table = f"<w:tbl>{row(run('Meal'), run('Limit'))}{row(run('Lunch'), figure)}</w:tbl>"
    assert read_xml(para(run("Over "), figure, style="Heading1"), para(run("It is "), figure), table) == [
        ("Over £25", "It is £25\nMeal | Limit\nLunch | £25")
    ]


@pytest.mark.parametrize(
    ("style", "look"),
    [
        ("Old", '<w:strike w:val="false"/>'),
        ("Old", styled("Old")),
        ("Older", '<w:dstrike w:val="off"/>'),
        ("Secret", '<w:vanish w:val="0"/>'),
        ("Mark", '<w:vertAlign w:val="baseline"/>'),
        ("Lifted", '<w:position w:val="0"/>'),
    ],
)
def test_a_paragraphs_style_holds_until_a_run_turns_it_off(style, look):
    assert read_xml(para(run("It is £25", look), run("1"), style=style)) == [("", "It is £25")]


@pytest.mark.parametrize(
    ("style", "look"),
    [
        ("Restored", ""),
        ("Lifted", ""),
        ("Ring", ""),
        ("", '<w:position w:val="1"/>'),
        ("", "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>"),
    ],
)
def test_ordinary_text_is_not_taken_for_a_mark_or_struck(style, look):
    assert read_xml(para(run("It is £2"), run("1", look), style=style)) == [("", "It is £21")]


def test_notes_follow_their_paragraph_or_list_and_go_with_deleted_text():
    assert read_xml(
        para(run("Lunch is £25"), mark("footnote", 1), run("."), f"<w:del>{mark('footnote', 2)}</w:del>"),
        para(run("Not covered:")),
        para(run("wine"), mark("endnote", 1), style="ListBullet"),
        para(run("tips"), style="ListBullet"),
        para(run("Pay"), style="Heading1"),
        para(run("It is monthly.")),
        footnote=["£30 in London.", "£20 until May."],
        endnote=["Unless a client is present."],
    ) == [
        ("", "Lunch is £25.\n£30 in London.\nNot covered:\n- wine\n- tips\nUnless a client is present."),
        ("Pay", "It is monthly."),
    ]


def test_a_deleted_row_is_left_out_and_a_late_one_keeps_its_columns():
    rows = (
        row(run("Grade"), run("Days"), run("Rate")),
        row(run("2"), run("20"), run("£15"), look="<w:del/>"),
        row(run("25"), run("£30"), look='<w:gridBefore w:val="1"/>'),
    )
    assert read_xml(f"<w:tbl>{''.join(rows)}</w:tbl>") == [("", "Grade | Days | Rate\n– | 25 | £30")]


@pytest.mark.parametrize(
    ("between", "expected"),
    [
        ('<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>' + run("3"), "It is 2×3."),
        (
            f"<w:r><w:pict><w:txbxContent>{para(run('5 at most.'))}</w:txbxContent></w:pict></w:r>",
            "It is 2.\n5 at most.",
        ),
        (
            "<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>4</m:t></m:r></m:den></m:f></m:oMath>"
            + run("hours"),
            "It is 2 1/4 hours.",
        ),
    ],
    ids=["symbol", "text box", "equation"],
)
def test_what_is_not_plain_text_neither_vanishes_nor_joins_a_figure(between, expected):
    assert read_xml(para(run("It is 2"), between, run("."))) == [("", expected)]
