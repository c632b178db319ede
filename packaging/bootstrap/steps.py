"""Running set-up's commands. Standard input and output are left alone: they belong to the app."""

import re
import shutil
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

Command = Sequence[str | Path]

_BUILD_COUNT = re.compile(r"\s*(\[\d+/\d+\]|\[ *\d+%\])")
_SECONDS_BETWEEN_LOG_LINES = 20


class SetupError(Exception):
    """The message names the cause and the next action."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def output_of(command: Command) -> str | None:
    """What a quick command prints, or None if it is missing or fails."""
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", timeout=120
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return result.stdout if result.returncode == 0 else None


def run_step(title: str, command: Command, fix: str, environment: Mapping[str, str] | None = None) -> None:
    """Shows that the command is alive while it runs, and the end of its output only if it fails."""
    say(f"{title}...")
    tail: deque[str] = deque(maxlen=25)
    try:
        child = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
    except OSError as error:
        raise SetupError(f"{title} failed: {command[0]}: {error.strerror}. {fix}") from None
    with child, _Ticker() as ticker:
        for line in child.stdout or ():
            if line.strip():
                tail.append(line.rstrip()[:300])
                ticker.note(line)
    if child.returncode:
        raise SetupError("\n".join([*tail, f"{title} failed. {fix}"]))


@contextmanager
def exclusively(lock_path: Path) -> Iterator[None]:
    """The system drops the lock when its holder dies, so an interrupted set-up blocks nobody."""
    lock_path.parent.mkdir(parents=True, exist_ok=True)
    with lock_path.open("ab") as lock:
        if not _try_lock(lock.fileno()):
            say("Waiting for another set-up to finish...")
            while not _try_lock(lock.fileno()):
                time.sleep(0.5)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


class _Ticker:
    """The time so far and the latest news: rewritten in place on a terminal, now and then in a log."""

    def __init__(self) -> None:
        self._news = ""
        self._live = sys.stderr.isatty()
        self._finished = threading.Event()
        self._thread = threading.Thread(target=self._tick)

    def __enter__(self) -> "_Ticker":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._thread.join()

    def note(self, line: str) -> None:
        if count := _BUILD_COUNT.match(line):
            self._news = f"{count[1]} compiled"
        elif not _BUILD_COUNT.match(self._news) and not line.startswith("WARNING"):
            # A compiler's chatter says less than its count, and a warning would alarm for nothing.
            self._news = line.strip()

    def _tick(self) -> None:
        started, width = time.monotonic(), shutil.get_terminal_size().columns - 1
        while not self._finished.wait(0.5 if self._live else _SECONDS_BETWEEN_LOG_LINES):
            minutes, seconds = divmod(int(time.monotonic() - started), 60)
            line = f"  {minutes}:{seconds:02}  {self._news}"[:width]
            print(
                line.ljust(width) if self._live else line,
                end="\r" if self._live else "\n",
                file=sys.stderr,
                flush=True,
            )
        if self._live:
            print(" " * width, end="\r", file=sys.stderr, flush=True)
