import json

import anyio
import pytest

from handrail.tools.secrets import NoKeyring, SystemKeyring
from handrail.tools.token_store import KeyringTokenStore


class CredentialManager(dict):
    room = 10_000

    def get_password(self, service, name):
        return self.get(name)

    def set_password(self, service, name, value):
        if len(value.encode("utf-16-le")) > 2560 or len(self) >= self.room:
            raise OSError(1783, "The stub received bad data")
        self[name] = value

    def delete_password(self, service, name):
        del self[name]


@pytest.fixture
def vault(monkeypatch):
    backend = CredentialManager()
    monkeypatch.setattr("keyring.get_keyring", lambda: backend)
    return backend


@pytest.mark.parametrize(
    "secret",
    ["", "short", "ab" * 640 + "c", "🔑" * 700, "xyz" * 40_000, "handrail-pieces 0123456789abcdef 2"],
    ids=lambda secret: str(len(secret)),
)
def test_a_secret_of_any_length_is_kept_replaced_and_deleted_whole(vault, secret):
    store = SystemKeyring()
    for value in ("earlier" * 500, secret):
        store.set("hr", value)
        assert store.get("hr") == value
    assert "earlier" not in "".join(vault.values())
    assert store.delete("hr") and vault == {} and not store.delete("hr")


def test_a_write_that_fails_halfway_leaves_the_old_secret_and_no_piece(vault):
    store = SystemKeyring()
    store.set("hr", "old" * 500)
    before, vault.room = dict(vault), len(vault) + 2
    with pytest.raises(NoKeyring):
        store.set("hr", "new" * 2000)
    assert vault == before


def test_a_secret_that_lacks_a_piece_is_not_used(vault):
    SystemKeyring().set("hr", "x" * 2000)
    del vault[next(iter(vault))]
    assert SystemKeyring().get("hr") is None


def test_what_earlier_versions_stored_still_opens(vault):
    heading = json.dumps({"pieces": ["oauth/1", "oauth/2"], "expires": None})
    vault.update({"hr": "x" * 5000, "oauth/key": heading, "oauth/1": "a" * 1000, "oauth/2": "b"})
    assert SystemKeyring().get("hr") == "x" * 5000
    tokens = KeyringTokenStore(SystemKeyring())
    assert anyio.run(tokens.compare_and_set, "key", "a" * 1000 + "b", "c" * 5000, None)
    assert anyio.run(tokens.get, "key") == "c" * 5000
    assert anyio.run(tokens.compare_and_set, "key", "c" * 5000, None, None)
    assert list(vault) == ["hr"]
