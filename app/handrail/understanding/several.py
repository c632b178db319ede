"""Cuts a request that holds several errands into one part for each."""

from handrail.language.clauses import breaks
from handrail.language.words import keywords, leftover
from handrail.routines.format import Routine, wordings
from handrail.understanding.candidates import NUMERIC, candidates, live
from handrail.understanding.routing import Route
from handrail.understanding.situation import Situation
from handrail.understanding.view import Knowledge

_MAX_CUTS = 6
_SURE_NEARNESS = 0.5
_HINTED_NEARNESS = 0.4


def separate_errands(text: str, whole: Route, knowledge: Knowledge) -> list[str]:
    """Empty unless the message plainly holds several."""
    router, situation = knowledge.router, knowledge.situation
    for cut in [each for each in breaks(text) if each.strong][:_MAX_CUTS]:
        left, right = text[: cut.start].strip(), text[cut.end :].strip()
        if min(len(leftover(left, [])), len(leftover(right, []))) < 2:
            continue
        routes = [router.route(left), router.route(right)]
        if any(route.decision == "none" for route in routes):
            continue
        first, second = (router.routines[route.routines[0]][1] for route in routes)
        joined = any(character.isalpha() for character in text[cut.start : cut.end])
        # "And" joins values as often as errands, and a new sentence seldom begins one.
        # The name of a routine shows that it does.
        named = [
            _names(half, one, other) for half, one, other in ((left, first, second), (right, second, first))
        ]
        if not (joined or all(named)) or not all(
            _is_an_errand(route, named=each) for route, each in zip(routes, named, strict=True)
        ):
            continue
        lists = (first, *(router.routines[each][1] for each in whole.routines[:1]))
        if any(_is_another_record(each, right, situation, named=named[1]) for each in lists):
            continue
        if first != second or (whole.routines[:1] == [first.id] and _twice(first, left, right, situation)):
            return [left, *(separate_errands(right, routes[1], knowledge) or [right])]
    return []


def _names(text: str, routine: Routine, other: Routine) -> bool:
    return bool(keywords(text) & (keywords(*wordings(routine.name)) - keywords(*wordings(other.name))))


def _is_another_record(routine: Routine, text: str, situation: Situation, *, named: bool) -> bool:
    """Whether it goes on the routine's list, though alone it would be an errand of its own."""
    for group in (spec for spec in routine.open_inputs.values() if spec.many and spec.inputs):
        given = {leaf.type for leaf in group.inputs.values() if live(candidates(leaf, text, situation))}
        if given & set(NUMERIC) and (
            "choice" in given or not any(leaf.choices for leaf in group.inputs.values())
        ):
            return "choice" in given or not named
    return False


def _is_an_errand(route: Route, *, named: bool) -> bool:
    if named:
        return route.decision != "none" and route.nearness >= _HINTED_NEARNESS
    return route.decision == "run" and route.nearness >= _SURE_NEARNESS


def _twice(routine: Routine, left: str, right: str, situation: Situation) -> bool:
    """Whether each half fills the same fields on its own, as two claims do."""
    specs = routine.open_inputs.values()
    if any(spec.many or spec.type == "group" for spec in specs):
        return False
    in_both = {
        spec.type for spec in specs if all(live(candidates(spec, half, situation)) for half in (left, right))
    }
    return len(in_both & {"date", "choice"}) + bool(in_both & set(NUMERIC)) >= 2
