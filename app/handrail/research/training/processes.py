"""Work in child processes, which give their memory back, and which end with this one even if it is killed."""

import multiprocessing
import os
import pkgutil
import signal
import threading
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any

from handrail.errors import HandrailError

_OFFLINE = {
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "USE_HUB_KERNELS": "0",
}


def in_child(function: str, *arguments: Any) -> Any:
    return in_children(function, [arguments])[0]


def in_children(
    function: str, calls: Sequence[tuple[Any, ...]], tell: Callable[[str], None] | None = None
) -> list[Any]:
    """`function` is `module:name`, so only the children import it. Given `tell`, it gets one as well."""
    context = multiprocessing.get_context("spawn")
    children: dict[Any, Any] = {}
    results = {}
    try:
        for arguments in calls:
            ours, theirs = context.Pipe()
            child = context.Process(target=_serve, args=(theirs, function, tell is not None))
            child.start()
            children[ours] = child
            theirs.close()
            ours.send(arguments)
        while waiting := [pipe for pipe in children if pipe not in results]:
            pipe: Any = wait(waiting)[0]
            match pipe.recv():
                case "line", line if tell:
                    tell(line)
                case "error", message:
                    raise HandrailError(message)
                case "result", result:
                    results[pipe] = result
        return [results[pipe] for pipe in children]
    except (EOFError, ConnectionError):
        raise HandrailError(
            "A training process stopped, most likely for lack of memory. Free some and run the same command "
            "to go on, or start again with a smaller --group-size or --base."
        ) from None
    finally:
        for each, process in children.items():
            process.kill()
            process.join()
            each.close()


def _serve(pipe: Connection, function: str, tells: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    os.environ.update(_OFFLINE)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    arguments = pipe.recv()
    extra = [lambda line: pipe.send(("line", line))] if tells else []
    try:
        pipe.send(("result", pkgutil.resolve_name(function)(*arguments, *extra)))
    except HandrailError as error:
        pipe.send(("error", str(error)))
    except Exception as error:  # PyTorch reports full memory, a full disk and a bad driver in many types
        cause = f"{type(error).__name__}: {' '.join(str(error).split())[:400]}"
        pipe.send(
            ("error", f"Training stopped ({cause}). Put that right, and run the same command to go on.")
        )
    threading.Event().wait()  # a device that left early would break the others' last exchange


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
