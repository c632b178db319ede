"""What is done to a value that leaves Handrail, or is shown in text that has marks of its own."""

import re
from collections.abc import Iterable

MASK = "•••"
_TELLING_LENGTH = 6
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def spreadsheet_text(text: str) -> str:
    """The text as a CSV cell that a spreadsheet won't run as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or text.startswith(("\t", "\r")) else text


def is_named_in(text: str, names: Iterable[str]) -> bool:
    """Whether one of the names stands among its words: `salary` is in `sum_salary` and `pay.baseSalary`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text).lower()
    return any(re.search(_spellings(name), spaced) for name in names if name.strip("_"))


def _spellings(name: str) -> str:
    letters = [re.escape(each) for each in re.sub(r"[\W_]", "", name)]
    glued = r"[\W_]*".join([*letters[:-1], "(?:y|ie)" if letters[-1:] == ["y"] else "".join(letters[-1:])])
    # A short name turns up inside other words, as `net` does in `cabinet`.
    return glued if len(letters) >= _TELLING_LENGTH else rf"(?<![a-z]){glued}s?(?![a-z])"


def markdown_text(text: str) -> str:
    """Markdown that shows the text as it is. Only a line that begins with `- ` stays a list's item."""
    return re.sub(r"[\\*`|#~]|(?<=\d)[.)](?=\s)|\+(?=\s)|-(?=\s*$)", r"\\\g<0>", text, flags=re.MULTILINE)
