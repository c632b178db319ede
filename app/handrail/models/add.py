"""Installing a model that the user already has. Their files are only read."""

import filecmp
import itertools
import re
from pathlib import Path

from handrail.errors import HandrailError
from handrail.models.catalogue import Catalogue, Entry, load_catalogue
from handrail.models.checkpoint import weight_files
from handrail.models.convert import (
    architecture_of,
    convert,
    convert_entry,
    parameters_in,
    quantization_for,
    working_space,
)
from handrail.models.gguf_header import CATALOGUE_ID_KEY, read_metadata
from handrail.models.library import ADDED_FOLDER, ModelFile, catalogued, require_chat_template, uncatalogued
from handrail.models.progress import Progress
from handrail.models.storage import (
    hash_file,
    read_chunks,
    replacing,
    require_space,
    sha256_of,
    writing_models,
)
from handrail.models.tuning import tuning_in
from handrail.text_files import replace_file


def add(source: Path, progress: Progress) -> ModelFile:
    """Copies a GGUF, or converts a safetensors folder. A catalogue model gets its catalogue id."""
    catalogue = load_catalogue()
    with writing_models(progress) as folder:
        source = source.absolute()
        if not source.exists():
            raise HandrailError(f"{source} does not exist. Give a .gguf file or a safetensors folder.")
        if source.is_dir():
            return _add_checkpoint(source.resolve(), folder, catalogue, progress)
        if source.suffix == ".safetensors":
            return _add_checkpoint(source.parent.resolve(), folder, catalogue, progress)
        return _add_gguf(source, folder, catalogue, progress)


def _add_gguf(source: Path, folder: Path, catalogue: Catalogue, progress: Progress) -> ModelFile:
    metadata = read_metadata(source, "Give a whole .gguf file or a safetensors folder.")
    if metadata.get("split.count", 1) not in (0, 1):
        raise HandrailError(
            f"{source} is one part of a split model. Add a single-file GGUF, "
            "or set `model` in settings.toml to the path of the first part."
        )
    converted_from = None if tuning_in(metadata) else str(metadata.get(CATALOGUE_ID_KEY))
    entry = catalogue.downloads.get(converted_from or "") or _published(source, catalogue, progress)
    if entry is None:
        require_chat_template(source, metadata)
    require_space(folder, source.stat().st_size, source.name)
    target = folder / entry.file_name if entry else _place_for(source, source.stem, folder, catalogue)
    with replacing(target) as draft, draft.open("wb") as copy:
        copy.writelines(read_chunks(source, f"Copying {source.name}", progress))
    hash_file(target).unlink(missing_ok=True)  # another machine's conversion may differ from this one's
    return catalogued(target, entry) if entry else uncatalogued(target)


def _add_checkpoint(source: Path, folder: Path, catalogue: Catalogue, progress: Progress) -> ModelFile:
    weights = weight_files(source)[0]
    architecture = architecture_of(source)
    parameters = parameters_in(source)
    if entry := _published(weights, catalogue, progress):
        # An adapter's entry is made from the same weights, and an offline machine has no other way to it.
        for each in (each for each in catalogue.downloads.values() if each.weights == entry.weights):
            require_space(folder, working_space(2 * parameters, each.quantization), each.name)
            convert_entry(source, folder, each, progress)
        return catalogued(folder / entry.file_name, entry)
    if architecture == "bert":
        raise HandrailError(
            f"{source} is a BERT, but not the embedder that Handrail's routing is set up for. "
            f"Add a copy of {catalogue.embedder.repository}."
        )
    quantization = quantization_for(parameters)
    require_space(folder, working_space(2 * parameters, quantization), source.name)
    converted = folder / "adding.part"
    try:
        convert(source, converted, source.name, quantization, progress)
        target = _place_for(converted, source.name, folder, catalogue)
        target.parent.mkdir(exist_ok=True)
        replace_file(converted, target)
    finally:
        converted.unlink(missing_ok=True)
    return uncatalogued(target)


def _published(weights: Path, catalogue: Catalogue, progress: Progress) -> Entry | None:
    """The catalogue entry with exactly these weights."""
    same_size = [
        entry for entry in catalogue.downloads.values() if entry.weights.size == weights.stat().st_size
    ]
    digest = sha256_of(weights, f"Checking {weights.name}", progress) if same_size else None
    return next((entry for entry in same_size if entry.weights.sha256 == digest), None)


def _place_for(content: Path, name: str, folder: Path, catalogue: Catalogue) -> Path:
    """A file name, and so an id, that neither the catalogue nor a different added model has."""
    stem = re.sub(r"[^\w.]+", "-", name.lower().removesuffix(".gguf")).strip("-.") or "model"
    ids = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    places = (
        folder / ADDED_FOLDER / f"{model_id}.gguf" for model_id in ids if model_id not in catalogue.downloads
    )
    return next(path for path in places if not path.exists() or filecmp.cmp(path, content, shallow=False))
