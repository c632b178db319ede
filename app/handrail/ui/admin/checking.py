"""What the editor knows about the text as it stands: its problems, its doubts and its routines' steps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import TYPE_CHECKING, Literal, NamedTuple

from handrail.dialogue import events as ev
from handrail.errors import HandrailError
from handrail.packs.doubts import OPEN_DOUBT
from handrail.packs.problems import BrokenPack, Problem
from handrail.routines.format import Manifest, Routine
from handrail.routines.numbering import every_step

if TYPE_CHECKING:
    from handrail.dialogue.voice import Voice
    from handrail.packs.offered import LiveTools
    from handrail.packs.parts import Parts


class Finding(NamedTuple):
    kind: Literal["error", "warning", "doubt", "note"]
    file: str
    line: int
    message: str


class Sketch(NamedTuple):
    started: ev.RoutineStarted
    lines: dict[str, int]
    """Where each step is written."""


@dataclass(frozen=True)
class Checked:
    findings: list[Finding] = field(default_factory=list)
    sketches: dict[str, Sketch] = field(default_factory=dict)
    """By file."""
    connections: list[str] = field(default_factory=list)
    manifest: Manifest | None = None
    routines: dict[str, Routine] = field(default_factory=dict)


def check(files: Mapping[str, bytes], found: Sequence[Problem], tools: "LiveTools", locale: str) -> Checked:
    from handrail.authoring.trials.suite import read_suite
    from handrail.dialogue.voice import Voice
    from handrail.packs.files import SIGNATURE_FILE
    from handrail.packs.reader import read_parts
    from handrail.packs.review import review_parts
    from handrail.packs.signing import verified_key

    parts = read_parts(files, "", found)
    review = review_parts(parts, tools=tools)
    problems = list(review.problems)
    try:
        if review.pack:
            read_suite(files, "", review.pack)
    except BrokenPack as broken:
        problems += broken.problems
    try:
        verified_key(files, "")
    except HandrailError:
        message = "the signature no longer fits. Delete this file, and sign the pack when you build it."
        problems.append(Problem(SIGNATURE_FILE, 1, message))
    findings = sorted(
        map(finding_of, problems), key=lambda each: ["error", "warning", "doubt"].index(each.kind)
    )
    manifest = parts.manifest[0] if parts.manifest else None
    routines = {routine.id: routine for routine, _ in parts.routines}
    return Checked(findings, dict(_sketches(parts, Voice(locale))), parts.connections, manifest, routines)


def finding_of(problem: Problem) -> Finding:
    file, message = PurePath(problem.file).as_posix(), problem.message.removeprefix(OPEN_DOUBT)
    if message != problem.message:
        return Finding("doubt", file, problem.line, message)
    return Finding("warning" if problem.warning else "error", file, problem.line, message)


def _sketches(parts: "Parts", voice: "Voice") -> Iterator[tuple[str, Sketch]]:
    from handrail.routines.numbering import placed_steps
    from handrail.runs.outlines import outline_of

    for routine, document in parts.routines:
        file = PurePath(document.file).as_posix()
        places = {id(step): at for at, step in placed_steps(routine.steps)}
        lines = {key: document.problem(places[id(step)], "").line for key, step in every_step(routine.steps)}
        outline, name = outline_of(routine.steps, voice), voice.text(routine.name)
        yield file, Sketch(ev.RoutineStarted(routine=routine.id, run=file, name=name, outline=outline), lines)
