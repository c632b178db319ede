"""The models on this machine, and which of them to use. Nothing here touches the network."""

import difflib
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from handrail import paths
from handrail.errors import HandrailError
from handrail.models.belief import Thresholds
from handrail.models.catalogue import Catalogue, Entry, load_catalogue
from handrail.models.gguf_header import CATALOGUE_ID_KEY, CHAT_TEMPLATE_KEY, Metadata, read_metadata
from handrail.models.sizing import entry_for_this_machine
from handrail.models.tuning import Tuning, tuning_in

ADDED_FOLDER = "added"


class NoModel(HandrailError):
    """A model that is needed has not been installed. The message names the command that gets it."""


@dataclass(frozen=True)
class ModelFile:
    id: str
    name: str
    path: Path
    thresholds: Thresholds
    """On a CPU, until `models calibrate` has measured this machine."""
    languages: tuple[str, ...]
    is_reader: bool = False


@dataclass(frozen=True)
class Helpers:
    """The small models that work beside any language model, where they are installed."""

    english_embedder: ModelFile | None = None
    query_writer: ModelFile | None = None


NO_HELPERS = Helpers()


@dataclass(frozen=True)
class ChosenModels:
    language: ModelFile
    embedder: ModelFile
    notice: str | None
    """Why this is not the default model, and how to get that."""
    helpers: Helpers = NO_HELPERS


def choose_models(setting: str | None) -> ChosenModels:
    """The models for the `model` setting: a catalogue id, an added model's id, a .gguf path or None."""
    catalogue = load_catalogue()
    installed = installed_models(catalogue)
    embedder = installed.pop(catalogue.embedder.id, None)
    if setting is None:
        language, notice = _best_installed(catalogue, installed)
    else:
        language, notice = _named(setting, catalogue, installed), None
    metadata = _verified(language, catalogue)
    require_chat_template(language.path, metadata)
    if tuning := tuning_in(metadata):
        language = _tuned(language.path, tuning, catalogue)
    if embedder is None:
        raise _not_installed(catalogue.embedder)
    _verified(embedder, catalogue)
    return ChosenModels(language, embedder, notice, _helpers(catalogue))


def choose_embedders() -> tuple[ModelFile, Helpers]:
    """For a desk whose language model is on a server."""
    catalogue = load_catalogue()
    if (embedder := installed_file(catalogue.embedder)) is None:
        raise _not_installed(catalogue.embedder)
    _verified(embedder, catalogue)
    return embedder, _helpers(catalogue)


def _helpers(catalogue: Catalogue) -> Helpers:
    return Helpers(installed_file(catalogue.english_embedder), installed_file(catalogue.query_writer))


def known_by_name(file_name: str) -> ModelFile:
    """A server's model, of which only the file's name is to be had."""
    path, entries = Path(file_name), load_catalogue().entries.values()
    if entry := next((each for each in entries if each.file_name.lower() == file_name.lower()), None):
        return catalogued(path, entry)
    kin = [each for each in entries if file_name.lower().startswith((each.id, each.name.lower()))]
    base = catalogued(path, kin[0]) if kin else uncatalogued(path)
    return replace(uncatalogued(path), languages=base.languages, is_reader=base.is_reader)


def installed_file(entry: Entry | None) -> ModelFile | None:
    """The user's folder wins over the models that came with the app."""
    for folder in _folders():
        try:
            if entry and (folder / entry.file_name).is_file():
                return catalogued(folder / entry.file_name, entry)
        except OSError as error:
            raise _unreadable(folder, error) from None
    return None


def default_entry(catalogue: Catalogue) -> Entry:
    """The language model that suits this machine's memory and its GPU's."""
    return entry_for_this_machine(catalogue)


def installed_models(catalogue: Catalogue) -> dict[str, ModelFile]:
    """By id. The user's folder wins over the models that came with the app."""
    found = {}
    for folder in reversed(_folders()):
        try:
            for path in sorted((folder / ADDED_FOLDER).glob("*.gguf")):
                if path.is_file() and path.stem not in catalogue.entries:
                    found[path.stem] = uncatalogued(path)
            for entry in catalogue.entries.values():
                if (folder / entry.file_name).is_file():
                    found[entry.id] = catalogued(folder / entry.file_name, entry)
        except OSError as error:
            raise _unreadable(folder, error) from None
    return found


def catalogued(path: Path, entry: Entry) -> ModelFile:
    return ModelFile(
        entry.id, entry.title, path, entry.thresholds, entry.languages, entry.adapter is not None
    )


def uncatalogued(path: Path) -> ModelFile:
    return ModelFile(path.stem, path.stem, path, Thresholds(), Entry.languages)


def require_chat_template(path: Path, metadata: Metadata) -> None:
    if CHAT_TEMPLATE_KEY not in metadata:
        raise HandrailError(
            f"{path}: the model has no chat template, so it can't hold a conversation. "
            "Use an instruction-tuned model; `handrail models list` shows some."
        )


def unknown_model(model_id: str, known: list[str]) -> HandrailError:
    close = difflib.get_close_matches(model_id.lower(), known, n=1)
    suggestion = f" Did you mean {close[0]}?" if close else ""
    return HandrailError(
        f'There is no model "{model_id}".{suggestion} `handrail models list` shows them all.'
    )


def _best_installed(catalogue: Catalogue, installed: dict[str, ModelFile]) -> tuple[ModelFile, str | None]:
    default = default_entry(catalogue)
    if default.id in installed:
        return installed[default.id], None
    if default == catalogue.large_gpu:  # a bonus, which nobody is urged to download
        default = catalogue.language
        if default.id in installed:
            return installed[default.id], None
    if not installed:
        payload = "Ask IT to install Handrail's model package. " if getattr(sys, "frozen", False) else ""
        raise NoModel(
            f"No language model is installed. {payload}Run `handrail models pull` to download one, "
            "or `handrail models add PATH` if you have the file."
        )
    largest = max(installed.values(), key=lambda model: model.path.stat().st_size)
    model = installed.get(catalogue.low_memory.id) or installed.get(catalogue.fallback.id) or largest
    return model, (
        f"{default.name} isn't installed, so {model.name} is used. "
        f"To get {default.name}, run `handrail models pull {default.id}`."
    )


def _named(setting: str, catalogue: Catalogue, installed: dict[str, ModelFile]) -> ModelFile:
    if setting.lower().endswith(".gguf") or "/" in setting or "\\" in setting:
        return _from_path(setting, catalogue)
    if model := installed.get(setting) or installed.get(setting.lower()):
        return model
    entry = catalogue.downloads.get(setting.lower())
    if entry and entry in (catalogue.embedder, *catalogue.helpers):
        role = "query writer" if entry == catalogue.query_writer else "embedder"
        raise HandrailError(
            f"{setting} is the {role}, not a language model. "
            "Set `model` in settings.toml to another from `handrail models list`."
        )
    if entry:
        raise _not_installed(entry)
    raise unknown_model(setting, [*catalogue.entries, *installed])


def _from_path(setting: str, catalogue: Catalogue) -> ModelFile:
    try:
        # Relative to the home, since the working folder of an app started from an icon is arbitrary.
        path = paths.home_folder() / Path(setting).expanduser()
        is_folder, exists = path.is_dir(), path.exists()
    except (OSError, RuntimeError) as error:
        raise HandrailError(
            f"{setting}: can't be read ({error}). Correct `model` in settings.toml."
        ) from None
    if is_folder:
        raise HandrailError(
            f"{path} is a folder, not a .gguf file. Convert it with `handrail models add`, "
            "and set `model` in settings.toml to the id which that prints."
        )
    if not exists:
        raise HandrailError(f"{path}: there is no such model file. Correct `model` in settings.toml.")
    converted_from = read_metadata(path).get(CATALOGUE_ID_KEY)
    for entry in catalogue.entries.values():
        if entry.id == converted_from or (path.name, path.stat().st_size) == (
            entry.file_name,
            entry.weights.size,
        ):
            return catalogued(path, entry)
    return uncatalogued(path)


def _tuned(path: Path, tuning: Tuning, catalogue: Catalogue) -> ModelFile:
    """Tuning changes how sure a model is, so its base's thresholds don't carry over."""
    model, base = uncatalogued(path), catalogue.entries.get(tuning.base)
    return replace(model, languages=base.languages if base else model.languages, is_reader=tuning.is_reader)


def _folders() -> list[Path]:
    """Best first. On Windows and macOS the installer puts its payload in the machine folder."""
    return [paths.models_folder(), paths.machine_folder() / "models", paths.DATA_ROOT / "models"]


def _verified(model: ModelFile, catalogue: Catalogue) -> Metadata:
    if model.id in catalogue.entries:
        return read_metadata(model.path, f"Run `handrail models pull {model.id}` to replace it.")
    return read_metadata(model.path)


def _unreadable(folder: Path, error: OSError) -> HandrailError:
    return HandrailError(f"{folder}: can't be read ({error.strerror}). Check its rights.")


def _not_installed(entry: Entry) -> NoModel:
    return NoModel(f"{entry.name} isn't installed. Run `handrail models pull {entry.id}` to download it.")
