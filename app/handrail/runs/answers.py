"""Words what an improvised run found. Every figure is a cell of the data, and the way to it is stated."""

import re
from collections.abc import Mapping
from typing import Any

from handrail.dialogue import events
from handrail.dialogue.voice import Voice, humanise
from handrail.questions.inquiry import Conclusion, Inquiry
from handrail.routines.functions import as_text
from handrail.runs import results
from handrail.tables.cells import number_in

_MOST_BARS = 60


def reply_for(conclusion: Conclusion, inquiry: Inquiry, voice: Voice) -> events.Reply:
    if (answering := conclusion.answering) is None:
        return _stuck(conclusion, inquiry, voice)
    note = voice("found_by", way=" → ".join(answering.way))
    caveat = "" if answering.is_sure else voice("unsure_reading") + "\n"
    if answering.ignored:  # it comes before the figure, which may not be the one that was asked for
        caveat = voice("left_out", words=voice.listing(answering.ignored)) + "\n"
    reply = events.Reply(text="", certainty="sure" if answering.is_sure else "closest")
    rows = [_in_one_language(row, voice.language) for row in conclusion.rows]
    if not any(cell is not None for row in rows for cell in row.values()):
        return reply.model_copy(update={"text": f"{caveat}{voice('no_rows')}\n{note}"})
    text = results.show(_in_words(rows[0]) if len(rows) == 1 else list(map(_in_words, rows)), voice).text
    table = results.show(rows, voice).table
    return reply.model_copy(
        update={
            "text": f"{caveat}{text}\n{note}",
            "table": table and table.model_copy(update={"caption": caveat + note}),
            "chart": answering.series and _chart(list(map(dict, conclusion.rows)), *answering.series),
        }
    )


def _stuck(conclusion: Conclusion, inquiry: Inquiry, voice: Voice) -> events.Reply:
    tools = (step["name"] for step in inquiry.steps if not step["tool"].startswith("table."))
    way, unknown = (
        voice.listing(list(dict.fromkeys(map(voice.text, tools)))),
        voice.listing([*conclusion.unknown]),
    )
    text = voice("stuck_on", way=way, words=unknown) if unknown else voice("stuck", way=way)
    return events.Reply(
        text=text + f" {voice('only_own')}" * (conclusion.kind == "only_own"), certainty="none"
    )


def _in_one_language(row: Mapping[str, Any], language: str) -> dict[str, Any]:
    """`name.en` and `name.zh` become `name`."""
    shown: dict[str, Any] = {}
    for name, cell in row.items():
        found = re.fullmatch(r"(.+)[._](en|zh)", name)
        if found is None or found[1] in row:
            shown[name] = _rounded(cell)
        elif found[2] == language or found[1] not in shown:
            shown[found[1]] = cell
    return shown


def _in_words(row: Mapping[str, Any]) -> dict[str, Any]:
    """`sum_amount: 64.3` reads as "Total amount: 64.3"."""
    return {re.sub(r"^sum_(total$)?", "total_", name): cell for name, cell in row.items()}


def _rounded(cell: Any) -> Any:
    """An average of 12.333333333 days reads as 12.33."""
    return round(cell, 2) if isinstance(cell, float) and abs(cell) >= 1 and round(cell, 6) != cell else cell


def _chart(rows: list[dict[str, Any]], label: str, figure: str) -> events.Chart | None:
    currencies = {as_text(row.get("currency")) for row in rows}
    if not 2 <= len(rows) <= _MOST_BARS or len(currencies) > 1 or label == "currency":
        return None
    labels = [as_text(row.get(label)) for row in rows]
    values = [float(number_in(row.get(figure)) or 0) for row in rows]
    over_time = len(rows) > 12 and labels == sorted(labels) and all(each[:4].isdigit() for each in labels)
    return events.Chart(
        kind="line" if over_time else "bar", title=humanise(figure), labels=labels, values=values
    )
