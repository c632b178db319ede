"""Makes a dataset's folder. The manifest is written last, so a folder that has one is whole."""

import random
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from handrail.authoring.trials.suite import Suite, read_suite
from handrail.errors import HandrailError
from handrail.executor.interface import Executor, Prompt
from handrail.models.progress import Progress
from handrail.packs.files import located, read_folder
from handrail.research.distilling.close_calls import CloseCalls
from handrail.research.distilling.dataset import FORMAT, MANIFEST, Dataset, prompt_record, write_lines
from handrail.research.distilling.generating import Generator
from handrail.research.distilling.lessons import form_lessons
from handrail.research.distilling.requests import Request, Split
from handrail.research.distilling.teacher import Teacher
from handrail.research.distilling.tracing import Tracer
from handrail.research.distilling.walking import NoTrace
from handrail.research.traces.filters import filter_traces
from handrail.research.traces.output_folder import is_vacant, json_file
from handrail.research.traces.sharegpt import dataset_entry, traces_file
from handrail.text_files import write_whole

_TEACHERS_WORK = "handrail-teacher.jsonl"
"""Also marks the folder as ours."""


@dataclass(frozen=True)
class Order:
    requests: int
    paraphrases: int
    seed: int


def read_packs(paths: Sequence[Path]) -> list[Suite]:
    suites = [read_suite(read_folder(path), str(located(path))) for path in paths]
    ids = Counter(f"the id `{suite.pack.manifest.id}`" for suite in suites)
    ids.update(f"the routine `{routine}`" for suite in suites for routine in suite.pack.routines)
    if twice := [name for name, count in ids.items() if count > 1]:
        raise HandrailError(f"Two of the packs have {twice[0]}. Leave one of them out.")
    if not any(suite.pack.routines for suite in suites):
        raise HandrailError(
            "The packs have no routines, so there is nothing to learn. Name a pack that has some."
        )
    return suites


def claim(folder: Path, packs: Sequence[Path]) -> None:
    """Takes a folder that is new, empty or an earlier run's."""
    for pack in packs:
        if folder.resolve().is_relative_to(pack.resolve()):
            raise HandrailError(f"{folder} is inside the pack {pack}. Choose an --output outside it.")
    try:
        if (folder / _TEACHERS_WORK).is_file():
            return
        taken = not is_vacant(folder)
    except OSError as error:
        raise HandrailError(f"{folder} can't be used ({error.strerror}). Choose another --output.") from None
    if taken:
        raise HandrailError(
            f"{folder} holds other files, which were left alone. Choose a new or empty --output."
        )
    write_whole(folder / _TEACHERS_WORK, b"")


def build(
    suites: Sequence[Suite], folder: Path, executor: Executor, order: Order, on_progress: Progress
) -> Dataset:
    """`folder` has been claimed. An earlier dataset in it stays whole until the teacher has finished."""
    generator = Generator(Teacher(executor, folder / _TEACHERS_WORK), order.seed, on_progress)
    generator.study(suites)
    generator.paraphrase(order.paraphrases)
    requests = generator.requests(order.requests)
    _replace_packs(folder, suites)
    writer = _Writer(folder, suites, generator, executor)
    counts = {split: writer.write(split, each) for split, each in requests.items()}
    write_whole(folder / "dataset_info.json", json_file(writer.entries))
    packs = [(suite.pack.manifest, suite.pack.digest) for suite in suites]
    manifest = {
        "format": FORMAT,
        "packs": [{"id": pack.id, "version": pack.version, "digest": digest} for pack, digest in packs],
        "teacher": executor.name,
        "seed": order.seed,
        "counts": counts,
        "paraphrases": dict(generator.paraphrases.most_common()),
        "duplicate_requests": generator.duplicates,
        "dropped_traces": dict(writer.dropped.most_common()),
        "summaries_removed": writer.summaries_removed,
    }
    write_whole(folder / MANIFEST, json_file(manifest))
    return Dataset(folder, manifest)


def _replace_packs(folder: Path, suites: Sequence[Suite]) -> None:
    try:
        (folder / MANIFEST).unlink(missing_ok=True)
        if (folder / "packs").exists():
            shutil.rmtree(folder / "packs")
    except OSError as error:
        raise HandrailError(
            f"{error.filename} can't be replaced ({error.strerror}). Check its rights."
        ) from None
    for suite in suites:
        for name, content in suite.files.items():
            write_whole(folder / "packs" / suite.pack.manifest.id / name, content)


class _Writer:
    def __init__(
        self, folder: Path, suites: Sequence[Suite], generator: Generator, executor: Executor
    ) -> None:
        self._folder, self._generator = folder, generator
        self._suites = {suite.pack.manifest.id: suite for suite in suites}
        self._tracers = {name: Tracer(suite, executor) for name, suite in self._suites.items()}
        self._close_calls = CloseCalls(
            [each for suite in suites for each in suite.pack.routines.values()], executor
        )
        self._written: set[Prompt] = set()
        self.entries: dict[str, Any] = {}
        self.dropped: Counter[str] = Counter()
        self.summaries_removed = 0

    def write(self, split: Split, requests: list[Request]) -> dict[str, int]:
        draw = random.Random(f"{self._generator.seed} writing {split}")
        write_lines(
            self._folder / "requests" / f"{split}.jsonl", (each.model_dump(mode="json") for each in requests)
        )
        return {
            "templates": len({each.template for each in requests}),
            "requests": len(requests),
            "paraphrased": sum(each.paraphrased for each in requests),
            "stated_values": sum(
                len(m.mentions) for each in requests for m in (each.opening, each.correction) if m
            ),
            **self._write_prompts(split, requests, draw),
            "traces": self._write_traces(split, requests, draw),
        }

    def _write_prompts(self, split: Split, requests: list[Request], draw: random.Random) -> dict[str, int]:
        """A correction such as "make it 80" can recur, but each prompt is written once."""
        lessons = [lesson for each in requests for lesson in form_lessons(each, self._suites[each.pack])]
        forms, choices = (
            {each.prompt: each.answer for each in kind if each.prompt not in self._written}
            for kind in (lessons, self._close_calls.lessons(requests, split, draw))
        )
        self._written.update(forms, choices)
        pairs, name = [*forms.items(), *choices.items()], f"executor/{split}.jsonl"
        draw.shuffle(pairs)
        write_lines(self._folder / name, (prompt_record(*pair) for pair in pairs))
        entry = dataset_entry(name)
        del entry["columns"]["tools"]
        self.entries[f"executor_{split}"] = entry
        return {"form_prompts": len(forms), "close_call_prompts": len(choices)}

    def _write_traces(self, split: Split, requests: list[Request], draw: random.Random) -> int:
        pairs = []
        for done, request in enumerate(requests, 1):
            varier = self._generator.varier(request.routine)
            try:
                pairs.append(self._tracers[request.pack].traces(request, varier, split, draw))
            except NoTrace as reason:
                self.dropped[str(reason)] += 1
            self._generator.on_progress(f"Running the {split} requests", done, len(requests))
        for place, kind in enumerate(("without_routine", "with_routine")):
            filtered, name = filter_traces(pair[place] for pair in pairs), f"traces/{split}_{kind}.json"
            write_whole(self._folder / name, traces_file(filtered.kept))
            self.entries[f"traces_{split}_{kind}"] = dataset_entry(name)
        self.dropped += filtered.counts
        self.summaries_removed += filtered.summaries_removed
        return len(filtered.kept)
