"""The HTTP client for MCP, for APIs and for signing in."""

import ssl
from contextlib import aclosing

import anyio
import httpx2

from handrail import __version__
from handrail.errors import HandrailError
from handrail.proxies import bypasses_proxy
from handrail.tools.results import MAX_MESSAGE_BYTES, TOO_LARGE


class HttpClient(httpx2.AsyncClient):
    """httpx2 takes the system's proxy, but not the list of hosts that must be kept from it."""

    def _transport_for_url(self, url: httpx2.URL) -> httpx2.AsyncBaseTransport:
        return self._transport if bypasses_proxy(str(url)) else super()._transport_for_url(url)


async def exchange(request: httpx2.Request, seconds: float) -> tuple[httpx2.Response, bytes]:
    """On a new socket: a reused one's failure is ambiguous, but failing to open one proves nothing left."""
    request.headers.setdefault("User-Agent", f"Handrail/{__version__}")
    request.extensions["timeout"] = httpx2.Timeout(None, connect=seconds * 0.9).as_dict()
    content = bytearray()
    with anyio.fail_after(seconds):
        async with HttpClient() as client, aclosing(await client.send(request, stream=True)) as response:
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_MESSAGE_BYTES:
                    raise HandrailError(TOO_LARGE)
    return response, bytes(content)


def describe_error(error: Exception, host: str) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in str(error) or isinstance(error.__context__, ssl.SSLError):
        return (
            f"The certificate of {host} is not trusted ({error}). "
            "Add your company's certificate authority to the system's trust store."
        )
    if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
        return f'{host} can\'t be reached. Check the network or VPN, and the "url" in mcp.json.'
    return f"The connection to {host} broke ({type(error).__name__}). Check the network or VPN."
