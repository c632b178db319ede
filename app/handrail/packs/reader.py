"""Turns a pack's files into a checked pack."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from handrail.errors import HandrailError
from handrail.packs.checks import RoutineCheck, check_home, check_manifest, check_rule, check_rule_tools
from handrail.packs.documents import Document, read_document
from handrail.packs.example import without_example
from handrail.packs.files import ROUTINE_FILE, digest_of, overlooked, read_folder
from handrail.packs.mending import mended, moved_lines
from handrail.packs.parts import Parts
from handrail.packs.problems import BrokenPack, Problem
from handrail.packs.routine_calls import check_routine_calls
from handrail.packs.validation import M, validate
from handrail.routines import facts, paper
from handrail.routines.format import Manifest, Routine, Rule, Step, in_language
from handrail.routines.numbering import placed_steps
from handrail.routines.pack import Pack
from handrail.text_files import decode_text


def read_pack(
    files: Mapping[str, bytes], origin: str = "", found: Iterable[Problem] = ()
) -> tuple[Pack, list[Problem]]:
    """The pack and its warnings. Raises `BrokenPack` with every problem if any is an error."""
    parts = read_parts(files, origin, found)
    called = {step.tool for step in parts.calls()}
    for rule, document, index in parts.rules:
        parts.problems += check_rule_tools(rule, called, document, index)
    pack, problems = parts.pack(), sorted(set(parts.problems))
    if pack is None:
        raise BrokenPack(problems)
    return pack, problems


def read_pack_folder(folder: Path) -> tuple[Pack, list[Problem]]:
    return read_pack(read_folder(folder), str(folder), overlooked(folder))


def read_parts(files: Mapping[str, bytes], origin: str = "", found: Iterable[Problem] = ()) -> Parts:
    """As much as can be read, however broken the pack is."""
    reader = _Reader(Parts(without_example(files), digest_of(files), origin, problems=list(found)))
    reader.read_manifest()
    reader.read_routines()
    reader.read_rules()
    return reader.parts


class _Reader:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.problems = parts.problems

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except BrokenPack as broken:
            self.problems += broken.problems

    def shown(self, name: str) -> str:
        return str(Path(self.parts.origin, name))

    def named(self, stem: str) -> list[str]:
        return [name for name in self.parts.files if name.lower() in (f"{stem}.yaml", f"{stem}.yml")]

    def document(self, name: str) -> Document:
        try:
            text = decode_text(self.parts.files[name], "")
        except HandrailError as error:
            _, line, message = str(error).split(":", 2)
            raise BrokenPack([Problem(self.shown(name), int(line), message.strip())]) from None
        document = read_document(self.shown(name), text)
        self.problems += document.warnings
        return document

    def salvage(self, model: type[M], data: Any, document: Document, at: facts.Path = ()) -> M:
        """Reports what breaks the format, and goes on with the rest if it can."""
        with self.collecting():
            return validate(model, data, document, at)
        rest = mended(model, data, document, at, f"unnamed-{len(self.problems)}")
        if rest is None:
            raise BrokenPack([])
        return rest

    def read_manifest(self) -> None:
        if not self.named("pack"):
            message = "the file is missing. A pack needs one, with `format: 1`, `id`, `name` and `version`."
            self.problems.append(Problem(self.shown("pack.yaml"), 1, message))
            return
        with self.collecting():
            document = self.document(self.named("pack")[0])
            manifest = self.salvage(Manifest, document.data, document)
            self.problems += check_manifest(manifest, document)
            # With its list of connections unreadable, every tool would seem to be on an unknown one.
            if manifest.connections or not document.data.get("connections"):
                self.parts.manifest = manifest, document

    def read_routines(self) -> None:
        manifest = self.parts.manifest[0] if self.parts.manifest else None
        names = sorted(name for name in self.parts.files if ROUTINE_FILE.fullmatch(name))
        if not names and manifest and not self.named("policies") and not self.parts.documents:
            message = "no routines. Add a .yaml or .json file."
            self.problems.append(Problem(self.shown("routines"), 1, message))
        first_files: dict[str, str] = {}
        for name in names:
            with self.collecting():
                document = self.document(name)
                routine = self.routine(document, PurePosixPath(name).stem)
                if (first := first_files.setdefault(routine.id, name)) != name:
                    message = f"another routine has the id `{routine.id}`, in {first}. Rename one."
                    self.problems.append(document.problem(("id",), message))
                self.parts.routines.append((routine, document))
                self.problems += RoutineCheck(routine, manifest, document).run()
        if self.parts.manifest and len(self.parts.routines) == len(names):
            self.problems += check_routine_calls(self.parts.routines)
            routines = {routine.id: routine for routine, _ in self.parts.routines}
            self.problems += check_home(self.parts.manifest[0], routines, self.parts.manifest[1])

    def routine(self, document: Document, stem: str) -> Routine:
        data = document.data
        whole_file = isinstance(data, list)
        steps: Any = data if whole_file else data.get("steps") if isinstance(data, dict) else None
        if not (whole_file or paper.is_paper_format(steps)):
            return self.salvage(Routine, data, document)
        at = () if whole_file else ("steps",)
        entries = []
        for index, entry in enumerate(steps):
            with self.collecting():
                entries.append(self.salvage(paper.PaperStep, entry, document, (*at, index)))
        if len(entries) < len(steps):
            raise BrokenPack([])
        try:
            nested = paper.nest(entries)
        except paper.PaperError as error:
            raise BrokenPack([document.problem((*at, error.index), f"{error}.")]) from None
        document.lines.update(_nested_lines(nested, entries, document, at))
        if whole_file:
            # With no description or examples of its own, the routine is found by what its steps say.
            data = {
                "id": re.sub(r"[^\w.-]+", "-", stem).strip("-."),
                "name": re.sub(r"[-_]+", " ", stem).capitalize(),
                "description": "; ".join(in_language(e.name, "en") for e in entries if e.type != "branch"),
            }
        return self.salvage(Routine, {**data, "steps": nested}, document)

    def read_rules(self) -> None:
        for name in self.named("policies"):
            with self.collecting():
                document = self.document(name)
                if not isinstance(document.data, list | None):
                    raise BrokenPack(
                        [document.problem((), "write a list of rules, each starting with `- id:`.")]
                    )
                for index, entry in enumerate(document.data or []):
                    with self.collecting():
                        rule = self.salvage(Rule, entry, document, (index,))
                        earlier = [each for each, _, _ in self.parts.rules]
                        self.problems += check_rule(rule, earlier, document, index)
                        self.parts.rules.append((rule, document, index))


def _nested_lines(
    nested: list[Step], entries: list[paper.PaperStep], document: Document, at: facts.Path
) -> dict[facts.Path, int]:
    """The lines of the paper's flat entries, under the paths of the steps that they became."""
    lines: dict[facts.Path, int] = {}
    left = dict(enumerate(entries))
    for path, step in placed_steps(nested):
        twins = (
            i for i, entry in left.items() if (entry.name, entry.description) == (step.name, step.description)
        )
        if (index := next(twins, None)) is not None:
            del left[index]
            lines |= moved_lines(document, (*at, index), path)
            if path[-4:-3] == ("branches",):
                lines.setdefault(path[:-2], lines.get(path, 1))
    return lines
