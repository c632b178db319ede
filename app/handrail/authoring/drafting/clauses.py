"""Cuts prose into lines, and a line into instructions, conditions and `otherwise`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from handrail.authoring.drafting.verbs import ASIDE, CHINESE_VERB, ENGLISH_VERB, verb_of
from handrail.language.words import has_chinese


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_NUMBER = (
    r"(?:step ?\d+ ?[.:)-]?|第.{1,3}?步|步骤 ?\w|[(（]\d+[)）]|"
    r"\d+(?:[.)](?!\d)|[、．）:])|[一二三四五六七八九十]+、|[①-⑳])"
)
_MARKERS = (  # from the innermost kind of list to the outermost
    _pattern(r"[-*+](?: \[.\])? |[-•·–—▪●○◦]"),
    _pattern(r"\d+\.\d+\.? |\d*[a-h][.)] |\([a-h]\)"),
    _pattern(rf"{_NUMBER}[:：，,、.]?"),
)
_INLINE_NUMBER = _pattern(r"(?<=[\s；。：，])(?:\d[.)] |\d、|[(（]\d[)）]|[①-⑳]|step \d ?[.:]|第.步[:：，]?)")
_SENTENCE_END = _pattern(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bno)\.(?:\s+|$)|[;；。！？]|[!?]\s|\s*(?:->|=>|→)\s*")
_QUOTED = re.compile(r'"[^"]{1,200}"|“[^”]{1,200}”|「[^」]{1,200}」|\([^()]{1,200}\)|（[^（）]{1,200}）')
_SEQUENCE = _pattern(
    r"(?:(?:and|but|so|then|first(?:ly)?|second(?:ly)?|next(?=,| \w+ the\b)|finally|lastly|also|after that|"
    r"afterwards|either way|in any case|at the end(?! of)|once (?:that's |"
    r"that is )?done)\b|首先|然后|接着|随后|最后|之后|同时|并且|那么|[先再并就则但])"
    r"[\s,，]*"
)
_IF = _pattern(
    r"(?:only )?(?:if|when(?! (?:is|are|do|does|will)\b)|in case|provided(?: that)?|"
    r"as long as|(unless))\b\s*|如果|假如|要是|若是?|(除非)|如(?=[有无没未已不])"
)
_ELSE = _pattern(
    r"(?:otherwise|(?:or )?else|failing that)\b[\s,:]*|(?:否则|不然|反之|其他情况)(?:的话)?[，,：:]?"
)
_IF_NOT = _pattern(rf"if not (?={ENGLISH_VERB})")
_TURN = _pattern(
    r"(?:,\s*(?:and |but |then )?|\s(?:and|but|then)\s)(?=(?:only )?if\b|otherwise\b|else\b|or else\b)"
    r"|(?<!or)\s(?=otherwise\b)|[，,](?=如果|若|假如|要是)|[，,]?(?=否则|不然)"
    rf"|[，,](?=[^，,]{{1,14}}?[就则].{{0,4}}?{CHINESE_VERB})"
)
_CONDITION_END = _pattern(r"\s*(?:,(?!\d{3})|[，:：]|\bthen\b|的话[，,]?|则|就| [-–—] )\s*")
_BARE_VERB = _pattern(
    rf"(?<!\bto)(?<!\bthe)(?<!\ba)(?<!\bthey)(?<!\bcan)\s(?={ENGLISH_VERB}(?: (?:the|them|it|a|an|so)\b|$))"
)
_TERSE_IF = re.compile(
    rf"([^，,]{{1,14}}?)(?:的话|的(?=[，,])|就|则|时(?=[，,]))[，,]?(?=.{{0,4}}?{CHINESE_VERB})"
)
_TRAILING_IF = _pattern(r",? (?:but )?(?=(?:only if|if|unless|as long as|provided)\b)")
_CHINESE_JOINT = (
    r"[，,]?(?:然后|接着|随后|最后|之后|并且)|[，,](?:再|并|同时)|"
    rf"(?<![合一])[并再后](?=[把将给向]|{CHINESE_VERB})"
)
_JOINT = _pattern(rf",? (?:and )?(?:then|finally|after that)\b,? |{_CHINESE_JOINT}")
_LOOSE_JOINT = _pattern(r",? and |, |，|,(?!\d)| & ")
_ATTRIBUTE = _pattern(
    r"(?:number|id|date|status|type|amount|details|reference|total|address|time|day|period)s?\b"
)
_ALSO_NOUNS = _pattern(
    r"request|claim|order|report|return|end|record|issue|pay|"
    r"e?mail|phone|list|book|file|sign|text|post|log|note|"
    r"schedule|draft|place|contact|申请|记录|审批|说明|[开发]"
)


@dataclass(frozen=True)
class Line:
    text: str
    depth: int
    """Greater for a line that is indented further, or in an inner kind of list."""
    marked: bool


@dataclass(frozen=True)
class Clause:
    kind: Literal["do", "if", "unless", "else"]
    text: str
    depth: int
    joined: bool
    """It is in the same sentence as the clause before it."""


def lines_of(prose: str) -> list[Line]:
    lines: list[Line] = []
    for raw in prose.expandtabs(4).splitlines():
        shown = "".join(each if each.isprintable() else " " * each.isspace() for each in raw)
        shown = shown.replace("**", "")
        text, rank = " ".join(shown.split()), 0
        for inner, marker in enumerate(_MARKERS):
            if found := marker.match(text):
                text, rank = text[found.end() :].strip(), len(_MARKERS) - inner
                break
        if not any(each.isalnum() for each in text):
            continue
        if lines and not rank and _is_wrapped(lines[-1], text):
            lines[-1] = Line(f"{lines[-1].text} {text}", lines[-1].depth, lines[-1].marked)
        else:
            lines.append(Line(text, (len(shown) - len(shown.lstrip())) // 2 * 4 + rank, bool(rank)))
    return lines


def _is_wrapped(before: Line, text: str) -> bool:
    starts_afresh = verb_of(without_sequence(text)).kind or _IF.match(text) or _ELSE.match(text)
    unfinished = re.search(r"(?:,|\b(?:the|a|an|and|to|of|for|their))$", before.text)
    return bool(unfinished or (len(before.text) > 50 and text[0].islower() and not starts_afresh))


def sentences_of(text: str) -> list[str]:
    return [part for each in _split(_INLINE_NUMBER, text) for part in _split(_SENTENCE_END, each)]


def clauses_of(line: Line) -> Iterator[Clause]:
    for sentence in sentences_of(line.text):
        parts = (part for turn in _split(_TURN, sentence) for part in _conditional(turn))
        for index, (kind, text) in enumerate(parts):
            yield Clause(kind, text, line.depth, index > 0)


def without_sequence(text: str) -> str:
    while (found := _SEQUENCE.match(text)) and found.end():
        text = text[found.end() :]
    return text.strip(" ,，:：")


def _conditional(text: str) -> Iterator[tuple[Literal["do", "if", "unless", "else"], str]]:
    while text := without_sequence(text):
        if otherwise := _ELSE.match(text):
            yield "else", ""
            text = text[otherwise.end() :]
        elif denial := _IF_NOT.match(text):
            yield "if", "not"
            text = text[denial.end() :]
        elif opening := _IF.match(text):
            body = text[opening.end() :]
            end = _CONDITION_END.search(body) or _BARE_VERB.search(body)
            condition, text = (body[: end.start()], body[end.end() :]) if end else (body, "")
            yield "unless" if any(opening.groups()) else "if", condition.strip() or opening[0].strip()
        elif (terse := _TERSE_IF.match(text)) and verb_of(text).kind not in (
            "tell",
            "warn",
            "ask",
            "check",
            "get",
        ):
            yield "if", terse[1]
            text = text[terse.end() :]
        else:
            instructions = _instructions(text)
            for index, instruction in enumerate(instructions):
                action, *conditions = _split(_TRAILING_IF, instruction) or [instruction]
                if not conditions or _asks_whether(action):
                    yield "do", instruction
                    continue
                yield from _conditional(" ".join(conditions))
                yield from (("do", each) for each in (action, *instructions[index + 1 :]))
                break
            return


def _asks_whether(action: str) -> bool:
    """In "check if it is paid" and "tell them if it is late", `if` means `whether`."""
    verb = verb_of(action)
    about_nothing_else = len(verb.rest.split()) <= (2 if verb.kind == "ask" else 0)
    return (
        bool(re.search(r"\b(?:see|check|out)$", action))
        or verb.kind == "check"
        or (verb.kind in ("ask", "get", "count") and about_nothing_else)
    )


def _instructions(text: str) -> list[str]:
    found: list[str] = []
    for part in _split(_JOINT, text):
        start = 0
        for joint in _LOOSE_JOINT.finditer(_masked(part)):
            aside = ASIDE.fullmatch(part[start : joint.end()])
            if not aside and _is_instruction(part[joint.end() :]):
                found.append(part[start : joint.start()])
                start = joint.end()
        found.append(part[start:])
    return [bare for each in found if (bare := without_sequence(each))]


def _is_instruction(text: str) -> bool:
    verb = verb_of(re.split("[，,]| and ", without_sequence(text))[0])
    if not verb.kind:
        return False
    if not _ALSO_NOUNS.fullmatch(verb.word):
        return True
    if has_chinese(verb.word):
        return len(verb.rest) > 2
    return not _ATTRIBUTE.match(verb.rest) and bool(verb.rest or verb.kind == "stop")


def _masked(text: str) -> str:
    return _QUOTED.sub(lambda quoted: "\0" * len(quoted[0]), text)


def _split(pattern: re.Pattern[str], text: str) -> list[str]:
    """Quotations and brackets stay whole."""
    parts, start = [], 0
    for found in pattern.finditer(_masked(text)):
        parts.append(text[start : found.start()])
        start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if any(each.isalnum() for each in part)]
