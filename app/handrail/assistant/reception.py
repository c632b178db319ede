"""Answers a message that no errand is waiting for: starts one, asks which, or says what can be done."""

from handrail.assistant import requests
from handrail.assistant.agenda import Agenda
from handrail.dialogue import events
from handrail.dialogue.state import Ended, Request
from handrail.language import acts
from handrail.language.acts import Act
from handrail.language.words import keywords, leftover
from handrail.routines.format import wordings
from handrail.routines.wants import Option
from handrail.runs import policies, questions, triage
from handrail.runs.desk import Desk
from handrail.understanding.candidates import candidates, live
from handrail.understanding.routing import Route, Router

_LISTED_ROUTINES = 30


def decide(text: str, router: Router, desk: Desk) -> tuple[Route, list[Request]]:
    """The route of a first message, with its errands if it holds several."""
    if acts.act_of(text) and text.strip() not in router.routines:
        return Route("none", []), []
    route = router.route(text)
    several = [] if acts.asks_how(text) else requests.separate_errands(text, route, router, desk.situation())
    if several:
        if len(several[0].routines) > 1:
            return Route("clarify", several[0].routines), several
        return Route("run", [each.routines[0] for each in several]), several
    return router.route(text, consult=True) if route.decision == "clarify" else route, []


def _named_option(options: list[Option], text: str) -> str | None:
    """By its number, or by words that only one name has."""
    if (index := acts.position_in(text, len(options))) is not None:
        return str(options[index].value)
    said = keywords(text)
    shared = [len(said & keywords(option.label)) for option in options]
    if not shared or not max(shared) or shared.count(max(shared)) > 1 or len(said) - max(shared) > 1:
        return None
    return str(options[shared.index(max(shared))].value)


class Reception:
    def __init__(self, desk: Desk, router: Router, agenda: Agenda) -> None:
        self._desk, self._router, self._agenda = desk, router, agenda

    def receive(self, text: str, act: Act | None) -> None:
        desk, state = self._desk, self._desk.state
        if state.choosing and self._take_choice(state.choosing, text, act):
            return
        if state.choosing and act in (Act.REPEAT, Act.WHY, Act.UNSURE):
            return self.ask_which(state.choosing)
        state.choosing = None
        if act and text.strip() not in self._router.routines:
            return desk.reply(self.answer_to(act))
        route, several = decide(text, self._router, desk)
        if state.last and not several and self._follows_on(state.last, text, route):
            return
        if not several and (found := triage.consider(text, route, self._router, desk)):
            self.take_question(found, route)
            if found.inquiry or found.barred or route.decision == "none":
                return
            return self.ask_which(Request(text=text, routines=route.routines, unsure=True))
        if route.decision == "none":
            return desk.reply(self.decline(route))
        if several:
            state.queue += several[1:]
        request = several[0] if several else Request(text=text, routines=route.routines)
        if route.decision == "clarify":
            return self.ask_which(request)
        return self._start(request.routines[0], request.text)

    def take_question(self, found: triage.Triage, route: Route) -> None:
        desk, voice = self._desk, self._desk.voice
        for finding in found.barred:
            desk.emit(policies.notice(finding, voice, "", ""))
        if found.inquiry:
            return self._agenda.improvise(found.inquiry)
        lines = [voice("no_permitted_answer" if found.barred else "no_answer")]
        lines += [voice("sources_offline", names=voice.listing(found.offline))] if found.offline else []
        if route.decision == "none" and route.routines and not found.barred:
            lines.append(voice("nearest_routines", routines=self._names(route)))
        return desk.reply(" ".join(lines))

    def ask_which(self, request: Request) -> None:
        voice = self._desk.voice
        self._desk.state.choosing = request
        options = self._options(request)
        if len(options) == 1:
            prompt = text = voice("start_offer" if request.explained else "is_this_it", name=options[0].label)
            choices = questions.yes_or_no(voice)
        else:
            prompt = voice("or_which_routine" if request.unsure else "which_routine")
            text = questions.numbered(prompt, [option.label for option in options])
            labels = [*(option.label for option in options), voice("none_of_these")]
            choices = [events.Choice(label=label, answer=label) for label in labels]
        ids = [option.value for option in options]
        self._desk.emit(
            events.Question(text=text, prompt=prompt, kind="routine", routines=ids, choices=choices)
        )

    def answer_to(self, act: Act) -> str:
        voice, last = self._desk.voice, self._desk.state.last
        if act is Act.HUMAN:
            return self._handover()
        if act is Act.HELP:
            return self._capabilities()
        if act in (Act.GREETING, Act.THANKS):
            return voice("greeting" if act is Act.GREETING else "thanks")
        if act is Act.STATUS and last and not last.attempted_write and last.outcome == "done":
            last = self._desk.state.last_change or last
        if last and act in (Act.STATUS, Act.WHY):
            stored = last.outcome == "done" and bool(last.changes)
            key = (
                "status_unknown"
                if last.outcome == "unknown"
                else "status_done"
                if stored
                else "status_not_done"
            )
            return voice(key, reply=last.reply) if act is Act.STATUS else last.reply
        if last and act is Act.REPEAT:
            return last.reply
        if last and last.changes and act in (Act.CANCEL, Act.NO):
            return voice("frozen", changes=questions.bullets(last.changes))
        return voice("greeting" if last and act is Act.YES else "nothing_open")

    def decline(self, route: Route) -> str:
        voice = self._desk.voice
        if route.intent == "handover":
            return self._handover()
        if route.intent == "help" or not route.routines:
            return self._capabilities()
        return f"{voice('declined_request')} {voice('nearest_routines', routines=self._names(route))}"

    def _names(self, route: Route) -> str:
        options = self._options(Request(text="", routines=route.routines))
        return self._desk.voice.listing([option.label for option in options])

    def _start(self, routine_id: str, text: str) -> None:
        routine = self._router.routines[routine_id][1]
        # A routine with no inputs whose own examples ask "how do I…" is itself the answer.
        if acts.asks_how(text) and (
            routine.inputs or not any(acts.asks_how(each.text) for each in routine.examples)
        ):
            self._desk.reply(requests.explanation(routine, self._desk.voice))
            self.ask_which(Request(text=text, routines=[routine_id], explained=True))
        else:
            self._agenda.begin(routine_id, text)

    def _take_choice(self, request: Request, text: str, act: Act | None) -> bool:
        desk, options = self._desk, self._options(request)
        refusals = {
            desk.voice("none_of_these").lower(),
            "none",
            "neither",
            "none of them",
            "neither of those",
        }
        if act in (Act.NO, Act.CANCEL) or text.strip(" .。").lower() in refusals:
            desk.state.choosing = None
            desk.reply(desk.voice("nothing_open") if request.explained or act else self._capabilities())
            return True
        named = text.strip().removeprefix("/")
        chosen = named if named in self._router.routines else None
        if len(options) == 1 and act is Act.YES:
            chosen = options[0].value
        elif not chosen and not act and len(leftover(text, [])) <= 5:
            chosen = _named_option(options, text)
            if chosen is None and (chosen := self._settled_by(request, text)):
                request = Request(text=f"{request.text}\n{text}", routines=[chosen])
        if chosen is None:
            return False
        desk.state.choosing = None
        if request.explained:
            self._agenda.begin(chosen, request.text)
        else:
            self._start(chosen, request.text)
        return True

    def _settled_by(self, request: Request, text: str) -> str | None:
        """A few more words about the same request, such as its kind, may settle which routine it is."""
        alone = self._router.route(text)
        if request.explained or (alone.decision == "run" and alone.routines[0] not in request.routines):
            return None
        together = self._router.route(f"{request.text} {text}")
        return (
            together.routines[0]
            if together.decision == "run" and together.routines[0] in request.routines
            else None
        )

    def _follows_on(self, last: Ended, text: str, route: Route) -> bool:
        """A correction of the errand that just ended, or the same errand with another value."""
        desk, known = self._desk, self._router.routines.get(last.routine)
        correcting = acts.is_plainly_correction(text)
        if known is None or not (correcting or acts.is_follow_up(text)):
            return False
        routine = known[1]
        said = [
            each
            for spec in routine.inputs.values()
            for each in live(candidates(spec, text, desk.situation()))
        ]
        own = keywords(
            *wordings(routine.name), *wordings(routine.description), *routine.inputs, "change same 改成"
        )
        other_words = keywords(*(word.text for word in leftover(text, said))) - own
        if not said or len(other_words) > (
            1 if route.decision != "run" or route.routines[0] == routine.id else 0
        ):
            return False
        if correcting and last.changes:
            desk.reply(desk.voice("frozen", changes=questions.bullets(last.changes)))
        else:
            repeatable = correcting or not (last.attempted_write or last.changes)
            self._agenda.begin(routine.id, text, last.inputs if repeatable else None)
        return True

    def _options(self, request: Request) -> list[Option]:
        known = (self._router.routines[each][1] for each in request.routines if each in self._router.routines)
        return [Option(routine.id, self._desk.voice.text(routine.name)) for routine in known]

    def _capabilities(self) -> str:
        voice = self._desk.voice
        names = [voice.text(routine.name) for _, routine in self._router.routines.values()]
        if len(names) > _LISTED_ROUTINES:
            names[_LISTED_ROUTINES:] = [
                voice("more_rows", count=len(names) - _LISTED_ROUTINES, total=len(names))
            ]
        return voice("capabilities", routines=questions.bullets(names)) if names else voice("no_routines")

    def _handover(self) -> str:
        current, voice = self._agenda.current, self._desk.voice
        packs = (
            [current.run.pack] if current and current.run.pack.manifest.handover else self._desk.shelf.packs()
        )
        contacts = dict.fromkeys(
            voice.text(pack.manifest.handover) for pack in packs if pack.manifest.handover
        )
        return "\n".join(contacts) or voice("handover")
