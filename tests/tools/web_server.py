"""An MCP server on loopback with no SDK, which can fail as gateways do and acts as its own OAuth server."""

import base64
import hashlib
import json
import queue
import sys
import threading
import uuid
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

JSON = "application/json"
EVENTS = "text/event-stream"


class WebServer(ThreadingHTTPServer):
    def handle_error(self, request, client_address):
        # A client that hangs up mid-answer is expected, and tests check that standard error stays empty.
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/mcp"
        self.calls = []
        """The arguments of each call that was let through to the tool."""
        self.session = "first"
        self.token = None
        """When set, requests must carry it."""
        self.refresh_token = None
        self.code_challenge = None
        self.events = queue.SimpleQueue()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.events.put(None)
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def respond(self, status, body="", kind=JSON, **headers):
        with suppress(OSError):
            self.send_response(status)
            for name, value in {"Content-Type": kind, **headers}.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def turns_away(self):
        if self.server.token and self.headers["Authorization"] != f"Bearer {self.server.token}":
            self.respond(401, WWW_Authenticate=f'Bearer resource_metadata="{self.server.origin}/resource"')
        elif self.headers.get("Mcp-Session-Id", self.server.session) != self.server.session:
            self.respond(404)
        else:
            return False
        return True

    def do_GET(self):
        server, address = self.server, urlsplit(self.path)
        match address.path:
            case "/sse" if not self.turns_away():
                self.respond(200, "event: endpoint\ndata: /messages\n\n", EVENTS)
                with suppress(OSError):
                    for event in iter(server.events.get, None):
                        self.wfile.write(f"data: {event}\n\n".encode())
            case "/resource" | "/.well-known/oauth-protected-resource/mcp":
                self.respond(200, {"resource": server.url, "authorization_servers": [server.origin]})
            case "/.well-known/oauth-authorization-server":
                names = ("authorization", "token", "registration", "revocation")
                endpoints = {f"{name}_endpoint": f"{server.origin}/{name}" for name in names}
                supported = {
                    "response_types_supported": ["code"],
                    "code_challenge_methods_supported": ["S256"],
                }
                self.respond(200, {"issuer": server.origin, **endpoints, **supported})
            case "/authorization":
                query = dict(parse_qsl(address.query))
                server.code_challenge = query["code_challenge"]
                approval = urlencode({"code": "approved", "state": query["state"]})
                self.respond(302, Location=f"{query['redirect_uri']}?{approval}")
            case "/mcp":
                self.respond(405)
            case path if path != "/sse":
                self.respond(404)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        match self.path:
            case "/registration":
                self.respond(201, json.loads(body) | {"client_id": "registered"})
            case "/token":
                self.issue_tokens(dict(parse_qsl(body)))
            case "/revocation":
                self.server.refresh_token = None
                self.respond(200)
            case "/moved":
                self.respond(307, Location="/mcp")
            case "/mcp" | "/messages":
                if not self.turns_away():
                    self.serve_mcp(json.loads(body))
            case _:
                self.respond(404, "Nothing here", "text/html")

    def issue_tokens(self, form):
        server = self.server
        if form["grant_type"] == "refresh_token":
            valid = form["refresh_token"] == server.refresh_token
        else:
            digest = hashlib.sha256(form["code_verifier"].encode()).digest()
            valid = base64.urlsafe_b64encode(digest).decode().rstrip("=") == server.code_challenge
        if not valid:
            return self.respond(400, {"error": "invalid_grant"})
        server.token, server.refresh_token = uuid.uuid4().hex * 100, uuid.uuid4().hex
        tokens = {"access_token": server.token, "refresh_token": server.refresh_token}
        return self.respond(200, tokens | {"token_type": "Bearer", "expires_in": 3600})

    def serve_mcp(self, request):
        match request.get("method"):
            case "initialize":
                info = {"name": "test", "version": "1"}
                self.reply(request, protocolVersion="2025-11-25", capabilities={"tools": {}}, serverInfo=info)
            case "tools/list":
                self.reply(request, tools=[{"name": "save", "inputSchema": {"type": "object"}}])
            case "tools/call":
                self.server.calls.append(request["params"]["arguments"])
                self.save(request, **request["params"]["arguments"])
            case _:
                self.respond(202)

    def save(self, request, status=None, body="", kind=JSON, size=0, hang_up=False, complain=False):
        if status:
            self.respond(status, body.replace("ID", str(request["id"])), kind, Location="/mcp")
        elif hang_up:
            self.server.events.put(None)
        else:
            text = f"bad {self.headers['Authorization']}" if complain else "x" * size or "saved"
            self.reply(request, kind, content=[{"type": "text", "text": text}], isError=complain)

    def reply(self, request, kind=JSON, **result):
        message = json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result})
        if self.path == "/messages":
            self.respond(202)
            self.server.events.put(message)
        else:
            body = message if kind == JSON else f"data: {message}\n\n"
            self.respond(200, body, kind, Mcp_Session_Id=self.server.session)
