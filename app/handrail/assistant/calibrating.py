"""Calibrates the model on the device that it runs on, and takes it off a GPU that computes nonsense."""

from collections.abc import Iterator

from handrail.executor.interface import Calibrated
from handrail.understanding.calibration import Measuring


class Calibrating:
    def __init__(self, executor: Calibrated) -> None:
        self._executor = executor
        self._device = ""
        self._measuring: Measuring | None = None

    def steps(self) -> Iterator[tuple[int, int]]:
        """Yields how far it is. Called again after an interruption, it goes on from there."""
        executor = self._executor
        while True:
            executor.load()
            if self._measuring is None or self._device != executor.device:
                self._measuring, self._device = Measuring(executor), executor.device
            measuring = self._measuring
            for _ in measuring.steps():
                yield measuring.done, measuring.total
            if self._device == executor.device and not (measuring.fails_the_basics and executor.leave_gpu()):
                return executor.calibrate(measuring.result())
