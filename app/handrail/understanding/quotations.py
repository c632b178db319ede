"""Free text: the model quotes it from the message, and code trims the quotation or rejects it."""

import re

from handrail.language.acts import is_correction
from handrail.language.words import Stretch, has_chinese, keywords, leftover, overlaps, words
from handrail.understanding.candidates import Candidate
from handrail.understanding.cues import cue
from handrail.understanding.form import Form
from handrail.understanding.sheet import Sheet

_PROPER_NOUNS = keywords(
    "name city town country company organisation organization supplier vendor 姓名 城市 公司"
)
_FROM_NAMES = {"from", "origin", "departure", "source"}
_TO_NAMES = {"to", "destination", "arrival", "recipient"}
_TOWARDS = re.compile(r"(?:\bto |[去到往至飞])$", re.IGNORECASE)
_AWAY_FROM = re.compile(r"(?:\bfrom |从)$", re.IGNORECASE)
_DANGLING = frozenset(
    {"on", "for", "from", "to", "at", "in", "by", "and", "with", "of", "is", "it", "the", "please"}
)


def read_quotation(sheet: Sheet, name: str) -> None:
    if _worth_asking(sheet, name):
        _take_models_quotation(sheet, name)
        if sheet.is_open(name) and sheet.opening:
            _take_lone_name(sheet, name)


def is_name(form: Form, name: str) -> bool:
    """Whether the field's own name or its examples show that it holds a proper noun."""
    taught = [value for _, value, _ in form.taught(name) if not has_chinese(value)]
    return bool(keywords(name) & _PROPER_NOUNS) or (bool(taught) and all(map(_has_capital, taught)))


def _take_lone_name(sheet: Sheet, name: str) -> None:
    """The model missed it, but one name is left and the words around it point to this field."""
    names = sheet.names()
    if len(names) != 1:
        return
    rivals = [other for other in sheet.of_type("text") if sheet.is_open(other) and is_name(sheet.form, other)]
    placed = rivals == [name] and (sheet.form.is_record or cue(sheet, name, names[0]) > 0)
    following = words(sheet.text[names[0].end :][:40])[:1]
    if placed or (following and {following[0].stem} == keywords(name)):  # "the Leeds office"
        sheet.take(name, names[0])


def _take_models_quotation(sheet: Sheet, name: str) -> None:
    filled = sheet.opinion.get(name)
    if not filled or not filled.value or filled.probability <= sheet.situation.likely:
        return
    span = _trimmed(sheet, filled.value.strip())
    if span is None:
        return
    quote = sheet.text[span.start : span.end]
    if _belongs_elsewhere(sheet, name, Candidate(span.start, span.end, quote, quote)):
        return
    says_something = keywords(quote) - sheet.form.errand_words - sheet.form.own_words(name)
    if (
        says_something
        and _has_the_right_shape(sheet, name, quote)
        and sheet.form.fields[name].fits_pattern(quote)
    ):
        sheet.reading.values[name] = quote
        sheet.used.append(span)


def _belongs_elsewhere(sheet: Sheet, name: str, quotation: Candidate) -> bool:
    """A model that lacks one value often puts another in its place, against the wording around it."""
    said, before = {word.text for word in words(name)}, sheet.text[: quotation.start]
    if (said & _FROM_NAMES and _TOWARDS.search(before)) or (said & _TO_NAMES and _AWAY_FROM.search(before)):
        return True
    own = cue(sheet, name, quotation)
    for other in sheet.of_type("text"):
        theirs = sheet.opinion[other].value
        if other != name and theirs == sheet.opinion[name].value and cue(sheet, other, quotation) >= own:
            return True
    return False


def _worth_asking(sheet: Sheet, name: str) -> bool:
    spare = keywords(*(word.text for word in leftover(sheet.text, sheet.used))) or has_chinese(sheet.text)
    if not spare or sheet.opening:
        return bool(spare)
    named = bool(keywords(sheet.text) & sheet.form.telling_words(name))
    if name in sheet.current:
        return named or (is_correction(sheet.text) and not sheet.reading)
    return named or name == sheet.asked


def _trimmed(sheet: Sheet, quote: str) -> Stretch | None:
    """The quotation up to the first value that belongs to another field."""
    start = sheet.text.find(quote)
    if start < 0:
        return None
    inside = [word for word in words(sheet.text) if start <= word.start and word.end <= start + len(quote)]
    # A choice's alias may well be part of a description; a date, an amount or another quotation is not.
    aliases = [each for name in sheet.of_type("choice") for each in sheet.found[name]]
    taken = [span for span in sheet.used if span not in aliases]
    whole = len(inside)
    while inside and overlaps(inside[0], taken):
        inside.pop(0)
    stop = next((index for index, word in enumerate(inside) if overlaps(word, taken)), len(inside))
    inside = inside[:stop]
    while inside and len(inside) < whole and inside[-1].text in _DANGLING:
        inside.pop()
    while inside and inside[0].start > start and inside[0].text in _DANGLING - {"the"}:
        inside.pop(0)
    if not inside:
        return None
    if len(inside) == whole:
        return Stretch(start, start + len(quote.rstrip(" ,.;:，。；")))
    return Stretch(inside[0].start, inside[-1].end)


def _has_the_right_shape(sheet: Sheet, name: str, quote: str) -> bool:
    """A field that its examples or its wording show to be a name needs something that looks like one."""
    taught = [value for _, value, _ in sheet.form.taught(name) if not has_chinese(value)]
    if taught and len(words(quote)) > 3 * max(len(words(value)) for value in taught) + 3:
        return False
    writes_capitals = _has_capital(re.sub(r"\bI\b|(?:^|[.!?] )\w", "", sheet.text))
    if has_chinese(quote) or not is_name(sheet.form, name):
        return True
    return _has_capital(quote) or (
        not writes_capitals and sheet.opinion[name].probability > sheet.situation.sure
    )


def _has_capital(text: str) -> bool:
    return any(character.isupper() or character.isdigit() for character in text)
