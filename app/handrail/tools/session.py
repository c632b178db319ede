"""One MCP session on one link: the handshake, the list of tools, and the server's questions."""

from collections.abc import Awaitable, Callable, Mapping
from types import MappingProxyType
from typing import Any

import anyio
from mcp import ClientSession, MCPError, types
from mcp.client.session import ClientRequestContext, IncomingMessage
from pydantic import ValidationError

from handrail import __version__
from handrail.errors import HandrailError
from handrail.routines.tool_spec import ToolSpec
from handrail.tools.link import Link
from handrail.tools.results import UNREADABLE

Asker = Callable[[types.ElicitRequestFormParams], Awaitable[types.ElicitResult]]

# Listing again after a pause also finds a session that has expired, before a write is sent into it.
_FRESH_SECONDS = 30.0
_MAX_PAGES = 1000


class Session:
    """Lives on the event loop's thread. Every failure drops the link, with the reason."""

    client: ClientSession

    def __init__(self, link: Link) -> None:
        self.link = link
        self.tools: Mapping[str, ToolSpec] = {}
        self.askers: list[Asker] = []
        """Those of the calls under way, oldest first."""
        self.is_open = False
        self._settled = anyio.Event()
        self._listing = anyio.Lock()
        self._fresh_until = 0.0

    async def run(self) -> None:
        """Holds the link open until it is lost. The SDK must be entered and left in one task."""
        async with anyio.create_task_group() as tasks:
            opening = anyio.CancelScope()
            tasks.start_soon(self._watch_opening, opening)
            try:
                with opening:
                    async with self.link.open() as (incoming, outgoing):
                        await self._serve(incoming, outgoing)
            except Exception as error:
                self.link.drop(describe_failure(error))

    async def opened(self) -> bool:
        await self._settled.wait()
        return self.is_open

    def doubt(self) -> None:
        """Makes the next use check the server first."""
        self._fresh_until = 0.0

    async def refresh(self) -> bool:
        """Brings `tools` up to date, and returns whether the session is still usable."""
        async with self._listing:
            if self.link.is_alive() and anyio.current_time() >= self._fresh_until:
                try:
                    with anyio.fail_after(self.link.config.timeout):
                        await self._list_tools()
                except TimeoutError:
                    self.link.drop(self.silence())
                except Exception as error:
                    self.link.drop(describe_failure(error))
        return self.link.is_alive()

    def silence(self) -> str:
        seconds = self.link.config.timeout
        return f'It did not answer within {seconds:g} s. Check the server, or raise "timeout" in mcp.json.'

    async def _watch_opening(self, opening: anyio.CancelScope) -> None:
        with anyio.move_on_after(self.link.config.timeout):
            await self.link.lost.wait()
        if not self.is_open:
            self.link.drop(self.silence())
            self._settled.set()
            opening.cancel()

    async def _serve(self, incoming: Any, outgoing: Any) -> None:
        async with ClientSession(
            incoming,
            outgoing,
            client_info=types.Implementation(name="handrail", version=__version__),
            elicitation_callback=self._ask,
            elicitation_capabilities=types.ElicitationCapability(form=types.FormElicitationCapability()),
            message_handler=self._hear,
            # A write that was stored must not turn unknown because its answer strays from the schema.
            validate_tool_results=False,
        ) as self.client:
            try:
                await self._shake_hands()
                await self._list_tools()
            except Exception as error:
                self.link.drop(describe_failure(error))
                return
            self.is_open = True
            self._settled.set()
            await self.link.lost.wait()

    async def _shake_hands(self) -> None:
        # The SDK would probe for the newest revision first, which hangs or crashes old servers.
        try:
            await self.client.initialize()
        except MCPError as refusal:
            try:
                await self.client.discover()
            except MCPError:
                raise refusal from None

    async def _list_tools(self) -> None:
        # Set first, so that a change announced meanwhile counts. The stateless revision announces none.
        lifetime = 0.0 if self.client.discover_result else _FRESH_SECONDS
        self._fresh_until = anyio.current_time() + lifetime
        try:
            self.tools = MappingProxyType({spec.name: spec for spec in await self._read_pages()})
        except anyio.get_cancelled_exc_class():
            self.doubt()
            raise

    async def _read_pages(self) -> list[ToolSpec]:
        specs: list[ToolSpec] = []
        following = None
        for _ in range(_MAX_PAGES):
            page = await self.client.list_tools(params=following)
            specs += (each for each in map(self._spec, page.tools) if self.link.config.offers(each.name))
            if not page.next_cursor:
                return specs
            following = types.PaginatedRequestParams(cursor=page.next_cursor)
        raise HandrailError(f"Its list of tools goes on past {_MAX_PAGES} pages. Tell the server's admin.")

    def _spec(self, tool: types.Tool) -> ToolSpec:
        name, config = f"{self.link.name}.{tool.name}", self.link.config
        marks = tool.annotations or types.ToolAnnotations()
        hint = False if marks.destructive_hint and marks.read_only_hint is None else marks.read_only_hint
        read_only, about_anyone = config.only_reads(name, hint), config.may_name_anyone(name)
        return ToolSpec(
            name, tool.description or "", tool.input_schema, read_only, tool.output_schema, about_anyone
        )

    async def _hear(self, message: IncomingMessage) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            self.doubt()
        elif isinstance(message, Exception):
            self.link.drop(describe_failure(message))

    async def _ask(
        self, context: ClientRequestContext, params: types.ElicitRequestParams
    ) -> types.ElicitResult:
        # A question does not name its call. It is taken for the newest: older ones wait on the user.
        if self.askers and isinstance(params, types.ElicitRequestFormParams):
            return await self.askers[-1](params)
        return types.ElicitResult(action="cancel")


def describe_failure(error: BaseException) -> str:
    match error:
        case BaseExceptionGroup():
            return describe_failure(error.exceptions[0])
        case HandrailError():
            return str(error)
        case ValidationError():
            return UNREADABLE
    detail = str(error)[:300] or type(error).__name__
    return f"The exchange with it failed ({detail}). Check the server and its entry in mcp.json."
