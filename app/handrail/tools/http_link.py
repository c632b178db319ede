"""MCP over streamable HTTP or SSE: the SDK's transports, on an HTTP client that watches each call."""

import json
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import anyio
import httpx2
from mcp.client.oauth import OAuthError
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import JSONRPCError

from handrail.errors import HandrailError
from handrail.tools import oauth
from handrail.tools.http_client import HttpClient, describe_error
from handrail.tools.link import DELIVERY, Delivery, Link
from handrail.tools.results import MAX_MESSAGE_BYTES, TOO_LARGE

_GOODBYE_SECONDS = 1.0
# The SDK's limit catches only what `_WatchedBody` lets by: an event split over many lines.
_EVENT_BACKSTOP_BYTES = 2 * MAX_MESSAGE_BYTES


class HttpLink(Link):
    @asynccontextmanager
    async def open(self) -> AsyncIterator[tuple[Any, Any]]:
        url, client = await anyio.to_thread.run_sync(self._prepare, abandon_on_cancel=True)
        if self.config.type == "sse" or (not self.config.type and client.path.rstrip("/").endswith("/sse")):
            async with sse_client(
                url, httpx_client_factory=lambda *_, **__: client, max_sse_event_size=_EVENT_BACKSTOP_BYTES
            ) as streams:
                yield streams
        else:
            async with (
                client,
                streamable_http_client(
                    url,
                    http_client=client,
                    max_sse_event_size=_EVENT_BACKSTOP_BYTES,
                    keep_open_on_network_error=True,
                ) as streams,
            ):
                yield streams

    def hand_over(self, delivery: Delivery) -> None:
        DELIVERY.set(delivery)

    def _prepare(self) -> tuple[str, "_WatchedClient"]:
        url = self.secrets.fill(self.config.url or "")
        headers = {name: self.secrets.fill(value).strip() for name, value in self.config.headers.items()}
        for name, value in headers.items():
            if not (value.isascii() and value.isprintable()):
                raise HandrailError(
                    f'Its header "{name}" holds a line break or a character outside ASCII. Correct the value.'
                )
        auth = oauth.stored_sign_in(self.config, self.secrets) if self.config.oauth else None
        try:
            return url, _WatchedClient(self, httpx2.URL(url), headers, auth)
        except httpx2.InvalidURL:
            raise HandrailError('Its "url" is not a valid address. Correct it in mcp.json.') from None


class _WatchedClient(HttpClient):
    """The SDK turns HTTP failures into errors that look like a server's refusal. This tells them apart."""

    def __init__(
        self, link: HttpLink, url: httpx2.URL, headers: dict[str, str], auth: httpx2.Auth | None
    ) -> None:
        # Certificates are checked against the system's trust store, which is httpx2's default.
        super().__init__(
            # Uncompressed, so that the size limit counts what will be held in memory.
            headers={"Accept-Encoding": "identity", **headers},
            auth=auth,
            # Calls keep their own clock, which stops while the user thinks.
            timeout=httpx2.Timeout(None, connect=link.config.timeout * 0.9),
            # A failure on a reused socket is ambiguous; failing to open a new one proves that nothing left.
            limits=httpx2.Limits(max_keepalive_connections=0),
        )
        self.path = url.path
        self._link = link
        self._host = url.netloc.decode()
        self._in_session = False

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        message = json.loads(await request.aread()) if request.method == "POST" else {}
        if request.method == "DELETE":
            with anyio.fail_after(_GOODBYE_SECONDS):
                return await super().send(request, **options)
        if request.method == "GET" and self._in_session:
            # An optional stream of notifications, or a resumed answer: the SDK copes with their failure.
            return await super().send(request, **options)
        delivery = DELIVERY.get() if message.get("method") == "tools/call" else Delivery()
        if delivery.ended:
            raise httpx2.RequestError("The call was given up before it left.")
        delivery.sent += 1
        try:
            response = await super().send(request, **options)
        except (httpx2.RequestError, OAuthError, ssl.SSLError) as error:
            # An OAuth error arises before a request, or after the server has turned it away.
            if isinstance(
                error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError | OAuthError
            ):
                delivery.sent -= 1
            self._link.drop(self._describe_error(error))
            raise
        self._link.secrets.remember(request.headers.get("Authorization", "").partition(" ")[2])
        self._in_session = True
        response.stream = _WatchedBody(response, self._link)
        if _was_turned_away(response):
            delivery.sent -= 1
        if not await _is_for_the_sdk(response, message):
            delivery.broken = True
            self._link.drop(self._describe_status(response))
        return response

    def _describe_error(self, error: Exception) -> str:
        if isinstance(error, OAuthError):
            return oauth.describe(error, self._link.name)
        return describe_error(error, self._host)

    def _describe_status(self, response: httpx2.Response) -> str:
        status = response.status_code
        if status == httpx2.codes.UNAUTHORIZED:
            advice = (
                'Check the token in its "headers", or set "oauth": true and run '
                f"`handrail connections sign-in {self._link.name}`."
            )
        elif _session_expired(response):
            advice = "It has forgotten the session. Try again."
        elif status in (httpx2.codes.NOT_FOUND, httpx2.codes.METHOD_NOT_ALLOWED) or response.is_redirect:
            advice = 'Check the "url" in mcp.json; a server on the older transport needs "type": "sse".'
        else:
            advice = "Tell the server's admin."
        return f"{self._host} answered HTTP {status} {httpx2.codes.get_reason_phrase(status)}. {advice}"


def _session_expired(response: httpx2.Response) -> bool:
    return response.status_code == httpx2.codes.NOT_FOUND and "Mcp-Session-Id" in response.request.headers


def _asks_to_repeat(response: httpx2.Response) -> bool:
    """A redirect that the SDK follows, as long as it stays on the same server."""
    target = response.next_request
    return target is not None and target.method == response.request.method


def _was_turned_away(response: httpx2.Response) -> bool:
    """Only these promise that nothing was done. A gateway can send any other status afterwards."""
    unauthorized = response.status_code == httpx2.codes.UNAUTHORIZED
    return unauthorized or _session_expired(response) or _asks_to_repeat(response)


async def _is_for_the_sdk(response: httpx2.Response, message: dict[str, Any]) -> bool:
    """Whether the response is part of MCP, rather than a failure of the way there."""
    if response.is_success or _asks_to_repeat(response):
        return True
    if _was_turned_away(response):
        return False
    if message.get("method") == "notifications/cancelled":
        return True
    if not response.is_client_error or "application/json" not in response.headers.get("Content-Type", ""):
        return False
    try:
        JSONRPCError.model_validate_json(await response.aread())
    except ValueError:
        return False
    return True


class _WatchedBody(httpx2.AsyncByteStream):
    """Drops the link at a message over the limit, and at the end of the older transport's one stream."""

    def __init__(self, response: httpx2.Response, link: Link) -> None:
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        self._body = response.stream
        self._link = link
        self._has_events = "text/event-stream" in response.headers.get("Content-Type", "")
        self._carries_session = response.request.method == "GET" and response.is_success

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._body:
            size += len(chunk)
            if size > MAX_MESSAGE_BYTES:
                self._link.drop(TOO_LARGE)
                raise httpx2.ReadError(TOO_LARGE)
            if self._has_events and b"\n" in chunk:
                size = 0
            yield chunk
        if self._carries_session:
            self._link.drop("Its server closed the connection. Check the server.")

    async def aclose(self) -> None:
        await self._body.aclose()
