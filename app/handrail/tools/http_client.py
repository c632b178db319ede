"""The HTTP client for MCP and for signing in."""

import httpx2

from handrail.proxies import bypasses_proxy


class HttpClient(httpx2.AsyncClient):
    """httpx2 takes the system's proxy, but not the list of hosts that must be kept from it."""

    def _transport_for_url(self, url: httpx2.URL) -> httpx2.AsyncBaseTransport:
        return self._transport if bypasses_proxy(str(url)) else super()._transport_for_url(url)
