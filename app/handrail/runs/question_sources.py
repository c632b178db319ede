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
from handrail.questions.inquiry import Inquiry
from handrail.questions.means import Means
from handrail.questions.opening import open_with
from handrail.questions.passages import Answer
from handrail.questions.rivals import Rival, Routed
from handrail.questions.source_choice import choose_source
from handrail.questions.steps import add_search
from handrail.routines.format import CallStep
from handrail.routines.numbering import every_step
from handrail.routines.tool_spec import ToolSpec
from handrail.runs import policies
from handrail.runs.calls import Calls
from handrail.runs.run import Run
from handrail.runs.workplace import Workplace
from handrail.tables.tools import TABLE_TOOLS
from handrail.tools.errors import NotSent
from handrail.understanding.routing import Route, Router, passages_of
from handrail.understanding.situation import Situation

_LONGEST_QUESTION = 1200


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
        graph = sources.graph_of(tools)
        names = [name for name in graph.nodes if demo in (None, _is_demo(name))]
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
        nearest_is_barred = bool(hit)
        hit += [reasons[DOCS.name]] if DOCS.name in reasons and asking.RULE.search(question) else []
        currencies = {pack.manifest.currency for pack in packs} - {None}
        means = Means(
            graph,
            frozenset(names) - reasons.keys(),
            nearest_is_barred,
            sources.tool_memory.shortlist,
            sources.binding,
            sources if sources.has_documents and DOCS.name not in reasons else None,
            sources.meanings,
            replace(self.situation, currency=currencies.pop() if len(currencies) == 1 else None),
            self.log.voice.language,
            next((self.workplace.user(pack)["id"] for pack in packs), self.workplace.employee.id) or "",
        )
        return means, FoundSource(
            barred=list({each.rule: each for each in (*by_topic, *hit)}.values()), offline=offline
        )

    def consider(self, text: str, route: Route) -> FoundSource | None:
        """None when the message is left to the routines."""
        routed = route.decision != "none"
        if route.intent or len(text) > _LONGEST_QUESTION or not keywords(text):
            return None
        asks = asking.seeks_information(text) or asking.holds_a_question(text)
        earlier = self.log.state.earlier
        if route.decision == "run" and not (asks or (earlier and asking.is_follow_up(text))):
            return None
        if not self.workplace.sources.has_documents and not any(
            self.workplace.sources.tools(self.calls.cancel)
        ):
            return None
        means, found = self.means_for(text)
        if earlier and (question := follow_ups.restated(text, earlier, means)) != text:
            text, routed, asks = question, False, True
            means, found = self.means_for(text)
            earlier = None
        own_errand = route.decision == "run" and asking.OWN.search(text)
        if earlier and asks and not own_errand and (inquiry := follow_ups.continued(text, earlier, means)):
            return FoundSource(inquiry, found.barred)
        rival = Rival(text, self._routed(route), means) if routed else None
        if rival and rival.is_plainly_meant:
            return None
        inquiry = Inquiry(question=text, routines=route.routines if rival else [])
        source = choose_source(text, means, rival, asks=asks)
        if isinstance(source, Answer):
            add_search(inquiry, text)
        elif source:
            inquiry.demo = _is_demo(source[0].opening.tool)
            open_with(
                inquiry, [each for each in source if _is_demo(each.opening.tool) == inquiry.demo], means
            )
        elif rival.yields_to_nothing if rival else asks or found.barred:
            if found.barred or not (means.documents and means.documents.answer(text, means.situation)):
                return found
            add_search(inquiry, text)
        else:
            return None
        return FoundSource(inquiry, found.barred)

    def may_write(self, routine: str) -> bool:
        """True unless every tool that it calls is known to only read."""
        called, tools = self._tools_of(routine, waking=True)
        reading = {
            name for tool in tools if tool.read_only for name in (tool.name, tool.name.partition(".")[2])
        }
        return any(name not in reading and name != DOCS.name and name not in TABLE_TOOLS for name in called)

    def _routed(self, route: Route) -> Routed:
        assert self.router
        routine = self.router.routines[route.routines[0]][1]
        wordings, examples = (
            [each.text for each in passages_of(routine)],
            [each.text for each in routine.examples],
        )
        tools = self._tools_of(routine.id, waking=False)[1]
        return Routed(route.decision == "run", route.nearness, wordings, examples, tools)

    def _tools_of(self, routine_id: str, *, waking: bool) -> tuple[set[str], list[ToolSpec]]:
        """The names that its steps call, and those tools that are to be had. `waking`: also from
        connections with no known health, as in a sandbox."""
        assert self.router
        pack, routine = self.router.routines[routine_id]
        called = {step.tool for _, step in every_step(routine.steps) if isinstance(step, CallStep)}
        states = {name: health.state for name, health in self.calls.connections.health().items()}
        named = {*pack.manifest.connections, *(name.partition(".")[0] for name in called if "." in name)}
        tools = []
        for connection in (
            each for each in named if states.get(each, "idle" if waking else "offline") != "offline"
        ):
            with suppress(NotSent):
                offered = self.calls.tools(connection).values()
                tools += [tool for tool in offered if called & {tool.name, tool.name.partition(".")[2]}]
        return called, tools

    def in_documents(self, question: str, *, closest: bool = False) -> FoundSource | None:
        """`closest`: also when they have only sections that may be beside the point."""
        if not self.workplace.sources.has_documents:
            return None
        means, found = self.means_for(question)
        answer = means.documents.answer(question, means.situation) if means.documents else None
        if not (answer and (closest or answer.is_likely)):
            return None
        inquiry = Inquiry(question=question)
        add_search(inquiry, question)
        return FoundSource(inquiry, found.barred)


def _is_demo(tool: str) -> bool:
    return tool.partition(".")[0] in DEMO_CONNECTIONS
