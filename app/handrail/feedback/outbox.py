"""Files wait in the home until a thread has put them in the shared folder, which may be slow or away."""

import threading
from contextlib import suppress
from pathlib import Path

from handrail.text_files import replace_file, write_whole

_RETRY_SECONDS, _LAST_TRY_SECONDS = 300.0, 2.0


class Outbox:
    def __init__(self, waiting: Path, destination: Path) -> None:
        self._waiting, self._destination = waiting, destination
        self._lock, self._wake, self._closed = threading.Lock(), threading.Event(), False
        # A daemon, since a call to a share that has gone can hang for minutes.
        self._thread = threading.Thread(target=self._run, name="reports", daemon=True)
        self._thread.start()

    def put(self, name: str, content: bytes) -> None:
        with self._lock:
            write_whole(self._waiting / name, content)
        self._wake.set()

    def close(self) -> None:
        """What is left goes at the next start."""
        self._closed = True
        self._wake.set()
        self._thread.join(_LAST_TRY_SECONDS)

    def _run(self) -> None:
        while True:
            self._wake.clear()
            is_last = self._closed
            for path in sorted(self._waiting.glob("*.json")):
                with suppress(OSError):
                    self._deliver(path)
            if is_last:
                return
            self._wake.wait(_RETRY_SECONDS)

    def _deliver(self, path: Path) -> None:
        # The folder is never made: a share that isn't mounted would become a local folder that nobody reads.
        content, draft = path.read_bytes(), self._destination / f".{path.name}.new"
        draft.write_bytes(content)
        replace_file(draft, self._destination / path.name)
        with self._lock:
            if path.read_bytes() == content:
                path.unlink()
