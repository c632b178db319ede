"""The small words of a Chinese question, in English."""

_WORDS = """
    my 我的 我, our 我们的 我们, his 他的 他, her 她的 她, its 它的 它 那里, who 谁 哪位 是谁,
    what 什么 是什么, which 哪个 哪些 哪笔 哪间 哪张 哪家 哪门 哪一, where 哪里 在哪, when 什么时候 哪天 何时,
    how much 多少 多少钱, how many 几个 多少个 几笔 多少笔 几次 多少次 多少人 多少张,
    how many days 几天 多少天,
    how do I 怎么 如何, can I 可以 能不能 能否, must 必须 需要, is there 有没有, please 帮我 请帮我 麻烦,
    total 一共 总共 合计 总计 加起来, average 平均, most 最多, least 最少, highest 最高 最大 最贵 最长,
    lowest 最低 最小 最便宜 最短, latest 最近 最新 最后, earliest 最早, more than 超过 大于 高于 多于,
    less than 少于 小于 低于 不到, at least 至少, not 没有 未 还没, except 除了 不包括 不算,
    including 包括 算上, by month 按月 每个月 每月, by year 按年, by 按, each 每个 各,
    show 列出 查一下 看看 统计,
    and 和, or 或 或者
"""
QUESTION_WORDS = {
    word: " ".join(filter(str.isascii, entry))
    for entry in map(str.split, _WORDS.split(","))
    for word in entry
    if not word.isascii()
}
