"""How people type struck text, raised text and notes, in Markdown and in text files."""

import re

from handrail.documents.raised import lowered, raised

# "3~~5 days or 7~~9" holds two ranges, and "~5 or ~9" two guesses.
STRUCK = re.compile(
    r"(?<!~)(?!(?<=\d)~~\d+[^~\d][^~]*\d~~\d)~~(?!\s)(?:[^~\n]|\n(?!\n)|~(?!~))+~~(?!~)"
    r"|(?<!\S)~[^~\s](?:[^~\n]*[^~\s])?~(?![\w~])"
)
NOTE_MARK = re.compile(r"\[\^([^\]\s]+)\]")
RAISED = re.compile(r"\^([\w,+-]{1,8})\^(?!\w)", re.ASCII)
_STRUCK_BY_TAG = re.compile(r"<(del|s|strike)>.*?</\1>", re.IGNORECASE | re.DOTALL)
_RAISED_BY_TAG = re.compile(r"<sup>(.*?)</sup>", re.IGNORECASE)
_LOWERED_BY_TAG = re.compile(r"<sub>(.*?)</sub>", re.IGNORECASE)


def without_marks(text: str) -> str:
    """For plain text. The invisible space keeps the gaps on both sides from becoming a table's."""
    text = STRUCK.sub("\u200b", _STRUCK_BY_TAG.sub("\u200b", text))
    for pattern in (_RAISED_BY_TAG, RAISED):
        text = pattern.sub(lambda match: raised(match[1]), text)
    text = _LOWERED_BY_TAG.sub(lambda match: lowered(match[1]), text)
    return re.sub(rf"(?m)^{NOTE_MARK.pattern}:|{NOTE_MARK.pattern}", raised("*"), text)
