"""Chinese words around an amount: its unit, its currency, and that it is a price for each of something."""

from handrail.language.zh.neighbours import MEASURE

_EACH_OF = "(?:个?小时|个人|个月|公里|[晚夜天人位张份件个台间次本])"
RATE_AFTER = rf"(?:每|/|(?P<one>一)){_EACH_OF}(?![\d$£€¥]|是|共)"
RATE_BEFORE = rf"(?:每{_EACH_OF}|单价|人均)(?:[是为:]|都?[是要]|各)?"
TIMES = "乘以?"

NAMES_CURRENCY = "用的?是?|[是为按以]|币种:?"
CONVERTS = "(?:折[合算成]|换算?[成为]|报销成)"
OF_ALL = "都|全部"
ALSO_WORDS = ("元", "块", "刀", "欧", "镑")

_DIGIT = r"[\d一二两三四五六七八九]"
SMALL_CHANGE = (
    rf"(?:零?(?P<tenths>{_DIGIT})(?:[毛角](?:(?P<more>{_DIGIT})(?:分|(?!\d|{MEASURE})))?"
    rf"|(?<!零.)(?![\d.,十百千万共起下些直元块分]\d?(?<![.,])|{MEASURE}))|零(?P<hundredths>{_DIGIT})分?)钱?"
)
YUAN = "元"
TENTH = "[毛角](?![巾衣色度])"
ANY_UNIT = "个"
UNIT_AND_A_HALF = "(?:天|个|个?小时|年)半"
PERCENT = "百分之"
MINUS = "(?<=[是为])-|负"
