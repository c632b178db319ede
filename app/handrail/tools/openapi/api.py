"""A connection to a REST API. A write leaves once, and credentials go to its own server only."""

import base64
import re
import time
import uuid
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

import anyio
import httpx2

from handrail.errors import HandrailError
from handrail.proxies import is_this_machine
from handrail.routines.tool_spec import ListedTools, ToolSpec
from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import ToolRefused
from handrail.tools.http_client import describe_error, exchange
from handrail.tools.link import Delivery
from handrail.tools.openapi import responses
from handrail.tools.openapi.description import Description
from handrail.tools.openapi.loading import Source
from handrail.tools.openapi.operations import Operation, operations_of
from handrail.tools.openapi.requests import checked_header, is_same_server, request_for
from handrail.tools.openapi.sign_in import SignIn
from handrail.tools.results import Result
from handrail.tools.service import Service

MOST_WAITED_SECONDS = 120
_MOST_REQUESTS = 10


class Api(Service):
    _description: Description | None = None
    _operations: Mapping[str, Operation]

    @cached_property
    def _source(self) -> Source:
        return Source(self.config, self.secrets)

    def load(self) -> Mapping[str, ToolSpec]:
        description, config = self._source.description(), self.config
        self._base = base_address(description, config, self.secrets.fill(config.url or ""))
        if description is self._description:
            return self.tools
        given = {name.lower() for name in (*config.headers, *config.query, *self._base.params)}
        every = list(operations_of(description, given))
        chosen = [
            each for each in every if is_listed(each, config) and config.offers(f"{self.name}.{each.name}")
        ]
        usable = {f"{self.name}.{each.name}": each for each in chosen if not each.problem}
        if not usable:
            cause = (
                f"{chosen[0].name}: {chosen[0].problem}"
                if chosen
                else 'Its "operations" match none of the API\'s.'
            )
            raise HandrailError(f"{cause} `handrail connections operations {self.name}` lists them.")
        self._operations, self._description = usable, description
        unlisted = [each for each in every if not is_listed(each, config)]
        self.tools = ListedTools(
            {name: self._tool(each) for name, each in usable.items()},
            lambda: [self._tool(each) for each in unlisted if not each.problem],
        )
        return self.tools

    async def call(self, tool: str, arguments: dict[str, Any], delivery: Delivery) -> Result:
        operation, reads = self._operations[tool], self.tools[tool].read_only
        assert self._description
        sign_in = (
            SignIn(self.name, self.config, self.secrets, self._description, self._base)
            if self.config.oauth
            else None
        )
        request = await anyio.to_thread.run_sync(self._request, operation, arguments, abandon_on_cancel=True)
        if header := operation.call.idempotency_header:
            request.headers[header] = str(uuid.uuid5(uuid.NAMESPACE_OID, delivery.identity))
        give_up, rejected = time.monotonic() + MOST_WAITED_SECONDS, None
        for attempt in range(_MOST_REQUESTS):
            token = await sign_in.token(rejected) if sign_in else None
            request.headers.update({"Authorization": f"Bearer {token}"} if token else {})
            response, content = await self._send(request, delivery)
            status, wait = response.status_code, responses.seconds_to_wait(response)
            wait = max(min(2**attempt, 30) if wait is None else wait, 0.1)
            if response.is_success:
                return responses.result_of(response, content, operation.call.accept, self.secrets.credentials)
            if status == httpx2.codes.UNAUTHORIZED:
                delivery.sent -= 1
                if not token or rejected:
                    advice = (
                        f"Run `handrail connections sign-in {self.name}`"
                        if token
                        else "Check its key or password"
                    )
                    raise HandrailError(f"{responses.words_in(response, content)}. {advice}.")
                rejected = token
            elif status == httpx2.codes.TOO_MANY_REQUESTS and reads and time.monotonic() + wait < give_up:
                await anyio.sleep(wait)
            elif response.is_client_error:
                raise ToolRefused(responses.words_in(response, content))
            elif response.has_redirect_location and (operation.reads or status in (307, 308)):
                delivery.sent -= 1
                request = self._redirected(request, response)
            else:
                raise HandrailError(f"Its server said: {responses.words_in(response, content)}")
        raise ToolRefused(responses.words_in(response, content))

    def _tool(self, operation: Operation) -> ToolSpec:
        # Only GET and HEAD are known to read. Many APIs search with POST, so a glob counts for it.
        hint = True if operation.reads else None if operation.method == "POST" else False
        reads, call = self.config.only_reads(f"{self.name}.{operation.name}", hint), operation.call
        return self.spec(operation.name, operation.summary, call.schema, reads=reads, gives=call.gives)

    def _request(self, operation: Operation, arguments: dict[str, Any]) -> httpx2.Request:
        config, fill = self.config, self.secrets.fill
        request = request_for(
            operation, arguments, self._base, {name: fill(each) for name, each in config.query.items()}
        )
        request.headers.update(
            {name: checked_header(name, fill(each).strip()) for name, each in config.headers.items()}
        )
        user, password = (
            fill(config.user or self._base.username),
            fill(config.password or self._base.password),
        )
        if user or password:
            self.secrets.remember(pair := base64.b64encode(f"{user}:{password}".encode()).decode())
            request.headers["Authorization"] = f"Basic {pair}"
        request.read()  # so that it can be sent again, where the server asks for that without acting
        return request

    async def _send(self, request: httpx2.Request, delivery: Delivery) -> tuple[httpx2.Response, bytes]:
        delivery.sent += 1
        try:
            return await exchange(request, self.config.timeout)
        except TimeoutError:
            raise HandrailError(self.silence()) from None
        except (httpx2.RequestError, OSError) as error:
            delivery.sent -= isinstance(
                error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError
            )
            raise HandrailError(describe_error(error, request.url.netloc.decode())) from None

    def _redirected(self, request: httpx2.Request, response: httpx2.Response) -> httpx2.Request:
        target = request.url.join(response.headers["Location"])
        if not is_same_server(target, self._base):
            raise HandrailError(
                f"It leads on to {target.scheme}://{target.host}, where Handrail doesn't follow."
            )
        return httpx2.Request(request.method, target, headers=request.headers, content=request.content)


def is_listed(operation: Operation, config: ConnectionConfig) -> bool:
    names = (operation.name, f"{operation.method} {operation.path}")
    return any(name == glob or fnmatchcase(name, glob) for name in names for glob in config.operations)


def base_address(description: Description, config: ConnectionConfig, url: str) -> httpx2.URL:
    """A description that is fetched may change, and must not be able to send the keys somewhere else."""
    try:
        base = httpx2.URL(url or description.server(config.variables))
        is_fetched = description.source.lower().startswith(("http://", "https://"))
        moved = is_fetched and not is_same_server(base, httpx2.URL(description.source))
    except httpx2.InvalidURL:
        raise HandrailError('Its "url" is not a valid address. Correct it in mcp.json.') from None
    if not base.host or re.search(r"[{}]|%7B", str(base), re.IGNORECASE):
        raise HandrailError('Its description gives no whole address. Put the API\'s under "url" in mcp.json.')
    if not url and (moved or (base.scheme == "http" and not is_this_machine(base.host))):
        raise HandrailError(
            f'Its description sends calls to {base}. If that is right, put it under "url" in mcp.json.'
        )
    return base
