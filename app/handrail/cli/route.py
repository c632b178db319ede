"""`handrail route`: the routing decision alone."""

import json
import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from handrail.cli.chat import messages


@click.command()
def route() -> None:
    """Read one message a line, and write which routine each would run. No tool is called."""
    from handrail.assistant.conversation import MAX_MESSAGE
    from handrail.cli.printing import print_aside
    from handrail.wiring import AlreadyRunning, Session

    with ExitStack() as stack:
        try:
            session = stack.enter_context(Session(print_aside))
        except AlreadyRunning:
            own_index = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            session = stack.enter_context(Session(print_aside, index=own_index / "chroma"))
        for line in messages(prompt=False):
            text = line.strip()
            found = session.route(text) if 0 < len(text) <= MAX_MESSAGE else None
            routines = found.routines if found and found.decision != "none" else []
            print(
                json.dumps({"decision": found.decision if found else "none", "routines": routines}),
                flush=True,
            )
