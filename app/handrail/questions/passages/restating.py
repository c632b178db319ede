"""Has the model put a question in a handbook's words. The result is searched for, and never shown."""

from handrail.executor.interface import ExecutorError, Prompt, PromptTooLong
from handrail.language.words import has_chinese
from handrail.understanding.situation import Situation

_MOST_TOKENS = 12
_FAITHFUL = 0.6
_INSTRUCTIONS = (
    "Rewrite the employee's question as the title of the company rule that would answer it, in formal words."
)
_EXAMPLES = (
    ("my kid is poorly, can I stay home with her?", "Leave to care for a sick child"),
    ("somebody scratched my car in the lot, who pays", "Liability for damage to parked vehicles"),
    ("can I wear shorts", "Dress code: permitted clothing"),
    ("how long till I hear back after an interview", "Response time for job applicants"),
    ("会议室怎么预订", "Booking a meeting room"),
)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def restated(question: str, situation: Situation) -> str:
    """Empty when the model has nothing to offer."""
    if not situation.can_believe("confirmed"):
        return ""
    try:
        title = situation.executor.write(PROMPT.about(question), _MOST_TOKENS).strip()
    except PromptTooLong:
        return ""
    except ExecutorError as error:
        situation.on_model_error(str(error))
        return ""
    if title and has_chinese(question) and situation.similarities([question], [title])[0, 0] < _FAITHFUL:
        return ""  # a model that reads no Chinese makes one up
    return title
