"""OAuth sign-in through the SDK. Only `sign_in` opens a browser; a call merely uses and renews tokens."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import anyio
from mcp.client.oauth import (
    AuthorizationRequiredError,
    OAuthApp,
    OAuthError,
    PreRegistrationRequiredError,
    RegisteredClient,
    ServerSettings,
    UserAuth,
    authorize_in_browser,
)

from handrail.errors import HandrailError
from handrail.tools.config import ConnectionConfig
from handrail.tools.http_client import HttpClient
from handrail.tools.openapi.api import base_address
from handrail.tools.openapi.loading import Source
from handrail.tools.openapi.sign_in import SignIn
from handrail.tools.sdk_logs import silence_sdk_logs
from handrail.tools.secrets import NoKeyring, Secrets, SecretStore
from handrail.tools.token_store import KeyringTokenStore

_T = TypeVar("_T")


def sign_in(name: str, config: ConnectionConfig, store: SecretStore, open_url: Callable[[str], None]) -> None:
    """Returns once the user has approved at the address given to `open_url`, which must not block."""
    if config.openapi:
        return _for_an_api(name, config, store, lambda api: anyio.run(api.in_browser, open_url))

    async def show(url: str) -> None:
        open_url(url)

    return _run(name, config, store, lambda auth: authorize_in_browser(auth, open_url=show))


def sign_out(name: str, config: ConnectionConfig, store: SecretStore) -> bool:
    """Deletes the tokens, and returns whether the server revoked them too."""
    if config.openapi:
        _for_an_api(name, config, store, SignIn.forget)
        return False
    return _run(name, config, store, lambda auth: auth.delete_tokens())


def stored_sign_in(config: ConnectionConfig, secrets: Secrets) -> UserAuth:
    assert config.url and config.oauth
    url, options = secrets.fill(config.url), config.oauth
    # Fails now, with the reason, when there is no keyring; the SDK would keep retrying.
    secrets.store.get("oauth")
    issuer = secrets.fill(options.issuer) if options.issuer else None
    try:
        client = None
        if issuer and options.client_id:
            secret = secrets.fill(options.client_secret) if options.client_secret else None
            client = RegisteredClient(
                issuer=issuer, client_id=secrets.fill(options.client_id), client_secret=secret
            )
        settings = ServerSettings(
            client=client,
            issuer=issuer,
            scopes=options.scopes,
            redirect_uri=options.redirect_uri,
            allow_fixed_redirect_uri=bool(issuer),
        )
        app = OAuthApp(
            "Handrail",
            store=KeyringTokenStore(secrets.store),
            server_settings={url: settings},
            http_client_factory=HttpClient,
        )
        return app.auth(url, user_id="local")
    except ValueError as error:
        problem = secrets.mask(str(error))
        raise HandrailError(f'Its "url" or "oauth" is wrong ({problem}). Correct it in mcp.json.') from None


def describe(error: OAuthError, name: str) -> str:
    again = f"`handrail connections sign-in {name}`"
    if isinstance(error.__cause__, NoKeyring):
        return str(error.__cause__)
    if isinstance(error, AuthorizationRequiredError):
        return f"It needs you to sign in. Run {again}."
    if isinstance(error, PreRegistrationRequiredError):
        return (
            f"Handrail must be registered with {error.issuer} for the redirect address {error.redirect_uri}. "
            'Put the "issuer", "clientId" and "redirectUri" under "oauth" in mcp.json.'
        )
    return f"Signing in failed: {error}. Check the network, then run {again}."


def _for_an_api(
    name: str, config: ConnectionConfig, store: SecretStore, action: Callable[[SignIn], None]
) -> None:
    if not config.oauth:
        raise HandrailError(f'The connection "{name}" has no sign-in. Give it "oauth" in mcp.json.')
    secrets = Secrets(store)
    try:
        description = Source(config, secrets).description()
        action(
            SignIn(
                name,
                config,
                secrets,
                description,
                base_address(description, config, secrets.fill(config.url or "")),
            )
        )
    except HandrailError as error:
        raise HandrailError(secrets.mask(str(error))) from None


def _run(
    name: str, config: ConnectionConfig, store: SecretStore, action: Callable[[UserAuth], Awaitable[_T]]
) -> _T:
    if not (config.url and config.oauth):
        raise HandrailError(
            f'The connection "{name}" has no sign-in. Give it a "url" and "oauth": true in mcp.json.'
        )
    silence_sdk_logs()
    secrets = Secrets(store)
    try:
        return anyio.run(action, stored_sign_in(config, secrets))
    except OAuthError as error:
        raise HandrailError(secrets.mask(describe(error, name))) from None
