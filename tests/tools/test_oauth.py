import threading

import httpx2
import pytest

from handrail.errors import HandrailError
from handrail.tools import oauth
from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import NotSent, ToolRefused
from tools.support import value_of


def approve(url):
    threading.Thread(target=httpx2.get, args=(url,), kwargs={"follow_redirects": True}).start()


@pytest.fixture
def config(web, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda url: pytest.fail("a browser was opened"))
    web.token = "not issued"
    return ConnectionConfig(url=web.url, oauth=True)


def test_sign_in_use_renewal_and_sign_out(web, config, connect, keyring, home):
    hr = connect(hr=config)
    with pytest.raises(NotSent, match="handrail connections sign-in hr"):
        value_of(hr, "hr.save")

    oauth.sign_in("hr", config, keyring, approve)
    assert value_of(hr, "hr.save") == "saved"
    assert web.refresh_token in "".join(keyring.values())
    assert [file.name for file in home.iterdir() if file.stat().st_size] == []

    web.token = "expired"
    with pytest.raises(ToolRefused, match=r"^bad Bearer \*\*\*$"):
        value_of(hr, "hr.save", complain=True)
    assert web.calls == [{}, {"complain": True}]

    renewed = web.refresh_token
    assert oauth.sign_out("hr", config, keyring) is True
    assert renewed not in "".join(keyring.values())
    with pytest.raises(NotSent, match="sign-in hr"):
        value_of(hr, "hr.save")


def test_a_revoked_sign_in_stops_the_call_before_the_tool(web, config, connect, keyring):
    oauth.sign_in("hr", config, keyring, approve)
    hr = connect(hr=config)
    hr.tools("hr")
    web.token = web.refresh_token = "revoked"
    with pytest.raises(NotSent, match="sign-in hr"):
        value_of(hr, "hr.save")
    assert web.calls == []


def test_a_registered_client_signs_in(web, config, connect, keyring):
    keyring["client"] = "hunter2"
    options = {"issuer": web.origin, "clientId": "handrail", "clientSecret": "${keyring:client}"}
    registered = ConnectionConfig(url=web.url, oauth=options | {"redirectUri": "http://127.0.0.1:0/callback"})
    oauth.sign_in("hr", registered, keyring, approve)
    assert value_of(connect(hr=registered), "hr.save") == "saved"


def test_signing_in_says_what_is_missing(web, config, keyring):
    with pytest.raises(HandrailError, match='"oauth": true'):
        oauth.sign_in("hr", ConnectionConfig(url=web.url), keyring, approve)
    web.stop()
    with pytest.raises(HandrailError, match="Check the network"):
        oauth.sign_in("hr", config, keyring, approve)
