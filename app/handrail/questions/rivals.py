"""When a routine gives way to a question for the documents or the tools."""

from collections.abc import Sequence
from dataclasses import dataclass

from handrail.language import asking
from handrail.language.dates import find_dates
from handrail.language.numbers import find_numbers
from handrail.language.words import keywords
from handrail.questions.means import Means
from handrail.questions.names import could_be_a_colleague
from handrail.questions.passages import Answer
from handrail.questions.starts import Start
from handrail.questions.terms import Terms
from handrail.routines.tool_spec import ToolSpec

_ITS_OWN_EXAMPLE, _NEAR, _FAR = 0.86, 0.55, 0.42


@dataclass(frozen=True)
class Routed:
    """The routine that routing found."""

    sure: bool
    """Routing would run it without asking."""
    nearness: float
    wordings: Sequence[str]
    examples: Sequence[str]
    tools: Sequence[ToolSpec]


class Rival:
    """An admin wrote the routine, so it has the first claim on the message."""

    def __init__(self, text: str, routed: Routed, means: Means) -> None:
        self._text, self._routed, self._sure = text, routed, routed.sure
        known = " ".join(routed.wordings).lower()
        terms = Terms(text, (), means.meanings)
        self._unknown = ~terms.among(routed.examples)
        self._beyond = keywords(*terms.texts(~terms.among([known])))
        self._out_of_reach = any(cue[0].lower() not in known for cue in asking.COMPUTED.finditer(text))
        """It asks for what the routine can't give, however near its words are."""
        self._seeks = asking.seeks_information(text) and not asking.asks_how(text)
        self._by_rule = bool(asking.RULE.search(text))
        self._is_near = routed.sure or routed.nearness >= _NEAR
        self._is_far = not routed.sure and routed.nearness < _FAR
        writes = any(not tool.read_only for tool in routed.tools)
        today, locale = means.situation.today, means.situation.locale
        has_values = bool(find_dates(text, today, locale) or find_numbers(text, today, locale))
        self._is_an_order = writes and (terms.has(asking.BIDS) or (has_values and not self._seeks))
        """As in "can I claim $38 for a taxi?"."""
        asked = sum(map(asking.seeks_information, routed.examples))
        self._only_acts = self._seeks and writes and 4 * asked < len(routed.examples)
        """The message wants to know something, and the routine is for getting something done."""
        personal = all(map(means.binding, routed.tools)) and not terms.has(asking.OWN)
        colleagues = (each for each in terms.named if not each.is_code and could_be_a_colleague(each, means))
        self._out_of_reach |= self._seeks and personal and any(colleagues)  # it would show the user's own

    @property
    def is_plainly_meant(self) -> bool:
        if self._is_an_order and self._is_near:
            return True
        if not self._sure or self._out_of_reach:
            return False
        if self._only_acts:
            return self._text.lower() in map(str.lower, self._routed.examples)
        has_news = self._seeks or self._unknown.any()
        return not has_news or self._routed.nearness >= _ITS_OWN_EXAMPLE or asking.asks_how(self._text)

    @property
    def yields_to_nothing(self) -> bool:
        """Whether to say that there is no answer, before offering the routine."""
        beside_the_point = not self._is_near or (self._only_acts and not asking.OWN_RECORD.search(self._text))
        return self._seeks and bool(self._beyond) and (beside_the_point or (self._by_rule and not self._sure))

    def yields_to_tools(self, start: Start) -> bool:
        if self._out_of_reach or (self._only_acts and start.coverage >= 0.5):
            return True
        same_data = any(tool.name == start.opening.tool for tool in self._routed.tools)
        if self._sure or same_data:
            # "Who is my manager?" is near "is my manager away?", but a record answers it word for word.
            is_a_field = start.path.field and not (start.node.is_list or start.node.needs)
            telling = start.path.credit if is_a_field else start.path.credit[self._unknown]
            other_data = not same_data and start.coverage >= 0.9 and (telling == 1).any()
            return self._seeks and bool(other_data or (start.path.hops and start.coverage >= 0.75))
        if start.opening.named:
            return self._seeks or self._is_far or start.coverage >= 0.6
        if self._seeks:
            return start.coverage >= 0.9 if self._is_near else start.coverage >= 0.6 or start.strength > 0
        return start.strength >= 0.8 and start.coverage >= 0.6

    def lets_documents_try(self, *, asks: bool) -> bool:
        """Asking them takes time, which a message for the routine should not pay."""
        if not self._sure:
            return self._is_far or ((asks or self._by_rule) and not self._is_an_order)
        return asks and bool(self._beyond) and (self._by_rule or self._only_acts)

    def yields_to_documents(self, answer: Answer, *, asks: bool) -> bool:
        first = answer.citations[0]
        cited = keywords(first.passage if asks else first.quote, first.place)
        says_more = bool(self._beyond & cited)
        if not asks:  # it may be an errand in odd words
            return answer.is_sure and says_more
        if self._only_acts or not self._is_near:
            return True
        about_a_record = bool(asking.RECORD.search(self._text))
        return says_more and (self._by_rule or (not self._sure and answer.is_sure and not about_a_record))
