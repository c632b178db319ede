"""English messages that are only a reply, and the small words that code must not overlook."""

POLITE = "please|pls|thanks|thank you|thx|cheers|then|now|oh|ah|hmm|um|well|actually|sorry"
_HESITATION = "on second thoughts?|on reflection|you know what|wait|hang on|hold on|ok|okay|no"

# By act: its phrases, and what may stand beside them apart from courtesies.
BARE = {
    "send_again": (r"(?:send|submit|try)(?: it| that)? again|re-?send(?: it)?|retry", "yes|ok"),
    "cancel": (
        r"(?:just |let's )?(?:cancel|stop|abort|quit|scrap|drop|forget|discard|leave)(?: about)? "
        r"(?:it|that|this|everything)|cancel|stop|abort|quit|never ?mind|nvm|(?:don't|do not|dont) bother"
        r"|(?:don't|do not|dont) (?:send|submit|do|book) (?:it|that|this|anything)(?: again| yet)?",
        _HESITATION,
    ),
    "no": (
        r"n|no|nope|nah|false|not (?:really|now|yet|today|this time)|no way|deny|decline|reject"
        r"|(?:i )?(?:don't|do not|dont)|it isn't|it is not|it's not|no need",
        "",
    ),
    "neither": ("none(?: of (?:these|them|those))?|neither(?: of (?:these|them|those))?", "no"),
    "thanks": (
        r"thanks?(?: you)?(?: (?:so|very) much| a lot)?|many thanks|thx|cheers|bye|goodbye|that's all",
        "",
    ),
    "yes": (
        r"y|yes|yeah|yea|yep|yup|aye|sure|ok|okay|k|alright|all right|fine|right|(?<!please )correct|exactly"
        r"|absolutely|definitely|certainly|of course|indeed|good|great|perfect|confirm(?:ed)?|i confirm"
        r"|approved?|i approve|agreed?|i agree|allow"
        r"|(?:that's|that is|it's|it is|all|everything is|(?:that |it |all )?"
        r"(?:looks|sounds|seems)) (?:all )?(?:right|correct|fine|good|ok|okay|great|perfect)(?: to me)?|lgtm"
        r"|go ahead|go on|go for it|proceed|continue|(?:let's )?do it|do|i do|i am|it is|it does|true"
        r"|(?:send|submit|book|confirm|approve|file)(?: (?:it|that|them)(?: all)?)?",
        "",
    ),
    "greeting": (
        r"(?:hi|hello|hey|hiya)(?: there| handrail)?|(?:good )?(?:morning|afternoon|evening)"
        r"|how are you(?: doing)?(?: today)?",
        "",
    ),
    "repeat": (
        r"(?:(?:can|could|would) you )?(?:repeat|say)(?: that| it| the question)?(?: again)?"
        r"|pardon|come again|what|huh|where were we",
        "",
    ),
    "why": (r"why(?: do you (?:need|ask)(?: (?:that|this|it))?)?|what for", "but"),
    "unsure": (r"(?:i )?(?:don't|do not|dont) know|(?:i'm |i am )?not sure|no idea|dunno|maybe", ""),
    "help": (r"help(?: me)?|what (?:else )?can you (?:do|help with)|who are you", "hi|hello|so"),
    "human": (r"(?:(?:can i )?(?:talk|speak) to )?(?:an? )?(?:real )?(?:human|person|agent|operator)", ""),
    "status": (
        r"(?:is it|it is) (?:booked|done|sent|submitted)|did (?:it|that) (?:work|go through)",
        "so|and|ok",
    ),
}
THANKED_AFTER = "great|perfect|lovely|ok|okay"
ALL = "all|both|every ?one|everything"
SAME_DAY = r"(?:(?:it's|just|only|on|the) )*(?:same(?: day| date)?|(?:that|one|a|1) day)(?: only)?"
ORDINALS = ("first|1st", "second|2nd", "third|3rd", "fourth|4th", "fifth|5th", "sixth|6th", "seventh|7th")
LAST = "last|latter"
AROUND_A_POSITION = r"\b(?:the|one|option|number|no|please|it's|i mean)\b"

# None of these decides what a message means. Each only keeps code from deciding alone.
MARKERS = {
    "affirmation": r"\b(?:yes|yeah|yea|yep|yup|sure|ok|okay|alright|fine|right|correct|exactly|absolutely"
    r"|definitely|certainly|of course|indeed|good|great|perfect|excellent|nice|lovely|confirm\w*|agree\w*"
    r"|accept\w*|approve\w*|works?|suits?|deal|go ahead|proceed|do it"
    r"|fantastic|wonderful|awesome|that's (?:it|the one)|that is it|will do|you got it)\b",
    "negation": r"\b(?:no|nope|not|never|none|neither|nor|without|cannot|dont|cant|wont|isnt|wrong|incorrect"
    r"|mistake\w*)\b|n['’]t\b",
    "exception": r"\b(?:but|except|excepting|excluding|apart from|aside from|other than|besides|save for"
    r"|minus|skip\w*|however|though|although)\b",
    "condition": r"\b(?:if|unless|provided|providing|assuming|as long as|so long as|once|when|until|after"
    r"|before|only|later|first|wait|hold|maybe|perhaps|instead|rather|actually|change\w*"
    r"|(?:to|please|you|and) correct|correct (?:it|that|this|the)"
    r"|(?:to|must|will|i'll) confirm (?:with|that))\b",
    "bound": r"\b(?:before|after|prior to) $",
    "question": r"\?|(?:^|[,.;!] ?)(?:what|when|where|who|which|why|how"
    r"|(?:is|are|does|did|can|could|will|would)"
    r" (?:i|we|you|it|they|there|th\w+|my))\b",
    "comparison": r"\b(?:more|less|fewer|extra|another|additional|later|earlier|sooner"
    r"|by|up|down|off|add\w*)\b",
}
# All that a yes may hold, beside the affirmation and the errand's name.
ASSENTING = """
    absolute accurate awesome best book booking brilliant bunch carry cheers complete cool detail everything
    exact fantastic finalise finalize finish fully glad happy ideal info information job look lot love
    marvellous proper purchase quite ready request reservation reserve seem send set sound spot submit super
    superb terrific through totally transfer true very wonderful wish thats its you're that'd that'll
    acceptable arrangement plan idea pretty a all am and are as be been can do does for go got has have i
    i'd i'm is it it's just like make me much my now of oh on one please pls really so thank thanks that
    that's the then these this those to us want wanted need needed was we well what will with would you your
"""
