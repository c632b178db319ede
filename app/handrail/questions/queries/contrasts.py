"""Differences, ratios and shares: two totals, and one formula over them."""

from typing import Any

from handrail.language.folding import compiled
from handrail.questions.queries.cues import Cue
from handrail.questions.queries.draft import Draft
from handrail.questions.queries.fields import Field
from handrail.questions.queries.restrictions import Restriction, filter_arguments
from handrail.questions.queries.roles import ROWS, Key, Measure
from handrail.questions.queries.vocabulary import THINGS
from handrail.tables.arithmetic import quoted

_VERB = r"\b(?:is|are|was|were|went|goes|go|has|have|had|did|do|does|comes?|came)\b|中"


def contrast(cue: Cue, keys: list[Key], draft: Draft) -> bool:
    """False if the question has no two things to set against each other."""
    clues = draft.clues
    stored = [column for column in clues.table.measures if "percent" in column.senses]
    if cue.kind == "share" and stored and not clues.text.after(cue, " of"):
        return False
    done = _of_columns(cue, keys, draft)
    if not done and not keys and not clues.superlatives:
        done = _share(cue, draft) if cue.kind == "share" else _of_rows(cue, draft)
    if not done:
        clues.unexplained.append(cue)
    return done


def _name(cue: Cue) -> str:
    return "percent" if cue.kind == "share" else cue.kind


def _two_columns(cue: Cue, draft: Draft) -> tuple[Field, Field] | None:
    """Of a share, the part and then the whole."""
    clues = draft.clues
    named = [m for m in clues.free() if m.matched and m.columns[0].is_measure]
    named = [m for m in named if not m.names_rows or m.coverage(m.columns[0]) == 1]
    if len({mention.columns[0] for mention in named}) > 2:
        named = [mention for mention in named if not mention.known]
    columns = list(dict.fromkeys(mention.columns[0] for mention in named))
    if draft.pair() or len(columns) != 2:
        return None
    for mention in named:
        mention.spent = True
    draft.chooser.taken += columns
    first, second = columns
    whole_first = (first, second) == clues.table.limit_and_use() or clues.text.between(
        cue, named[0], r" of (?:\S+ ){0,2}"
    )
    return (second, first) if cue.kind == "share" and whole_first else (first, second)


def _formula(cue: Cue, left: str, right: str, draft: Draft) -> str:
    text = draft.clues.text
    left, right = quoted(left), quoted(right)
    if cue.kind != "difference":
        return f"{'100 * ' if cue.kind == 'share' else ''}{left} / {right}"
    word = text.whole[cue.start : cue.end]
    if word in ("difference", "gap") or "差" in word:
        return f"abs({left} - {right})"
    reverse = word.startswith(("less", "fewer", "lower", "decrease", "少", "低", "减"))
    if text.has(r"\b(?:from|between)\b|从") and word.startswith(
        ("change", "increase", "decrease", "增", "减")
    ):
        reverse = not reverse
    return f"{right} - {left}" if reverse else f"{left} - {right}"


def _finish(cue: Cue, left: dict[str, Any], right: dict[str, Any], draft: Draft) -> bool:
    names = ("part", "whole") if cue.kind == "share" else ("first", "second")
    name = _name(cue)
    draft.add("aggregate", aggregates=dict(zip(names, (left, right), strict=True)))
    draft.add("compute", expression=_formula(cue, *names, draft), **{"as": name})
    draft.answer([name], "value")
    return True


def _of_columns(cue: Cue, keys: list[Key], draft: Draft) -> bool:
    if not (columns := _two_columns(cue, draft)):
        return False
    first, second = (Measure("sum", column) for column in columns)
    tops, name = draft.clues.superlatives, _name(cue)
    if not tops and not keys:
        return _finish(cue, first.total(), second.total(), draft)
    key = next(iter(keys), None) or draft.roles.subject([])
    if not key and (label := draft.clues.table.label):
        key = Key(label)
    if not key:
        return False
    draft.add_parts([key])
    draft.add("group", by=[key.name], sum=[column.name for column in columns])
    draft.add("compute", expression=_formula(cue, first.name, second.name, draft), **{"as": name})
    if tops:
        draft.limit(tops[0], name, [])
    draft.answer([key.name, name], "rows" if tops else "series")
    return True


def _of_rows(cue: Cue, draft: Draft) -> bool:
    if not (pair := draft.pair()):
        return False
    counting = draft.clues.text.before(cue, "many ") or (
        draft.clues.rows_are_people and not draft.clues.cue("average", "much")
    )
    measure = draft.roles.counted(cue) if counting else draft.measure(cue) or ROWS
    if draft.currencies(measure.column):
        return False
    draft.restrictions = [each for each in draft.restrictions if each not in pair]
    left, right = ({**measure.total(), "where": [each.condition()]} for each in pair)
    return _finish(cue, left, right, draft)


def _share(cue: Cue, draft: Draft) -> bool:
    clues = draft.clues
    part = _part(cue, draft)
    conditions = filter_arguments(part, clues)
    if not part or any("any" in each for each in conditions):
        return False
    named = [
        m for m in clues.free() if not m.names_rows or m.senses - THINGS or m.senses & {"leave", "overtime"}
    ]
    column = draft.chooser.near(cue, lambda each: each.is_measure, named)
    if not column and (clues.cue("sum") or any(m.senses & {"money", "leave", "overtime"} for m in named)):
        column = draft.chooser.measure(cue)
    measure = Measure("sum", column) if column else ROWS
    if draft.currencies(measure.column):
        return False
    draft.restrictions = [each for each in draft.restrictions if each not in part]
    return _finish(cue, {**measure.total(), "where": conditions}, measure.total(), draft)


def _part(cue: Cue, draft: Draft) -> list[Restriction]:
    """The conditions of the part. The others are those of the whole."""
    text, found = draft.clues.text, draft.restrictions
    undated = [each for each in found if not each.column.is_date] or found
    if len({each.column for each in undated}) <= 1:
        return undated
    if (at := text.whole.find("占")) >= 0:
        return [each for each in undated if each.end <= at]
    verb = compiled(_VERB).search(text.whole, cue.end if cue.end < len(text.whole) / 2 else 0)
    return [each for each in undated if verb and each.start >= verb.end()]
