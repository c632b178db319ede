"""Checks the zip archive of an Office file before its library unpacks it."""

import io
import zipfile

from handrail.documents.blocks import Unreadable

MAX_UNPACKED_BYTES = 150_000_000
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"


def require_small_archive(data: bytes, program: str, suffix: str) -> None:
    if data.startswith(_OLD_CONTAINER):
        raise Unreadable(
            f"it is encrypted, or in {program}'s old format. Save it as {suffix} without a password."
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except Exception:  # zipfile has many errors for a damaged file
        raise Unreadable(f"it is damaged, or not a file of {program}'s. Save it again as {suffix}.") from None
    if size > MAX_UNPACKED_BYTES:
        raise Unreadable(f"it unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB. Split it into smaller files.")
