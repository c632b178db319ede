"""A proxy in the settings of Windows or macOS: no variable names it, and it has a bypass list."""

import threading
import urllib.request
from contextlib import contextmanager
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append(self.path)
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_error(502)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def system_proxy(bypass):
    """It passes nothing on, and notes in `seen` what it was asked for. The list is matched as on macOS."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server, pytest.MonkeyPatch.context() as patch:
        server.seen, proxies = [], {"http": f"http://127.0.0.1:{server.server_port}"}
        patch.setattr("handrail.proxies._THIS_MACHINE", ())  # the tests' servers stand for distant ones
        patch.setattr(urllib.request, "getproxies", proxies.copy)
        patch.setattr("httpx2._utils.getproxies", proxies.copy)
        patch.setattr(
            urllib.request, "proxy_bypass", lambda host: any(fnmatch(host, each) for each in bypass)
        )
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()
