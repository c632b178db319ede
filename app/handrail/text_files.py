"""Reading text files as editors save them, and writing files whole."""

import json
import sys
import time
from contextlib import suppress
from pathlib import Path

from handrail.errors import HandrailError

_WAITS_SECONDS = (0.02, 0.1, 0.3, 1.0) if sys.platform == "win32" else ()


def read_text(path: Path) -> str:
    """The file's text with `\\n` line ends. UTF-8, UTF-16 and UTF-32 are read, with or without a BOM."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise HandrailError(
            f"{path}: can't be read ({error.strerror}). Check the path and its rights."
        ) from None
    return decode_text(data, str(path))


def decode_text(data: bytes, name: str) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise HandrailError(f"{name}:{line}: the text is not UTF-8. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def make_private_folder(path: Path) -> None:
    """On Windows it inherits the profile's rights. A mode would shut out a user who once ran it elevated."""
    path.mkdir(mode=0o777 if sys.platform == "win32" else 0o700, parents=True, exist_ok=True)


def replace_file(draft: Path, path: Path) -> None:
    """Windows refuses while either file is open, as it briefly is to a reader or a virus scanner."""
    for seconds in _WAITS_SECONDS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)


def write_whole(path: Path, content: bytes) -> None:
    """The file is replaced whole or not at all. The draft is hidden, so a watched folder passes over it."""
    draft = path.parent / f".{path.name}.new"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        replace_file(draft, path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise HandrailError(f"{path}: can't be written ({error.strerror}). Check its rights.") from None
