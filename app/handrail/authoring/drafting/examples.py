"""Requests that an employee might type to start a drafted routine. Routing relies on them."""

import re
from collections.abc import Sequence

import numpy as np

from handrail.authoring.drafting.phrases import shortened
from handrail.authoring.drafting.profiles import kinds_of, nouns
from handrail.authoring.drafting.verbs import READING, synonyms, verb_of
from handrail.executor.interface import Executor, ExecutorError, Prompt
from handrail.language.words import has_chinese, keywords
from handrail.routines.tool_spec import ToolSpec

_MAX_EXAMPLES = 8
_ON_TOPIC = 0.55
_REPETITION = 0.96
_FIRST_PERSON = {
    r"\b(?:the|an) (?:employee|user)['’]s|\bthis manager['’]s|\btheir\b|\bhis\b": "my",
    r"\b(?:the|an) (?:employee|user) has\b": "I have",
    r"\bthey\b": "I",
    r"\b(?:the|an) (?:employee|user)\b|\bthis manager\b|\bthem\b": "me",
    r"^(?:员工|经理|用户|(?:the )?(?:manager|employee) (?=\w+s\b))": "",
    "员工|用户|[他她]": "我",
}
_INSTRUCTIONS = (
    "Write three different short messages that an employee might type to an assistant to get this done. "
    "One to a line, in the language of the task."
)
_EXAMPLES = (
    (
        "Task: Reserve a parking space",
        "I need somewhere to park\ncan you get me a spot in the car park?\nbook parking for me",
    ),
    (
        "Task: Show the canteen menu",
        "what's for lunch?\nwhat is the canteen serving\nI'd like to see the menu",
    ),
)


def example_requests(
    subjects: Sequence[str], tool: ToolSpec | None, language: str, executor: Executor
) -> list[str]:
    """`subjects` say what the routine is for, best first; `tool` is the one that it leads up to."""
    asked = [_own_words(subject) for subject in subjects]
    if tool and language == "en":
        asked += _reworded(tool)
    framed = [_framed(text, index) for index, text in enumerate(asked * 3)]
    written = _written(subjects, language, executor)
    candidates = list(dict.fromkeys([*asked[:1], *framed[: len(asked)], *written, *framed]))
    vectors = dict(zip(candidates, np.array(executor.embed(candidates)), strict=True))
    kept: list[str] = []
    for text, vector in vectors.items():
        on_topic = text not in written or max(vector @ vectors[each] for each in framed) >= _ON_TOPIC
        if on_topic and all(vector @ vectors[other] < _REPETITION for other in kept):
            kept.append(text)
    # Near repeats add little, but routing needs more than one or two examples.
    return [*kept, *(text for text in dict.fromkeys(framed) if text not in kept)][
        : min(max(len(kept), 3), _MAX_EXAMPLES)
    ]


def _own_words(subject: str) -> str:
    text = shortened(re.split(r"[:;,：；，]| if | against ", subject.rstrip(".。"))[0] or subject)
    for pattern, replacement in _FIRST_PERSON.items():
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE) or text
    return text[0].lower() + text[1:] if text[1:2].islower() else text


def _reworded(tool: ToolSpec) -> list[str]:
    thing = " ".join(nouns(tool))
    kind = min(kinds_of(tool), default=None)
    if not thing or kind is None or kind in ("other", "send"):
        return []
    if kind in READING:
        return [f"look up my {thing}"]
    owner = "this" if kind in ("approve", "reject") else "my"
    return [f"{synonyms(kind)[0]} {owner} {thing}"]


def _framed(text: str, turn: int) -> str:
    frames: tuple[str, ...]
    if has_chinese(text):
        frames = ("我想{}", "帮我{}", "我要{}", "麻烦{}")
    elif verb_of(text).kind in ("show", "list", "tell"):
        frames = ("please {}", "can you {}?", "{}, please")
    elif verb_of(text).kind:
        frames = ("I want to {}", "can you {}?", "I need to {}", "please {}", "help me {}")
    else:
        frames = ("I need help with {}", "{}, please", "can you sort out {} for me?")
    return frames[turn % len(frames)].format(text)


def _written(subjects: Sequence[str], language: str, executor: Executor) -> list[str]:
    try:
        text = executor.write(Prompt(_INSTRUCTIONS, _EXAMPLES, f"Task: {'; '.join(subjects[:2])[:200]}"), 48)
    except ExecutorError:  # the requests made from the draft's own words are enough to start with
        return []
    borrowed = keywords(*(task for task, _ in _EXAMPLES), "lunch") - keywords(*subjects, "show")
    lines = [line.strip(' -*"0123456789.') for line in text.splitlines()[:3]]
    return [
        line
        for line in lines
        if 4 <= len(line) <= 80 and line.isprintable() and has_chinese(line) == (language == "zh")
        if not keywords(line) & borrowed
    ]
