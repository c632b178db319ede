"""Where Handrail's files live."""

import logging
import os
import sys
from functools import cache
from pathlib import Path

import platformdirs

from handrail import ownership
from handrail.errors import HandrailError

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "_data"
# A wheel carries `resources/`, `routines/` and the catalogue inside the package; a checkout has them on top.
DATA_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]
NO_MACHINE_FOLDER = Path(sys.executable, "ignored-machine-folder")
"""Under a file, where nothing is and nothing can be made."""
_OBEYED = ("settings.toml", "mcp.json", "packs", "trusted-keys", "models")


def home_folder() -> Path:
    """Settings, connections, the database and caches."""
    return _from_environment("HANDRAIL_HOME") or platformdirs.user_data_path("handrail", appauthor=False)


def models_folder() -> Path:
    """Downloaded models. It does not move with the home, so that homes share the large files."""
    default = platformdirs.user_data_path("handrail-models", appauthor=False)
    return _from_environment("HANDRAIL_MODELS") or default


def machine_folder() -> Path:
    """What IT manages. One that is not an administrator's is ignored: it could start programs for anyone."""
    if ownership.is_foreign(place := _machine_place()):
        _log_once(why_ignored())
        return NO_MACHINE_FOLDER
    return place


def why_ignored() -> str:
    place = _machine_place()
    return (
        f"{place} is ignored, since no administrator owns it, or anyone can change it. "
        f"An administrator who trusts what it holds can run {ownership.handing_over(place)}."
    )


def require_admins_files(machine: Path) -> None:
    """To ignore IT's folder over one foreign file would let a user lift its rules by adding a file."""
    if machine != _machine_place():
        return
    inside = (path for name in _OBEYED for path in ownership.foreign_under(machine / name))
    if foreign := machine if ownership.is_foreign(machine) else next(inside, None):
        raise HandrailError(
            f"{foreign} can't be trusted, since no administrator owns it, or anyone can change it. "
            f"Ask your admin to delete it, or to run {ownership.handing_over(machine)}."
        )


@cache
def _log_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)


def _machine_place() -> Path:
    """No variable moves it, or a user could escape its settings."""
    if sys.platform == "win32":
        # Not `site_data_path`, which obeys WIN_PD_OVERRIDE_COMMON_APPDATA.
        from platformdirs.windows import get_win_folder_via_ctypes

        return Path(get_win_folder_via_ctypes("CSIDL_COMMON_APPDATA"), "Handrail")
    if sys.platform == "darwin":
        return Path("/Library/Application Support/Handrail")
    return Path("/etc/handrail")


def _from_environment(name: str) -> Path | None:
    value = os.environ.get(name)
    return Path(value).expanduser().absolute() if value else None
