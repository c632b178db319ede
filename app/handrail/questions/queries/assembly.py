"""Puts the clues together into steps: first the conditions, then what is asked of the rows that meet them."""

from collections.abc import Collection
from dataclasses import replace

from handrail.language.thesaurus import STATES
from handrail.language.words import Stretch
from handrail.questions.queries import groups, rankings, restrictions, states
from handrail.questions.queries.choosing import Chooser
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.contrasts import contrast
from handrail.questions.queries.cues import Superlative
from handrail.questions.queries.draft import Draft
from handrail.questions.queries.fields import Field
from handrail.questions.queries.mentions import Mention
from handrail.questions.queries.query import Query
from handrail.questions.queries.roles import Key, Measure
from handrail.questions.queries.thresholds import CountThreshold, of_comparison
from handrail.questions.queries.vocabulary import UNITS

_CONTRASTS = ("difference", "ratio", "share")
_SORTED = r"(?:[eo]st|least|recent) (?:first|to (?:\w+[eo]st|least))\b|从[高大低小多少]到"
_SPENDING = (
    r"\b(?:spend|spent|spending|costs?|worth|owe|earn|earned|earnings|pay|(?:i|we|i've"
    r"|we've) (?:claim|paid)\w*)\b"
)
_BEING = r"\b(?:are|were|is|was)(?: still| currently)? (?:(?:on|in|under|out of) )?"
_GENERAL = frozenset(["person", "name", "create", "date", "id"])
_FIRST_PERSON = r"(?<!can )\b(?:i|my|mine)\b(?! (?:need|want|would|wonder))|(?<![帮给诉])我(?![们想要])"
_ABOUT_OTHERS = r"\b(?:people|staff|team|reports|employees|who|manage)\b|团队|[人员谁属]"


def assemble(clues: Clues, chosen: Collection[str]) -> Query:
    draft = Draft(clues, Chooser(clues, chosen))
    draft.restrictions = [restrictions.of_value(value, clues, draft.chooser) for value in clues.values]
    keys = draft.roles.groups()
    counts = _restrict(draft)
    cue = clues.cue(*_CONTRASTS)
    if counts and (cue or clues.superlatives):
        clues.unexplained += clues.comparisons
    if not (cue and contrast(cue, keys, draft)):
        _answer(keys, counts, draft)
    _note_unused_words(draft)
    _note_whose_rows(draft)
    return draft.query()


def _restrict(draft: Draft) -> list[CountThreshold]:
    clues, chooser, found = draft.clues, draft.chooser, draft.restrictions
    found += states.of_states(found, clues, chooser)
    for period in clues.periods:
        found += restrictions.of_period(period, clues, chooser)
    counts = []
    for comparison in clues.comparisons:
        read = of_comparison(comparison, found, clues, chooser)
        idle = not comparison.numbers and (
            clues.cue(*_CONTRASTS) or clues.text.quote(comparison) in ("over", "under")
        )
        if isinstance(read, CountThreshold):
            counts.append(read)
        elif read:
            found.append(read)
        elif not idle:
            clues.unexplained.append(comparison)
    draft.restrictions = states.with_negations(states.with_inclusions(found, clues), clues, chooser)
    if cue := clues.cue("future"):
        draft.restrict_to_future(cue, chooser.date(cue))
    return counts


def _answer(keys: list[Key], counts: list[CountThreshold], draft: Draft) -> None:
    clues = draft.clues
    first = clues.cue("many", "much", "who", "when", "where", "which")
    asks_amount = (
        first and first.kind in ("many", "much") and not clues.text.has("[哪谁]") and not clues.cue("within")
    )
    subject = (
        None if asks_amount else draft.roles.subject([e.column for e in draft.restrictions if e.op == "="])
    )
    tops, sides, way = list(clues.superlatives), draft.sides(), clues.cue("more", "less")
    if way and sides:
        tops.append(Superlative(way.start, way.end, way.kind == "more", "amount"))
        subject = sides
    elif way:
        clues.unexplained.append(way)
    elif sides and clues.cue("versus") and not keys:
        keys = [sides]
    if (chart := clues.cue("chart")) and not keys and not tops and (column := draft.chooser.date(chart)):
        keys = [Key(column, None if column.type == "month" else "month")]
    if clues.cue("sort") or clues.text.has(_SORTED):
        rankings.sort(subject, keys, draft)
    elif tops:
        clues.unexplained += [
            top
            for top in tops[1:]
            if (top.of, top.highest) != (tops[0].of, tops[0].highest) and tops[0].count == 1
        ]
        main = tops[-1] if tops[0].count > 1 else tops[0]  # "top 3 cheapest"
        rankings.rank(replace(main, count=max(top.count for top in tops)), subject, keys, draft)
    elif counts or (not keys and groups.is_on_totals(subject, draft)):
        groups.passing(subject or next(iter(keys), None), counts, draft)
    elif keys:
        groups.series(keys, draft)
    elif measure := draft.measure(Stretch(0, 0) if not subject and _implies_a_sum(clues) else None):
        _total(measure, subject, draft)
    else:
        _list(subject, draft)


def _implies_a_sum(clues: Clues) -> bool:
    """As in "what did I spend on meals?" and "the value of the open orders"."""
    if clues.text.has(r"\b(?:which|list|show)\b|哪|列出| on\W*$"):
        return False
    for mention in clues.free():
        if mention.names_rows and mention.word.endswith("s") and "money" not in mention.senses:
            return False
        column = next(iter(mention.columns), None)
        if column and column.is_measure and not mention.names_rows and not clues.rows_are_people:
            summed = column.adds_up and not column.senses & {"left", "limit"}
            return summed and (column.is_money or bool(column.senses & UNITS))
    return clues.text.has(_SPENDING) and not any(
        m.names_rows and m.word.endswith("s") for m in clues.mentions
    )


def _total(measure: Measure, subject: Key | None, draft: Draft) -> None:
    clues = draft.clues
    if subject and subject.repeats and clues.cue("who", "which") and clues.cue("much", "many"):
        groups.series([subject], draft)
    elif measure.function == "sum" and measure.column and draft.names_one_row():
        draft.answer([measure.column.name])
    else:
        draft.restrictions += states.of_presence(
            clues, draft.chooser, numbers=measure.function.startswith("count")
        )
        draft.group([], measure)
        draft.answer([measure.name], "value")
        both = clues.cue("much") or (
            clues.cue("sum") and clues.text.has(r"and (?:how many|(?:\S+ ){0,3}total)")
        )
        if (
            not measure.column
            and clues.cue("many")
            and both
            and (amount := draft.chooser.measure(Stretch(0, 0)))
        ):
            draft.steps[-1].arguments["sum"] = amount.name  # "how many, and how much in all"
            draft.answer([measure.name, Measure("sum", amount).name])


def _list(subject: Key | None, draft: Draft) -> None:
    clues = draft.clues
    if not draft.names_one_row() and (subject or any(mention.names_rows for mention in clues.mentions)):
        draft.restrictions += states.of_presence(
            clues, draft.chooser, numbers=not clues.text.has(r"^\W*(?:what|show)")
        )
    draft.add_parts([subject] if subject else [])
    asked = draft.asked(subject)
    if subject and subject.repeats and len(asked) == 1 and (subject.part or not subject.column.is_date):
        draft.add("distinct", columns=asked)
    draft.answer([] if clues.wants_figure else asked)


def _note_unused_words(draft: Draft) -> None:
    """What was understood but went into no step is unexplained too."""
    draft.clues.unexplained += [each for each in draft.clues.free() if not _is_harmless(each, draft)]


def _is_harmless(mention: Mention, draft: Draft) -> bool:
    text, taken, meant = draft.clues.text, draft.chooser.taken, mention.senses
    if mention.negated:
        return False
    if any(column in mention.matched or ("leave" in meant and _is_balance(column)) for column in taken):
        return True
    # In "which are on order", a word that is usually idle is all that is said of the rows.
    said = text.before(mention, _BEING) and text.after(mention, r"\W*$")
    deed = meant & {"money", "create"} or mention.names_rows or mention.word in ("made", "logged", "worked")
    if said and not mention.word.endswith("s") and (not deed or text.before(mention, r"\b(?:on|in|of) ")):
        return False
    told = mention.matched and draft.clues.topic.says(mention.word) and not meant & STATES
    any_one = text.before(mention, r"\b(?:any|whatever|whichever) ") and mention.matched
    return bool(
        mention.known or told or any_one or meant & _GENERAL or (not mention.matched and "used" in meant)
    )


def _is_balance(column: Field) -> bool:
    return bool(column.senses & {"left", "used"}) and not column.is_money and "sick" not in column.senses


def _note_whose_rows(draft: Draft) -> None:
    """A table of several people doesn't say which rows are "mine"."""
    clues = draft.clues
    people = [each for each in clues.people()[:1] if "person" in each.senses or clues.rows_are_people]
    several = any(len(column.texts) > 1 and column not in draft.chooser.taken for column in people)
    if several and not clues.text.has(_ABOUT_OTHERS):
        clues.unexplained += [Stretch(*match.span()) for match in clues.text.take(_FIRST_PERSON)]
