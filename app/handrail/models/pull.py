"""Getting catalogue models onto this machine."""

import shutil
import threading
from dataclasses import dataclass
from pathlib import Path

from handrail.models.catalogue import Catalogue, Entry, load_catalogue
from handrail.models.download import HubBusy, Unavailable, download
from handrail.models.gguf_header import BrokenModel, read_metadata
from handrail.models.library import default_entry, installed_file, installed_models, unknown_model
from handrail.models.progress import Progress, cancellable, size_text
from handrail.models.storage import hash_file, move_into_place, require_space, sha256_of, writing_models
from handrail.text_files import read_text


@dataclass(frozen=True)
class Recommendation:
    id: str
    name: str
    size: int
    """Bytes to download, with the embedder and the helpers that are missing."""

    @property
    def size_text(self) -> str:
        return size_text(self.size)


def recommended() -> Recommendation:
    """What `pull(None, …)` will try to download."""
    catalogue = load_catalogue()
    default = default_entry(catalogue)
    wanted = (default, catalogue.embedder, *catalogue.helpers)
    size = sum(entry.download_size for entry in wanted if not installed_file(entry))
    return Recommendation(default.id, default.title, size)


def pull(model_id: str | None, progress: Progress, cancel: threading.Event | None = None) -> list[str]:
    """Installs a model and its helpers, unless they are there and whole, and returns notices to show.

    None is this machine's default, or the fallback when the default can't be had. Raises `Cancelled` once
    `cancel` is set; the next call goes on from where the download stopped.
    """
    progress = cancellable(progress, cancel)
    catalogue = load_catalogue()
    notices = []
    if model_id is None:
        notices = _provide_default(catalogue, progress)
    elif entry := catalogue.downloads.get(model_id.lower()):
        _provide(entry, progress)
    elif model_id not in installed_models(catalogue):
        raise unknown_model(model_id, list(catalogue.downloads))
    _provide(catalogue.embedder, progress)
    return notices + [each for entry in catalogue.helpers for each in _provide_optional(entry, progress)]


def _provide_optional(entry: Entry, progress: Progress) -> list[str]:
    try:
        _provide(entry, progress)
    except Unavailable as error:
        return [
            f"{entry.name} can't be downloaded: {error.reason}. Without it, fewer questions are answered. "
            f"To try again, run `handrail models pull {entry.id}`."
        ]
    return []


def _provide_default(catalogue: Catalogue, progress: Progress) -> list[str]:
    default, fallback = default_entry(catalogue), catalogue.fallback
    try:
        _provide(default, progress)
    except HubBusy:
        raise  # the fallback comes from the same hub, and a passing rush is no reason for a lesser model
    except Unavailable as error:
        # A damaged copy of the default would be chosen over the fallback, so falling back would not help.
        installed = installed_models(catalogue)
        if default.id in installed:
            raise
        smaller = [catalogue.language] if default == catalogue.large_gpu else []
        smaller.append(catalogue.low_memory)
        fallback = next((each for each in smaller if each.id in installed), fallback)
        progress(f"{default.name} can't be downloaded; falling back to {fallback.name}", 0, 0)
        _provide(fallback, progress)
        return [
            f"{default.name} can't be downloaded: {error.reason}. {fallback.name} is used instead. "
            f"To try again, run `handrail models pull {default.id}`."
        ]
    return []


def _provide(entry: Entry, progress: Progress) -> None:
    present = _file_state(entry)
    if present and _is_whole(present[0], entry, progress):
        return
    with writing_models(progress) as folder:
        if _file_state(entry) == present:  # else another process installed it while we waited
            _install(entry, folder, progress)


def _file_state(entry: Entry) -> tuple[Path, int] | None:
    model = installed_file(entry)
    return (model.path, model.path.stat().st_mtime_ns) if model else None


def _is_whole(path: Path, entry: Entry, progress: Progress) -> bool:
    try:
        read_metadata(path)
    except BrokenModel:
        return False
    expected = entry.weights.sha256
    if entry.needs_conversion:
        if not hash_file(path).is_file():
            return True  # it was converted elsewhere
        expected = read_text(hash_file(path))
    return sha256_of(path, f"Checking {entry.name}", progress) == expected


def _install(entry: Entry, folder: Path, progress: Progress) -> None:
    from handrail.models.convert import convert_entry, working_space  # imports NumPy

    staging = folder / "downloads" / entry.id
    needed = entry.download_size - sum(path.stat().st_size for path in staging.glob("*"))
    if entry.needs_conversion:
        needed += working_space(entry.weights.size, entry.quantization)
    require_space(folder, needed, entry.name)
    download(entry, staging, progress)
    if entry.needs_conversion:
        convert_entry(staging, folder, entry, progress)
    else:
        move_into_place(staging / entry.weights.name, folder / entry.file_name)
    shutil.rmtree(staging)
