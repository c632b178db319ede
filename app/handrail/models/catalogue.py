"""The models Handrail knows, as `models/catalogue.toml` lists them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from handrail import paths
from handrail.errors import HandrailError
from handrail.models.belief import Thresholds
from handrail.text_files import read_text


@dataclass(frozen=True)
class PublishedFile:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Adapter:
    """A LoRA adapter that comes with Handrail, and is added to an entry's weights when they are converted."""

    folder: str
    sha256: str
    """Of its own weights. The entry's `files` pin those that it was trained on."""

    @property
    def path(self) -> Path:
        return paths.DATA_ROOT / "models" / self.folder


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    quantization: str
    repository: str
    revision: str
    files: tuple[PublishedFile, ...]
    thresholds: Thresholds
    languages: tuple[str, ...] = ("en",)
    adapter: Adapter | None = None

    @property
    def title(self) -> str:
        return f"{self.name} {self.quantization}"

    @property
    def file_name(self) -> str:
        """The publisher's own naming, so that a file copied into the folder by hand is found."""
        return f"{self.name}-{self.quantization}.gguf"

    @property
    def download_size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def weights(self) -> PublishedFile:
        return max(self.files, key=lambda file: file.size)

    @property
    def needs_conversion(self) -> bool:
        return not self.weights.name.endswith(".gguf")


@dataclass(frozen=True)
class Catalogue:
    entries: Mapping[str, Entry]
    language: Entry
    low_memory: Entry
    low_memory_below_gib: float
    fallback: Entry
    embedder: Entry
    english_embedder: Entry | None = None
    query_writer: Entry | None = None
    large_gpu: Entry | None = None
    """The default where a GPU holds all of it."""

    @property
    def helpers(self) -> list[Entry]:
        """Optional, and never a choice for `model`, so they are not among the `entries`."""
        return [each for each in (self.english_embedder, self.query_writer) if each]

    @property
    def downloads(self) -> dict[str, Entry]:
        """Everything that can be pulled or recognised, by id."""
        return {**self.entries, **{each.id: each for each in self.helpers}}


def load_catalogue() -> Catalogue:
    path = paths.DATA_ROOT / "models" / "catalogue.toml"
    try:
        document = tomllib.loads(read_text(path))
        defaults = document["defaults"]
        entries = {}
        for model_id, table in document["models"].items():
            files = tuple(PublishedFile(**file) for file in table.pop("files"))
            table["adapter"] = Adapter(**table["adapter"]) if "adapter" in table else None
            table["thresholds"] = Thresholds(**table.get("thresholds", {}))
            table["languages"] = tuple(table.get("languages", Entry.languages))
            entries[model_id] = Entry(id=model_id, files=files, **table)
        for role in ("language", "low_memory", "fallback", "embedder"):
            defaults[role] = entries[defaults[role]]
        if "large_gpu" in defaults:
            defaults["large_gpu"] = entries[defaults["large_gpu"]]
        for role in defaults.keys() & {"english_embedder", "query_writer"}:
            defaults[role] = entries.pop(defaults[role])
        return Catalogue(entries=entries, **defaults)
    except (tomllib.TOMLDecodeError, KeyError, TypeError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise HandrailError(f"{path}: {cause}. Correct the file or reinstall Handrail.") from None
