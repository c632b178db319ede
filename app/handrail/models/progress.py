"""How long work reports itself."""

import threading
from collections.abc import Callable

from handrail.errors import Cancelled

Progress = Callable[[str, int, int], None]
"""Called with the task's name, the amount done and the total, which is 0 when there is nothing to count."""


def cancellable(progress: Progress, cancel: threading.Event | None) -> Progress:
    """Every report becomes a point at which the work can stop."""

    def report(task: str, done: int, total: int) -> None:
        if cancel is not None and cancel.is_set():
            raise Cancelled
        progress(task, done, total)

    return report


def size_text(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{max(size / 1e6, 1):.0f} MB"
