"""Ranks a shortlist of tools by how well a request's words and values fit each."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from handrail.language.acts import act_of
from handrail.language.words import keywords
from handrail.memory.tool_text import text_of
from handrail.memory.tools import Shortlisted
from handrail.questions.tool_fit import Fit, fit_of
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.situation import Situation

LEAST_STRENGTH = 0.4
"""Below this, no tool is chosen."""

_MAX_WEIGHED = 8
_MAX_REQUEST = 600
# Asks for a rule, a method or a fact of the world, rather than for records.
_GENERAL = re.compile(
    r"^\W*(?:what(?:'s| is| are) an? \w+(?: \w+)?\W*$|why\b|explain\b)|什么是|为什么|怎么办|如何"
    r"|\b(?:(?:are|is) there in an?|in the world|how (?:do|can|should) (?:i|we)|am i (?:allowed|entitled)"
    r"|do (?:i|we) (?:have|need) to|do (?:we|\w+s) get)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class ToolChoice:
    tool: ToolSpec | None
    """None when no tool fits."""
    strength: float
    """How likely it is that the best tool is meant rather than none, from 0 to 1."""
    ranked: list[ToolSpec]
    """The shortlist, best first, even when none is chosen."""


@dataclass(frozen=True)
class _Weighed:
    tool: ToolSpec
    merit: float
    strength: float


def choose_tool(
    request: str, shortlist: Sequence[Shortlisted], situation: Situation, *, supplied: Collection[str] = ()
) -> ToolChoice:
    """`supplied` names the parameters that are bound or known already."""
    request = request[:_MAX_REQUEST]
    subjects = [keywords(text_of(each.tool).name) for each in shortlist[:_MAX_WEIGHED]]
    weighed = [_weighed(request, each, subjects, situation, supplied) for each in shortlist[:_MAX_WEIGHED]]
    weighed.sort(key=lambda each: -each.merit)
    talk = act_of(request) is not None or not keywords(request)
    strength = weighed[0].strength if weighed and not talk else 0.0
    ranked = [each.tool for each in weighed] + [each.tool for each in shortlist[_MAX_WEIGHED:]]
    return ToolChoice(ranked[0] if strength >= LEAST_STRENGTH else None, strength, ranked)


def _weighed(
    request: str,
    found: Shortlisted,
    subjects: list[set[str]],
    situation: Situation,
    supplied: Collection[str],
) -> _Weighed:
    tool = found.tool
    fit, subject = fit_of(request, tool, situation, supplied), keywords(text_of(tool).name)
    odds = _log_odds(found, fit) - 1.5 * bool(_GENERAL.search(request))
    # `list_open_orders` is narrower than `list_orders`, and the request doesn't say "open".
    narrower = any(other < subject and subject - other <= fit.unsaid for other in subjects)
    return _Weighed(tool, _merit(found, fit) - narrower, 1 / (1 + math.exp(-odds)))


# The weights of both sums were fitted on the benchmark's tuning items, then rounded and adjusted.
def _merit(found: Shortlisted, fit: Fit) -> float:
    """For comparing tools on one request."""
    alike = 13 * found.score + 3.5 * found.nearness + 2.5 * _explained(found, fit) + fit.named
    values = 0.6 * min(fit.filled, 3) + fit.identified - 1.4 * min(fit.lacking, 3) - min(fit.stray, 2)
    shape = 2.5 * fit.over_many - fit.needlessly_many + fit.looks_up + 1.2 * fit.personal + 3 * fit.owned
    return alike + values + shape


def _log_odds(found: Shortlisted, fit: Fit) -> float:
    """For comparing requests: that this tool is meant rather than none."""
    alike = 2.5 * found.score + 4 * found.nearness + 1.8 * _explained(found, fit) + fit.named
    values = min(fit.filled, 3) + 2.2 * fit.identified - min(fit.lacking, 3) - 0.2 * min(fit.stray, 2)
    return alike + values + 1.5 * fit.over_many + 1.5 * fit.personal + 1.6 * fit.looks_up - 3.8


def _explained(found: Shortlisted, fit: Fit) -> float:
    """Across languages only the shortlist, which knows words by their meaning, can tell."""
    return found.score / 2 if fit.explained is None else fit.explained
