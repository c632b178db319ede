"""Chinese words that make a day a first day, a last day, the only day or the day of return."""

_DAY_IS = "(?:[是为:]|改[成为到])?"

FIRST_BEFORE = f"[从自]|(?:(?:开始|起始)(?:日期|时间)?|第一天){_DAY_IS}"
FIRST_AFTER = "(?:[上下]午)?(?:开始|起(?![飞床草]))"
LAST_BEFORE = (
    f"(?<![改收迟换挪调移前送看找拿遇报得寄查接提想])[到至]|(?:(?:结束|截止)(?:日期|时间)?|最后一天){_DAY_IS}"
)
LAST_AFTER = "为止|结束|截止"
RETURN_BEFORE = "(?:返岗|返程|回来)(?:日期|时间)[是为:]"
RETURN_AFTER = r"(?:[上下]午|早上)?[再就才]?(?:回来|回公司|返岗|返回|返程|销假|复工|上班|回[,。]|回\Z)"
ONLY_BEFORE = "[只就仅]请?|请一?天?[病事年]?假[,:]?"
ONLY_AFTER = (
    "[,我想要得需能可以申打算]{0,5}(?:[请休调][一个天]{0,2}(?:病|事|年|无薪)?[假休息]|[请休]?[一全整]天|当天)"
    "|的(?:病|事|年)?假"
)
# Any of these leaves room for more days than the one that was named.
OPEN_ENDED = "[半几两三多]天|一段时间|至少"
TIME_OFF = "[假休]"
