"""Asks the model for a second opinion on which routine a message means."""

from handrail.executor.interface import Blank, Prompt
from handrail.models.belief import Kind
from handrail.routines.format import Routine, in_language
from handrail.understanding.situation import Situation

_LONGEST_MESSAGE = 400
_INSTRUCTIONS = "Choose the form that fits the employee's message. Write null if none fits."
_EXAMPLES = (
    (
        "Forms:\n- Book a room: Reserve a meeting room.\n- Order lunch: Get food delivered.\n"
        "Message: we need somewhere to meet at 3",
        '{"form": "Book a room"}',
    ),
    (
        "Forms:\n- Report a fault: Tell facilities about a defect.\n"
        "- Fault status: See how a repair is going.\n"
        "Message: any news on the heater I told you about?",
        '{"form": "Fault status"}',
    ),
    (
        "Forms:\n- Reset a password: Get back into your account.\n- Borrow a laptop: Loan a spare computer.\n"
        "Message: who won the match last night",
        '{"form": null}',
    ),
)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def model_agrees(message: str, shortlist: list[Routine], situation: Situation, kind: Kind) -> bool | None:
    """True if it picks the first of the shortlist, and False if it is sure that none fits.

    It sees them sorted, so as not to be led.
    """
    names = [in_language(routine.name, "en") for routine in shortlist]
    if len(message) > _LONGEST_MESSAGE or len(set(names)) < max(len(names), 2):
        return None
    if not (situation.model_reads(message) and situation.can_believe(kind)):
        return None
    lines = sorted(f"- {name}: {_summary(routine)}" for name, routine in zip(names, shortlist, strict=True))
    prompt = PROMPT.about("\n".join(["Forms:", *lines, f"Message: {message}"]))
    filled = situation.choose(prompt, Blank("form", tuple(names)))
    if filled and filled.value is None and situation.believes("silence", filled.probability):
        return False
    return (filled and filled.value == names[0] and situation.believes(kind, filled.probability)) or None


def _summary(routine: Routine) -> str:
    return (in_language(routine.description, "en") or next((each.text for each in routine.examples), ""))[
        :160
    ]
