import threading
from types import SimpleNamespace

import httpx2
import pytest

from handrail import proxies
from handrail.errors import HandrailError
from handrail.tools import oauth
from handrail.tools.config import ConnectionConfig
from support.proxies import system_proxy
from tools.support import value_of


def approve(url):
    options = {"follow_redirects": True, "trust_env": False}
    threading.Thread(target=httpx2.get, args=(url,), kwargs=options).start()


@pytest.mark.parametrize("path", ["/mcp", "/sse"])
def test_a_server_on_the_bypass_list_keeps_its_token_from_the_proxy(web, connect, path):
    web.token = "hunter2"
    config = ConnectionConfig(url=web.origin + path, headers={"Authorization": "Bearer hunter2"})
    with system_proxy(bypass=["*.0.0.1"]) as proxy:
        assert value_of(connect(hr=config), "hr.save") == "saved"
    assert proxy.seen == []


def test_signing_in_renewing_and_signing_out_keep_to_the_list(web, connect, keyring):
    config = ConnectionConfig(url=web.url, oauth=True)
    web.token = "not issued"
    with system_proxy(bypass=["127.*"]) as proxy:
        oauth.sign_in("hr", config, keyring, approve)
        web.token = "expired"
        assert value_of(connect(hr=config), "hr.save") == "saved"
        assert oauth.sign_out("hr", config, keyring)
    assert proxy.seen == []


def test_any_other_server_is_reached_through_the_proxy(web, connect):
    with system_proxy(bypass=["*.example.com"]) as proxy, pytest.raises(HandrailError, match="HTTP 502"):
        value_of(connect(hr=ConnectionConfig(url=web.url)), "hr.save")
    assert set(proxy.seen) == {web.url} and web.calls == []


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_this_machine_needs_no_place_on_the_list(monkeypatch, platform):
    monkeypatch.setattr(proxies, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr("urllib.request.proxy_bypass", lambda host: host == "hr.example.com:8443")
    direct = [
        "http://127.0.0.1:80/",
        "http://[::1]:80/",
        "http://localhost",
        "https://me@hr.example.com:8443",
    ]
    assert all(map(proxies.bypasses_proxy, direct)) and not proxies.bypasses_proxy("https://hr.example.com")
