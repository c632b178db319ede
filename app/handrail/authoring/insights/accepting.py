"""Turns a proposal into edits of a pack's files, with a test that holds them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import PurePath

from handrail.authoring.forms.routine_file import RoutineFile, new_routine
from handrail.authoring.insights.proposals import Proposal
from handrail.authoring.trials.as_test import with_test
from handrail.authoring.trials.pack_tests import run_tests
from handrail.authoring.trials.suite import read_suite
from handrail.authoring.yaml_writing import routine_yaml
from handrail.errors import HandrailError
from handrail.executor.interface import Executor
from handrail.exporting import markdown_text
from handrail.language.words import language_of
from handrail.packs.reader import read_parts
from handrail.text_files import decode_text

MOST_EXAMPLES = 25
_ANSWERS = "docs/questions-and-answers.md"


@dataclass(frozen=True)
class Edits:
    change: dict[str, str]
    test: dict[str, str]
    """Each holds whole texts, by file."""


def edits_for(proposal: Proposal, files: Mapping[str, bytes]) -> Edits:
    if not proposal.texts:
        raise HandrailError("There is no request left to learn from. Write one.")
    names = {routine.id: PurePath(doc.file).as_posix() for routine, doc in read_parts(files).routines}
    said, routine_id = proposal.texts[0], proposal.routine
    expect: dict[str, object] = {"outcome": "started"}
    if proposal.kind == "handbook":
        earlier = decode_text(files.get(_ANSWERS, b"# Questions and answers"), _ANSWERS).rstrip()
        change = {_ANSWERS: f"{earlier}\n\n## {markdown_text(said)}\n\n{markdown_text(proposal.answer)}\n"}
        opening = re.split(r"(?<=[.!?])\s|(?<=[。！？])|\n", proposal.answer.strip())[0]
        routine_id, expect = "", {"outcome": "none", "replies": [opening]}
    elif proposal.kind == "draft":
        wanted, text = new_routine(proposal.name, "", list(proposal.texts), language_of(said))
        taken = {each.lower() for key, name in names.items() for each in (key, PurePath(name).stem)}
        routine_id = next(
            each for n in count(1) if (each := f"{wanted}-{n}" if n > 1 else wanted) not in taken
        )
        old, new = (routine_yaml({"id": each}) for each in (wanted, routine_id))
        change = {f"routines/{routine_id}.yaml": text.replace(old, new, 1)}
    elif routine_id not in names:
        raise HandrailError(f"The open pack has no routine `{routine_id}`. Open the pack that has it.")
    else:
        file = RoutineFile(names[routine_id], decode_text(files[names[routine_id]], names[routine_id]))
        if proposal.kind == "alias":
            file.add_alias(proposal.input, proposal.choice, proposal.alias)
            is_many = file.routine.inputs[proposal.input].many
            expect["inputs"] = {proposal.input: [proposal.choice] if is_many else proposal.choice}
        else:
            file.put_examples([*(each.text for each in file.routine.examples), *proposal.texts])
        change = {file.name: file.text}
    # A routine that is still to be made can't be named by a test that is also run before.
    own = {"routine": routine_id} if proposal.kind in ("example", "alias") else {}
    tests = with_test(files, "from-reports", {"name": said[:80], **own, "say": said, "expect": expect})
    return Edits(change, {tests.name: tests.text})


def applied(files: Mapping[str, bytes], *edits: Mapping[str, str]) -> dict[str, bytes]:
    return {**files, **{name: text.encode() for each in edits for name, text in each.items()}}


def passing(
    files: Mapping[str, bytes], executor: Executor, after_each: Callable[[], None]
) -> dict[tuple[str, str], bool]:
    """By each test's file and name. `after_each` may raise to stop."""
    suite, results = read_suite(files), {}
    for each in run_tests(suite, suite.cases, executor):
        after_each()
        results[each.case.document.file, each.case.dialogue.name] = not each.failures
    return results
