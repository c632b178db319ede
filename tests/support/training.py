"""A dataset small enough to train on in a test. Its requests are model-written."""

import json
from datetime import date
from importlib.util import find_spec
from itertools import product

import pytest

from handrail.authoring.trials.suite import read_suite
from handrail.packs.files import read_folder
from handrail.research.distilling.dataset import FORMAT, MANIFEST, Dataset, prompt_record, write_lines
from handrail.research.distilling.lessons import form_lessons
from handrail.research.distilling.requests import Mention, Message, Request
from support.office import write_pack

needs_extra = pytest.mark.skipif(not find_spec("peft"), reason="needs the `train` extra")

ORDER = """
id: order
name: Order supplies
description: Order something for the office.
examples: [I need supplies]
inputs:
  item: {type: text, ask: "What do you need?"}
steps:
  - reply: Ordered ${inputs.item}.
"""
_WORDINGS = {"train": ["{} would help", "{} ran out"], "validation": ["{} is gone"], "test": ["{} is low"]}


def write_dataset(folder, items=("toner", "tape", "glue")):
    copy = write_pack(folder / "packs" / "office", ORDER)
    suite = read_suite(read_folder(copy), str(copy))
    for split, wordings in _WORDINGS.items():
        requests = [_request(wording, item) for wording, item in product(wordings, items)]
        lessons = [lesson for request in requests for lesson in form_lessons(request, suite)]
        write_lines(
            folder / "requests" / f"{split}.jsonl", (each.model_dump(mode="json") for each in requests)
        )
        write_lines(
            folder / "executor" / f"{split}.jsonl", (prompt_record(x.prompt, x.answer) for x in lessons)
        )
    manifest = {"format": FORMAT, "packs": [{"id": "office", "digest": suite.pack.digest}]}
    (folder / MANIFEST).write_text(json.dumps(manifest), "utf-8")
    return Dataset.open(folder)


def _request(wording, item):
    mention = Mention(path=("item",), value=item, start=0, end=len(item))
    opening = Message(text=wording.format(item), mentions=(mention,))
    return Request(
        pack="office",
        routine="order",
        template=wording,
        today=date(2027, 3, 3),
        locale="en_GB",
        opening=opening,
    )
