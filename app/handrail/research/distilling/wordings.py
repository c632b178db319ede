"""The general wordings that requests are built from, and each split's share of them."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from ruamel.yaml import YAML

from handrail.language.words import has_chinese
from handrail.paths import DATA_ROOT
from handrail.research.distilling.requests import Split

T = TypeVar("T")

_DEAL: tuple[Split, ...] = ("train", "test", "train", "validation", "train", "train", "test", "train")


def language_of(text: str) -> str:
    return "zh" if has_chinese(text) else "en"


@cache
def general(language: str) -> dict[str, Any]:
    file = DATA_ROOT / "resources" / "distilling.yaml"
    return dict(YAML(typ="safe").load(file.read_text("utf-8"))[language])


def share(items: Sequence[T], split: Split) -> list[T]:
    """All of them, when there are too few to go round."""
    return [item for place, item in enumerate(items) if _DEAL[place % len(_DEAL)] == split] or list(items)
