"""The model that is tuned: its safetensors weights, and the GGUF of it that the app would run."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from handrail.errors import HandrailError
from handrail.models.catalogue import Entry, load_catalogue
from handrail.models.checkpoint import weight_files
from handrail.models.convert import (
    architecture_of,
    convert,
    parameters_in,
    quantization_for,
    working_space,
)
from handrail.models.download import download
from handrail.models.gguf_header import CATALOGUE_ID_KEY
from handrail.models.library import installed_file, unknown_model
from handrail.models.progress import Progress
from handrail.models.storage import require_space, sha256_of


@dataclass(frozen=True)
class Base:
    name: str
    """Its catalogue id, or its folder's name."""
    sha256: str
    quantization: str
    entry: Entry | None
    folder: Path | None
    """None when the weights are to be downloaded."""

    @property
    def adapter(self) -> Path | None:
        """The general tuning, which further tuning goes on from."""
        return self.entry.adapter.path if self.entry and self.entry.adapter else None

    def weights(self, downloads: Path, progress: Progress) -> Path:
        if self.folder:
            return self.folder
        assert self.entry
        fetched = sum(path.stat().st_size for path in downloads.glob("*"))
        require_space(downloads.parent, self.entry.download_size - fetched, self.entry.name)
        download(self.entry, downloads, progress)
        return downloads

    def untuned(self, target: Path, downloads: Path, progress: Progress) -> Path:
        """The installed copy if there is one, else `target`."""
        if installed := installed_file(self.entry):
            return installed.path
        if not target.exists():
            weights = self.weights(downloads, progress)
            target.parent.mkdir(exist_ok=True)
            self.require_room(weights, target.parent)
            known_as = self.entry.id if self.entry else ""
            convert(
                weights,
                target,
                self.name,
                self.quantization,
                progress,
                {CATALOGUE_ID_KEY: known_as},
                self.adapter,
            )
        return target

    def require_room(self, weights: Path, folder: Path) -> None:
        require_space(folder, working_space(2 * parameters_in(weights), self.quantization), self.name)


def find_base(given: str, progress: Progress) -> Base:
    """`given` is a folder or a catalogue id. Nothing is downloaded yet."""
    catalogue = load_catalogue()
    entries = [entry for entry in catalogue.entries.values() if entry != catalogue.embedder]
    entries += [catalogue.query_writer] if catalogue.query_writer else []
    if Path(given).is_dir():
        return _in_folder(Path(given).resolve(), entries, progress)
    if Path(given).exists() or Path(given).name != given:
        raise HandrailError(
            f"{given} is not a folder. --base takes a catalogue id, or a folder of safetensors weights; "
            "a GGUF can't be trained."
        )
    entry = next((entry for entry in entries if entry.id == given.lower()), None)
    if entry is None:
        raise unknown_model(given, [entry.id for entry in entries])
    if not entry.needs_conversion:
        raise HandrailError(
            f"The catalogue has {entry.name} only as a GGUF, which can't be trained. Get its weights with "
            f"`hf download {entry.repository.removesuffix('-GGUF')} --local-dir {entry.name}`, "
            f"and give that folder: `--base ./{entry.name}`."
        )
    return Base(entry.id, entry.weights.sha256, entry.quantization, entry, None)


def _in_folder(folder: Path, entries: list[Entry], progress: Progress) -> Base:
    files = weight_files(folder)
    if architecture_of(folder) == "bert":
        raise HandrailError(f"{folder} is an embedder. --base takes a language model, such as smollm2-360m.")
    if (folder / "adapter_config.json").exists():  # transformers would apply it, and the export would not
        raise HandrailError(f"{folder} holds an adapter. Give a folder with the whole model's weights alone.")
    digests = [sha256_of(file, f"Checking {file.name}", progress) for file in files]
    digest = digests[0] if len(files) == 1 else hashlib.sha256(" ".join(digests).encode()).hexdigest()
    if entry := next((entry for entry in entries if entry.weights.sha256 == digest), None):
        return Base(entry.id, digest, entry.quantization, entry, folder)
    return Base(folder.name, digest, quantization_for(parameters_in(folder)), None, folder)
