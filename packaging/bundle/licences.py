"""Traces every shipped file to its maker, and gathers the makers' licences. A missing one is an error."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from bootstrap.steps import SetupError
from bundle.description import MICROSOFT_RUNTIME

TEXTS = Path(__file__).with_name("licence_texts")

_LICENCE_FILE = re.compile(
    r"(?i)\.dist-info/(licenses/|sboms/.*(?<!spdx)\.json|.*(licen[cs]e|copying|notice))"
    r"|^onnxruntime/(LICENSE|ThirdPartyNotices)"
)
_QT_TEXTS = ("Qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt", "Qt-third-party.txt")
# For wheels that come without a text.
_SUPPLIED = {"pyside6_essentials": _QT_TEXTS, "shiboken6": _QT_TEXTS[:3]}
_APACHE_MODELS = ("Qwen/Qwen3-", "HuggingFaceTB/SmolLM2-", "sentence-transformers/")


@dataclass(frozen=True)
class Component:
    name: str
    version: str
    licence: str
    texts: dict[str, Path]
    """By their names in the component's folder of licences."""


def shipped_distributions(
    sources: Iterable[Path], installed: Iterable[metadata.Distribution], accounted_for: list[Path]
) -> list[metadata.Distribution]:
    """Those that the files come from. Any other file must be Python's, or lie in `accounted_for`."""
    owners = {_located(each, file): each for each in installed for file in each.files or ()}
    shipped, strangers = {}, []
    for source in map(Path.resolve, sources):
        if owner := owners.get(source):
            shipped[owner.name.lower()] = owner
        elif not (
            any(source.is_relative_to(folder.resolve()) for folder in accounted_for)
            or _is_pythons(source)
            or MICROSOFT_RUNTIME.fullmatch(source.name)
        ):
            strangers.append(str(source))
    if strangers:
        raise SetupError(
            "No licence is known for these files. Leave them out in bundle/contents.py, or add their "
            "licence in bundle/licences.py:\n  " + "\n  ".join(sorted(strangers)[:20])
        )
    return [shipped[name] for name in sorted(shipped)]


def component_of(distribution: metadata.Distribution) -> Component:
    texts = {
        file.as_posix().partition("/")[2].removeprefix("licenses/"): _located(distribution, file)
        for file in distribution.files or ()
        if _LICENCE_FILE.search(file.as_posix())
    } | _kept(*_SUPPLIED.get(distribution.name.lower().replace("-", "_"), ()))
    if all(name.startswith("sboms/") for name in texts):
        raise SetupError(
            f"{distribution.name} {distribution.version} comes with no licence text. "
            f"Put it in {TEXTS}, and name it in bundle/licences.py."
        )
    fields = distribution.metadata.json
    stated = str(fields.get("license_expression") or fields.get("license") or "")
    licence = stated if 0 < len(stated) < 80 and "\n" not in stated else "see its folder"
    return Component(distribution.name, distribution.version, licence, texts)


def native_components(llama_source: Path) -> list[Component]:
    """What no wheel accounts for."""
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"), "LICENSE.txt")
    llama = llama_source / "vendor" / "llama.cpp"
    llama_texts = {file.name: file for file in [llama / "LICENSE", *(llama / "licenses").iterdir()]}
    components = [
        Component(
            "Python",
            sys.version.split()[0],
            "PSF-2.0",
            {python.name: python} | _kept("Python-third-party.txt", "Apache-2.0.txt"),
        ),
        Component("llama.cpp", f"of {llama_source.name}", "MIT", llama_texts),
    ]
    if sys.platform != "darwin":
        components.append(Component("Vulkan-Headers", "", "Apache-2.0", _kept("Apache-2.0.txt")))
    if sys.platform == "win32":
        components.append(Component("Visual-C++-runtime", "", "proprietary", _kept("Microsoft.txt")))
    return components


def write_licences(components: list[Component], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    lines = ["Handrail includes the software below. The folder of each holds its licence.", ""]
    for component in sorted(components, key=lambda each: each.name.lower()):
        for name, text in component.texts.items():
            if not text.is_file():
                raise SetupError(f"{text}, the licence of {component.name}, is missing. Reinstall that.")
            (folder / component.name / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / component.name / name)
        lines.append(f"{component.name} {component.version}".strip() + f": {component.licence}")
    lines += ["", "The models' licences lie beside the models, in ../handrail/_data/models."]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")


def model_notice(models: list[tuple[str, str, bool]]) -> str:
    """Each model is its file's name, its repository and whether Handrail converted it."""
    lines = ["These models are under the Apache License 2.0, which follows.", ""]
    for file_name, repository, converted in models:
        if not repository.startswith(_APACHE_MODELS):
            raise SetupError(f"No licence is known for {repository}. Add it in bundle/licences.py.")
        change = ", converted to GGUF and quantized" if converted else ""
        lines.append(f"{file_name}: {repository}{change}")
    return "\n".join([*lines, (TEXTS / "Apache-2.0.txt").read_text("utf-8")])


def _kept(*names: str) -> dict[str, Path]:
    return {name: TEXTS / name for name in names}


def _located(distribution: metadata.Distribution, file: metadata.PackagePath) -> Path:
    return Path(str(distribution.locate_file(file))).resolve()


def _is_pythons(file: Path) -> bool:
    if {"site-packages", "dist-packages"}.intersection(file.parts):
        return False
    # On Linux the prefix may be /usr, which holds everyone's libraries.
    folder = sysconfig.get_path("stdlib") if sys.platform == "linux" else sys.base_prefix
    return file.is_relative_to(Path(folder).resolve()) or file.name.startswith("libpython")
