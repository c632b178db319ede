"""Common units: what each one measures, and how one becomes another."""

from dataclasses import dataclass
from decimal import Decimal

from handrail.language.words import keywords, stem


@dataclass(frozen=True)
class Unit:
    measure: str
    size: Decimal
    scale: str
    """Units of one scale convert exactly."""


_UNITS = {
    ("time", "clock"): {
        "second sec s 秒": "1",
        "minute min 分钟": "60",
        "hour hr hrs h 小时": "3600",
        "day 天": "86400",
        "week wk 周 星期": "604800",
    },
    ("time", "calendar"): {"month 月": "1", "year yr yrs 年 岁": "12", "decade": "120"},
    ("length", "metric"): {
        "millimetre millimeter mm 毫米": "0.001",
        "centimetre centimeter cm 厘米": "0.01",
        "metre meter m 米": "1",
        "kilometre kilometer km kms 公里 千米": "1000",
    },
    ("length", "imperial"): {"inch 英寸": "1", "foot feet ft": "12", "mile mi 英里": "63360"},
    ("mass", "metric"): {"gram g 克": "1", "kilogram kilo kg kgs 公斤 千克": "1000"},
    ("mass", "imperial"): {"ounce oz": "1", "lb lbs": "16"},
    ("volume", "metric"): {"millilitre milliliter ml 毫升": "0.001", "litre liter l 升": "1"},
    ("volume", "imperial"): {"gallon gal": "1"},
    ("area", ""): {"square sq sqft sqm 平方米": "1"},
    ("speed", ""): {"m/s km/h kph mph": "1"},
    ("temperature", ""): {"° °c °f celsius fahrenheit kelvin": "1"},
    ("voltage", ""): {"volt v": "1"},
    ("power", ""): {"watt w kw": "1"},
    ("share", ""): {"% percent percentage pct 百分比": "1"},
    ("money", ""): {"$ dollar usd eur euro 元": "1"},
    ("people", ""): {"people person adult guest employee 人 位 名": "1"},
}
_BY_NAME = {
    spelling: Unit(measure, Decimal(size), scale)
    for (measure, scale), units in _UNITS.items()
    for names, size in units.items()
    for name in names.split()
    for spelling in (name, stem(name))
}
_MEASURED = {
    "time": keywords("time period duration term age tenure timeframe 时长 时间 年限 年龄"),
    "length": keywords("length height width depth distance radius diameter altitude 距离 身高"),
    "mass": keywords("mass weight 体重 重量"),
    "volume": keywords("volume 体积 容积"),
    "area": keywords("area 面积"),
    "speed": keywords("speed velocity acceleration 速度"),
    "temperature": keywords("temperature temp 温度"),
    "voltage": keywords("voltage 电压"),
    "power": keywords("power 功率"),
    "share": keywords("rate percent percentage yield interest ratio discount probability return 比例 利率"),
    "money": keywords(
        "amount price cost budget fee principal investment salary income payment revenue deposit money "
        "金额 价格 预算 费用"
    ),
    "people": keywords("headcount attendees participants guests people 人数"),
}


def unit_named(word: str) -> Unit | None:
    return _BY_NAME.get(word) or _BY_NAME.get(stem(word))


def units_in(stems: set[str]) -> set[Unit]:
    """In a name or a description, a lone letter or "min" is seldom a unit."""
    telling = (each for each in stems if (len(each) > 1 or not each.isascii()) and each != "min")
    return {_BY_NAME[each] for each in telling if each in _BY_NAME}


def measures_of(stems: set[str]) -> set[str]:
    return {measure for measure, telling in _MEASURED.items() if stems & telling}
