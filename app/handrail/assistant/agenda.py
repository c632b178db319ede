"""The errands of a conversation: the one in progress, those it interrupted, and those still to start."""

from typing import Any

from handrail.assistant import requests
from handrail.dialogue.state import ErrandState
from handrail.questions.inquiry import ROUTINE_ID, Inquiry
from handrail.routines.facts import Facts
from handrail.runs import values
from handrail.runs.desk import Desk
from handrail.runs.errand import Errand
from handrail.runs.run import Run
from handrail.understanding.reader import read
from handrail.understanding.routing import Router

MAX_DEPTH = 4


class Agenda:
    def __init__(self, desk: Desk, router: Router) -> None:
        self._desk, self._router = desk, router
        self._errands = [Errand(Run(desk, state)) for state in desk.state.errands]
        self._announced: set[str] = set()
        for errand in self._errands:
            errand.run.state.stale = errand.run.must_confirm = True
            errand.run.facts.confirmed.clear()

    @property
    def current(self) -> Errand | None:
        return self._errands[-1] if self._errands else None

    def can_interrupt_with(self, routine: str) -> bool:
        return len(self._errands) < MAX_DEPTH and all(
            each.run.state.routine != routine for each in self._errands
        )

    def begin(self, routine_id: str, text: str, carried: dict[str, Any] | None = None) -> None:
        """Puts the errand first and reads its message. `carried` fills what the message leaves out."""
        desk = self._desk
        if routine_id not in self._router.routines:
            return desk.reply(desk.voice("withdrawn", step=routine_id))
        pack, routine = self._router.routines[routine_id]
        if requests.is_about_someone_else(text, pack, routine, desk.user(pack)):
            return desk.reply(desk.voice("only_own"))
        text = "" if text.strip().removeprefix("/") == routine_id else text
        facts = Facts(today=desk.today())
        state = ErrandState(
            pack=pack.digest, demo=pack.demo, routine=routine_id, facts=facts, messages=[text]
        )
        run = self._put_first(state)
        target = values.inputs_target(run)
        reading = read(target.form, text, run.situation)
        for name, value in (carried or {}).items():
            if name not in reading.doubts:
                reading.values.setdefault(name, value)
        return values.accept(run, target, reading, opening=True)

    def improvise(self, inquiry: Inquiry) -> None:
        facts, asked = Facts(today=self._desk.today(), inputs=inquiry.values), [inquiry.question]
        self._put_first(
            ErrandState(
                pack="", demo=inquiry.demo, routine=ROUTINE_ID, facts=facts, messages=asked, inquiry=inquiry
            )
        )

    def proceed(self) -> None:
        """Works until an errand needs the user or none is left."""
        desk, state = self._desk, self._desk.state
        while self._errands or state.queue:
            if self.current is None:
                if state.choosing or len(state.queue[0].routines) > 1 or state.queue[0].unsure:
                    return  # the user has to say which routine first
                request = state.queue.pop(0)
                if known := self._router.routines.get(request.routines[0]):
                    desk.reply(desk.voice("next_errand", name=desk.voice.text(known[1].name)))
                self.begin(request.routines[0], request.text)
                continue
            errand = self.current
            self._announce(errand.run)
            if errand.ended is None:
                errand.advance()
            if errand.ended is None:
                return
            self.drop_ended()
            if self.current:
                desk.reply(desk.voice("back_to", name=desk.voice.text(self.current.run.routine.name)))

    def drop_ended(self) -> None:
        if self.current and self.current.ended:
            state, ended = self._desk.state, self.current.ended
            state.last, state.last_change = ended, ended if ended.attempted_write else state.last_change
            self._errands.pop()
            state.errands.pop()

    def drop_queue(self) -> None:
        desk, routines = self._desk, self._router.routines
        waiting = [routines[each.routines[0]][1] for each in desk.state.queue if each.routines[0] in routines]
        if waiting:
            names = desk.voice.listing([desk.voice.text(routine.name) for routine in waiting])
            desk.reply(desk.voice("dropped_errands", names=names))
        desk.state.queue.clear()

    def _put_first(self, state: ErrandState) -> Run:
        run = Run(self._desk, state)
        self._errands.append(Errand(run))
        self._desk.state.errands.append(state)
        self._desk.state.earlier = None
        self._announce(run)
        return run

    def _announce(self, run: Run) -> None:
        if run.state.run not in self._announced:
            self._announced.add(run.state.run)
            run.tracker.announce()
