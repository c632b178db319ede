"""Chinese words that take a value back."""

SECOND_THOUGHT = (
    "不对|哦不|啊不|[说写打记搞]错了?|错了|抱歉|不好意思|对不起"
    "|[改换][成为到]?|应该是|我是说|还是改|不是?(?=,)"
)
# What may stand between a second thought and the new value.
FILLER = "应该|我|说的|其实|[是为在从到哦啊呃嗯要请就]"
BEFORE_VALUE = "[从到在]"
DENIAL = f"(?<!是)不是{BEFORE_VALUE}?|不要|而非|除了"
INSTEAD_OF = "不是|不要|而非"
BUT = "而"
