"""Runs a pack's read-only routines unasked: for the home's cards, and to notice decisions."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from handrail.assistant.overview import is_for
from handrail.assistant.services import Services
from handrail.dialogue import events
from handrail.dialogue.log import ConversationLog
from handrail.dialogue.state import ErrandState
from handrail.errors import Cancelled
from handrail.routines.cel_source import ExpressionError
from handrail.routines.expressions import Scope
from handrail.routines.facts import Facts
from handrail.routines.format import Routine, Watch, in_language
from handrail.routines.functions import as_text
from handrail.routines.pack import Pack
from handrail.runs.calls import Calls
from handrail.runs.errand import Errand
from handrail.runs.run import Run


@dataclass(frozen=True)
class HomeCard:
    routine: str
    title: str
    reply: events.Reply | None
    """None when it could not be had."""


@dataclass(frozen=True)
class Look:
    cards: list[HomeCard]
    decisions: list[str]
    """Those made since the last look."""


class Home:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._undecided: set[tuple[str, int, str]] = set()

    def look(self, cancel: threading.Event, *, with_cards: bool) -> Look:
        """Raises `Cancelled`, and then the next look still tells what this one would have."""
        cards, decisions, undecided = [], [], set(self._undecided)
        for pack in self._services.workplace.shelf.packs():
            manifest, user = pack.manifest, self._services.workplace.user(pack)
            shown = manifest.home if with_cards else []
            for routine in map(
                pack.routines.get, dict.fromkeys([*shown, *(e.routine for e in manifest.notify)])
            ):
                if routine is None or not is_for(routine, user):
                    continue
                run, reply = self._run(pack, routine, cancel)
                if routine.id in shown:
                    cards.append(HomeCard(routine.id, run.log.voice.text(routine.name), reply))
                for at, watch in enumerate(manifest.notify):
                    for key, message in _watched(run, watch) if reply and watch.routine == routine.id else ():
                        entry = manifest.id, at, key
                        decisions += [message] if message and entry in undecided else []
                        (undecided.discard if message else undecided.add)(entry)
        self._undecided = undecided
        return Look(cards, decisions)

    def _run(self, pack: Pack, routine: Routine, cancel: threading.Event) -> tuple[Run, events.Reply | None]:
        """In a conversation of its own, which is never stored."""
        services, heard = self._services, list[events.Event]()
        log = ConversationLog(services.log.database, services.locale, heard.append)
        facts = Facts(today=services.workplace.today())
        state = ErrandState(pack=pack.digest, demo=pack.demo, routine=routine.id, facts=facts, messages=[""])
        calls = Calls(services.calls.connections, cancel)
        errand = Errand(Run(log, services.workplace, calls, services.situation, state, False))
        errand.run.is_unattended = True
        try:
            if cancel.is_set():
                raise Cancelled
            errand.advance()
        finally:
            calls.abandon()
            log.files.delete()
        is_done = errand.ended and errand.ended.outcome == "done"
        replies = [each for each in heard if isinstance(each, events.Reply)]
        return errand.run, replies[-1] if is_done else None


def _watched(run: Run, watch: Watch) -> Iterator[tuple[str, str]]:
    """Each request's key, with a message once it is decided."""
    voice = run.log.voice
    scope = Scope(run.position.memory, voice.display_functions(run.pack.manifest.currency))
    with suppress(ExpressionError):  # the routine may have ended before it saved the list
        for item in (scope.with_names(item=each) for each in scope.fill_list(watch.each)):
            message = item.text(in_language(watch.message, voice.language)) if item.holds(watch.when) else ""
            yield as_text(item.fill(watch.key)), message
