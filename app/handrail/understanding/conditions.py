"""What code alone can tell about a prose condition: one that names a status, a flag, a list or a number.

A small model reads such facts badly (benchmarks/branches.py), and they are most of what branches ask.
"""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from handrail.language.words import keywords
from handrail.memory.variables import handles

_LEAD = re.compile(r"\s*(?:else |otherwise,? )?(?:if|when|in case)\s+|\s*(?:如果|若|假如|当)", re.IGNORECASE)
_END = re.compile(r",(?!\d)|[，；;]|\s+then\s|则|\.\s|[.。]$")
_COMPOUND = re.compile(r"\b(?:and|or|but|unless|except|only|all|every|both)\b|并且|或|但", re.IGNORECASE)
_DENIAL = re.compile(
    r"\b(?:no|not|none|never|nobody|nothing|cannot|without|empty|false|missing)\b|n['’]t\b|[不没未无]", re.I
)
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "at least|no less than|不少于|至少": operator.ge,
    "at most|no more than|up to|within|不超过": operator.le,
    "more than|greater than|higher than|above|over|exceeds|超过|大于|高于": operator.gt,
    "less than|fewer than|lower than|below|under|少于|小于|低于": operator.lt,
}
_LIMIT = r"\s*[$£€¥]?(\d+(?:,\d{3})*(?:\.\d+)?)(?![\d%k万千]| ?percent)"
_MEASURING = re.compile(
    rf"\d|\b(?:{'|'.join(_COMPARISONS)}|enough|sufficient|several|exactly|one)\b", re.IGNORECASE
)
_EXISTENCE = keywords("exist found find return list result item record entry least")
_STATE_KEYS = keywords("status state result outcome type kind level stage decision category contract")


@dataclass(frozen=True)
class _Fact:
    own: set[str]
    """The words of its key."""
    around: set[str]
    """The words of the keys above it."""
    value: Any


def clause_of(condition: str) -> str:
    """The test itself: the paper writes "If it is closed, do so and so"."""
    lead = _LEAD.match(condition)
    return _END.split(condition[lead.end() :] if lead else condition, maxsplit=1)[0].strip()


def settled_by_facts(clauses: list[str], memory: Mapping[str, Any]) -> list[bool | None]:
    """For each clause, whether it holds, or None when the facts don't plainly say."""
    facts = [
        _Fact(keywords(str(path[-1])), keywords(*map(str, path[:-1])), value)
        for path, value in handles(memory)
    ]
    verdicts = [_verdict(clause, facts) for clause in clauses]
    # "Paid", "pending" and "rejected" exclude each other, so finding one settles those before it.
    by_status = [index for index, clause in enumerate(clauses) if list(_statuses(clause, facts)) == [True]]
    if len(by_status) == 1 and verdicts[by_status[0]]:
        matched = keywords(clauses[by_status[0]])
        for index, clause in enumerate(clauses[: by_status[0]]):
            said = keywords(clause)
            about_more = any(fact.own & (said - matched) for fact in facts) or _MEASURING.search(clause)
            if verdicts[index] is None and said & matched and len(said - matched) <= 2 and not about_more:
                verdicts[index] = None if _DENIAL.search(clause) else False
    return verdicts


def _verdict(clause: str, facts: list[_Fact]) -> bool | None:
    if _COMPOUND.search(clause):
        return None
    if _MEASURING.search(clause):
        found = set(_comparisons(clause, facts))
    else:
        found = {*_statuses(clause, facts), *_flags(clause, facts), *_lists(clause, facts)}
    return found.pop() if len(found) == 1 else None


def _affirms(clause: str) -> bool:
    return len(_DENIAL.findall(clause)) % 2 == 0


def _statuses(clause: str, facts: list[_Fact]) -> Iterator[bool]:
    said = keywords(clause)
    for fact in facts:
        about_it = fact.own & _STATE_KEYS or (fact.own and fact.own <= said)
        is_state = isinstance(fact.value, str) and about_it and len(fact.value) <= 30
        named = keywords(fact.value) if is_state else set()
        # Words beyond the subject and the status may qualify it: "approved by finance".
        if (
            named
            and named <= said
            and len(said - named - fact.own - fact.around - {"stil", "alread", "yet"}) <= 1
        ):
            yield _affirms(clause) == _affirms(fact.value.replace("_", " "))


def _flags(clause: str, facts: list[_Fact]) -> Iterator[bool]:
    said = keywords(clause)
    for fact in facts:
        if isinstance(fact.value, bool) and fact.own and fact.own <= said:
            extra = said - fact.own - fact.around - keywords("user employee yet still already true false")
            if len(extra) <= 1 and not extra & keywords("passed ended finished completed left over"):
                yield fact.value == _affirms(clause)


def _lists(clause: str, facts: list[_Fact]) -> Iterator[bool]:
    said = keywords(clause) - keywords("user employee none nothing empty")
    for fact in facts:
        if isinstance(fact.value, list) and said & fact.own and said <= fact.own | fact.around | _EXISTENCE:
            yield bool(fact.value) == _affirms(clause)


def _comparisons(clause: str, facts: list[_Fact]) -> Iterator[bool]:
    limits = [
        (match, compare)
        for wording, compare in _COMPARISONS.items()
        if (match := re.search(rf"(?:{wording}){_LIMIT}", clause, re.IGNORECASE))
    ]
    if not limits or len(re.findall(r"\d[\d,.]*", clause)) > 1:
        return
    match, compare = limits[0]
    rest = clause[: match.start()] + " " + clause[match.end() :]
    said = keywords(rest)
    numbers = [fact for fact in facts if type(fact.value) in (int, float) and fact.own and fact.own <= said]
    if len(numbers) == 1 and len(said - numbers[0].own - numbers[0].around) <= 1:
        yield compare(numbers[0].value, float(match[1].replace(",", ""))) == _affirms(rest)
