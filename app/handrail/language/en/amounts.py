"""English words around an amount: its unit, its currency, and that it is a price for each of something."""

from handrail.language.en.neighbours import FUNCTION_WORD

_EACH_OF = r"(?:night|day|week|month|hour|head|piece|person|pop|ticket|seat|unit|item|km|mile)"
RATE_AFTER = (
    rf",? (?:each|apiece|ea|nightly|for each|(?:for )?every {_EACH_OF}|an? {_EACH_OF})\b"
    r"| per (?!cent\b|diem\b|(?:the|my|our|your)\b)[a-z]| ?/ ?[a-z]| ?ppn?\b"
)
RATE_BEFORE = (
    r"@ ?|\b(?:each(?: \w+)?|unit (?:price|cost)|(?:nightly|daily|hourly) rate"
    rf"|(?:price|cost|rate) per {_EACH_OF})(?: (?:is|was|of|costs?|costing|at)|:) "
)
TIMES = r" ?[x×*] ?| times "

# Before a word such as "won" or "Yen", which is not always money.
NAMES_CURRENCY = r"(?:\b(?:in|currency(?: is| was|:)?|that's|it's|it was|that was) |\()"
# "Pay me back in euros" says nothing of what was spent.
CONVERTS = (
    r"\b(?:reimburs\w+|refund\w*|convert\w*|repa(?:y|id)|back|pay me|what(?:'s| is)|how much)\b[a-z' ]{0,24}"
)
# The 4 of "dinner for 4" is no sum of money.
COUNTS = r"\b(?:for|of) "
OF_ALL = r"\b(?:all|both|everything)\b"

NOUN = rf"(?!{FUNCTION_WORD}|of\b)[a-z][a-z-]*"
PLURAL = r"(?!expenses|fees|charges|plus|as\b|is\b|was\b)[a-z]{2,}[^\Wsu]s\b"
ONE_MORE = "(?:new|more|extra|spare) "
AND_A_HALF = r" and a half\b"
PERCENT = r" ?(?:%|percent\b|per cent\b)"
OF_PEOPLE = r" of (?:(us)|them)\b"
MINUS = r"\bminus |\bnegative "
