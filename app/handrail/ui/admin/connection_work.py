"""What the Connections page knows and does. Files, the keyring and servers are reached off its thread."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from handrail import paths
from handrail.children import open_browser
from handrail.routines.tool_spec import ToolSpec
from handrail.tools.config import ConnectionConfig
from handrail.tools.config_file import ConfigFile, Declared, Entry
from handrail.tools.secrets import SystemKeyring
from handrail.ui.driver import Driver

if TYPE_CHECKING:
    from handrail.tools.openapi.browsing import Overview

Finished = Callable[[str], object]
"""Is given what went wrong, or nothing."""


@dataclass(frozen=True)
class Trial:
    """The latest word on a connection."""

    state: str
    reason: str = ""
    tools: list[ToolSpec] = field(default_factory=list)
    note: str = ""


class ConnectionWork(QObject):
    changed = Signal()

    def __init__(self, driver: Driver, parent: QObject) -> None:
        super().__init__(parent)
        self._driver = driver
        self.file = ConfigFile(paths.home_folder(), paths.machine_folder())
        self._keyring = SystemKeyring()
        self.declared: dict[str, Declared] = {}
        self.barred = self.loaded = False
        self.problem = ""
        """Why the connections can't be listed."""
        self._trials: dict[str, Trial] = {}
        driver.status_changed.connect(self.changed)

    def trial(self, name: str) -> Trial:
        if self.declared[name].config is None:
            return Trial("disabled")
        health = self._driver.status.connections.get(name) if self._driver.status else None
        return self._trials.get(name) or (Trial(health.state, health.reason) if health else Trial("idle"))

    def reload(self) -> None:
        def keep(found: tuple[dict[str, Declared], bool], problem: str = "") -> None:
            same = [name for name in self._trials if found[0].get(name) == self.declared[name]]
            self._trials = {name: self._trials[name] for name in same}
            (self.declared, self.barred), self.problem, self.loaded = found, problem, True
            self.changed.emit()

        self._driver.chores.submit(
            lambda: (self.file.declared(), self.file.barred()),
            keep,
            lambda error: keep(({}, False), self._driver.explain(error)),
        )

    def add(self, entries: dict[str, Entry], replace: bool, move_secrets: bool, finished: Finished) -> None:
        keyring = self._keyring if move_secrets else None
        self._change(partial(self.file.add, entries, replace=replace, keyring=keyring), finished)

    def remove(self, name: str, finished: Finished) -> None:
        self._change(partial(self.file.remove, name), finished)

    def set_secret(self, name: str, value: str, finished: Finished) -> None:
        self._change(partial(self._keyring.set, name, value), finished)

    def read_description(
        self, entry: Entry, owner: QObject, show: "Callable[[Overview | str], object]"
    ) -> None:
        """Or what is wrong with it. Nothing is shown once the `owner` has gone."""

        def job() -> "Overview":
            from handrail.tools.openapi.browsing import overview_of

            return overview_of(
                ConnectionConfig.model_validate(entry | {"folder": self.file.path.parent}), self._keyring
            )

        def tell(found: "Overview | str") -> None:
            if isValid(owner):
                show(found)

        self._driver.chores.submit(job, tell, lambda error: tell(self._driver.explain(error)))

    def try_read(
        self, tool: str, typed: dict[str, str], show: Callable[[str], object], failed: Finished
    ) -> None:
        name, _, bare = tool.partition(".")
        config = self.declared[name].config
        assert config

        def job() -> str:
            from handrail.tools.trying import try_read

            return try_read(name, config, self._keyring, bare, typed)

        self._driver.chores.submit(job, show, lambda error: failed(self._driver.explain(error)))

    def test_once(self, name: str) -> None:
        if name not in self._trials:
            self.test(name)

    def test(self, name: str) -> None:
        self._try(name, "", partial(self._connect, name))

    def sign_in(self, name: str) -> None:
        def job(config: ConnectionConfig) -> Trial:
            from handrail.tools import oauth

            oauth.sign_in(name, config, self._keyring, open_browser)
            return self._connect(name, config)

        self._try(name, self.tr("Approve the sign-in in your browser."), job)

    def sign_out(self, name: str) -> None:
        note = self.tr("You are signed out.")

        def job(config: ConnectionConfig) -> Trial:
            from handrail.tools import oauth

            oauth.sign_out(name, config, self._keyring)
            return Trial("idle", note=note)

        self._try(name, "", job)

    def _connect(self, name: str, config: ConnectionConfig) -> Trial:
        """With a link of its own, so that a test never disturbs an errand's call."""
        from handrail.tools.connections import Connections

        with Connections({name: config}, secrets=self._keyring) as servers:
            return Trial("ready", tools=list(servers.tools(name).values()))

    def _try(self, name: str, note: str, job: Callable[[ConnectionConfig], Trial]) -> None:
        def keep(trial: Trial) -> None:
            if self._trials.get(name) is waiting:  # else it was edited or tried again meanwhile
                self._trials[name] = trial
                self.changed.emit()

        if config := self.declared[name].config:
            waiting = self._trials[name] = Trial("connecting", note=note)
            self.changed.emit()
            self._driver.chores.submit_beside(
                partial(job, config), keep, lambda error: keep(Trial("offline", self._driver.explain(error)))
            )

    def _change(self, job: Callable[[], object], finished: Finished) -> None:
        def done(_: object) -> None:
            self.reload()
            finished("")

        self._driver.chores.submit(job, done, lambda error: finished(self._driver.explain(error)))
