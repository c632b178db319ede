"""The words of questions about tables that restrict nothing, and the kinds of sense that matter there."""

import re

from handrail.language.thesaurus import WORDS_WITH_SENSES, root
from handrail.language.words import has_chinese

_LIGHT = """
    able about accrue accrued accumulated across actual actually add added adds afternoon ago along
    already altogether always among amongst anyway anywhere approximately around asap attend available
    away back ballpark basically between bill bit bits blew blow book bother bothered break breakdown
    bring brought btw build built burn burnt buy calculate came can't carry chalk charge chart check
    checking cheers choice clock come comes company compute contribute contribution cost count cumulative
    curious
    current currently data dear detail details display do does doing done down draw during each earn
    either else ended enter entire entries entry estimate ever every everything everywhere exact exactly
    exist exists fall far feel fetch figure file find fine forget fork frankly fyi gave generally generate
    get getting gimme give given go goes gone gonna got gotten grab grand graph guess hanging happen
    happened held help hiya hmm hold honestly how's hows i'd idea im include included including incur info
    information it'd item ive keep kindly know land lately lemme level like list listed listing literally
    little log look lot lots lying made make managed mate maybe mine moment morning myself need normally
    notch nowadays off offer oh ones option organisation organization ours overall overview own particular
    pay payment per perhaps picture piece pile place plot pls plus plz possible possibly precisely present
    presently probably provide pull put question quick quickly rack raise raised receive reckon record
    recorded regardless register remember remind right rough roughly row run rundown running same sank say
    see seen sense sent seriously set shell show side simply sink sit sitting size somewhere sort specific
    spend splash split stack stand stay still stuck stuff submit such summarise summarize summary supply
    sure system table take tally team's tell tend thanks theirs there's these they're they've things think
    those through throughout till time today tot trend turn under use used using usually versus view vs
    wanna want way we've went whatever whats whichever who've whole whom whose wise within wonder
    wondering work yes yet yo you've s
"""
_LIGHT_ZH = """
    一下 一个 一张 一条 一次 一直 一笔 一项 下来 东西 为止 产生 什么 他们 以往 以来 你们 全部 公司 其中
    分别 分布 列出 到底 到目前为止 历史 参加 发生 变化 可以 名下 名单 告诉 咱们 哪些 哪里 图表 填报 处于
    多少 大概 如何 安排 属于 工作 已经 帮我 当前 录入 怎么样 总共 情况 我们 所有 手上 手头 扣除 提交 收到
    数据 方面 时候 明细 显示 曾经 期间 查下 查看 查询 汇总 现在 申请 画个 登记 目前 看下 看看 知道 究竟
    算下 算算 给我 统计 缴纳 至今 获得 记录 请问 谢谢 购买 起来 趋势 身上 迄今 还有 这些 这边 进行 那些
    里面 麻烦
"""
LIGHT_CHARACTERS = frozenset(
    "我你他她们的了吗呢吧啊是要想请帮把给在和与及或也都就个一下这那有到从去为呀还里中内共过得被已查看"
)
LIGHT_CHARACTERS |= frozenset(
    "笔次张条项位名家门份件台单总上做用买拿交休报付来算着所按对于跟向了元块其些各仍再能会扣缴填记领发呗嘛啦哈它此该每者但只才"
)

TIME_PARTS = ("weekday", "day", "week", "month", "quarter", "year")
UNITS = frozenset(["hour", "minute", "day", "week", "month", "year", "distance", "quantity"])
THINGS = frozenset(["invoice", "claim", "order", "equipment", "course", "ticket", "payslip", "contract"])
THINGS |= {"shift", "leave", "overtime", "pay", "supplier", "customer"}
"""What the rows of a table may be."""
PEOPLE = frozenset(["person", "manager", "owner", "agent"])

PHRASES = frozenset(word for word in WORDS_WITH_SENSES if re.search("[ -]", word))
CHINESE_WORDS = frozenset([*filter(has_chinese, WORDS_WITH_SENSES), *_LIGHT_ZH.split()])
_LIGHT_ROOTS = frozenset(map(root, (_LIGHT + _LIGHT_ZH).split()))


def is_light(word: str) -> bool:
    return root(word) in _LIGHT_ROOTS or word in ("deducted", "withheld") or word in LIGHT_CHARACTERS
