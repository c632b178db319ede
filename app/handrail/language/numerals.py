"""Small counts, in whichever language they are written."""

from handrail.language.en import numerals as numerals_en
from handrail.language.zh import numerals as numerals_zh


def count_in(word: str) -> int:
    return numerals_en.small_number(word) if word.isascii() else numerals_zh.small_number(word)
