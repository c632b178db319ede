"""Whether a request is about another person's records."""

from collections.abc import Mapping
from typing import Any

from handrail.language.people import other_ids, owned_by_others
from handrail.language.words import keywords
from handrail.routines.expressions import expressions_in
from handrail.routines.format import CallStep, Routine, wordings
from handrail.routines.numbering import every_step
from handrail.routines.pack import Pack


def is_about_someone_else(text: str, pack: Pack, routine: Routine, user: Mapping[str, Any]) -> bool:
    """True when the routine acts for the user alone and has no input that could name another person."""
    calls = [step for _, step in every_step(routine.steps) if isinstance(step, CallStep)]
    used = {ref.path for step in calls for each in expressions_in(step.args) for ref in each.references}
    if not calls or not (pack.manifest.bind or ("user", "id") in used):
        return False
    if any(spec.source for spec in routine.open_inputs.values()):
        return False
    texts = [spec for spec in routine.open_inputs.values() if spec.type == "text"]
    ids = [text[span.start : span.end].upper() for span in other_ids(text, user["id"] or "")]
    if any(not any(spec.fits_pattern(each) for spec in texts) for each in ids):
        return True
    owned = keywords(*owned_by_others(text, user["name"]))
    return not texts and bool(owned & keywords(*wordings(routine.name)))
