"""Each doubt of a draft as a question, with the answers that a click can give."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from handrail.authoring.drafting.phrases import UNTOLD
from handrail.authoring.forms.routine_file import RoutineFile, is_branch
from handrail.packs.documents import read_document
from handrail.packs.doubts import Doubt, doubts_in
from handrail.routines.facts import Path
from handrail.routines.tool_spec import ToolSpec

_UNFINISHED = re.compile("^No tool fits|^The draft (is too long|has no step)|^What should")


@dataclass(frozen=True)
class Answer:
    does: Literal["keep", "remove", "go_on", "ask", "use", "change"]
    """`use` and `change` open the step's form, and the doubt is settled once that is saved."""
    subject: str = ""
    """The parameter to ask for, or the tool to use."""


@dataclass(frozen=True)
class Question:
    words: str
    place: Path | None
    """Of the step or the branch."""
    answers: tuple[Answer, ...]


def questions_in(file: RoutineFile, tools: Mapping[str, ToolSpec]) -> list[Question]:
    return [
        Question(doubt.words, place, tuple(_answers(doubt.words, place, file, tools)))
        for doubt, place in _placed(file)
    ]


def settle(file: RoutineFile, question: Question) -> None:
    for doubt, place in _placed(file):
        if (doubt.words, place) == (question.words, question.place):
            file.text = file.text[: doubt.start] + file.text[doubt.end :]
            return


def answer(
    file: RoutineFile, question: Question, given: Answer, tools: Mapping[str, ToolSpec], language: str
) -> None:
    settle(file, question)
    place = question.place or ()
    if given.does == "remove":
        file.take_out(place)
    elif given.does == "ask":
        template = file.ask_for(given.subject, tools[file.get((*place, "tool"))], language)
        old = file.get((*place, "args", given.subject))
        # One step's check and another's write must be about the same value.
        for path in file.places().values():
            if file.get((*path, "args", given.subject)) == old:
                file.put((*path, "args", given.subject), template)
    elif given.does == "go_on":
        last = (*place, "steps", len(file.get((*place, "steps"))) - 1)
        file.put(last, {"say" if key == "reply" else key: each for key, each in file.get(last).items()})


def _placed(file: RoutineFile) -> Iterator[tuple[Doubt, Path | None]]:
    lines = read_document(file.name, file.text).lines
    starts = sorted((lines[path], path) for path in file.places().values() if path in lines)
    for doubt in doubts_in(file.text):
        yield doubt, next((path for line, path in starts if line > doubt.line), None)


def _answers(
    words: str, place: Path | None, file: RoutineFile, tools: Mapping[str, ToolSpec]
) -> Iterator[Answer]:
    is_unfinished = place is not None and bool(_UNFINISHED.search(words))
    if not is_unfinished:
        yield Answer("keep")
    if place is None:
        return
    entry = file.get(place)
    for name in dict.fromkeys(each.rstrip(".") for each in re.findall(r"[\w-]+\.[\w.-]+", words)):
        if name in tools and name != entry.get("tool"):
            yield Answer("use", name)
    parameter = re.match(r"`([^`]+)`", words)
    given = (entry.get("args") or {}).get(parameter[1]) if parameter else None
    # One click must not let employees name whose record it is.
    if parameter and given is not None and "user.id" not in str(given) and entry.get("tool") in tools:
        yield Answer("ask", parameter[1])
    if is_branch(place) and "ends the routine" in words and "reply" in (entry.get("steps") or [{}])[-1]:
        yield Answer("go_on")
    yield Answer("change")
    if (is_unfinished and words != UNTOLD) or "state this step" in words:
        yield Answer("remove")
