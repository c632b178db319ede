"""What every export does to a value: the audit log's and the window's."""

MASK = "•••"
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def spreadsheet_text(text: str) -> str:
    """The text as a CSV cell that a spreadsheet won't run as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or text.startswith(("\t", "\r")) else text
