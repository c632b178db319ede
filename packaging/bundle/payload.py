"""Gathers the bundle's models. It runs in the build's environment, where Handrail is installed."""

import argparse
import hashlib
import shutil
import sys
from pathlib import Path
from typing import Any

import tomlkit

from bootstrap.steps import SetupError
from bundle import description
from bundle.licences import model_notice
from handrail import paths
from handrail.cli.models import TerminalProgress
from handrail.errors import HandrailError
from handrail.models.catalogue import Catalogue, Entry, load_catalogue
from handrail.models.gguf_header import CATALOGUE_ID_KEY, read_metadata
from handrail.models.library import installed_file
from handrail.models.pull import pull

LICENCE_FILE = "MODEL-LICENCES.txt"


def language_models(named: list[str], catalogue: Catalogue) -> list[Entry]:
    """Those named, or else the defaults. The catalogue's fallback never stands in."""
    choices = {key: entry for key, entry in catalogue.entries.items() if entry != catalogue.embedder}
    for model_id in named:
        if model_id.lower() not in choices:
            raise HandrailError(f'There is no language model "{model_id}". Name one of {", ".join(choices)}.')
    wanted = [model_id.lower() for model_id in named] or [catalogue.language.id, catalogue.low_memory.id]
    return [choices[model_id] for model_id in dict.fromkeys(wanted)]


def helpers(catalogue: Catalogue) -> list[Entry]:
    return [catalogue.embedder, *catalogue.helpers]


def fetch(entry: Entry) -> Path:
    try:
        with TerminalProgress() as progress:
            notices = pull(entry.id, progress)
        if not (model := installed_file(entry)):
            raise HandrailError(" ".join(notices))
    except HandrailError as error:
        raise HandrailError(
            f"{error}\nThe bundle needs {entry.name}, and the build puts no other model in its place. "
            f"Copy {entry.file_name} into {paths.models_folder()}, or name another model with --model."
        ) from None
    return model.path


def verified_copy(entry: Entry, source: Path, folder: Path) -> str:
    """Returns the copy's SHA-256."""
    copy = folder / entry.file_name
    shutil.copyfile(source, copy)
    with copy.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    # `pull` checked a converted model's download, and then the hash that the conversion left.
    if entry.needs_conversion:
        genuine = read_metadata(copy).get(CATALOGUE_ID_KEY) == entry.id
    else:
        genuine = digest == entry.weights.sha256
    if not genuine:
        raise HandrailError(f"{source} is not the catalogue's {entry.title}. Delete it, then build again.")
    return digest


def write_payload(sources: dict[Entry, Path], folder: Path) -> None:
    _empty(folder)
    lines = [f"{verified_copy(entry, path, folder)}  {entry.file_name}\n" for entry, path in sources.items()]
    (folder / description.CHECKSUMS).write_bytes("".join(lines).encode())  # LF on every system
    (folder / LICENCE_FILE).write_text(_notice(list(sources)), "utf-8")


def write_app_models(sources: dict[Entry, Path], payload: list[Entry], folder: Path) -> None:
    _empty(folder)
    for entry, path in sources.items():
        verified_copy(entry, path, folder)
    (folder / "EMBEDDER-LICENCES.txt").write_text(_notice(list(sources)), "utf-8")
    (folder / "catalogue.toml").write_text(catalogue_for(payload), "utf-8")
    for adapter in (entry.adapter for entry in load_catalogue().downloads.values() if entry.adapter):
        shutil.copytree(adapter.path, folder / adapter.folder)


def catalogue_for(payload: list[Entry]) -> str:
    """The app's defaults are in its payload, or at every start it would ask for a download."""
    catalogue: Any = tomlkit.parse((paths.DATA_ROOT / "models" / "catalogue.toml").read_text("utf-8"))
    by_size = [entry.id for entry in sorted(payload, key=lambda entry: entry.weights.size)]
    for role, stand_in in (("language", by_size[-1]), ("low_memory", by_size[0])):
        if catalogue["defaults"][role] not in by_size:
            catalogue["defaults"][role] = stand_in
    return tomlkit.dumps(catalogue)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--fetch-only", action="store_true")
    parser.add_argument("work", type=Path)
    parser.add_argument("models", nargs="*")
    options = parser.parse_args()
    catalogue = load_catalogue()
    language = language_models(options.models, catalogue)
    wanted = language + helpers(catalogue)
    _notice(wanted)  # fails for a model whose licence isn't known
    if options.fetch_only:
        for entry in wanted:
            if not _needs_llama(entry):
                fetch(entry)
        return
    write_payload({entry: fetch(entry) for entry in language}, options.work / description.PAYLOAD_FOLDER)
    write_app_models(
        {entry: fetch(entry) for entry in helpers(catalogue)},
        language,
        options.work / description.APP_MODELS_FOLDER,
    )


def _needs_llama(entry: Entry) -> bool:
    return entry.needs_conversion and "_K" in entry.quantization


def _notice(entries: list[Entry]) -> str:
    cards = [(entry.adapter.path / "README.md").read_text("utf-8") for entry in entries if entry.adapter]
    bases = model_notice([(entry.file_name, entry.repository, entry.needs_conversion) for entry in entries])
    return "\n".join([bases, *cards])  # an adapter's card gives its own licence


def _empty(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)


if __name__ == "__main__":
    try:
        main()
    except (HandrailError, SetupError) as error:
        sys.exit(str(error))
