"""Waits on this computer for the browser to come back from a sign-in."""

import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit

from handrail.errors import HandrailError
from handrail.proxies import is_this_machine

PATIENCE_SECONDS = 300
_ANY_PORT = "http://127.0.0.1:0/callback"


class Callback:
    def __init__(self, registered: str | None, state: str) -> None:
        place, self._answer = urlsplit(registered or _ANY_PORT), dict[str, str]()
        if place.scheme != "http" or not is_this_machine(place.hostname or ""):
            raise HandrailError(f'Its "redirectUri" must be on this computer, as {_ANY_PORT} is.')
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            timeout = 3  # a browser may open a connection that it never uses

            def do_GET(self) -> None:
                given = dict(parse_qsl(urlsplit(self.path).query))
                answer.update(given if given.get("state") == state else {})
                self.send_response(200 if answer else 404)
                self.send_header("Content-Type", "text/plain")
                self.end_headers()
                self.wfile.write(b"You can close this page, and go back to Handrail." if answer else b"")

            def log_message(self, format: str, *args: Any) -> None:
                """The address holds the code."""

        try:
            self._server = HTTPServer(("127.0.0.1", 80 if place.port is None else place.port), Handler)
        except (OSError, ValueError) as error:
            raise HandrailError(f'The port of its "redirectUri" can\'t be used ({error}). Free it.') from None
        self._server.timeout = 1
        self.address = place.geturl().replace(":0/", f":{self._server.server_port}/")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.server_close()

    def code(self) -> str:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not self._answer and time.monotonic() < give_up:
            self._server.handle_request()
        if "code" not in self._answer:
            cause = (
                self._answer.get("error_description")
                or self._answer.get("error")
                or "nobody approved it in time"
            )
            raise HandrailError(f"Signing in failed: {cause[:200]}.")
        return self._answer["code"]
