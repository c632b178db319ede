"""Adds scores up, as data and as tables."""

import platform
import re
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from handrail.executor.cores import physical_cores
from handrail.research.evaluation.plan import HANDRAIL
from handrail.research.evaluation.running import Results
from handrail.research.evaluation.scores import Score, percentile, wilson

_FIGURES = {
    "tokens_read": ("Tokens read, a case", "{:.0f}"),
    "tokens_reused": ("Tokens reused, a case", "{:.0f}"),
    "tokens_written": ("Tokens written, a case", "{:.0f}"),
    "turn_median": ("Seconds a turn, median", "{:.2f}"),
    "turn_p95": ("Seconds a turn, 95th percentile", "{:.2f}"),
    "model_turn_median": ("Seconds a model turn, median", "{:.2f}"),
    "model_turn_p95": ("Seconds a model turn, 95th percentile", "{:.2f}"),
    "case_median": ("Seconds a case, median", "{:.2f}"),
    "case_mean": ("Seconds a case, mean", "{:.2f}"),
    "decode_share": ("Decode's share of model turns", "{:.1%}"),
    "time_ratio": ("Time against Handrail, same cases", "{:.1f}×"),
    "right_history_time_ratio": ("The same, for the right history's calls", "{:.1f}×"),
}


def hardware() -> dict[str, Any]:
    processor = platform.processor() or platform.machine()
    with suppress(OSError):
        if named := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text("utf-8")):
            processor = named[1]
    memory = round(psutil.virtual_memory().total / 2**30)
    return {"processor": processor, "threads": physical_cores(), "memory_gb": memory, "os": platform.system()}


def summarise(results: Results) -> dict[str, dict[str, dict[str, Any]]]:
    """By table and column."""
    return {
        table: {
            column: _summary(scores)
            | ({} if column == HANDRAIL else _ratios(scores, columns.get(HANDRAIL, {})))
            for column, scores in columns.items()
        }
        for table, columns in results.items()
    }


def table_lines(title: str, columns: Mapping[str, Mapping[str, Any]]) -> Iterator[str]:
    cells = [_cells(summary) for summary in columns.values()]
    labels = dict.fromkeys(label for each in cells for label in each)
    figures = [label for label, _ in _FIGURES.values() if label in labels]
    rows = [[title, *columns]]
    rows += [
        [label, *(each.get(label, "") for each in cells)]
        for label in [*(label for label in labels if label not in figures), *figures]
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *values in rows:
        yield "  ".join([label.ljust(widths[0]), *map(str.rjust, values, widths[1:])]).rstrip()


def _summary(by_name: Mapping[str, Score]) -> dict[str, Any]:
    scores = list(by_name.values())
    shares: dict[str, list[bool]] = {}
    counts: Counter[str] = Counter()
    for score in scores:
        counts.update(score.counts)
        for measure, held in score.shares.items():
            shares.setdefault(measure, []).extend(held)
    return {
        "cases": len(scores),
        "wrong_cases": [name for name, score in by_name.items() if not score.right],
        "shares": {
            measure: {"count": sum(held), "total": len(held), "interval": wilson(sum(held), len(held))}
            for measure, held in shares.items()
            if held
        },
        "counts": dict(counts),
        **_costs(scores),
    }


def _costs(scores: Sequence[Score]) -> dict[str, float]:
    turns = [turn for score in scores for turn in score.turns]
    model_turns = [turn for turn in turns if turn.model_calls]
    costs = {
        kind: sum(getattr(turn.usage, kind) for turn in turns) / len(scores)
        for kind in ("tokens_read", "tokens_reused", "tokens_written")
    }
    for name, some in (("turn", turns), ("model_turn", model_turns)):
        if seconds := [turn.seconds for turn in some]:
            costs |= {f"{name}_median": statistics.median(seconds), f"{name}_p95": percentile(seconds, 95)}
    whole = [score.seconds for score in scores]
    costs |= {"case_median": statistics.median(whole), "case_mean": statistics.mean(whole)}
    if total := sum(turn.seconds for turn in model_turns):
        costs["decode_share"] = sum(turn.usage.decode_seconds for turn in model_turns) / total
    return costs


def _ratios(baseline: Mapping[str, Score], handrail: Mapping[str, Score]) -> dict[str, float]:
    ratios = {}
    for ratio, kind in (("time_ratio", "seconds"), ("right_history_time_ratio", "right_history_seconds")):
        times = {name: getattr(score, kind) for name, score in baseline.items() if name in handrail}
        times = {name: seconds for name, seconds in times.items() if seconds is not None}
        if own := sum(handrail[name].seconds for name in times):
            ratios[ratio] = sum(times.values()) / own
    return ratios


def _cells(summary: Mapping[str, Any]) -> dict[str, str]:
    cells = {}
    for measure, share in summary["shares"].items():
        count, total, (low, high) = share["count"], share["total"], share["interval"]
        cells[measure] = f"{count}/{total} {count / total:.1%} ({100 * low:.0f}–{100 * high:.0f})"
    cells |= {measure: str(count) for measure, count in summary["counts"].items()}
    return cells | {
        label: form.format(summary[key]) for key, (label, form) in _FIGURES.items() if key in summary
    }
