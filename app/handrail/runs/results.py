"""Shows a result to the user, as it is or in the model's words once those are checked against it."""

import json
import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from handrail.dialogue import events
from handrail.dialogue.voice import Voice, humanise, is_translated
from handrail.executor.interface import ExecutorError, OnText, Prompt
from handrail.language.dates import find_dates
from handrail.language.numbers import find_numbers
from handrail.language.words import CALENDAR_WORDS, has_chinese, keywords
from handrail.memory.variables import describe, preview
from handrail.store.files import is_file
from handrail.understanding.candidates import proper_nouns
from handrail.understanding.situation import Situation

_SHOWN_ROWS = 20
_TABLE_ROWS = 10_000
_TABLE_COLUMNS = 500
_SOURCES_LENGTH = 1200
_SUMMARY_TOKENS = 120
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_INSTRUCTIONS = (
    "You write a short answer for an employee. Use only the data, and copy its numbers and dates exactly."
)
_EXAMPLES = (
    (
        'Data:\nroom: {"name": "Atrium", "seats": 12, "free": true}\nTask: Tell the user about the room.',
        "The Atrium is free and has 12 seats.",
    ),
)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def show(value: Any, voice: Voice) -> events.Reply:
    if isinstance(value, dict) and list(value) == ["result"]:  # how servers wrap a value that isn't an object
        value = value["result"]
    parts = list(value.values()) if isinstance(value, dict) else [value]
    records = next(
        (part for part in parts if isinstance(part, list) and part and isinstance(part[0], dict)), None
    )
    rest = (
        {key: part for key, part in value.items() if part is not records} if isinstance(value, dict) else {}
    )
    table = _table(records, "\n".join(_lines(rest, voice)), voice)
    return events.Reply(text="\n".join(_lines(value, voice)) or voice("empty_result"), table=table)


def in_words(value: Any, voice: Voice) -> str:
    """Inside an author's own sentence. Several lines begin on a line of their own."""
    lines = _lines(value, voice)
    return "\n" * (isinstance(value, list) or len(lines) > 1) + "\n".join(lines)


def summarize(
    instruction: str, memory: Mapping[str, Any], voice: Voice, situation: Situation, on_checked: OnText
) -> events.Reply:
    """The sources themselves are shown when the model's text holds a number, date or name that they don't."""
    sources = describe(memory, _SOURCES_LENGTH)
    in_chinese = " Answer in Chinese." if voice.language == "zh" else ""
    prompt = PROMPT.about(f"Data:\n{sources}\nTask: {instruction[:600]}{in_chinese}")

    def is_fit(text: str) -> bool:
        grounded = bool(text) and is_grounded(text, f"{sources}\n{instruction}", situation)
        return grounded and (has_chinese(text) or not in_chinese)

    def pass_on(sentences: str) -> None:
        if is_fit(sentences):
            on_checked(sentences)

    try:
        text = situation.executor.write(prompt, _SUMMARY_TOKENS, pass_on)
    except ExecutorError as error:
        situation.on_model_error(str(error))
        text = ""
    if is_fit(text):
        return events.Reply(text=text)
    return show(next(iter(memory.values())) if len(memory) == 1 else dict(memory), voice)


def is_grounded(text: str, sources: str, situation: Situation) -> bool:
    today, locale = situation.today, situation.locale
    own = keywords(sources)
    # A weak model also invents names, and borrows words from the prompt's example.
    if proper_nouns(text, own | CALENDAR_WORDS) or keywords(text) & (keywords(_EXAMPLES[0][1]) - own):
        return False
    known = {Decimal(number.replace(",", "")) for number in _NUMBER.findall(sources)}
    said = {Decimal(number.replace(",", "")) for number in _NUMBER.findall(text)}
    said |= {abs(Decimal(str(number.value))) for number in find_numbers(text, today, locale)}
    days = {f"{each.value:%m-%d}" for each in find_dates(sources, today, locale) if each.value}
    days |= set(re.findall(r"\d{4}-(\d\d-\d\d)", sources))
    return said <= known and all(
        each.value and f"{each.value:%m-%d}" in days for each in find_dates(text, today, locale)
    )


def _lines(value: Any, voice: Voice, depth: int = 0) -> list[str]:
    if (
        isinstance(value, list)
        and depth < 3
        and (len(value) > _SHOWN_ROWS or any(isinstance(v, dict) for v in value))
    ):
        lines = [f"- {preview(voice.value(item), 400)}" for item in value[:_SHOWN_ROWS]]
        more = len(value) - _SHOWN_ROWS
        return lines + ([voice("more_rows", count=more, total=len(value))] if more > 0 else [])
    if not isinstance(value, dict) or depth >= 3 or len(value) > 60 or is_file(value) or is_translated(value):
        return [text] if (text := voice.value(value)) else []
    lines = []
    for key, item in value.items():
        inner = _lines(item, voice, depth + 1)
        nested = (isinstance(item, dict) and not (is_file(item) or is_translated(item))) or len(inner) > 1
        lines.append(voice("labelled", label=humanise(key), value="" if nested else "".join(inner)).rstrip())
        lines += [f"  {line}" for line in inner] if nested else []
    return lines


def _table(records: list[Any] | None, caption: str, voice: Voice) -> events.Table | None:
    if not records:
        return None
    shown = [record for record in records[:_TABLE_ROWS] if isinstance(record, dict)]
    columns = list(dict.fromkeys(key for record in shown for key in record))[:_TABLE_COLUMNS]
    cells = ([record.get(column) for column in columns] for record in shown)
    rows = [[_cell(each, voice) for each in row] for row in cells]
    return events.Table(columns=columns, rows=rows, total=len(records), caption=caption)


def _cell(value: Any, voice: Voice) -> Any:
    """A record stays JSON, so that an export can tell its sensitive fields."""
    if is_translated(value) or is_file(value):
        return voice.value(value)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value
