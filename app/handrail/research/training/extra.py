"""The `train` extra, which the app itself never needs."""

import os
import shlex
import subprocess
import sys
from importlib.util import find_spec

from handrail import paths
from handrail.errors import HandrailError

_LIBRARIES = ("torch", "transformers", "peft", "accelerate")


def require_extra() -> None:
    if missing := [name for name in _LIBRARIES if find_spec(name) is None]:
        install = [sys.executable, "-m", "pip", "install"]
        pins = paths.DATA_ROOT / "packaging" / "constraints.txt"
        if pins.is_file():
            how = f"Run: {command_line(*install, '-c', pins, '-e', f'{paths.DATA_ROOT}[train]')}"
        else:
            how = f"In Handrail's source folder, run: {command_line(*install, '.[train]')}"
        raise HandrailError(f"Training needs the `train` extra, and {missing[0]} isn't installed. {how}")


def command_line(*words: object) -> str:
    """Quoted for this system's shell."""
    texts = list(map(str, words))
    return subprocess.list2cmdline(texts) if os.name == "nt" else shlex.join(texts)
