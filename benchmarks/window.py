"""Times the window: launch, event-loop stalls, and opening a long conversation. Needs a display.

xvfb-run python benchmarks/window.py --model smollm2-135m
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date
from functools import partial
from itertools import count, pairwise
from pathlib import Path

MESSAGES = 2000
ERRANDS = [
    "annual leave from 15 to 26 March",
    "no",
    "claim 186 dollars for dinner on 25 February",
    "no",
    "how many days off do I have left?",
    "show my claims",
    "when is the next public holiday?",
    "forget it",
]
# The `handrail` command itself, told to report its first paint and quit.
LAUNCH = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from handrail.cli.main import main

def look():
    for window in app.topLevelWidgets():
        if window.isVisible() and window.windowHandle().isExposed():
            window.repaint()
            print("visible", *sorted({"chromadb", "mcp", "llama_cpp"} & set(sys.modules)), flush=True)
            timer.stop()
            app.quit()

app = QApplication([])
timer = QTimer(interval=5, timeout=look)
timer.start()
main()
"""


def time_launch() -> float:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", LAUNCH], stdout=subprocess.PIPE, text=True) as child:
        line = child.stdout.readline()
        seconds = time.perf_counter() - began
    if line.split() != ["visible"]:
        sys.exit(f"The window did not come up by itself: {line!r}")
    return seconds


def longest_stall(window, action) -> tuple[float, float]:
    """Runs until the window is ready again. Returns the longest gap in 5 ms ticks, and the time taken."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    from handrail.ui.driver import Phase

    loop, ticks, ready = QEventLoop(), [time.perf_counter()], []

    def tick() -> None:
        ticks.append(time.perf_counter())
        if window.driver.phase not in (Phase.LOADING, Phase.WORKING):
            ready.append(ticks[-1])
        if len(ready) > 12:  # long enough for the tracker's delayed redraw
            loop.quit()

    timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer, timeout=tick)
    timer.start()
    action()
    loop.exec()
    timer.stop()
    if window.driver.phase is not Phase.READY:
        sys.exit(f"The assistant did not start: {window.driver.problem or 'no model'}")
    return max(later - earlier for earlier, later in pairwise(ticks)), ticks[-1] - ticks[0]


def store_long_conversation(home: Path, source: str) -> int:
    """Repeats a real conversation, with its steps and calls, until it holds enough messages."""
    from handrail.dialogue import events as ev
    from handrail.store.database import Database
    from handrail.store.journal import Journal

    database = Database(home)
    journal, lines, messages = Journal(database), [], 0
    events = [ev.from_json(line) for line in journal.events(source)]
    for lap in count():
        for event in events:
            messages += isinstance(event, ev.UserMessage | ev.Reply | ev.Question | ev.Confirmation)
            own_run = {"run": f"{event.run}-{lap}"} if hasattr(event, "run") else {}
            lines.append(ev.to_json(event.model_copy(update=own_run)))
        if messages >= MESSAGES:
            break
    journal.save("long", "A long conversation", False, journal.state(source), lines)
    database.close()
    return len(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="smollm2-135m")
    parser.add_argument("--launches", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HANDRAIL_HOME"] = folder
        Path(folder, "settings.toml").write_text(f'model = "{options.model}"\nlocale = "en_GB"\n')
        measure_use(Path(folder))
        launches = [time_launch() for _ in range(options.launches)]
    print(f"launch to first paint: median {statistics.median(launches):.2f} s, worst {max(launches):.2f} s")


def measure_use(home: Path) -> None:
    from handrail.ui.app import application, make_window

    window = make_window(application(), today=date(2027, 3, 3))
    window.show()
    driver = window.driver
    try:
        stall, seconds = longest_stall(window, driver.start)
        print(f"first start ({seconds:.1f} s): longest stall {stall * 1000:.0f} ms")
        turns = [longest_stall(window, partial(window.workspace.chat.send, text)) for text in ERRANDS]
        stalls, durations = zip(*turns, strict=True)
        print(f"{len(turns)} turns ({sum(durations):.1f} s): longest stall {max(stalls) * 1000:.0f} ms")
        events = store_long_conversation(home, driver.conversation_id)
        stall, seconds = longest_stall(window, partial(driver.open_conversation, "long"))
        print(f"opening {MESSAGES} messages ({events} events): {seconds:.2f} s, stall {stall * 1000:.0f} ms")
    finally:
        window.close()
        driver.close()


if __name__ == "__main__":
    main()
