"""Writes the general datasets: what people wrote, and the model-written talk in `resources/talk/`."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from handrail.errors import HandrailError
from handrail.executor.interface import Prompt
from handrail.paths import DATA_ROOT
from handrail.research.distilling.dataset import FORMAT, MANIFEST, Dataset, prompt_record, write_lines
from handrail.research.distilling.lessons import Lesson
from handrail.research.general.conversations import read_conversations
from handrail.research.general.labels import lessons_in
from handrail.research.general.queries import peoples_lessons, written_lessons
from handrail.research.general.turns import Given, Turn, lesson_of, listening
from handrail.research.traces.output_folder import is_vacant
from handrail.routines.format import Routine
from handrail.routines.tool_spec import ToolSpec
from handrail.text_files import read_text, write_whole
from handrail.understanding.arguments import form_of
from handrail.understanding.form import Form

TALK = DATA_ROOT / "resources" / "talk"
_TODAY = date(2027, 3, 3)
_PEOPLES_TURNS = 3000
_ACTS_A_TURN = 0.07
_TURNS_A_FORM = 8


def write_dataset(
    conversations: Path, folder: Path, seed: int, most: int | None, *, twins_only: bool
) -> Counter[str]:
    """`most` limits the turns that come from people's conversations."""
    _require_own(folder)
    chance, most = random.Random(seed), most or _PEOPLES_TURNS
    groups, acts = read_conversations(conversations, chance, twins_only)
    chance.shuffle(groups)
    kinds = {
        "people's turns": [lesson for group in groups for lesson in group][:most],
        "people's acts": chance.sample(acts, min(len(acts), int(most * _ACTS_A_TURN))),
        "model-written turns": [],
        "model-written labels": [],
    }
    for file in sorted(TALK.glob("*.yaml")):
        talk = YAML(typ="safe").load(read_text(file))
        kinds["model-written turns"] += _form_lessons(talk, chance)
        kinds["model-written labels"] += lessons_in(talk)
    taught = {kind: [(each.prompt, each.answer) for each in lessons] for kind, lessons in kinds.items()}
    return _write(folder, taught, {"seed": seed})


def write_query_dataset(spider: Path, folder: Path, seed: int) -> Counter[str]:
    _require_own(folder)
    chance = random.Random(seed)
    kinds = {
        "people's questions": list(peoples_lessons(spider, chance)),
        # Twice, with other tables and values shown: they are fewer, and nearer to what employees ask.
        "model-written questions": [
            lesson for _ in range(2) for lesson in written_lessons(TALK / "questions", chance)
        ],
    }
    return _write(folder, kinds, {"seed": seed, "queries": True})


def _require_own(folder: Path) -> None:
    if not (is_vacant(folder) or ((folder / MANIFEST).is_file() and Dataset.open(folder).is_general)):
        raise HandrailError(f"{folder} holds other files. Give a new or empty folder as --output.")


def _write(folder: Path, kinds: dict[str, list[tuple[Prompt, str]]], about: dict[str, Any]) -> Counter[str]:
    counts = Counter({kind: len(lessons) for kind, lessons in kinds.items()})
    records = (prompt_record(*each) for lessons in kinds.values() for each in lessons)
    write_lines(folder / "executor" / "train.jsonl", records)
    manifest = {"format": FORMAT, "general": True, "packs": [], **about, "counts": counts}
    write_whole(folder / MANIFEST, json.dumps(manifest, indent=2).encode())
    return counts


def _form_lessons(talk: Any, chance: random.Random) -> Iterator[Lesson]:
    situation = listening(_TODAY, "en_GB")
    for each in talk.get("tools", ()):
        schema = {"properties": each["takes"], "required": each.get("needs", [])}
        form = form_of(ToolSpec(f"tools.{each['name']}", each["about"], schema, read_only=True))
        yield from filter(None, (lesson_of(form, _turn(turn), situation) for turn in each["turns"]))
    for each in talk.get("forms", ()):
        fields = {key: value for key, value in each.items() if key != "turns"}
        whole = Form.of(Routine.model_validate({**fields, "id": "form", "steps": [{"reply": "."}]}))
        form, taught = whole, 0
        for turn in chance.sample(each["turns"], len(each["turns"])):
            if lesson := lesson_of(form, _turn(turn), situation):
                taught += 1
                form = form if taught % _TURNS_A_FORM else _shuffled(whole, chance)
                yield lesson


def _shuffled(form: Form, chance: random.Random) -> Form:
    """With fewer examples, and its fields in another order. Days keep theirs, which makes them a period."""
    days = iter([name for name, spec in form.fields.items() if spec.type == "date"])
    order = chance.sample(list(form.fields), len(form.fields))
    order = [next(days) if form.fields[name].type == "date" else name for name in order]
    examples = chance.sample(form.examples, chance.randint(0, min(2, len(form.examples))))
    return replace(form, fields={name: form.fields[name] for name in order}, examples=tuple(examples))


def _turn(turn: Any) -> Turn:
    pairs = turn.get("gives", {}).items()
    given = [
        Given(name, each) for name, said in pairs for each in (said if isinstance(said, list) else [said])
    ]
    has = {
        name: each.isoformat() if isinstance(each, date) else each
        for name, each in turn.get("has", {}).items()
    }
    return Turn(turn["say"], given, turn.get("asked"), has, turn.get("unused"))
