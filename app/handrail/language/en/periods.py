"""English phrases for a stretch of time. Each table's keys are what its pattern's groups can hold."""

from handrail.language.en.numerals import BELOW_100

STEPS = {"this": 0, "current": 0, "last": -1, "previous": -1, "next": 1}
YEAR = r"(?:this|last|next|previous|current) (?:calendar )?year(?:'s)?"
THIS_YEAR = r"\b(?:year[ -]to[ -]date|ytd|the year)\b"
PLACES = {
    "first": 1,
    "second": 2,
    "third": 3,
    "fourth": 4,
    "1st": 1,
    "2nd": 2,
    "3rd": 3,
    "4th": 4,
    "last": -1,
}
PARTS_OF_YEAR = (
    r"\b(?P<size>[qh])(?P<place>[1-4])\b",
    rf"\b(?P<place>{'|'.join(PLACES)}) (?P<size>(?<!last )quarter|quarter(?= of (?:20|last|this))|half)\b"
    r"(?: of the year)?",
)
QUARTER = r"\b(?P<step>this|current|last|previous|next) quarter(?:'s)?"
WEEK = r"(?<!day )\b(?P<step>this|last|next|previous) week(?:'s)?\b"
UNITS = {"day": "day", "week": "week", "month": "month", "year": "year"}
UNITS |= {"q": "quarter", "quarter": "quarter", "h": "half", "half": "half"}
ROLLING = (
    r"\b(?P<lean>past|next|coming|last|previous|within) "
    rf"(?P<count>\d{{1,4}}|{BELOW_100})? ?(?P<unit>day|week|month|year)s?\b"
)
AHEAD = ("next", "coming", "within")
# Without one of these or a count, "last month" is the calendar's.
ALWAYS_ROLLING = ("past", "coming")
ROLLING_AFTER = r"(?:in|over) the "

NO_YEAR_BEFORE = r"\b(?:over|above|under|below|than|least|most|exceed\w*) "
DURING = r"\bover "
NO_YEAR_AFTER = r" ?(?:dollars|pounds|euros|miles|km|or (?:more|less))"
# "In a month" and "more than a week ago" name no day.
LENGTH = r"in (?:a|one) |(?:(?<=than )|(?<=over )|(?<=least ))\w+ (?:\w+ ){1,2}ago"
TO = r" (?:to|through|until|till) (?:the )?| ?[-~] ?"
BETWEEN, AND = r"between (?:the )?", " and (?:the )?"
COMPARED = r"\b(?:differen|change|increase|decrease|gap|compar|ratio|gr[eo]w)"
# The words before and after a period that make it one end of a longer one.
EDGES = {
    "since": (
        r"\b(?:since|starting(?: from| in)?|on or after) (?:the (?:start|beginning) of |the )?",
        r" onwards?| or later",
    ),
    "until": (
        r"\b(?:until|till|up to|through|by|on or before|before(?= the end)) (?:the end of |the )?",
        r" or earlier",
    ),
    "after": (r"\b(?:after|later than) (?:the )?", r"(?!)"),
    "before": (r"\b(?:before|prior to|earlier than) (?:the )?", r"(?!)"),
}
FUTURE = r"\b(?:will|next|upcoming|going to|book|can i take|coming)\b"
PAST = r"\b(?:did|was|were|had|spent|took|taken|paid|since|last|ago|so far|\w{3,}[^e\W]ed|have (?:i|we))\b"
