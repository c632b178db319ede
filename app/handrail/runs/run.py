"""One run of a routine: its pack, its facts and its position."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from handrail.dialogue import events
from handrail.dialogue.log import ConversationLog
from handrail.dialogue.state import ErrandState
from handrail.questions.inquiry import ROUTINE_ID
from handrail.routines.format import Manifest, Routine
from handrail.routines.machine import Surroundings, walk
from handrail.routines.pack import Pack
from handrail.routines.wants import Finish, Position
from handrail.runs import results
from handrail.runs.calls import Calls
from handrail.runs.consent import Consent
from handrail.runs.tracker import Tracker
from handrail.runs.workplace import Workplace
from handrail.tables.currencies import check_total
from handrail.tables.tools import TABLE_PARAMETERS
from handrail.understanding.situation import Situation

_NO_PACK = Pack(Manifest(format=1, id=ROUTINE_ID, name="", version=""), {}, [], "")


class Ending(Exception):
    """Ends a run from outside the machine: blocked, declined or cancelled."""

    def __init__(
        self, outcome: events.Outcome, status: events.StepStatus, text: str, reason: str = ""
    ) -> None:
        """`reason` has just been shown in a notice of its own, and is kept for a later "why?"."""
        self.outcome, self.status, self.text, self.reason = outcome, status, text, reason


class Run:
    def __init__(
        self,
        log: ConversationLog,
        workplace: Workplace,
        calls: Calls,
        situation: Callable[[str | None], Situation],
        state: ErrandState,
        resumed: bool,
    ) -> None:
        """`situation` takes a currency."""
        self.log, self.workplace, self.calls, self._situation = log, workplace, calls, situation
        self.state, self.facts = state, state.facts
        self.pack = replace(
            _NO_PACK if state.inquiry else workplace.shelf.version(state.pack), demo=state.demo
        )
        if state.own_routine:
            self.routine = Routine.model_validate(state.own_routine)
        else:
            self.routine = state.inquiry.routine() if state.inquiry else self.pack.routines[state.routine]
        self.tracker = Tracker(log, [self.pack, *workplace.shelf.guarding()], self.routine, state)
        self.position = Position(Finish("done"), "")
        self.consent = Consent(state, resumed=resumed)
        state.stale = state.stale or resumed
        # Set while a call in flight is brought to its end, so that no further one follows it.
        self.ending = False
        # Nobody asked for it, so it may only read.
        self.is_unattended = False

    @property
    def situation(self) -> Situation:
        return self._situation(self.pack.manifest.currency)

    @property
    def step_name(self) -> str:
        return self.tracker.name(self.position.step_id)

    def walk(self) -> Position:
        self.position = walk(self.routine, self.facts, self._surroundings())
        self.tracker.follow(self.position)
        return self.position

    def walk_ahead(self) -> Position:
        position = walk(self.routine, self.facts, self._surroundings(), ahead=True)
        self.tracker.note_sensitive(position)
        return position

    def forget_later_reads(self) -> None:
        """Those made on a walk ahead, which the write that has just been stored may have outdated."""
        order = list(self.tracker.steps)
        later = set(order[order.index(self.position.step_id) + 1 :])
        for step_id in [key for key, record in self.facts.calls.items() if key in later and not record.write]:
            del self.facts.calls[step_id]

    def _surroundings(self) -> Surroundings:
        voice, manifest = self.log.voice, self.pack.manifest
        display = voice.display_functions(manifest.currency)
        tables = () if "table" in manifest.connections else TABLE_PARAMETERS
        return Surroundings(
            self.workplace.user(self.pack),
            self.state.tools,
            manifest.bind,
            voice.language,
            display,
            tables,
            check_total,
            partial(results.in_words, voice=voice),
        )
