"""`/attach PATH`: takes the user's files into the conversation."""

import mimetypes
import re
import stat
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from handrail.dialogue.log import ConversationLog
from handrail.errors import HandrailError
from handrail.tools.attachments import UNKNOWN_TYPE, plain_file_name

MAX_BYTES, MAX_FILES = 20_000_000, 20
_COMMAND = re.compile(r"/attach(?:\s+(.*))?")
# Phones and chat apps often save a picture under another format's suffix, or none.
_SIGNATURES = {
    rb"\xff\xd8\xff": "image/jpeg",
    rb"\x89PNG": "image/png",
    rb"%PDF-": "application/pdf",
    rb"RIFF....WEBP": "image/webp",
    rb"....ftyp(?:hei|mif1)": "image/heic",
}


def paths_in(message: str) -> list[str] | None:
    """None unless each of its lines is the command."""
    lines = [_COMMAND.fullmatch(line.strip()) for line in message.split("\n")]
    return [each[1] or "" for each in lines if each] if all(lines) else None


def take_files(log: ConversationLog, written: list[str]) -> list[dict[str, Any]]:
    """All of them, or none."""
    if len(written) + len(log.state.attached) > MAX_FILES:
        raise HandrailError(log.voice("too_many_files", limit=MAX_FILES))
    read = [_read(log, each) for each in written]
    return [log.files.keep(name, _media_type(name, content), content) for name, content in read]


def _read(log: ConversationLog, written: str) -> tuple[str, bytes]:
    voice = log.voice
    if not written:
        raise HandrailError(voice("attach_what"))
    try:
        path = _path(written)
        status = path.stat()
        if not (stat.S_ISREG(status.st_mode) and status.st_size):
            raise HandrailError(voice("not_a_file", name=path.name))
        if status.st_size > MAX_BYTES:
            size, limit = f"{status.st_size / 1e6:,.1f}", MAX_BYTES // 10**6
            raise HandrailError(voice("file_too_large", name=path.name, size=size, limit=limit))
        return plain_file_name(path.name), path.read_bytes()
    except (OSError, RuntimeError) as error:
        phrase = "no_such_file" if isinstance(error, FileNotFoundError) else "unreadable_file"
        raise HandrailError(voice(phrase, path=written)) from None


def _path(written: str) -> Path:
    """A terminal quotes or escapes the path of a file that is dropped on it, or gives its URL."""
    bare = written.strip("'\"")
    local = url2pathname(urlsplit(bare).path) if bare.startswith("file:") else re.sub(r"\\(.)", r"\1", bare)
    paths = [Path(each).expanduser() for each in (written, bare, local)]
    return next(filter(Path.exists, paths), paths[1])


def _media_type(name: str, content: bytes) -> str:
    by_content = (kind for start, kind in _SIGNATURES.items() if re.match(start, content, re.DOTALL))
    return next(by_content, None) or mimetypes.guess_type(name)[0] or UNKNOWN_TYPE
