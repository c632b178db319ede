"""A server's process, which never outlives the app."""

import os
import signal
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio
from anyio.abc import Process

from handrail.tools.commands import Command

_GRACE_SECONDS = 1.0


async def has_exited(process: Process, within: float) -> bool:
    # Not `process.wait()`, which also waits for pipes that a grandchild may hold open.
    with anyio.move_on_after(within):
        while process.returncode is None:
            await anyio.sleep(0.01)
    return process.returncode is not None


@asynccontextmanager
async def child_process(command: Command) -> AsyncIterator[Process]:
    """On leaving, the server is given a moment to stop by itself; then it is killed, with its children."""
    async with _contained(command) as process:
        try:
            yield process
        finally:
            with anyio.CancelScope(shield=True):
                assert process.stdin
                with anyio.move_on_after(_GRACE_SECONDS), suppress(OSError, anyio.BrokenResourceError):
                    await process.stdin.aclose()
                await has_exited(process, _GRACE_SECONDS)


async def _release(process: Process) -> None:
    with anyio.move_on_after(_GRACE_SECONDS, shield=True), suppress(OSError, anyio.BrokenResourceError):
        await process.aclose()


if sys.platform == "win32":
    from typing import TextIO, cast

    from mcp.os.win32.utilities import close_process_job, create_windows_process

    @asynccontextmanager
    async def _contained(command: Command) -> AsyncIterator[Process]:
        # The SDK puts it in a job object, which Windows kills when the app's handle closes.
        pipe = cast(TextIO, subprocess.PIPE)
        process = await create_windows_process(command.program, command.args, command.env, pipe, command.cwd)
        try:
            yield cast(Process, process)
        finally:
            close_process_job(process)
            await _release(cast(Process, process))

else:
    # The second `read` returns when the app's end of the pipe closes, which even SIGKILL brings about.
    # A shell starts in a millisecond and, unlike a Python interpreter, is also there in a frozen build.
    _WATCHDOG = 'read group || exit; read _; kill -s TERM -- "-$group"; sleep 1; kill -s KILL -- "-$group"'

    @asynccontextmanager
    async def _contained(command: Command) -> AsyncIterator[Process]:
        with subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={"PATH": os.defpath},
            start_new_session=True,
        ) as watchdog:
            with anyio.CancelScope(shield=True):
                process = await anyio.open_process(
                    [command.program, *command.args], env=command.env, cwd=command.cwd, start_new_session=True
                )
            try:
                assert watchdog.stdin
                watchdog.stdin.write(b"%d\n" % process.pid)
                yield process
            finally:
                with anyio.CancelScope(shield=True):
                    for request in (signal.SIGTERM, signal.SIGKILL):
                        with suppress(ProcessLookupError, PermissionError):
                            os.killpg(process.pid, request)
                        await has_exited(process, _GRACE_SECONDS)
                watchdog.kill()
                await _release(process)
