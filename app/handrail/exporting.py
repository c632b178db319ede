"""What is done to a value that leaves Handrail, or is shown in text that has marks of its own."""

import re
from collections.abc import Iterable

MASK = "•••"
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def spreadsheet_text(text: str) -> str:
    """The text as a CSV cell that a spreadsheet won't run as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or text.startswith(("\t", "\r")) else text


def is_named_in(text: str, names: Iterable[str]) -> bool:
    """Whether one of the names stands among its words: `salary` is in `sum_salary` and `pay.baseSalary`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    glued = (r"[\W_]*".join(map(re.escape, re.sub(r"[\W_]", "", name))) for name in names)
    return any(re.search(rf"(?<![a-z]){each}(?![a-z])", spaced) for each in glued if each)


def markdown_text(text: str) -> str:
    """Markdown that shows the text as it is. Only a line that begins with `- ` stays a list's item."""
    return re.sub(r"[\\*`|#~]|(?<=\d)[.)](?=\s)|\+(?=\s)|-(?=\s*$)", r"\\\g<0>", text, flags=re.MULTILINE)
