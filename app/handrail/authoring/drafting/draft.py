"""Turns a few lines of prose into a routine that passes `pack check`, with its doubts marked."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from handrail.authoring.drafting.assembly import Assembly
from handrail.authoring.drafting.choosing import Choice, choose_tools
from handrail.authoring.drafting.examples import example_requests
from handrail.authoring.drafting.glossary import label, terms
from handrail.authoring.drafting.matching import ToolIndex
from handrail.authoring.drafting.measuring import add_measure
from handrail.authoring.drafting.outline import Action, Outline, outline_of
from handrail.authoring.drafting.phrases import phrase, sentence_case, shortened
from handrail.authoring.drafting.profiles import bare_name, summary
from handrail.authoring.yaml_writing import Noted, routine_yaml
from handrail.errors import HandrailError
from handrail.executor.interface import Executor
from handrail.language.words import has_chinese, words
from handrail.routines.tool_spec import ToolSpec

_ARTICLES = ("a", "an", "the", "for", "of", "to")


@dataclass(frozen=True)
class Draft:
    routine_id: str
    yaml: str
    doubts: tuple[str, ...]
    """Each is also a `# TODO` comment in the text."""
    connections: tuple[str, ...]
    """Those that its pack must list."""
    tools: tuple[str | None, ...] = ()
    """For each step of the prose that needs a tool, in order: the one chosen, or None if none fits."""


def draft_routine(
    prose: str,
    tools: Sequence[ToolSpec],
    executor: Executor,
    *,
    bind: Mapping[str, Any] = MappingProxyType({}),
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Draft:
    """`bind` is the pack's: its parameters are left out of the calls. `on_progress` may raise to cancel."""
    outline = require_steps(prose)
    language = _language(prose)
    choices = choose_tools(
        outline, ToolIndex(tools, executor), executor, lambda done, total: on_progress(done, total + 1)
    )
    on_progress(len(choices), len(choices) + 1)
    added = add_measure(outline.steps, choices, tools, language)
    assembly = Assembly(outline, choices | added, bind.keys(), language, executor)
    subjects, main = _purpose(outline.title, choices, language)
    routine_id = _routine_id(outline.title, main)
    routine = {
        "id": routine_id,
        "name": sentence_case(shortened(subjects[0].rstrip("."), 60)),
        "description": sentence_case(subjects[-1] if main is None or language == "zh" else summary(main)),
        "examples": example_requests(subjects, main, language, executor),
        "inputs": assembly.inputs,
        "steps": assembly.steps,
    }
    data = {key: value for key, value in routine.items() if value}
    chosen = [
        tool.name if tool else None
        for choice in choices.values()
        if choice.role in ("call", "gap")
        for tool in ([choice.tool, choice.opposite] if choice.opposite else [choice.tool])
    ]
    used = [*chosen, *(choice.tool.name for choice in added.values() if choice.tool)]
    connections = sorted({name.partition(".")[0] for name in used if name})
    on_progress(len(choices) + 1, len(choices) + 1)
    return Draft(
        routine_id, routine_yaml(data), tuple(_doubts(assembly.steps)), tuple(connections), tuple(chosen)
    )


def require_steps(prose: str) -> Outline:
    outline = outline_of(prose)
    if not outline.steps:
        raise HandrailError(
            "The draft has no steps. Write what should happen, as in "
            '"check the balance; if enough, submit; otherwise tell them".'
        )
    return outline


def _language(prose: str) -> str:
    each = [has_chinese(word.text) for word in words(prose[:2000])]
    return "zh" if sum(each) > len(each) / 2 else "en"


def _purpose(
    title: str, choices: Mapping[Action, Choice], language: str
) -> tuple[list[str], ToolSpec | None]:
    """Wordings of what the routine is for, and the tool that it leads up to."""
    calls = [(action, choice.tool) for action, choice in choices.items() if choice.tool]
    writes = [(action, tool) for action, tool in calls if not tool.read_only]
    if not calls:
        return [title or next((action.text for action in choices), phrase("untitled", language))], None
    action, tool = writes[0] if writes else calls[-1]
    if len(writes) > 1 and title:
        action, tool = max(writes, key=lambda call: len(terms(title) & terms(call[0].text, call[1].name)))
    named = label(bare_name(tool), "en")
    # "Submit it" says nothing by itself.
    own = action.text if terms(action.verb.rest) - terms("request") else ""
    subjects = [title, own] if language == "zh" else [title or named, own, summary(tool)]
    return list(dict.fromkeys(filter(None, subjects))) or [named], tool


def _routine_id(title: str, main: ToolSpec | None) -> str:
    for source in (title if title.isascii() else "", label(bare_name(main), "en") if main else ""):
        if parts := [
            word for word in re.findall("[a-z0-9]+", source.lower().replace("'", "")) if word not in _ARTICLES
        ]:
            return "-".join(parts[:5])[:60].rstrip("-")
    return "new-routine"


def _doubts(entries: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    for entry in entries:
        yield from (f"{entry['name']}: {note}" for note in (entry.notes if isinstance(entry, Noted) else ()))
        yield from _doubts(entry.get("branches") or entry.get("steps") or ())
