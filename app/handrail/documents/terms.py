"""The words by which a passage is found: English stems, and pairs of Chinese characters."""

import re
from itertools import pairwise

from handrail.language.folding import HAN, plain_forms
from handrail.language.words import FUNCTION_WORDS, stem

_RUN = re.compile(rf"([{HAN}]+)|[^\W_{HAN}]+(?:'[a-z]+)?")
_CHINESE_FILLER = re.compile(
    "请问|什么时候|为什么|什么|怎么样?|如何|多少|多久|多长时间|哪[些里个儿]?|是否|是不是|有没有|能不能|可不可以|可以"
    "|需要|应该|如果|的话|一下|[我你您他她]们?|[的了吗呢吧啊呀是谁几]"
)


def terms(text: str) -> list[str]:
    found: list[str] = []
    folded = _CHINESE_FILLER.sub(" ", plain_forms(text).lower().replace("’", "'"))
    for run in _RUN.finditer(folded):
        if run[1]:
            found += [a + b for a, b in pairwise(run[1])]
        elif run[0] not in FUNCTION_WORDS:
            found.append(stem(run[0]).replace("'", ""))
    return found
