"""Chooses a label for a message, from the model, the embedder and what code has noticed, together."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from ruamel.yaml import YAML

from handrail.executor.forms import as_json
from handrail.executor.interface import Blank, Prompt
from handrail.language.markers import markers
from handrail.models.belief import Verdict, verdict_on
from handrail.paths import DATA_ROOT
from handrail.understanding.situation import Situation

Topic = Literal["acts", "changes", "wanted"]
TOPICS: tuple[Topic, ...] = ("acts", "changes", "wanted")
_RIDGE = 0.3
_SHARPNESS = 6
_LEANS = 0.2
_TOGETHER = 0.6
_EMBEDDER_ALONE = 0.75
_LONGEST_CONTEXT = 160

_fitted: dict[tuple[str, int, Topic], NDArray[np.float64]] = {}


@dataclass(frozen=True)
class Labelled:
    label: str
    probability: float
    verdict: Verdict
    by_model: bool
    """The language model had a say."""

    def is_(self, *labels: str) -> bool:
        return self.label in labels and self.verdict is Verdict.TAKE


@dataclass(frozen=True)
class Labelling:
    """A file of `resources/reading/`."""

    instructions: str
    key: str
    shown: list[tuple[str, str, str]]
    alike: dict[str, list[str]]
    weights: dict[str, float]
    context: str
    akin: list[str]
    """Labels so close that the embedder may settle between them."""

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys([*self.alike, *(label for _, _, label in self.shown)]))

    def prompt(self, text: str, context: str = "") -> Prompt:
        examples = tuple((self._turn(*said), as_json([(self.key, label)])) for *said, label in self.shown)
        turn = self._turn(context, text)
        return Prompt(self.instructions, examples, turn, Prompt(self.instructions, (), turn))

    def _turn(self, context: str, text: str) -> str:
        before = f"{self.context}: {' '.join(context.split())[:_LONGEST_CONTEXT]}\n" if self.context else ""
        return f"{before}User: {text}"


@cache
def labelling(topic: Topic) -> Labelling:
    data = YAML(typ="safe").load((DATA_ROOT / "resources" / "reading" / f"{topic}.yaml").read_text("utf-8"))
    return Labelling(**{"alike": {}, "weights": {}, "context": "", "akin": [], **data})


def classify(
    topic: Topic,
    text: str,
    situation: Situation,
    *,
    context: str = "",
    among: Collection[str] = (),
    evidence: Mapping[str, float] | None = None,
) -> Labelled:
    """`evidence`: by label, how many times likelier code finds it. A model that is certain outweighs it."""
    spec = labelling(topic)
    labels = [label for label in spec.labels if not among or label in among]
    alike = leaning(topic, text, situation)
    prior = _normalised({label: alike[label] * (evidence or {}).get(label, 1) for label in labels})
    blank = Blank(spec.key, tuple(labels), nullable=False)
    filled = situation.choose(spec.prompt(text, context), blank) if situation.model_reads(text) else None
    shares = said = prior
    if filled and any(filled.probabilities.get(label) for label in labels):
        said = {label: filled.probabilities.get(label, 0) * spec.weights.get(label, 1) for label in labels}
        shares = _normalised({label: prior[label] * said[label] for label in labels})
    label = max(labels, key=shares.__getitem__)
    if shares is prior:
        return Labelled(label, prior[label], verdict_on(prior[label], _EMBEDDER_ALONE), by_model=False)
    kin = set(spec.akin) & set(labels) if label in spec.akin else {label}
    leans = prior[label] == max(prior.values()) > 1 / len(labels) + _LEANS
    # The embedder hardly tells "later" from "earlier", so it never outvotes the model.
    unopposed = max(said[each] for each in kin) == max(said.values())
    agreed = leans and unopposed and sum(shares[each] for each in kin) > _TOGETHER
    return Labelled(
        label,
        shares[label],
        Verdict.TAKE if agreed else situation.verdict("act", shares[label]),
        by_model=True,
    )


def read_act(
    text: str,
    question: str,
    situation: Situation,
    evidence: Mapping[str, float] | None = None,
    *,
    closed: bool,
) -> Labelled:
    """`closed`: the question can be answered with a yes or a no."""
    noticed = {"question": 4.0 if markers(text, "question") else 0.5, **(evidence or {})}
    noticed |= {} if closed else {"agrees": 0.1, "disagrees": 0.1}
    return classify("acts", text, situation, context=question, evidence=noticed)


def leaning(topic: Topic, text: str, situation: Situation) -> dict[str, float]:
    """The embedder's view alone, which costs next to nothing."""
    spec = labelling(topic)
    if not spec.alike:
        return dict.fromkeys(spec.labels, 1 / len(spec.labels))
    vector = np.array(situation.executor.embed([text])[0])
    scores = vector @ _weights(topic, situation, len(vector))
    return _normalised(dict(zip(spec.labels, map(float, np.exp(_SHARPNESS * scores)), strict=True)))


def _weights(topic: Topic, situation: Situation, size: int) -> NDArray[np.float64]:
    """A ridge regression learns what the examples of a label share, whatever their subject."""
    key, spec = (situation.executor.embedder_id, size, topic), labelling(topic)
    if key not in _fitted:
        examples = [(text, label) for _, text, label in spec.shown]
        examples += [(text, label) for label, texts in spec.alike.items() for text in texts]
        vectors = np.array(situation.executor.embed([text for text, _ in examples]))
        targets = np.array([[label == each for each in spec.labels] for _, label in examples], dtype=float)
        _fitted[key] = vectors.T @ np.linalg.solve(
            vectors @ vectors.T + _RIDGE * np.eye(len(vectors)), targets
        )
    return _fitted[key]


def _normalised(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {label: weight / total for label, weight in weights.items()}
