"""OAuth for an API: each employee's own sign-in with PKCE, or the client's. Tokens stay in the keyring."""

import base64
import hashlib
import json
import secrets as randomness
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import anyio
import httpx2
from filelock import AsyncFileLock

from handrail.errors import HandrailError
from handrail.paths import home_folder
from handrail.proxies import is_this_machine
from handrail.tools.config import ConnectionConfig
from handrail.tools.http_client import describe_error, exchange
from handrail.tools.openapi.callback import Callback
from handrail.tools.openapi.description import Description, mapping
from handrail.tools.openapi.responses import words_in
from handrail.tools.results import value_in
from handrail.tools.secrets import Secrets

_MARGIN_SECONDS = 30
_FLOWS = ("authorizationCode", "accessCode", "clientCredentials", "application")


class SignIn:
    def __init__(
        self,
        name: str,
        config: ConnectionConfig,
        secrets: Secrets,
        description: Description,
        base: httpx2.URL,
    ) -> None:
        assert config.oauth
        self._name, self._config, self._options, self._secrets = name, config, config.oauth, secrets
        flows = {
            kind: mapping(flow)
            for each in description.sign_ins()
            for kind, flow in (mapping(each.get("flows")) or {str(each.get("flow")): each}).items()
        }
        flow = next((flows[kind] for kind in _FLOWS if kind in flows), {})
        self._asks_at, token_url = (
            self._safe(base, given or flow.get(key))
            for given, key in (
                (self._options.authorization_url, "authorizationUrl"),
                (self._options.token_url, "tokenUrl"),
            )
        )
        if token_url is None or not self._options.client_id:
            raise HandrailError(
                'Its "oauth" needs a "clientId", and a "tokenUrl" where the description has none.'
            )
        self._token_url = token_url
        identity = f"{base.host} {token_url} {self._options.client_id} {self._options.scopes}"
        self._entry = f"oauth/api/{hashlib.sha256(identity.encode()).hexdigest()[:32]}"

    async def token(self, rejected: str | None) -> str:
        """A refresh token may work only once, so the window and a command must not both spend it."""
        async with AsyncFileLock(home_folder() / "api-sign-in.lock"):
            stored = await anyio.to_thread.run_sync(self._secrets.store.get, self._entry)
            kept = json.loads(stored or "{}")
            if not kept or kept["access"] == rejected or (kept["expires"] or float("inf")) < time.time():
                if kept.get("refresh"):
                    with anyio.CancelScope(shield=True):  # its successor must not be lost
                        kept = await self._ask(
                            {"grant_type": "refresh_token", "refresh_token": kept["refresh"]}
                        )
                elif self._asks_at is None:
                    kept = await self._ask({"grant_type": "client_credentials", **self._scopes})
                else:
                    raise HandrailError(f"It needs you to sign in. {self._again}")
        self._secrets.remember(kept["access"])
        return str(kept["access"])

    async def in_browser(self, open_url: Callable[[str], None]) -> None:
        if self._asks_at is None:
            await self.token(None)
            return
        verifier, state = randomness.token_urlsafe(48), randomness.token_urlsafe(24)
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=").decode()
        with Callback(self._options.redirect_uri, state) as callback:
            asked = {"response_type": "code", "client_id": self._client, "redirect_uri": callback.address}
            proof = {"state": state, "code_challenge": challenge, "code_challenge_method": "S256"}
            open_url(str(self._asks_at.copy_merge_params(asked | proof | self._scopes)))
            code = await anyio.to_thread.run_sync(callback.code)
        grant = {"grant_type": "authorization_code", "code": code, "code_verifier": verifier}
        await self._ask(grant | {"redirect_uri": callback.address})

    def forget(self) -> None:
        self._secrets.store.delete(self._entry)

    @property
    def _client(self) -> str:
        return self._secrets.fill(self._options.client_id or "")

    @property
    def _scopes(self) -> dict[str, str]:
        return {"scope": " ".join(self._options.scopes)} if self._options.scopes else {}

    @property
    def _again(self) -> str:
        return f"Run `handrail connections sign-in {self._name}`."

    async def _ask(self, grant: dict[str, str]) -> dict[str, Any]:
        """Servers differ in where they take a client's secret. A try that is turned away spends nothing."""
        self._secrets.remember(grant.get("refresh_token", ""))
        client, secret = self._client, self._secrets.fill(self._options.client_secret or "")
        pair = base64.b64encode(f"{quote(client, safe='')}:{quote(secret, safe='')}".encode()).decode()
        ways: list[tuple[dict[str, str], dict[str, str]]] = [
            ({"client_secret": secret} if secret else {}, {})
        ]
        for in_form, headers in ways + [({}, {"Authorization": f"Basic {pair}"})] * bool(secret):
            form, headers = grant | {"client_id": client} | in_form, headers | {"Accept": "application/json"}
            try:
                request = httpx2.Request("POST", self._token_url, data=form, headers=headers)
                response, content = await exchange(request, self._config.timeout)
            except (httpx2.RequestError, OSError) as error:
                raise HandrailError(describe_error(error, self._token_url.host)) from None
            answer = mapping(value_in(content.decode(errors="replace")))
            if response.status_code != httpx2.codes.UNAUTHORIZED and answer.get("error") != "invalid_client":
                break
        if not isinstance(token := answer.get("access_token"), str) or not (
            token.isascii() and token.isprintable()
        ):
            cause = words_in(response, b"" if response.is_success and "error" not in answer else content)
            raise HandrailError(f"Signing in failed: {cause}. {self._again}")
        lifetime = str(answer.get("expires_in"))
        kept = {
            "access": token,
            "refresh": answer.get("refresh_token") or grant.get("refresh_token"),
            "expires": time.time() + int(lifetime) - _MARGIN_SECONDS if lifetime.isdecimal() else None,
        }
        await anyio.to_thread.run_sync(self._secrets.store.set, self._entry, json.dumps(kept))
        return kept

    def _safe(self, base: httpx2.URL, address: Any) -> httpx2.URL | None:
        url = base.join(self._secrets.fill(str(address))) if address else None
        if url and url.scheme != "https" and not (url.scheme == "http" and is_this_machine(url.host)):
            raise HandrailError(f"Signing in at {url.host} would not be encrypted. Give an https address.")
        return url
