"""The words that a drafted routine says to employees, in the draft's language."""

UNTOLD = "What should the user be told?"

_PHRASES = {
    "which": ("Which {}?", "请选择{}。"),
    "what": ("What is the {}?", "请提供{}。"),
    "several": ("What are the {}?", "请逐项提供{}。"),
    "whether": ("{}: yes or no?", "{}：是还是否？"),
    "decision": ("Do you approve or reject it?", "批准还是驳回？"),
    "too_early": ("The end can't be before the start.", "结束日期不能早于开始日期。"),
    "otherwise": ("Otherwise", "否则"),
    "fork": ("{}?", "{}？"),
    "untrue": ("it is not true that {}", "并非{}"),
    "measure": ("Work out the {} needed", "计算所需的{}"),
    "enough": ("There is enough.", "余量充足。"),
    "too_little": ("There isn't enough left.", "余量不足。"),
    "not_set_up": ("Not set up yet: {}", "尚未配置：{}"),
    "halted": (
        "I stopped here, because this step isn't set up yet: {}. Please tell your admin.",
        "这一步尚未配置，流程到此停止：{}。请联系管理员。",
    ),
    "skipped": ("This step isn't set up yet, so it was not done: {}.", "这一步尚未配置，没有执行：{}。"),
    "unread": ("The rest of the draft", "草稿的其余部分"),
    "report": ("Report the result", "告知结果"),
    "done": ("Done.", "已办理。"),
    "unchanged": ("Nothing was submitted or changed.", "没有提交或更改任何内容。"),
    "holds": ("{}.", "{}。"),
    "unmet": ("The condition “{}” is not met.", "不符合条件：“{}”。"),
    "approve": ("Approve", "批准"),
    "reject": ("Reject", "驳回"),
    "ended": ("That is all for this request.", "本次办理到此结束。"),
    "none": ("none", "无"),
    "yes": ("yes", "是"),
    "no": ("no", "否"),
    "colon": (": ", "："),
    "comma": (", ", "、"),
    "nothing": ("nothing", "无"),
    "untitled": ("New routine", "新流程"),
}


def phrase(key: str, language: str, *values: str) -> str:
    english, chinese = _PHRASES[key]
    return (chinese if language == "zh" else english).format(*values)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def shortened(text: str, length: int = 80) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"
