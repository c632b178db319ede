"""A total for each group, and the groups whose total passes a threshold."""

from dataclasses import replace

from handrail.language.words import Stretch
from handrail.questions.queries.draft import Draft
from handrail.questions.queries.roles import ROWS, Key, Measure
from handrail.questions.queries.thresholds import CountThreshold

_PER = r"\bper\b|\b(?:monthly|weekly|daily|each month|a month)\b|平均每|每个?月平均"


def series(keys: list[Key], draft: Draft) -> None:
    measure = draft.measure() or _unsaid_measure(draft)
    if _is_average_of_totals(keys, measure, draft):
        inner = replace(measure, function="sum") if measure.function == "average" else measure
        draft.group(keys, inner)
        draft.add("aggregate", average=inner.name, **{"as": "average"})
        draft.answer(["average"], "value")
        return
    draft.group(keys, measure)
    if any((key.column.is_date and key.part != "weekday") or key.column.is_year for key in keys):
        draft.add("sort", by=[key.name for key in keys], order="asc")
    draft.answer([*(key.name for key in keys), measure.name], "series" if len(keys) == 1 else "rows")


def _is_average_of_totals(keys: list[Key], measure: Measure, draft: Draft) -> bool:
    """ "Average spend per month" is one number, and "average salary per department" a series."""
    if not (draft.clues.cue("average") and draft.clues.text.has(_PER) and len(keys) == 1):
        return False
    column = keys[0].column
    return measure.function.startswith("count") or column.is_date or draft.clues.is_people(column)


def _unsaid_measure(draft: Draft) -> Measure:
    clues, start = draft.clues, Stretch(0, 0)
    named = [mention for mention in clues.free() if not mention.names_rows or mention.senses]
    if column := draft.chooser.near(start, lambda each: each.is_measure, named):
        return Measure("sum" if column.adds_up or column.is_money else "average", column)
    measures = clues.table.measures
    obvious = len(measures) == 1 or any(each.is_money and each.adds_up for each in measures)
    return (draft.measure(start) if obvious and not clues.rows_are_people else None) or ROWS


def is_on_totals(subject: Key | None, draft: Draft) -> bool:
    """ "Who claimed over 500" is about a person's total, and "who has a claim over 500" is not."""
    clues, limits, many = draft.clues, draft.thresholds(), draft.clues.cue("many")
    if not limits or clues.cue("single"):
        return False
    counted = draft.roles.following(many)[:1] if many and not subject else []
    grouped = (subject and subject.repeats) or any(
        column.is_text and column.repeats for m in counted if not m.names_rows for column in m.matched
    )
    daily = any("day" in m.senses and not m.matched for m in counted) and any(
        c.repeats for c in clues.table.dates
    )
    verbs = [m for m in clues.mentions if m.word.endswith("ed") or clues.text.before(m, r"did \w+ ")]
    nouns = [mention for mention in clues.mentions if mention.names_rows and mention not in verbs]
    one_row = any(clues.text.between(noun, limits[0], r" (?:\w+ )?") for noun in nouns)
    return bool(
        (grouped or daily) and (clues.cue("sum", "average") or (not one_row and limits[0].column.adds_up))
    )


def passing(key: Key | None, counts: list[CountThreshold], draft: Draft) -> None:
    clues, many = draft.clues, draft.clues.cue("many")
    if not key and many:
        key = next(filter(None, map(draft.roles.key, draft.roles.following(many))), None)
    if not key or not key.repeats:
        clues.unexplained += clues.comparisons
        return
    limits = [] if counts else draft.thresholds()
    measure = Measure("average" if clues.cue("average") else "sum", limits[0].column) if limits else ROWS
    draft.restrictions = [each for each in draft.restrictions if each not in limits]
    draft.group([key], measure)
    for op, numbers in [(each.op, each.value) for each in counts] + [
        (each.op, each.value) for each in limits
    ]:
        draft.add("filter", column=measure.name, op=op, value=numbers if numbers[1:] else numbers[0])
    if many and many is clues.cue("many", "which", "who"):
        draft.add("aggregate", count=True)
        draft.answer(["count"], "value")
    else:
        draft.answer([key.name])
