"""Chinese messages that are only a reply, and the small words that code must not overlook."""

POLITE = "谢谢|麻烦了?|请|吧|啊|呀|了|哦"

# By act: its phrases, and what may stand beside them apart from courtesies.
BARE = {
    "send_again": ("重新(?:发送|提交)|再(?:发|试|提交)一次|重发|重试", ""),
    "cancel": (
        "(?:还是|那就?)?算了|取消|停止?|撤销|放弃|(?:先|暂时|我)?(?:不|别)(?:要|用|想)?(?:再|重新)?"
        "(?:办|请|报|弄|申请|提交|发送?|报销)",
        "不",
    ),
    "no": ("不|不是|不要|不用|不行|不需要|否|没有|拒绝|不同意|不确认", ""),
    "neither": ("(?:以上|这些)?都不是", ""),
    "thanks": ("谢谢你?|多谢|感谢|再见", ""),
    "yes": (
        "是的?|对的?|好的?|嗯|行|可以|确认|确定|同意|批准|没问题|没错|提交|发送|就这样|要的?|需要|正确|无误|继续",
        "",
    ),
    "greeting": ("你好吗?|您好|嗨|早上好|早|下午好|晚上好|在吗", ""),
    "repeat": ("再说一[遍次]|重复一[遍下]|你?(?:刚才)?[说问]?什么", ""),
    "why": ("你?为什么(?:需?要问?|问)?(?:这个)?|什么意思", ""),
    "unsure": ("我?(?:也|还)?不(?:知道|确定|清楚|记得)", ""),
    "help": (
        "帮助|你都?(?:能|可以|会)(?:帮我)?(?:做|干|办)些?(?:什么|啥)|你?有(?:什么|哪些)功能|你是谁",
        "你好",
    ),
    "human": ("[转找]?(?:人工|真人)(?:客服|服务)?", ""),
    "status": ("(?:已经)?(?:提交|请|办|订|报|发送|保存)?(?:好|成功|上)?了[吗没]有?", "所以|那"),
}
THANKED_AFTER = "好的?"
ALL = "全部|都要?|所有"
SAME_DAY = "(?:就|也是|是)*(?:同一天|当天|那天|那?一天)"
ORDINALS = ("一", "二", "三", "四", "五", "六", "七")
LAST = "最后一?"
AROUND_A_POSITION = "[第个项条]"

# None of these decides what a message means. Each only keeps code from deciding alone.
MARKERS = {
    "affirmation": "是的|对|好|行|可以|确认|同意|正确|提交吧",
    "negation": "[不别没勿错]|无需",
    "exception": "除了|除外|除去|但|不过|可是|以外|之外",
    "condition": "如果|假如|要是|只要|除非|的话|等|之后|以后|先|改|换",
    "bound": "(?:早于|晚于)$",
    "question": "[？吗呢]|什么|怎么|多少|哪|谁",
    "comparison": "[多少再加减]|提前|推迟|延|提早",
}
# All that a yes may hold, beside the affirmation and the errand's name.
ASSENTING = (
    "信息 内容 全部 提交 发送 这样 这么 就这么 谢谢 多谢 麻烦 非常 完全 办理 我 你 的 了 吧 啊 是 都 请 就"
)
