"""Runs pip, but keeps the longest paths of a source archive from being unpacked.

By default Windows takes no path over 259 characters. Those of llama.cpp's web interface, which is never
built, are too long for pip wherever its temporary folder is, and pip has no option to leave files out.
"""

import runpy
import tarfile
from collections.abc import Iterable
from pathlib import Path

_LONGEST = 130
"""With pip's own folders this leaves 80 characters for %TEMP%. What is compiled has at most 123."""


def pip(python: Path) -> list[str | Path]:
    """In place of `python -m pip`."""
    return [python, "-P", Path(__file__).resolve()]


def short(members: Iterable[tarfile.TarInfo]) -> list[tarfile.TarInfo]:
    return [each for each in members if len(each.name) <= _LONGEST]


def _run_pip() -> None:
    every = tarfile.TarFile.getmembers

    def pruned(archive: tarfile.TarFile) -> list[tarfile.TarInfo]:
        """pip always asks for this list first. It is changed in place, since `extractall` walks it too."""
        members = every(archive)
        members[:] = short(members)
        return members

    tarfile.TarFile.getmembers = pruned  # type: ignore[assignment, method-assign]
    runpy.run_module("pip", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    _run_pip()
