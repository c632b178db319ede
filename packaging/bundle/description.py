"""What the bundle is, for all three systems."""

import re
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
SOURCE_ICON = REPOSITORY / "resources" / "icons" / "handrail.svg"

NAME = "Handrail"
SUMMARY = "Offline desktop assistant for HR and finance errands"
PUBLISHER = "Handrail maintainers"
CONTACT = "maintainers@handrail.example"
VERSION = re.findall(
    r'__version__ = "(.+)"', (REPOSITORY / "app" / "handrail" / "__init__.py").read_text("utf-8")
)[0]

# Installers recognise an earlier version by these ids, so they never change.
PACKAGE = "handrail"
MODELS_PACKAGE = "handrail-models"
BUNDLE_ID = "org.handrail.Handrail"
WINDOWS_APP_ID = "6f0d3c52-8b1e-4a57-9c44-2e7a51d9b0f3"

EXECUTABLE = "handrail"
WINDOW_EXECUTABLE = "handrail-window"
"""Only on Windows and macOS, where a program is built either with a console or without one."""

# In the work folder: the payload, and what goes into the app's own models folder.
PAYLOAD_FOLDER = "payload"
APP_MODELS_FOLDER = "app-models"
CHECKSUMS = "SHA256SUMS"
"""In the payload, as sha256sum writes it. An installer checks it, and leaves no model that fails."""

MICROSOFT_RUNTIME = re.compile(r"(?i)(concrt|msvcp|vcomp|vcruntime)140\w*\.dll")
"""The files of Visual C++'s runtime."""

SIZE_LIMIT = 800_000_000
"""Bytes installed, without models."""


@dataclass(frozen=True)
class Built:
    """What each system's `package(built) -> list[Path]` turns into installers."""

    app: Path
    """The app's folder (Handrail.app on macOS), with the embedders and the licences."""
    models: Path
    """The verified payload: .gguf files, their licence and `CHECKSUMS`. It installs into `models_inside`."""
    version: str
    output: Path
    """Where the installers go."""
    work: Path
    """Scratch space that is kept between builds."""


def internals(app: Path) -> Path:
    """Where PyInstaller keeps the app's data."""
    return app / "Contents" / "Resources" if app.suffix == ".app" else app / "_internal"


def models_inside(app: Path) -> Path:
    """Where the app looks for the payload, beside its embedders."""
    return internals(app) / "handrail" / "_data" / "models"
