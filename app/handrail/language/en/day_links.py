"""English words that tie days to each other, and to a week, month or year that stands apart."""

from handrail.language.en.months import MONTH_NAME
from handrail.language.en.neighbours import FUNCTION_WORD

TIME = r"(?:\d\d?(?:[:.]\d\d)? ?[ap]m|\d\d?:\d\d|noon)"
PART_OF_DAY = rf" (?:morning|afternoon|evening|night)| (?:at )?{TIME}"
TO = r",? (?:to|untill?|till?|'til|thru|through(?: to| until)?|up (?:to|until)|(?:up )?to and including) "
RUNS_TO = ".{0,30} to "
BETWEEN, BETWEEN_AND = r"\bbetween ", " and "
AND = r",? (?:and|&|\+|or|plus) (?:on )?"
OR = r"\bor\b"
SAME_DAY = "on "
EXCEPTED = r" (?:excepted|excluded|aside|i'm working|i work)\b"
DAY_THEN_LENGTH = "(?: off)?,? for "

# After any other word, the 12 of "lunch 12 and 25 February" may be a price.
OPENS_A_LIST = rf"{FUNCTION_WORD}|{MONTH_NAME}|book|take|need|want|like|days?"
COUNTED = r"\b(?:cost|costs|was|paid|spent|room|number|no\.) |[a-z]-"
ADDRESS = r"\b(?:mov(?:e|ed|ing)|address)\b"
WEEKS = "week|fortnight"
WEEKDAY_FIRST = "mon|tue|wed|thu|fri|sat|sun"
MONTH_FIRST = r"(?!the )[a-z]{3,9}\.? ?\d"
OWN_MONTH = rf"(?!{WEEKDAY_FIRST}){MONTH_FIRST}|(?:the )?end"
ENDS_IN_DAY = r"\d(?:st|nd|rd|th)?"

NEW_THOUGHT = r"\b(?:and|or|but|to|until|till|through|not|back|return\w*|plus)\b"
PLAIN_GAP = "(?:(?:on|from|in|of|off|between) )*"
WEEKDAY_OF_WEEK = ",? (?:of |on |in )?"
YEAR = r"\bin (?P<after_in>20\d\d)\b"
PART_OF_WEEK_BEFORE = (
    r"\b(?:by|before|after|until|till|to|since|early|late|later|earlier|mid|middle of|some ?time"
    r"|any ?time|point|part of|most of|half of|days?(?: off| of \w+)?|afternoon|morning)"
    r"(?: off)?(?: in| during)?[ -]"
)
PART_OF_WEEK_AFTER = " (?:some ?time|at some point|or so)"
SOME_DAYS = r"\b(?:few|couple of|some|half a|\d or \d|\d-\d|two or three) days?\b"
WHOLE_WEEK = r"\b(?:off|leave|holiday|vacation|pto|away|sick|calendar|schedule)\b"
STARTS_BEFORE = r"\b(?:from|starting|beginning|commencing|as of|effective)(?: from)? "
