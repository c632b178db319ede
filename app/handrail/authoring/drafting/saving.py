"""Puts a draft into a pack's folder, without touching what is there."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from handrail.authoring.drafting.draft import Draft
from handrail.authoring.yaml_writing import routine_yaml
from handrail.errors import HandrailError
from handrail.packs.documents import read_document
from handrail.packs.validation import validate
from handrail.routines.format import Manifest
from handrail.text_files import read_text


def read_manifest(folder: Path) -> Manifest:
    """Only pack.yaml, since a pack that is being written may have no routine yet, or a broken one."""
    path = next((each for each in folder.glob("*") if each.name.lower() in ("pack.yaml", "pack.yml")), None)
    if path is None:
        raise HandrailError(f"{folder} has no pack.yaml. Name a pack's folder, or run `handrail pack new`.")
    document = read_document(str(path), read_text(path))
    return validate(Manifest, document.data, document)


def save_in_pack(draft: Draft, folder: Path) -> tuple[Draft, Path]:
    """Numbers the id if the pack has it already, and returns the draft as saved."""
    routines = next(
        (each for each in folder.glob("*") if each.name.lower() == "routines"), folder / "routines"
    )
    taken = {name.lower() for path in routines.glob("*") for name in (path.stem, _id_in(path))}
    numbered = (f"{draft.routine_id}-{number}" if number > 1 else draft.routine_id for number in count(1))
    free = next(each for each in numbered if each not in taken)
    old, new = (routine_yaml({"id": each}) for each in (draft.routine_id, free))
    renamed = replace(draft, routine_id=free, yaml=draft.yaml.replace(old, new, 1))
    return renamed, save_new(renamed.yaml, routines / f"{free}.yaml")


def save_new(text: str, path: Path) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise HandrailError(f"{path}: can't be written ({error.strerror}). Choose another place.") from None
    return path


def _id_in(path: Path) -> str:
    with suppress(HandrailError):
        data = read_document(path.name, read_text(path)).data
        return str(data.get("id", "")) if isinstance(data, dict) else ""
    return ""
