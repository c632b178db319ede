"""`handrail connections`: adding and removing, health, tools, sign-in and secrets."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from handrail import children, paths
from handrail.cli.streams import input_lines
from handrail.errors import HandrailError
from handrail.tools.errors import NotSent
from handrail.tools.secrets import SystemKeyring

if TYPE_CHECKING:
    from handrail.routines.tool_spec import ToolSpec
    from handrail.tools.config import ConnectionConfig
    from handrail.tools.config_file import ConfigFile, Entry


@click.group()
def connections() -> None:
    """Add and check the connections of mcp.json, sign in to them and keep their secrets."""


@connections.command("list")
def list_connections() -> None:
    """Connect to each server and show its tools. Exits 1 if one is offline."""
    configs = _configured()
    if not configs:
        click.echo(
            f"No connections are configured in {_file().path}. Add one with `handrail connections add`."
        )
        return

    from handrail.tools.connections import Connections

    offline = []
    locked = {name for name, each in _file().declared().items() if each.locked}
    with Connections(configs) as servers:
        servers.start(configs)
        for name in configs:
            tools = None
            # One that failed while an earlier one was awaited is not tried twice.
            if servers.health()[name].state != "offline":
                with suppress(NotSent):
                    tools = servers.tools(name)
            lock = " (locked by your organisation)" if name in locked else ""
            if tools is None:
                offline.append(name)
                click.echo(f"{name}: offline{lock}. {servers.health()[name].reason}")
                continue
            click.echo(f"{name}: ready{lock}")
            for tool in tools.values():
                summary = tool.description.strip().partition("\n")[0]
                _print(f"  {_access(tool)}  {tool.name}  {summary}")
    if offline:
        raise HandrailError(f"Offline: {', '.join(offline)}. The list above gives the reason and the fix.")


@connections.command()
@click.argument("name")
def test(name: str) -> None:
    """Connect to NAME and count its tools. No tool is called."""
    from handrail.tools.connections import Connections

    with Connections({name: _named(name)}, secrets=SystemKeyring()) as servers:
        click.echo(f"{name}: ready. Tools: {len(servers.tools(name))}.")


@connections.command("tools")
@click.argument("name")
@click.argument("words", nargs=-1)
def browse_tools(name: str, words: tuple[str, ...]) -> None:
    """Test the connection NAME, and describe its tools that mention all the WORDS."""
    from handrail.tools.browsing import matching, parameters
    from handrail.tools.connections import Connections

    config = _named(name)
    with Connections({name: config}, secrets=SystemKeyring()) as servers:
        tools = servers.tools(name).values()
    shown = matching(tools, " ".join(words))
    for tool in shown:
        explored = "  (open to exploring)" if tool.read_only and config.explores(tool.name) else ""
        _print(f"{_access(tool)}  {tool.name}{explored}")
        for line in tool.description.strip().splitlines():
            _print(f"       {line}")
        for each in parameters(tool):
            facts = ", ".join(filter(None, [each.kind, "required" if each.required else "optional"]))
            _print(f"       - {each.name} ({facts}) {each.description}")
    click.echo(f"{name}: ready. {len(shown)} of {len(tools)} tools shown.")


@connections.command()
@click.argument("name", metavar="NAME|FILE")
@click.argument("words", nargs=-1)
def operations(name: str, words: tuple[str, ...]) -> None:
    """List an API's operations that mention all the WORDS. A star marks those in use."""
    from handrail.tools.config import ConnectionConfig
    from handrail.tools.openapi.browsing import overview_of

    config = ConnectionConfig(openapi=name) if "." in name else _named(name)
    if not config.openapi:
        raise HandrailError(
            f'"{name}" has no "openapi". `handrail connections tools {name}` lists its tools.'
        )
    found = overview_of(config, SystemKeyring()).operations
    for each in found:
        about = f"Can't be used. {each.problem}" if each.problem else each.summary
        if all(
            word.casefold() in f"{each.name} {each.method} {each.path} {about}".casefold() for word in words
        ):
            _print(f"{'*' if each.is_chosen else ' '} {each.name}  {each.method} {each.path}  {about[:90]}")
    click.echo(f"{sum(not each.problem for each in found)} of {len(found)} operations can be used.")


@connections.command("try")
@click.argument("tool", metavar="NAME.TOOL")
@click.argument("arguments", nargs=-1, metavar="[PARAMETER=VALUE]...")
def try_tool(tool: str, arguments: tuple[str, ...]) -> None:
    """Call a tool that only reads, and show its result."""
    from handrail.tools.trying import try_read

    name, _, bare = tool.partition(".")
    typed = {key: value for key, _, value in (each.partition("=") for each in arguments)}
    for line in try_read(name, _named(name), SystemKeyring(), bare, typed).splitlines():
        _print(line)


_KEYRING = click.option(
    "--keyring/--no-keyring", default=None, help="Move written-out secrets to the keyring."
)


def _entry_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(
        (
            click.argument("name"),
            click.argument("command", nargs=-1),
            click.option("--url", help="The server's address, in place of a COMMAND."),
            click.option("--openapi", metavar="FILE|URL", help="An API's description."),
            click.option(
                "--operation", "operations", multiple=True, metavar="GLOB", help="Of the API. Repeatable."
            ),
            click.option("--sheets", metavar="PATH", help="A spreadsheet, or a folder of them."),
            click.option("--smtp", metavar="HOST:PORT", help="A mail server."),
            click.option("--from", "from", metavar="ADDRESS", help="The sender of its mail."),
            click.option("--to", multiple=True, metavar="GLOB", help="Who its mail may go to. Repeatable."),
            click.option("--user", help="For an API or a mail server."),
            click.option("--password", metavar="${keyring:NAME}", help="For that user."),
            click.option("--header", "headers", multiple=True, metavar="'NAME: VALUE'", help="Repeatable."),
            click.option("--env", multiple=True, metavar="NAME=VALUE", help="Repeatable."),
            click.option("--oauth/--no-oauth", default=None, help="Sign in with the browser."),
            click.option(
                "--read-only", multiple=True, metavar="GLOB", help="Tools that only read; '' for none."
            ),
            click.option(
                "--explore", multiple=True, metavar="GLOB", help="Tools to explore; '*' all, '' none."
            ),
            click.option("--timeout", type=float, metavar="SECONDS", help="To connect, and for each call."),
            _KEYRING,
        )
    ):
        command = option(command)
    return command


@connections.command()
@_entry_options
def add(name: str, keyring: bool | None, **options: Any) -> None:
    """Add the connection NAME: `add hr --url https://…` or `add hr -- COMMAND ARGUMENTS`."""
    _save({name: _with_options({}, options)}, keyring, replace=False)


@connections.command()
@_entry_options
def edit(name: str, keyring: bool | None, **options: Any) -> None:
    """Change the connection NAME. Each option given replaces its key; the other keys stay."""
    _save({name: _with_options(_file().own(name), options)}, keyring, replace=True)


@connections.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--replace", is_flag=True, help="Replace connections of the same name.")
@_KEYRING
def paste(file: BinaryIO, replace: bool, keyring: bool | None) -> None:
    """Add the connections of an mcpServers block, from FILE or standard input."""
    from handrail.text_files import decode_text
    from handrail.tools.config_file import read_pasted

    source = getattr(file, "name", "<stdin>")
    _save(read_pasted(decode_text(file.read(), source), source), keyring, replace=replace)


@connections.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove the connection NAME. Its secrets stay in the keyring."""
    _file().remove(name)
    click.echo(f"Removed {name}.")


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
        value = "".join(input_lines()).rstrip("\n")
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


def _file() -> "ConfigFile":
    from handrail.tools.config_file import ConfigFile

    return ConfigFile(paths.home_folder(), paths.machine_folder())


def _with_options(entry: "Entry", options: dict[str, Any]) -> "Entry":
    from handrail.tools.config_file import edited

    plain = ("url", "oauth", "timeout", "openapi", "sheets", "smtp", "from", "user", "password")
    changes = {key: options[key] for key in plain if options[key] is not None}
    for key in (
        each for each in ("openapi", "sheets") if not re.search(r"://|^\$|^$", changes.get(each, ""))
    ):
        changes[key] = str(
            Path(changes[key]).expanduser().absolute()
        )  # the file's own paths start from the home
    if changes.get("oauth") and isinstance(entry.get("oauth"), dict):
        del changes["oauth"]  # it has its details already
    if command := options["command"]:
        changes |= {"command": command[0], "args": list(command[1:])}
    for key, separator in (("headers", ":"), ("env", "=")):
        pairs = [each.partition(separator) for each in options[key] if each]
        if not all(name.strip() and found for name, found, _ in pairs):
            raise HandrailError(f'Write each of the connection\'s "{key}" as NAME{separator}VALUE.')
        if options[key]:
            changes[key] = {name.strip(): value.strip() for name, _, value in pairs}
    for key, globs in (
        ("readOnly", options["read_only"]),
        *((key, options[key]) for key in ("explore", "operations", "to")),
    ):
        if globs:
            changes[key] = list(filter(None, globs))
    if changes.get("explore") == ["*"]:
        changes["explore"] = True
    return edited(entry, changes)


def _save(entries: "dict[str, Entry]", move: bool | None, *, replace: bool) -> None:
    from handrail.tools.plain_secrets import plain_secrets

    file = _file()
    labels = ", ".join(label for entry in entries.values() for label in plain_secrets(entry))
    if labels and move is None and sys.stdin.isatty():
        move = click.confirm(f"Move these secrets to the system keyring: {labels}?", default=True)
    moved = file.add(entries, replace=replace, keyring=SystemKeyring() if move else None)
    _print(f"Saved {', '.join(entries)} in {file.path}.")
    if moved:
        _print(f"Moved to the keyring: {', '.join(moved)}.")
    elif labels and move is None:
        _print(f"The file spells out {labels}. Move them with `handrail connections edit NAME --keyring`.")


def _access(tool: "ToolSpec") -> str:
    return "read " if tool.read_only else "write"


def _print(line: str) -> None:
    """A server's text can't steer the terminal."""
    click.echo("".join(filter(str.isprintable, line)).rstrip())


def _configured() -> "dict[str, ConnectionConfig]":
    from handrail.tools.config import load_connections

    return load_connections(paths.home_folder(), paths.machine_folder())


def _named(name: str) -> "ConnectionConfig":
    """One of mcp.json's, or of the demo's, which any pack may call."""
    from handrail.settings import load_settings
    from handrail.wiring import connection_configs

    configs = connection_configs(load_settings(paths.home_folder(), paths.machine_folder()))
    if name not in configs:
        known = ", ".join(_configured()) or "none"
        raise HandrailError(
            f'There is no connection "{name}" (configured: {known}). '
            "Add it to mcp.json, or with `handrail connections add`."
        )
    return configs[name]


def _open_browser(url: str) -> None:
    click.echo(f"Approve the sign-in in your browser. If none opens, visit {url}")
    children.open_browser(url)
