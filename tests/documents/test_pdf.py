import io

import pytest
from PySide6.QtGui import QPdfWriter, QTextDocument
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import PageBreak, Paragraph, Table

from handrail.documents.extract import passages_of, unreadable
from support.documents import SCAN, STYLES, bare_pdf, pdf_of_lines, typeset_pdf

LONG = (
    "Staff who move more than fifty miles to take up a post may claim the cost of removal, storage and two "
    "visits to look for a home. The claim is made within six months of starting, on form R2, with receipts."
)


def read(data):
    return [(each.place, each.heading, each.text) for each in passages_of("a.PDF", data)]


def body(text, **options):
    return Paragraph(text, STYLES["BodyText"], **options)


def test_pages_keep_their_headings_and_lose_their_headers_and_footers():
    data = typeset_pdf(
        Paragraph("Benefits", STYLES["Heading1"]),
        Paragraph("Moving", STYLES["Heading2"]),
        body(LONG),
        PageBreak(),
        body("These are not covered:"),
        body("pets", bulletText="•"),
        body("boats", bulletText="•"),
        Paragraph("Meals", STYLES["Heading2"]),
        body("Lunch is free."),
    )
    assert read(data) == [
        ("p. 1", "Benefits › Moving", LONG),
        ("p. 2", "Benefits › Moving", "These are not covered:\n- pets\n- boats"),
        ("p. 2", "Benefits › Meals", "Lunch is free."),
    ]


def test_a_table_keeps_its_rows_even_when_a_cell_wraps():
    wrapped = body("only with the written consent of a director")
    rows = [["City", "Limit", "Suites"], ["New York", "$300", "never"], ["Oslo", "$220", wrapped]]
    table = Table(
        [*rows, ["Rome", "$180", "never"]], colWidths=120, style=[("VALIGN", (0, 0), (-1, -1), "TOP")]
    )
    assert read(typeset_pdf(body(LONG), table))[-1][2].splitlines()[-4:] == [
        "City | Limit | Suites",
        "New York | $300 | never",
        "Oslo | $220 | only with the written consent of a director",
        "Rome | $180 | never",
    ]


def test_a_word_broken_at_the_margin_is_mended_and_a_compound_keeps_its_hyphen():
    lines = ["Full-time staff have their fares reim-", "bursed, and so do all other full-", "time workers."]
    assert read(pdf_of_lines(lines))[0][2] == (
        "Full-time staff have their fares reimbursed, and so do all other full-time workers."
    )


def test_a_sentence_that_runs_over_the_page_stays_whole():
    data = pdf_of_lines(["A lost pass is replaced by the gatehouse for a", "1"], ["charge of $8.", "2"])
    assert read(data) == [("p. 1", "", "A lost pass is replaced by the gatehouse for a charge of $8.")]


def test_chinese_lines_are_joined_without_a_space():
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    data = pdf_of_lines(
        ["第一章 休假", "员工每年享有十五个工作日的带薪年", "假，须提前三天申请。"], font="STSong-Light"
    )
    assert read(data) == [("p. 1", "第一章 休假", "员工每年享有十五个工作日的带薪年假，须提前三天申请。")]


@pytest.mark.parametrize(
    ("data", "cause", "passages"),
    [
        (pdf_of_lines(SCAN, SCAN), "it is scanned", 0),
        (pdf_of_lines(["Lunch is free."], SCAN, SCAN), "pages 2, 3 are scanned", 1),
        (pdf_of_lines(["Lunch is free."], encrypt="secret"), "encrypted", 0),
        (pdf_of_lines(["Lunch is free."])[:400], "damaged", 0),
        (b"", "damaged", 0),
    ],
    ids=["scanned", "partly scanned", "encrypted", "cut short", "empty"],
)
def test_what_cannot_be_read_is_named(data, cause, passages):
    assert cause in unreadable({"a.pdf": data})["a.pdf"]
    assert len(read(data)) == passages


def test_a_blank_page_and_a_ban_on_printing_are_no_obstacle():
    data = pdf_of_lines([], ["Lunch is free."], encrypt=StandardEncryption("", "owner", canPrint=0))
    assert unreadable({"a.pdf": data}) == {}
    assert read(data) == [("p. 2", "", "Lunch is free.")]


def test_rows_at_the_edge_of_a_page_are_not_taken_for_footers():
    rows = [["Grade", "Rate"], *([f"G{number}", f"${number * 7}"] for number in range(120))]
    text = "\n".join(text for _, _, text in read(typeset_pdf(Table(rows, colWidths=90))))
    assert set(text.splitlines()) == {" | ".join(row) for row in rows}


def test_lines_are_told_apart_where_the_file_does_not_break_them(qapp, tmp_path):
    document = QTextDocument()
    document.setMarkdown(f"## Moving\n\n{LONG}\n\n## Meals\n\nLunch is free.")
    document.print_(QPdfWriter(str(tmp_path / "a.pdf")))
    assert read((tmp_path / "a.pdf").read_bytes()) == [
        ("p. 1", "Moving", LONG),
        ("p. 1", "Meals", "Lunch is free."),
    ]


def text_of(data):
    return "\n".join(text for _, _, text in read(data))


def drawn(draw):
    """One sentence, in which "£20" runs from x = 126 to 144 on the baseline y = 700."""
    canvas = Canvas(file := io.BytesIO())
    canvas.setFont("Courier", 10)
    canvas.drawString(72, 700, "Lunch is £20 £25 a day.")
    draw(canvas)
    canvas.save()
    return text_of(file.getvalue())


def annotate(canvas, kind):
    corners = PDFArray([126, 708, 144, 708, 126, 698, 144, 698])
    note = {"Subtype": PDFName(kind), "Rect": PDFArray([70, 690, 200, 710]), "QuadPoints": corners}
    canvas._addAnnotation(PDFDictionary(note))


def strike_in_a_form(canvas):
    canvas.beginForm("strike")
    canvas.line(0, 3, 18, 3)
    canvas.endForm()
    canvas.translate(126, 700)
    canvas.doForm("strike")


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.lines([(126, 702, 144, 702), (126, 704, 144, 704)]),
        lambda canvas: canvas.rect(126, 702.5, 18, 0.6, stroke=0, fill=1),
        lambda canvas: annotate(canvas, "StrikeOut"),
        strike_in_a_form,
    ],
    ids=["double", "thin rectangle", "annotation", "in a form"],
)
def test_struck_text_is_left_out(draw):
    assert drawn(draw) == "Lunch is £25 a day."


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.line(126, 699, 144, 699),
        lambda canvas: canvas.line(20, 703, 570, 703),
        lambda canvas: canvas.rect(126, 698, 18, 10),
        lambda canvas: (canvas.setStrokeGray(1), canvas.line(126, 703, 144, 703)),
        lambda canvas: annotate(canvas, "Highlight"),
    ],
    ids=["underline", "rule across the page", "frame", "white", "highlight"],
)
def test_other_lines_strike_nothing(draw):
    assert drawn(draw).replace(" | ", " ") == "Lunch is £20 £25 a day."


def test_a_sentence_stays_whole_around_struck_lines():
    data = bare_pdf(body(f"The limit is <strike>{LONG} {LONG}</strike> £25 a day."))
    assert text_of(data) == "The limit is £25 a day."


def test_marks_and_strikes_in_headings_and_tables():
    rows = [["Meal", "Was", "Limit"], ["Lunch", body("<strike>£20</strike>"), body("£25<sup>2</sup>")]]
    data = bare_pdf(Paragraph("Meals<sup>1</sup>", STYLES["Heading1"]), body(LONG), Table(rows, colWidths=90))
    assert read(data)[0][1:] == ("Meals", f"{LONG}\nMeal | Was | Limit\nLunch | – | £25")


@pytest.mark.parametrize("alignment", ["LEFT", "RIGHT", "CENTER"])
@pytest.mark.parametrize(("padding", "ruled"), [(0.5, True), (3, True), (2.5, False)])
def test_a_tight_table_keeps_its_columns(alignment, padding, ruled):
    rows = [["Mode", "No", "Rate"], ["car", "3", "250"], ["night bus", "12", "1500"], ["bike", "4", "75"]]
    style = [(name, (0, 0), (-1, -1), padding) for name in ("LEFTPADDING", "RIGHTPADDING")]
    style += [(name, (0, 0), (-1, -1), 0) for name in ("TOPPADDING", "BOTTOMPADDING")]
    style += [("ALIGN", (0, 0), (-1, -1), alignment), *[("GRID", (0, 0), (-1, -1), 0.3, "black")] * ruled]
    assert text_of(bare_pdf(Table(rows, style=style))).splitlines() == [" | ".join(row) for row in rows]


@pytest.mark.parametrize("font", ["Helvetica", "Courier"])
def test_justified_prose_is_no_table(font):
    style = ParagraphStyle("justified", fontName=font, alignment=4, rightIndent=150)
    assert text_of(bare_pdf(*[Paragraph(LONG, style)] * 6)).split() == LONG.split() * 6


def test_a_page_that_is_turned_on_its_side_is_read():
    canvas = Canvas(file := io.BytesIO())
    canvas.rotate(90)
    paragraph = body("Lunch is <strike>£20</strike> £25<sup>1</sup> a day.")
    paragraph.wrap(400, 100)
    paragraph.drawOn(canvas, 72, -100)
    canvas.save()
    assert text_of(file.getvalue()) == "Lunch is £25 a day."


def test_an_empty_cell_does_not_move_the_next_one_into_its_column():
    rows = [["Grade", "Days", "Rate"], ["A", "", "150"], ["", "20", "90"]]
    assert text_of(bare_pdf(Table(rows, colWidths=60))) == "Grade | Days | Rate\nA | – | 150\n– | 20 | 90"
