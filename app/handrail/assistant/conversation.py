"""One conversation, turn by turn. Every turn ends with a `waiting` event, whatever went wrong in it."""

import time
import traceback
from collections.abc import Callable
from itertools import count
from pathlib import PurePath
from typing import Literal

from handrail.assistant import attaching
from handrail.assistant.agenda import Agenda
from handrail.assistant.replies import Replies
from handrail.assistant.services import Services
from handrail.assistant.turns import Turn
from handrail.dialogue import events
from handrail.dialogue.state import ConversationState
from handrail.errors import Cancelled, HandrailError
from handrail.language.acts import Act, act_of
from handrail.language.markers import markers
from handrail.language.words import has_chinese, words
from handrail.runs import attached, open_question
from handrail.runs.errand import AskingAboutUnknown, AskingConsent, AskingValue
from handrail.understanding.candidates import is_free_text
from handrail.understanding.view import View

MAX_MESSAGE = 8000
_TITLE_LENGTH = 60


class Conversation:
    def __init__(self, services: Services, state: ConversationState) -> None:
        services.calls.abandon()
        services.log.switch_to(state)
        self._services, self._log, self._state = services, services.log, state
        self._agenda = Agenda(services.log, services.run, services.knowledge)
        self._replies = Replies(services.log, services.router, services.workplace, services.calls)

    def open(self) -> None:
        """Repeats what was open, and deals with a message that was accepted just before a crash."""
        self._turn(self._pick_up)

    def hear(self, message: str) -> None:
        text = message.encode(errors="replace").decode().replace("\0", "").strip()
        self._turn(lambda: self._accept(text))

    def view(self) -> View:
        """What the next message will be read against."""
        return Turn(self._log, self._agenda, self._replies).view()

    def _turn(self, work: Callable[[], None]) -> None:
        executor = self._services.executor
        started, calls = time.monotonic(), executor.calls
        self._services.calls.cancel.clear()
        if self._guarded(work):
            self._guarded(self._settle)
        seconds = round(time.monotonic() - started, 3)
        counts = {"seconds": seconds, "model_calls": executor.calls - calls}
        details = {"for_": self._waiting_for(), "model": executor.name, "conversation": self._state.id}
        self._log.emit(events.Waiting.model_validate(counts | details))

    def _guarded(self, work: Callable[[], None]) -> bool:
        """False when the work failed. The errand is kept, and the next message finds it where it was."""
        log = self._log
        try:
            try:
                work()
            except Cancelled:
                self._stop()
        except HandrailError as error:
            log.emit(events.Error(message=str(error)))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__} in {PurePath(place.filename).name}, line {place.lineno}"
            log.emit(events.Error(message=log.voice("internal_error", cause=cause)))
        else:
            return True
        self._state.inbox = None
        if errand := self._agenda.current:
            errand.run.consent.lapse()
        return False

    def _settle(self) -> None:
        self._state.inbox = None
        if self._log.has_news:
            self._log.save()

    def _stop(self) -> None:
        self._services.calls.cancel.clear()
        self._agenda.drop_queue()
        errand = self._agenda.current
        if errand and not errand.run.state.unanswered:
            open_question.give_up(errand, "stopped")
        elif errand is None:
            self._log.reply(self._log.voice("stopped"))
        self._agenda.proceed()

    def _waiting_for(self) -> Literal["message", "answer", "confirmation"]:
        asking = self._agenda.current.asking if self._agenda.current else None
        if isinstance(asking, AskingConsent):
            return "confirmation"
        return "answer" if asking or self._state.choosing else "message"

    def _pick_up(self) -> None:
        self._services.take_up_packs()
        self._agenda.proceed()
        unheard, self._state.inbox = self._state.inbox, None
        if unheard and not self._may_be_consent(unheard):
            self._understand(unheard)
        elif self._state.choosing:
            self._replies.ask_which(self._state.choosing)
        else:
            self._ask_about_the_queue()

    def _may_be_consent(self, text: str) -> bool:
        """Such a message is never replayed: a yes before a restart is no consent to what is shown after."""
        asking = self._agenda.current.asking if self._agenda.current else None
        affirms = act_of(text) in (Act.YES, Act.SEND_AGAIN) or bool(markers(text, "affirmation"))
        return affirms and isinstance(asking, AskingConsent | AskingAboutUnknown)

    def _accept(self, text: str) -> None:
        log, state = self._log, self._state
        if len(text) > MAX_MESSAGE:
            raise HandrailError(log.voice("too_long", length=f"{len(text):,}", limit=f"{MAX_MESSAGE:,}"))
        if not text:
            return None
        if paths := attaching.paths_in(text):
            return self._attach(paths)
        if has_chinese(text) and not self._expects_free_text():
            state.language = "zh"
        elif sum(word.text.isalpha() for word in words(text)) >= 3 and not self._agenda.current:
            state.language = None
        state.title = state.title or " ".join(text.split())[:_TITLE_LENGTH]
        state.inbox = None if self._may_be_consent(text) else text
        log.emit(events.UserMessage(text=text))
        log.save()
        # From here on, any save holds the message's effect too.
        state.inbox = None
        self._services.take_up_packs()
        return self._understand(text)

    def _attach(self, paths: list[str]) -> None:
        log, state, errand = self._log, self._state, self._agenda.current
        files = attaching.take_files(log, paths)
        names = log.voice.listing([each["name"] for each in files])
        state.title = state.title or names[:_TITLE_LENGTH]
        state.files += [each for each in files if each not in state.files]
        state.attached += [each for each in files if each not in state.attached]
        log.emit(events.UserMessage(text=names, files=list(map(log.shown_file, files))))
        log.save()
        is_open = errand and not errand.tools_question and not errand.run.state.unanswered
        if errand and is_open and attached.has_a_file_input(errand.run):
            asking = errand.asking
            attached.hand_over(errand.run, asking.want.path if isinstance(asking, AskingValue) else ())
        else:
            log.reply(log.voice("attached_for_later" if errand else "attached", names=names))
        self._agenda.proceed()
        if state.choosing:
            self._replies.ask_which(state.choosing)

    def _expects_free_text(self) -> bool:
        asking = self._agenda.current.asking if self._agenda.current else None
        return (
            isinstance(asking, AskingValue) and asking.want.options is None and is_free_text(asking.want.spec)
        )

    def _understand(self, text: str) -> None:
        for again in count():
            errand = self._agenda.current
            knowledge = self._services.knowledge(errand.run if errand else None)
            if Turn(self._log, self._agenda, self._replies).take(text, knowledge, again=bool(again)):
                break
        self._agenda.proceed()
        self._ask_about_the_queue()

    def _ask_about_the_queue(self) -> None:
        if self._state.queue and not (self._agenda.current or self._state.choosing):
            self._state.choosing = self._state.queue.pop(0)
            self._replies.ask_which(self._state.choosing)
