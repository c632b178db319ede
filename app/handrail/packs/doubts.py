"""The `# TODO` comments in a routine: what a draft was unsure of, until an admin has settled it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from handrail.errors import HandrailError
from handrail.packs.files import ROUTINE_FILE
from handrail.packs.problems import Problem
from handrail.text_files import decode_text

OPEN_DOUBT = "to confirm: "

_DOUBT = re.compile(r"(?m)^ *# TODO (.*(?:\n *#      .*)*)\n?")


class Doubt(NamedTuple):
    words: str
    line: int
    start: int
    end: int


def doubts_in(text: str) -> Iterator[Doubt]:
    for found in _DOUBT.finditer(text):
        words = re.sub(r"\s*\n *# +", " ", found[1]).strip()
        yield Doubt(words, text.count("\n", 0, found.start()) + 1, *found.span())


def open_doubts(files: Mapping[str, bytes], origin: str) -> Iterator[Problem]:
    for name in filter(ROUTINE_FILE.fullmatch, files):
        with suppress(HandrailError):  # the reader reports it
            for doubt in doubts_in(decode_text(files[name], name)):
                yield Problem(str(Path(origin, name)), doubt.line, OPEN_DOUBT + doubt.words, warning=True)
