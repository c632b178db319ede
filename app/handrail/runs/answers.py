"""Words what an improvised run found. Every figure is a cell of the data, and the way to it is stated."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from handrail.dialogue import events
from handrail.dialogue.voice import Voice, humanise
from handrail.language.thesaurus import senses
from handrail.questions.graph import NAMES, label_of
from handrail.questions.inquiry import Conclusion, Inquiry
from handrail.routines.functions import as_text
from handrail.runs import results
from handrail.tables.cells import number_in
from handrail.tables.currencies import currency_column
from handrail.tables.records import flatten

_MOST_BARS = 60


def reply_for(conclusion: Conclusion, inquiry: Inquiry, voice: Voice) -> events.Reply:
    tools = [step["name"] for step in inquiry.steps if not step["tool"].startswith("table.")]
    failed = conclusion.kind in ("stuck", "only_own")
    way = voice.listing(
        list(dict.fromkeys(map(voice.text, [*inquiry.abandoned, *tools] if failed else tools)))
    )
    ignored = voice.listing(conclusion.ignored)
    if failed:
        text = voice("stuck_on", way=way, words=ignored) if ignored else voice("stuck", way=way)
        text += f" {voice('only_own')}" if conclusion.kind == "only_own" else ""
        return events.Reply(text=text, certainty="none")
    rows = shown_rows(conclusion)
    notes = [voice("found_by", way=voice.listing([way, *inquiry.conditions]))]
    caveat = ""
    if conclusion.kind == "record" and not conclusion.columns and ignored:
        notes.insert(0, voice("whole_record", words=ignored))
    elif ignored:  # it comes before the figure, which may not be the one that was asked for
        caveat = voice("left_out", words=ignored) + "\n"
    note = "\n".join(notes)
    reply = partial(events.Reply, certainty="closest" if ignored else "sure")
    if not rows or (conclusion.kind == "value" and not any(cell is not None for cell in rows[0].values())):
        return reply(text=f"{caveat}{voice('no_rows')}\n{note}")
    single = len(rows) == 1 and conclusion.kind != "series"
    shown = results.show(rows[0] if single else rows, voice)
    text = results.show(_in_words(rows[0]) if single else [_in_words(row) for row in rows], voice).text
    table = shown.table and shown.table.model_copy(update={"caption": caveat + note})
    chart = _chart(rows, conclusion.columns) if conclusion.kind == "series" else None
    return reply(text=f"{caveat}{text}\n{note}", table=None if single else table, chart=chart)


def shown_rows(conclusion: Conclusion) -> list[dict[str, Any]]:
    return [_shown(row, conclusion) for row in conclusion.rows]


def _shown(row: Mapping[str, Any], conclusion: Conclusion) -> dict[str, Any]:
    """What was asked for, beside what tells one row from another."""
    flat = flatten(dict(row))
    wanted = [name for name in conclusion.columns if name in flat]
    if wanted and conclusion.kind in ("rows", "value") and len(flat) > len(wanted):
        names = (name for name in flat if label_of(name) in NAMES)
        wanted = [next(names, next(iter(flat))), *wanted]
    amounts = (name for name in wanted if number_in(flat[name]) is not None)
    wanted += filter(None, [currency_column(name, flat) for name in amounts])
    return {name: _rounded(flat[name]) for name in wanted or flat}


def _in_words(row: dict[str, Any]) -> dict[str, Any]:
    """`sum_amount: 64.3` reads as "Total amount: 64.30"."""
    return {
        re.sub(r"^sum_(total$)?", "total_", name): f"{cell:.2f}" if _is_money(name, cell) else cell
        for name, cell in row.items()
    }


def _is_money(name: str, cell: Any) -> bool:
    cents = isinstance(cell, float) and round(cell, 2) == cell and not cell.is_integer()
    return cents and bool(senses(label_of(name).rpartition(" ")[2]) & {"money", "pay", "net", "gross"})


def _rounded(cell: Any) -> Any:
    """An average of 12.333333333 days reads as 12.33."""
    return round(cell, 2) if isinstance(cell, float) and abs(cell) >= 1 and round(cell, 6) != cell else cell


def _chart(rows: list[dict[str, Any]], columns: list[str]) -> events.Chart | None:
    if len(columns) < 2 or not 2 <= len(rows) <= _MOST_BARS:
        return None
    labels = [as_text(row.get(columns[0])) for row in rows]
    values = [float(number_in(row.get(columns[-1])) or 0) for row in rows]
    over_time = len(rows) > 12 and labels == sorted(labels) and all(label[:4].isdigit() for label in labels)
    return events.Chart(
        kind="line" if over_time else "bar", title=humanise(columns[-1]), labels=labels, values=values
    )
