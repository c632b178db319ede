"""What the verbs of English and Chinese instructions do."""

import re
from dataclasses import dataclass
from typing import Literal

from handrail.language.words import has_chinese, stem

Kind = Literal[
    "ask", "tell", "warn", "stop", "show", "check", "get", "list", "find", "count",
    "create", "update", "cancel", "approve", "reject", "decide", "send", "other",
]  # fmt: skip

READING: frozenset[Kind] = frozenset({"show", "check", "get", "list", "find", "count"})
WRITING: frozenset[Kind] = frozenset({"create", "update", "cancel", "approve", "reject", "decide"})

_VERBS: dict[Kind, str] = {
    "ask": "ask, collect, gather, prompt, let them pick, let them choose, let them select, have them, "
    "pick, choose, select, provide, specify, take, 填写, 输入, 提供, 询问, 问, 收集, 让, 选择, 请员工, "
    "请用户, 请他, 请她",
    "tell": "tell, say, explain, reply, respond, answer, inform, let them know, summarise, summarize, "
    "sum up, apologise, apologize, thank, suggest, advise, offer, point, refer, mention, give, report, "
    "return, 告诉, 告知, 回复, 答复, 说明, 解释, 提示, 总结, 汇总, 返回, 反馈, 建议, 汇报",
    "warn": "warn, remind, flag, caution, point out, 提醒, 警告",
    "stop": "stop, end, finish, done, quit, abort, do nothing, 结束, 停止, 终止",
    "show": "show, display, present, 显示, 展示, 给出",
    "check": "check, verify, validate, confirm, make sure, ensure, see, review, compare, double-check, "
    "检查, 核对, 核实, 确认, 验证, 校验, 判断, 核查, 比较, 对比",
    "get": "get, fetch, look up, look, pull up, pull, bring up, retrieve, read, load, open, view, grab, "
    "query, find out, re-check, recheck, 查询, 查看, 查一下, 查, 获取, 读取, 调出, 调取, 取得, 看看, "
    "看一下, 看, 打开, 拉取",
    "list": "list, 列出, 罗列",
    "find": "find, search, locate, look for, identify, 查找, 搜索, 找到, 找出, 找",
    "count": "count, calculate, compute, work out, figure out, determine, add up, 计算, 统计, 算出, 算",
    "create": "submit, create, file, raise, book, request, apply, put in, put through, put, hand in, "
    "send in, note, sign up, log, record, register, issue, generate, produce, make, order, enrol, enroll, "
    "sign, add, enter, claim, lodge, place, reserve, draft, write, prepare, schedule, arrange, 提交, 创建, "
    "新建, 发起, 申请, 登记, 记录, 录入, 开具, 出具, 生成, 办理, 预订, 预约, 订购, 报名, 添加, 安排, 开",
    "update": "update, change, replace, edit, set, save, amend, correct, modify, store, 更新, 修改, 更改, "
    "变更, 更换, 替换, 保存, 改",
    "cancel": "cancel, withdraw, delete, remove, revoke, retract, undo, call off, take back, pull back, "
    "void, 取消, 撤销, 撤回, 删除, 作废",
    "approve": "approve, accept, grant, sign off, authorise, authorize, 批准, 同意, 通过, 核准",
    "reject": "reject, decline, deny, refuse, turn down, send back, 驳回, 拒绝, 退回",
    "decide": "decide, 审批, 决定",
    "send": "send, email, e-mail, mail, notify, message, text, forward, post, ping, alert, call, phone, "
    "escalate, invite, contact, 发送, 通知, 转发, 抄送, 联系, 寄, 发",
    "other": "print, upload, download, attach, export, convert, archive, scan, translate, pay, transfer, "
    "assign, run, release, 翻译, mark, block, disable, reset, deduct, sync, 打印, 上传, 下载, 导出, 归档, "
    "转账, 支付, 分配, 同步",
}
_KINDS = {verb: kind for kind, verbs in _VERBS.items() for verb in verbs.split(", ")}
_BY_STEM = {stem(verb): kind for verb, kind in _KINDS.items() if verb.isalpha()}
_FIRST_WORDS = {verb.split()[0] for verb in _KINDS}
_LONGEST_FIRST = sorted(_KINDS, key=len, reverse=True)
ENGLISH_VERB = "(?:" + "|".join(verb for verb in _LONGEST_FIRST if not has_chinese(verb)) + r")(?![\w'’-])"
CHINESE_VERB = "(?:" + "|".join(verb for verb in _LONGEST_FIRST if has_chinese(verb)) + ")"

_WORD = r"[\w'’-]+"
_PREAMBLE = (
    r"(?:(?:please|just|also|always|automatically|simply|"
    r"politely|quickly|go ahead and|we|you|should|must|will|"
    r"can|then|need to|(?:the )?(?:system|assistant|routine|bot))\s+)*"
)
_ENGLISH = re.compile(rf"{_PREAMBLE}(?:re-?(?=[a-z]{{4}}))??({ENGLISH_VERB})", re.IGNORECASE)
# "The manager approves it", "looks up the order": told about, not ordered.
_NARRATED = re.compile(
    r"((?:the |an? )?(?:system|assistant|routine|bot|manager|"
    rf"approver|employee|user|hr|it|they) {_PREAMBLE})?(\w+)"
    r"(?(1)|(?<=s)(?= (?:the|an?|it|them|their|up|out|for|whether|if|one)\b))",
    re.IGNORECASE,
)
ASIDE = re.compile(r"(?:for|using|with|based on|from|in|on) [^,]{1,40}, ", re.IGNORECASE)
_DECIDING = re.compile(
    r"(?:record|save|submit|enter|log|make) (?:the|their|"
    r"a) decision|(?:记录|提交)(?:审批)?(?:意见|决定|结果)",
    re.I,
)
_ERRAND = re.compile(r"(?:直接)?(?:报销|请假|采购|下单|付款)|reimburse .+", re.IGNORECASE)
_SENT_IN = re.compile(
    r"send ((?:the|a|an|their) (?:\w+ ){0,2}?(?:request|application|claim|form)|it(?= for approval))"
    r"(?:$| (?:off|for approval|to (?:the|their) (?:line )?manager)\b)",
    re.IGNORECASE,
)
_TRIAL = re.compile(
    r"(?:(?:do|run) a )?(?:dry.run|preview|pre-?check|test|check)(?: of| on)\b ?|preview ", re.I
)
_PASSIVE = re.compile(
    r"(.+?) (?:is|are|gets?|(?:should|must|will) be) (?:then )?(\w+ed)\b ?(.*)", re.IGNORECASE
)
_DELEGATED = re.compile(
    rf"(?:have|get) (?:(?:{_WORD} ){{1,3}}?(?:to )?(sign|approve|review|check)\b|it (\w+ed)\b)", re.I
)
_LET = re.compile(rf"(?:let|have) (?:{_WORD} ){{1,3}}?(know|pick|choose|select|enter|give|say)\b", re.I)
_PARTED = re.compile(
    rf"{_PREAMBLE}({_WORD}) (?:{_WORD} ){{1,3}}?(up|off|down|back|out|through|in(?!\s))\b", re.IGNORECASE
)
# "为访客办理…", "把申请撤销": the verb follows whom it is for, or what it is done to.
_FRONTED = re.compile(rf"(?:[为给向替帮按在从用]|根据|通过).{{1,14}}?({CHINESE_VERB})(?!的)")
_DISPOSED = re.compile(rf"[把将].+({CHINESE_VERB})(?!的|单)")
_CHINESE = re.compile(
    rf"(?:系统|一次性|经理|主管|自动|重新|可以|帮他|直接|予以|请|要|需要|分别|一起|一并|逐一)*?({CHINESE_VERB})"
)
_EITHER = re.compile(rf"(?:it |them )?(?:or|/|或者?|还是)\s*(turn down|{CHINESE_VERB}|[a-z]+)", re.IGNORECASE)


@dataclass(frozen=True)
class Verb:
    kind: Kind | None
    word: str
    rest: str
    """The instruction without its verb."""


def verb_of(instruction: str) -> Verb:
    if aside := ASIDE.match(instruction):
        instruction = instruction[aside.end() :]
    text = _as_an_order(instruction.strip())
    if sent := _SENT_IN.match(text):
        return Verb("create", "submit", sent[1])
    if trial := _TRIAL.match(text):
        return Verb("check", "check", text[trial.end() :])
    if (passive := _PASSIVE.fullmatch(text)) and not _ENGLISH.match(text) and (kind := kind_of(passive[2])):
        return Verb(kind, passive[2].lower(), f"{passive[1]} {passive[3]}".strip())
    if _DECIDING.fullmatch(text) or _ERRAND.fullmatch(text):
        return Verb("decide", "", "") if _DECIDING.fullmatch(text) else Verb("create", "", text)
    if delegated := _DELEGATED.match(text):
        kind = kind_of(delegated[2] or "")
        return Verb(kind, delegated[2], text[delegated.end() :].strip()) if kind else Verb("send", "", text)
    if let := _LET.match(text):
        return Verb("tell" if let[1].lower() == "know" else "ask", let[1].lower(), text[let.end() :].strip())
    if (parted := _PARTED.match(text)) and (phrase := f"{parted[1]} {parted[2]}".lower()) in _KINDS:
        between = text[parted.end(1) : parted.start(2)]
        return Verb(_KINDS[phrase], phrase, " ".join((between + text[parted.end() :]).split()))
    found = next(filter(None, (each.match(text) for each in (_ENGLISH, _DISPOSED, _FRONTED, _CHINESE))), None)
    if found is None or found[1].lower() not in _KINDS:
        return Verb(None, "", text)
    word = found[1].lower()
    before = text[: found.start(1)] if found.re in (_DISPOSED, _FRONTED) else ""
    rest = (before + text[found.end() :]).strip()
    if (either := _EITHER.search(rest)) and {_KINDS[word], kind_of(either[1])} == {"approve", "reject"}:
        return Verb("decide", word, (rest[: either.start()] + rest[either.end() :]).strip())
    return Verb(_KINDS[word], word, rest)


def _as_an_order(text: str) -> str:
    told = _NARRATED.match(text)
    if told is None:
        return text
    word, rest = told[2].lower(), text[told.end() :]
    verb = next(
        (each for each in (word, word[:-1], word[:-2], word[:-3] + "y") if each in _FIRST_WORDS), None
    )
    if verb is None or (verb != word and not word.endswith("s")):
        return text
    by_the_user = re.search("employee|user|they", told[1] or "", re.IGNORECASE)
    return ("provide" if by_the_user and verb in ("give", "enter", "say", "tell") else verb) + rest


def kind_of(word: str) -> Kind | None:
    """In any inflection: `approved`, `Lists`."""
    return _KINDS.get(word.lower()) or _BY_STEM.get(stem(word.lower()))


def synonyms(kind: Kind) -> list[str]:
    return _VERBS[kind].split(", ")
