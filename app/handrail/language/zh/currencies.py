"""Chinese words for money, and the ISO codes that each can mean."""

WORDS = {
    "人民币": "CNY",
    "美元|美金|美刀|刀": "USD",
    "加元|加币": "CAD",
    "澳元|澳币": "AUD",
    "纽币": "NZD",
    "新加坡元|新币": "SGD",
    "港元|港币": "HKD",
    "台币|新台币": "TWD",
    "英镑|镑": "GBP",
    "欧元|欧": "EUR",
    "元|块|块钱|元人民币": "CNY",
    "日元|日币|円": "JPY",
    "卢比": "INR PKR LKR NPR",
    "法郎|瑞士法郎|瑞郎": "CHF",
    "比索": "MXN PHP ARS CLP COP",
    "克朗": "SEK NOK DKK ISK",
    "韩元|韩币": "KRW",
    "泰铢": "THB",
    "卢布": "RUB",
}
ALSO_BEFORE_NUMBER = "人民币|美元|美金|欧元|英镑|港币|日元"
