"""The user's consent to an errand's calls, as a state machine. Nothing else changes what it rests on.

An approval is never stored: after a restart it must be given again.
"""

from copy import deepcopy
from enum import Enum, auto
from typing import Any

from handrail.dialogue.state import ErrandState, Offer


class Phase(Enum):
    NONE = auto()
    SHOWN = auto()
    """The offer is on a card."""
    APPROVED = auto()
    UNANSWERED = auto()
    """A write has gone, or may have, with no answer on record."""


_MOVES: dict[str, dict[Phase, Phase]] = {
    "replace": {Phase.NONE: Phase.NONE, Phase.SHOWN: Phase.NONE, Phase.APPROVED: Phase.NONE},
    "show": {Phase.NONE: Phase.SHOWN, Phase.SHOWN: Phase.SHOWN},
    "approve": {Phase.SHOWN: Phase.APPROVED},
    "hold": {Phase.NONE: Phase.NONE, Phase.SHOWN: Phase.NONE, Phase.APPROVED: Phase.NONE},
    "take up": {Phase.NONE: Phase.APPROVED, Phase.SHOWN: Phase.APPROVED, Phase.APPROVED: Phase.APPROVED},
    "decline": {Phase.SHOWN: Phase.NONE},
    "lapse": {**{phase: phase for phase in Phase}, Phase.APPROVED: Phase.SHOWN},
    "spend": {Phase.NONE: Phase.NONE, Phase.SHOWN: Phase.NONE, Phase.APPROVED: Phase.NONE},
    "send": {Phase.NONE: Phase.UNANSWERED},
    "hear": {Phase.UNANSWERED: Phase.NONE},
    "reopen": {Phase.UNANSWERED: Phase.SHOWN},
}


class IllegalMove(Exception):
    pass


class Consent:
    def __init__(self, state: ErrandState, *, resumed: bool) -> None:
        self._state = state
        self._phase = Phase.UNANSWERED if state.unanswered else Phase.NONE
        self._resumed = resumed
        self._held: list[Offer] = []
        if resumed:
            state.facts.confirmed.clear()

    @property
    def is_approved(self) -> bool:
        return self._phase is Phase.APPROVED

    @property
    def is_owed(self) -> bool:
        """After a restart the next write is confirmed, even one that normally isn't."""
        return self._resumed

    def put(self, offer: Offer, *, blocked: bool) -> None:
        """An approval covers exactly what was shown, and nothing that a rule now blocks."""
        if offer != self._state.offer or blocked:
            self._move("replace")
            self._state.offer = offer
        if self.holds(offer) and not blocked:
            self._move("take up")

    def holds(self, offer: Offer) -> bool:
        return offer in self._held

    def hold(self) -> None:
        """The gate has admitted the offer, and it waits for those that go with it."""
        self._move("hold")
        self._let_go()
        self._held += [self._state.offer.model_copy(deep=True)] if self._state.offer else []

    def withdraw_offer(self) -> None:
        self._move("replace")
        self._state.offer = None

    def show(self) -> None:
        self._move("show")
        self._state.shown = True

    def approve(self, supplied: dict[str, Any]) -> None:
        self._move("approve")
        # Copied, since a correction changes a group's record in place.
        self._state.facts.confirmed.update(deepcopy(supplied))

    def decline(self) -> None:
        self._move("decline")

    def lapse(self) -> None:
        """The turn failed, or the server is down: the approval must be given again."""
        self._move("lapse")
        self._held = []

    def spend(self) -> None:
        """The calls of the offer begin."""
        self._move("spend")
        self._let_go()

    def intend(self, step: str) -> None:
        """Before the intent is stored, so that the stored state holds it."""
        self._move("send")
        self._state.unanswered = step

    def sent(self) -> None:
        self._resumed = False

    def heard(self, *, stored: bool = False) -> None:
        """The write was answered, or it turned out that it never left."""
        self._move("hear")
        step, self._state.unanswered = self._state.unanswered, None
        if stored:
            self._state.unsettled = [each for each in self._state.unsettled if each != step]

    def call_ended(self) -> None:
        if offer := self._state.offer:
            offer.arguments = offer.arguments[1:]

    def reopen(self) -> None:
        """The user chose to send an unanswered write again. It stays in doubt until that succeeds."""
        self._move("reopen")
        step, self._state.unanswered = self._state.unanswered, None
        if step and step not in self._state.unsettled:
            self._state.unsettled.append(step)

    def _let_go(self) -> None:
        offer = self._state.offer
        self._held = [each for each in self._held if not offer or each.step != offer.step]

    def _move(self, move: str) -> None:
        if self._phase not in _MOVES[move]:
            raise IllegalMove(f"can't {move} from {self._phase.name}")
        self._phase = _MOVES[move][self._phase]
