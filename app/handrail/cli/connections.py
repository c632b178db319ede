"""`handrail connections`: health, sign-in and secrets."""

import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from handrail import paths
from handrail.errors import HandrailError
from handrail.tools.errors import NotSent
from handrail.tools.secrets import SystemKeyring

if TYPE_CHECKING:
    from handrail.tools.config import ConnectionConfig


@click.group()
def connections() -> None:
    """Check the MCP servers of mcp.json, sign in to them and keep their secrets."""


@connections.command("list")
def list_connections() -> None:
    """Connect to each server and show its tools. Exits 1 if one is offline."""
    configs = _configured()
    if not configs:
        click.echo(f"No connections are configured. Add them to {paths.home_folder() / 'mcp.json'}.")
        return

    from handrail.tools.connections import Connections

    offline = []
    with Connections(configs) as servers:
        servers.start(configs)
        for name in configs:
            tools = None
            # One that failed while an earlier one was awaited is not tried twice.
            if servers.health()[name].state != "offline":
                with suppress(NotSent):
                    tools = servers.tools(name)
            if tools is None:
                offline.append(name)
                click.echo(f"{name}: offline. {servers.health()[name].reason}")
                continue
            click.echo(f"{name}: ready")
            for tool in tools.values():
                summary = tool.description.strip().partition("\n")[0]
                line = f"  {'read ' if tool.read_only else 'write'}  {tool.name}  {summary}"
                click.echo("".join(filter(str.isprintable, line)).rstrip())
    if offline:
        raise HandrailError(f"Offline: {', '.join(offline)}. The list above gives the reason and the fix.")


@connections.command("sign-in")
@click.argument("name")
def sign_in(name: str) -> None:
    """Sign in to the connection NAME in the browser."""
    from handrail.tools import oauth

    oauth.sign_in(name, _named(name), SystemKeyring(), _open_browser)
    click.echo(f"Signed in to {name}.")


@connections.command("sign-out")
@click.argument("name")
def sign_out(name: str) -> None:
    """Delete the tokens of the connection NAME."""
    from handrail.tools import oauth

    revoked = oauth.sign_out(name, _named(name), SystemKeyring())
    click.echo(f"Signed out of {name}." + (" Its server revoked the tokens." if revoked else ""))


@connections.group()
def secret() -> None:
    """Keep values for ${keyring:NAME} in the system keyring."""


@secret.command("set")
@click.argument("name")
def set_secret(name: str) -> None:
    """Store a secret, read from a hidden prompt or from standard input."""
    keyring = SystemKeyring()
    keyring.get(name)  # with no keyring, say so before the secret is typed
    if sys.stdin.isatty():
        value = click.prompt(f"Value of {name}", hide_input=True)
    else:
        value = sys.stdin.read().rstrip("\r\n")
    if not value:
        raise HandrailError("The secret is empty, so nothing was stored. Type it or pipe it in.")
    keyring.set(name, value)
    click.echo(f"Stored. Write ${{keyring:{name}}} in mcp.json to use it.")


@secret.command("delete")
@click.argument("name")
def delete_secret(name: str) -> None:
    """Remove a secret."""
    if not SystemKeyring().delete(name):
        raise HandrailError(f'The keyring has no secret "{name}". Check the name in mcp.json.')
    click.echo(f"Deleted {name}.")


def _configured() -> "dict[str, ConnectionConfig]":
    from handrail.tools.config import load_connections

    return load_connections(paths.home_folder(), paths.machine_folder())


def _named(name: str) -> "ConnectionConfig":
    configs = _configured()
    if name not in configs:
        known = ", ".join(configs) or "none"
        raise HandrailError(f'There is no connection "{name}" (configured: {known}). Add it to mcp.json.')
    return configs[name]


def _open_browser(url: str) -> None:
    click.echo(f"Approve the sign-in in your browser. If none opens, visit {url}")
    # Some browsers return only when they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
