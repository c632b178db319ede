"""Reads a pack with its tests, and reports every mistake in them with its file and line."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.validators import validator_for
from pydantic import BaseModel

from handrail.authoring.trials import dialogues as model
from handrail.authoring.trials.branches import ways
from handrail.authoring.trials.dialogues import Dialogue, Stub, Stubs
from handrail.authoring.trials.tool_specs import full_name, is_built_in, tool_specs
from handrail.errors import HandrailError
from handrail.packs.documents import Document, read_document
from handrail.packs.example import without_example
from handrail.packs.problems import BrokenPack, Problem
from handrail.packs.reader import read_pack
from handrail.packs.validation import validate
from handrail.routines import facts
from handrail.routines.pack import Pack
from handrail.routines.tool_spec import ToolSpec
from handrail.settings import User
from handrail.suggestions import suggest
from handrail.text_files import decode_text, read_text

M = TypeVar("M", bound=BaseModel)

_TEST_FILE = re.compile(r"tests/.+\.ya?ml", re.IGNORECASE)
_TOOLS_FILE = re.compile(r"tests/tools\.ya?ml", re.IGNORECASE)
_PARTS: dict[type[BaseModel], dict[str, type[BaseModel]]] = {
    model.DialogueFile: {"user": User, "stubs": Stub, "tests": Dialogue},
    Dialogue: {"user": User, "stubs": Stub, "interrupt": model.Interruption, "expect": model.Expectations},
    model.Expectations: {"writes": model.ExpectedCall, "calls": model.ExpectedCall},
}


@dataclass(frozen=True)
class Case:
    """A dialogue with its file's settings filled in, and tools by their full names."""

    dialogue: Dialogue
    stubs: list[Stubs]
    """The test's own, its file's and those of `tools.yaml`."""
    document: Document
    at: facts.Path

    def problem(self, message: str, *path: str | int) -> Problem:
        return self.document.problem((*self.at, *path), message)


@dataclass(frozen=True)
class Suite:
    files: Mapping[str, bytes]
    pack: Pack
    tools: dict[str, ToolSpec]
    stubs: Stubs
    """Those of `tools.yaml`."""
    cases: list[Case]


def read_suite(files: Mapping[str, bytes], origin: str = "", pack: Pack | None = None) -> Suite:
    """Raises `BrokenPack`. Give `pack` if these files have already been read."""
    reader = _Reader(files, origin, pack or read_pack(files, origin)[0])
    names = sorted(filter(_TEST_FILE.fullmatch, without_example(files)))
    for name in filter(_TOOLS_FILE.fullmatch, names):
        with reader.collecting():
            reader.read_tools(reader.document(name))
    for name in (name for name in names if not _TOOLS_FILE.fullmatch(name)):
        with reader.collecting():
            reader.read_tests(reader.document(name))
    if reader.problems:
        raise BrokenPack(sorted(set(reader.problems)))
    return Suite(files, reader.pack, reader.tools, reader.stubs, reader.cases)


def read_cases(suite: Suite, path: Path) -> list[Case]:
    """Dialogues for its pack that are kept elsewhere, in a file or a folder. Raises `BrokenPack`."""
    found = sorted(path.rglob("*.y*ml")) if path.is_dir() else [path]
    reader = _Reader({}, "", suite.pack)
    reader.tools, reader.stubs = suite.tools, suite.stubs
    for file in (file for file in found if file.stem != "tools"):
        with reader.collecting():
            reader.read_tests(read_document(str(file), read_text(file)))
    if reader.problems:
        raise BrokenPack(sorted(set(reader.problems)))
    if not reader.cases:
        raise HandrailError(
            f"{path} holds no dialogues. Write them as in docs/pack-tests.md, in .yaml files."
        )
    return reader.cases


def _of_user(setting: model.Setting) -> dict[str, Any]:
    """What it says about the user, so that `user: {roles: [manager]}` keeps the id."""
    return setting.user.model_dump(exclude_unset=True) if "user" in setting.model_fields_set else {}


def _validate(kind: type[M], data: Any, document: Document, at: facts.Path) -> M:
    """Each part is validated on its own, so that a mistyped key is compared with that part's keys."""
    problems: list[Problem] = []

    def part(inner: type[BaseModel], value: Any, path: facts.Path) -> Any:
        if isinstance(value, list):
            return [each for i, item in enumerate(value) if (each := part(inner, item, (*path, i)))]
        try:
            return _validate(inner, value, document, path)
        except BrokenPack as broken:
            problems.extend(broken.problems)
            return None

    if isinstance(data, dict):
        data = dict(data)
        for key, inner in _PARTS.get(kind, {}).items():
            if key == "stubs" and isinstance(data.get(key), dict):
                data[key] = {tool: part(inner, v, (*at, key, tool)) or [] for tool, v in data[key].items()}
            elif key != "stubs" and key in data:
                data[key] = part(inner, data[key], (*at, key))
                if data[key] is None:
                    del data[key]
    try:
        valid = validate(kind, data, document, at)
    except BrokenPack as broken:
        raise BrokenPack(problems + broken.problems) from None
    if problems:
        raise BrokenPack(problems)
    return valid


class _Reader:
    def __init__(self, files: Mapping[str, bytes], origin: str, pack: Pack) -> None:
        self.files, self.origin, self.pack = files, origin, pack
        self.tools = tool_specs(pack, {})
        self.stubs: Stubs = {}
        self.cases: list[Case] = []
        self.problems: list[Problem] = []

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except BrokenPack as broken:
            self.problems += broken.problems

    def document(self, name: str) -> Document:
        shown = str(Path(self.origin, name))
        try:
            text = decode_text(self.files[name], "")
        except HandrailError as error:
            _, line, message = str(error).split(":", 2)
            raise BrokenPack([Problem(shown, int(line), message.strip())]) from None
        return read_document(shown, text)

    def read_tools(self, document: Document) -> None:
        if not isinstance(document.data, dict | None):
            raise BrokenPack([document.problem((), "write a line for each tool: `name: {read_only: true}`.")])
        described = {}
        for written, entry in (document.data or {}).items():
            with self.collecting():
                name = full_name(str(written), self.pack, self.tools)
                described[name] = tool = validate(model.ToolDescription, entry, document, (written,))
                if "result" in tool.model_fields_set:
                    self.stubs[name] = [Stub(result=tool.result)]
                for key, schema in (("schema", tool.input_schema), ("output_schema", tool.output_schema)):
                    try:
                        validator_for(schema or {}, default=Draft202012Validator).check_schema(schema or {})
                    except SchemaError as error:
                        message = f"not a JSON Schema: {error.message}. Copy it from the tool's server."
                        self.problems.append(document.problem((written, key, *error.path), message))
        self.tools = tool_specs(self.pack, described)

    def read_tests(self, document: Document) -> None:
        if not isinstance(document.data, dict):
            raise BrokenPack(
                [document.problem((), "write `tests:`, and under it a `- name:` for each test.")]
            )
        file = _validate(model.DialogueFile, document.data, document, ())

        def in_file(message: str, *path: str | int) -> Problem:
            return document.problem(path, message)

        shared = self.checked_stubs(file, in_file)
        for index, own in enumerate(file.tests):
            inherited = model.Setting.model_fields.keys() - own.model_fields_set - {"stubs"}
            place = Case(own, [], document, ("tests", index))
            if any(own.name == earlier.name for earlier in file.tests[:index]):
                self.problems.append(place.problem("another test here has this name. Rename one.", "name"))
            user = model.Setting().user.model_copy(update=_of_user(file) | _of_user(own))
            dialogue = own.model_copy(update={key: getattr(file, key) for key in inherited} | {"user": user})
            dialogue = dialogue.model_copy(update={"expect": self.checked_expectations(dialogue, place)})
            stubs = [self.checked_stubs(own, place.problem), shared, self.stubs]
            self.cases.append(Case(dialogue, stubs, document, place.at))

    def checked_stubs(self, setting: model.Setting, problem: Callable[..., Problem]) -> Stubs:
        """Also checks the routine, which is set in the same two places."""
        if setting.routine is not None and setting.routine not in self.pack.routines:
            hint = suggest(setting.routine, self.pack.routines)
            self.problems.append(problem(f"the pack has no routine `{setting.routine}`. {hint}", "routine"))
        for tool in filter(is_built_in, setting.stubs):
            self.problems.append(problem(f"`{tool}` runs for real in tests. Remove its stub.", "stubs", tool))
        return {self.checked_tool(tool, problem, "stubs", tool): each for tool, each in setting.stubs.items()}

    def checked_tool(self, written: str, problem: Callable[..., Problem], *path: str | int) -> str:
        name = full_name(written, self.pack, self.tools)
        if name not in self.tools and not is_built_in(name):
            self.problems.append(problem(f"no routine calls `{written}`. {suggest(name, self.tools)}", *path))
        return name

    def checked_expectations(self, dialogue: Dialogue, case: Case) -> model.Expectations:
        expect, routines = dialogue.expect, list(self.pack.routines.values())
        if dialogue.routine in self.pack.routines and not (dialogue.interrupt or dialogue.then):
            routines = [self.pack.routines[dialogue.routine]]
        inputs = {name for routine in routines for name in routine.inputs} | {"branch", "routine"}
        inputs |= {name for tool in self.tools.values() for name in [*tool.parameters, *tool.required]}
        known = {
            "branches": {name for routine in routines for way in ways(routine) for name in way.names},
            "policies": {rule.id for rule in self.pack.rules},
            "never_asks": inputs,
        }
        for key, names in known.items():
            for index, name in enumerate(getattr(expect, key) or ()):
                if (name.partition(".")[0] if key == "never_asks" else name) not in names:
                    message = f"`{key}`: there is no `{name}`. {suggest(name, names)}"
                    self.problems.append(case.problem(message, "expect", key, index))
        calls = {
            key: [
                call.model_copy(update={"tool": self.checked_tool(call.tool, case.problem, "expect", key, i)})
                for i, call in enumerate(listed)
            ]
            for key, listed in (("writes", expect.writes), ("calls", expect.calls))
            if listed
        }
        return expect.model_copy(update=calls)
