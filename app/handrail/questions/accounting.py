"""Checks that a query used what the question said: its names, periods, numbers, values and negations."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from sqlglot import exp

from handrail.language import asking
from handrail.language.clauses import sentences
from handrail.language.folding import Span
from handrail.language.markers import markers
from handrail.language.names import spelled_out
from handrail.language.numbers import find_numbers
from handrail.language.periods import find_periods
from handrail.language.words import keywords, overlaps
from handrail.questions.means import Means
from handrail.questions.persons import could_be_a_colleague
from handrail.questions.shown_tables import ShownTables

_DENYING = (exp.Not, exp.NEQ, exp.Except, exp.Boolean, exp.Is, exp.LT, exp.LTE, exp.GT, exp.GTE)


@dataclass
class Unused:
    conditions: list[str] = field(default_factory=list)
    """Without these, a figure would surely be of other rows."""
    doubtful: list[str] = field(default_factory=list)
    """These may be a story, or be used in other words."""
    names_a_colleague: bool = False


def unused_by(
    query: exp.Query, question: str, used: Iterable[str], tables: ShownTables, means: Means
) -> Unused:
    """`used` are the words that went into tools' arguments."""
    today, locale, unused = means.situation.today, means.situation.locale, Unused()
    literals = [each.name for each in query.find_all(exp.Literal)]
    names = list(dict.fromkeys(each.name for each in query.find_all(exp.Table)))
    columns = {each.name for each in query.find_all(exp.Column)}
    written = keywords(*literals, *used)
    schema = keywords(
        *map(spelled_out, tables.names), *(tables.shapes[name].tool.description for name in names)
    )
    in_other_words = any(
        each.is_string and not keywords(each.name) <= keywords(question, "today")
        for each in query.find_all(exp.Literal)
    )
    asks = [each for each in sentences(question) if asking.seeks_information(question[each.start : each.end])]

    def note(span: Span, *, surely: bool) -> None:
        is_asked = not asks or overlaps(span, asks)
        (unused.conditions if surely and is_asked else unused.doubtful).append(
            question[span.start : span.end]
        )

    periods = find_periods(question, today, locale)
    relations = [tables.relations[name] for name in names]
    dated = any(each.holds_dates(column) for each in relations if len(each.rows) > 1 for column in each.names)
    for period in periods:
        said = keywords(question[period.start : period.end])
        if said.isdisjoint(written) and not said <= schema and (dated or period.first != today):
            note(period, surely=dated)
    named = [each for each in asking.named_things(question) if not overlaps(each, periods)]
    for each in (each for each in named if keywords(each.text).isdisjoint(written)):
        if not keywords(each.text) <= schema:
            is_someone = could_be_a_colleague(each, means)
            unused.names_a_colleague |= is_someone and any(tables.shapes[name].bound for name in names)
            note(each, surely=is_someone or not in_other_words)
    for number in find_numbers(question, today, locale):
        figure = question[number.start : number.end]
        is_written = str(number.value) in literals or not keywords(figure).isdisjoint(written | schema)
        if not (
            is_written or overlaps(number, [*periods, *named]) or (number.value <= 2 and figure.isalpha())
        ):
            note(number, surely=False)
    for column, cells in tables.named(question, names).items():
        left = (each for each in cells if keywords(each).isdisjoint(written) and not keywords(each) <= schema)
        unused.doubtful += (
            [] if column in columns or query.is_star else [e for e in left if e.lower() in question.lower()]
        )
    denies = (
        in_other_words
        or query.find(*_DENYING)
        or "0" in literals
        or any(each.args.get("negate") for each in query.walk())
    )
    for marker in () if denies else markers(question, "negation", "exception"):
        if overlaps(marker, asks or [marker]) and not keywords(question[marker.start : marker.end]) & written:
            note(marker, surely=False)
    unused.doubtful = [each for each in dict.fromkeys(unused.doubtful) if each not in unused.conditions]
    return unused
