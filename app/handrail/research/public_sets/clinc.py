"""CLINC150's `work` intents as routines, with its validation messages to route."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from handrail.errors import HandrailError

EXAMPLES = 10


@dataclass(frozen=True)
class Clinc:
    training: dict[str, list[str]]
    """By intent."""
    messages: list[tuple[str, str | None]]
    """Each with its intent, or None when it is out of scope."""

    def pack_files(self, seed: int) -> dict[str, bytes]:
        """A routine for each intent, with a seeded draw of examples."""
        draw = random.Random(seed)
        files = {"pack.yaml": b"{format: 1, id: clinc, name: CLINC150 work, version: 1}"}
        for intent, texts in self.training.items():
            routine = {
                "id": intent,
                "name": intent.replace("_", " "),
                "examples": draw.sample(texts, min(EXAMPLES, len(texts))),
                "steps": [{"reply": "Done."}],
            }
            files[f"routines/{intent}.json"] = json.dumps(routine).encode()
        return files


def read_clinc(folder: Path) -> Clinc:
    """From `domains.json`, and `train_val.json` or the whole set's `data_full.json`."""
    path = folder / "train_val.json"
    data = _read(path if path.exists() else folder / "data_full.json")
    try:
        intents = _read(folder / "domains.json")["work"]
        training = {intent: [text for text, label in data["train"] if label == intent] for intent in intents}
        inside = [(text, intent) for text, intent in data["val"] if intent in intents]
        return Clinc(training, [*inside, *((text, None) for text, _ in data["oos_val"])])
    except (LookupError, TypeError, ValueError):
        raise HandrailError(
            f"{folder}: CLINC150 needs the domain `work` and the splits `train`, `val` and `oos_val`. "
            "Copy the set's files again."
        ) from None


def _read(path: Path) -> Any:
    try:
        return json.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError) as error:
        raise HandrailError(f"{path} can't be read ({error}). Copy the set's files again.") from None
