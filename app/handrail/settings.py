"""`settings.toml`, from the home and the machine folder."""

import os
import re
import sys
import tomllib
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, ValidationError, field_validator

from handrail.errors import HandrailError
from handrail.language.locales import usable_locale
from handrail.paths import require_admins_files
from handrail.suggestions import suggest
from handrail.system_locale import system_locale
from handrail.text_files import read_text

FILE_NAME = "settings.toml"
_PLAIN_WORDS = {
    "string_type": "write text in quotes",
    "bool_parsing": "write true or false",
    "list_type": 'write a list, such as ["employee"]',
    "model_type": "write a [user] line, with `id`, `name` and `roles` under it",
}


class User(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    id: str | None = None
    name: str = ""
    roles: list[str] = []
    id_from_login: bool = Field(False, exclude=True)


DEMO_USER = User(id="E1042", name="Sam Lee", roles=["employee", "manager"])
"""Who the demo's own routines run as when the settings name nobody."""


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    model: str | None = None
    model_server: str | None = None
    model_server_key: str | None = Field(None, repr=False)
    gpu: bool = True
    locale: str = Field(default_factory=system_locale)
    theme: Literal["system", "light", "dark"] = "system"
    show_internals: bool = False
    demo: bool | None = None
    retention_days: int | None = Field(None, ge=1)
    audit_retention_days: int | None = Field(None, ge=1)
    require_signed: bool = False
    allow_user_packs: bool = True
    allow_user_connections: bool = True
    watched_folder: str | None = None
    reports_folder: str | None = None
    user: User = User()
    _locked: frozenset[str] = PrivateAttr(frozenset())

    @property
    def locked(self) -> frozenset[str]:
        """The keys that the machine folder sets, with those under [user] as `user.id`."""
        return self._locked

    @field_validator("watched_folder", "reports_folder")
    @classmethod
    def _no_escapes(cls, folder: str | None) -> str | None:
        if folder and not folder.replace("\u3000", " ").isprintable():
            raise ValueError("a backslash was read as an escape. Put a Windows path in single quotes")
        return folder

    @field_validator("model_server")
    @classmethod
    def _web_address(cls, address: str | None) -> str | None:
        if address and not re.fullmatch(r"(?i)https?://[^\s/?#@]+(/[^\s?#]*)?", address.strip()):
            raise ValueError('write the server\'s address alone, such as "https://llm.example.com:8080"')
        return address and address.strip().rstrip("/").removesuffix("/v1")

    @field_validator("locale")
    @classmethod
    def _known_locale(cls, name: str) -> str:
        try:
            return usable_locale(name)
        except ValueError:
            raise ValueError(f"`{name}` is not a locale. Use one like `en_GB` or `zh_CN`") from None


def load_settings(home: Path, machine: Path) -> Settings:
    require_admins_files(machine)
    own, managed = _read(home / FILE_NAME), _read(machine / FILE_NAME)
    own_user, managed_user = own.get("user", {}), managed.get("user", {})
    if "id" in managed_user:
        own_user.pop("id_from_login", None)
    locked = {*managed, *(f"user.{key}" for key in managed_user)}
    if not Settings.model_validate(managed).allow_user_packs:
        own.pop("watched_folder", None)  # it would be a way to add packs
        locked.add("watched_folder")
    if is_managed(machine):  # where employees' words may go is for the admin alone
        own = {key: value for key, value in own.items() if not key.startswith("model_server")}
    user = User.model_validate({**own_user, **managed_user})
    if user.id_from_login:
        user = user.model_copy(update={"id": _login_name()})
        locked |= {"user.id"} if "id_from_login" in managed_user else set()
    settings = Settings.model_validate({**own, **managed, "user": user})
    settings._locked = frozenset(locked)
    return settings


def _login_name() -> str | None:
    """From the system itself: `getpass.getuser` would believe variables that the user can set."""
    try:
        if sys.platform == "win32":
            return os.getlogin()
        import pwd

        return pwd.getpwuid(os.getuid()).pw_name
    except (KeyError, OSError):
        return None


def is_managed(machine: Path) -> bool:
    return any((machine / name).exists() for name in (FILE_NAME, "mcp.json", "packs"))


def _read(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    text = read_text(path)
    try:
        data = tomllib.loads(text)
        Settings.model_validate(data)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = place[1] if place else len(text.splitlines())
        cause = str(error).partition(" (at ")[0]
        if re.search("[\xa0\u3000]", "".join(text.split("\n")[int(line) - 1 : int(line)])):
            cause += "; the line holds a no-break or full-width space"
        raise HandrailError(
            f'{path}:{line}: not valid TOML: {cause}. Write each setting once, like `locale = "en_GB"`, '
            "with a Windows path in single quotes."
        ) from None
    except ValidationError as error:
        raise HandrailError("\n".join(_describe(path, text, each) for each in error.errors())) from None
    if str(data.get("model", "")).lower().endswith(".gguf"):
        data["model"] = str(path.parent / Path(data["model"]).expanduser())
    for key in filter(data.get, ("watched_folder", "reports_folder")):
        data[key] = str(path.parent / Path(data[key]).expanduser())
    return data


def _describe(path: Path, text: str, error: Any) -> str:
    key = [part for part in error["loc"] if isinstance(part, str)][-1]
    starts = re.compile(rf"\s*\[?(\w+\.)?[\"']?{re.escape(key)}[\"']?\s*[=\]]")
    line = next((number for number, each in enumerate(text.splitlines(), 1) if starts.match(each)), 1)
    if error["type"] != "extra_forbidden":
        cause = _PLAIN_WORDS.get(error["type"]) or error["msg"].removeprefix("Value error, ")
        return f"{path}:{line}: `{key}`: {cause}."
    in_user = len(error["loc"]) > 1
    if in_user and key in Settings.model_fields:
        return f"{path}:{line}: `{key}` is not part of [user]. Move it above the [user] line."
    known = (User if in_user else Settings).model_fields
    return f"{path}:{line}: unknown setting `{key}`. {suggest(key, known)}"
