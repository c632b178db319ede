"""Has a child process open a receipt, so that a bad picture can neither crash nor swell the app."""

import json
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path

from handrail import children
from handrail.errors import Cancelled
from handrail.receipts.printed import Piece, Row, rows_of

MOST_SECONDS = 60


def scan(file: Path, pictures: Path, cancel: threading.Event) -> list[Row]:
    """Empty when it can't be read. Each page is left in `pictures`, as `N.png`."""
    pictures.mkdir(parents=True, exist_ok=True)
    command = children.module_command("handrail.receipts.worker", str(file), str(pictures))
    give_up = time.monotonic() + MOST_SECONDS
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=children.NO_CONSOLE,
    ) as child:
        try:
            while not cancel.is_set() and time.monotonic() < give_up:
                with suppress(subprocess.TimeoutExpired):
                    printed = child.communicate(timeout=0.1)[0]
                    pieces = [] if child.returncode else json.loads(printed.splitlines()[-1])
                    return rows_of(Piece(**each | {"box": tuple(each["box"])}) for each in pieces)
        finally:
            child.kill()
    if cancel.is_set():
        raise Cancelled
    return []
