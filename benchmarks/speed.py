"""Handrail's speed and memory with the real model. Run it on an idle machine.

It keeps prompts' states in the home folder, as Handrail does, and everything else in temporary folders.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `handrail` does

import click
import psutil

from handrail import paths, wiring
from handrail.dialogue import events
from handrail.executor.local import LocalExecutor
from handrail.executor.usage import usage_of
from handrail.models.gguf_header import read_metadata
from handrail.models.library import choose_models
from handrail.settings import load_settings
from handrail.text_files import write_whole

TODAY = date(2027, 3, 3)
STATES = paths.home_folder() / "cache" / "states"
MODEL = load_settings(paths.home_folder(), paths.machine_folder()).model
PAIRS = {
    "request-leave": (
        "I want annual leave from 15 to 17 March for a wedding",
        "Please book annual leave from 22 to 24 March for a trip",
    ),
    "claim-expense": (
        "Claim 42 dollars for a taxi to the airport yesterday",
        "Please claim 37 dollars for a taxi to the station today",
    ),
    "payslip": ("Show me my payslip for January", "I need my payslip for February"),
}
QUESTIONS = (
    "How many days of leave can I carry over?",
    "Who is my manager?",
    "What is the limit for hotels?",
)
WORDS = (
    "book order cancel renew report inspect return approve transfer insure",
    "spare rented shared broken overseas temporary refurbished secure urgent seasonal",
    "laptop van badge desk licence printer uniform locker phone projector",
)
SHAPES = (
    "{0} a {1} {2}|please {0} my {1} {2}|I need to {0} the {2}, the {1} one|can you {0} our {1} {2}"
    "|help me {0} a {2} that is {1}|{1} {2}: {0} it|time to {0} that {1} {2}|we should {0} the {1} {2}"
)


class Heard(list[events.Event]):
    def of(self, kind: type) -> list:
        return [event for event in self if isinstance(event, kind)]


@contextmanager
def scratch_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["HANDRAIL_HOME"] = folder
        yield Path(folder)


def executor_with_kept_states(_settings: object, cancel: threading.Event, notify: Callable) -> LocalExecutor:
    models = choose_models(MODEL)
    return LocalExecutor(
        models.language, models.embedder, STATES, cancel, notify, english_embedder=models.english_embedder
    )


wiring.local_executor = executor_with_kept_states


def open_session(heard: Heard) -> wiring.Session:
    return wiring.Session(heard.append, today=TODAY)


def timed(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def turn(session: wiring.Session, heard: Heard, message: str, pause: float = 0) -> dict:
    """One opening message, in a conversation of its own."""
    session.new_conversation()
    time.sleep(pause)
    heard.clear()
    before = usage_of(session._services.executor)
    seconds = timed(lambda: session.send(message))
    usage = usage_of(session._services.executor).since(before)
    routine = next((each.routine for each in heard.of(events.RoutineStarted)), None)
    return {"seconds": seconds, "decode": usage.decode_seconds, "read": usage.tokens_read, "routine": routine}


@click.group(help=__doc__)
@click.pass_context
def main(context: click.Context) -> None:
    if context.invoked_subcommand != "one-start":
        from handrail.research.evaluation.report import hardware

        print(f"{choose_models(MODEL).language.name}; {hardware()}")


@main.command()
def warm() -> None:
    """Builds the demo's saved states now, as idle time would. Run it before the others and before `eval`."""
    with scratch_home(), open_session(Heard()) as session:
        session.start()
        seconds = timed(session.warm_up)
        sizes = [path.stat().st_size for path in STATES.glob("*.state")]
        print(f"{seconds:.0f} s; {len(sizes)} states, {sum(sizes) / 1e6:.0f} MB in {STATES}")


@main.command()
@click.option("--rounds", default=4, show_default=True)
@click.option("--pause", default=2.0, show_default=True, help="Seconds before each message, as for typing.")
def restart(rounds: int, pause: float) -> None:
    """A routine as the first turn of a new process, against a later turn. The two messages take turns."""
    environment = dict(os.environ)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:

        def start(*messages: str) -> list[dict]:
            command = [sys.executable, __file__, "one-start", home, str(pause), *messages]
            return json.loads(subprocess.run(command, env=environment, stdout=-1, check=True).stdout)

        start(*(pair[0] for pair in PAIRS.values()))  # makes the index, and any state that is missing
        for routine, pair in PAIRS.items():
            runs = [start(*(pair if number % 2 else pair[::-1])) for number in range(rounds)]
            first, later = (statistics.mean(run[place]["seconds"] for run in runs) for place in (0, 1))
            ran = {each["routine"] for run in runs for each in run}
            note = "" if ran == {routine} else f" (it ran {ran})"
            print(f"{routine}: first {first:.3f} s, warm {later:.3f} s, {first / later:.2f}×{note}")


@main.command(hidden=True)
@click.argument("home")
@click.argument("pause", type=float)
@click.argument("messages", nargs=-1)
def one_start(home: str, pause: float, messages: tuple[str, ...]) -> None:
    os.environ["HANDRAIL_HOME"] = home
    with open_session(heard := Heard()) as session:
        session.start()
        for name in ("demo-hr", "demo-fin"):  # they start while the user types
            session._services.calls.connections.tools(name)
        print(json.dumps([turn(session, heard, message, pause) for message in messages]))


@main.command()
@click.option("--pause", default=0.0, show_default=True, help="Seconds before each message, as for typing.")
def first_use(pause: float) -> None:
    """A routine whose prompt was never read, as after an import, against the same message later."""
    global STATES
    with scratch_home() as home, open_session(heard := Heard()) as session:
        STATES = home / "states"
        session.start()
        for name in ("demo-hr", "demo-fin"):
            session._services.calls.connections.tools(name)
        for routine, (message, _) in PAIRS.items():
            first, *later = (turn(session, heard, message, pause)["seconds"] for _ in range(4))
            warm = statistics.median(later)
            print(f"{routine}: first {first:.2f} s, warm {warm:.2f} s, {first / warm:.1f}×")


@main.command()
def turns() -> None:
    """Decode's share of model turns, and what reading a draft while it is typed saves."""
    with scratch_home(), open_session(heard := Heard()) as session:
        session.start()
        messages = [message for pair in PAIRS.values() for message in pair]
        for message in messages[::2]:
            turn(session, heard, message)
        plain = [each for message in messages if (each := turn(session, heard, message))["read"]]
        seconds, decode = (sum(each[key] for each in plain) for key in ("seconds", "decode"))
        print(
            f"{len(plain)} model turns: mean {seconds / len(plain):.2f} s, {decode / seconds:.1%} in decode"
        )
        waits = []
        for message in messages[:4]:
            session.new_conversation()
            for length in range(len(message) + 1):
                session.anticipate(message[:length])
                time.sleep(0.15)
            waits.append(timed(lambda text=message: session.send(text)))
        print(f"typed at 400 characters a minute: mean {statistics.mean(waits):.2f} s after Enter")


def routine_files(count: int) -> Iterator[tuple[str, dict]]:
    verbs, kinds, things = (line.split() for line in WORDS)
    subjects = [(verb, kind, thing) for verb in verbs for kind in kinds for thing in things]
    random.Random(0).shuffle(subjects)
    for subject in subjects[:count]:
        routine = {"id": "-".join(subject), "name": " ".join(subject), "steps": [{"reply": "Done."}]}
        message = "I would like to {} the {} {} for my team".format(*subject)
        yield message, routine | {"examples": [shape.format(*subject) for shape in SHAPES.split("|")]}


@main.command()
@click.option("--routines", default=1000, show_default=True)
@click.option("--managed", is_flag=True, help="The pack is a folder of IT's, rather than imported.")
def routing(routines: int, managed: bool) -> None:
    """Each message's cost with many generated routines, against 15. Most of the wait is their indexing."""
    from handrail.cli.home import open_shelf

    medians = []
    for count in (15, routines):
        with scratch_home() as home:
            paths.machine_folder = lambda home=home: home / "machine"
            pack = home / ("machine/packs/many" if managed else "many")
            write_whole(pack / "pack.yaml", b"{format: 1, id: many, name: Many, version: 1}")
            messages = []
            for message, routine in routine_files(count):
                write_whole(pack / "routines" / f"{routine['id']}.json", json.dumps(routine).encode())
                messages.append(message)
            time.sleep(2.1)  # files that were just written are always read again
            if not managed:
                with open_shelf() as shelf:
                    shelf.install(pack)
            with open_session(heard := Heard()) as session:
                indexing = timed(session.start)
                sample = [f"{text}{ending}" for ending in ("", " please", " now") for text in messages[:15]]
                routes = [timed(lambda text=text: session.route(text)) for text in sample]
                whole = [turn(session, heard, f"{text}, thanks")["seconds"] for text in sample]
        medians.append([statistics.median(each) * 1000 for each in (routes, whole)])
        print(
            "{} routines: start {:.0f} s; route {:.1f} ms, turn {:.1f} ms".format(
                count, indexing, *medians[-1]
            )
        )
    print("route {:.2f}×, turn {:.2f}×".format(*(many / few for few, many in zip(*medians, strict=True))))


def megabytes() -> dict[str, float]:
    """By process: its proportional set size where the system has one, and otherwise its unique one."""
    sizes = {}
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.Error):
            sized, words = process.memory_full_info(), process.cmdline()
            name = " ".join(words[words.index("-m") + 1 :][:2] if "-m" in words else words[:1])
            sizes[name] = sizes.get(name, 0) + getattr(sized, "pss", sized.uss) / 1e6
    return sizes


def cache_megabytes(model: Path) -> float:
    """Keys and values, of two bytes each, for the whole context."""
    from handrail.executor.worker import CONTEXT

    metadata = read_metadata(model)
    own = {key.partition(".")[2]: value for key, value in metadata.items()}
    width = own.get("attention.key_length", own["embedding_length"] / own["attention.head_count"])
    tokens = min(CONTEXT, own["context_length"])
    return 4 * tokens * own["block_count"] * own["attention.head_count_kv"] * width / 1e6


@main.command()
def memory() -> None:
    """The peak of the window and its children over errands and questions, sampled ten times a second."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from handrail.ui.app import application, make_window
    from handrail.ui.driver import Phase

    samples, app = [], application()
    with scratch_home():
        window = make_window(app, TODAY)

        def settle() -> None:
            for _ in range(5):
                while window.driver.phase in (Phase.LOADING, Phase.WORKING):
                    sample()
                sample()

        def sample() -> None:
            samples.append(megabytes())
            time.sleep(0.1)
            app.processEvents()

        window.show()
        window.driver.start()
        settle()
        errands = [message for pair in PAIRS.values() for message in (pair[0], "yes", "forget it")]
        for message in (*errands, *QUESTIONS):
            window.driver.send(message)
            settle()
        window.driver.close()
    peak, models = max(samples, key=lambda sizes: sum(sizes.values())), choose_models(MODEL)
    for name, size in peak.items():
        print(f"{size:7.0f} MB  {name}")
    files = sum(each.path.stat().st_size for each in (models.language, models.embedder)) / 1e6
    total, cache = sum(peak.values()), cache_megabytes(models.language.path)
    rest = total - files - cache
    print(f"{total:.0f} MB, less {files:.0f} of model files and {cache:.0f} of KV cache: {rest:.0f} MB")
    print("On the CPU the weights are read into the model's process, once, and counted there.")


if __name__ == "__main__":
    main()
