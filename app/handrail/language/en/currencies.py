"""English words for money, and the ISO codes that each can mean."""

DOLLARS = "USD CAD AUD NZD SGD HKD TWD"
WORDS = {
    "dollar|dollars|buck|bucks": DOLLARS,
    "us dollar|us dollars|american dollars": "USD",
    "canadian dollars": "CAD",
    "australian dollars|aussie dollars": "AUD",
    "new zealand dollars": "NZD",
    "singapore dollars": "SGD",
    "hong kong dollars|hk dollars": "HKD",
    "pound|pounds|quid|sterling|pounds sterling|british pounds": "GBP",
    "euro|euros": "EUR",
    "yuan|renminbi|kuai": "CNY",
    "yen|japanese yen": "JPY",
    "rupee|rupees": "INR PKR LKR NPR",
    "franc|francs|swiss francs": "CHF",
    "peso|pesos": "MXN PHP ARS CLP COP",
    "kr|krona|kronor|krone|kroner": "SEK NOK DKK ISK",
    "won": "KRW",
    "zloty|zlotys|zł": "PLN",
    "baht": "THB",
    "rand": "ZAR",
    "reais": "BRL",
    "ringgit": "MYR",
    "rupiah": "IDR",
    "naira": "NGN",
    "lira": "TRY",
    "shekels": "ILS",
    "dirham|dirhams": "AED MAD",
    "riyal|riyals": "SAR QAR",
    "rouble|roubles|ruble|rubles": "RUB",
}
HUNDREDTHS = {"cent|cents|¢": f"{DOLLARS} EUR", "p|pence": "GBP"}
