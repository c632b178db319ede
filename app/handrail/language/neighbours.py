"""What follows a number that is a quantity or a time, and so no day, in any language."""

from handrail.language.currencies import CURRENCY_AFTER
from handrail.language.en import neighbours as en
from handrail.language.folding import either
from handrail.language.zh import neighbours as zh

CLOCK = either(en.CLOCK, zh.CLOCK, r":\d\d")
QUANTIFIES = (
    rf"(?:[.,]\d(?!\d{{3}}\b)|[ -]?(?:%|k\b|(?:working |business )?{en.MEASURE}|{zh.MEASURE})|{CLOCK}"
    rf"| ?{CURRENCY_AFTER}(?! ?\d))"
)
