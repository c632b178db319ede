"""Turns a PDF's lines into blocks, by their size, their spacing and where they end."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from handrail.documents.blocks import BULLET, Block, could_be_heading, numbered_level, row_of, tidy
from handrail.documents.pdf import Cell, Line
from handrail.documents.pdf_columns import MARKER

_PAGE_NUMBER = re.compile(r"[-– ]*(?:page |第 ?)?\d+(?: ?(?:of|/) ?\d+)?(?: ?页)?[-– ]*", re.IGNORECASE)
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}\d+$")
_HYPHEN = "\ufffe\x02"
_SENTENCE_END = ".!?:。！？："
_RANKS = 20
"""Room for the numbered levels among headings of one size."""


def layout_blocks(pages: list[list[Line]]) -> Iterator[Block]:
    lines = _without_furniture(pages)
    if lines:
        yield from _Layout(lines).blocks()


def _without_furniture(pages: list[list[Line]]) -> list[Line]:
    """Drops page numbers, a table of contents, and what repeats at the top or bottom of the pages."""

    def edges(page: list[Line]) -> set[Line]:
        by_height = sorted(page, key=lambda line: line.bottom)
        return {*by_height[:2], *by_height[-2:]}

    body = _body_size([line for page in pages for line in page])
    seen = Counter(mark for page in pages for mark in set().union(*map(_marks, edges(page))))

    def is_furniture(line: Line) -> bool:
        repeats = max(seen[mark] for mark in _marks(line)) >= max(2, len(pages) * 0.4)
        # Large or bold, it is a numbered heading or a table's header; as a sentence, it is the text itself.
        prominent = line.size > body * 1.1 or (line.bold and len(line.cells) > 1)
        is_prose = line.size >= body and line.text[-1] in _SENTENCE_END
        return (repeats and not prominent and not is_prose) or bool(_PAGE_NUMBER.fullmatch(line.text))

    return [
        line
        for page in pages
        for dropped in [set(filter(is_furniture, edges(page)))]
        for line in page
        if line not in dropped and not _CONTENTS_ENTRY.search(line.text)
    ]


def _marks(line: Line) -> set[tuple[str | int, int]]:
    """What would be the same on other pages: its words, or a number that keeps step with the page's."""
    height = round(line.bottom / 4)
    numbers = re.findall(r"(?<![\w$€£¥.,])\d{1,4}\b(?![.,]\d)|(?<=第)\d{1,4}", line.text)
    return {(line.text, height), *((int(number) - line.page, height) for number in numbers)}


def _body_size(lines: list[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=lambda size: sizes[size], default=0)


class _Layout:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._body = _body_size(lines)
        steps = [a.bottom - b.bottom for a, b in pairwise(lines) if a.size == b.size == self._body]
        wrapped = Counter(round(step) for step in steps if self._body * 0.9 < step < self._body * 2.5)
        usual = [step for step, count in wrapped.items() if count * 4 >= max(wrapped.values())]
        self._spacing = min(usual, default=self._body * 1.2) / (self._body or 1)
        self._words = {word for line in lines for word in re.findall(r"[\w-]+", line.text.lower())}
        self._margins: dict[tuple[int, int], float] = {}
        for line in lines:
            self._margins[_column(line)] = max(self._margins.get(_column(line), 0), line.right)

    def blocks(self) -> Iterator[Block]:
        header: list[Cell] = []
        for group in self._groups():
            if _is_row(group[0]):
                cells = self._cells(group)
                yield Block("row" if header else "header", row_of(_under(header, cells)), page=group[0].page)
                header = header or cells
            else:
                yield self._block(group)
                header = []

    def _groups(self) -> Iterator[list[Line]]:
        group = self._lines[:1]
        for line in self._lines[1:]:
            if self._continues(group, line):
                group.append(line)
            else:
                yield group
                group = [line]
        yield group

    def _continues(self, group: list[Line], line: Line) -> bool:
        last = group[-1]
        step = last.bottom - line.bottom
        close = line.page == last.page and step <= line.size * self._spacing * 1.2
        if _is_row(group[0]):  # the lines of a cell that wraps come before the next cell
            return close and _wraps(group[0], line)
        if _is_row(line) or abs(line.size - last.size) > 0.6 or line.bold != last.bold:
            return False
        unfinished = last.text[-1] not in _SENTENCE_END
        if (bullet := BULLET.match(line.text)) and (
            bullet[0] or not unfinished or BULLET.match(group[0].text)
        ):
            return False
        next_word = re.match(r"[!-~]+|.", line.text)
        needed = (len(next_word[0] if next_word else "") + 3) * line.size * 0.6
        full = last.right + needed > self._margins[_column(last)]
        if line.page != last.page or step < 0:
            return unfinished and line.size <= self._body * 1.1 and (full or line.text[0].islower())
        ragged = unfinished and line.text[0].islower() and last.right > self._margins[_column(last)] * 0.8
        return close and (full or ragged or line.size > self._body * 1.1)

    def _block(self, group: list[Line]) -> Block:
        first, text = group[0], self._joined([line.text for line in group])
        numbered = numbered_level(text)
        stands_out = first.size > self._body * 1.1 or first.bold
        if could_be_heading(text) and (
            stands_out or text.isupper() or re.match(r"\d+\.\d|第\S{1,4}[章节]", text)
        ):
            return Block("heading", text, numbered - round(first.size) * _RANKS, first.page)
        if bullet := BULLET.match(first.text):
            return Block("item", text.removeprefix(tidy(bullet[0])).strip(), page=first.page)
        return Block("paragraph", text, page=first.page)

    def _cells(self, group: list[Line]) -> list[Cell]:
        columns = {cell.left: [cell] for cell in group[0].cells}
        for cell in (cell for line in group[1:] for cell in line.cells):
            distance, nearest = min((abs(left - cell.left), left) for left in columns)
            columns.setdefault(nearest if distance < group[0].size * 1.5 else cell.left, []).append(cell)
        return [
            Cell(self._joined([cell.text for cell in cells]), left, max(cell.right for cell in cells))
            for left, cells in sorted(columns.items())
        ]

    def _joined(self, texts: list[str]) -> str:
        pieces = []
        for text, following in pairwise([*texts, ""]):
            if text[-1] in _HYPHEN + "-" and text[-2:-1].isalpha():
                pieces.append(text[:-1] + ("-" if self._is_compound(text[:-1], following) else ""))
            else:
                pieces.append(text + "\n")
        return tidy("".join(pieces))

    def _is_compound(self, before: str, after: str) -> bool:
        """Whether a hyphen at a line's end belongs to the word, going by the rest of the document."""
        head, tail = re.split(r"\W", before)[-1].lower(), re.split(r"\W", after)[0]
        return not tail.islower() or f"{head}-{tail}" in self._words


def _is_row(line: Line) -> bool:
    """A gap after a bullet or a section's number doesn't make a table."""
    marker = MARKER.fullmatch(line.cells[0].text)
    return len(line.cells) > (2 if marker else 1)


def _under(header: list[Cell], cells: list[Cell]) -> list[str]:
    """A row's texts, with an empty one for each column in which it has nothing."""

    def column_of(cell: Cell) -> int:
        gaps = [max(each.left, cell.left) - min(each.right, cell.right) for each in header]
        return gaps.index(min(gaps))

    placed = {column_of(cell): cell.text for cell in cells} if len(cells) < len(header) else {}
    if len(placed) < len(cells):
        return [cell.text for cell in cells]
    return [placed.get(column, "") for column in range(len(header))]


def _wraps(row: Line, line: Line) -> bool:
    """Whether a line close under a row goes on with its cells, rather than being the next row."""
    if len(line.cells) < len(row.cells) or line.left > row.cells[1].left - line.size:
        return line.left > row.left + line.size or line.text[0].islower()
    pairs = zip(row.cells, line.cells, strict=False)
    return all(" " in above.text and cell.text[0].islower() for above, cell in pairs)


def _column(line: Line) -> tuple[int, int]:
    return line.page, int(line.left // 250)
