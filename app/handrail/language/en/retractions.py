"""English words that take a value back."""

SECOND_THOUGHT = (
    r"\b(?:sorry|i meant?|actually|oops|whoops|wait|correction|scratch that|my bad|my mistake|typo"
    r"|or rather|make (?:it|that)|change (?:it|that) to|no|nope)\b"
)
# What may stand between a second thought and the new value.
FILLER = (
    r"\b(?:i|it|it's|its|that|that's|was|is|should|be|have|been|make|meant?|to"
    r"|say|said|on|for|in|the|from|until|till|starting|ending|just|only"
    r"|let's|do|no|wait|sorry|actually|rather|um+|uh|er|oh)\b"
)
DENIAL = (
    r"(?<!why )(?<!if )(?<!or )\b(?:not|isn't|wasn't|instead of|rather than|except|excluding)"
    r"(?: (?:on|for|in|from|until|till|the|starting))* "
)
INSTEAD_OF = "not|n't|instead of|rather than"
AFTER_VALUE = r"(?: off| \w+(?=,| but))"
BUT = r"\bbut\b"
CHANGE = r"\b(?:change|move|switch|shift|reschedule|push|swap|correct|update) (?:(?!to )[a-z']+ ){0,4}"
CHANGE_TO = " to "
