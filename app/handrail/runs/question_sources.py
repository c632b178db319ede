"""Decides whether a message is a routine's, or a question for the documents and the explorable tools."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from handrail.dialogue.log import ConversationLog
from handrail.documents.tool import DOCS
from handrail.language import asking
from handrail.language.words import keywords
from handrail.packs.checks import DEMO_CONNECTIONS
from handrail.policy.verdicts import Finding
from handrail.questions import follow_ups
from handrail.questions.first_step import Nearest, first_step
from handrail.questions.inquiry import Inquiry
from handrail.questions.means import Means
from handrail.questions.offer import tools_for
from handrail.routines.format import CallStep, in_language
from handrail.routines.numbering import every_step
from handrail.runs import policies
from handrail.runs.calls import Calls
from handrail.runs.query_wording import QueryWording
from handrail.runs.run import Run
from handrail.runs.workplace import Workplace
from handrail.tables.tools import TABLE_TOOLS
from handrail.tools.errors import NotSent
from handrail.understanding.routing import Route, Router
from handrail.understanding.situation import Situation

_LONGEST_QUESTION, _LONGEST_EARLIER = 1200, 300
_AN_EXAMPLE = 0.9


@dataclass(frozen=True)
class FoundSource:
    inquiry: Inquiry | None = None
    """None when it is a question that no source answers."""
    barred: list[Finding] = field(default_factory=list)
    """Why sources that the question might have used were removed."""
    offline: list[str] = field(default_factory=list)

    @property
    def has_source(self) -> bool:
        return bool(self.inquiry or self.barred)


@dataclass(frozen=True)
class QuestionSources:
    log: ConversationLog
    workplace: Workplace
    calls: Calls
    situation: Situation
    router: Router | None = None
    """Needed only to weigh a routine against the sources."""

    @classmethod
    def of(cls, run: Run) -> "QuestionSources":
        return cls(run.log, run.workplace, run.calls, run.situation)

    def means_for(self, question: str, demo: bool | None = None) -> tuple[Means, FoundSource]:
        """`demo` keeps a run that has begun among the demo's tools, or among the real ones."""
        sources, packs = self.workplace.sources, self.workplace.shelf.packs()
        tools, offline = sources.tools(self.calls.cancel)
        shapes = sources.shapes_of(tools)
        names = [name for name in shapes if demo in (None, _is_demo(name))]
        reasons, by_topic = policies.barred(
            self.workplace,
            self.log.voice,
            self.situation,
            question,
            [*names, *([DOCS.name] * sources.has_documents)],
        )
        # A rule with no topic is mentioned only when its tool is the one that the question would have used.
        nearest = sources.tool_memory.shortlist(question, names, 1) if reasons.keys() - {DOCS.name} else []
        hit = [
            reasons[each.tool.name] for each in nearest if each.tool.name in reasons and each.nearness > 0.35
        ]
        hit += [reasons[DOCS.name]] if DOCS.name in reasons and asking.RULE.search(question) else []
        currencies = {pack.manifest.currency for pack in packs} - {None}
        means = Means(
            {name: shapes[name] for name in names if name not in reasons},
            sources.tool_memory.shortlist,
            sources.binding,
            sources if sources.has_documents and DOCS.name not in reasons else None,
            replace(self.situation, currency=currencies.pop() if len(currencies) == 1 else None),
            next((self.workplace.user(pack)["id"] for pack in packs), self.workplace.employee.id) or "",
            QueryWording(self.log.voice).describe,
        )
        return means, FoundSource(
            barred=list({each.rule: each for each in (*by_topic, *hit)}.values()), offline=offline
        )

    def consider(self, text: str, route: Route) -> FoundSource | None:
        """None when the message is left to the routines."""
        if route.intent or len(text) > _LONGEST_QUESTION or not keywords(text):
            return None
        earlier = self.log.state.earlier if follow_ups.follows_on(text) else None
        asks = bool(earlier) or asking.seeks_information(text) or asking.holds_a_question(text)
        sources, is_sure = self.workplace.sources, route.decision == "run"
        if is_sure and not earlier and (not asks or route.nearness >= _AN_EXAMPLE or asking.asks_how(text)):
            return None
        if not sources.has_documents and not any(sources.tools(self.calls.cancel)):
            return None
        before = f"{earlier.earlier} {earlier.question}".strip()[-_LONGEST_EARLIER:] if earlier else ""
        whole = follow_ups.restated(text, earlier.question, self.situation) if earlier else text
        if earlier and earlier.is_a_search and whole != text:
            text, before = whole, ""
        means, found = self.means_for(f"{before} {text}".strip())
        used = [step["tool"] for step in earlier.steps] if earlier else []
        offered = tools_for(f"{before} {text}", means, used)
        demo = bool(offered) and _is_demo(offered[0])
        nearest = self._nearest(route) if route.decision != "none" and (is_sure or not earlier) else None
        inquiry = Inquiry(
            question=text,
            earlier=before,
            demo=demo,
            routines=route.routines if nearest else [],
            offered=[name for name in offered if _is_demo(name) == demo],
        )
        begun = first_step(inquiry, whole, nearest, means, asks=asks)
        if isinstance(begun, Inquiry):
            begun.demo &= not begun.is_a_search
            return FoundSource(begun, found.barred)
        return found if begun == "unanswered" or (found.barred and not nearest) else None

    def may_write(self, routine_id: str) -> bool:
        """True unless every tool that it calls is known to only read."""
        assert self.router
        pack, routine = self.router.routines[routine_id]
        called = {step.tool for _, step in every_step(routine.steps) if isinstance(step, CallStep)}
        offline = {
            name for name, health in self.calls.connections.health().items() if health.state == "offline"
        }
        named = {*pack.manifest.connections, *(name.partition(".")[0] for name in called if "." in name)}
        reading = {DOCS.name, *TABLE_TOOLS}
        for connection in named - offline:
            with suppress(NotSent):
                offered = (tool.name for tool in self.calls.tools(connection).values() if tool.read_only)
                reading.update(each for name in offered for each in (name, name.partition(".")[2]))
        return not called <= reading

    def _nearest(self, route: Route) -> Nearest:
        assert self.router
        routine = self.router.routines[route.routines[0]][1]
        calls = (step for _, step in every_step(routine.steps) if isinstance(step, CallStep))
        tools = frozenset(step.tool.rpartition(".")[2] for step in calls)
        return Nearest(
            in_language(routine.name, "en"), route.decision == "run", self.may_write(routine.id), tools
        )

    def in_documents(self, question: str, *, closest: bool = False) -> FoundSource | None:
        """`closest`: also when they have only sections that may be beside the point."""
        if not self.workplace.sources.has_documents:
            return None
        means, found = self.means_for(question)
        answer = means.documents.answer(question, means.situation) if means.documents else None
        if not (answer and (closest or answer.is_likely)):
            return None
        inquiry = Inquiry(question=question)
        inquiry.add_search(question)
        return FoundSource(inquiry, found.barred)


def _is_demo(tool: str) -> bool:
    return tool.partition(".")[0] in DEMO_CONNECTIONS
