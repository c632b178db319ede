"""The standard streams: UTF-8 on every system, and a log in their place when there is no console."""

import codecs
import ctypes
import io
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TextIO

import click

from handrail import paths
from handrail.text_files import make_private_folder

LOG_NAME = "window.log"
_LOG_BYTES = 200_000
# What cmd pipes text in: GBK on a Chinese Windows.
_LEGACY_ENCODING = "oem" if sys.platform == "win32" else "utf-8"


def prepare_streams() -> None:
    if _is_windowed():
        sys.stdin = io.StringIO()
        sys.stdout = sys.stderr = _open_log()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def report_error(message: str) -> None:
    click.echo(message, err=True)
    if _is_windowed():
        _alert(message)


def input_lines() -> Iterator[str]:
    """Standard input as it arrives, whether typed, piped by a Windows shell or saved by an editor."""
    if not isinstance(sys.stdin, io.TextIOWrapper):
        yield from sys.stdin
        return
    while line := sys.stdin.buffer.readline():
        if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # a file from PowerShell's `>`
            text = (line + sys.stdin.buffer.read()).decode("utf-16", "replace")
        else:
            try:
                text = line.decode("utf-8-sig")
            except UnicodeDecodeError:
                text = line.decode(_LEGACY_ENCODING, "replace").removeprefix("\ufeff")
        yield from io.StringIO(text, newline=None)


def _is_windowed() -> bool:
    """Windows gives such a program no streams, and the Finder gives it ones that lead nowhere."""
    return Path(sys.executable).stem in ("handrail-window", "pythonw")


def _open_log() -> TextIO:
    log = paths.home_folder() / LOG_NAME
    with suppress(OSError):
        make_private_folder(log.parent)
        mode = "w" if log.exists() and log.stat().st_size > _LOG_BYTES else "a"
        return io.TextIOWrapper(io.FileIO(log, mode), encoding="utf-8", write_through=True)
    return Path(os.devnull).open("w", encoding="utf-8")


def _alert(message: str) -> None:
    """With the system's own dialog, since the error may be that Qt can't start."""
    if sys.platform == "win32":
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Handrail", error_icon)
    elif sys.platform == "darwin":
        script = 'on run words_\ndisplay alert "Handrail" message (item 1 of words_) as critical\nend run'
        subprocess.run(["/usr/bin/osascript", "-e", script, "--", message], check=False)
