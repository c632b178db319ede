"""English words around a number that tell what it is."""

FUNCTION_WORD = (
    r"(?:a|an|the|and|or|but|so|if|as|at|by|for|from|in|on|to|till?|until|thru|through|with|without|because"
    r"|since|when|while|then|than|that|this|these|those|which|it|its|i|im|we|you|he|she|they|my|our|me|is|was"
    r"|are|were|be|been|will|would|should|can|could|has|have|had|do|does|did|not|no|yes|ok|okay|off|please|pls"
    r"|thanks|thank|sorry|actually|instead|rather|too|also|only|just|inclusive|included|including|incl|onwards?"
    r"|works|suits|costs?|came|next|last|after|before|about|around|back|returning|starting|ending|today"
    r"|tomorrow|yesterday|plus|each|total|altogether|exactly|now|again|maybe|perhaps|though|via|per|there|here)\b"
)
# What follows a number that counts nothing: the end, punctuation, or a word that is not a noun.
STANDS_FREE = rf"(?![.,:/]\d| ?%)(?: ?(?:\Z|[^\w $£€¥])| {FUNCTION_WORD}| [$£€¥]?\d)"

MEASURE = (
    r"(?:kms?|kilomet(?:er|re)s?|mi|miles?|met(?:er|re)s?|kgs?|kilos?|lbs?|lit(?:er|re)s?|gallons?|inch(?:es)?"
    r"|[cm]m|[gtm]b|h|hrs?|hours?|mins?|minutes?|days?|nights?|fortnights?|weeks?|wks?|months?|years?|yrs?|people|persons?"
    r"|ft|feet|yards?|oz|m[lg]|[kmg]?hz|kwh?|mph"
    r"|guests?|staff|pax|children|men|women|mice|pcs|pieces?|units?|items?|times|percent|per cent)\b"
)
CLOCK = r" ?(?:[ap]\.?m\b|o'? ?clock)"
STREET = (
    r"(?:street|st|road|rd|avenue|ave|lane|ln|drive|close|way|court|place|square|crescent|terrace|boulevard"
    r"|blvd|gardens)\b"
)
AFTER_HOUSE_NUMBER = rf" (?:(?!{FUNCTION_WORD})[a-z']+ ){{1,3}}{STREET}"
