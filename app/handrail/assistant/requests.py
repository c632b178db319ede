"""Looks at a new request as a whole: how many errands it holds, and whose records it is about."""

import re

from handrail.dialogue.state import Request
from handrail.dialogue.voice import Voice
from handrail.language import acts
from handrail.language.clauses import breaks
from handrail.language.people import other_ids, owned_by_others
from handrail.language.words import keywords, leftover
from handrail.routines.expressions import expressions_in
from handrail.routines.format import CallStep, ReplyStep, Routine, wordings
from handrail.routines.numbering import every_step
from handrail.routines.pack import Pack
from handrail.understanding.candidates import NUMERIC, candidates, live
from handrail.understanding.routing import Route, Router
from handrail.understanding.situation import Situation

_MAX_CUTS = 6
_SURE_NEARNESS = 0.5
_HINTED_NEARNESS = 0.4
_NEW_REQUEST = re.compile(
    r"(?:please|get me|book|order|claim|log|request|submit|(?:can|could) you)\b", re.IGNORECASE
)
_ANOTHER = re.compile(r"\b(?:also|then)\b|另外|然后|顺便", re.IGNORECASE)


def separate_errands(text: str, whole: Route, router: Router, situation: Situation) -> list[Request]:
    """The errands of a message that plainly holds several; otherwise nothing."""
    for cut in [each for each in breaks(text) if each.strong][:_MAX_CUTS]:
        left, right = text[: cut.start].strip(), text[cut.end :].strip()
        joined = any(character.isalpha() for character in text[cut.start : cut.end]) or acts.is_request(right)
        if not joined or min(len(leftover(left, [])), len(leftover(right, []))) < 2:
            continue
        routes = [router.route(left), router.route(right)]
        # "And" joins values as often as errands; with "also" or a verb, a hint of a routine will do.
        announced = bool(_ANOTHER.search(text[cut.start : cut.end + 12]) or _NEW_REQUEST.match(right))
        if not all(_is_an_errand(route, announced=announced) for route in routes):
            continue
        first, second = (route.routines[0] for route in routes)
        routine = router.routines[first][1]
        lists = (router.routines[each][1] for each in (first, *whole.routines[:1]))
        if any(_is_another_record(each, right, situation) for each in lists):
            continue
        if first != second or (whole.routines[:1] == [first] and _twice(routine, left, right, situation)):
            rest = separate_errands(right, routes[1], router, situation)
            return [_request(left, router), *(rest or [_request(right, router)])]
    return []


def _is_another_record(routine: Routine, text: str, situation: Situation) -> bool:
    """Whether it goes on the routine's list, though alone it would be an errand of its own."""
    for group in (spec for spec in routine.inputs.values() if spec.many and spec.inputs):
        given = {leaf.type for leaf in group.inputs.values() if live(candidates(leaf, text, situation))}
        if given & set(NUMERIC) and (
            "choice" in given or not any(leaf.choices for leaf in group.inputs.values())
        ):
            return "choice" in given or not _NEW_REQUEST.match(text)
    return False


def _is_an_errand(route: Route, *, announced: bool) -> bool:
    if announced:
        return route.decision != "none" and route.nearness >= _HINTED_NEARNESS
    return route.decision == "run" and route.nearness >= _SURE_NEARNESS


def _request(text: str, router: Router) -> Request:
    return Request(text=text, routines=router.route(text, consult=True).routines)


def _twice(routine: Routine, left: str, right: str, situation: Situation) -> bool:
    """Whether each half fills the same fields on its own, as two claims do."""
    specs = routine.inputs.values()
    if any(spec.many or spec.type == "group" for spec in specs):
        return False
    in_both = {
        spec.type for spec in specs if all(live(candidates(spec, half, situation)) for half in (left, right))
    }
    return len(in_both & {"date", "choice"}) + bool(in_both & set(NUMERIC)) >= 2


def is_about_someone_else(text: str, pack: Pack, routine: Routine, user: dict[str, str]) -> bool:
    """True when the routine acts for the user alone and has no input that could name another person."""
    calls = [step for _, step in every_step(routine.steps) if isinstance(step, CallStep)]
    used = {ref.path for step in calls for each in expressions_in(step.args) for ref in each.references}
    if not calls or not (pack.manifest.bind or ("user", "id") in used):
        return False
    if any(spec.source for spec in routine.inputs.values()):
        return False
    texts = [spec for spec in routine.inputs.values() if spec.type == "text"]
    ids = [text[span.start : span.end].upper() for span in other_ids(text, user["id"] or "")]
    if any(not any(spec.fits_pattern(each) for spec in texts) for each in ids):
        return True
    owned = keywords(*owned_by_others(text, user["name"]))
    return not texts and bool(owned & keywords(*wordings(routine.name)))


def explanation(routine: Routine, voice: Voice) -> str:
    """How an errand goes, from the routine itself."""
    lines = [voice("how_to", name=voice.text(routine.name), description=voice.text(routine.description))]
    if needed := [voice.label(name, spec).lower() for name, spec in routine.inputs.items() if spec.required]:
        lines.append(voice("how_to_needs", inputs=voice.listing(needed)))
    if steps := [
        voice.text(step.name) for step in routine.steps if step.name and not isinstance(step, ReplyStep)
    ]:
        lines.append(voice("how_to_steps", steps=" → ".join(steps)))
    return "\n".join([*lines, voice("how_to_promise")])
