"""Tries each part of an installation for real. One failing part doesn't stop the others."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from handrail import paths
from handrail.errors import HandrailError
from handrail.executor.gpu_advice import unused_gpu_advice
from handrail.executor.gpu_limits import GpuLimits
from handrail.executor.interface import Blank, Executor, Prompt
from handrail.executor.loader import Loader
from handrail.executor.local import LocalExecutor
from handrail.models.library import choose_models
from handrail.packs.checks import DEMO_CONNECTIONS
from handrail.packs.shelf import Shelf
from handrail.routines.format import CallStep
from handrail.routines.numbering import every_step
from handrail.routines.pack import Pack
from handrail.settings import Settings, is_managed, load_settings
from handrail.store.audit import AuditLog
from handrail.store.database import Database
from handrail.store.packs import PackStore
from handrail.tools.config import load_connections, locked_connections
from handrail.tools.connections import Connections
from handrail.tools.secrets import SystemKeyring
from handrail.wiring import local_executor

State = Literal["ok", "note", "problem"]


@dataclass(frozen=True)
class Finding:
    subject: str
    state: State
    detail: str
    private: bool = False
    """The detail may quote mcp.json or a server's own words, where a secret could be. It is never shared."""


def examine() -> Iterator[Finding]:
    doctor = _Examination()
    checks = {
        "settings": doctor.check_settings,
        "store": doctor.check_store,
        "packs": doctor.check_packs,
        "model": doctor.check_model,
        "connections": doctor.check_connections,
        "keyring": doctor.check_keyring,
    }
    for subject, check in checks.items():
        try:
            yield from check()
        except HandrailError as error:
            # Without a keyring everything works but `${keyring:…}`, and its connection reports that.
            state: State = "note" if subject == "keyring" else "problem"
            yield Finding(subject, state, str(error), private=subject in ("settings", "connections"))
        except Exception as error:
            detail = f"The check itself failed ({type(error).__name__}). Send a bundle to your admin."
            yield Finding(subject, "problem", detail)


class _Examination:
    def __init__(self) -> None:
        self.home, self.machine = paths.home_folder(), paths.machine_folder()
        self.settings = Settings()
        self.packs: list[Pack] = []

    def check_settings(self) -> Iterator[Finding]:
        if self.machine == paths.NO_MACHINE_FOLDER:
            yield Finding("managed", "problem", paths.why_ignored())
        self.settings = load_settings(self.home, self.machine)
        user = "set" if self.settings.user.id else "not set, so only the demo can act for you"
        yield Finding("settings", "ok", f"locale {self.settings.locale}; user id {user}")
        if self.settings.user.id_from_login and not self.settings.user.id:
            yield Finding("settings", "problem", "The system names no login. Set `id` under [user] instead.")
        if is_managed(self.machine):
            allows = {
                "packs": self.settings.allow_user_packs,
                "connections": self.settings.allow_user_connections,
            }
            facts = [
                f"by {self.machine}",
                f"locked settings: {', '.join(sorted(self.settings.locked)) or 'none'}",
                *(f"the user can't add {what}" for what, allowed in allows.items() if not allowed),
            ]
            yield Finding("managed", "ok", "; ".join(facts))

    def check_store(self) -> Iterator[Finding]:
        with closing(Database(self.home)) as database:
            if (verdict := database.rows("PRAGMA quick_check")[0][0]) != "ok":
                raise HandrailError(f"{database.path} is damaged ({verdict}). Restore it from a backup.")
            yield Finding(
                "store", "ok", f"{database.path}; {AuditLog(database).verify()} audit entries, intact"
            )

    def check_packs(self) -> Iterator[Finding]:
        with closing(Database(self.home)) as database:
            shelf = Shelf(PackStore(database), self.machine, self.settings)
            shelf.refresh()
            listings, notices, (keys, _) = shelf.listings(), shelf.notices(), shelf.keys.read()
        self.packs = [each.pack for each in listings if each.pack and each.status == "active"]
        names = ", ".join(f"{pack.manifest.id} {pack.manifest.version}" for pack in self.packs)
        yield Finding("packs", "ok" if names else "note", names or "none; run `handrail pack import PATH`")
        for each in listings:
            if each.locked or each.signer or each.status != "active":
                signed = f"signed by {each.signer}" if each.signer else "not signed" if each.pack else ""
                facts = [each.status, f"locked, from {each.source}" if each.locked else each.origin, signed]
                state: State = "ok" if each.status == "active" else "note"
                yield Finding(f"pack {each.id}", state, "; ".join(filter(None, facts)))
        yield from (Finding("packs", "problem", notice) for notice in notices)
        if self.settings.watched_folder:
            yield Finding("watched folder", "note", self.settings.watched_folder)
        if self.settings.require_signed:
            whose = "the machine's keys" if shelf.keys.machine_only else "trusted keys"
            detail = f"required; {whose}: {', '.join(key.name for key in keys) or 'none'}"
            yield Finding("signatures", "ok" if keys else "note", detail)

    def check_model(self) -> Iterator[Finding]:
        yield from self._check_server() if self.settings.model_server else self._check_own_model()

    def _check_server(self) -> Iterator[Finding]:
        with closing(local_executor(self.settings, threading.Event(), lambda notice: None)) as executor:
            _try_out(executor)
            yield Finding("model", "ok", f"{executor.name} answers, {executor.device}")

    def _check_own_model(self) -> Iterator[Finding]:
        models = choose_models(self.settings.model)
        notices = [models.notice] if models.notice else []
        cache = self.home / "cache"
        GpuLimits(cache).forget()  # the GPU gets a fresh try
        with tempfile.TemporaryDirectory() as states:
            executor = LocalExecutor(
                models.language,
                models.embedder,
                Path(states),
                threading.Event(),
                notices.append,
                gpu=self.settings.gpu,
                cache=cache,
            )
            with closing(executor):
                _try_out(executor)
        yield Finding("model", "ok", f"{models.language.name} and {models.embedder.name} load and answer")
        devices = list(self._devices(executor.loader))
        said = {finding.detail for finding in devices}
        yield from (Finding("model", "note", notice) for notice in notices if notice not in said)
        yield from devices

    def _devices(self, loader: Loader) -> Iterator[Finding]:
        yield Finding("CPU", "ok", f"llama.cpp variant: {loader.cpu_variant or 'the only one in this build'}")
        for each in loader.devices:
            memory = f"{each.free >> 20:,} of {each.total >> 20:,} MiB free"
            yield Finding(f"device {each.id}", "ok", f"{each.name}; {each.backend}; {each.kind}; {memory}")
        yield from (Finding("GPU", "note", f"failed: {failure}") for failure in loader.failures)
        if loader.placement:
            yield Finding("GPU", "ok", loader.device)
            return
        yield Finding("GPU", "note", f"not in use; the model runs on {loader.device}")
        if not self.settings.gpu:
            yield Finding("GPU", "note", "it is switched off by `gpu = false` in settings.toml")
        elif loader.failures:
            yield Finding(
                "GPU", "note", "close programs that use it or update its driver, then run this again"
            )
        elif loader.devices:
            yield Finding("GPU", "note", "too little of its memory is free; close programs that use it")
        elif advice := unused_gpu_advice(loader.build.gpu_backends):
            yield Finding("GPU", "note", advice)

    def check_connections(self) -> Iterator[Finding]:
        configs = load_connections(self.home, self.machine)
        needed = {name for pack in self.packs for name in pack.manifest.connections} - set(DEMO_CONNECTIONS)
        steps = (
            s for pack in self.packs for each in pack.routines.values() for _, s in every_step(each.steps)
        )
        called = {step.tool for step in steps if isinstance(step, CallStep)}
        if locked := locked_connections(self.machine):
            yield Finding("connections", "ok", f"locked: {', '.join(sorted(locked))}")
        if not configs and not needed:
            yield Finding("connections", "ok", "none in mcp.json")
        with Connections(configs) as connections:
            connections.start(configs)
            for name in sorted(needed | configs.keys()):
                try:
                    tools = connections.tools(name)
                except HandrailError as error:
                    yield Finding(f"connection {name}", "problem", str(error), private=True)
                    continue
                missing = sorted(tool for tool in called if tool.startswith(f"{name}.") and tool not in tools)
                detail = (
                    f"routines call tools that it lacks: {', '.join(missing)}"
                    if missing
                    else f"{len(tools)} tools"
                )
                yield Finding(f"connection {name}", "problem" if missing else "ok", detail)

    def check_keyring(self) -> Iterator[Finding]:
        SystemKeyring().get("doctor")
        yield Finding("keyring", "ok", "the system keyring answers")


def _try_out(executor: Executor) -> None:
    executor.add_entry(
        Prompt("Answer in JSON.", (), "Ready?"), (), [Blank("ready", ("yes", "no"))], may_end=False
    )
    executor.embed(["a test"])
