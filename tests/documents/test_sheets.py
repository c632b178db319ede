"""Spreadsheets and web pages, as people keep them."""

import io
from datetime import datetime

import openpyxl
import pytest
from openpyxl.styles import Font

from handrail.documents.extract import passages_of, unreadable

RATES = "City | Limit\nOslo | 220,50\nRio; Brazil | 0180"


def read(name, data):
    assert unreadable({name: data}) == {}
    return [(each.heading, each.text) for each in passages_of(name, data)]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    book.active.title = "Travel"
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        'Hotels\nCity,Limit\nOslo,"220,50"\nRio; Brazil,0180\n',
        'Hotels;;\r\n;;\r\nCity;Limit;\r\nOslo;220,50;\r\n;;\r\n"Rio; Brazil";0180;\r\n',
        "Hotels\n\n\tCity\tLimit\n\tOslo\t220,50\n\tRio; Brazil\t0180",
    ],
)
def test_a_csv_reads_the_same_however_it_was_saved(text, encoding):
    assert read("a.csv", text.encode(encoding)) == [("Hotels", RATES)]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.055, "0.0%", "5.5%"),
        (1250, '"£"#,##0.00', "£1,250.00"),
        (1250.5, "#,##0.00\\ [$€-407]", "1,250.50 €"),
        (12, "0000", "0012"),
        (0.45, "0", "0.45"),
        (0.1 + 0.2, "General", "0.3"),
        (45, '0"p"', "45p"),
        (datetime(2027, 3, 4), "dd/mm/yy", "2027-03-04"),
    ],
)
def test_a_figure_reads_as_its_cell_shows_it(value, number_format, shown):
    book = workbook(["Item", "Rate"], ["Car", value])
    book.active["B2"].number_format = number_format
    assert read("a.xlsx", saved(book)) == [("Travel", f"Item | Rate\nCar | {shown}")]


def test_what_is_hidden_or_struck_is_left_out_and_a_merged_cell_counts_for_each_row():
    book = workbook(
        ["Zone", "City", "Old", "Limit"], ["North", "Oslo", 1, 220], [None, "Bern", 2, 90], ["x", "y"]
    )
    sheet = book.active
    sheet.merge_cells("A2:A3")
    sheet["D3"].font = Font(strike=True)
    sheet.column_dimensions["C"].hidden = sheet.row_dimensions[4].hidden = True
    book.create_sheet("Salaries").append(["Sam", 41000])
    book["Salaries"].sheet_state = "hidden"
    assert read("a.xlsx", saved(book)) == [
        ("Travel", "Zone | City | Limit\nNorth | Oslo | 220\nNorth | Bern | –")
    ]


def test_a_page_is_read_without_its_menus_and_scripts():
    page = b"""<!doctype html><html><head><meta charset=utf-8><title>Leave &amp; pay</title>
        <script>let days = 99</script></head><body><nav><a href=/>Home</a></nav>
        <main><h2>Annual</h2><p>You have <del>20</del> 25 days.</main></body></html>"""
    assert read("a.html", page) == [("Leave & pay › Annual", "You have 25 days.")]


def test_a_file_that_cannot_be_read_says_why():
    causes = unreadable(
        {
            "formula.xlsx": saved(workbook(["Item", "Rate"], ["Car", "=1+1"])),
            "empty.xlsx": saved(workbook()),
            "damaged.xlsx": b"PK no",
            "quote.csv": b'a,b\n"open,1\n',
            "app.html": b"<html><script>draw()</script></html>",
        }
    )
    words = ["Travel!B2 has no stored value", "empty", "damaged", "quotation marks", "no text"]
    assert all(word in cause for word, cause in zip(words, causes.values(), strict=True))
