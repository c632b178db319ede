"""What kind of answer a question wants, and the things that it names. English and Chinese."""

import re
from dataclasses import dataclass
from functools import cache

from babel import Locale

from handrail.language.acts import plain
from handrail.language.clauses import sentences
from handrail.language.words import CALENDAR_WORDS, Stretch, has_chinese, overlaps, words


def _any_of(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{english})\b|{chinese}", re.IGNORECASE)


WHO = _any_of(r"who(?:m|se|'s|s)?|(?:which|the) (?:person|colleague)", "谁|哪位|负责人")
WHERE = _any_of(r"where", "哪里|哪儿|在哪")
OWN = _any_of(r"i|i'm|i've|i'd|my|mine|myself", "我(?!们)")
RULE = _any_of(
    r"(?:can|could|may|should|must|would|will|shall) (?:i|we|staff|employees)|i (?:can|may|should|must)"
    r"|(?:do|does) \w+ (?:get|need|have to)|(?:have|has|got|meant|supposed|required) to|allowed|entitle\w*"
    r"|permitted|eligible|polic(?:y|ies)|rules?|handbook|limit|cap|max(?:imum)?|minimum|allowance|rate"
    r"|is (?:it|that) (?:ok|okay|fine)|how (?:do|often|long)|what (?:happens|if|now)|if i|procedure|process",
    "可以|能不?[能否]?|需要|必须|应该|允许|规定|政策|制度|手册|上限|标准|怎么|如何|要",
)
"""It asks what is allowed or required, which documents say and records don't."""
_SEEKS = _any_of(
    r"what|whats|which|who|whos|whom|whose|when|where|why|how(?! about)"
    r"|^(?:(?:please|and|so|can you|could you)\W+)*(?:show|list|tell|find|look up|give me|break ?down|split"
    r"|count|compare|total|sum|average|(?:number|name) of|top|is|are|do|does|did|has|am"
    r"|(?:was|were|have) (?=(?:i|we|my|our|the|it|there|th\w+|any\w*|\w*\d\w*)\b)\w+)",
    "多少|几[天个笔次点号]|什么|哪|谁|是否|统计|列出|查",
)
_INVERTED = re.compile(r"(?:^|[,.;] )(?:will|should|must|do|does|am|is|are) (?:i|we|it|there|they)\b", re.I)
_REFERS_BACK = _any_of(
    r"he|she|him|her|his|hers|they|them|their|theirs|its|those"
    r"|(?:(?<=[a-z] )(?:does|did|is|was|of|for|at|on|from) |^)(?:that|this) (?!year|month|week|quarter)\w+"
    r"|(?<!is )(?<!are )(?:it|there)(?! (?:is|are|take|ok|possible|to)\b|'s)",
    "[他她它]|那里|那边|(?<!应)该|[这那][个位笔张](?![月季星])",
)
_HOW_TO = re.compile(
    r"(?:\w+ )?(?:how (?:do|can|would|should|does) (?:i|we|one)|how to|what(?:'s| is| are) the "
    r"(?:process|procedure|steps?))\b|(?:can|could) you (?:explain|tell me) how (?:i|to)\b"
    r"|.*(?:怎么(?!样)|如何|怎样|流程是)"
)
_QUESTION = re.compile(
    r"(?:(?:wait|hang on|hold on|first|before that|by the way|btw|quick question|oh|but|and|sorry"
    r"|actually) )*(?:how|what|what's|when|where|who|who's|which|do i|have i|am i|is my|is the"
    r"|are (?:there|any)|does|when's|has my|did my|show|tell me|check|look up)\b"
    r"|.*(?:吗|多少|几天|什么|哪|查一?下|看看|看一下)"
)
_FOLLOW_UP = re.compile(
    r"(?:ok |okay |thanks )?(?:and|what about|how about|same for|also for|now for)\b|那|.*呢$"
)
_CODE = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]{1,6}[-_/]?\d[A-Za-z0-9]*(?:[-/][A-Za-z0-9]+)*|(?<=#)\d+")
_PERIOD = re.compile(r"(?:[QH][1-4]|FY\d+)$", re.IGNORECASE)
_QUOTED = re.compile(r'(?<=["“「])[^"“”「」\n]{2,60}(?=["”」])')
_CAPITAL = r"[A-ZÀ-Þ][A-Za-zÀ-ÿ]*(?:[-'’][A-Z][a-z]+)?"
_CAPITALISED = re.compile(rf"(?<![A-Za-z]){_CAPITAL}(?:(?: (?:&|at|of|de|van|von|and))? {_CAPITAL})*(?![\d])")
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐韩冯邓曹彭曾肖田董潘袁蔡蒋杜叶程魏苏吕丁沈姚卢姜崔"
)
_CHINESE_NAME = re.compile(
    rf"(?:^|(?<=[查问找看给和跟下，。 ]))[{_SURNAMES}][^\W\d_a-zA-Z的是在]{{1,2}}(?=[的是在])"
)


@dataclass(frozen=True)
class Named(Stretch):
    """A code or a proper name, which a tool may be able to look up."""

    text: str
    is_code: bool = False


def asks_how(message: str) -> bool:
    return _HOW_TO.match(plain(message)) is not None


def is_question(message: str) -> bool:
    return message.rstrip().endswith(("?", "？")) or opens_as_question(message)


def holds_a_question(message: str) -> bool:
    """Perhaps after a story, or before one."""
    parts = (message[each.start : each.end] for each in sentences(message))
    return any(is_question(part) or is_yes_or_no(part) for part in parts)


def opens_as_question(message: str) -> bool:
    return _QUESTION.match(plain(message)) is not None


def is_follow_up(message: str) -> bool:
    return _FOLLOW_UP.match(plain(message)) is not None


def seeks_information(message: str) -> bool:
    """Unlike "could I take Friday off?", which asks for something to be done."""
    return _SEEKS.search(message) is not None


def is_yes_or_no(message: str) -> bool:
    """Even with no question mark: "lost my badge, will I be charged"."""
    return _INVERTED.search(message) is not None


def refers_back(message: str) -> bool:
    return _REFERS_BACK.search(message) is not None


def named_things(text: str) -> list[Named]:
    found = [Named(*match.span(), match[0]) for match in _QUOTED.finditer(text)]
    codes = (Named(*m.span(), m[0], True) for m in _CODE.finditer(text) if not _PERIOD.match(m[0]))
    names = (name for run in _CAPITALISED.finditer(text) if (name := _proper_name(text, run)))
    chinese = (Named(*match.span(), match[0]) for match in _CHINESE_NAME.finditer(text))
    for each in (*codes, *names, *chinese):
        if not overlaps(each, found):
            found.append(each)
    return sorted(found, key=lambda each: each.start)


def _proper_name(text: str, run: re.Match[str]) -> Named | None:
    inside = [word for word in words(run[0]) if word.meaningful and word.stem not in CALENDAR_WORDS]
    inside = [word for word in inside if word.text not in ("whats", "whos")]
    if not inside:
        return None
    start, end = run.start() + inside[0].start, run.start() + inside[-1].end
    opens = text[:start].rstrip()[-1:] in ("", *".!?:") and not has_chinese(text)
    if opens and len(inside) > 1 and _SEEKS.match(text[start:]):  # "Show Priya Nair…"
        start, opens = run.start() + inside[1].start, False
    name = text[start:end]
    if opens and len(inside) == 1 and not text[end:].startswith(("'s", "’s")):
        return None
    return (
        None if re.fullmatch(r"[A-Z]{1,4}s?", name) or name in _nationalities() else Named(start, end, name)
    )


@cache
def _nationalities() -> frozenset[str]:
    """Capitalised, yet they describe: "our Chinese suppliers"."""
    languages = Locale("en").languages
    return frozenset(name for code, name in languages.items() if len(code) == 2) | {"British", "American"}
