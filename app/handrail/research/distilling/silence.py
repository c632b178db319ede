"""Whether a message surely says nothing about an input. Leaving it out is taught only then."""

import re
from collections.abc import Sequence

from handrail.language.folding import HAN, Span
from handrail.language.words import CALENDAR_WORDS, Word, has_chinese, keywords, leftover, overlaps, words
from handrail.research.distilling.wordings import general
from handrail.routines.format import Input, wordings
from handrail.understanding.candidates import Candidate, candidates, is_free_text, live, names_of
from handrail.understanding.form import Form
from handrail.understanding.situation import Situation

_HINTS_AT = 0.55
"""A word this near to an alias, or to the subject of a yes or no, may imply an answer."""
_TIME = CALENDAR_WORDS | keywords("week weekend fortnight month quarter tonight") | set("周月季")
_TIME_OF_DAY = keywords("morning noon lunch afternoon evening night tonight early late") | set("早午晚")
_HAN_RUN = re.compile(f"[{HAN}]+")


def telling(form: Form, text: str, taken: Sequence[Span]) -> list[Word]:
    """The words that are neither values, nor the errand's own, nor those of any request."""
    own = [general("en")["idle"], general("zh")["idle"], form.title, *form.fields]
    own += [each for spec in form.fields.values() for each in [*wordings(spec.label), *wordings(spec.ask)]]
    own += _HAN_RUN.findall(form.topic)[:1]
    own += [_without_values(each.text, each.inputs) for each in form.examples if each.inputs is not None]
    idle = {word.stem for word in words(" ".join(own))}
    return [word for word in leftover(text, taken) if word.stem not in idle]


def names_left(text: str, taken: Sequence[Span]) -> list[Word]:
    """What looks like part of a name or a code."""
    found = []
    for word in words(text):
        typed = text[word.start : word.end]
        if overlaps(word, taken) or has_chinese(typed) or not word.meaningful or word.stem in CALENDAR_WORDS:
            continue
        opens = text[: word.start].rstrip()[-1:] in ("", ".", "?", "!")
        if has_chinese(text) or re.search(r"\d", typed) or (typed[0].isupper() and not opens):
            found.append(word)
    return found


def possible_values(spec: Input, text: str, situation: Situation) -> list[Candidate]:
    """The 3 of "3 people" is no amount of money."""
    found = live(candidates(spec, text, situation))
    return [each for each in found if spec.type != "money" or each.has_currency or not each.unit]


def is_silent(form: Form, name: str, text: str, taken: Sequence[Span], situation: Situation) -> bool:
    """`taken`: where the message gives other inputs."""
    spec = form.fields[name]
    if spec.source:
        return True
    if spec.type == "group":
        inner = form.inside(name)
        # An aside that merely hints at a choice makes no record of a list.
        hinted = [leaf for leaf, each in inner.fields.items() if spec.many and each.choices]
        return not any(possible_values(inner.fields[leaf], text, situation) for leaf in hinted) and all(
            is_silent(inner, leaf, text, taken, situation) for leaf in inner.fields.keys() - hinted
        )
    if any(spec.choices or not overlaps(each, taken) for each in possible_values(spec, text, situation)):
        return False
    spare = telling(form, text, taken)
    if spec.type == "boolean" and keywords(text) & (form.telling_words(name) - keywords(form.title)):
        return False
    if spec.choices or spec.type == "boolean":
        return not _may_imply(name, spec, _phrases(text, spare), situation)
    if is_free_text(spec):
        plain_name = form.holds_a_name(name) and not has_chinese(text) and not names_left(text, taken)
        return plain_name or not spare
    # Time may be spoken of in a way that code can't resolve.
    vague = {"date": _TIME, "month": _TIME, "time": _TIME_OF_DAY}.get(spec.type, set())
    return not any(word.stem in vague for word in leftover(text, taken))


def _may_imply(name: str, spec: Input, phrases: list[str], situation: Situation) -> bool:
    subjects = [each for choice in (spec.choices or {}).items() for each in names_of(*choice)]
    subjects = subjects or [name.replace("_", " "), *wordings(spec.label)]
    return bool(phrases) and bool(situation.similarities(phrases, subjects).max() >= _HINTS_AT)


def _phrases(text: str, spare: list[Word]) -> list[str]:
    """Each word; in Chinese, each character with the next."""
    pairs = (text[word.start : word.end + has_chinese(word.text)] for word in spare)
    return [phrase for phrase in pairs if not phrase.isdigit()]


def _without_values(text: str, given: object) -> str:
    if isinstance(given, dict | list):
        for each in given.values() if isinstance(given, dict) else given:
            text = _without_values(text, each)
        return text
    return text.replace(str(given), " ")
