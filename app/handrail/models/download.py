"""Fetching a catalogue model's files from a model hub, with resume. The hash alone decides what is kept."""

import email.utils
import http.client
import math
import os
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from handrail.errors import HandrailError
from handrail.models.catalogue import Entry, PublishedFile
from handrail.models.progress import Progress, size_text
from handrail.models.storage import CHUNK_BYTES, sha256_of
from handrail.proxies import web_opener

RETRY_PAUSES = (0.5, 2.0)
"""Seconds between attempts that brought nothing new. Any progress starts the count again."""
BUSY_MINUTES = 10
"""How long in all a hub that limits its rate is waited for. Any progress starts this again too."""


class Unavailable(HandrailError):
    """The hub can't be reached, refuses the model, or serves something else under its name."""

    def __init__(self, entry: Entry, reason: str) -> None:
        super().__init__(
            f"{entry.name} can't be downloaded: {reason}. Check the connection, set HF_ENDPOINT to a mirror, "
            f"or get {entry.repository} some other way and run `handrail models add PATH`."
        )
        self.reason = reason


class HubBusy(Unavailable):
    """It has the model, and will serve it later."""


class _Refused(Exception):
    """Asking for this address again would not help."""


class _Interrupted(Exception):
    """Asking again may help."""


class _Busy(Exception):
    def __init__(self, status: int, seconds: int | None) -> None:
        self.status, self.seconds = status, seconds


def download(entry: Entry, folder: Path, progress: Progress) -> None:
    """Leaves the entry's files in `folder`, verified. What an earlier attempt left there is continued."""
    folder.mkdir(parents=True, exist_ok=True)
    finished = 0
    for file in entry.files:

        def report(size: int, before: int = finished) -> None:
            progress(f"Downloading {entry.name}", before + size, entry.download_size)

        _fetch_verified(entry, file, folder / file.name, report, progress)
        finished += file.size


def _fetch_verified(
    entry: Entry, file: PublishedFile, path: Path, report: Callable[[int], None], progress: Progress
) -> None:
    # Mirrors often serve only the main branch.
    revisions = [entry.revision, "main"]
    while revisions:
        resumed = _size(path) > 0
        url = f"{_endpoint()}/{entry.repository}/resolve/{revisions[0]}/{file.name}"
        try:
            _fetch_patiently(url, path, file.size, report, progress)
        except _Refused as refusal:
            reason = f"{_endpoint()} {refusal}"
            del revisions[0]
            continue
        except _Busy as busy:
            raise HubBusy(
                entry,
                f"{_endpoint()} is busy (HTTP {busy.status}) for longer than the {BUSY_MINUTES} minutes "
                "that Handrail waits, so try again later",
            ) from None
        except _Interrupted as interruption:
            if not _size(path):
                raise Unavailable(entry, f"{_endpoint()} can't be reached ({interruption})") from None
            raise HandrailError(
                f"The download of {entry.name} stopped at {size_text(_size(path))} ({interruption}). "
                f"Run `handrail models pull {entry.id}` to go on from there."
            ) from None
        check = progress if file == entry.weights else lambda *_: None
        if sha256_of(path, f"Checking {entry.name}", check) == file.sha256:
            return
        path.unlink()
        reason = f"{file.name} from {_endpoint()} does not have the expected SHA-256"
        if not resumed:  # otherwise the fault may have been in the part that was already here
            break
    raise Unavailable(entry, reason)


def _fetch_patiently(
    url: str, path: Path, size: int, report: Callable[[int], None], progress: Progress
) -> None:
    pauses, waited = list(RETRY_PAUSES), 0
    furthest = _size(path)
    while _size(path) < size:
        report(_size(path))
        try:
            _fetch_rest(url, path, size, report)
        except _Busy as busy:
            seconds = busy.seconds or min(max(waited, 2), 60)
            if (waited := waited + seconds) > 60 * BUSY_MINUTES:
                raise
            task = f"Waiting {seconds} s for the busy hub ({BUSY_MINUTES} minutes at most)"
            for _ in range(seconds):
                progress(task, 0, 0)  # each report is a chance to cancel
                time.sleep(1)
        except _Interrupted:
            if _size(path) > furthest:
                furthest, pauses, waited = _size(path), list(RETRY_PAUSES), 0
            elif pauses:
                time.sleep(pauses.pop(0))
            else:
                raise


def _fetch_rest(url: str, path: Path, size: int, report: Callable[[int], None]) -> None:
    start = _size(path)
    with _open(url, start) as response:
        if response.status != http.HTTPStatus.PARTIAL_CONTENT:
            start = 0
        if response.length is not None and start + response.length != size:
            raise _Refused(f"offers another {path.name} ({start + response.length:,} bytes, not {size:,})")
        with path.open("ab" if start else "wb") as file:
            while file.tell() < size:
                file.write(_read(response, min(CHUNK_BYTES, size - file.tell())))
                report(file.tell())


def _open(url: str, start: int) -> http.client.HTTPResponse:
    headers = {"User-Agent": "handrail"} | ({"Range": f"bytes={start}-"} if start else {})
    try:
        response: http.client.HTTPResponse = web_opener().open(
            urllib.request.Request(url, headers=headers), timeout=_timeout()
        )
    except urllib.error.HTTPError as error:
        error.close()
        seconds = _seconds_asked(error.headers.get("Retry-After", ""))
        if error.code == 429 or (error.code == 503 and seconds):
            raise _Busy(error.code, seconds) from None
        if error.code >= 500 or error.code == 408:
            raise _Interrupted(f"HTTP {error.code}") from None
        raise _Refused(f"answered {error.code} {error.reason}") from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise _Interrupted(getattr(error, "reason", error)) from None
    return response


def _seconds_asked(retry_after: str) -> int | None:
    """The header holds a number of seconds, or a date."""
    with suppress(ValueError, OverflowError):
        if date := email.utils.parsedate_tz(retry_after):
            return max(1, math.ceil(email.utils.mktime_tz(date) - time.time()))
        return max(1, math.ceil(float(retry_after)))
    return None


def _read(response: http.client.HTTPResponse, limit: int) -> bytes:
    try:
        # Whatever has arrived, so that a slow line still shows progress and can be cancelled.
        chunk = response.read1(limit)
    except (OSError, http.client.HTTPException) as error:
        raise _Interrupted(error) from None
    if not chunk:
        raise _Interrupted("the connection closed")
    return chunk


def _endpoint() -> str:
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    if not endpoint.startswith(("https://", "http://")):
        raise HandrailError(f'HF_ENDPOINT is "{endpoint}". Set it to an address that starts with https://.')
    return endpoint


def _timeout() -> int:
    seconds = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    return int(seconds) if seconds.isdecimal() and int(seconds) else 30


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
