"""Lessons from Schema-Guided Dialogue: people's own words, against reworded and shuffled forms."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from handrail.errors import HandrailError
from handrail.language.names import spelled_out
from handrail.research.distilling.lessons import Lesson
from handrail.research.general.labels import label_lesson
from handrail.research.general.turns import Given, Turn, lesson_of, listening
from handrail.routines.format import Example, Input
from handrail.text_files import read_text
from handrail.understanding.form import Form
from handrail.understanding.form_prompt import AT_THE_CARD

_TODAY = date(2019, 3, 1)
_TURNS_A_FORM = 8
_TYPES = {"date": "_date$|^date$", "time": "_time$", "money": "^amount$", "number": "^rating$"}
_EMPTY_SHARE, _SINGLE_SHARE = 0.05, 0.5


@dataclass(frozen=True)
class _Said:
    text: str
    informs: list[Any]
    """Each is a slot, its words and its value."""
    asked: list[str]
    has: dict[str, str]
    is_first: bool


class _Service:
    def __init__(self, wordings: list[Any]) -> None:
        """`wordings`: its schema, then each rewording of it. Their slots and intents are in one order."""
        self.wordings, self.slots = wordings, {each["name"]: each for each in wordings[0]["slots"]}
        self.said: list[_Said] = []
        self.questions: dict[str, list[str]] = defaultdict(list)

    def hear(self, turns: list[Any]) -> None:
        has: dict[str, str] = {}
        for before, turn in zip([None, *turns], turns, strict=False):
            requested = [act[1] for act in (before or turn)["acts"] if act[0] == "REQUEST" and before]
            if turn["by"] != "user":
                continue
            if before and len(requested) == len(before["acts"]) == 1 and len(before["text"]) < 60:
                self.questions[requested[0]].append(before["text"])
            informs = [act[1:] for act in turn["acts"] if act[0] in ("INFORM", "SELECT") and act[3:]]
            informs = [each for each in informs if each[2] != "dontcare"]
            self.said.append(_Said(turn["text"], informs, requested, dict(has), before is None))
            has |= {slot: value for slot, _, value in informs}

    def lessons(self, chance: random.Random, twins_only: bool) -> Iterator[list[Lesson]]:
        """In groups that share a form."""
        situation = listening(_TODAY, "en_US")
        weights = (_EMPTY_SHARE, _SINGLE_SHARE, 1.0)
        waiting = [
            each
            for each in self.said
            if chance.random() < weights[min(len(each.informs), 2)] + each.is_first / 5
        ]
        if twins_only:
            twins = self._twins()
            waiting = [each for each in waiting if any(slot in twins for slot, _, _ in each.informs)]
        chance.shuffle(waiting)
        while waiting:
            form, names = self._form(chance)
            group: list[Lesson] = []
            while waiting and len(group) < _TURNS_A_FORM:
                turn = self._turn(waiting.pop(), form, names, chance)
                group += filter(None, [lesson_of(form, turn, situation) if turn else None])
            yield group

    def _twins(self) -> set[str]:
        """The slots that share values with another, as the origin does with the destination."""
        slots_of: dict[str, set[str]] = defaultdict(set)
        for slot, _, value in (inform for each in self.said for inform in each.informs):
            slots_of[value].add(slot)
        return {slot for slots in slots_of.values() if len(slots) > 1 for slot in slots}

    def _form(self, chance: random.Random) -> tuple[Form, dict[str, str]]:
        """With the name that each slot has in it."""
        worded = chance.choice([self.wordings[0], *self.wordings])
        used = {slot for each in self.said for slot, _, _ in each.informs}
        required = {slot for each in self.wordings[0]["intents"] for slot in each["required_slots"]}
        pairs = [pair for pair in zip(self.slots, worded["slots"], strict=True) if pair[0] in used]
        pairs = [pair for pair in pairs if pair[0] in required or chance.random() < 0.85]
        chance.shuffle(pairs)
        fields = {own["name"]: self._input(slot, own, slot in required, chance) for slot, own in pairs}
        names = {slot: own["name"] for slot, own in pairs}
        openings = [each for each in self.said if each.is_first and each.informs and len(each.text) < 110]
        examples = [
            Example(
                text=each.text,
                inputs={names[slot]: words for slot, words, _ in each.informs if slot in names},
            )
            for each in chance.sample(openings, min(len(openings), chance.choice([0, 0, 1, 2, 3])))
        ]
        intent = chance.choice(worded["intents"])
        title = spelled_out(intent["name"]).capitalize()
        return Form(title, fields, tuple(examples), f"{title} {intent['description']}"), names

    def _input(self, slot: str, worded: Any, required: bool, chance: random.Random) -> Input:
        values, questions = self.slots[slot]["possible_values"], self.questions[slot]
        spec: dict[str, Any] = {"optional": not required}
        spec |= {"ask": chance.choice(questions)} if questions and chance.random() < 0.7 else {}
        spec |= {"description": worded["description"]} if "ask" not in spec or chance.random() < 0.6 else {}
        if sorted(values) == ["False", "True"]:
            spec["type"] = "boolean"
        elif (values and all(map(str.isdigit, values))) or slot == "number_of_days":
            spec["type"] = "integer"
        elif self.slots[slot]["is_categorical"]:
            spec["choices"] = values
        else:
            spec["type"] = next((kind for kind, shape in _TYPES.items() if re.search(shape, slot)), "text")
        return Input.model_validate(spec | ({"prefer": "future"} if spec.get("type") == "date" else {}))

    def _turn(self, said: _Said, form: Form, names: dict[str, str], chance: random.Random) -> Turn | None:
        given, unused = [], None
        for slot, words, value in said.informs:
            if slot in names:
                typed = _typed(value, form.fields[names[slot]])
                given.append(Given(names[slot], typed if isinstance(typed, bool) else words, typed))
            elif words in said.text:
                unused = words
            else:
                return None
        has = {
            names[slot]: _typed(v, form.fields[names[slot]]) for slot, v in said.has.items() if slot in names
        }
        asked = [names[slot] for slot in said.asked if slot in names]
        # The app asks for one value at a time, and people who were asked for several may pass one over.
        return Turn(said.text, given, chance.choice(asked) if asked else None, has, unused)


def read_conversations(
    folder: Path, chance: random.Random, twins_only: bool
) -> tuple[list[list[Lesson]], list[Lesson]]:
    """The lessons in filling in forms, by form; and those in what a message does."""
    try:
        schemas = list(json.loads(read_text(folder / "schemas.json")).values())
        services = {each[0]["service_name"]: _Service(list(each)) for each in zip(*schemas, strict=True)}
        acts: list[Lesson] = []
        for line in filter(str.strip, read_text(folder / "train.jsonl").split("\n")):
            conversation = json.loads(line)
            services[conversation["service"]].hear(conversation["turns"])
            acts += _act_lessons(conversation["turns"])
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise HandrailError(
            f"{folder}: these are not conversations in the form that docs/train.md gives ({error!r})."
        ) from None
    return [group for each in services.values() for group in each.lessons(chance, twins_only)], acts


def _act_lessons(turns: list[Any]) -> Iterator[Lesson]:
    for before, turn in zip(turns[1::2], turns[2::2], strict=False):
        asked, acts = ({act[0] for act in each["acts"]} for each in (before, turn))
        if asked == {"CONFIRM"} and acts & {"INFORM", "REQUEST", "AFFIRM"}:
            label = "details" if "INFORM" in acts else "question" if "REQUEST" in acts else "agrees"
            yield label_lesson("acts", turn["text"], label, AT_THE_CARD)
        elif asked == {"REQUEST"} and acts == {"INFORM"} and "?" in turn["text"]:
            yield label_lesson("acts", turn["text"], "details", before["text"])


def _typed(value: str, spec: Input) -> Any:
    if spec.type in ("integer", "number", "money"):
        with suppress(ValueError):
            return int(float(value)) if float(value).is_integer() else float(value)
    return value == "True" if spec.type == "boolean" else value
