"""Conditions that are said without a value: "remote", "overdue", "has leave left", and their negations."""

from handrail.language.folding import Span
from handrail.questions.queries.choosing import Chooser
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.cues import Cue
from handrail.questions.queries.fields import Field
from handrail.questions.queries.mentions import Mention
from handrail.questions.queries.restrictions import Restriction
from handrail.questions.queries.values import values_meaning

_HAVING = r"(?:\b(?:has|have|had|with|got|any)(?: any| some| a| got)? |[还有]有?)"
_LISTED = r",? (?:n?or|and) (?:the )?|, |[和或、与]"
_CLAUSE_END = r".*[.,?!;。].*"


def of_states(found: list[Restriction], clues: Clues, chooser: Chooser) -> list[Restriction]:
    stated: list[Restriction] = []
    for mention in clues.free():
        if not mention.spent and (
            read := _flag(mention, chooser) or _implied(mention, found, clues, chooser)
        ):
            mention.spent = True
            stated += read
    return stated


def _flag(mention: Mention, chooser: Chooser) -> list[Restriction]:
    best = max(map(mention.score, mention.matched), default=0)
    flags = [column for column in mention.matched if column.truth and mention.score(column) >= best]
    column = chooser.named(mention, flags.__contains__) if not mention.names_rows else None
    if not column or not column.truth:
        return []
    return [Restriction(mention.start, mention.end, column, "=", column.truth[mention.negated])]


def _implied(mention: Mention, found: list[Restriction], clues: Clues, chooser: Chooser) -> list[Restriction]:
    table, span, today = clues.table, (mention.start, mention.end), clues.situation.today.isoformat()
    left = [column for column in table.measures if "left" in column.senses]
    if mention.senses & {"overspent", "full"} and left:
        column = chooser.near(mention, left.__contains__) or chooser.among(left)
        return [Restriction(*span, column, "<=" if "full" in mention.senses else "<", 0)]
    if "left" in mention.senses and not mention.matched and not table.measures and len(table.dates) == 1:
        return [Restriction(*span, table.dates[0], ">=", today)]
    ends = [column for column in table.dates if "end" in column.senses]
    if (
        "expired" in mention.senses
        and ends
        and not (clues.superlatives or clues.cue("when") or clues.periods)
    ):
        return [Restriction(*span, chooser.among(ends), "<", today)]
    due = [column for column in table.dates if "due" in column.senses]
    if "overdue" not in mention.senses or mention.matched or not due:
        return []
    settled: dict[Field, list[str]] = {}
    for state in ("paid", "done", "cancelled"):
        for column, values in values_meaning(state, table).items():
            settled.setdefault(column, []).extend(values)
    unsettled = [
        Restriction(*span, c, "!=", v) for c, v in settled.items() if all(c is not e.column for e in found)
    ]
    return [Restriction(*span, chooser.among(due), "<", today), *unsettled]


def of_presence(clues: Clues, chooser: Chooser, *, numbers: bool) -> list[Restriction]:
    """ "Has leave left", "were returned": the rows that have something there."""
    found = []
    for mention in clues.free():
        likeliest = next(iter(mention.columns), None)
        if not likeliest or mention.spent or (mention.names_rows and "left" not in mention.senses):
            continue
        dated = likeliest.has_gaps and (likeliest.is_date or mention.negated)
        held = numbers and likeliest.is_measure and not mention.senses & {"money"}
        held = held and bool(clues.text.before(mention, _HAVING) or "left" in mention.senses)
        if (dated or held) and (column := chooser.named(mention, _can_lack)):
            present = _presence(mention, column)
            found.append(present.negated() if mention.negated else present)
    return found


def with_inclusions(found: list[Restriction], clues: Clues) -> list[Restriction]:
    """ "Including the rejected ones" restricts nothing, unless it adds to another value."""
    for cue in (cue for cue in clues.cues if cue.kind == "also"):
        beside = [each for each in found if _in_one_clause(cue, each, clues)]
        leading = not clues.text.after(cue, r"\W*$|[,.?;。]")
        nearest_first = [each for each in beside if each.start >= cue.end] if leading else beside[::-1]
        target = next(iter(nearest_first), None)
        alone = target and sum(each.column is target.column for each in found) == 1
        if target and alone and target.column.type == "category":
            found = [each for each in found if each is not target]
    return found


def with_negations(found: list[Restriction], clues: Clues, chooser: Chooser) -> list[Restriction]:
    """Each "not" turns the condition that follows it, and those listed with that one."""
    found = sorted(found, key=lambda each: each.start)
    text = clues.text
    trailing = list(text.take("[以之]外"))
    cues = [cue for cue in clues.cues if cue.kind == "not"]
    for cue in cues or [Cue(*match.span(), "not") for match in trailing]:
        beside = [each for each in found if _in_one_clause(cue, each, clues)]
        after = next((each for each in beside if each.start >= cue.end), None)
        backwards = not cues or (not after and text.quote(cue) in ("不算", "除外", "去掉", "排除", "不包括"))
        target = next((e for e in reversed(beside) if e.end <= cue.start), None) if backwards else after
        between = [
            m for m in clues.free() if cue.end <= m.start < (target.start if target else len(text.whole))
        ]
        named = next((m for m in between if m.matched and not (m.known and target)), None)
        # "No claims in March" is about rows that aren't there, which no filter finds.
        absent = any(m.names_rows for m in between) and text.quote(cue).lower() in (
            "no",
            "never",
            "without",
            "没有",
        )
        if named and (column := chooser.named(named, _can_lack)):
            found.append(_presence(named, column).negated())
        elif named or absent or not target or sum(each.start == target.start for each in found) > 1:
            clues.unexplained.append(cue)
        else:
            turned = [target]
            for each in found:
                if each.column is target.column and text.between(turned[-1], each, _LISTED):
                    turned.append(each)
            found = [each.negated() if each in turned else each for each in found]
    return found


def _in_one_clause(cue: Span, other: Span, clues: Clues) -> bool:
    return not clues.text.between(cue, other, _CLAUSE_END) and not clues.text.between(other, cue, _CLAUSE_END)


def _can_lack(column: Field) -> bool:
    return column.is_measure or column.has_gaps


def _presence(span: Span, column: Field) -> Restriction:
    if column.is_measure:
        return Restriction(span.start, span.end, column, ">", 0)
    return Restriction(span.start, span.end, column, "not_empty")
