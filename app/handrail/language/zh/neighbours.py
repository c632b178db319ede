"""Chinese words around a number that tell what it is."""

MEASURE = (
    r"(?:个工作日|工作日|个小时|个星期|个月|个人|个钟头|钟头|公里|千米|英里|公斤|小时|分钟|英寸"
    r"|[人位名个台部张份件本支只把套箱盒包瓶杯辆间次趟顿笔条项根副双批天晚夜周年岁米斤升寸页期])"
)
CLOCK = "点"
