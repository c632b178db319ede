"""The model that rewords requests and suggests values. What it writes is kept, so that a run can resume."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from handrail.errors import HandrailError
from handrail.executor.interface import Executor, Prompt, PromptTooLong

_REWORD = {
    "en": Prompt(
        "Reword the employee's request as another employee would type it. Use a different sentence "
        "structure. Keep every date, number, name and detail exactly as written, and add none.",
        (
            (
                "book a meeting room for 6 people on 4 May",
                "On 4 May there will be 6 people, so could you find us a meeting room?",
            ),
            (
                "new request: Lost property. item: a grey scarf, Tuesday",
                "a grey scarf of mine went missing on Tuesday, has anyone seen it",
            ),
            (
                "Can I borrow a projector from 3 June to 5 June? the deposit is $20",
                "Need to have a projector from 3 June to 5 June, and I'll put down $20 as a deposit.",
            ),
        ),
        "",
    ),
    "zh": Prompt(
        "换一种说法改写员工的请求。日期、数字和名称保持原样，不要增加内容。",
        (
            ("预订5月4日的会议室，6个人", "5月4日我们有6个人开会，麻烦订一间会议室"),
            ("我的工牌周二丢了", "周二把工牌弄丢了，请帮忙处理"),
        ),
        "",
    ),
}
_MORE = Prompt(
    "Continue the list with six more of the same kind, all different. Separate them with semicolons.",
    (
        (
            "Vehicle (bicycle): bike; e-bike",
            "mountain bike; tandem; racing bike; folding bike; BMX; cargo bike",
        ),
        (
            "Place of the meeting: Room 4, North Wing; the Oak Room",
            "Suite 12, Tower B; the staff canteen; Lab 3, East Block; the Blue Hall; "
            "Studio 9; the roof terrace",
        ),
    ),
    "",
)
_ANOTHER = Prompt(
    "Make up another value for the field. It has a word that begins with the given letter.",
    (
        ("Field: Place of the meeting\nLike: Room 4, North Wing\nLetter: S", "Studio 12, Sycamore Court"),
        ("Field: What was lost\nLike: a grey scarf\nLetter: W", "a leather wallet"),
        ("Field: Name of the visitor\nLike: Ann Cole\nLetter: D", "Dmitri Okafor"),
        ("Field: What is broken\nLike: a tap\nLetter: H", "two hall lights"),
    ),
    "",
)
_QUOTE = Prompt(
    "Copy the words of the message that answer the question. Write - if the message does not say.",
    (
        ("Message: I left a grey scarf in the lift\nQuestion: What was lost?", "a grey scarf"),
        ("Message: report something as lost\nQuestion: What was lost?", "-"),
        (
            "Message: get facilities to fix the hall lights today\nQuestion: What is broken?",
            "the hall lights",
        ),
        ("Message: 我想借一台投影仪，明天用\nQuestion: 要借什么？", "一台投影仪"),
    ),
    "",
)
_TOKENS = 80


class Teacher:
    def __init__(self, executor: Executor, kept: Path) -> None:
        self.executor, self._file = executor, kept
        self._kept: dict[str, str] = {}
        for line in kept.read_bytes().splitlines() if kept.exists() else ():
            with suppress(ValueError, TypeError):  # a line that an interruption cut short
                key, text = json.loads(line)
                self._kept[key] = str(text)

    def reword(self, text: str, language: str) -> str:
        return self._write(_REWORD[language].about(text))

    def more(self, field: str, values: list[str]) -> list[str]:
        text = self._write(_MORE.about(f"{field}: {'; '.join(values)}"))
        return [value for each in text.split(";") if (value := each.strip(" ."))]

    def another(self, field: str, like: str, letter: str) -> str:
        """A small model's lists repeat themselves; a letter makes each answer differ."""
        return self._write(_ANOTHER.about(f"Field: {field}\nLike: {like}\nLetter: {letter}")).strip(" .")

    def quote(self, text: str, question: str) -> str:
        return self._write(_QUOTE.about(f"Message: {text}\nQuestion: {question}")).strip(" .。")

    def _write(self, prompt: Prompt) -> str:
        key = hashlib.sha256(json.dumps([self.executor.name, asdict(prompt)]).encode()).hexdigest()
        if key not in self._kept:
            try:
                self._kept[key] = self.executor.write(prompt, _TOKENS).strip().partition("\n")[0]
            except PromptTooLong:
                return ""
            try:
                with self._file.open("a", encoding="utf-8") as file:
                    file.write("\n" + json.dumps([key, self._kept[key]]))
            except OSError as error:
                raise HandrailError(
                    f"{self._file}: can't be written ({error.strerror}). Check its rights."
                ) from None
        return self._kept[key]
