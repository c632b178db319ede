"""A REST API on loopback. It answers as the test has scripted, and keeps every request."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

TEXT = {"type": "string"}
HANG_UP, STALL = "hang up", "stall"


def parameter(name, place="query", **more):
    return {"name": name, "in": place, "schema": TEXT, **more}


def body(kind="application/json", **properties):
    return {"required": True, "content": {kind: {"schema": {"type": "object", "properties": properties}}}}


PATHS = {
    "/people/{id}/leave": {
        "parameters": [parameter("id", "path", required=True)],
        "get": {
            "operationId": "listLeave",
            "summary": "List an employee's leave.",
            "parameters": [parameter("status"), parameter("X-Team", "header")],
        },
        "post": {
            "operationId": "createLeave",
            "summary": "Request leave.",
            "parameters": [parameter("Idempotency-Key", "header")],
            "requestBody": body(start={**TEXT, "format": "date"}, days={"type": "number"}),
        },
    }
}


@dataclass
class Answer:
    status: int = 200
    body: object = field(default_factory=dict)
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    method: str
    target: str
    headers: object
    content: bytes

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def query(self):
        return parse_qsl(urlsplit(self.target).query)


class ApiServer:
    def __init__(self, folder):
        self.file, self.requests = folder / "api.json", []
        self.answers = []
        """Given in turn, and the last one for ever. Each may be a function of the request."""
        self._stopping, api = threading.Event(), self

        class Handler(BaseHTTPRequestHandler):
            def serve(self):
                content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                api.requests.append(request := Request(self.command, self.path, self.headers, content))
                answer = api.answers.pop(0) if api.answers[1:] else next(iter(api.answers), Answer())
                answer = answer(request) if callable(answer) else answer
                if answer in (HANG_UP, STALL):
                    return api._stopping.wait(30 * (answer == STALL))
                data = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
                self.send_response(answer.status)
                for name, value in {
                    "Content-Type": "application/json",
                    "Content-Length": len(data),
                    **answer.headers,
                }.items():
                    self.send_header(name, value)
                self.end_headers()
                return self.wfile.write(data)

            do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = serve

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.describe(PATHS)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._stopping.set()
        self._server.shutdown()
        self._server.server_close()

    def describe(self, paths, **more):
        servers = [{"url": self.url + "/{version}", "variables": {"version": {"default": "v1"}}}]
        self.file.write_text(json.dumps({"openapi": "3.0.3", "servers": servers, "paths": paths, **more}))

    def entry(self, **keys):
        return {"openapi": str(self.file), "operations": ["*"], **keys}
