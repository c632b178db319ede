"""Puts the parts together. The window and the terminal each hold one `Session`."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Self

from handrail import children, paths
from handrail.assistant.idle import IdleWork
from handrail.assistant.overview import RoutineCard, Status, routine_cards, status_of
from handrail.dialogue import events
from handrail.settings import Settings, load_settings
from handrail.store.database import Database
from handrail.store.housekeeping import AlreadyRunning, forget_what_has_expired, lock_home
from handrail.store.journal import Journal

if TYPE_CHECKING:
    from handrail.assistant.conversation import Conversation
    from handrail.assistant.steady_shelf import SteadyShelf
    from handrail.assistant.stock import Stock
    from handrail.assistant.warming import Warming
    from handrail.executor.interface import Executor
    from handrail.runs.desk import Desk
    from handrail.tools.config import ConnectionConfig
    from handrail.tools.interface import Tools
    from handrail.understanding.routing import Route, Router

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
    `anticipate` and the journal may be used from another thread than the one that runs the turns.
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
        self._desk: Desk | None = None
        self._router: Router
        self._warming: Warming
        self._shelf: SteadyShelf
        self._stock: Stock
        self._conversation: Conversation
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
        if conversation:
            self.resume(conversation)
        else:
            self.new_conversation()

    def route(self, text: str) -> "Route":
        from handrail.assistant.forecast import forecast

        self._idle.stop()
        desk = self._assemble(with_language_model=False)
        with self._shelf.steady():
            self._take_stock(desk)
            return forecast(text, self._router, desk)

    def send(self, text: str) -> None:
        with self._idle.paused():
            self._assemble(with_language_model=True)
            with self._shelf.steady():
                self._stock.reconfigure()
                self._conversation.hear(text)

    def anticipate(self, draft: str) -> None:
        """Lets the model begin on what is being typed. It returns at once, and stores nothing."""
        self._idle.attend_to(draft.strip())

    def warm_up(self) -> None:
        """Does all idle work now, in a sandbox too, for whoever is about to time turns."""
        with self._idle.paused():
            for _ in self._prepare(asked=True):
                pass

    def refresh(self) -> None:
        """Takes up changed packs now, rather than at the next message."""
        with self._idle.paused():
            self._take_stock(self._assemble(with_language_model=False))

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
        if self._desk and self._desk.state.id == conversation:
            self.new_conversation()

    def stop(self) -> None:
        self._cancel.set()

    def status(self) -> Status:
        if self._desk is None:
            return Status("", "", False, self.settings.user.name, {})
        return status_of(self._desk, self._router)

    def routines(self, language: str) -> list[RoutineCard]:
        return routine_cards(self._router, language) if self._desk else []

    def _open(self, conversation: str | None) -> None:
        from handrail.assistant.conversation import Conversation
        from handrail.dialogue.state import ConversationState

        state = ConversationState()
        if conversation:
            state = ConversationState.restore(
                self.journal.state(conversation), self.journal.parts(conversation)
            )
        with self._idle.paused():
            desk = self._assemble(with_language_model=True)
            self._stock.reconfigure()
            self._conversation = Conversation(desk, self._router, state)
            self._conversation.open()

    def _take_stock(self, desk: "Desk") -> None:
        from handrail.assistant.stock import take_up_packs

        self._stock.reconfigure()
        take_up_packs(desk, self._router)

    def _prepare(self, *, asked: bool = False) -> Iterator[None]:
        # A sandbox's executor is borrowed: between its turns, its owner may be using it.
        if self._desk and (asked or not self._sandbox):
            yield from self._desk.sources.prepare(self._cancel)
            yield from self._warming.build_states()

    def _anticipate(self, draft: str) -> Iterator[None]:
        if self._desk and not self._sandbox:
            yield from self._warming.anticipate(draft)

    def _assemble(self, *, with_language_model: bool) -> "Desk":
        if self._desk:
            return self._desk
        from handrail.assistant.steady_shelf import SteadyShelf
        from handrail.assistant.stock import Stock
        from handrail.assistant.warming import Warming
        from handrail.dialogue.voice import Voice
        from handrail.memory.procedures import ProcedureMemory
        from handrail.runs.desk import Desk
        from handrail.runs.sources import Sources
        from handrail.store.packs import PackStore
        from handrail.understanding.routing import Router

        voice = Voice(self.settings.locale)
        shelf = self._shelf = SteadyShelf(PackStore(self._database), self._machine, self.settings)
        stock = self._stock = Stock(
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
            connections = self._sandbox.tools if self._sandbox else stock.connect()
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
                self._index.parent / f"{self._index.name}-sources", executor, stock.explorable, report
            )
            stack.callback(sources.close)
            self._router = Router(memory, executor, self._index.parent / f"{self._index.name}-terms")
            self._router.use(packs)
            self._closing.push(stack.pop_all())
        desk = Desk(
            self.settings,
            self._database,
            shelf,
            executor,
            connections,
            sources,
            lambda: self._today or date.today(),
            self._cancel,
            self._emit,
        )
        self._warming, self._desk = Warming(desk, self._router), desk
        return desk

    def _notify(self, message: str) -> None:
        self._emit(events.Notice(message=message))


def local_executor(settings: Settings, cancel: threading.Event, notify: Callable[[str], None]) -> "Executor":
    from handrail.executor.local import LocalExecutor
    from handrail.models.library import choose_models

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
        english_embedder=models.english_embedder,
        cache=cache,
    )


def connection_configs(settings: Settings, today: date | None = None) -> "dict[str, ConnectionConfig]":
    """Those of both mcp.json files, and the demo's."""
    from handrail.runs.desk import DEMO_USER
    from handrail.tools.config import ConnectionConfig, load_connections

    home, user = paths.home_folder(), settings.user if settings.user.id else DEMO_USER
    options = [f"--database={home / 'demo.db'}", f"--user={user.id}", f"--name={user.name or user.id}"]
    options += [f"--today={today}"] if today else []
    program, *start = children.module_command("handrail.demo")
    demo = {
        f"demo-{system}": ConnectionConfig(command=program, args=[*start, system, *options], explore=True)
        for system in ("hr", "fin")
    }
    return load_connections(home, paths.machine_folder()) | demo
