import ipaddress
import json
import socket
import ssl
import sys
import threading
from datetime import UTC, datetime, timedelta

import pytest
import uvicorn
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from mcp.server.mcpserver import Context, MCPServer
from pydantic import BaseModel

from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from tools.support import eventually, finish, value_of
from tools.web_server import EVENTS, JSON, WebServer

REFUSAL = '{"jsonrpc": "2.0", "id": ID, "error": {"code": -32602, "message": "No days left"}}'
both_transports = pytest.mark.parametrize("path", ["/mcp", "/sse"])


class Desk(BaseModel):
    desk: str


@pytest.fixture
def sdk_server(path, monkeypatch):
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)
    server = MCPServer("desks")

    @server.tool()
    async def book(context: Context) -> Desk:
        await context.report_progress(1, 2, "Looking")
        return (await context.elicit("Which desk?", Desk)).data

    app = server.sse_app() if path == "/sse" else server.streamable_http_app()
    runner = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=runner.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}{path}"
        runner.should_exit = True
        thread.join()


@both_transports
def test_a_server_on_the_sdk_reports_progress_asks_and_answers(sdk_server, connect):
    seen = []
    call = connect(hr=ConnectionConfig(url=sdk_server)).call("hr.book", {})
    assert call.wait(threading.Event(), lambda *progress: seen.append(progress)).message == "Which desk?"
    call.answer({"desk": "4B"})
    assert call.wait(threading.Event(), lambda *progress: seen.append(progress)).value == {"desk": "4B"}
    assert seen == [(1, 2, "Looking")]


@both_transports
def test_a_bearer_token_is_sent_and_never_shown(web, connect, keyring, path):
    web.token = keyring["hr"] = "hunter2"
    hr = connect(
        hr=ConnectionConfig(url=web.origin + path, headers={"Authorization": "Bearer ${keyring:hr}"})
    )
    assert value_of(hr, "hr.save") == "saved"
    with pytest.raises(ToolRefused, match=r"^bad Bearer \*\*\*$"):
        value_of(hr, "hr.save", complain=True)
    web.token = "rotated"
    for _ in ("in the session", "while connecting"):
        with pytest.raises(NotSent, match=r"HTTP 401.*Check the token"):
            value_of(hr, "hr.save")
    assert len(web.calls) == 2


@pytest.mark.parametrize(
    "arguments",
    [
        {"hang_up": True},
        {"status": 502, "body": "Bad gateway", "kind": "text/html"},
        {"status": 504, "body": REFUSAL},
        {"status": 403, "body": '{"error": "blocked"}'},
        {"status": 303},
        {"status": 202},
        {"status": 200, "body": "<h1>Done</h1>", "kind": "text/html"},
        {"status": 200, "body": '{"jsonrpc": "2.0", "id'},
        {"status": 200, "body": "", "kind": EVENTS},
        {"status": 200, "body": "data: {\n\n", "kind": EVENTS},
        {"status": 200, "body": "id: 1\nretry: 1\ndata:\n\n", "kind": EVENTS},
    ],
    ids=json.dumps,
)
def test_a_failure_after_the_call_left_is_unknown_and_never_repeated(web, connect, arguments, capfd, caplog):
    hr = connect(hr=ConnectionConfig(url=web.url))
    with pytest.raises(OutcomeUnknown) as raised:
        finish(hr.call("hr.save", arguments))
    assert "did not answer within" not in str(raised.value)
    assert value_of(hr, "hr.save") == "saved"
    hr.close()
    assert web.calls == [arguments, {}]
    assert (capfd.readouterr(), caplog.records) == (("", ""), [])


@pytest.mark.parametrize(
    ("arguments", "reason"), [({"hang_up": True}, "closed|broke"), ({"status": 500}, "HTTP 500")]
)
def test_a_failure_on_the_older_transport_is_unknown(web, connect, arguments, reason):
    with pytest.raises(OutcomeUnknown, match=reason):
        finish(connect(hr=ConnectionConfig(url=f"{web.origin}/sse")).call("hr.save", arguments))
    assert web.calls == [arguments]


@pytest.mark.parametrize("status", [200, 400])
def test_the_servers_own_error_is_a_refusal(web, connect, status):
    with pytest.raises(ToolRefused, match=r"^No days left$"):
        value_of(connect(hr=ConnectionConfig(url=web.url)), "hr.save", status=status, body=REFUSAL)


def test_a_server_that_has_gone_is_not_sent_to(web, connect):
    hr = connect(hr=ConnectionConfig(url=web.url))
    hr.tools("hr")
    web.stop()
    for _ in ("in the session", "while connecting"):
        with pytest.raises(NotSent, match=r"127\.0\.0\.1:\d+ can't be reached"):
            value_of(hr, "hr.save")


def test_an_event_stream_that_ended_is_reopened_before_the_next_call(web, connect):
    hr = connect(hr=ConnectionConfig(url=f"{web.origin}/sse"))
    hr.tools("hr")
    web.events.put(None)
    assert eventually(lambda: hr.health()["hr"].state == "offline")
    assert value_of(hr, "hr.save") == "saved"


def test_a_forgotten_session_is_not_sent_to_and_is_replaced(web, connect):
    hr = connect(hr=ConnectionConfig(url=web.url))
    hr.tools("hr")
    web.session = "second"
    with pytest.raises(NotSent, match="forgotten the session"):
        value_of(hr, "hr.save")
    assert value_of(hr, "hr.save") == "saved"
    assert web.calls == [{}]


def test_after_a_pause_a_forgotten_session_is_replaced_unnoticed(web, connect, monkeypatch):
    monkeypatch.setattr("handrail.tools.session._FRESH_SECONDS", 0)
    hr = connect(hr=ConnectionConfig(url=web.url))
    hr.tools("hr")
    web.session = "second"
    assert value_of(hr, "hr.save") == "saved"
    assert web.calls == [{}]


def test_a_redirect_within_the_server_is_followed(web, connect):
    assert value_of(connect(hr=ConnectionConfig(url=f"{web.origin}/moved")), "hr.save") == "saved"
    assert web.calls == [{}]


def test_a_wrong_address_or_header_is_named_without_its_secret(web, connect, keyring):
    keyring["hr"] = "hunter2\nhunter2"
    servers = connect(
        path=ConnectionConfig(url=f"{web.origin}/wrong?key=hunter2"),
        header=ConnectionConfig(url=web.url, headers={"Key": "${keyring:hr}"}),
        address=ConnectionConfig(url="${keyring:hr}"),
    )
    for name, advice in {"path": 'HTTP 404.*"url"', "header": '"Key"', "address": '"url"'}.items():
        with pytest.raises(NotSent, match=advice) as raised:
            servers.tools(name)
        assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(("path", "kind"), [("/mcp", JSON), ("/mcp", EVENTS), ("/sse", EVENTS)])
def test_large_results_work_up_to_the_limit(web, connect, monkeypatch, path, kind):
    monkeypatch.setattr("handrail.tools.http_link.MAX_MESSAGE_BYTES", 21_000_000)
    hr = connect(hr=ConnectionConfig(url=web.origin + path))
    assert len(value_of(hr, "hr.save", size=20_000_000, kind=kind)) == 20_000_000
    with pytest.raises(OutcomeUnknown, match="over the limit"):
        value_of(hr, "hr.save", size=22_000_000, kind=kind)


def write_private_certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=Acme")
    address = x509.IPAddress(ipaddress.ip_address("127.0.0.1"))
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([address]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + private)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a test can't stand in for the system's store")
def test_a_company_authority_is_trusted_once_it_is_in_the_systems_store(connect, tmp_path, monkeypatch):
    authority = tmp_path / "acme.pem"
    write_private_certificate(authority)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(authority)
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    with WebServer(tls) as web:
        hr = connect(hr=ConnectionConfig(url=web.url))
        with pytest.raises(NotSent, match=r"not trusted.*system's trust store"):
            value_of(hr, "hr.save")
        # Stands in for installing it: OpenSSL says where the system keeps its store.
        system = ssl.get_default_verify_paths()._replace(openssl_cafile=str(authority))
        monkeypatch.setattr("ssl.get_default_verify_paths", lambda: system)
        assert value_of(hr, "hr.save") == "saved"
