"""Settles choices and yes-or-no fields from the author's aliases, embeddings and the model together."""

from itertools import pairwise
from typing import Any

from handrail.language.refusals import follows_a_no, is_withheld
from handrail.language.words import (
    Stretch,
    find_phrase,
    has_chinese,
    is_negated,
    keywords,
    leftover,
    overlaps,
    words,
)
from handrail.routines.format import wordings
from handrail.routines.functions import as_text
from handrail.understanding.candidates import distinct_values, live, names_of
from handrail.understanding.sheet import Sheet

_MAX_PHRASES = 24
_MAX_NAMES = 400
_RELATED = 0.35
_NEAR = 0.45
_STRONG = 0.6
_SYNONYM = 0.8
_MARGIN = 0.08


def read_choice(sheet: Sheet, name: str) -> None:
    named = live(sheet.found[name])
    if len(distinct_values(named)) == 1:
        sheet.take(name, named[0])
    elif named and (favourite := sheet.favourite(name, named, sheet.situation.sure)):
        sheet.take(name, favourite)
    elif named:
        sheet.doubt(name)


def read_implied_choice(sheet: Sheet, name: str) -> None:
    """No alias was said, so meaning must carry it: "a Vespa" for a motorbike."""
    denied = [each.value for each in sheet.found[name] if each.retracted]
    spec, situation = sheet.form.fields[name], sheet.situation
    partly = _partly_named(sheet, name)
    if partly is not None and (
        name == sheet.asked or sheet.probability(name, as_text(partly)) > situation.likely
    ):
        sheet.reading.values[name] = partly
        return
    ranked = [pair for pair in _by_meaning(sheet, name) if pair[0] not in denied]
    if not ranked:
        return
    (nearest, nearness), runner_up = ranked[0], ranked[1][1] if len(ranked) > 1 else 0.0
    clear = nearness >= _NEAR and nearness - runner_up >= _MARGIN
    synonym = nearness >= _SYNONYM and (has_chinese(sheet.text) or name == sheet.asked)
    if clear and (synonym or sheet.probability(name, as_text(nearest)) > situation.likely):
        sheet.reading.values[name] = nearest
        return
    # The model decides alone when the embedder has no firm view and some word is at least related, or when
    # the alternative is not a question but a default that the model is sure is wrong.
    firm = clear and nearness >= _STRONG
    for key, score in ranked:
        allowed = spec.default is not None or (score >= _RELATED and not firm)
        if allowed and sheet.probability(name, as_text(key)) > situation.sure:
            sheet.reading.values[name] = key


def _partly_named(sheet: Sheet, name: str) -> Any:
    """The one choice that has a word of the message in a longer alias: "nitrogen" for "liquid nitrogen"."""
    spare = [word for word in leftover(sheet.text, sheet.used) if not is_negated(sheet.text, word)]
    said = {word.stem for word in spare} | (keywords(sheet.text) if has_chinese(sheet.text) else set())
    if any(each.retracted for each in sheet.found[name]):
        return None
    said -= keywords(sheet.form.title, name)
    choices = sheet.form.fields[name].choices or {}
    keys = [key for key, aliases in choices.items() if said & keywords(*names_of(key, aliases))]
    return keys[0] if len(keys) == 1 else None


def _by_meaning(sheet: Sheet, name: str) -> list[tuple[Any, float]]:
    names = [
        (key, each)
        for key, aliases in (sheet.form.fields[name].choices or {}).items()
        for each in names_of(key, aliases)
    ]
    phrases = _phrases(sheet, name)
    if not phrases or len(names) > _MAX_NAMES:
        return []
    nearness = sheet.situation.similarities(phrases, [each for _, each in names]).max(axis=0)
    best: dict[Any, float] = {}
    for (key, _), score in zip(names, nearness, strict=True):
        best[key] = max(best.get(key, 0.0), float(score))
    return sorted(best.items(), key=lambda pair: -pair[1])


def _phrases(sheet: Sheet, name: str) -> list[str]:
    """Single words and pairs that no field has used, and that aren't just the errand's own name."""
    general = keywords(sheet.form.title, name, *wordings(sheet.form.fields[name].ask)) | (
        sheet.form.errand_words if name != sheet.asked else set()
    )
    spare = [word for word in leftover(sheet.text, sheet.used) if not word.text.isdigit()]
    spans = [Stretch(word.start, word.end) for word in spare if not has_chinese(word.text)]
    spans += [Stretch(a.start, b.end) for a, b in pairwise(spare) if b.start - a.end <= 1]
    phrases = (sheet.text[span.start : span.end] for span in spans if not is_negated(sheet.text, span))
    return list(dict.fromkeys(phrase for phrase in phrases if keywords(phrase) - general))[:_MAX_PHRASES]


def read_boolean(sheet: Sheet, name: str) -> None:
    """The message must speak of the thing: silence is not a no."""
    message = words(sheet.text)
    telling = sheet.form.telling_words(name) - keywords(sheet.form.title)
    spec = sheet.form.fields[name]
    # A field such as `no_meat` turns the meaning of its own words around.
    if any(word.text in ("no", "not", "non", "without", "skip") for word in words(name)):
        return
    spans: list[Stretch] = [word for word in message if word.meaningful and word.stem in telling]
    spans += [span for pair in telling if has_chinese(pair) for span in find_phrase(message, pair)]
    spans = sorted((span for span in spans if not overlaps(span, sheet.used)), key=lambda span: span.start)
    if not spans:
        return _read_implied_boolean(sheet, name)
    value = not any(is_negated(sheet.text, span) or is_withheld(sheet.text, span) for span in spans)
    by_name = bool(
        keywords(*(sheet.text[s.start : s.end] for s in spans)) & keywords(name, *wordings(spec.label))
    )
    if has_chinese(sheet.text):
        agreed = len(spans) > 1 or by_name
    elif by_name and value and all(follows_a_no(sheet.text, span) for span in spans):
        if not (agreed := sheet.probability(name, "yes") > sheet.situation.sure):
            sheet.doubt(name)
    elif by_name:
        agreed = sheet.probability(name, "no" if value else "yes") < sheet.situation.likely or not value
    else:
        agreed = sheet.probability(name, "yes" if value else "no") > sheet.situation.likely
    if agreed:
        sheet.reading.values[name] = value
        sheet.used += spans


def _read_implied_boolean(sheet: Sheet, name: str) -> None:
    """ "Somewhere to stay" for a hotel: the model must be sure, and some words must be near the question."""
    phrases = _phrases(sheet, name) if sheet.opening else []
    for answer in ("yes", "no"):
        if phrases and sheet.probability(name, answer) > sheet.situation.sure:
            subject = [name.replace("_", " "), *wordings(sheet.form.fields[name].ask)]
            if sheet.situation.similarities(phrases, subject).max() >= _NEAR:
                sheet.reading.values[name] = answer == "yes"
