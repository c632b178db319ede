"""A labelled turn as the lesson that the app's own prompt and grammar make of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, cast

from handrail.executor.interface import Blank, Executor
from handrail.language.words import Stretch, overlaps
from handrail.research.distilling.lessons import Lesson, Listener
from handrail.routines.format import in_language
from handrail.understanding.candidates import is_free_text, live
from handrail.understanding.findings import Findings
from handrail.understanding.form import Form
from handrail.understanding.form_prompt import AT_THE_CARD, UNUSED, prompt_for, written
from handrail.understanding.plain import accounts_for, read_plainly
from handrail.understanding.proposals import open_blanks
from handrail.understanding.reading import Context
from handrail.understanding.situation import Situation, stop_measuring


@dataclass(frozen=True)
class Given:
    field: str
    words: Any
    """As the message has them; or a choice's key, or true or false."""
    value: Any = None
    """Where it is known, it finds words that are spelled otherwise, such as "three" for 3."""


@dataclass(frozen=True)
class Turn:
    say: str
    given: list[Given]
    asked: str | None = None
    has: Mapping[str, Any] = field(default_factory=dict)
    unused: str | None = None


def listening(today: date, locale: str) -> Situation:
    return Situation(cast(Executor, Listener()), today, locale, None, stop_measuring)


def lesson_of(form: Form, turn: Turn, situation: Situation) -> Lesson | None:
    """None if code reads it alone, or if the grammar would not offer one of its values."""
    question = in_language(form.blanks[turn.asked].ask, "en") or turn.asked if turn.asked else ""
    context = Context(turn.has, turn.asked, question or AT_THE_CARD * bool(turn.has))
    findings = Findings(form, turn.say, situation, context)
    if accounts_for(findings, read_plainly(findings)):
        return None
    names, entries = list(form.blanks), list[tuple[str, str | None]]()
    for each in sorted(turn.given, key=lambda each: (_place(findings, each), names.index(each.field))):
        blank = next((b for b in open_blanks(findings, entries) if b.name == each.field), Blank(each.field))
        spellings = (text for text in _spellings(findings, each) if text)
        offered = next(
            (text for text in spellings if text in blank.options or text in blank.quote_from), None
        )
        if offered is None:
            return None
        entries.append((each.field, offered))
    entries += [(UNUSED, turn.unused)] if turn.unused else []
    return Lesson(prompt_for(form, turn.say, context), entries)


def _span(findings: Findings, given: Given) -> Stretch | None:
    text, words = findings.text.lower(), written(given.words).lower()
    standing = (each.start for each in live(findings.found[given.field]) if each.text.lower() == words)
    start = next(standing, text.rfind(words))
    return Stretch(start, start + len(words)) if start >= 0 else None


def _place(findings: Findings, given: Given) -> int:
    """Values are written in the message's order, and those that it only implies come last."""
    spec, found = findings.form.blanks[given.field], live(findings.found[given.field])
    if spec.type == "boolean":
        return found[0].start if found else len(findings.text)
    named = [each.start for each in found if each.value == (given.words if spec.choices else given.value)]
    span = _span(findings, given)
    return named[0] if named else span.start if span else len(findings.text)


def _spellings(findings: Findings, given: Given) -> list[str]:
    spec, span = findings.form.blanks[given.field], _span(findings, given)
    if spec.choices or spec.type == "boolean":
        return [written(given.words)]
    if is_free_text(spec):
        return [findings.text[span.start : span.end]] if span else []
    found = live(findings.found[given.field])
    there = [each for each in found if span and overlaps(each, [span])]
    # The closest fit: "2 nights at 189" also holds a bare 189.
    there.sort(key=lambda each: abs(len(each.text) - len(written(given.words))))
    if given.value is not None:
        return [each.text for each in (*there, *found) if each.value == given.value] or [
            each.text for each in there if spec.type in ("date", "time")
        ]
    return [each.text for each in there]
