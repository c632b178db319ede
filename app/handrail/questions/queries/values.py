"""Finds the table's own values in a question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from handrail.language.thesaurus import STATES, root, senses
from handrail.language.words import Word, find_phrase, has_chinese, stem, words
from handrail.questions.queries.fields import Field, Table
from handrail.questions.queries.text import Text, fold
from handrail.questions.queries.vocabulary import is_light

_LONGEST_VALUE = 120
_LIKE_AN_OPERATION = re.compile(
    r"\b(?:first|last|next|top|best|total|single|no|not|non)[ -](?!of\b|first|last|top)[a-z]{3,}"
)
_UNDECIDED = re.compile(
    r"(?:\bnot|\w+n't) (?:yet (?:been )?approved|(?:been )?approved yet)|\byet to be approved"
    r"|(?:还没有?|尚?未|没有?)审?批(?:下来|完|(?!准))|还没有?批准"
)


@dataclass(frozen=True)
class Value:
    start: int
    end: int
    options: dict[Field, list[str]]
    """The columns that hold it, and how each writes it."""
    negated: bool = False


def whole_values(text: Text, table: Table) -> list[Value]:
    """Values that are written out, longest first. They may overlap."""
    message = words(text.rest)
    beginnings = {word.stem[:3] for word in message} | {word.text[:3] for word in message}
    found: dict[tuple[int, int], dict[Field, list[str]]] = {}
    for field in table.fields:
        for value in field.texts if field.is_text else ():
            first = re.search(r"[^\W_]{1,3}", value)
            if len(value) <= _LONGEST_VALUE and first and {fold(first[0]), first[0][0]} & beginnings:
                for span in _places(text, message, value):
                    found.setdefault(span, {}).setdefault(field, []).append(value)
    return [Value(*span, found[span]) for span in sorted(found, key=lambda span: span[0] - span[1])]


def _places(text: Text, message: list[Word], value: str) -> Iterator[tuple[int, int]]:
    plain = not any(word.meaningful for word in words(value)) or (len(value) < 3 and value.isascii())
    for span in find_phrase(message, value, typos=not re.search(r"\d", value) and " " in value):
        typed = text.quote(span)
        # "IT" and "US" are values only when written so.
        if text.is_free(span) and (not plain or (typed == value and span.start > 0 and typed != "I")):
            yield span.start, span.end


def values_holding(phrase: str, table: Table) -> dict[Field, list[str]]:
    """The values of which the phrase is a part, such as a first name or a word of a description."""
    if has_chinese(phrase):
        pattern = re.escape(phrase)
    else:
        *leading, last = phrase.split()
        inflected = rf"(?:{re.escape(last)}|{re.escape(stem(last))}(?:e?s|e|y|ies|[a-z]?ed|[a-z]?ing)?)"
        pattern = r"(?<![a-z0-9])" + r"[\W_]+".join([*map(re.escape, leading), inflected]) + r"(?![a-z0-9])"
    search = re.compile(pattern, re.IGNORECASE).search
    held = {field: list(filter(search, field.texts)) for field in table.fields if field.is_text}
    return {field: values for field, values in held.items() if values}


def values_meaning(word: str, table: Table) -> dict[Field, list[str]]:
    """The values that are another word for it."""
    meant = senses(word) & (STATES | {"leave", "sick", "overtime"})
    if "leave" in meant and word in ("leave", "time off", "days off", "假", "假期", "休假", "请假"):
        return {}  # of any kind
    held = {
        field: [value for value in field.texts if meant & _senses_of(value)]
        for field in table.fields
        if meant and field.is_text and len(field.texts) < 30
    }
    return {field: values for field, values in held.items() if values}


def _senses_of(value: str) -> frozenset[str]:
    plain = re.sub(r"[_-]", " ", fold(value))
    return senses(plain) or senses(plain.removesuffix(" leave"))


def is_deed(text: Text, value: Value) -> bool:
    """In "the claims that I submitted", the verb is no status."""
    word = text.whole[value.start : value.end]
    making = "create" in senses(word) or (is_light(word) and root(word) != root("pay"))
    verb = text.before(value, r"\b(?:i|we|i've|we've)(?: have| had)? ")
    written = [fold(each) for values in value.options.values() for each in values]
    inflected = word.endswith("ed") and word not in written
    to_come = text.before(value, r"\b(?:to|will) ") and all(each.endswith("ed") for each in written)
    return bool((making and (verb or inflected)) or (to_come and not word.endswith("ed")))


def disguised_values(text: Text, table: Table) -> list[Value]:
    """Those that begin like an operation: "first aid" is no first, and "not approved yet" is pending."""
    found = [Value(*m.span(), values_meaning("pending", table)) for m in _UNDECIDED.finditer(text.rest)]
    found += [Value(*m.span(), values_holding(m[0], table)) for m in _LIKE_AN_OPERATION.finditer(text.rest)]
    return [value for value in found if value.options]
