"""One conversation, turn by turn. Every turn ends with a `waiting` event, whatever went wrong in it."""

import time
import traceback
from collections.abc import Callable
from pathlib import PurePath
from typing import Literal

from handrail.assistant import interview, requests
from handrail.assistant.agenda import Agenda
from handrail.assistant.reception import Reception
from handrail.assistant.stock import take_up_packs
from handrail.dialogue import events
from handrail.dialogue.state import ConversationState
from handrail.errors import Cancelled, HandrailError
from handrail.language import acts, asking
from handrail.language.acts import Act
from handrail.language.words import has_chinese, keywords, words
from handrail.questions.inquiry import ROUTINE_ID
from handrail.routines.format import wordings
from handrail.runs import triage
from handrail.runs.desk import Desk
from handrail.runs.errand import AskingAboutUnknown, AskingConsent, Errand
from handrail.runs.run import Ending
from handrail.understanding.routing import Route, Router

MAX_MESSAGE = 8000
_TITLE_LENGTH = 60
_UNMISTAKABLE = 0.72


class Conversation:
    def __init__(self, desk: Desk, router: Router, state: ConversationState) -> None:
        desk.switch_to(state)
        self._desk, self._router, self._state = desk, router, state
        self._agenda = Agenda(desk, router)
        self._reception = Reception(desk, router, self._agenda)

    def open(self) -> None:
        """Repeats what was open, and deals with a message that was accepted just before a crash."""
        self._turn(self._pick_up)

    def hear(self, message: str) -> None:
        text = message.encode(errors="replace").decode().replace("\0", "").strip()
        self._turn(lambda: self._accept(text))

    def _turn(self, work: Callable[[], None]) -> None:
        desk = self._desk
        started, calls = time.monotonic(), desk.executor.calls
        desk.cancel.clear()
        if self._guarded(work):
            self._guarded(self._settle)
        seconds = round(time.monotonic() - started, 3)
        counts = {"seconds": seconds, "model_calls": desk.executor.calls - calls}
        details = {"for_": self._waiting_for(), "model": desk.executor.name, "conversation": self._state.id}
        desk.emit(events.Waiting.model_validate(counts | details))

    def _guarded(self, work: Callable[[], None]) -> bool:
        """False when the work failed. The errand is kept, and the next message finds it where it was."""
        desk = self._desk
        try:
            try:
                work()
            except Cancelled:
                self._stop()
        except HandrailError as error:
            desk.emit(events.Error(message=str(error)))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__} in {PurePath(place.filename).name}, line {place.lineno}"
            desk.emit(events.Error(message=desk.voice("internal_error", cause=cause)))
        else:
            return True
        self._state.inbox = None
        if errand := self._agenda.current:
            errand.run.approved = False
        return False

    def _settle(self) -> None:
        self._state.inbox = None
        if self._desk.has_news:
            self._desk.save()

    def _stop(self) -> None:
        self._desk.cancel.clear()
        self._agenda.drop_queue()
        errand = self._agenda.current
        if errand and not errand.run.state.unanswered:
            interview.cancel(errand, "stopped")
        elif errand is None:
            self._desk.reply(self._desk.voice("stopped"))
        self._agenda.proceed()

    def _waiting_for(self) -> Literal["message", "answer", "confirmation"]:
        open_question = self._agenda.current.asking if self._agenda.current else None
        if isinstance(open_question, AskingConsent):
            return "confirmation"
        return "answer" if open_question or self._state.choosing else "message"

    def _pick_up(self) -> None:
        take_up_packs(self._desk, self._router)
        self._agenda.proceed()
        unheard, self._state.inbox = self._state.inbox, None
        if unheard and not self._is_consent(unheard):
            self._understand(unheard)
        elif self._state.choosing:
            self._reception.ask_which(self._state.choosing)
        else:
            self._ask_about_the_queue()

    def _is_consent(self, text: str) -> bool:
        """Such a message is never replayed: a yes before a restart is no consent to what is shown after."""
        open_question = self._agenda.current.asking if self._agenda.current else None
        consenting = isinstance(open_question, AskingConsent | AskingAboutUnknown)
        return consenting and acts.act_of(text) in (Act.YES, Act.SEND_AGAIN)

    def _accept(self, text: str) -> None:
        desk, state = self._desk, self._state
        if len(text) > MAX_MESSAGE:
            raise HandrailError(desk.voice("too_long", length=f"{len(text):,}", limit=f"{MAX_MESSAGE:,}"))
        if not text:
            return
        if has_chinese(text) and not (
            self._agenda.current and interview.expects_free_text(self._agenda.current)
        ):
            state.language = "zh"
        elif sum(word.text.isalpha() for word in words(text)) >= 3 and not self._agenda.current:
            state.language = None
        state.title = state.title or " ".join(text.split())[:_TITLE_LENGTH]
        state.inbox = None if self._is_consent(text) else text
        desk.emit(events.UserMessage(text=text))
        desk.save()
        # From here on, any save holds the message's effect too.
        state.inbox = None
        take_up_packs(self._desk, self._router)
        self._understand(text)

    def _understand(self, text: str) -> None:
        act, errand = acts.act_of(text), self._agenda.current
        if errand and errand.run.state.inquiry and not act and self._moves_on(text):
            interview.cancel(errand, "question_dropped")
            self._agenda.drop_ended()
            errand = self._agenda.current
        if errand is None:
            self._reception.receive(text, act)
        elif errand.asking is not None or act is Act.CANCEL:
            try:
                self._continue(errand, text, act)
            except Ending as ending:
                errand.end(ending)
        self._proceed()

    def _moves_on(self, text: str) -> bool:
        """An improvised run has changed nothing, so a new question replaces it rather than interrupts it."""
        if len(words(text)) < 3:
            return text.startswith("/")
        return acts.opens_as_question(text) or self._router.route(text).decision == "run"

    def _proceed(self) -> None:
        self._agenda.proceed()
        self._ask_about_the_queue()

    def _ask_about_the_queue(self) -> None:
        if self._state.queue and not (self._agenda.current or self._state.choosing):
            self._reception.ask_which(self._state.queue.pop(0))

    def _continue(self, errand: Errand, text: str, act: Act | None) -> None:
        """Any message that isn't consent leads to the open question or confirmation being put again."""
        desk, voice = self._desk, self._desk.voice
        free_text = interview.expects_free_text(errand)
        if errand.asking and interview.take_direct_answer(errand, text, act):
            return
        if act is Act.CANCEL or (acts.abandons(text) and not acts.gives_new_value(text)):
            interview.cancel(errand)
        elif isinstance(errand.asking, AskingAboutUnknown) and act in (Act.YES, Act.NO, Act.STATUS):
            desk.reply(
                voice("status_unknown", reply="").strip() if act is Act.STATUS else voice("unknown_choose")
            )
        elif act in (Act.HELP, Act.HUMAN, Act.THANKS, Act.GREETING):
            desk.reply(self._reception.answer_to(act))
        elif act in (Act.WHY, Act.STATUS, Act.UNSURE):
            phrase = "status_open" if act is Act.STATUS else "unsure"
            desk.reply(interview.reason_for_asking(errand) if act is Act.WHY else voice(phrase))
        elif act is not Act.REPEAT and not self._digress(errand, text, plainly=True):
            if (act is None or free_text) and interview.take_loose_answer(errand, text):
                errand.run.state.messages.append(text)
            elif not self._digress(errand, text, plainly=False):
                confirming = isinstance(errand.asking, AskingConsent)
                desk.reply(voice("not_understood_confirmation" if confirming else "not_understood"))

    def _digress(self, errand: Errand, text: str, *, plainly: bool) -> bool:
        """Starts another routine on top of this one. `plainly`: only if the message can't be an answer."""
        if errand.tools_question or acts.act_of(text):
            return False
        question = acts.is_question(text)
        route = self._router.route(text)
        if route.intent and not plainly:
            self._desk.reply(self._reception.decline(route))
            return True
        if plainly and self._take_side_question(text, route):
            return True
        others = [each for each in route.routines if self._agenda.can_interrupt_with(each)]
        if route.decision == "none" or not others or (others[0] != route.routines[0] and not question):
            return False
        clear = route.decision == "run"
        if not plainly:
            accepted = clear or question
        elif acts.gives_new_value(text) or others[0] != route.routines[0]:
            accepted = False
        elif interview.expects_free_text(errand):
            accepted = question or text.startswith("/")
        else:
            meant = acts.is_request(text) or route.nearness >= _UNMISTAKABLE
            accepted = clear and (
                question or (meant and not self._could_be_an_answer(errand, text, others[0]))
            )
        if accepted and acts.asks_how(text):
            self._desk.reply(requests.explanation(self._router.routines[others[0]][1], self._desk.voice))
        elif accepted:
            self._agenda.begin(others[0], text)
        return accepted

    def _take_side_question(self, text: str, route: Route) -> bool:
        aside = acts.is_question(text) and asking.seeks_information(text) and not acts.is_correction(text)
        if not aside or not self._agenda.can_interrupt_with(ROUTINE_ID):
            return False
        found = triage.consider(text, route, self._router, self._desk)
        if found is None or not (found.inquiry or found.barred):
            return False
        self._reception.take_question(found, route)
        return True

    def _could_be_an_answer(self, errand: Errand, text: str, other: str) -> bool:
        """Its values fit this errand, and it doesn't name the other one."""
        names = [wordings(routine.name) for routine in (self._router.routines[other][1], errand.run.routine)]
        named = keywords(text) & (keywords(other, *names[0]) - keywords(*names[1]))
        if not acts.is_request(text) and interview.holds_an_answer(errand, text):
            return True
        return not named and interview.speaks_of_its_values(errand, text)
