"""Getting a model from the window: a download, or a folder brought to an offline machine."""

import threading
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from handrail.errors import HandrailError
from handrail.models.catalogue import load_catalogue
from handrail.models.library import installed_file
from handrail.models.progress import Progress, cancellable
from handrail.models.pull import Recommendation, pull, recommended
from handrail.settings import Settings


def offer_for(settings: Settings) -> Recommendation:
    """What the Download button gets: the model that the settings name, else the one for this machine."""
    catalogue = load_catalogue()
    setting = catalogue.embedder.id if settings.model_server else settings.model
    if setting is None:
        return recommended()
    entry = catalogue.entries.get(setting.lower())
    wanted = {each.id: each for each in (entry, catalogue.embedder, *catalogue.helpers) if each}
    needed = [each for each in wanted.values() if not installed_file(each)]
    named = entry or catalogue.embedder
    return Recommendation(named.id, named.title, sum(each.download_size for each in needed))


def download(settings: Settings, progress: Progress, cancel: threading.Event) -> list[str]:
    return pull(offer_for(settings).id if settings.model or settings.model_server else None, progress, cancel)


def add_folder(folder: Path, progress: Progress, cancel: threading.Event) -> list[str]:
    """Installs each model in the folder or directly below it, and returns what was wrong with any others."""
    from handrail.models.add import add  # imports NumPy

    checkpoints = {path.parent for pattern in ("*", "*/*") for path in folder.glob(f"{pattern}.safetensors")}
    sources = sorted([*folder.glob("*.gguf"), *folder.glob("*/*.gguf"), *checkpoints])
    if not sources:
        message = QCoreApplication.translate(
            "Setup", "{0} holds no model. Choose a folder with .gguf files or safetensors folders in it."
        )
        raise HandrailError(message.format(folder))
    problems = []
    for source in sources:
        try:
            add(source, cancellable(progress, cancel))
        except HandrailError as error:
            problems.append(str(error))
    if len(problems) == len(sources):
        raise HandrailError("\n".join(problems))
    return problems
