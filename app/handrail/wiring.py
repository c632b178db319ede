"""Puts the parts together. The window and the terminal each hold one `Session`."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from handrail import children, paths
from handrail.assistant.idle import IdleWork
from handrail.assistant.overview import RoutineCard, Status, routine_cards, status_of
from handrail.dialogue import events
from handrail.settings import DEMO_USER, Settings, load_settings
from handrail.store.database import Database
from handrail.store.housekeeping import AlreadyRunning, forget_what_has_expired, lock_home
from handrail.store.journal import Journal

if TYPE_CHECKING:
    from handrail.assistant.connection_upkeep import ConnectionUpkeep
    from handrail.assistant.conversation import Conversation
    from handrail.assistant.home import Home, Look
    from handrail.assistant.services import Services
    from handrail.assistant.steady_shelf import SteadyShelf
    from handrail.assistant.warming import Warming
    from handrail.executor.interface import Calibrated, Executor
    from handrail.feedback.desk import Desk
    from handrail.tools.config import ConnectionConfig
    from handrail.tools.interface import Tools
    from handrail.understanding.routing import Route

__all__ = [
    "AlreadyRunning",
    "Emit",
    "RoutineCard",
    "Sandbox",
    "Session",
    "Status",
    "connection_configs",
    "local_executor",
]

Emit = Callable[[events.Event], None]


@dataclass(frozen=True)
class Sandbox:
    """A home of its own with stand-in tools. It sees no mcp.json and nothing of the machine folder."""

    home: Path
    settings: Settings
    tools: "Tools"


class Session:
    """Owns the home's index, the model's process and the connections.

    Making one is quick, and the heavy imports wait for `start`. Only `stop`, `status`, `routines`,
    `anticipate`, `desk.send` and the journal may be used from another thread than the turns' own.
    """

    def __init__(
        self,
        emit: Emit,
        *,
        today: date | None = None,
        make_executor: "Callable[[], Executor] | None" = None,
        index: Path | None = None,
        sandbox: Sandbox | None = None,
    ) -> None:
        """With an `index` folder of its own, it can route beside a running window."""
        self._emit, self._today, self._make_executor = emit, today, make_executor
        self._sandbox = sandbox
        self._home = sandbox.home if sandbox else paths.home_folder()
        self._machine = sandbox.home / "machine" if sandbox else paths.machine_folder()
        self._index = index or self._home / "cache" / "chroma"
        self._cancel = threading.Event()
        self._idle = IdleWork(self._cancel, self._prepare, self._anticipate)
        self._services: Services | None = None
        self._warming: Warming
        self._shelf: SteadyShelf
        self._upkeep: ConnectionUpkeep
        self._conversation: Conversation
        self._overview: Home
        self.desk: Desk | None = None
        self.settings = sandbox.settings if sandbox else load_settings(self._home, self._machine)
        with ExitStack() as stack:
            self._database = Database(self._home)
            stack.callback(self._database.close)
            if index is None:
                stack.callback(lock_home(self._home).release)
            self._closing = stack.pop_all()
        self.journal = Journal(self._database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._idle.stop()
        self._closing.close()

    def start(self, resume: str | None = None) -> None:
        forget_what_has_expired(self._database, self.settings, self._notify)
        conversation = self.journal.find(resume) if resume else None
        with self._idle.paused():
            self._assemble(with_language_model=True)
            if not self._sandbox:
                self._warming.rehearse()
        if self.settings.reports_folder and not self.desk:
            from handrail.feedback.desk import Desk

            self.desk = Desk(self._home, Path(self.settings.reports_folder), self._date)
            self._closing.callback(self.desk.close)
        if conversation:
            self.resume(conversation)
        else:
            self.new_conversation()

    def route(self, text: str) -> "Route":
        from handrail.assistant.forecast import forecast

        self._idle.stop()
        services = self._assemble(with_language_model=False)
        with self._shelf.steady():
            self._take_up_changes(services)
            return forecast(text, services.knowledge(None))

    def send(self, text: str) -> None:
        with self._idle.paused():
            self._assemble(with_language_model=True)
            with self._shelf.steady():
                self._upkeep.reconfigure()
                self._conversation.hear(text)

    def anticipate(self, draft: str) -> None:
        """Lets the model begin on what is being typed. It returns at once, and stores nothing."""
        self._idle.attend_to(draft.strip())

    def warm_up(self) -> None:
        """Does all idle work now, in a sandbox too, for whoever is about to time turns."""
        with self._idle.paused():
            for _ in self._prepare(asked=True):
                pass

    def look_around(self, cancel: threading.Event, *, with_cards: bool) -> "Look | None":
        """The home's cards, and decisions on the user's requests. None while a server waits for the user."""
        if self._services is None or self._services.calls.in_flight:
            return None
        with self._idle.paused(), self._shelf.steady():
            return self._overview.look(cancel, with_cards=with_cards)

    def refresh(self) -> None:
        """Takes up changed packs now, rather than at the next message."""
        with self._idle.paused():
            self._take_up_changes(self._assemble(with_language_model=False))

    @contextmanager
    def lend_executor(self) -> "Iterator[Executor]":
        """For the admin's drafts and trials, so that no second copy of the model is loaded."""
        with self._idle.paused():
            yield self._assemble(with_language_model=True).executor

    def new_conversation(self) -> None:
        self._open(None)

    def resume(self, conversation: str) -> None:
        self._open(self.journal.find(conversation))

    def delete(self, conversation: str) -> None:
        self.journal.delete(conversation)
        if self._services and self._services.log.state.id == conversation:
            self.new_conversation()

    def stop(self) -> None:
        self._cancel.set()

    def status(self) -> Status:
        if self._services is None:
            return Status("", "", False, self.settings.user.name, {})
        return status_of(self._services)

    def routines(self, language: str) -> list[RoutineCard]:
        return routine_cards(self._services, language) if self._services else []

    def _open(self, conversation: str | None) -> None:
        from handrail.assistant.conversation import Conversation
        from handrail.dialogue.state import ConversationState

        state = ConversationState()
        if conversation:
            state = ConversationState.restore(
                self.journal.state(conversation), self.journal.parts(conversation)
            )
        with self._idle.paused():
            services = self._assemble(with_language_model=True)
            self._upkeep.reconfigure()
            self._conversation = Conversation(services, state)
            self._conversation.open()

    def _take_up_changes(self, services: "Services") -> None:
        self._upkeep.reconfigure()
        services.take_up_packs()

    def _prepare(self, *, asked: bool = False) -> Iterator[None]:
        # A sandbox's executor is borrowed: between its turns, its owner may be using it.
        if self._services and (asked or not self._sandbox):
            yield from self._services.workplace.sources.prepare(self._cancel)
            yield from self._warming.build_states()
            if not asked:
                yield from self._warming.calibrate()

    def _anticipate(self, draft: str) -> Iterator[None]:
        if self._services and not self._sandbox:
            yield from self._warming.anticipate(draft, self._conversation.view())

    def _assemble(self, *, with_language_model: bool) -> "Services":
        if self._services:
            return self._services
        from handrail.assistant.connection_upkeep import ConnectionUpkeep
        from handrail.assistant.home import Home
        from handrail.assistant.services import Services
        from handrail.assistant.steady_shelf import SteadyShelf
        from handrail.assistant.warming import Warming
        from handrail.dialogue.log import ConversationLog
        from handrail.dialogue.voice import Voice
        from handrail.memory.procedures import ProcedureMemory
        from handrail.runs.calls import Calls
        from handrail.runs.sources import Sources
        from handrail.runs.workplace import Workplace
        from handrail.store.packs import PackStore
        from handrail.understanding.routing import Router

        voice = Voice(self.settings.locale)
        shelf = self._shelf = SteadyShelf(PackStore(self._database), self._machine, self.settings)
        upkeep = self._upkeep = ConnectionUpkeep(
            shelf, lambda: connection_configs(self.settings, self._today), self._notify
        )
        packs = shelf.packs()
        with ExitStack() as stack:
            executor = (
                self._make_executor()
                if self._make_executor
                else local_executor(self.settings, self._cancel, self._notify)
            )
            stack.callback(executor.close)
            connections = self._sandbox.tools if self._sandbox else upkeep.connect()
            stack.callback(connections.close)
            if with_language_model:
                connections.start({name for pack in packs for name in pack.manifest.connections})
                self._emit(events.Progress(task=voice("loading_model", model=executor.name)))
                executor.load()

            def report(done: int, total: int) -> None:
                if not self._idle.is_current_thread:
                    self._emit(events.Progress(task=voice("indexing"), done=done, total=total))

            memory = ProcedureMemory(self._index, executor.embedder_id, executor.embed, report)
            stack.callback(memory.close)
            sources = Sources(
                self._index.parent / f"{self._index.name}-sources", executor, upkeep.explorable, report
            )
            stack.callback(sources.close)
            router = Router(memory, executor, self._index.parent / f"{self._index.name}-terms")
            router.use(packs)
            self._closing.push(stack.pop_all())
        workplace = Workplace(self.settings.user, self._date, shelf, sources)
        log = ConversationLog(self._database, self.settings.locale, self._hear)
        services = Services(
            log, workplace, Calls(connections, self._cancel), router, executor, self.settings.locale
        )
        self._warming, self._overview, self._services = Warming(services), Home(services), services
        return services

    def _date(self) -> date:
        return self._today or date.today()

    def _hear(self, event: events.Event) -> None:
        if self.desk and (services := self._services):
            if isinstance(event, events.RoutineStarted | events.Waiting):
                self.desk.use(services.router.packs)
            self.desk.hear(event, next(reversed(services.log.state.errands), None))
        self._emit(event)

    def _notify(self, message: str) -> None:
        self._emit(events.Notice(message=message))


def local_executor(
    settings: Settings, cancel: threading.Event, notify: Callable[[str], None]
) -> "Calibrated":
    from handrail.executor.local import LocalExecutor
    from handrail.models.library import choose_embedders, choose_models

    if settings.model_server:
        from handrail.executor.remote import RemoteExecutor
        from handrail.tools.secrets import Secrets, SystemKeyring

        key = partial(Secrets(SystemKeyring()).fill, settings.model_server_key or "")
        return RemoteExecutor(settings.model_server, key, *choose_embedders(), cancel, notify)
    models = choose_models(settings.model)
    if models.notice:
        notify(models.notice)
    cache = paths.home_folder() / "cache"
    return LocalExecutor(
        models.language,
        models.embedder,
        cache / "states",  # a sandbox shares them: they hold pack text only
        cancel,
        notify,
        gpu=settings.gpu,
        helpers=models.helpers,
        cache=cache,
    )


def connection_configs(settings: Settings, today: date | None = None) -> "dict[str, ConnectionConfig]":
    """Those of both mcp.json files, and the demo's."""
    from handrail.tools.config import ConnectionConfig, load_connections

    home, user = paths.home_folder(), settings.user if settings.user.id else DEMO_USER
    options = [f"--database={home / 'demo.db'}", f"--user={user.id}", f"--name={user.name or user.id}"]
    options += [f"--today={today}"] if today else []
    program, *start = children.module_command("handrail.demo")
    demo = {
        f"demo-{system}": ConnectionConfig(
            command=program, args=[*start, system, *options], explore=True, anyone=["find_colleague"]
        )
        for system in ("hr", "fin")
    }
    return load_connections(home, paths.machine_folder()) | demo
