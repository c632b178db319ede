"""What was paid, by the figures' labels and by how they add up. Figures that come out level give none."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from handrail.language.folding import plain_forms
from handrail.receipts.printed import Row

# The first that fits a row is its kind.
_KINDS = {
    kind: re.compile(words, re.IGNORECASE)
    for kind, words in {
        "other": r"sav(?:ing|ed)|point|suggest|previous|forward|suppl(?:y|ies)|优惠|积分|余额",
        "change": r"chang|r[üu]ckgeld|zur[üu]ck|rendu|cambio|找零|找回|找续",
        "count": r"(?:qty|quantity|items?|数量)(?!.*(?:total|amount|合计))",
        "subtotal": r"sub.?\s*tota?l|excl|before|\bnetto\b|zwischensumme|sous.total|\bht\b|小计|不含税",
        "final": r"grand|(?:total|amount|amt|balance)\W*(?:due|payable|rounded|charged)"
        r"|(?:nett?|final|rounded)\W*(?:total|amount|amt)|after\W*(?:round|adj)"
        r"|to\W*pay|zu zahlen|[àa] pa[yg][ea]r|价税合计|小写|实付|应付|应收",
        "rounding": r"round|\badj|抹零",
        "total": r"total.*(?:inc|with|ttc)",
        "tax": r"gst|vat\b|tax|\bsst|mwst|\btva|\biva\b|税",
        "discount": r"disc|rabatt|折扣",
        "tip": r"\btips?\b|gratuity|trinkgeld",
        "card": r"visa|master|amex|card|debit|credit|karte|carte|微信|支付宝",
        "cash": r"cash(?!ier)|tender|paid|payment|received|gegeben|\bbar\b|esp[èe]ces|现金|实收",
        "plain": r"t[o0]ta[l1i]|summe|gesamt|betrag|\bfare\b|[合总][计计額额]|合計|金额",
    }.items()
}
_WEIGHTS = {"final": 4.0, "total": 3.0, "plain": 2.5, "card": 2.0, "cash": 0.5, "subtotal": 0.5}
_SUMMARY = re.compile(r"summary|analysis|breakdown", re.IGNORECASE)
_DECIMAL = re.compile(
    r"(?<![\d/])(?<!\d[.,:])(\d{1,3}(?:[.,']\d{3})+|\d*) ?[.,] ?(\d\d)(?![\d/%]|[.,]\d| ?%)"
)
_WHOLE = re.compile(
    r"(?:[$£€¥₹₩]|\b(?:Rs|Rp|JPY|KRW|INR)\.?) ?(\d{1,3}(?:[.,]\d{3})+|\d+)\b|([\d,]+) ?[元円]"
)
_LEAST, _LEAD, _LEGIBLE = 2.0, 1.4, 0.8


@dataclass(frozen=True)
class _Figure:
    kind: str
    value: Decimal
    row: Row


def total_in(rows: list[Row]) -> tuple[Decimal, Row] | None:
    figures, scores = list(_figures(rows)), defaultdict[Decimal, float](float)
    printed = {each.value for each in figures}

    def of(*kinds: str) -> list[Decimal]:
        return [each.value for each in figures if each.kind in kinds]

    for value in printed:
        weights = [
            _WEIGHTS.get(each.kind, 0) * _legibility(each.row) for each in figures if each.value == value
        ]
        best, *others = sorted(weights, reverse=True)
        scores[value] = best + sum(others[:2]) / 2
    change = of("change") or [Decimal(0)]
    for value in {paid - back for paid in of("cash") for back in change} & printed:
        scores[value] += 3 if of("change") else 0.5
    totals = of("plain", "total", "final", "subtotal")
    added = [*of("rounding", "tip", "tax"), *(-each for each in of("rounding", "discount"))]
    for before, after in {(total, total + each) for total in totals for each in added if each}:
        # Less a rounding, the rounded total is the one before it again, so their order decides.
        order = [each.value for each in figures if each.kind in _WEIGHTS or each.kind == "rounding"]
        if after > 0 and after in order and order.index(after) > order.index(before):
            scores[after] += 2
            scores[before] -= 1
    ranked = sorted((each for each in scores if each > 0), key=scores.__getitem__, reverse=True)
    if (
        not ranked
        or scores[ranked[0]] < _LEAST
        or any(scores[ranked[0]] - scores[e] < _LEAD for e in ranked[1:])
    ):
        return None
    places = (each for each in figures if each.value == ranked[0])
    return ranked[0], max(places, key=lambda each: _WEIGHTS.get(each.kind, 0)).row


def amounts_in(text: str) -> list[Decimal]:
    text = plain_forms(text)
    decimals = [f"{_digits(whole) or 0}.{cents}" for whole, cents in _DECIMAL.findall(text)]
    return list(map(Decimal, decimals or filter(None, map(_digits, map("".join, _WHOLE.findall(text))))))


def _figures(rows: list[Row]) -> Iterator[_Figure]:
    in_a_summary = False
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        kind = next((kind for kind, words in _KINDS.items() if words.search(row.text)), "")
        in_a_summary |= bool(_SUMMARY.search(row.text)) and bool(_KINDS["tax"].search(row.text))
        amounts = amounts_in(row.text)
        if kind and not amounts and following and not re.search(r"[^\W\d]{4}", following.text):
            row, amounts = Row(row.pieces + following.pieces), amounts_in(following.text)
        if kind == "rounding" and amounts and amounts[-1] >= 1:
            kind = "plain"  # the total after it
        # A tax table's last row is also called a total, and has a figure for each column.
        if (
            amounts
            and not (in_a_summary and kind in ("plain", "total", ""))
            and (len(amounts) < 3 or not kind)
        ):
            yield _Figure("" if len(amounts) > 1 and kind == "plain" else kind, amounts[-1], row)


def _legibility(row: Row) -> float:
    return 1 if row.pieces[-1].confidence >= _LEGIBLE else 0.4


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
