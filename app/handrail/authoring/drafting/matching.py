"""Ranks the tools for a step, by meaning, by shared words and by what the verbs do."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from handrail.authoring.drafting.glossary import PEOPLE, glossed, terms
from handrail.authoring.drafting.outline import Action
from handrail.authoring.drafting.profiles import FIELD, Profile, bare_name, only_looks, profile_of
from handrail.authoring.drafting.verbs import READING
from handrail.executor.interface import Executor
from handrail.language.folding import HAN
from handrail.language.office_terms import unglossed
from handrail.language.words import FUNCTION_WORDS, has_chinese, keywords, words
from handrail.routines.tool_spec import ToolSpec

Scores = NDArray[np.float64]

_EMPTY = PEOPLE | terms(
    "new old current existing recent latest wrong right "
    "correct updated same specific straight once chosen picked "
    "pick choose selected relevant details information "
    "system already first behalf ahead accordingly directly "
    "automatically using via whole full request file record ones rest fine okay"
)
_EMPTY_CHINESE = re.compile(
    "一下|信息|系统|情况|当前|现在|相应|对应|详情|记录|是否|之前|有没有|[这该那][笔条个张份]?"
)
_PLURAL = re.compile(r"(?<![su'’i])s$")
_SEVERAL = re.compile(
    r"\b(?:all|every|list|history|together|several|multiple)\b|所有|全部|哪些|记录|列表|多[笔条项个]|各", re.I
)
_ONE = re.compile(r"\b(?:(?:that|this|the) one|details|specific|single)\b|详情|[这该那][笔条个张份]", re.I)


@dataclass(frozen=True)
class Candidate:
    tool: ToolSpec
    score: float
    likeness: float
    """Of the step's meaning to the tool's."""
    coverage: float | None
    """The share of the step's own words that the tool has; None if it names nothing, as in "submit it"."""
    shared: set[str]
    """The stems that both have."""
    same_verb: bool
    on_subject: bool
    """It is among the tools nearest to the draft as a whole."""


class ToolIndex:
    def __init__(self, tools: Sequence[ToolSpec], executor: Executor) -> None:
        self._executor = executor
        self._profiles = [profile_of(tool) for tool in tools]
        self._texts = [self._embedded(profile.texts) for profile in self._profiles]
        vocabulary = sorted({word for profile in self._profiles for word in profile.words})
        self._vocabulary = {word: row for row, word in enumerate(vocabulary)}
        self._words = self._embedded(vocabulary or ["tool"])
        spread = Counter(word for each in self._profiles for word, at in each.stems.items() if at > FIELD)
        self._rarity = {word: 1 / (1 + math.log(count) / 3) for word, count in spread.items()}

    def affinities(self, text: str) -> Scores:
        """How much each tool has to do with a subject."""
        coverage = self._coverage(text)
        return self._likeness(text) + (0 if coverage is None else 0.6 * coverage)

    def kinship(self, tool: ToolSpec) -> Scores:
        """How much each tool has to do with this one."""
        own = profile_of(tool)
        shared = [
            len(own.named & each.named) / max(len(own.named | each.named), 1) for each in self._profiles
        ]
        vector = self._embedded(own.texts)[-1]
        return np.array(
            [part / 2 + texts[-1] @ vector for part, texts in zip(shared, self._texts, strict=True)]
        )

    def rank(self, action: Action, context: Scores) -> list[Candidate]:
        """Best first. A step that reads is never offered a tool that writes, nor the other way round."""
        kind = action.verb.kind
        reads = kind in {*READING, "tell", "ask", "warn"}
        likeness = self._likeness(action.verb.rest or action.text if reads else action.text)
        coverage, spoken = self._coverage(action.verb.rest), terms(action.verb.rest)
        candidates = []
        for row, profile in enumerate(self._profiles):
            if kind and reads != only_looks(profile.tool):
                continue
            agreement = _verb_agreement(action, profile)
            named = len(profile.named & spoken) / len(profile.named) if profile.named else 0
            score = agreement + _number_agreement(action, profile) + 0.15 * named
            if coverage is None:
                score += 0.2 * likeness[row] + context[row]
            else:
                score += likeness[row] + 0.6 * coverage[row] + 0.45 * context[row]
            share = None if coverage is None else float(coverage[row])
            on_subject = bool(context[row] >= max(0.25, 0.4 * context.max()))
            shared = (spoken - _EMPTY) & profile.stems.keys()
            candidates.append(
                Candidate(profile.tool, score, likeness[row], share, shared, agreement > 0, on_subject)
            )
        return sorted(candidates, key=lambda candidate: -candidate.score)

    def _embedded(self, texts: Sequence[str]) -> Scores:
        return np.array(self._executor.embed(texts))

    def _likeness(self, text: str) -> Scores:
        gloss = glossed(text[:400])
        said = self._embedded([text[:400], *([f"{text[:400]} ({gloss})"] if gloss else [])]).mean(axis=0)
        each = [texts @ said for texts in self._texts]
        return np.array([(cosines.max() + cosines.mean()) / 2 for cosines in each])

    def _coverage(self, text: str) -> Scores | None:
        """A word that a tool lacks still counts in part, if the tool has one of like meaning."""
        units = _units(text)
        if not units:
            return None
        cosines = self._embedded(units) @ self._words.T
        total, weights = np.zeros(len(self._profiles)), 0.0
        for unit, nearness in zip(units, np.clip((cosines - 0.55) / 0.35, 0, 0.9), strict=True):
            stems = keywords(unit)
            weight = max((self._rarity.get(stem, 0.8) for stem in stems), default=0.8)
            weights += weight
            for row, profile in enumerate(self._profiles):
                alike = (at * nearness[self._vocabulary[word]] for word, at in profile.words.items())
                total[row] += weight * max([0, *alike, *(profile.stems.get(stem, 0) for stem in stems)])
        return total / weights


def _units(text: str) -> list[str]:
    """The words that say what the step is about; in Chinese, the stretches between known words."""
    rest = _EMPTY_CHINESE.sub(" ", unglossed(text))
    rest = re.sub(r"['’]s\b", "", rest)
    english = [
        each for each in words(f"{glossed(text)} {rest}") if each.meaningful and not has_chinese(each.text)
    ]
    chinese = re.findall(
        f"[{HAN}]{{2,6}}",
        "".join(" " if each in FUNCTION_WORDS and has_chinese(each) else each for each in rest),
    )
    kept = [each.text for each in english if each.stem not in _EMPTY and each.text.isalpha()]
    return list(dict.fromkeys([*kept, *chinese]))[:40]


def _verb_agreement(action: Action, profile: Profile) -> float:
    kind = action.verb.kind
    if kind in profile.kinds:
        exact = bool(keywords(action.verb.word) & keywords(bare_name(profile.tool)))
        return {"list": 0.1, "count": 0.1, "find": 0.1}.get(
            kind, 0.03 if kind in READING else 0.25
        ) + 0.02 * exact
    if kind == "decide" and profile.kinds & {"approve", "reject"}:
        return 0.25
    if kind in READING and "check" in profile.kinds:  # such a tool tests a plan; it fetches nothing
        return -0.15
    return 0 if kind in READING or kind is None or not profile.kinds else -0.1


def _number_agreement(action: Action, profile: Profile) -> float:
    """ "The orders" suits a tool that lists or takes several; "that order" one that doesn't."""
    about = [word for word in words(action.verb.rest) if terms(word.text) & (profile.named | {"request"})]
    if _SEVERAL.search(action.verb.rest) or any(_PLURAL.search(word.text) for word in about):
        return 0.12 if profile.lists else 0
    singular = about or _ONE.search(action.verb.rest) or not only_looks(profile.tool)
    return -0.1 if profile.lists and singular and action.verb.kind not in ("list", "find") else 0
