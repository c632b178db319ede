"""The errands of a conversation: the one in progress, those it interrupted, and those still to start."""

from collections.abc import Callable, Mapping
from typing import Any

from handrail.dialogue.log import ConversationLog
from handrail.dialogue.state import ErrandState
from handrail.questions.inquiry import ROUTINE_ID, Inquiry
from handrail.routines.facts import Facts
from handrail.runs import attached, values
from handrail.runs.errand import Errand
from handrail.runs.run import Run
from handrail.understanding.commands import Command, Set, Unclear
from handrail.understanding.understand import understand
from handrail.understanding.view import Knowledge, View


class Agenda:
    def __init__(
        self,
        log: ConversationLog,
        make_run: Callable[[ErrandState, bool], Run],
        knowledge: Callable[[Run | None], Knowledge],
    ) -> None:
        """`make_run` is told whether the errand is being resumed."""
        self._log, self._make_run, self._knowledge = log, make_run, knowledge
        self._errands = [Errand(make_run(state, True)) for state in log.state.errands]
        self._announced: set[str] = set()

    @property
    def current(self) -> Errand | None:
        return self._errands[-1] if self._errands else None

    def begin(self, routine_id: str, text: str, carried: Mapping[str, Any]) -> None:
        """Puts the errand first and reads its request. `carried` fills what that leaves out."""
        knowledge = self._knowledge(None)
        if routine_id not in knowledge.router.routines:
            return self._log.reply(self._log.voice("withdrawn", step=routine_id))
        pack, facts = knowledge.router.routines[routine_id][0], Facts(today=knowledge.situation.today)
        run = self.put_first(
            ErrandState(pack=pack.digest, demo=pack.demo, routine=routine_id, facts=facts, messages=[text])
        )

        def read(view: View) -> list[Command]:
            commands = understand(text, view, self._knowledge(run))
            said = {each.field for each in commands if isinstance(each, Set | Unclear)}
            return [
                *(
                    Set(name, value)
                    for name, value in carried.items()
                    if name in run.routine.open_inputs.keys() - said
                ),
                *commands,
            ]

        values.take(run, values.inputs_target(run), read)
        return attached.hand_over(run) if self._log.state.attached else None

    def improvise(self, inquiry: Inquiry) -> None:
        facts = Facts(today=self._knowledge(None).situation.today, inputs=inquiry.values)
        self.put_first(
            ErrandState(
                pack="",
                demo=inquiry.demo,
                routine=ROUTINE_ID,
                facts=facts,
                messages=[inquiry.question],
                inquiry=inquiry,
            )
        )

    def proceed(self) -> None:
        """Works until an errand needs the user or none is left."""
        log, state = self._log, self._log.state
        while self._errands or state.queue:
            if self.current is None:
                if state.choosing or not state.queue[0].is_settled:
                    return  # the user has to say which routine first
                request = state.queue.pop(0)
                for name in self._names(request.routines):
                    log.reply(log.voice("next_errand", name=name))
                self.begin(request.routines[0], request.text, {})
                continue
            errand = self.current
            self._announce(errand.run)
            if errand.ended is None:
                errand.advance()
            if errand.ended is None:
                return
            self.drop_ended()
            if self.current:
                log.reply(log.voice("back_to", name=log.voice.text(self.current.run.routine.name)))

    def drop_ended(self) -> None:
        if self.current and self.current.ended:
            state, ended = self._log.state, self.current.ended
            # "Is it booked?" must still find a stored write after a later errand that stored nothing.
            wrote = [
                bool(each and (each.changes or each.outcome == "unknown"))
                for each in (ended, state.last_change)
            ]
            if wrote[0] or (ended.attempted_write and not wrote[1]):
                state.last_change = ended
            state.last = ended
            self._errands.pop()
            state.errands.pop()

    def drop_queue(self) -> None:
        log = self._log
        if names := self._names([each.routines[0] for each in log.state.queue]):
            log.reply(log.voice("dropped_errands", names=log.voice.listing(names)))
        log.state.queue.clear()

    def _names(self, ids: list[str]) -> list[str]:
        routines = self._knowledge(None).router.routines
        return [self._log.voice.text(routines[each][1].name) for each in ids if each in routines]

    def put_first(self, state: ErrandState) -> Run:
        run = self._make_run(state, False)
        self._errands.append(Errand(run))
        self._log.state.errands.append(state)
        self._log.state.earlier = None
        self._announce(run)
        return run

    def _announce(self, run: Run) -> None:
        if run.state.run not in self._announced:
            self._announced.add(run.state.run)
            run.tracker.announce()
