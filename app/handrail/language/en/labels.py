"""English phrases in which a number labels a thing."""

import re

ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)
ORDINAL = re.compile(
    rf"\b(?:(?P<word>{'|'.join(ORDINALS)})|(?P<digits>\d{{1,3}})(?:st|nd|rd|th))\b(?: (?P<noun>[a-z]+))?",
    re.I,
)
AFTER_LABEL = re.compile(
    r"\b(?P<noun>[a-z]+)(?: is| no\.?| number|:)? #?(?P<digits>\d{1,12})\b(?![.,:/-]\d)", re.I
)
YEAR_NOUNS = {"year"}
