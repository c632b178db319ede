"""MCP over a child's pipes. Unlike the SDK's own, it bounds what it reads and says why a server stopped."""

import math
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
from anyio.abc import ByteReceiveStream, ByteSendStream, ObjectReceiveStream, ObjectSendStream, Process
from anyio.streams.buffered import BufferedByteReceiveStream
from mcp.shared.message import SessionMessage
from mcp.types import JSONRPCMessage, JSONRPCRequest, jsonrpc_message_adapter

from handrail.errors import HandrailError
from handrail.tools.child import child_process, has_exited
from handrail.tools.commands import resolve_command
from handrail.tools.link import Delivery, Link
from handrail.tools.results import MAX_MESSAGE_BYTES, TOO_LARGE, UNREADABLE

# More is kept than shown, so that the cut never leaves half a secret unmasked.
_STDERR_KEPT_BYTES = 64_000
_STDERR_SHOWN_CHARACTERS = 800
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f]")
_LAST_WORDS_SECONDS = 0.5
_PIPE_ERRORS = (OSError, anyio.BrokenResourceError, anyio.ClosedResourceError)


class StdioLink(Link):
    _process: Process | None = None
    _stderr = b""

    @asynccontextmanager
    async def open(self) -> AsyncIterator[tuple[Any, Any]]:
        command = await anyio.to_thread.run_sync(
            resolve_command, self.config, self.secrets, abandon_on_cancel=True
        )
        self._stderr_ended = anyio.Event()
        to_session, incoming = anyio.create_memory_object_stream[SessionMessage]()
        outgoing, from_session = anyio.create_memory_object_stream[SessionMessage](math.inf)
        async with to_session, incoming, outgoing, from_session, anyio.create_task_group() as pumps:
            try:
                async with child_process(command) as process:
                    assert process.stdin and process.stdout and process.stderr
                    self._process = process
                    pumps.start_soon(self._write, from_session, process.stdin)
                    pumps.start_soon(self._read, process.stdout, to_session)
                    pumps.start_soon(self._keep_stderr, process.stderr)
                    pumps.start_soon(self._notice_exit, process)
                    yield incoming, outgoing
            except OSError as error:
                raise HandrailError(
                    f"{command.program} could not be run ({error.strerror}). Check that it starts by hand."
                ) from None
            finally:
                pumps.cancel_scope.cancel()

    def hand_over(self, delivery: Delivery) -> None:
        # A pipe gives no proof that a line was not read.
        delivery.sent += 1

    def is_alive(self) -> bool:
        return super().is_alive() and (self._process is None or self._process.returncode is None)

    def explain(self, problem: str) -> str:
        stderr = self.secrets.mask(self._stderr.decode(errors="replace"))
        tail = _TERMINAL_CODES.sub("", stderr).strip()[-_STDERR_SHOWN_CHARACTERS:]
        return super().explain(f"{problem} Its error output ends with:\n{tail}" if tail else problem)

    async def _write(self, messages: ObjectReceiveStream[SessionMessage], stdin: ByteSendStream) -> None:
        try:
            async for item in messages:
                # As ASCII, since a server may read its input in a legacy code page.
                line = item.message.model_dump_json(by_alias=True, exclude_unset=True, ensure_ascii=True)
                await stdin.send(line.encode() + b"\n")
        except _PIPE_ERRORS:
            await self._report_stop()

    async def _read(self, stdout: ByteReceiveStream, session: ObjectSendStream[SessionMessage]) -> None:
        lines = BufferedByteReceiveStream(stdout)
        try:
            while True:
                line = await lines.receive_until(b"\n", MAX_MESSAGE_BYTES)
                if message := self._parse(line.decode(errors="replace")):
                    await session.send(SessionMessage(message))
        except anyio.DelimiterNotFound:
            self.drop(TOO_LARGE)
        except (anyio.IncompleteRead, *_PIPE_ERRORS):
            await self._report_stop()

    def _parse(self, line: str) -> JSONRPCMessage | None:
        """The message on this line. Greetings and logs are skipped, even one that lacks its line end."""
        noise, brace, rest = line.partition("{")
        try:
            message = jsonrpc_message_adapter.validate_json(brace + rest, by_name=False)
        except ValueError:
            if not noise and re.search(r'(?<!\\)"jsonrpc"\s*:', rest) and _starts_like_an_answer(rest):
                self.drop(UNREADABLE)
            return None
        # After other text, a request is the server's log of what it received.
        return None if noise.strip() and isinstance(message, JSONRPCRequest) else message

    async def _keep_stderr(self, stderr: ByteReceiveStream) -> None:
        with suppress(*_PIPE_ERRORS):
            async for chunk in stderr:
                self._stderr = (self._stderr + chunk)[-_STDERR_KEPT_BYTES:]
        self._stderr_ended.set()

    async def _notice_exit(self, process: Process) -> None:
        """For a server whose pipes stay open after it, held by a child of its own."""
        while process.returncode is None:
            await anyio.sleep(_LAST_WORDS_SECONDS)
        await anyio.sleep(_LAST_WORDS_SECONDS)
        await self._report_stop()

    async def _report_stop(self) -> None:
        assert self._process
        with anyio.move_on_after(_LAST_WORDS_SECONDS):
            await self._stderr_ended.wait()
        if await has_exited(self._process, _LAST_WORDS_SECONDS):
            self.drop(f"Its program stopped with exit code {self._process.returncode}. Check that it runs.")
        else:
            self.drop("Its program closed the connection. Check that it is an MCP server.")


def _starts_like_an_answer(members: str) -> bool:
    """Tells a broken answer from a log line in JSON that quotes one."""
    return re.match(r'\s*"(jsonrpc|id|result|error)"', members) is not None
