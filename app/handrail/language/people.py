"""Whether a message is about someone other than its writer."""

import re

from handrail.language.words import FUNCTION_WORDS, Stretch

_OTHERS = (
    r"colleague|co-?worker|manager|boss|friend|teammate|team ?lead|wife|husband|partner|someone else|employee"
)
_NOT_NAMES = re.compile(
    r"(?i)\w+day|tomorrow|month|year|week|\w+uary|march|april|may|june|july|august|\w+ber"
)
_OWNER = re.compile(
    rf"\b(?:(?P<name>[A-Z][a-z]+)|(?i:{_OTHERS}))['’]s (?P<owned>\w+(?: \w+)?)"
    r"|(?:同事|别人|经理|老板|他|她)的(?P<zh>\w{1,5})"
)


def other_ids(text: str, own_id: str) -> list[Stretch]:
    """Identifiers of the same shape as the writer's own. An id of digits alone has no telling shape."""
    if not (re.search(r"\d", own_id) and re.search(r"[A-Za-z]", own_id)):
        return []
    shape = re.sub(r"\d", r"\\d", re.escape(own_id))
    found = re.finditer(rf"(?<![A-Za-z0-9]){shape}(?![A-Za-z0-9])", text, re.IGNORECASE)
    return [Stretch(*match.span()) for match in found if match[0].lower() != own_id.lower()]


def owned_by_others(text: str, own_name: str) -> list[str]:
    """The words after a possessive such as "Alex's" or "my manager's"."""
    return [
        match["owned"] or match["zh"]
        for match in _OWNER.finditer(text)
        if not (name := match["name"])
        or not (name in own_name.split() or name.lower() in FUNCTION_WORDS or _NOT_NAMES.fullmatch(name))
    ]
