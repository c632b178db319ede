"""Gives the files that the user has attached to the inputs that take them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from handrail.routines.facts import Path, follow, input_origin
from handrail.routines.format import Input
from handrail.runs import receipts
from handrail.runs.run import Run

File = dict[str, Any]


@dataclass(frozen=True)
class _Place:
    group: str | None
    name: str
    fields: Mapping[str, Input]
    """It and its siblings."""
    in_a_list: bool

    @property
    def spec(self) -> Input:
        return self.fields[self.name]

    @property
    def origin(self) -> str:
        return input_origin(self.group or self.name)

    def accepts(self, file: File) -> bool:
        said = (file["media_type"], file["name"].lower())
        globs = (f"*{each}" if each.startswith(".") else each for each in map(str.lower, self.spec.accept))
        return not self.spec.accept or any(fnmatchcase(each, glob) for glob in globs for each in said)


def takes_all(inputs: Mapping[str, Input], files: list[File]) -> bool:
    places = list(_places(inputs))
    has_room = len(places) >= len(files) or any(each.in_a_list or each.spec.many for each in places)
    return has_room and all(any(place.accepts(file) for place in places) for file in files)


def has_a_file_input(run: Run) -> bool:
    return any(_places(run.routine.open_inputs))


def hand_over(run: Run, asked: Path = ()) -> None:
    """`asked` is the open question's input. A file that nothing takes is named, and dropped."""
    voice, state = run.log.voice, run.log.state
    files, state.attached = state.attached, []
    places = [each for each in _places(run.routine.open_inputs) if each.origin not in run.facts.frozen]
    run.state.changed = []
    for file in files:
        fitting = [each for each in places if each.accepts(file)]
        if not fitting:
            kinds = voice.listing([kind for each in places for kind in each.spec.accept])
            phrase = "file_of_another_kind" if places else "file_not_taken"
            run.log.reply(voice(phrase, name=file["name"], routine=voice.text(run.routine.name), kinds=kinds))
            continue
        place = min(fitting, key=lambda each: (each.name not in asked[-1:], _is_full(run, each)))
        _put(run, place, file, asked)
        places = [each for each in places if each != place or place.in_a_list or place.spec.many]
        asked = ()


def _places(inputs: Mapping[str, Input]) -> Iterator[_Place]:
    for name, spec in inputs.items():
        if spec.type == "file":
            yield _Place(None, name, inputs, in_a_list=False)
        for leaf in (leaf for leaf, inner in spec.inputs.items() if inner.type == "file"):
            yield _Place(name, leaf, spec.inputs, spec.many)


def _is_full(run: Run, place: _Place) -> bool:
    held = follow(run.facts.inputs, list(filter(None, (place.group, place.name))))
    return bool(held) and not place.spec.many


def _put(run: Run, place: _Place, file: File, asked: Path) -> None:
    inputs = run.facts.inputs
    if place.group and inputs.get(place.group) is None:
        inputs[place.group] = [] if place.in_a_list else {}
    held: Any = inputs[place.group] if place.group else inputs
    records: list[File] = held if place.in_a_list else [held]
    if any(each["base64"] == file["base64"] for record in records for each in _files(record, place)):
        return run.log.reply(run.log.voice("file_again", name=file["name"]))
    details = receipts.read(run, file) if place.spec.fills else None
    if place.in_a_list:
        total = details and details.found.get("total")
        record = _record_for(place, records, asked, total.value if total else None)
    else:
        record = held
    before, earlier = dict(record), _files(record, place)
    for each in earlier:
        receipts.withdraw(run, each, record, is_a_group=bool(place.group))
    record[place.name] = [*earlier, file] if place.spec.many else file
    # Several receipts have no one total or day.
    if details and not (place.spec.many and earlier):
        receipts.fill(run, file, details, place.spec.fills, place.fields, record, place.group)
    run.state.doubts.pop(input_origin(place.name), None)
    changed = [name for name in place.fields if record.get(name) != before.get(name)]
    run.state.changed += [place.group] if place.group else changed
    return None


def _files(record: File, place: _Place) -> list[File]:
    held = record.get(place.name) or []
    return held if isinstance(held, list) else [held]


def _record_for(place: _Place, records: list[File], asked: Path, total: Any) -> File:
    """The line that was asked about, that with the receipt's total, one with no amount, or a new one."""
    if asked[:1] == (place.group,) and len(asked) > 2 and not _files(records[int(asked[1])], place):
        return records[int(asked[1])]
    amount = next((name for name, detail in place.spec.fills.items() if detail == "total"), "")
    free = [each for each in records if not _files(each, place)]
    same, blank = ([each for each in free if each.get(amount) == wanted] for wanted in (total, None))
    if total and same:
        return same[0]
    if len(blank) == 1 or (blank and not amount):
        return blank[0]
    records.append({})
    return records[-1]
