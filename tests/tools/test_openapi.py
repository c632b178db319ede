import base64
import email
import json
import threading
from urllib.parse import parse_qsl, urlsplit

import httpx2
import pytest

from handrail.errors import HandrailError
from handrail.tools import oauth
from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from tools.api_server import HANG_UP, PATHS, STALL, TEXT, Answer, ApiServer, body, parameter
from tools.support import finish, value_of

KEY = "s3cret-key-0123456789"
FILE = {
    "name": "收据.pdf",
    "media_type": "application/pdf",
    "base64": base64.b64encode(b"\0\xff%PDF").decode(),
}
OLD = """
swagger: '2.0'
host: example.test
basePath: /api
paths:
  /claims:
    get:
      parameters:
        - {name: tags, in: query, type: array, items: {type: string}}
        - {name: paid, in: query, type: string, enum: [yes, no, 012]}
    post:
      parameters: [{name: claim, in: body, schema: {$ref: '#/definitions/Claim'}}]
  /claims/{id}/image:
    post:
      operationId: add image
      parameters:
        - {name: file, in: formData, type: file, required: true}
        - {name: note, in: formData, type: string}
  /broken:
    post:
      parameters: [{name: x, in: body, schema: {$ref: '#/definitions/Gone'}}]
definitions:
  Base:
    required: [id, amount]
    properties: {id: {readOnly: true}, amount: {type: number, minimum: 0, exclusiveMinimum: true}}
  Claim:
    allOf:
      - {$ref: '#/definitions/Base'}
      - {properties: {parent: {$ref: '#/definitions/Claim'}, odd: {$ref: 'x.yaml'}}}
"""


@pytest.fixture
def hr(api, connect, keyring):
    keyring["hr"] = KEY
    return lambda **keys: connect(
        hr=ConnectionConfig(**api.entry(**{"headers": {"X-Key": "${keyring:hr}"}} | keys))
    )


def test_only_listed_operations_exist_and_only_get_reads(api, hr):
    assert list(hr(operations=["list*"]).tools("hr")) == ["hr.listLeave"]
    api.describe({"/x": {method: {} for method in ("get", "post", "delete")}})
    assert [each.read_only for each in hr().tools("hr").values()] == [True, False, False]
    assert [each.read_only for each in hr(readOnly=["*_x"]).tools("hr").values()] == [True, True, False]
    with pytest.raises(NotSent, match="match none"):
        hr(operations=[]).tools("hr")


def test_an_old_and_partly_broken_description_is_used(api, hr, tmp_path):
    (tmp_path / "old.yaml").write_text(OLD)
    connections = hr(openapi=str(tmp_path / "old.yaml"), url=api.url)
    tools = connections.tools("hr")
    assert list(tools) == ["hr.get_claims", "hr.post_claims", "hr.add_image"]
    claim = tools["hr.post_claims"]
    assert (claim.required, list(claim.parameters)) == (["amount"], ["amount", "parent", "odd"])
    assert not claim.accepts("amount", 0) and tools["hr.get_claims"].accepts("paid", "012")
    value_of(connections, "hr.get_claims", tags=["a", "b"], paid="no")
    value_of(connections, "hr.add_image", id="7", file=FILE, note="é")
    assert api.requests[0].target == "/claims?tags=a%2Cb&paid=no"
    sent = api.requests[1]
    parts = email.message_from_bytes(
        f"Content-Type: {sent.headers['Content-Type']}\n\n".encode() + sent.content
    )
    assert [each.get_payload(decode=True) for each in parts.get_payload()] == [b"\0\xff%PDF", "é".encode()]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: [", "not valid YAML"),
        ('{"openapi": ', "not valid JSON"),
        ("<html>", "not an OpenAPI"),
        ("a: " + "[" * 90_000, "can be read"),
    ],
    ids=range(4),
)
def test_a_file_that_is_no_description_is_named(api, hr, text, cause):
    api.file.write_text(text)
    with pytest.raises(NotSent, match=cause):
        hr().tools("hr")


def test_an_operation_can_be_added_or_mended_and_a_changed_file_is_read_again(api, hr):
    mended = {
        "/people/{id}/leave": {"post": {"requestBody": body(note=TEXT)}},
        "/ping": {"get": {"operationId": "ping"}},
    }
    connections = hr(paths=mended)
    assert list(connections.tools("hr")["hr.createLeave"].parameters) == ["start", "days", "note", "id"]
    api.describe({})
    assert list(connections.tools("hr")) == ["hr.ping", "hr.post_people_id_leave"][::-1]


def test_each_argument_goes_to_its_place_with_the_credentials(api, hr):
    connections = hr(user="sam", password="pw", query={"tenant": "t1"})
    assert value_of(connections, "hr.createLeave", id="E1", start="2027-03-15", days=1.5) == {}
    (sent,) = api.requests
    assert (sent.method, sent.target) == ("POST", "/v1/people/E1/leave?tenant=t1")
    assert json.loads(sent.content) == {"start": "2027-03-15", "days": 1.5}
    assert (sent.headers["X-Key"], sent.headers["Authorization"]) == (KEY, "Basic c2FtOnB3")
    assert sent.headers["Accept"] == "application/json" and len(sent.headers["Idempotency-Key"]) == 36


def test_form_and_raw_bodies_and_a_file_that_comes_back(api, hr):
    raw = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "byte"}}}}
    form = body("application/x-www-form-urlencoded", a=TEXT, b={"type": "boolean"})
    api.describe({"/x": {"post": {"requestBody": form}, "put": {"requestBody": raw}}})
    headers = {
        "Content-Type": "application/pdf",
        "Content-Disposition": 'attachment; filename="../../slip.pdf"',
    }
    connections, api.answers = (
        hr(),
        [Answer(201, b"", {"Location": "/x/7"}), Answer(200, b"\0\xff%PDF", headers)],
    )
    assert value_of(connections, "hr.post_x", a="1&b=2", b=True) == {"location": "/x/7"}
    assert value_of(connections, "hr.put_x", body=FILE) == FILE | {"name": "slip.pdf", "size": 6}
    assert [each.content for each in api.requests] == [b"a=1%26b%3D2&b=true", b"\0\xff%PDF"]


def test_a_value_cannot_change_the_path_the_query_or_a_header(api, hr):
    connections = hr()
    value_of(connections, "hr.listLeave", id="a/b?c#d%2e{id}", status="x&all=1 #")
    assert api.requests.pop().target == "/v1/people/a%2Fb%3Fc%23d%252e%7Bid%7D/leave?status=x%26all%3D1%20%23"
    for arguments in (
        {"id": ".."},
        {"id": "."},
        {"id": ""},
        {"id": "../E2"},
        {"id": "1", "X-Team": "a\r\nX-Admin: 1"},
    ):
        with pytest.raises(NotSent):
            value_of(connections, "hr.listLeave", **arguments)
    assert not api.requests


@pytest.mark.parametrize(
    ("answer", "outcome", "words"),
    [
        (Answer(422, {"title": "Invalid", "errors": [{"message": "Overlaps"}]}), ToolRefused, "Overlaps"),
        (
            Answer(400, {"Message": "No", "Elements": [{"Errors": [{"Message": "Locked"}]}]}),
            ToolRefused,
            "No Locked",
        ),
        (Answer(403, b"", {"X-Acme-Error-Message": "Not yours"}), ToolRefused, "Not yours"),
        (Answer(409, {"message": f"timeout for {KEY}"}), ToolRefused, r"timeout for \*\*\*"),
        (Answer(404, b"<html><head><title>x</title></head><h1>Gone</h1>"), ToolRefused, r"^Gone \(HTTP 404"),
        (Answer(429, {}, {"Retry-After": "0"}), ToolRefused, "429"),
        (Answer(401), NotSent, "Check its key"),
        (Answer(500, {"message": "Oops"}), OutcomeUnknown, "Oops"),
        (Answer(504, b""), OutcomeUnknown, "504"),
        (Answer(302, b"", {"Location": "/login"}), OutcomeUnknown, "302"),
        (Answer(200, b"<html>Sign in", {"Content-Type": "text/html"}), OutcomeUnknown, "web page"),
        (Answer(200, b'{"id": '), OutcomeUnknown, "not whole JSON"),
        (Answer(200, b"{}", {"Content-Length": 90}), OutcomeUnknown, "broke"),
        (HANG_UP, OutcomeUnknown, "broke"),
        (STALL, OutcomeUnknown, "did not answer"),
    ],
)
def test_a_write_leaves_once_and_ends_truthfully(api, hr, answer, outcome, words):
    api.answers = [answer]
    with pytest.raises(outcome, match=words):
        value_of(hr(timeout=1), "hr.createLeave", id="1")
    assert len(api.requests) == 1


def test_nothing_left_when_the_server_is_down_or_a_secret_is_missing(api, hr, keyring):
    connections = hr()
    api.stop()
    with pytest.raises(NotSent, match="can't be reached"):
        value_of(connections, "hr.createLeave", id="1")
    keyring.clear()
    with pytest.raises(NotSent, match="no secret"):
        value_of(connections, "hr.createLeave", id="1")


def test_a_cancelled_write_that_had_left_is_unknown(api, hr):
    cancel = threading.Event()
    api.answers = [lambda _: cancel.set() or STALL]
    with pytest.raises(OutcomeUnknown):
        hr().call("hr.createLeave", {"id": "1"}).wait(cancel, print)


def test_a_read_waits_out_a_429_but_not_for_ever(api, hr):
    api.answers = [
        Answer(429, {}, {"Retry-After": "0.2"}),
        Answer(200, [{"key": KEY}]),
        Answer(429, {}, {"Retry-After": "900"}),
    ]
    assert value_of(hr(), "hr.listLeave", id="1") == [{"key": "***"}]
    with pytest.raises(ToolRefused, match="429"):
        value_of(hr(), "hr.listLeave", id="1")


def test_credentials_go_to_no_other_server(api, hr, tmp_path):
    (tmp_path / "other").mkdir()
    with ApiServer(tmp_path / "other") as other:
        api.answers = [
            Answer(307, b"", {"Location": "/v2/leave"}),
            Answer(),
            Answer(307, b"", {"Location": other.url}),
        ]
        connections = hr()
        value_of(connections, "hr.createLeave", id="1", days=2)
        assert (api.requests[1].path, api.requests[1].content) == ("/v2/leave", b'{"days": 2}')
        for tool, more in (
            ("createLeave", {}),
            ("listLeave", {}),
            ("listLeave", {"next page": f"{other.url}/v1/people/1/leave"}),
        ):
            with pytest.raises(NotSent, match="doesn't follow"):
                finish(connections.call(f"hr.{tool}", {"id": "1", **more}))
        assert not other.requests
        other.answers = [Answer(200, api.file.read_bytes())]
        assert hr(openapi=f"{other.url}/api.json", url=api.url).tools("hr")
        assert "X-Key" not in other.requests[0].headers
        with pytest.raises(NotSent, match='put it under "url"'):
            hr(openapi=f"{other.url}/api.json").tools("hr")


def test_a_description_cannot_choose_an_unencrypted_address(api, hr):
    api.describe(PATHS, servers=[{"url": "http://hr.example.test"}])
    with pytest.raises(NotSent, match='put it under "url"'):
        hr().tools("hr")


def test_each_employee_signs_in_and_a_token_is_renewed(api, connect, keyring):
    flow = {"authorizationCode": {"authorizationUrl": "/authorize", "tokenUrl": "/token"}}
    api.describe(PATHS, components={"securitySchemes": {"own": {"type": "oauth2", "flows": flow}}})
    valid, asked = [], {}

    def serve(request):
        if request.path != "/token":
            return Answer(200, ["ok"]) if request.headers["Authorization"] in valid[-1:] else Answer(401)
        if "Authorization" not in request.headers:
            return Answer(401, {"error": "invalid_client"})
        asked.update(parse_qsl(request.content.decode()))
        valid.append(f"Bearer access{len(valid)}")
        return Answer(
            200, {"access_token": valid[-1][7:], "refresh_token": f"r{len(valid)}", "expires_in": 3600}
        )

    def approve(url):
        query = dict(parse_qsl(urlsplit(url).query))
        assert query["code_challenge_method"] == "S256" and query["scope"] == "leave"
        answers = ({"state": "forged", "code": "bad"}, {"state": query["state"], "code": "good"})
        threading.Thread(
            target=lambda: [httpx2.get(query["redirect_uri"], params=each) for each in answers]
        ).start()

    api.answers = [serve]
    config = ConnectionConfig(
        **api.entry(oauth={"clientId": "app", "clientSecret": "shh", "scopes": ["leave"]})
    )
    connections = connect(hr=config)
    with pytest.raises(NotSent, match="sign-in hr"):
        value_of(connections, "hr.createLeave", id="1")
    oauth.sign_in("hr", config, keyring, approve)
    assert asked["code"] == "good" and asked["code_verifier"]
    valid.append("Bearer revoked")
    assert value_of(connections, "hr.createLeave", id="1") == ["ok"] and asked["refresh_token"] == "r1"
    oauth.sign_out("hr", config, keyring)
    assert not keyring
    with pytest.raises(HandrailError, match="not be encrypted"):
        unsafe = api.entry(oauth={"clientId": "app", "tokenUrl": "http://login.example.test/token"})
        oauth.sign_in("hr", ConnectionConfig(**unsafe), keyring, approve)


def test_a_clients_own_credentials_need_no_browser(api, hr):
    api.describe(
        PATHS | {"/x": {"get": {"parameters": [parameter("Authorization", "header", required=True)]}}}
    )
    api.answers = [Answer(200, {"access_token": "own"}), Answer()]
    value_of(hr(oauth={"clientId": "app", "clientSecret": "shh", "tokenUrl": "/token"}), "hr.get_x")
    assert (
        b"client_credentials" in api.requests[0].content
        and api.requests[1].headers["Authorization"] == "Bearer own"
    )
