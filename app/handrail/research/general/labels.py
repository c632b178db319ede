"""Lessons in the app's other readings: acts, changes, routes, picks and prose conditions."""

from collections.abc import Iterator, Mapping
from typing import Any

from handrail.research.distilling.lessons import Lesson, close_call
from handrail.routines.format import Routine
from handrail.understanding import conditions, picks
from handrail.understanding.classifying import Topic, labelling


def label_lesson(topic: Topic, text: str, label: str, context: str = "") -> Lesson:
    return Lesson(labelling(topic).prompt(text, context), [(labelling(topic).key, label)])


def lessons_in(talk: Mapping[str, Any]) -> Iterator[Lesson]:
    for topic in ("acts", "changes", "wanted"):
        for *context, text, label in talk.get(topic, ()):
            yield label_lesson(topic, text, label, *context)
    for each in talk.get("routes", ()):
        routines = {name: _routine(name, about) for name, about in each["forms"].items()}
        yield from filter(
            None, [close_call(each["say"], list(routines.values()), routines.get(each["means"]))]
        )
    for labels, text, meant in talk.get("picks", ()):
        yield Lesson(picks.prompt_for(labels, text), [("entry", meant and str(meant))])
    for each in talk.get("conditions", ()):
        entries: list[tuple[str, str | None]] = []
        for key, (name, test) in zip(("field", each.get("joint")), each["tests"], strict=False):
            entries += [(key, name), ("test", test)]
        yield Lesson(
            conditions.prompt_for(each["fields"], each["prose"]), entries or [("field", conditions.REQUEST)]
        )


def _routine(name: str, about: str) -> Routine:
    return Routine.model_validate(
        {"id": "form", "name": name, "description": about, "steps": [{"reply": "."}]}
    )
