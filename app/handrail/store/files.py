"""The files of conversations: those attached, and those that tools returned. They go with their conversation.

Everywhere else a file's `base64` is a short handle, so its bytes reach no event, prompt or log.
"""

import base64
import hashlib
import re
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from handrail.errors import HandrailError
from handrail.text_files import write_whole

HANDLE = re.compile(r"sha256:([0-9a-f]{64}):file")
_PICTURES = ".pages"


def is_file(value: Any) -> bool:
    return isinstance(value, dict) and bool(HANDLE.fullmatch(str(value.get("base64"))[:80]))


class Files:
    def __init__(self, home: Path, conversation: str) -> None:
        self._folder = home / "files" / conversation

    def keep(self, name: str, media_type: str, content: bytes) -> dict[str, Any]:
        """`name` must be a plain one. Returns the file as routines see it."""
        digest = hashlib.sha256(content).hexdigest()
        file = {
            "name": name,
            "media_type": media_type,
            "size": len(content),
            "base64": f"sha256:{digest}:file",
        }
        with suppress(OSError):  # writing names the cause
            self._folder.parent.mkdir(mode=0o700, exist_ok=True)
        write_whole(self.path(file), content)
        return file

    def path(self, file: dict[str, Any]) -> Path:
        return self._folder_of(file["base64"]) / str(file["name"])

    def pictures(self, file: dict[str, Any]) -> Path:
        """The folder for its pages as images."""
        return self._folder_of(file["base64"]) / _PICTURES

    def filled_in(self, value: Any) -> Any:
        """With real base64 in place of each handle, as a tool gets it."""
        if not self._folder.exists():
            return value
        if isinstance(value, dict):
            return {key: self.filled_in(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.filled_in(each) for each in value]
        return HANDLE.sub(self._encoded, value) if isinstance(value, str) else value

    def delete(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _folder_of(self, handle: str) -> Path:
        return self._folder / handle.split(":")[1][:16]

    def _encoded(self, handle: re.Match[str]) -> str:
        # What was approved is sent, though a viewer may have saved over the copy.
        for path in filter(Path.is_file, self._folder_of(handle[0]).glob("*")):
            if hashlib.sha256(content := path.read_bytes()).hexdigest() == handle[1]:
                return base64.b64encode(content).decode()
        raise HandrailError("Handrail's copy of a file is gone or has changed. Attach it again.")


def delete_files_except(home: Path, conversations: Collection[str]) -> None:
    for folder in (home / "files").glob("*"):
        if folder.name not in conversations:
            Files(home, folder.name).delete()
