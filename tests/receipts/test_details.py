from datetime import date

import pytest

from handrail.receipts.details import details_in
from handrail.receipts.printed import Piece, Row


def read(text, locale="en_GB"):
    rows = [Row((Piece(line, 0, (0, at, 1, at + 1), at, 1),)) for at, line in enumerate(text.split("|"))]
    details = details_in(rows, date(2027, 3, 3), locale)
    return {name: each.value for name, each in details.found.items()} | {"codes": details.currencies}


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("Subtotal 10.00|Tax 0.80|Total 10.80|Cash 20.00|Change 9.20", 10.8),
        ("Total 60.31|Rounding -0.01|Total 60.30|Cash 70.30|Change 10.00", 60.3),
        ("Total 40.00|Tip 8.00|Total 48.00|Visa 48.00", 48),
        ("Total savings 12.00|Total qty 3.00|Amount due|1,250.50", 1250.5),
        ("Netto 1.091,60|MwSt 19% 207,40|Summe EUR 1.299,00", 1299),
        ("Total 21.20|GST summary  Amount  Tax|Total 20.00 1.20", 21.2),
        ("合计 ¥46.62 ¥6.08|价税合计(大写) 伍拾贰圆柒角 (小写)¥52.70", 52.7),
        ("合計 ¥1,200", 1200),
        ("Total 12.00|Total 19.00", None),
        ("Soup 9.50|Bread 2.00", None),
    ],
)
def test_the_total_is_what_was_paid_or_else_unclear(text, total):
    assert read(text).get("total") == total


@pytest.mark.parametrize(
    ("text", "locale", "day"),
    [
        ("01/02/2027", "en_GB", "2027-02-01"),
        ("01/02/2027", "en_US", "2027-01-02"),
        ("01/02/27 9:15|Total €5.00", "en_US", "2027-02-01"),
        ("01/02/2027|Total $5.00", "en_GB", None),
        ("02/17/2027|Total $5.00", "en_GB", "2027-02-17"),
        ("Due 2027-03-01|Invoice date Feb 3, 2027", "en_GB", "2027-02-03"),
        ("开票日期：2027年1月5日", "zh_CN", "2027-01-05"),
        ("14 Jan 2027|19 Jan 2027", "en_GB", None),
        ("25/12/2027", "en_GB", None),
    ],
)
def test_the_day_is_read_only_where_it_is_clear(text, locale, day):
    assert read(text, locale).get("date") == day


def test_the_merchant_is_the_seller_and_a_code_says_more_than_a_sign():
    assert read("TAX INVOICE|Bean & Co Ltd (0123456-X)|Total 5.00")["merchant"] == "Bean & Co Ltd"
    assert read("名称：买方有限公司|名称：卖方餐饮公司")["merchant"] == "卖方餐饮公司"
    assert read("Amount (CAD)|Total $5.00")["codes"] == ("CAD",)
