"""The folder that `handrail distill` writes."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from handrail.authoring.trials.suite import Suite, read_suite
from handrail.errors import HandrailError
from handrail.executor.interface import Prompt
from handrail.packs.files import read_folder
from handrail.research.distilling.requests import Request, Split
from handrail.routines.pack import Pack
from handrail.text_files import read_text, write_whole

T = TypeVar("T")

FORMAT = 3
MANIFEST = "manifest.json"
_AGAIN = "Run `handrail distill` with this folder as --output."


@dataclass(frozen=True)
class Dataset:
    folder: Path
    manifest: dict[str, Any]

    @classmethod
    def open(cls, folder: Path) -> Self:
        file = folder / MANIFEST
        if not file.is_file():
            raise HandrailError(f"{folder} is not a finished dataset, as it has no {MANIFEST}. {_AGAIN}")
        try:
            manifest = json.loads(read_text(file))
            ids = [each["id"] for each in manifest["packs"]]
            made_in = manifest["format"] if all(isinstance(each, str) and each for each in ids) else None
        except (ValueError, KeyError, TypeError):
            made_in = None
        if made_in in range(1, FORMAT):
            raise HandrailError(
                f"{folder} was made by an earlier version of Handrail, and teaches prompts that this one "
                f"doesn't send. {_AGAIN} The teacher's answers in it are used again."
            )
        if made_in != FORMAT:
            raise HandrailError(f"{file} is not that of a dataset in format {FORMAT}. {_AGAIN}")
        return cls(folder, manifest)

    @property
    def is_general(self) -> bool:
        """It teaches reading as such, and holds no pack."""
        return bool(self.manifest.get("general"))

    @property
    def teaches_queries(self) -> bool:
        return bool(self.manifest.get("queries"))

    @cached_property
    def suites(self) -> dict[str, Suite]:
        """The folder's own copies of the packs, by id."""
        suites = {}
        for listed in self.manifest["packs"]:
            copy = self.folder / "packs" / listed["id"]
            suites[listed["id"]] = suite = read_suite(read_folder(copy), str(copy))
            if suite.pack.digest != listed.get("digest"):
                raise HandrailError(f"{copy} has changed since the dataset was made. {_AGAIN}")
        return suites

    @property
    def packs(self) -> dict[str, Pack]:
        return {name: suite.pack for name, suite in self.suites.items()}

    def requests(self, split: Split) -> list[Request]:
        name = f"requests/{split}.jsonl"
        requests, packs = self._lines(name, Request.model_validate), self.packs
        for each in requests:
            if each.pack not in packs or each.routine not in packs[each.pack].routines:
                raise HandrailError(
                    f"{self.folder / name}: a request is for `{each.routine}` in `{each.pack}`, and the "
                    "dataset has no such routine. Correct or delete that line."
                )
        return requests

    def prompts(self, split: Split) -> list[tuple[Prompt, str]]:
        """The executor's prompts, each with its right answer."""
        return self._lines(f"executor/{split}.jsonl", _prompt_in)

    def _lines(self, name: str, parse: Callable[[Any], T]) -> list[T]:
        file, parsed = self.folder / name, []
        # Not `splitlines`, which also cuts at separators that JSON leaves inside its strings.
        for number, line in enumerate(read_text(file).split("\n"), 1):
            try:
                parsed += [parse(json.loads(line))] if line.strip() else []
            except (ValueError, KeyError, TypeError):
                raise HandrailError(f"{file}:{number}: this line is damaged. {_AGAIN}") from None
        return parsed


def prompt_record(prompt: Prompt, answer: str) -> dict[str, Any]:
    turns = [
        {"from": role, "value": value}
        for pair in (*prompt.examples, (prompt.message, answer))
        for role, value in zip(("human", "gpt"), pair, strict=True)
    ]
    brief = {"brief": prompt_record(prompt.brief, answer)} if prompt.brief else {}
    return {"system": prompt.instructions, "conversations": turns, **brief}


def write_lines(file: Path, records: Iterable[Any]) -> None:
    write_whole(file, "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in records).encode())


def _prompt_in(record: Any) -> tuple[Prompt, str]:
    values = [turn["value"] for turn in record["conversations"]]
    if not all(isinstance(text, str) for text in (record["system"], *values)):
        raise TypeError
    *examples, (message, answer) = zip(values[::2], values[1::2], strict=True)
    brief = _prompt_in(record["brief"])[0] if "brief" in record else None
    return Prompt(record["system"], tuple(examples), message, brief), answer
