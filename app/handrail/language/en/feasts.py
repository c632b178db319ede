"""English names for holidays, and the words that show whether one names a day."""

from handrail.language.en.days import DATE_PREPOSITION, WEEKDAY
from handrail.language.en.neighbours import STANDS_FREE
from handrail.language.neighbours import QUANTIFIES

LANGUAGE = "en_US"
# Where to look for a name that the user's own territory lacks.
KEPT_ELSEWHERE = {
    "thanksgiving day": "US",
    "chinese new year": "CN",
    "chinese new year's eve": "CN",
    "mid-autumn festival": "CN",
    "dragon boat festival": "CN",
}
ON_A_DATE = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "boxing day": (12, 26),
    "new year's eve": (12, 31),
    "new year's day": (1, 1),
}
DAYS_FROM_EASTER = {
    "maundy thursday": -3,
    "good friday": -2,
    "easter saturday": -1,
    "easter sunday": 0,
    "easter monday": 1,
    "easter tuesday": 2,
}
ALSO_CALLED = {
    "xmas eve": "christmas eve",
    "xmas day": "christmas day",
    "labour day": "labor day",
    "mlk day": "martin luther king jr. day",
    "martin luther king day": "martin luther king jr. day",
    "presidents' day": "washington's birthday",
    "juneteenth": "juneteenth national independence day",
    "lunar new year": "chinese new year",
    "spring festival": "chinese new year",
}
# These also name the days around them: "home for Christmas".
SEASONS = {
    "christmas": "christmas day",
    "xmas": "christmas day",
    "easter": "easter sunday",
    "thanksgiving": "thanksgiving day",
    "new year": "new year's day",
    "new year's": "new year's day",
}
# The library lists these in some territories, but they say only that a day is free.
TOO_GENERAL = r"(?:special |additional )?(?:bank|public|national) holiday|day off.*|.*\d.*"

YEAR_BEFORE = r"\b(?P<lean>this|next|last) "
YEAR_AFTER = rf",? (?:(?P<year>20\d\d)\b(?!{QUANTIFIES})|(?P<step>this|next|last) year\b)"
STEPS = {"this": 0, "next": 1, "last": -1}
NOT_BEFORE = r"\b(?:an?|happy|merry|every|each|my|our) "
STANDS_ALONE = rf"(?!'s\b)(?:{STANDS_FREE}| (?:morning|afternoon|evening|night)\b)"
MAKES_A_DAY_BEFORE = (
    rf"{DATE_PREPOSITION}|(?:\d|\d[a-z]{{2}}|day|eve) to |\bweek of "
    rf"|(?:\b(?:day|night|week|fortnight)s?|{WEEKDAY}) (?:after|before) "
)
MAKES_A_DAY_AFTER = r" (?:off|to|until|till|through)\b"
