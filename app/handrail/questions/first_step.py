"""Whether a message is an errand, or a question for the documents or the tools."""

import re
from dataclasses import dataclass
from typing import Literal

from handrail.questions.inquiry import Conclusion, Inquiry, Query
from handrail.questions.means import Means
from handrail.questions.next_step import next_step
from handrail.questions.shown_tables import ShownTables
from handrail.questions.writing import SELECT, Writing
from handrail.understanding.query_prompt import SEARCH, START

_AGAINST_A_SURE_ROUTINE, _AGAINST_A_NEAR_ONE = 0.3, 0.5
_HARDLY_A_QUERY = 0.1
_WORTH_A_SEARCH = 0.03
_WITHOUT_A_QUESTION = 0.8


@dataclass(frozen=True)
class Nearest:
    """The routine that routing found. An admin wrote it, so it has the first claim."""

    name: str
    is_sure: bool
    writes: bool
    tools: frozenset[str] = frozenset()


def first_step(
    inquiry: Inquiry, for_documents: str, nearest: Nearest | None, means: Means, *, asks: bool
) -> Inquiry | Literal["errand", "unanswered"]:
    """`for_documents` is the question as a whole, where it follows on from another."""
    is_sure = bool(nearest and nearest.is_sure)
    only_shows = bool(is_sure and nearest and not nearest.writes)
    # With no table in sight, the model takes a question about one's own records for one about the rules.
    if only_shows and not inquiry.offered:
        return "errand"
    tables = ShownTables(inquiry, {}, means)
    writing = Writing(inquiry, tables, means)
    written = (
        next(writing.first(nearest.name if nearest else ""), None) if inquiry.offered or nearest else None
    )
    shares = written.openings if written else {SEARCH: 1.0}
    if only_shows and (written is None or written.probability < _HARDLY_A_QUERY):
        return "errand"
    is_errand = shares.get(START, 0) > (_AGAINST_A_SURE_ROUTINE if is_sure else _AGAINST_A_NEAR_ONE)
    is_errand |= bool(
        only_shows and nearest and written and _is_its_own_record(written.text, nearest, tables)
    )
    if is_errand and is_sure:
        return "errand"
    is_query = written is not None and written.text not in (f"{SEARCH};", f"{START};") and not is_errand
    is_query &= asks or shares.get(SELECT, 0) > _WITHOUT_A_QUESTION
    # A model that only gets the words one by one can't tell a rule from a figure.
    is_a_guess = writing.is_glossed or bool(written and written.probability < _HARDLY_A_QUERY)
    inquiry.may_be_for_documents = not is_query or writing.is_glossed or shares[SEARCH] > _WORTH_A_SEARCH
    documents = means.documents if inquiry.may_be_for_documents else None
    answer = documents.answer(for_documents, means.situation) if documents else None
    if written and is_query:
        odds = answer.strength / max(1 - answer.strength, 0.01) if answer and answer.is_likely else 0.0
        is_outweighed = shares[SELECT] <= shares[SEARCH] * odds or (is_a_guess and answer and answer.is_sure)
        if not (is_outweighed and (written.text.startswith(SELECT) or is_a_guess)):
            inquiry.query = Query(text=written.text, chance=written.probability)
            if not isinstance(begun := next_step(inquiry, {}, means), Conclusion):
                return begun
    # An errand in odd words may be near a passage, so only a question gets a doubtful one.
    is_question = (
        asks and (written is not None or not is_sure) and (not is_errand or bool(answer and answer.is_likely))
    )
    if is_question:
        is_taken: object = answer and (answer.is_likely or not is_sure)
    else:
        is_taken = (
            answer and answer.is_sure and (not nearest or (written and shares[SEARCH] > _WITHOUT_A_QUESTION))
        )
    if is_taken:
        inquiry.add_search(for_documents)
        return inquiry
    return "unanswered" if is_question and not only_shows else "errand"


def _is_its_own_record(query: str, nearest: Nearest, tables: ShownTables) -> bool:
    """The query only reads the one record that the routine is there to show."""
    named = [shape for name, shape in tables.shapes.items() if re.search(rf"\b{name}\b", query)]
    is_read = all(
        not (each.is_list or each.key) and each.tool.name.partition(".")[2] in nearest.tools for each in named
    )
    return query.startswith(SELECT) and bool(named) and is_read
