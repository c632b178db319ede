"""A draft's words as a tool would have them, and a tool's names as a draft would."""

from handrail.language.names import spelled_out
from handrail.language.office_terms import glosses, in_chinese
from handrail.language.words import keywords


def glossed(text: str) -> str:
    """The usual English for the words that are known."""
    return " ".join(gloss.term for gloss in glosses(text, loosely=True))


def terms(*texts: str) -> set[str]:
    """Keywords that can be compared with a tool's, whatever the text's language."""
    return keywords(*texts, *map(glossed, texts))


def label(name: str, language: str) -> str:
    """A field's name as words."""
    spaced = spelled_out(name).lower() or name
    if language != "zh":
        return spaced
    parts = [in_chinese(part) for part in spaced.removesuffix(" date").split()]
    return in_chinese(spaced) or ("".join(filter(None, parts)) if parts and all(parts) else spaced)


PEOPLE = terms(
    "employee user person people staff someone requester request applicant own", "员工 用户 对方 本人 申请人"
)
"""Words for the one who asks, which say nothing about a step."""
