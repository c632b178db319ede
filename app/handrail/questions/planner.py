"""After each result: conclude, or add the steps that bring the answer nearer."""

from collections.abc import Mapping
from typing import Any

from handrail.documents.tool import DOCS
from handrail.language import asking
from handrail.language.words import find_phrase, keywords, words
from handrail.questions.focus import ACCOUNTED_FOR, Focus
from handrail.questions.graph import NAMES, is_key, label_of
from handrail.questions.inquiry import Asked, Conclusion, Doubt, Inquiry
from handrail.questions.means import Means
from handrail.questions.names import could_be_a_colleague
from handrail.questions.opening import begin
from handrail.questions.queries.vocabulary import is_light
from handrail.questions.tabulating import Tabulator
from handrail.questions.terms import Terms
from handrail.tables.records import Record, flatten, is_empty_table, records_of

_MOST_ROWS_FOLLOWED = 5


class Planner:
    def __init__(self, inquiry: Inquiry, memory: Mapping[str, Any], means: Means) -> None:
        self._inquiry, self._memory, self._means = inquiry, memory, means
        self._terms = Terms(inquiry.question, inquiry.used, means.meanings)

    def next(self) -> Conclusion | Doubt | None:
        """None when it has changed the steps."""
        inquiry = self._inquiry
        if inquiry.fetched_by == DOCS.name:
            return Conclusion("documents")
        if inquiry.fetched_by not in self._means.allowed:
            return Conclusion("stuck")
        self._owner, self._result = self._means.graph.nodes[inquiry.fetched_by], self._memory[inquiry.latest]
        if self.is_looking_up and _says_not_found(self._result):
            return self.after_finding_nothing()
        if inquiry.goal == inquiry.fetched_by:
            inquiry.goal = None
        outcome = self._from_result()
        is_stuck = isinstance(outcome, Conclusion) and outcome.kind == "stuck" and len(inquiry.steps) == 1
        return None if is_stuck and self._try_another() else outcome

    @property
    def is_looking_up(self) -> bool:
        return len(self._inquiry.steps) == 1 and self._inquiry.named is not None

    def after_finding_nothing(self) -> Conclusion | None:
        """A name says little of what it names, so a first lookup that fails gives way to the next."""
        named = self._inquiry.named or ""
        return None if self._try_another() else Conclusion("stuck", ignored=[named])

    def _try_another(self) -> bool:
        inquiry = self._inquiry
        others = [each for each in inquiry.others if each.tool in self._means.allowed]
        if not others or inquiry.room < 1:
            return False
        inquiry.start_again()
        inquiry.others = others[1:]
        begin(inquiry, others[0], self._means)
        return True

    def _from_result(self) -> Conclusion | Doubt | None:
        inquiry, result, rows = self._inquiry, self._result, self._rows()
        if rows is None and not isinstance(result, dict):
            return Conclusion("record", [{"result": result}], ["result"])
        if rows is None:
            return self._from_records([result])
        # Such rows are the very things asked about, with no more to pick among them.
        picked = (
            inquiry.inherited == len(inquiry.steps) or "each" in inquiry.steps[-1] or self._owner.is_directory
        )
        if inquiry.asked is None and picked and 0 < len(rows) <= _MOST_ROWS_FOLLOWED:
            return self._from_records(rows)
        if inquiry.asked:
            return self._from_table(rows, inquiry.asked)
        outcome = Tabulator(inquiry, self._memory, self._means, self._terms, self._owner).plan(rows)
        return self._give_up(outcome.ignored) if isinstance(outcome, Conclusion) else outcome

    def _rows(self) -> list[Record] | None:
        """None for one record, even if a list is among its fields, unless the question is about that list."""
        result, terms = self._result, self._terms
        rows = [] if is_empty_table(result) else records_of(result)
        if rows is None or isinstance(result, list) or self._owner.is_list:
            return rows
        outer = [name for name, value in result.items() if value != rows]
        inner = [*(name for name in result if name not in outer), *(rows[0] if rows else ())]
        of_the_list = terms.worth(terms.best_credit(inner)) > terms.worth(terms.best_credit(outer))
        return rows if len(outer) <= 2 or of_the_list else None

    def _from_table(self, rows: list[Record], asked: Asked) -> Conclusion | None:
        inquiry, terms, ignored = self._inquiry, self._terms, asked.unexplained
        by_rule = bool(ignored) and terms.has(asking.RULE)
        is_total = inquiry.steps[-1]["tool"] == "table.aggregate"
        if asked.shape != "series" and not is_total and 0 < len(rows) <= _MOST_ROWS_FOLLOWED:
            columns = flatten(rows[0])
            filtered = [
                step["args"].get("column") for step in inquiry.steps if step["tool"] == "table.filter"
            ]
            links = (name for name in columns if is_key(name) and name not in filtered)
            linked = terms.best_credit(links) > terms.credit(self._owner.label).clip(0.25)
            unnamed = () if any(label_of(name).endswith(NAMES) for name in columns) else NAMES
            focus = Focus(
                inquiry, self._result, rows, ~(terms.among([*ignored, *unnamed]) | linked), self._means
            )
            goes_on = len(rows) == 1 or ignored or terms.has(asking.WHO)
            if (goes_on and focus.hop(asked.columns)) or (by_rule and focus.search_documents()):
                return None
            focus.note_answer(asked.columns)
        mostly_lost = 2 * len(keywords(*ignored)) > terms.weights.sum() + len(terms.named) + 1
        if by_rule or mostly_lost or (ignored and len(inquiry.steps) == 1):
            return self._give_up(ignored)
        return Conclusion(asked.shape, rows, asked.columns, ignored)

    def _from_records(self, rows: list[Record]) -> Conclusion | None:
        inquiry, owner = self._inquiry, self._owner
        focus = Focus(inquiry, self._result, rows, self._terms.credit(owner.label) > 0.6, self._means)
        terms, cells = focus.terms, words(" ".join(map(str, focus.record.values())))
        strangers = [each.text for each in terms.named if not find_phrase(cells, each.text)]
        if strangers and owner.bound and not terms.has(asking.OWN):
            return self._give_up(strangers)
        by_rule = terms.has(asking.RULE) and bool(terms.words)
        if (by_rule and focus.search_documents(only_with_facts=True)) or focus.hop():
            return None
        columns = focus.asked_for()
        focus.note_answer(columns)
        missed = terms.best_credit(columns) < ACCOUNTED_FOR
        unmet = missed.any() and (not columns or (by_rule and 2 * missed.sum() > len(missed)))
        wants_name = terms.has(asking.WHO) or terms.has(asking.NAME) or not terms.words
        about_a_code = any(each.is_code for each in asking.named_things(inquiry.question))
        if unmet and (by_rule or not (wants_name or about_a_code)) and focus.search_documents():
            return None
        is_first = len(inquiry.steps) == 1
        if is_first and inquiry.inputs and not (inquiry.named or (columns and owner.bound)):
            return Conclusion("record", rows)  # the question was the tool's arguments, and this is its answer
        if unmet and is_first and (by_rule or not (inquiry.named or terms.has(asking.OWN))):
            return self._give_up(terms.texts(missed))
        if columns or (wants_name and len(inquiry.steps) > max(inquiry.inherited, 1)):
            columns = list(
                dict.fromkeys([*[name for name in focus.record if label_of(name) in NAMES][:1], *columns])
            )
        lost = [text for text in terms.texts(missed) if not is_light(text.lower())]
        partial = not wants_name and 2 * len(lost) > len(terms.words) > 1
        return Conclusion("record", rows, columns, lost if partial or not columns else [])

    def _give_up(self, ignored: list[str]) -> Conclusion:
        names = (each for each in self._terms.named if each.text in ignored)
        personal = self._owner.bound and not self._terms.has(asking.OWN)
        someone = personal and any(could_be_a_colleague(each, self._means) for each in names)
        return Conclusion("only_own" if someone else "stuck", ignored=ignored)


def _says_not_found(result: Any) -> bool:
    if isinstance(result, dict) and len(result) <= 2:
        return "error" in result or all(value in (None, "", [], {}) for value in result.values())
    return result in (None, "") or is_empty_table(result)
