import datetime
import os

import openpyxl
import pytest

from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import NotSent, ToolRefused
from tools.support import value_of

RECORDS = [
    {"staff_no": "0042", "full_name": "Zoë", "limit_eur": 1250.5, "from": "2027-03-15"},
    {"staff_no": "117", "full_name": "Li, Wei", "limit_eur": -80, "from": "2027-04-01"},
]
HEADER = "Staff No;Full Name;Limit (EUR);From\n"


@pytest.fixture
def read(connect, tmp_path):
    def rows_of(content, encoding="utf-8", keys=(), **filters):
        (tmp_path / "My Limits.csv").write_text(content, encoding, newline="")
        connections = connect(s=ConnectionConfig(sheets="My Limits.csv", folder=tmp_path, **dict(keys)))
        return value_of(connections, "s.my_limits", **filters)

    return rows_of


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (
            'Staff No,Full Name,Limit (EUR),From\n0042,Zoë,1250.50,2027-03-15\n117,"Li, Wei",-80,2027-04-01',
            "utf-8",
        ),
        (
            f"sep=;\r\nLimits;2027;;\r\n\r\n{HEADER}0042;Zoë;1.250,50;15.03.2027\r\n"
            ";;;\r\n117;Li, Wei;(80);1.4.2027\r\n",
            "utf-8-sig",
        ),
        (
            f"Limits\n{HEADER}0042; Zoë ;€ 1 250,5;15/03/2027\n{HEADER}117;Li, Wei;-€80;01/04/2027\n"
            "Total;;1170,5;\n\nAsk HR",
            "utf-16",
        ),
        (
            '\tStaff No\tFull Name\tLimit (EUR)\tFrom\n\t0042\tZoë\t"1,250.50"\t3/15/2027\n'
            "\t117\tLi, Wei\t80-\t4/1/2027",
            "utf-8",
        ),
        (f"{HEADER}0042;Zoë;1.25050E+03;15-Mar-2027\n117;Li, Wei;-80;April 1, 2027", "utf-8"),
    ],
    ids=["clean", "german", "titled", "tabs", "spelled"],
)
def test_a_file_as_people_save_it_gives_the_same_records(read, content, encoding):
    assert read(content, encoding) == RECORDS


@pytest.mark.parametrize(
    ("content", "cause", "keys", "value"),
    [
        ("name;amount\nA;1.250\n", "row 2 has '1.250' under `amount`", {"decimal": ","}, 1250),
        ("name;day\nA;01/02/2027\n", "either way round", {"dates": "mdy"}, "2027-01-02"),
        ("name;amount\nA;1.5\nB;2,5\n", "row 3 has '2,5'", None, None),
        ("name;day\nA;31/02/2027\n", "no such day", None, None),
        ("name;amount;Amount\nA;1;2\n", "`amount` twice", None, None),
        ("A;1\nB;2\n", "no row of headings", None, None),
        ("name;amount\nA;1\nB;2\n\ncity;rate\nX;3\n", "second table seems to begin in row 5", None, None),
        ('name;amount\n"A;1\n', "not valid CSV", None, None),
    ],
)
def test_what_is_ambiguous_is_named_and_can_be_settled(read, content, cause, keys, value):
    with pytest.raises(NotSent, match=cause):
        read(content)
    assert keys is None or list(read(content, keys=keys)[0].values()) == ["A", value]


def test_a_column_filters_and_zeros_count(read):
    content = f"{HEADER}0042;Zoë;1,5;2027-03-15\n42;Li;2,5;2027-03-15\n"
    for filters, names in [
        ({"staff_no": "0042"}, ["Zoë"]),
        ({"staff_no": 42}, ["Li"]),
        ({"full_name": "LI"}, ["Li"]),
        ({"limit_eur": "1.5"}, ["Zoë"]),
        ({"staff_no": ""}, []),
    ]:
        assert [each["full_name"] for each in read(content, **filters)] == names
    with pytest.raises(ToolRefused, match="no column `employee`"):
        read(content, employee="42")


def test_amounts_in_several_currencies_keep_their_signs(read):
    assert [each["cap"] for each in read("city;cap\nLeeds;£1.200,5\nRome;90 €\n")] == ["£1200.5", "€90"]


def test_a_workbooks_sheets_are_tools_and_a_change_is_seen(connect, tmp_path):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Hotel Limits"
    for row in (
        ["Hotel limits"],
        [],
        ["Site", "Cap", "From", "Secret"],
        [7, 0.1 + 0.2, datetime.date(2027, 3, 15), 1],
        [8, 2],
    ):
        sheet.append(row)
    sheet["A4"].number_format = sheet["A5"].number_format = "000"
    sheet.row_dimensions[5].hidden = sheet.column_dimensions["D"].hidden = True
    book.create_sheet("Hidden").sheet_state = "hidden"
    book["Hidden"].append(["a", "b"])
    for row in (["a", "b"], [1, "=A2*2"]):
        book.create_sheet("Sums") if "Sums" not in book else None
        book["Sums"].append(row)
    (folder := tmp_path / "share").mkdir()
    book.save(file := folder / "limits.xlsx")
    (folder / "~$limits.xlsx").write_text("lock")
    connections = connect(s=ConnectionConfig(sheets=str(folder)))
    tools = connections.tools("s")
    assert list(tools) == ["s.hotel_limits", "s.sums"] and all(each.read_only for each in tools.values())
    assert value_of(connections, "s.hotel_limits") == [
        {"site": "007", "cap": 0.3, "from": "2027-03-15"},
        {"site": "008", "cap": 2, "from": None},
    ]
    with pytest.raises(ToolRefused, match="Sums!B2 has no stored value"):
        value_of(connections, "s.sums")
    sheet["B5"] = 3
    book.save(file)
    assert value_of(connections, "s.hotel_limits", site="008")[0]["cap"] == 3
    os.truncate(file, 100)
    with pytest.raises(NotSent, match="damaged"):
        value_of(connections, "s.hotel_limits")
    book.save(file)
    assert len(value_of(connections, "s.hotel_limits")) == 2
