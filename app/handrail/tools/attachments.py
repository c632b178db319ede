"""A file as an argument or a result: a record with its name, its media type and its bytes in base64."""

import base64
import binascii
import mimetypes
import re
from dataclasses import dataclass
from typing import Any

from handrail.errors import HandrailError

SCHEMA = {
    "type": "object",
    "properties": {name: {"type": "string"} for name in ("name", "media_type", "base64")},
    "required": ["base64"],
}
UNKNOWN_TYPE = "application/octet-stream"
_MEDIA_TYPE = re.compile(r"[\w.+-]+/[\w.+-]+", re.ASCII)
_A_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Attachment:
    name: str
    media_type: str
    data: bytes

    @classmethod
    def of(cls, value: Any) -> "Attachment":
        """From such a record, or from base64 alone."""
        record = value if isinstance(value, dict) else {"base64": value}
        try:
            data = base64.b64decode("".join(str(record.get("base64")).split()), validate=True)
        except (binascii.Error, ValueError):
            raise HandrailError("A file's content is not base64. Correct the step that gives it.") from None
        name = plain_file_name(str(record.get("name") or record.get("filename") or ""))
        stated = str(record.get("media_type") or mimetypes.guess_type(name)[0])
        return cls(name, stated if _MEDIA_TYPE.fullmatch(stated) else UNKNOWN_TYPE, data)

    def as_record(self) -> dict[str, Any]:
        encoded = base64.b64encode(self.data).decode()
        return {"name": self.name, "media_type": self.media_type, "size": len(self.data), "base64": encoded}


def plain_file_name(name: str) -> str:
    """With no folder, and nothing that could end a header or mean something to a file system."""
    last = "".join(filter(str.isprintable, re.split(r"[\\/]", " ".join(name.split()))[-1]))
    last = re.sub(r'[<>:"|?*]', "_", last).encode()[-150:].decode(errors="ignore").strip(" .") or "file"
    return f"_{last}" if _A_DEVICE.match(last) else last
