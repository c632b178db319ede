"""Words and phrases in a message, matched loosely enough for inflections and typos."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from handrail.language.folding import HAN, Span, plain_forms

_HAN = re.compile(f"[{HAN}]")
_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:['’][a-z]+)?", re.IGNORECASE)
_SUFFIX = re.compile(r"(?<=...)(?:ies|ied|ing|ed|es|ly|(?<!s)s|e|y)$|(?<=^..)(?:y|ying|ies)$")
_FUNCTION_WORDS = """
    a about actually after again all also am an and any anything are as at be because been before being both
    but by can could did do does doing for from get give go going got had has have he hello her here hey hi
    him his how i if in instead into is it its just kindly let like made make many may me mean meant might
    more much must my need needed needs no not now of oh ok okay on one only or our out over please pls put
    rather really say she should so some something sorry sure than thank thanks that the their them then
    there these they thing think this those to too uh um until up us use want wanted was we well were what
    when where whether which who why will with would yeah yes you your i'd i'll i'm i've it's that's let's
    don't can't what's we're he's she's
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split()) | frozenset(
    "我你他她们的了吗呢吧啊是要想请帮把给在和与也都就个一下这那有到从去为呀哦嗯"
)
_NEGATION = re.compile(
    r"(?:\b(?:no|not|never|without|neither|nor|except|skip|dont|instead of|rather than|than)\b|n['’]t\b)"
    r"(?: (?:a|an|the|any|as|my|by|for|in|on|to|be|it|need|needing|want|require|book|take|use|really"
    r"|\w+ing))* ?$|(?:不是|不要|不用|不需要?|无需|没有?|别|而非|不)[订请坐用要住]?$",
    re.IGNORECASE,
)
_NEGATION_AFTER = re.compile(
    r" ?(?:(?:is|are) ?)?(?:n['’]t|not) (?:needed|required|necessary)|: ?no\b|就?不[用要需]", re.I
)


@dataclass(frozen=True)
class Stretch:
    start: int
    end: int


@dataclass(frozen=True)
class Word(Stretch):
    """A word, or one Chinese character."""

    text: str

    @property
    def stem(self) -> str:
        return stem(self.text)

    @property
    def meaningful(self) -> bool:
        return self.text not in FUNCTION_WORDS


def has_chinese(text: str) -> bool:
    return _HAN.search(text) is not None


def language_of(text: str) -> str:
    """A Chinese name in an English sentence leaves it English."""
    chinese = len(_HAN.findall(text))
    return "zh" if chinese and 2 * chinese > len(words(text)) - chinese else "en"


def words(text: str) -> list[Word]:
    folded = ((m, plain_forms(m[0]).lower().replace("’", "'")) for m in _WORD.finditer(text))
    return [Word(match.start(), match.end(), word) for match, word in folded]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    bare = _SUFFIX.sub("", word.removesuffix("'s"))
    return bare[:-1] if len(bare) > 3 and bare[-1] == bare[-2] and bare[-1].isalpha() else bare


def keywords(*texts: str) -> set[str]:
    """Stems of the meaningful words; in Chinese, pairs of characters. Names in camelCase are split."""
    found: set[str] = set()
    for text in texts:
        each = [word for word in words(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)) if word.meaningful]
        for word, following in zip(each, [*each[1:], None], strict=False):
            if not has_chinese(word.text):
                found.add(word.stem)
            elif following and following.start == word.end and has_chinese(following.text):
                found.add(word.text + following.text)
    return found


def find_phrase(message: list[Word], phrase: str, *, typos: bool = False) -> list[Stretch]:
    wanted = words(phrase)
    if not wanted:
        return []
    return [
        Stretch(message[i].start, message[i + len(wanted) - 1].end)
        for i in range(len(message) - len(wanted) + 1)
        if all(_same(message[i + offset], word, typos) for offset, word in enumerate(wanted))
    ]


def _same(typed: Word, wanted: Word, typos: bool) -> bool:
    if typed.text == wanted.text or (
        typed.meaningful and typed.stem == wanted.stem and typed.text != f"{wanted.text}ly"
    ):
        return True
    if not typos or len(wanted.text) < 5 or typed.text[0] != wanted.text[0] or not typed.text.isalpha():
        return False
    return (
        abs(len(typed.text) - len(wanted.text)) <= 1
        and SequenceMatcher(None, typed.text, wanted.text).ratio() > 0.82
    )


def is_negated(text: str, span: Span) -> bool:
    before = text[max(0, span.start - 40) : span.start]
    return bool(_NEGATION.search(before) or _NEGATION_AFTER.match(text, span.end))


def overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(span.start < other.end and other.start < span.end for other in others)


def leftover(text: str, spans: Iterable[Span]) -> list[Word]:
    """The meaningful words outside the spans."""
    spans = list(spans)
    return [word for word in words(text) if word.meaningful and not overlaps(word, spans)]


CALENDAR_WORDS = keywords(
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April June July August",
    "September October November December",
)
"""Capitalised, but no one's name."""
