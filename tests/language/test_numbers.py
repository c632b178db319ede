from datetime import date

import pytest

from handrail.language.numbers import NumberMention, find_numbers

TODAY = date(2027, 3, 3)
# Model-written phrasings, by what they hold: a value, then its currency or unit, x if it is retracted
# and @ if it is a price for each.
NUMBERS = {
    "1299$": "$1,299|1299 dollars|one thousand two hundred ninety-nine bucks",
    "1299": "1299.00|1,299|花了一千二百九十九|twelve hundred and ninety nine",
    "1299EUR": "1.299,00 €|€1,299.00|EUR 1299|1299eur|1 299,00 €|1.299 €",
    "1299CNY": "１２９９元|一千二百九十九块|１，２９９元|人民币1299|壹仟贰佰玖拾玖元",
    "12.5GBP": "£12.50|12 pounds 50|twelve pounds and fifty pence|12,50 quid",
    "35.5CNY": "三十五块五|35块5|35块5毛|35.5元",
    "45CAD": "$45 CAD|C$45|45 Canadian dollars",
    "0.5GBP": "50p",
    "42": "forty two|forty-two|42.|make it 42|改成四十二|25 Feb 42|42 for drinks|claim 42 travel expenses",
    "12": "a dozen",
    "1500": "1.5k|fifteen hundred|一千五|1千5",
    "12000": "1.2万|一万二|1万2|12 grand",
    "2005": "两千零五",
    "100000": "1,00,000",
    "-20": "-20|minus twenty",
    "85km": "85km|85 km to Baker Street",
    "3.5公里": "三点五公里",
    "10%": "10%|ten percent|百分之十",
    "4人": "4个人|四人",
    "1laptop": "one laptop",
    "2monitors": "2x monitors|two new monitors",
    "2.5days": "two and a half days|2 1/2 days",
    "0.5day": "half a day|1/2 day",
    "186$ 4people": "dinner on 25 February, 186 dollars for 4 people",
    "2000$": "25 Feb 2000 dollars",
    "300CNY": "周五三百块|2月25日打车300元",
    "35CNY 3人": "35块3个人|35元，3人",
    "2 15$": "2 $15 lunches",
    "20EUR 15EUR": "EUR 20 EUR 15|20 euros 15 euros",
    "20 15": "taxi 20, lunch 15.|1. taxi 20 2. lunch 15|打车20，午饭15",
    "189@": "189 each|189 a night|at 189 apiece|189/night|每晚189|189一晚|单价189|189 per person for drinks",
    "189CNY@": "189元一晚|每人189块|189元/天",
    "2nights 189@": "hotel, 2 nights at 189 each|2 nights @ 189",
    "3 20$@": "3 x $20",
    "20$@ 3": "$20 x 3",
    "9@": "at 9 a head",
    "40SGD": "$40 in Singapore dollars|40 Singapore dollars|S$40|40新加坡元|$40 (SGD)|40 singapore dollar"
    "|$40, that's Singapore dollars",
    "40EUR": "40, in euros|€40, pay me back in dollars",
    "4000JPY": "it was in yen, 4000|¥4000 in yen|用的是日元，4000",
    "40MXN": "40 Mexican pesos|40墨西哥比索",
    "40$": "$40, reimburse me in Singapore dollars",
    "40": "send 40 to Yen|we won, 40",
    "20EUR 15EUR 3people": "taxi 20, lunch 15, both in euros, 3 people",
    "1": "for one|I only need one|for 1",
    "3": "a group of three",
    "4 80EUR": "I paid in euros, dinner for 4, 80",
    "4people": "four of us",
    "4day": "a four day course",
    "2": "2 one way tickets",
    "60x 80": "60, sorry, 80|not 60, 80|change 60 to 80|不是60，是80",
    "80 60x": "80 not 60|80 instead of 60",
    "45$x 3people 54$": "$45 for 3 people, sorry, $54",
    "20$ 4people": "20 dollars, no tip, 4 people",
    "": "claim for a taxi|the blue one|one of my claims|twelve fifty|twenty-first"
    "|E0007 INV-2041 #42|invoice 2041"
    "|at 10:30 or 3pm|call 07700 900123|+44 20 7946 0958|my 2026 payslip|February 2027|the 2nd one"
    "|12 High Street"
    "|4-5 people|2 500 dollar laptops|1e5|查一下|一些|一起吃饭|一块儿|千万不要|十分感谢|万一|两三个"
    "|十几块|三百多"
    "|下午三点半|第二个|5号楼|工号1042|张三|2026年|打车35，120住宿|15 to 19 March",
}


def spell(number: NumberMention) -> str:
    currency = "$" if {"USD", "CAD"} <= number.currencies else "".join(number.currencies)
    return f"{number.value}{currency}{number.unit}{'x' * number.retracted}{'@' * number.rate}"


@pytest.mark.parametrize(
    ("text", "expected"), [(text, found) for found, texts in NUMBERS.items() for text in texts.split("|")]
)
def test_numbers(text: str, expected: str) -> None:
    assert " ".join(spell(number) for number in find_numbers(text, TODAY, "en_GB")) == expected


@pytest.mark.parametrize(
    ("text", "locale", "value"),
    [
        ("1.250", "en_GB", 1.25),
        ("1.250", "de_DE", 1250),
        ("1,250", "en_US", 1250),
        ("1,250", "de_DE", 1.25),
        ("1.250,00", "en_GB", 1250),
        ("12.50", "de_DE", 12.5),
        ("12,5", "de_DE", 12.5),
        ("$1,299", "de_DE", 1299),
        ("1\u202f250", "fr_FR", 1250),
    ],
)
def test_the_locale_decides_only_what_the_digits_leave_open(text: str, locale: str, value: float) -> None:
    assert [number.value for number in find_numbers(text, TODAY, locale)] == [value]


def test_a_span_holds_the_currency_but_not_the_unit() -> None:
    text = "花了  １２９９ 元,  US$ 45 and 85 km"
    found = find_numbers(text, TODAY, "en_GB")
    assert [text[number.start : number.end] for number in found] == ["１２９９ 元", "US$ 45", "85"]
