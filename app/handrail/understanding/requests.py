"""A message that no errand is waiting for: which routine it asks for, if any."""

from handrail.language import asking
from handrail.language.acts import Act, position_in
from handrail.language.markers import markers
from handrail.language.words import Stretch, keywords, language_of, leftover, words
from handrail.models.belief import Verdict
from handrail.routines.format import Routine, in_language, wordings
from handrail.understanding.candidates import proper_nouns
from handrail.understanding.classifying import classify, leaning, read_act
from handrail.understanding.close_calls import model_agrees
from handrail.understanding.commands import (
    Amend,
    Ask,
    Clarify,
    Command,
    Explain,
    Handover,
    Start,
    Status,
    Unsupported,
)
from handrail.understanding.findings import Findings
from handrail.understanding.form import Form
from handrail.understanding.others import is_about_someone_else
from handrail.understanding.plain import read_plainly, spare_words
from handrail.understanding.reading import Context
from handrail.understanding.routing import Route
from handrail.understanding.several import separate_errands
from handrail.understanding.view import Finished, Knowledge, View

OPENING_QUESTION = "What can I do for you?"
_AN_EXAMPLE = 0.93
_NEAR_AN_EXAMPLE = 0.8
_WORTH_ASKING = 0.5
_FEW_WORDS = 5
_REACH = 3


def read(text: str, view: View, knowledge: Knowledge) -> list[Command]:
    named, _, rest = text.partition(" ")
    if named.startswith("/") and named[1:] in knowledge.router.routines and rest.strip():
        return start(named[1:], rest.strip(), knowledge, explains=False)
    route = knowledge.router.route(text)
    several = [] if asking.asks_how(text) else separate_errands(text, route, knowledge)
    parts = [command for part in several for command in _by_route(part, _settled(part, knowledge), knowledge)]
    # A first part that its routine may not be for is more likely the story behind the next.
    story = any(isinstance(each, Clarify) and each.why != "close" for each in parts[:1])
    if parts and not story and all(isinstance(each, Start | Clarify) for each in parts):
        return parts
    if view.last and (commands := _following_on(view.last, text, route, knowledge)):
        return commands
    alike = leaning("acts", text, knowledge.situation)
    names = keywords(
        *(name for each in route.routines[:1] for name in wordings(knowledge.router.routines[each][1].name))
    )
    # "Is it booked?" is like a routine's examples, but names nothing that the routine is about.
    unnamed = route.decision != "run" or (view.last is not None and not keywords(text) & names)
    hinted = unnamed and max(alike["status"], alike["human"]) > _WORTH_ASKING
    if hinted and (commands := _about_the_conversation(text, view, knowledge)):
        return commands
    route = _settled(text, knowledge)
    if found := knowledge.sources.consider(text, route):
        if found.has_source:
            return [Ask(found)]
        if route.decision != "none":
            return [Ask(found), Clarify(tuple(route.routines), text, "unanswered")]
        return _about_the_conversation(text, view, knowledge) or [Ask(found, tuple(route.routines))]
    if route.decision == "none" and not route.intent and not hinted:
        return _about_the_conversation(text, view, knowledge) or _by_route(text, route, knowledge)
    return _by_route(text, route, knowledge)


def chosen(text: str, act: Act | None, view: View, knowledge: Knowledge) -> list[Command]:
    """The answer to "which of these do you mean?". Empty when the message is something else."""
    request, routines = view.choosing, knowledge.router.routines
    if request is None:
        return []
    offered = [each for each in request.routines if each in routines]
    refused = act in (Act.NO, Act.NEITHER) and request.why in ("close", "doubted")
    if refused and (found := knowledge.sources.in_documents(request.text, closest=True)):
        return [Ask(found)]
    named, whole = text.strip().removeprefix("/"), request.text
    choice = named if named in routines else offered[0] if len(offered) == 1 and act is Act.YES else None
    if not choice and not act and not markers(text, "negation") and len(leftover(text, [])) <= _FEW_WORDS:
        choice = _named([routines[each][1] for each in offered], text)
        if (
            choice is None
            and request.why != "explained"
            and (choice := _settled_by(request, text, knowledge))
        ):
            whole = f"{request.text}\n{text}"
    return start(choice, whole, knowledge, explains=request.why != "explained") if choice else []


def start(
    routine_id: str, text: str, knowledge: Knowledge, *, explains: bool = True, offer: bool = True
) -> list[Command]:
    pack, routine = knowledge.router.routines[routine_id]
    if is_about_someone_else(text, pack, routine, knowledge.user(routine_id)):
        return [Unsupported(text, for_another=True)]
    # A routine with no inputs whose own examples ask "how do I…" is itself the answer.
    is_the_answer = not routine.inputs and any(asking.asks_how(each.text) for each in routine.examples)
    if explains and asking.asks_how(text) and not is_the_answer:
        return [
            Explain("routine", routine_id),
            *([Clarify((routine_id,), text, "explained")] if offer else []),
        ]
    return [Start(routine_id, "" if text.strip().removeprefix("/") == routine_id else text)]


def _by_route(text: str, route: Route, knowledge: Knowledge) -> list[Command]:
    if route.intent or not route.routines:
        return [Handover() if route.intent == "handover" else Explain("help")]
    if route.decision == "none":
        return [Unsupported(text, tuple(route.routines))]
    if route.decision == "clarify":
        return [Clarify(tuple(route.routines), text)]
    routine_id = route.routines[0]
    commands = start(routine_id, text, knowledge)
    doubt = (
        _unwanted(text, route, knowledge)
        if isinstance(commands[0], Start) and commands[0].text
        else Verdict.DROP
    )
    if doubt is Verdict.DROP:
        return commands
    return [
        Unsupported(text, (routine_id,)) if doubt is Verdict.TAKE else Clarify((routine_id,), text, "doubted")
    ]


def _settled(text: str, knowledge: Knowledge) -> Route:
    """The router's view, with the model's second opinion on a close call."""
    route = knowledge.router.route(text)
    shortlist = [knowledge.router.routines[each][1] for each in route.routines]
    agrees = model_agrees(text, shortlist, knowledge.situation, route.lead) if route.lead else None
    if agrees is None:
        return route
    return Route("run", route.routines[:1], route.nearness) if agrees else Route("none", route.routines)


def _unwanted(text: str, route: Route, knowledge: Knowledge) -> Verdict:
    """The nearest routine may still do the opposite, or something else: "reject" is near "approve"."""
    routine, situation = knowledge.router.routines[route.routines[0]][1], knowledge.situation
    form = Form.of(routine)
    findings = Findings(form, text, situation, Context())
    values: list[Stretch] = [each for found in findings.found.values() for each in found]
    foreign = spare_words(text, [*values, *proper_nouns(text, set())]) - form.errand_words
    foreign -= keywords(*(text[each.start : each.end] for each in markers(text, "exception")))
    denied = _denies(text, routine) or _reports(text, routine)
    if not (denied or knowledge.sources.may_write(route.routines[0])):
        return Verdict.DROP  # a look-up does no harm, and its answer shows what it looked up
    if not denied and (
        not foreign or keywords(form.title) <= keywords(text) or route.nearness >= _AN_EXAMPLE
    ):
        return Verdict.DROP
    if not situation.model_reads(text):
        unread = language_of(text) not in situation.executor.languages
        unlike = (
            unread and not values and route.nearness < _NEAR_AN_EXAMPLE and not _says_its_verb(text, routine)
        )
        return Verdict.ASK if denied or unlike else Verdict.DROP
    evidence = {"no": 4.0 if denied else 1.0, "yes": 1.0 + len(read_plainly(findings))}
    wanted = classify("wanted", text, situation, context=in_language(routine.name, "en"), evidence=evidence)
    return (
        wanted.verdict
        if wanted.label == "no"
        else Verdict.ASK
        if denied and not wanted.is_("yes")
        else Verdict.DROP
    )


def _denies(text: str, routine: Routine) -> bool:
    """A negation stands just before the routine's own verb."""
    after = (
        words(text[each.end :])[:_REACH]
        for each in markers(text, "negation")
        if text[each.start : each.end].lower() != "no"
    )
    return any(
        _says_its_verb(
            "".join(word.text if language_of(word.text) == "zh" else f" {word.text} " for word in each),
            routine,
        )
        for each in after
    )


def _reports(text: str, routine: Routine) -> bool:
    """Its verb stands only in the past tense, as no example has it: running it could send a thing twice."""
    verb = keywords(in_language(routine.name, "en").partition(" ")[0])
    forms = {word.text for word in words(text) if word.stem in verb}
    taught = {word.text for each in routine.examples for word in words(each.text)}
    return bool(forms) and all(form.endswith("ed") for form in forms) and not forms & taught


def _says_its_verb(text: str, routine: Routine) -> bool:
    verbs = (
        name[:2] if language_of(name) == "zh" else name.partition(" ")[0] for name in wordings(routine.name)
    )
    return bool(keywords(text) & keywords(*verbs))


def _about_the_conversation(text: str, view: View, knowledge: Knowledge) -> list[Command]:
    act = read_act(text, OPENING_QUESTION, knowledge.situation, closed=False)
    return [Handover()] if act.is_("human") else [Status()] if act.is_("status") and view.last else []


def _following_on(last: Finished, text: str, route: Route, knowledge: Knowledge) -> list[Command]:
    """Only values for the errand that just ended: a correction of it, or the same again."""
    known, again = knowledge.router.routines.get(last.routine), asking.is_follow_up(text)
    if known is None:
        return []
    form = Form.of(known[1])
    findings = Findings(form, text, knowledge.situation, Context())
    values: list[Stretch] = [
        each for found in findings.found.values() for each in found if not each.retracted
    ]
    values += markers(text, "condition", "negation") if values else []
    spare = spare_words(text, [*values, *(each for found in findings.found.values() for each in found)])
    own = keywords(form.topic, *form.fields, "same")
    elsewhere = route.decision == "run" and route.routines[0] != last.routine
    # A whole request stands by itself, and takes nothing over from the one before.
    stands_alone = route.decision == "run" and not elsewhere and not markers(text, "condition", "negation")
    if (
        not values
        or len(spare - own) > (again and not elsewhere)
        or (not again and (stands_alone or spare & keywords(form.title)))
    ):
        return []
    if not again and last.stored:
        return [Amend()]
    return [Start(last.routine, text, {} if again and last.could_write else last.inputs)]


def _named(routines: list[Routine], text: str) -> str | None:
    """By its number, or by words that only one name has."""
    if (index := position_in(text, len(routines))) is not None:
        return routines[index].id
    said = keywords(text)
    shared = [len(said & keywords(*wordings(routine.name))) for routine in routines]
    if not shared or not max(shared) or shared.count(max(shared)) > 1 or len(said) - max(shared) > 1:
        return None
    return routines[shared.index(max(shared))].id


def _settled_by(request: Clarify, text: str, knowledge: Knowledge) -> str | None:
    """A few more words about the same request, such as its kind, may settle which routine it is."""
    alone, together = knowledge.router.route(text), knowledge.router.route(f"{request.text} {text}")
    if request.why == "doubted" or (alone.decision == "run" and alone.routines[0] not in request.routines):
        return None
    return (
        together.routines[0]
        if together.decision == "run" and together.routines[0] in request.routines
        else None
    )
