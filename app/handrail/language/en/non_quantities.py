"""English words that show a number to measure nothing."""

from handrail.language.en.neighbours import AFTER_HOUSE_NUMBER, FUNCTION_WORD, STANDS_FREE
from handrail.language.en.numerals import ORDINAL
from handrail.language.figures import Figure
from handrail.language.folding import Folded

IDIOM = r"\bone[ -](?:way|off|time)\b"
VAGUE = r"\b(?:few|several|couple(?: of)?) "
LABEL = (
    r"\b(?:invoice|ticket|id|ref|reference|number|no\.|nr|room|flat|apt|apartment|suite|floor|level|building"
    r"|gate|terminal|platform|seat|desk|flight|ext|extension|phone|mobile|tel|account|code|postcode|zip|po|box"
    r"|employee|version|step|option|line|page|centre|center|iphone|windows|week|grade|form"
    r"|error|fault|status|incident|chapter|section|clause|route)\.?(?: is|:)? ?"
)
# These label a number even when a plural follows it.
SURE_LABEL = r"\b(?:room|invoice|ticket|flight) "
LABELLED = rf"[ -]?{ORDINAL}\b|{AFTER_HOUSE_NUMBER}"
AT = r"\bat "
SUFFIX = r"(?:x|p|pp|ea|cents?|pence|ish)\b"
YEAR_BEFORE = r"\b(?:in|since|during|year|fy|q[1-4]) "
RECENT_YEAR_BEFORE = r"\b(?:for|of|from|until|my|the|our) "
RECENT_YEAR_AFTER = " (?:tax|budget|pay|leave|bonus)"
_DETERMINED = (
    r"\b(?:the|this|that|which|an?|my|your|any|each|every|no|some|another)[ -]"
    rf"(?:(?!{FUNCTION_WORD}|of\b|needs?\b|wants?\b)[a-z]+ ){{0,2}}"
)


def is_counting_one(folded: Folded, figure: Figure, unit: str) -> bool:
    """Tells "one laptop" and "make it one" from "the blue one" and "one of my claims"."""
    determined = folded.before(figure.start, _DETERMINED) and not folded.before(figure.start, r"\bmake that ")
    if determined or unit in ("moment", "sec", "second", "thing", "question"):
        return False
    wanted = folded.before(figure.start, r"\b(?:(?:just|only) (?:need|want|get|book|be)|will be) ")
    if wanted and folded.after(figure.end, STANDS_FREE):
        return True
    return bool(unit or folded.before(figure.start, r"\b(?:just|only|make (?:it|that)|sorry,?|not|for) "))
