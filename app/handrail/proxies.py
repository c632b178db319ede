"""How the web is reached: through the proxy or not, and with the system's certificates."""

import ssl
import sys
import urllib.request
from typing import Any
from urllib.parse import urlsplit

import truststore

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def is_this_machine(host: str) -> bool:
    return host.lower() in _THIS_MACHINE


def bypasses_proxy(url: str) -> bool:
    """By NO_PROXY, or by the bypass list in the settings of Windows or macOS."""
    address = urlsplit(url)
    host = address.hostname or ""
    if host in _THIS_MACHINE and sys.platform in ("win32", "darwin"):
        return True  # there it goes without saying, so the list leaves it out
    # An entry may name the port, but on macOS `*.example.com` matches only a host without one.
    return any(urllib.request.proxy_bypass(each) for each in {host, address.netloc.rpartition("@")[2]})


class _Proxies(urllib.request.ProxyHandler):
    def proxy_open(self, req: urllib.request.Request, proxy: str, type: str) -> Any:
        return None if bypasses_proxy(req.full_url) else super().proxy_open(req, proxy, type)


def web_opener() -> urllib.request.OpenerDirector:
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return urllib.request.build_opener(_Proxies(), urllib.request.HTTPSHandler(context=context))
