"""English phrases for a length of time."""

from handrail.language.en.numerals import COUNT

UNITS = {
    "day": ["day"],
    "working day": ["weekday", "workday"],
    "night": ["night"],
    "week": ["week", "wk", "fortnight"],
    "month": ["month"],
}
_KIND_OF_DAY = (
    r"(?:(?P<working>working|business|work)|calendar|single|full|whole|more|consecutive"
    r"|sick|vacation|personal)"
)
ADDED = r"(?:another|extra|additional|further|fewer|less|couple)"
LENGTH = (
    rf"(?<![\w$£€¥#/])(?<!\d[.,-])"
    rf"(?P<count>(?:a )?couple(?: of)?|another(?! {COUNT}\b)|{COUNT})"
    rf"(?:[ -]|(?<=\d))(?:(?:{_KIND_OF_DAY}|{ADDED}) ){{0,2}}"
    r"(?P<unit>weekday|workday|day|night|week|wk|fortnight|month)s?\b"
)
# Around these, the words are only part of a count.
PART_BEFORE = rf"\b(?:half|half of|quarter of|hundred|hundred and|point) |\b{COUNT} (?:or|to) "
PART_AFTER = r"'?s? (?:and a half|or two)\b"
# Around these, they say how late, how often or how much is left.
NO_LENGTH_BEFORE = (
    r"\b(?:in|within|every|per|last|past|once|twice|times|than|up to) "
    r"|\b(?:days?|weeks?|months?),? (?:and )?"
)
NO_LENGTH_AFTER = (
    r"'?s? (?:ago|back(?! to back)|later|earlier|early|late|left|remaining|notice|time|old|before|after"
    r"|from now|in advance|(?:a|per|each|every) (?:week|month|year)|or (?:so|more)"
    rf"|(?:and )?{COUNT} days?)\b"
)
PRICE_BEFORE = r"(?:[$£€¥][\d.,]+|\d|dollars|pounds|euros|hours|km|miles) "
