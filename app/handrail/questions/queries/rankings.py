"""Superlatives and sorted lists."""

from dataclasses import replace

from handrail.language.words import Stretch, has_chinese
from handrail.questions.queries import states
from handrail.questions.queries.cues import Superlative
from handrail.questions.queries.draft import Draft
from handrail.questions.queries.fields import Field
from handrail.questions.queries.roles import ROWS, Key, Measure

_COUNTED_ZH = "[单票人工课程次笔录请][数量]*得?"
_LENGTHS = frozenset(["hour", "minute", "day", "month", "year", "distance"])
_WAITING = r"\bbeen\b|serving|tenure|service|waiting|工龄|司龄|入职|在职"


def rank(top: Superlative, subject: Key | None, keys: list[Key], draft: Draft) -> None:
    clues = draft.clues
    grouped = subject if subject and subject.repeats else None
    if top.of in ("date", "next", "age", "length") and not (grouped and clues.cue("average", "sum")):
        _by_time(top, subject, keys, draft)
        return
    measure = _measure(top, grouped, draft)
    if measure and grouped and not _is_about_one_row(top, grouped, measure, draft):
        draft.group([*keys, grouped], measure)
        draft.limit(top, measure.name, keys)
        figure = [measure.name] if clues.wants_figure or clues.cue("within") else []
        draft.answer([*(key.name for key in keys), grouped.name, *figure])
    elif measure and measure.column and measure.function != "count_distinct":
        _top_rows(top, measure.column, subject, keys, draft)
    else:
        clues.unexplained.append(top)


def _by_time(top: Superlative, subject: Key | None, keys: list[Key], draft: Draft) -> None:
    if not (order := _time_order(top, draft)):
        draft.clues.unexplained.append(top)
        return
    column, highest = order
    if top.of == "next":
        draft.restrict_to_future(top, column)
    elif top.of == "date" and highest and not draft.clues.text.has("latest|最晚"):
        draft.restrict_to_past(top, column)
    _top_rows(replace(top, highest=highest), column, subject, keys, draft)


def _time_order(top: Superlative, draft: Draft) -> tuple[Field, bool] | None:
    """The column, and whether its highest value is meant."""
    clues, chooser, table = draft.clues, draft.chooser, draft.clues.table
    if top.of == "age":
        ages = [(column, not top.highest) for column in table.measures if "age" in column.senses]
        births = [(column, top.highest) for column in table.dates if "birth" in column.senses]
        if ages or births or clues.rows_are_people:
            return next(iter(ages + births), None)
    if top.of != "length":
        return (column, top.highest) if (column := chooser.date(top)) else None
    lasting = [column for column in table.measures if column.senses & _LENGTHS]
    waiting = clues.text.has(_WAITING) and table.dates
    if waiting and not any(column.senses & {"year", "age"} for column in lasting):
        return (column, not top.highest) if (column := chooser.date(top)) else None
    return (
        (chooser.near(top, lasting.__contains__) or chooser.among(lasting), top.highest) if lasting else None
    )


def _measure(top: Superlative, grouped: Key | None, draft: Draft) -> Measure | None:
    clues, chooser = draft.clues, draft.chooser
    run = draft.roles.following(top)
    if grouped:
        many = clues.cue("many")
        if clues.cue("average", "median") or (many and many.start > top.start - 4):
            return draft.measure()
        if top.of == "count":
            return ROWS
        if _counts(top, draft):
            return draft.roles.counted(top)
        numbered = any(column.is_measure for mention in clues.free() for column in mention.matched)
        if clues.rows_are_people and top.of == "size" and not numbered:
            return ROWS
    column = chooser.near(top, lambda each: each.is_measure, [m for m in run if not m.names_rows])
    if not column and top.of == "count":
        used = [each for each in clues.table.measures if "used" in each.senses]
        return Measure("sum", chooser.among(used)) if used else None
    column = column or chooser.measure(top, money=top.of == "money")
    return Measure("sum", column) if column else None


def _counts(top: Superlative, draft: Draft) -> bool:
    """ "The most claims" counts rows, and "the most overtime" adds up a column."""
    clues, text = draft.clues, draft.clues.text
    if not clues.table.measures:
        return True
    if has_chinese(text.quote(top)):
        return bool(top.of == "amount" and text.before(top, _COUNTED_ZH))
    run = draft.roles.following(top)
    plural = any((m.word.endswith("s") and "money" not in m.senses) or "person" in m.senses for m in run)
    valued = any(text.between(top, value, " ") and text.quote(value).endswith("s") for value in clues.values)
    return (top.of == "amount" and (plural or (valued and not run))) or any(
        m.word == "headcount" for m in run
    )


def _is_about_one_row(top: Superlative, subject: Key, measure: Measure, draft: Draft) -> bool:
    """ "Who made the biggest claim" compares claims; "who claimed the most" compares people."""
    clues = draft.clues
    if measure.function != "sum" or not measure.column or clues.cue("within"):
        return False
    if clues.cue("single") or clues.text.quote(top).endswith(("一笔", "一次", "一张")):
        return True
    if clues.cue("sum"):
        return False
    if subject.column.type == "date" and not subject.part:
        return bool(clues.cue("when"))
    if top.of == "amount":
        return not measure.column.adds_up and not measure.column.is_money
    run = [mention for mention in clues.mentions if top.end <= mention.start <= top.end + 24]
    if subject.part or any(subject.column in mention.matched for mention in run[:1]):
        return False
    return top.of == "money" or not measure.column.adds_up or any(mention.names_rows for mention in run)


def _top_rows(top: Superlative, column: Field, subject: Key | None, keys: list[Key], draft: Draft) -> None:
    clues = draft.clues
    draft.restrictions += states.of_presence(clues, draft.chooser, numbers=not clues.cue("many", "much"))
    draft.add_parts([*keys, *filter(None, [subject])])
    draft.limit(top, column.name, keys)
    if top.count > 1 and clues.cue("sum", "average") and not subject and (measure := draft.measure()):
        draft.group([], measure)
        draft.answer([measure.name], "value")
        return
    asked = draft.asked(subject)
    if not asked and (cue := clues.cue("much", "many")):
        asked = [each.name for each in [draft.chooser.measure(cue)] if each]
    elif not asked and column.is_measure and not any(mention.names_rows for mention in clues.mentions):
        asked = [column.name]
    elif asked == [column.name] and clues.text.has(r"\bwhich \w+'s"):
        asked = []
    elif asked and (clues.wants_figure or clues.cue("within") or (column.is_date and not subject)):
        asked.append(column.name)
    draft.answer(list(dict.fromkeys([*(key.name for key in keys), *asked])) if asked else [])


def sort(subject: Key | None, keys: list[Key], draft: Draft) -> None:
    clues, chooser, tops = draft.clues, draft.chooser, draft.clues.superlatives
    where = clues.cue("each", "sort") or Stretch(0, 0)
    if len(tops) > 1 and tops[0].of in ("date", "age", "next"):
        column = chooser.date(where)
    else:
        column = chooser.near(where, lambda _: True, draft.roles.following(where)) or chooser.measure(where)
    if not column:
        clues.unexplained.append(where)
        return
    rising = clues.text.has(r"ascending|从[低小少]到") or not (
        column.is_measure or clues.text.has("descending")
    )
    order = "desc" if (tops[0].highest if tops else not rising) else "asc"
    key = next(iter(keys), subject)
    if key and key.repeats and column.is_measure:
        measure = Measure("average" if clues.cue("average") else "sum", column)
        draft.group([key], measure)
        draft.add("sort", by=measure.name, order=order)
        draft.answer([key.name, measure.name], "series")
    else:
        draft.add("sort", by=column.name, order=order)
