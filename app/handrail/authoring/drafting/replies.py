"""What a drafted routine tells the user, from the fields that its tools really return."""

import re
from collections.abc import Sequence

from handrail.authoring.drafting.fields import Field, Result
from handrail.authoring.drafting.glossary import PEOPLE, label, terms
from handrail.authoring.drafting.outline import Action
from handrail.authoring.drafting.phrases import phrase, sentence_case
from handrail.authoring.drafting.profiles import nouns
from handrail.language.words import has_chinese, keywords
from handrail.routines.expressions import literal_text

_MAX_LINES = 9
_MAX_COLUMNS = 6
_NUMBERS = keywords("number reference ref")
_QUOTATION = re.compile(r'["“「](.+)["”」]')
_ADDRESSEE = re.compile(
    r"^(?:to )?(?:them|him|her|the \w+)\b ?|^(?:该)?(?:员工|用户|对方|申请人|他|她)[：:，]?", re.I
)
_STATEMENT = re.compile(
    r"that (.+)|to (.+)|((?:they|it|there|we|nothing|no|you)\b.+|"
    r"(?:the|their) .*\b(?:is|are|was|were|has|have)\b.+)",
    re.I,
)
_SECOND_PERSON = {"they": "you", "their": "your", "them": "you", "theirs": "yours", "themselves": "yourself"}


def wording(action: Action, language: str) -> str:
    """The message, where the step dictates one: "tell them that it is too late"."""
    if quoted := _QUOTATION.search(action.text):
        return literal_text(quoted[1])
    message = _ADDRESSEE.sub("", action.verb.rest) if action.verb.word != "know" else action.verb.rest
    if has_chinese(message):
        dictated = re.search("[已不无没未请]|联系", message) and not re.search("几|多少|哪|是否", message)
        return literal_text(message) + "。" if dictated else ""
    if not (found := _STATEMENT.fullmatch(message) or _STATEMENT.fullmatch(action.verb.rest)):
        return ""
    said = f"Please {found[2]}" if found[2] else sentence_case(found[1] or found[3])
    return literal_text(second_person(said)) + "." if language == "en" else literal_text(said)


def second_person(text: str) -> str:
    return sentence_case(re.sub(r"\w+", lambda word: _SECOND_PERSON.get(word[0].lower(), word[0]), text))


def asked_for(action: Action | None, known: Sequence[Result]) -> list[Field]:
    """The fields that the step names, in the latest result that has any."""
    said = terms(action.verb.rest) - PEOPLE if action else set()
    said |= {"id"} if said & _NUMBERS else set()
    for result in reversed(known):
        topic = said - terms(*nouns(result.tool))
        named = [each for each in result.fields if each.own_words and each.own_words <= topic]
        named += [
            each
            for each in result.fields
            if each not in named and len(each.words & topic) >= min(2, len(topic) or 1)
        ]
        if named := _shown(named, result.fields):
            return named
    return []


def overview(result: Result) -> list[Field]:
    return _shown(result.fields, result.fields)[:_MAX_LINES]


def lines(fields: Sequence[Field], language: str) -> list[str]:
    def line(each: Field) -> str:
        title = sentence_case(
            label(each.name.removesuffix("_name") if each.is_wording else each.name, language)
        )
        value = _value(each, language)
        if each.spec.many:
            rows = f"join({each.path}, ', ')"
            if members := each.members("each"):
                rows = f"join({each.path}.map(each, '\\n- ' + {row(members, language)}))"
            value = f"size({each.path}) == 0 ? '{phrase('none', language)}' : {rows}"
        return f"{title}{phrase('colon', language)}${{{value}}}"

    return [line(each) for each in fields]


def row(members: Sequence[Field], language: str) -> str:
    """An expression that puts a record on one line."""
    columns = [each for each in _shown(members, members) if not each.spec.many]
    columns = sorted(columns, key=lambda each: each.name != "id")[:_MAX_COLUMNS]
    cells = (
        f"'{label(each.name, language)} ' + string({each.path})"
        if each.spec.type in ("integer", "number")
        else _value(each, language)
        for each in columns
        if each.spec.type != "boolean"
    )
    return f"join([{', '.join(cells)}].filter(cell, cell != null), ', ')"


def _shown(fields: Sequence[Field], siblings: Sequence[Field]) -> list[Field]:
    """Nested records are left out, and `status` gives way to a readable `status_name`."""
    readable = {each.name.removesuffix("_name"): each for each in siblings if each.is_wording}
    chosen = {each.name: each for each in (readable.get(field.name, field) for field in fields)}
    return [each for each in chosen.values() if each.spec.many or each.is_wording or not each.spec.inputs]


def _value(shown: Field, language: str) -> str:
    if shown.is_wording:
        return f"{shown.path}.{language if language in shown.spec.inputs else 'en'}"
    if shown.spec.type == "boolean":
        return f"{shown.path} == true ? '{phrase('yes', language)}' : '{phrase('no', language)}'"
    if shown.spec.type == "date" and not shown.spec.many:
        return f"{shown.path} == null ? null : date({shown.path})"
    return shown.path
