"""The executor's own prompts for a request, with the answers that its grammar would have it write."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import cast

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.suite import Suite
from handrail.executor.interface import Blank, Executor, ExecutorError, Filled, Prompt
from handrail.language.words import Stretch, overlaps
from handrail.research.distilling.editing import moved
from handrail.research.distilling.forms import form_of
from handrail.research.distilling.requests import Mention, Message, Request
from handrail.routines.format import Routine, in_language
from handrail.routines.functions import as_text
from handrail.routines.pack import Pack
from handrail.understanding.candidates import is_free_text, live
from handrail.understanding.close_calls import model_agrees
from handrail.understanding.form import Form
from handrail.understanding.records import divide
from handrail.understanding.sheet import Sheet
from handrail.understanding.situation import Situation


@dataclass(frozen=True)
class Lesson:
    prompt: Prompt
    blanks: tuple[Blank, ...]
    values: dict[str, str | None]
    """The right option for each blank."""

    @property
    def answer(self) -> str:
        return json.dumps(self.values, ensure_ascii=False).replace("<", "\\u003c")


class _Listener:
    """Stands where the executor does, so that the prompts are the reader's own."""

    confidence = 1.0

    def __init__(self) -> None:
        self.heard: list[tuple[Prompt, tuple[Blank, ...]]] = []

    def fill(self, prompt: Prompt, blanks: Sequence[Blank]) -> dict[str, Filled]:
        self.heard.append((prompt, tuple(replace(blank, deferred=False) for blank in blanks)))
        return {blank.name: Filled(None) for blank in blanks}


def situation_of(when: Request | Setting, pack: Pack, executor: Executor) -> Situation:
    return Situation(executor, when.today, when.locale, pack.manifest.currency, _stop)


def _stop(message: str) -> None:
    """In a chat a failed model only means more questions. Here it would falsify a score."""
    raise ExecutorError(message)


def form_lessons(request: Request, suite: Suite) -> list[Lesson]:
    """None for a form with a value that isn't known, or that its blank doesn't offer."""
    pack, listener = suite.pack, _Listener()
    form = form_of(suite, pack.routines[request.routine])
    situation = situation_of(request, pack, cast(Executor, listener))
    lessons = []
    for message in filter(None, (request.opening, request.correction)):
        unknown = request.unknown if message is request.opening else ()
        for sheet, mentions in _sheets(form, message, situation, unknown):
            if not sheet.opinion or not sheet.opinion.get(next(iter(sheet.opinion))):
                continue
            prompt, blanks = listener.heard[-1]
            options = {each.path[-1]: _option(sheet, each) for each in mentions}
            if None not in options.values() and len(options) == len(mentions):
                lessons.append(Lesson(prompt, blanks, {each.name: options.get(each.name) for each in blanks}))
    return lessons


def close_call(message: str, shortlist: list[Routine], meant: Routine | None) -> Lesson | None:
    """None where the router would not ask the model."""
    listener = _Listener()
    model_agrees(message, shortlist, cast(Executor, listener), clear_lead=False)
    if not listener.heard:
        return None
    prompt, blanks = listener.heard[0]
    return Lesson(prompt, blanks, {blanks[0].name: in_language(meant.name, "en") if meant else None})


def _sheets(
    form: Form, message: Message, situation: Situation, unknown: Sequence[str] = ()
) -> Iterator[tuple[Sheet, list[Mention]]]:
    """As the reader divides the message, each part with the mentions of its own blanks."""
    text = message.text
    if not form.blanks.keys() & unknown:
        own = [each for each in message.mentions if each.path[0] in form.blanks]
        yield Sheet(form, text, situation, None, None), own
    for name, spec in form.fields.items():
        if spec.type != "group" or name in unknown:
            continue
        inner = form.inside(name)
        inside = [each for each in message.mentions if each.path[0] == name]
        if not spec.many:
            own_paths = tuple(each.model_copy(update={"path": each.path[1:]}) for each in inside)
            yield from _sheets(inner, Message(text=text, mentions=own_paths), situation)
            continue
        end = 0
        for part in divide(Sheet(inner, text, situation, None, None)):
            start = text.index(part.text, end)
            end = start + len(part.text)
            # Several records may share one mention, as in "both yesterday".
            within = {
                (each.path[-1], each.start): moved(each, -start)
                for each in inside
                if start <= each.start < end and each.path[-1] in inner.blanks
            }
            yield Sheet(inner, part.text, situation, None, None), list(within.values())


def _option(sheet: Sheet, mention: Mention) -> str | None:
    name = str(mention.path[-1])
    spec, value = sheet.form.fields[name], mention.value
    if spec.choices:
        return as_text(value)
    if spec.type == "boolean":
        return "yes" if value else "no"
    if is_free_text(spec):
        return value if value in sheet.text else None
    place = [Stretch(mention.start, mention.end)]
    fitting = (each for each in live(sheet.found[name]) if each.value == value and overlaps(each, place))
    return next((each.text for each in fitting), None)
