"""What a request is about, apart from when it was and what to do with the records."""

import re
from dataclasses import dataclass
from itertools import pairwise

from handrail.language.month_phrases import MONTH_NAME
from handrail.language.office_terms import glosses
from handrail.language.words import has_chinese, keywords, words

NAMED = "#name"
"""Stands for any name or identifier: in a request that holds one, and for a tool that needs one."""

OPERATIONS = keywords(
    "total sum average altogether overall most least top each every everything per list number ever biggest "
    "largest smallest highest lowest longest show tell look check still yet far anyone whose break down "
    "一共 总共 合计 平均 多少 哪些 所有 统计 什么 怎么"
)

_MAX_REQUEST = 1000
_WHEN = re.compile(
    r"\b(?:(?:in|for|over|during|since|of) )?(?:the )?(?:(?:this|last|next|past|previous)(?: \w+)? "
    rf"(?:year|quarter|month|week|day)s?|(?!may\b){MONTH_NAME}|(?:19|20)\d\d|today|tomorrow|yesterday)\b"
    r"|(?:[今去明本]|\d{4})年|[上下本这]个?(?:月|周|季度)|\d\d?月份?|[今明昨]天",
    re.IGNORECASE | re.ASCII,
)
_ASKING = re.compile("|".join(sorted(filter(has_chinese, OPERATIONS))))
_CODE = re.compile(r"(?<![\w-])([A-Za-z]{1,6})[-_]?\d{3,}(?!\w)", re.ASCII)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]|[A-Z][a-z]+ [A-Z][a-z]")


@dataclass(frozen=True)
class Topic:
    text: str
    terms: dict[str, str]
    """Its keywords, each with a word that it was written as."""
    open_terms: dict[str, str]
    """Those that a synonym may be sought for."""
    marks: set[str]
    """What kinds of identifier it holds."""


def topic_of(request: str) -> Topic:
    request = request[:_MAX_REQUEST]
    text = " ".join(_WHEN.sub(" ", request).split())
    text = text if keywords(text) else request
    marks = series_in(text)
    if marks or _NAME.search(text):
        marks.add(NAMED)
    meanings = " ".join(gloss.meaning for gloss in glosses(text))
    terms = terms_in(f"{_CODE.sub(' ', text)} {meanings}")
    if not has_chinese(text):
        return Topic(text, terms, _unglossed(text), marks)
    # A tool may have another word for a term: "opening" for "vacancy".
    usual = terms_in(" ".join(gloss.term for gloss in glosses(text)))
    return Topic(f"{text} {meanings}".strip(), terms, usual | _unglossed(text), marks)


def _unglossed(text: str) -> dict[str, str]:
    """Cut at glosses and at words such as 多少, so that no pair of characters spans two words."""
    for gloss in reversed(glosses(text)):
        text = f"{text[: gloss.start]} {text[gloss.end :]}"
    return terms_in(_ASKING.sub(" ", _CODE.sub(" ", text)))


def series_in(text: str) -> set[str]:
    """The series of the codes in a text: C1003 and C7 belong to "#c"."""
    return {f"#{letters.lower()}" for letters in _CODE.findall(text)}


def terms_in(text: str) -> dict[str, str]:
    """As `keywords`, less numbers, with the first spelling of each."""
    kept = [word for word in words(text) if word.meaningful and not word.text.isdigit()]
    terms = {word.stem: word.text for word in reversed(kept) if not has_chinese(word.text)}
    pairs = (
        a.text + b.text
        for a, b in pairwise(kept)
        if a.end == b.start and has_chinese(a.text) and has_chinese(b.text)
    )
    return terms | {pair: pair for pair in pairs}
