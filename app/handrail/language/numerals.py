"""Small counts, in whichever language they are written."""

from handrail.language import numerals_en, numerals_zh


def count_in(word: str) -> int:
    return numerals_en.small_number(word) if word.isascii() else numerals_zh.small_number(word)
