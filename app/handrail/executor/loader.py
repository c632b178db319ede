"""Starts a process with the model on the best device, and steps down until one works."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from handrail.executor import placement
from handrail.executor.gpu_advice import unused_gpu_notice
from handrail.executor.gpu_limits import GpuLimits
from handrail.executor.interface import ExecutorError
from handrail.executor.placement import Device, Footprint, Placement
from handrail.executor.process import ModelProcess, ProcessHung
from handrail.models import sizing

DRIVER_SECONDS = 30.0
COMPUTING_SECONDS = 120.0
"""Without a sign of progress. A driver compiles its shaders during the first batch."""
_SOFTWARE_SLOWNESS = 10
_RETRY = "To have the GPU tried afresh, run `handrail doctor`."


class WrongAnswers(ExecutorError):
    """The device computes, and what it computes is nonsense."""


@dataclass(frozen=True)
class Build:
    id: str
    gpu_backends: list[str]


class Loader:
    def __init__(
        self,
        model: Path,
        context: int,
        spawn: Callable[[], ModelProcess],
        notify: Callable[[str], None],
        *,
        gpu: bool,
        cache: Path | None,
    ) -> None:
        """Without a `cache` folder, nothing is remembered for the next run."""
        self._model, self._context, self._spawn, self._notify = model, context, spawn, notify
        self._gpu, self._cache = gpu, cache
        self._limits = GpuLimits(cache).in_force() if cache else {}
        self._suspected: dict[str, int] = {}
        """Limits that count as proven only once the same work succeeds within them."""
        self.build = Build("", [])
        self.devices: list[Device] = []
        self.failures: list[str] = []
        self.placement: Placement | None = None
        """As llama.cpp reports it. None is the CPU."""
        self.device = ""
        self.cpu_variant = ""

    @property
    def patience(self) -> float | None:
        """How long the loaded model may be silent. The CPU may be slow, but it doesn't hang."""
        return _patience(self.placement)

    def load(self, do: str, states: Path, running: ModelProcess | None = None) -> ModelProcess:
        """Takes over `running`, a process that has kept off the GPU. Call `settle` when its work is done."""
        while True:
            process, plan = self._prepared(running)
            running = None
            try:
                if plan:  # by itself, since the CPU may take its time
                    process.ask(None, "rehearse", path=str(self._model), states=str(states))
                report = process.ask(
                    None,
                    do,
                    patience=_patience(plan),
                    path=str(self._model),
                    states=str(states),
                    offload=(plan.device.id, plan.layers) if plan else None,
                    trial=bool(plan or self._suspected),
                )
                if not report["sound"]:
                    raise WrongAnswers("What it computes is not what the CPU does.")
            except ExecutorError as error:
                process.close()
                if plan is None:
                    self.acquit()
                    raise
                self.step_down(plan, error)
            else:
                self._loaded(plan, report)
                return process

    def step_down(self, failed: Placement, error: ExecutorError) -> None:
        # A device that hangs or miscomputes would do so with fewer layers too, and each try takes minutes.
        layers = 0 if isinstance(error, ProcessHung | WrongAnswers) else placement.fewer_layers(failed)
        self._suspected[self._key(failed.device)] = layers
        self.failures.append(f"{failed}: {error}")

    def settle(self) -> None:
        """The work that failed has now succeeded, so the GPU was at fault."""
        if not self._suspected:
            return
        if self._cache:
            GpuLimits(self._cache).remember(self._suspected)
        self._limits |= self._suspected
        self._suspected = {}
        self._notify(
            f"The model failed on the GPU, and now runs with {self.placement}. {_RETRY}"
            if self.placement
            else f"The model failed on the GPU, so it runs on the CPU. {_RETRY}"
        )

    def acquit(self) -> None:
        """The work failed on the CPU as well."""
        self._suspected, self.failures = {}, []

    def _prepared(self, running: ModelProcess | None) -> tuple[ModelProcess, Placement | None]:
        process = running or self._spawn()
        if not self._gpu:
            return process, None
        try:
            self.build = Build(**process.ask(None, "build"))
        except ExecutorError:
            process.close()
            raise
        limits, drivers = self._limits | self._suspected, f"drivers | {self.build.id}"
        if not self.build.gpu_backends or drivers in limits:
            return process, None
        if running:
            running.close()  # llama.cpp starts its backends only once
            process = self._spawn()
        try:
            self.devices = [Device(**each) for each in process.ask(None, "gpus", patience=DRIVER_SECONDS)]
        except ExecutorError as error:
            self.devices, self._suspected[drivers] = [], 0
            self.failures.append(f"The GPU driver did not start: {error}")
        else:
            if not self.devices:
                return process, None
            if plan := self._plan(process, limits):
                return process, plan
        process.close()  # the CPU's process holds no driver
        return self._spawn(), None

    def _plan(self, process: ModelProcess, limits: dict[str, int]) -> Placement | None:
        try:
            needs = Footprint(**process.ask(None, "footprint", path=str(self._model), context=self._context))
        except ExecutorError:
            return None  # the file is at fault, and loading it on the CPU will say how
        keys = {device.key: self._key(device) for device in self.devices}
        return placement.choose(self.devices, needs, {at: limits[k] for at, k in keys.items() if k in limits})

    def _loaded(self, plan: Placement | None, report: dict[str, Any]) -> None:
        self.placement = plan and replace(plan, layers=report["layers"], of=report["of"])
        self.cpu_variant, cores = report["cpu_variant"], report["threads"]
        self.device = str(self.placement or f"CPU, {cores} {'core' if cores == 1 else 'cores'}")
        if self._gpu and self._cache:
            sizing.remember_room(self._cache, *placement.room_for_a_model(self.devices))
            unexplained = not (self.devices or self.failures or self._limits)
            if unexplained and (notice := unused_gpu_notice(self._cache, self.build.gpu_backends)):
                self._notify(notice)

    def _key(self, device: Device) -> str:
        size = self._model.stat().st_size if self._model.exists() else 0
        return f"{self._model.name} {size} {self._context} | {device.key} | {self.build.id}"


def _patience(where: Placement | None) -> float | None:
    if where is None:
        return None
    return COMPUTING_SECONDS * (_SOFTWARE_SLOWNESS if where.device.kind == "software" else 1)
