"""Decides whether a message is a routine's, or a question for the documents and the explorable tools."""

from contextlib import suppress
from dataclasses import dataclass, field

from handrail.documents.tool import DOCS
from handrail.language import acts, asking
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
from handrail.runs import policies
from handrail.runs.desk import Desk
from handrail.tools.errors import NotSent
from handrail.understanding.routing import Route, Router, passages_of

_LONGEST_QUESTION = 600


@dataclass(frozen=True)
class Triage:
    inquiry: Inquiry | None = None
    """None when it is a question that no source answers."""
    barred: list[Finding] = field(default_factory=list)
    """Why sources that the question might have used were removed."""
    offline: list[str] = field(default_factory=list)


def means_for(desk: Desk, question: str, demo: bool | None = None) -> tuple[Means, Triage]:
    """`demo` keeps a run that has begun among the demo's tools, or among the real ones."""
    sources, packs = desk.sources, desk.shelf.packs()
    tools, offline = sources.tools(desk.cancel)
    graph = sources.graph_of(tools)
    names = [name for name in graph.nodes if demo in (None, _is_demo(name))]
    reasons, by_topic = policies.barred(desk, question, [*names, *([DOCS.name] * sources.has_documents)])
    # A rule with no topic is mentioned only when its tool is the one that the question would have used.
    nearest = sources.tool_memory.shortlist(question, names, 1) if reasons.keys() - {DOCS.name} else []
    hit = [reasons[each.tool.name] for each in nearest if each.tool.name in reasons and each.nearness > 0.35]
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
        desk.situation(currencies.pop() if len(currencies) == 1 else None),
        desk.voice.language,
        next((desk.user(pack)["id"] for pack in packs), desk.settings.user.id) or "",
    )
    return means, Triage(
        barred=list({each.rule: each for each in (*by_topic, *hit)}.values()), offline=offline
    )


def consider(text: str, route: Route, router: Router, desk: Desk) -> Triage | None:
    """None when the message is left to the routines."""
    routed = route.decision != "none"
    if route.intent or len(text) > _LONGEST_QUESTION or not keywords(text):
        return None
    asks = asking.seeks_information(text) or acts.is_question(text) or asking.is_yes_or_no(text)
    earlier = desk.state.earlier
    if route.decision == "run" and not (asks or (earlier and acts.is_follow_up(text))):
        return None
    if not desk.sources.has_documents and not any(desk.sources.tools(desk.cancel)):
        return None
    means, triage = means_for(desk, text)
    if earlier and (question := follow_ups.restated(text, earlier, means)) != text:
        text, routed, asks = question, False, True
        means, triage = means_for(desk, text)
        earlier = None
    own_errand = route.decision == "run" and asking.OWN.search(text)
    if earlier and asks and not own_errand and (inquiry := follow_ups.continued(text, earlier, means)):
        return Triage(inquiry, triage.barred)
    rival = Rival(text, _routed(route, router, desk), means) if routed else None
    if rival and rival.is_plainly_meant:
        return None
    inquiry = Inquiry(question=text, routines=route.routines if rival else [])
    source = choose_source(text, means, rival, asks=asks)
    if isinstance(source, Answer):
        add_search(inquiry, text)
    elif source:
        inquiry.demo = _is_demo(source[0].opening.tool)
        open_with(inquiry, [each for each in source if _is_demo(each.opening.tool) == inquiry.demo], means)
    elif rival.yields_to_nothing if rival else asks or triage.barred:
        return triage
    else:
        return None
    return Triage(inquiry, triage.barred)


def _routed(route: Route, router: Router, desk: Desk) -> Routed:
    pack, routine = router.routines[route.routines[0]]
    called = {step.tool for _, step in every_step(routine.steps) if isinstance(step, CallStep)}
    ready = (name for name, health in desk.connections.health().items() if health.state != "offline")
    tools = []
    for connection in set(ready) & {*pack.manifest.connections, *(name.partition(".")[0] for name in called)}:
        with suppress(NotSent):
            offered = desk.connections.tools(connection, desk.cancel).values()
            tools += [tool for tool in offered if called & {tool.name, tool.name.partition(".")[2]}]
    wordings, examples = (
        [each.text for each in passages_of(routine)],
        [each.text for each in routine.examples],
    )
    return Routed(route.decision == "run", route.nearness, wordings, examples, tools)


def _is_demo(tool: str) -> bool:
    return tool.partition(".")[0] in DEMO_CONNECTIONS
