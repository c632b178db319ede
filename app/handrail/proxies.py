"""Which addresses are reached without the proxy."""

import sys
import urllib.request
from urllib.parse import urlsplit

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def bypasses_proxy(url: str) -> bool:
    """By NO_PROXY, or by the bypass list in the settings of Windows or macOS."""
    address = urlsplit(url)
    host = address.hostname or ""
    if host in _THIS_MACHINE and sys.platform in ("win32", "darwin"):
        return True  # there it goes without saying, so the list leaves it out
    # An entry may name the port, but on macOS `*.example.com` matches only a host without one.
    return any(urllib.request.proxy_bypass(each) for each in {host, address.netloc.rpartition("@")[2]})
