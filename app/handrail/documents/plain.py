"""Plain text as blocks. Its headings, lists and tables are known only by how they look."""

import re
from collections.abc import Iterator

from handrail.documents.blocks import BULLET, Block, could_be_heading, numbered_level, row_of, tidy, width
from handrail.documents.typed_marks import without_marks

_RULE = re.compile(r"[-=_*~+|: ]{3,}")
_CELL_GAP = re.compile(r" ?\| ?|\t+|(?<![.!?:]) {2,}")
_WRAPPED_WIDTH = 50
"""A line shorter than this was ended by its writer, not by the margin."""


def plain_blocks(text: str) -> Iterator[Block]:
    stripped = "\n".join(line.strip() for line in without_marks(text).splitlines())
    for stanza in re.split(r"\n{2,}", stripped.strip()):
        yield from _stanza_blocks(stanza.split("\n"))


def _stanza_blocks(lines: list[str]) -> Iterator[Block]:
    underline = lines[1] if len(lines) > 1 and _RULE.fullmatch(lines[1]) else ""
    lines = [line for line in lines if line and not _RULE.fullmatch(line)]
    if lines and _is_heading(lines, underlined=bool(underline)):
        title = tidy(lines.pop(0).strip("#=*:："))
        yield Block("heading", title, 1 if "=" in underline else numbered_level(title))
    rows = [[] if BULLET.match(line) else _CELL_GAP.split(line.strip("| ")) for line in lines]
    is_row = [False, *(len(cells) > 1 for cells in rows), False]
    held: list[str] = []
    for index, line in enumerate(lines):
        before, here, after = is_row[index : index + 3]
        in_table = here and (before or after)
        if held and (in_table or BULLET.match(line) or not _runs_on(held[-1], line)):
            yield _joined(held)
            held = []
        if in_table:
            yield Block("row" if before else "header", row_of(rows[index]))
        else:
            held.append(line)
    if held:
        yield _joined(held)


def _is_heading(lines: list[str], *, underlined: bool) -> bool:
    first, following = lines[0], lines[1] if len(lines) > 1 else ""
    if not could_be_heading(first) or (len(_CELL_GAP.split(first)) > 1 and _CELL_GAP.search(following)):
        return False
    if underlined or first.isupper() or first.startswith("#"):
        return True
    if (bullet := BULLET.match(first)) and (bullet[0] or BULLET.match(following)):
        return False
    is_question = first[-1] in "?？"
    return is_question or not (
        re.search("[:：]", first) or width(first) >= _WRAPPED_WIDTH or following[:1].islower()
    )


def _runs_on(line: str, following: str) -> bool:
    labelled = re.match(r"[A-Z][\w ]{0,24}: ", following)
    return following[0].islower() or (width(line) >= _WRAPPED_WIDTH and not labelled)


def _joined(lines: list[str]) -> Block:
    text = "\n".join(lines)
    bullet = BULLET.match(text)
    return Block("item", tidy(text[bullet.end() :])) if bullet else Block("paragraph", tidy(text))
