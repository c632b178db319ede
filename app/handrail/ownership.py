"""Whether a file or a folder is an administrator's, or something that an ordinary user could have written."""

import os
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

_ROOT = 0
# Administrators, SYSTEM and TrustedInstaller.
_WINDOWS_ADMINS = (
    "S-1-5-32-544",
    "S-1-5-18",
    "S-1-5-80-956008885-3418522649-1831038044-1853292631-2271478464",
)
# Everyone, Interactive, Authenticated Users and Users.
_WINDOWS_EVERYBODY = ("S-1-1-0", "S-1-5-4", "S-1-5-11", "S-1-5-32-545")
# Generic all; and the rights to change the owner, to change the rights, to delete, and to delete a child.
_WINDOWS_TAKING_OVER = 0x10000000 | 0x80000 | 0x40000 | 0x10000 | 0x40
# Generic write; and the rights to write and to append. On a folder they only let one add to it.
_WINDOWS_WRITING = 0x40000000 | 0x2 | 0x4


def is_foreign(path: Path) -> bool:
    """Whether it is there and is not an administrator's. Users may be let add to a folder, but no more."""
    try:
        return not (_is_admins_on_windows(path) if sys.platform == "win32" else _is_roots(path))
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        return True  # its owner can hide who that is


def foreign_under(path: Path) -> Iterator[Path]:
    """Of the path itself and all that it holds."""
    if is_foreign(path):
        yield path
    for folder, folders, files in os.walk(path):
        yield from filter(is_foreign, (Path(folder, name) for name in (*folders, *files)))


def handing_over(folder: Path) -> str:
    """The commands with which an administrator takes a folder over."""
    if sys.platform == "win32":
        return f'`takeown /a /r /f "{folder}"` and `icacls "{folder}" /reset /t`'
    return f'`sudo chown -R root "{folder}" && sudo chmod -R o-w "{folder}"`'


def _is_roots(path: Path) -> bool:
    link, target = path.lstat(), path.stat()
    only_to_add = stat.S_ISDIR(target.st_mode) and target.st_mode & stat.S_ISVTX
    return link.st_uid == target.st_uid == _ROOT and bool(only_to_add or not target.st_mode & stat.S_IWOTH)


def _is_admins_on_windows(path: Path) -> bool:
    import win32security as security  # type: ignore[import-untyped, unused-ignore]

    if getattr(path.lstat(), "st_reparse_tag", 0):
        return False  # anyone may make a junction to a folder that is the administrators'
    wanted = security.OWNER_SECURITY_INFORMATION | security.DACL_SECURITY_INFORMATION
    try:
        found = security.GetNamedSecurityInfo(str(path), security.SE_FILE_OBJECT, wanted)
    except security.error as error:
        raise OSError(error) from None
    owner, rights = found.GetSecurityDescriptorOwner(), found.GetSecurityDescriptorDacl()
    if rights is None or security.ConvertSidToStringSid(owner) not in _WINDOWS_ADMINS:
        return False
    barred = _WINDOWS_TAKING_OVER | (0 if path.is_dir() else _WINDOWS_WRITING)
    return not any(
        kind == security.ACCESS_ALLOWED_ACE_TYPE
        and not flags & security.INHERIT_ONLY_ACE
        and mask & barred
        and security.ConvertSidToStringSid(holder) in _WINDOWS_EVERYBODY
        for (kind, flags), mask, *_, holder in map(rights.GetAce, range(rights.GetAceCount()))
    )
