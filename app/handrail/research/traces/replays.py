"""Traces as a pack's tests: the user's request, the results as stubs, and the calls to expect."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice, product
from typing import Any

from handrail.language.dates import find_dates
from handrail.language.words import has_chinese
from handrail.research.traces.exchanges import Exchange
from handrail.research.traces.families import Family
from handrail.research.traces.matching import as_day, places
from handrail.research.traces.plan import Plan
from handrail.research.traces.toolbox import Tool
from handrail.routines.expressions import literal_text
from handrail.routines.functions import as_text

_MOST_TESTS = 3
_MOST_TRIED = 30
_DAYS_AROUND = (*range(1, 15), *range(0, -8, -1))


def tests_of(family: Family) -> list[dict[str, Any]]:
    tests = (_test(plan) for plan in family.plans[:_MOST_TRIED] if _can_be_played(plan, family))
    chosen = islice(filter(None, tests), _MOST_TESTS)
    return [{"name": f"Trace {number}", **test} for number, test in enumerate(chosen, 1)]


def _can_be_played(plan: Plan, family: Family) -> bool:
    """An optional input is never asked for, and a value that was corrected would be read as first said."""
    return (
        not any(map(family.is_optional, plan.inputs))
        and not any(step.left_open for step in plan.steps)
        and not any(each.is_retry and len(each.said) > 1 for _, each in _exchanges(plan))
        and all(_fits(tool, each) for tool, each in _exchanges(plan))
    )


def _exchanges(plan: Plan) -> list[tuple[Tool, Exchange]]:
    return [(step.tool, each) for step in plan.steps for each in step.exchanges]


def _sent(exchange: Exchange) -> dict[str, Any]:
    return {name: value for name, value in exchange.call.arguments.items() if value is not None}


def _fits(tool: Tool, exchange: Exchange) -> bool:
    try:
        return not tool.spec.violations(_sent(exchange))
    except Exception:  # a reference in the schema that leads nowhere
        return False


def _test(plan: Plan) -> dict[str, Any] | None:
    answers = dict(_answers(plan))
    setting = _setting(plan)
    if setting is None or not all(answers.values()):
        return None
    expect: dict[str, Any] = {"outcome": "failed"} if any(step.has_failed for step in plan.steps) else {}
    for key, read_only in (("calls", True), ("writes", False)):
        expect[key] = [
            {"tool": tool.full_name, "args": _sent(each)}
            for tool, each in _exchanges(plan)
            if tool.spec.read_only == read_only
        ]
    test = {
        **setting,
        "say": plan.opening,
        "answers": answers,
        "missing": [name for name, given in plan.inputs.items() if given.said_in != 0],
        "stubs": _stubs(plan),
        "expect": expect,
    }
    return {key: value for key, value in test.items() if value}


def _answers(plan: Plan) -> Iterator[tuple[str, str]]:
    for name, given in plan.inputs.items():
        if isinstance(given.value, dict):
            yield from ((f"{name}.{leaf}", _spoken(value)) for leaf, value in given.value.items())
        else:
            yield name, given.label or _spoken(given.value)


def _spoken(value: Any) -> str:
    """Empty if it can't be given as one answer."""
    if isinstance(value, list):
        parts = [_spoken(each) for each in value]
        return ", ".join(parts) if all(part and "," not in part for part in parts) else ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None or isinstance(value, dict) else as_text(value).strip()


def _setting(plan: Plan) -> dict[str, str] | None:
    """A trace doesn't say when it took place. This finds a day on which its request means its dates."""
    values = (each for given in plan.inputs.values() if not given.step for _, each in places(given.value))
    days = {day for day in map(as_day, values) if day}
    locales = ("zh_CN",) if has_chinese(plan.opening) else ("en_US", "en_GB")
    if not days:
        return {"locale": locales[0]}
    todays: list[date] = [min(days) - timedelta(ahead) for ahead in _DAYS_AROUND]
    for locale, today in product(locales, todays):
        if {mention.value for mention in find_dates(plan.opening, today, locale)} <= days:
            return {"locale": locale, "today": today.isoformat()}
    return None


def _stubs(plan: Plan) -> dict[str, list[dict[str, Any]]]:
    uses = Counter(tool for tool, _ in _exchanges(plan))
    stubs: dict[str, list[dict[str, Any]]] = {}
    for tool, each in _exchanges(plan):
        given = {"given": _sent(each)} if uses[tool] > 1 else {}
        answer = {"error": each.error} if each.error else {"result": _literal(each.result)}
        stubs.setdefault(tool.full_name, []).append(given | answer)
    return stubs


def _literal(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _literal(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_literal(each) for each in value]
    return literal_text(value) if isinstance(value, str) else value
