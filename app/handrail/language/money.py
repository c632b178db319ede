"""What the rest of a message says of its amounts: their currency, and whether each is a price for one."""

from dataclasses import replace

from handrail.language.amounts import Amount
from handrail.language.currencies import CURRENCIES, CURRENCY_AFTER, full_name_pattern, full_names
from handrail.language.en import amounts as en
from handrail.language.folding import Folded, either, leftmost_longest
from handrail.language.zh import amounts as zh

_MOST_HEADS = 12


def with_rates(folded: Folded, amounts: list[Amount]) -> list[Amount]:
    result: list[Amount] = []
    read_to = 0
    for amount in amounts:
        if amount.end <= read_to:
            continue  # the 一 of 189一晚
        after = folded.after(amount.end, either(en.RATE_AFTER, zh.RATE_AFTER))
        if amount.unit:  # "40 miles each way" and "2 hours a day" are not the whole
            result.append(
                replace(amount, rate=bool(after) and amount.unit in ("miles", "km", "hours", "minutes"))
            )
        elif result and folded.between(result[-1], amount, either(en.TIMES, zh.TIMES)):
            price_first = bool(result[-1].currencies and not amount.currencies)
            result[-1:] = replace(result[-1], rate=price_first), replace(amount, rate=not price_first)
        else:
            before = folded.before(amount.start, either(en.RATE_BEFORE, zh.RATE_BEFORE))
            result.append(replace(amount, rate=bool(before or after)))
            read_to = after.end() if after and after["one"] else 0
    return result


def with_currencies(folded: Folded, amounts: list[Amount]) -> list[Amount]:
    """Gives a currency that stands apart to the amounts it may be said of: "$40 in Singapore dollars"."""
    sums = [index for index, amount in enumerate(amounts) if _may_be_money(folded, amount)]
    named = _loose_currencies(folded, amounts) if sums else []
    signed = [index for index in sums if amounts[index].currencies]
    result = list(amounts)
    for name in named:
        fitting = [index for index in signed if amounts[index].currencies & name.currencies]
        if len(named) == 1 and folded.holds(either(en.OF_ALL, zh.OF_ALL)):
            chosen = [index for index in sums if index in fitting or index not in signed]
        elif len(named) == 1 and signed:
            chosen = fitting
        else:
            open_sums = [index for index in sums if index in fitting or index not in signed]
            chosen = sorted(open_sums, key=lambda index: _distance(amounts[index], name))[:1]
        for index in chosen:
            currencies = result[index].currencies & name.currencies or name.currencies
            result[index] = replace(result[index], currencies=currencies)
    return result


def _may_be_money(folded: Folded, amount: Amount) -> bool:
    heads = amount.value <= _MOST_HEADS and folded.before(amount.start, en.COUNTS)
    return bool(amount.currencies) or not (amount.unit or heads)


def _loose_currencies(folded: Folded, amounts: list[Amount]) -> list[Amount]:
    """The currencies that are part of no amount, each as an amount of nothing."""
    announced = either(en.NAMES_CURRENCY, zh.NAMES_CURRENCY)
    found = [
        Amount(*match.span(1), currencies=CURRENCIES.get(match[1]) or full_names()[match[1]])
        for pattern in (rf"(?<![a-z])({full_name_pattern()})", rf"{announced}({CURRENCY_AFTER})")
        for match in folded.find(pattern)
    ]
    taken = {at for amount in amounts for at in range(amount.start, amount.end)}
    return [
        name
        for name in leftmost_longest(found)
        if name.end - 1 not in taken
        and folded.text[name.start : name.end] not in zh.ALSO_WORDS
        and not folded.before(name.start, either(en.CONVERTS, zh.CONVERTS))
    ]


def _distance(amount: Amount, name: Amount) -> int:
    return max(name.start - amount.end, amount.start - name.end)
