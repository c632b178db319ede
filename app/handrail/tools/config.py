"""The connections that `mcp.json` declares."""

import json
import re
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from handrail.errors import HandrailError
from handrail.settings import load_settings
from handrail.text_files import read_text

DEFAULT_TIMEOUT = 30.0
KINDS = {
    "openapi": ("url", "headers", "oauth", "operations", "paths", "variables", "query", "user", "password"),
    "sheets": ("decimal", "dates"),
    "smtp": ("from", "to", "user", "password"),
}
"""The connections that need no MCP server, each with its further keys."""
OWN_KEYS = {key for keys in KINDS.values() for key in keys} - {"url", "headers", "oauth"}

_EXAMPLE = '{"mcpServers": {"hr": {"command": "…"}}}'
_EXPECTED = {
    "args": 'a list of texts, such as ["--port", "80"]',
    "env": 'a map of texts, such as {"TOKEN": "${keyring:hr}"}',
    "headers": 'a map of texts, such as {"Authorization": "Bearer ${keyring:hr}"}',
    "type": '"stdio", "http" or "sse"',
    "timeout": "a number of seconds above zero",
    "readOnly": 'a list of tool names, such as ["get_balance"]',
    "explore": 'true, false or a list of tool globs, such as ["get_*"]',
    "writes": 'a list of tool names or globs, such as ["get_next_number"]',
    "anyone": 'a list of tool names or globs, such as ["find_person"]',
    "disabledTools": 'a list of tool names, such as ["delete_employee"]',
    "enabled": "true or false",
    "oauth": 'true, or a map of "issuer", "clientId", "clientSecret", "scopes" and "redirectUri"',
    "disabled": "true or false",
    "operations": 'a list of names or globs, such as ["get*", "createLeave"]',
    "paths": "a map in the form of the description's own paths",
    "query": 'a map of texts, such as {"api_key": "${keyring:hr}"}',
    "variables": 'a map of texts, such as {"region": "eu"}',
    "to": 'a list of addresses or globs, such as ["*@example.com"]',
    "decimal": '"." or ","',
    "dates": '"dmy" or "mdy"',
}
_JSON_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*")(\s*:)?|[{}\[\]]')


class _Section(BaseModel):
    # Unknown keys are let through, so that a file written for another app works as it is.
    model_config = ConfigDict(frozen=True, populate_by_name=True, extra="ignore", hide_input_in_errors=True)


class OAuthConfig(_Section):
    """With no `client_id`, Handrail registers itself with the authorization server."""

    issuer: str | None = None
    client_id: str | None = Field(default=None, alias="clientId")
    client_secret: str | None = Field(default=None, alias="clientSecret", repr=False)
    scopes: list[str] | None = None
    redirect_uri: str | None = Field(default=None, alias="redirectUri")
    authorization_url: str | None = Field(default=None, alias="authorizationUrl")
    token_url: str | None = Field(default=None, alias="tokenUrl")


class ConnectionConfig(_Section):
    command: str | None = None
    args: list[str] = Field(default_factory=list)
    env: dict[str, str] = Field(default_factory=dict, repr=False)
    cwd: str | None = None
    url: str | None = None
    headers: dict[str, str] = Field(default_factory=dict, repr=False)
    openapi: str | None = None
    operations: list[str] = Field(default_factory=list)
    paths: dict[str, Any] = Field(default_factory=dict)
    variables: dict[str, str] = Field(default_factory=dict)
    query: dict[str, str] = Field(default_factory=dict, repr=False)
    user: str | None = Field(default=None, repr=False)
    password: str | None = Field(default=None, repr=False)
    sheets: str | None = None
    decimal: Literal[".", ","] | None = None
    dates: Literal["dmy", "mdy"] | None = None
    smtp: str | None = None
    sender: str | None = Field(default=None, alias="from")
    to: list[str] = Field(default_factory=list)
    type: Literal["stdio", "http", "sse"] | None = None
    timeout: float = Field(default=DEFAULT_TIMEOUT, gt=0, allow_inf_nan=False, strict=True)
    read_only: list[str] = Field(default_factory=list, alias="readOnly")
    writes: list[str] = Field(default_factory=list)
    explore: bool | list[str] = False
    anyone: list[str] = Field(default_factory=list)
    disabled_tools: list[str] = Field(
        default_factory=list, validation_alias=AliasChoices("disabledTools", "disabled_tools", "excludeTools")
    )
    enabled_tools: list[str] | None = Field(
        default=None, validation_alias=AliasChoices("enabledTools", "enabled_tools", "includeTools")
    )
    oauth: OAuthConfig | None = None
    disabled: bool = False
    enabled: bool = True
    folder: Path | None = None
    """Where the file that declares it lies. Relative paths start here, wherever the app was started."""

    @field_validator("type", mode="before")
    @classmethod
    def _accept_other_spellings(cls, value: object) -> object:
        return "http" if value in ("streamable-http", "streamable_http", "streamableHttp") else value

    @model_validator(mode="before")
    @classmethod
    def _leave_other_apps_keys_alone(cls, entry: Any) -> Any:
        """An MCP server's entry may have a `user` or a `query` that means something else."""
        if isinstance(entry, dict) and entry.keys().isdisjoint(KINDS):
            return {key: value for key, value in entry.items() if key not in OWN_KEYS}
        return entry

    @field_validator("oauth", mode="before")
    @classmethod
    def _accept_a_switch(cls, value: object) -> object:
        if isinstance(value, bool):
            return {} if value else None
        return value

    @model_validator(mode="after")
    def _has_one_address(self) -> Self:
        if sum(map(bool, (self.command, self.url or self.openapi, self.sheets, self.smtp))) != 1:
            raise ValueError(
                'needs either a "command" to start or a "url" to reach, '
                'or else "openapi", "sheets" or "smtp". Give exactly one'
            )
        if self.smtp and not (self.sender and self.to):
            raise ValueError('needs "from", and "to" with the addresses that it may write to')
        if self.oauth and self.oauth.client_id and not (self.oauth.issuer or self.openapi):
            raise ValueError('has a "clientId" but no "issuer". Add the address of the server that issued it')
        if self.type and (self.type == "stdio") != bool(self.command):
            needed = "command" if self.type == "stdio" else "url"
            raise ValueError(f'has the type "{self.type}" but no "{needed}". Correct or remove "type"')
        if self.url and not self.url.lower().startswith(("http://", "https://", "${")):
            raise ValueError('has a "url" that is not a web address. Start it with https://')
        return self

    def offers(self, tool: str) -> bool:
        """Here and below, `connection.tool` may be named with or without its connection."""
        listed = self.enabled_tools is None or _matches(tool, self.enabled_tools)
        return listed and not _matches(tool, self.disabled_tools)

    def only_reads(self, tool: str, hint: bool | None) -> bool:
        """`hint` is the server's word. Only an exact name overrules a server that says its tool writes."""
        if _matches(tool, self.writes):
            return False
        named = bool({tool, tool.partition(".")[2]}.intersection(self.read_only))
        return named or (_matches(tool, self.read_only) if hint is None else hint)

    def may_mail(self, address: str) -> bool:
        return any(fnmatchcase(address.lower(), glob.lower()) for glob in self.to)

    def may_name_anyone(self, tool: str) -> bool:
        return _matches(tool, self.anyone)

    def explores(self, tool: str) -> bool:
        """Whether `explore` covers `connection.tool`. The caller must still check that it only reads."""
        return self.explore if isinstance(self.explore, bool) else _matches(tool, self.explore)


def load_connections(home: Path, machine: Path) -> dict[str, ConnectionConfig]:
    """The enabled connections of both folders. The machine's entry replaces the home's of the same name."""
    own = _read_file(home / "mcp.json") if load_settings(home, machine).allow_user_connections else {}
    declared = own | _read_file(machine / "mcp.json")
    return {name: config for name, config in declared.items() if config is not None}


def locked_connections(machine: Path) -> set[str]:
    """The names that the machine folder declares or switches off."""
    return set(_read_file(machine / "mcp.json"))


def _matches(tool: str, globs: list[str]) -> bool:
    bare = tool.partition(".")[2]
    return any(fnmatchcase(bare, glob) or fnmatchcase(tool, glob) for glob in globs)


def _read_file(path: Path) -> dict[str, ConnectionConfig | None]:
    return read_document(path)[1]


def read_document(path: Path) -> tuple[dict[str, Any], dict[str, ConnectionConfig | None]]:
    """The file's JSON, and each of its entries; None for a disabled one."""
    text = read_text(path) if path.exists() else ""
    document = parse_json(path, text) if text.strip() else {}
    lines = key_lines(path, text)
    if document == {}:
        return {}, {}
    key = servers_key(document)
    servers = document.get(key) if isinstance(document, dict) else None
    if not isinstance(servers, dict):
        line = lines.get((key,), 1)
        raise HandrailError(f'{path}:{line}: there is no "mcpServers" map. Write it as {_EXAMPLE}.')
    if key == "mcpServers" and document.get("servers"):
        raise HandrailError(
            f'{path}:{lines["servers",]}: the file has both "mcpServers" and "servers". Move them into one.'
        )
    return document, {name: read_entry(path, lines, name, entry) for name, entry in servers.items()}


def servers_key(document: Any) -> str:
    """Some apps call the map `servers`."""
    other = isinstance(document, dict) and "servers" in document and "mcpServers" not in document
    return "servers" if other else "mcpServers"


def parse_json(path: Path, text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise HandrailError(
            f"{path}:{error.lineno}: this is not valid JSON ({error.msg}, column {error.colno}). "
            "Check the commas and quotes, remove comments, and double each backslash."
        ) from None
    except (RecursionError, ValueError):
        raise HandrailError(f"{path}: a value is too deep or too long. Write it as {_EXAMPLE}.") from None


def key_lines(path: Path, text: str) -> dict[tuple[str, ...], int]:
    """The line of each key in valid JSON. A repeated key is an error, as `json` silently keeps the last."""
    lines: dict[tuple[str, ...], int] = {}
    open_keys: list[str] = []
    for token in _JSON_TOKEN.finditer(text):
        if token[0] in ("{", "["):
            # In a list, the position stands in for a key and so tells its maps apart.
            if open_keys and open_keys[-1].startswith("\0"):
                open_keys[-1] = f"\0{token.start()}"
            open_keys.append("\0")
        elif token[0] in ("}", "]"):
            open_keys.pop()
        elif token[2]:
            open_keys[-1] = json.loads(token[1])
            line = text.count("\n", 0, token.start()) + 1
            if first := lines.get(tuple(open_keys)):
                raise HandrailError(
                    f"{path}:{line}: {token[1]} is already set on line {first}. Remove or rename one of them."
                )
            lines[tuple(open_keys)] = line
    return lines


def read_entry(
    path: Path, lines: dict[tuple[str, ...], int], name: str, entry: Any
) -> ConnectionConfig | None:
    def problem(text: str, *keys: str) -> HandrailError:
        top = "mcpServers" if ("mcpServers", name) in lines else "servers"
        line = lines.get((top, name, *keys), lines[top, name])
        return HandrailError(f'{path}:{line}: the connection "{name}" {text}.')

    if not isinstance(entry, dict):
        raise problem('is not a map. Write it as {"command": "…"} or {"url": "…"}')
    if entry.get("disabled") is True or entry.get("enabled") is False:
        return None
    if not name or "." in name:
        raise problem('needs a name with no dot, since a tool is called "connection.tool". Rename it')
    try:
        config = ConnectionConfig.model_validate(entry | {"folder": path.parent.absolute()})
    except ValidationError as error:
        first = error.errors()[0]
        keys = [str(key) for key in first["loc"][:1]]
        if first["type"] == "value_error":
            raise problem(str(first["ctx"]["error"]), *keys) from None
        expected = _EXPECTED.get(keys[0], "a text in double quotes")
        raise problem(f'has a wrong "{keys[0]}". Make it {expected}', *keys) from None
    return config if config.enabled and not config.disabled else None
