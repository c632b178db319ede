"""Chinese words around an amount: that it is a price for each of something, or in which currency."""

_EACH_OF = "(?:个?小时|个人|个月|公里|[晚夜天人位张份件个台间次本])"
RATE_AFTER = rf"(?:每|/|(?P<one>一)){_EACH_OF}(?![\d$£€¥]|是|共)"
RATE_BEFORE = rf"(?:每{_EACH_OF}|单价|人均)(?:[是为:]|都?[是要]|各)?"
TIMES = "乘以?"

NAMES_CURRENCY = "用的?是?|[是为按以]|币种:?"
CONVERTS = "(?:折[合算成]|换算?[成为]|报销成)"
OF_ALL = "都|全部"
ALSO_WORDS = ("元", "块", "刀", "欧", "镑")
