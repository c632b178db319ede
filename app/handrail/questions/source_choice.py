"""Whether a question begins with the documents, which hold rules, or a tool, which holds records."""

from dataclasses import replace

from handrail.language import asking
from handrail.language.words import keywords
from handrail.questions.graph import Node
from handrail.questions.means import Means
from handrail.questions.passages import Answer
from handrail.questions.rivals import Rival
from handrail.questions.starts import Start, weigh_tools


def choose_source(question: str, means: Means, rival: Rival | None, *, asks: bool) -> Answer | list[Start]:
    """The documents' answer, or the ways to begin with a tool; empty when neither fits."""
    starts = weigh_tools(question, means)
    if (
        starts and asking.COMPUTED.search(question) and not means.nearest_is_barred
    ):  # the question is for some list, if not the one chosen
        starts[0] = replace(starts[0], strength=max(start.strength for start in starts[:3]))
    if starts and not _is_promising(question, starts[0], means, asks=asks):
        starts = sorted(starts, key=lambda start: start.opening.named is None)
    best = starts[0] if starts else None
    if best and not (
        _is_promising(question, best, means, asks=asks) and (rival is None or rival.yields_to_tools(best))
    ):
        best = None
    documents = means.documents if rival is None or rival.lets_documents_try(asks=asks) else None
    if documents is None or (best and _is_about_records(question, best)):
        return starts if best else []
    answer = documents.answer(question, means.situation)
    if answer and not (answer.is_likely and (rival is None or rival.yields_to_documents(answer, asks=asks))):
        answer = None
    by_rule = asking.RULE.search(question)
    if by_rule and (answer or best) and (first := _records_that_rules_go_by(question, starts, means)):
        return first
    if answer and not (best and not by_rule and _is_better(best, answer)):
        return answer
    # A list that shares the words of a question about rules is no answer, even where the documents have none.
    return starts if best and (not by_rule or best.coverage >= 0.75) else []


def _is_promising(question: str, start: Start, means: Means, *, asks: bool) -> bool:
    if start.opening.named:
        return asks or start.coverage >= 0.5 or start.strength > 0
    if start.strength and (start.node.needs or start.strength + start.coverage >= 0.85):
        return True
    if means.nearest_is_barred or (start.node.bound and not asking.OWN.search(question)):
        return False  # what shares its words is then more likely something else
    return asks and start.coverage >= 0.6


def _is_about_records(question: str, start: Start) -> bool:
    """So plainly that the documents need not be asked first."""
    if asking.RULE.search(question):
        return False
    if asking.COMPUTED.search(question) and (start.opening.named or start.strength):
        return True
    if asking.WHO.search(question) and (start.coverage >= 0.75 or start.strength >= 0.7):
        return True
    concrete = start.opening.named or asking.RECORD.search(question) or asking.TABULAR.search(question)
    return bool(concrete) and max(start.coverage, start.strength) >= 0.6


def _is_better(start: Start, answer: Answer) -> bool:
    if start.opening.named:
        return not keywords(start.opening.named) <= keywords(*(c.passage + c.place for c in answer.citations))
    return min(start.coverage, start.strength) > answer.strength


def _records_that_rules_go_by(question: str, starts: list[Start], means: Means) -> list[Start]:
    """A named thing that the documents don't know, or a field of the user's own record: "for my grade"."""
    assert means.documents
    passages = keywords(*(f"{found.place} {found.text}" for found in means.documents.search(question)[:3]))
    unknown = [
        start for start in starts if start.opening.named and not keywords(start.opening.named) <= passages
    ]
    owned = keywords(*asking.OWN_THING.findall(question)) & passages
    return unknown or [start for start in starts if _holds(start.node, owned)]


def _holds(node: Node, owned: set[str]) -> bool:
    """Whether it is a record of the user's with a field of that name."""
    fields = map(keywords, node.fields or node.tool.description.split())
    return (
        bool(node.bound)
        and not (node.is_list or node.needs)
        and any(each and each <= owned for each in fields)
    )
