"""Turns signs into a ranking and a chance, by the weights that `benchmarks/passages.py fit` finds."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from ruamel.yaml import YAML

from handrail.paths import DATA_ROOT
from handrail.questions.passages.signs import Candidate, Signs

FILE = DATA_ROOT / "resources" / "reading" / "passages.yaml"


@cache
def weights() -> dict[str, dict[str, Signs]]:
    """By embedder, those for the `rank` and those for the `chance`."""
    return dict(YAML(typ="safe").load(FILE.read_text("utf-8")))


def embedder_of(signs: Signs) -> str:
    return "english" if "whole_english" in signs else "multilingual"


def ranked(candidates: Sequence[Candidate]) -> list[tuple[Candidate, float]]:
    """Best first, each with the chance that it is the best of them."""
    scores = np.array([_weighed(each.signs, "rank") for each in candidates])
    shares = np.exp(scores - scores.max())
    return sorted(zip(candidates, map(float, shares / shares.sum()), strict=True), key=lambda each: -each[1])


def chance(signs: Signs) -> float:
    """That a section holds the answer."""
    return 1 / (1 + math.exp(-_weighed({**signs, "base": 1}, "chance")))


def _weighed(signs: Signs, purpose: str) -> float:
    return sum(weight * signs[name] for name, weight in weights()[embedder_of(signs)][purpose].items())
