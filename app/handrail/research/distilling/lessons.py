"""The executor's own prompts for a request, with the answers that its grammar would have it write."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.suite import Suite
from handrail.executor.forms import as_json
from handrail.executor.interface import Blank, Entry, Executor, Filled, Prompt, Written
from handrail.language.words import Stretch, overlaps
from handrail.models.belief import Thresholds
from handrail.research.distilling.editing import moved, names_in
from handrail.research.distilling.forms import form_of
from handrail.research.distilling.requests import Mention, Message, Request
from handrail.routines.format import Routine, in_language
from handrail.routines.pack import Pack
from handrail.understanding.candidates import is_free_text, live
from handrail.understanding.close_calls import model_agrees
from handrail.understanding.findings import Findings
from handrail.understanding.form import Form
from handrail.understanding.form_prompt import AT_THE_CARD, prompt_for, written
from handrail.understanding.proposals import open_blanks
from handrail.understanding.reading import Context
from handrail.understanding.records import divide
from handrail.understanding.situation import Situation, stop_measuring


@dataclass(frozen=True)
class Lesson:
    prompt: Prompt
    entries: Written

    @property
    def answer(self) -> str:
        return as_json(self.entries)


@dataclass(frozen=True)
class FormLesson(Lesson):
    findings: Findings
    """What the grammar is made from."""


class Listener:
    """Stands where the executor does, so that the prompts are the app's own."""

    thresholds = Thresholds(
        placed=0.5, unaided=0.5
    )  # a model that is believed is shown every value and field
    languages = ("en", "zh")
    is_reader = False

    def __init__(self) -> None:
        self.heard: list[tuple[Prompt, str]] = []

    def add_entry(self, prompt: Prompt, written: Written, blanks: Sequence[Blank], *, may_end: bool) -> Entry:
        self.heard.append((prompt, blanks[0].name))
        return Entry(blanks[0].name, Filled(None), {})


def situation_of(when: Request | Setting, pack: Pack, executor: Executor) -> Situation:
    return Situation(executor, when.today, when.locale, pack.manifest.currency, stop_measuring)


def at_the_card(request: Request) -> Context:
    """What a correction is read against: the right values, so that a misread opening isn't counted twice."""
    return Context(request.opening.values, None, AT_THE_CARD)


def form_lessons(request: Request, suite: Suite) -> list[FormLesson]:
    """None for a form with a value that isn't known, or that the grammar doesn't offer."""
    form = form_of(suite, suite.pack.routines[request.routine])
    situation = situation_of(request, suite.pack, cast(Executor, Listener()))
    opening, unknown = request.opening, request.unknown
    lists = [name for name, spec in form.fields.items() if spec.type == "group" and spec.many]
    lessons = []
    if not any(blank == name or blank.startswith(f"{name}.") for blank in form.blanks for name in unknown):
        taken = [Stretch(each.start, each.end) for each in opening.mentions if each.path[0] in lists]
        lessons.append(_lesson(Findings(form, opening.text, situation, Context(), taken), opening.mentions))
    for name in (name for name in lists if name not in unknown):
        lessons += _record_lessons(form, name, opening, situation)
    if correction := request.correction:
        findings = Findings(form, correction.text, situation, at_the_card(request))
        lessons.append(_lesson(findings, correction.mentions))
    return list(filter(None, lessons))


def close_call(message: str, shortlist: list[Routine], meant: Routine | None) -> Lesson | None:
    """None where the router would not ask the model."""
    listener, setting = Listener(), Setting()
    situation = Situation(cast(Executor, listener), setting.today, setting.locale, None, stop_measuring)
    model_agrees(message, shortlist, situation, "confirmed")
    if not listener.heard:
        return None
    prompt, key = listener.heard[0]
    return Lesson(prompt, [(key, in_language(meant.name, "en") if meant else None)])


def _record_lessons(
    form: Form, group: str, message: Message, situation: Situation
) -> Iterator[FormLesson | None]:
    """As the app divides the message, each part with its own mentions."""
    inner = form.inside(group)
    for part in divide(Findings(inner, message.text, situation, Context())):
        # Several records may share one mention, as in "both yesterday".
        within = {
            (each.path[2:], each.start): moved(each, -part.start).model_copy(update={"path": each.path[2:]})
            for each in message.mentions
            if each.path[0] == group and part.start <= each.start < part.end
        }
        findings = Findings(inner, message.text[part.start : part.end], situation, Context())
        yield _lesson(findings, list(within.values()))


def _lesson(findings: Findings, mentions: Sequence[Mention]) -> FormLesson | None:
    """In the message's order. Values that share their words, as a period's ends do, are in the form's."""
    names = list(findings.form.blanks)
    named = [(name, each) for each in mentions if (name := ".".join(names_in(each.path))) in names]
    entries: list[tuple[str, str | None]] = []
    for name, mention in sorted(named, key=lambda pair: (pair[1].start, names.index(pair[0]))):
        blank = next((each for each in open_blanks(findings, entries) if each.name == name), Blank(name))
        spellings = _spellings(findings, name, mention)
        offered = [each for each in spellings if each in blank.options or each in blank.quote_from]
        if not offered:
            return None
        entries.append((name, offered[0]))
    prompt = prompt_for(findings.form, findings.text, findings.context)
    return FormLesson(prompt, entries, findings) if names else None


def _spellings(findings: Findings, name: str, mention: Mention) -> list[str]:
    spec, place = findings.form.blanks[name], [Stretch(mention.start, mention.end)]
    if spec.choices or spec.type == "boolean" or is_free_text(spec):
        return [written(mention.value)]
    # A last day may be offered only by the length that leads to it, as in "a day off on Friday".
    found = [each for each in live(findings.found[name]) if each.computed or overlaps(each, place)]
    return [each.text for each in found if each.value == mention.value]
