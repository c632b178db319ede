"""Chinese names for holidays, and the words that show whether one names a day."""

LANGUAGE = "zh_CN"
TERRITORY = "CN"
ALSO_CALLED = {
    "除夕": "农历除夕",
    "大年三十": "农历除夕",
    "大年初一": "春节",
    "农历新年": "春节",
    "清明": "清明节",
    "端午": "端午节",
    "中秋": "中秋节",
    "国庆": "国庆节",
    "五一劳动节": "劳动节",
    "妇女节": "国际妇女节",
    "三八妇女节": "国际妇女节",
    "青年节": "五四青年节",
    "儿童节": "六一儿童节",
}
IN_ENGLISH = {
    "圣诞节": "christmas day",
    "平安夜": "christmas eve",
    "复活节": "easter sunday",
    "感恩节": "thanksgiving day",
}

YEAR_BEFORE = r"(?:(?P<year>20\d\d)|(?P<step>[去今明]))年的?"
STEPS = {"去": -1, "今": 0, "明": 1}
NOT_BEFORE = "[过祝]|每年的?"
# Anything else may be a thing that is named after the holiday, or the days around it.
STANDS_ALONE = (
    r"\Z|[^\u4e00-\u9fff]|[当那]一?[天日]|[请休到至和我想要起吧]|开始|[加值上]班|[上下]午|晚上"
    r"|之?[前后]的?(?:第?[一两二三四五\d]天|(?:第一个|那个)?(?:周|星期|礼拜)[一二三四五六日天])"
)
