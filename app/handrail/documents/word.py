"""A Word document as blocks."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from handrail.documents.archives import require_small_archive
from handrail.documents.blocks import (
    BULLET,
    MINOR_HEADING,
    Block,
    Unreadable,
    could_be_heading,
    numbered_level,
    row_of,
    tidy,
)
from handrail.documents.word_runs import Run, children, shown_runs, text_of
from handrail.documents.word_styles import Styles, is_on, own_look, setting

"""Starts both a .doc file and an encrypted .docx."""
_Notes = dict[tuple[str, str], Any]
"""Footnotes and endnotes, by the tag and id of their references."""


def open_word(data: bytes) -> tuple[Any, _Notes]:
    require_small_archive(data, "Word", ".docx")
    try:
        document = docx.Document(io.BytesIO(data))
        notes = _notes(document)
    except Exception:  # zlib, lxml and python-docx each have errors of their own
        raise Unreadable("it is damaged, or not a Word document. Save it again as .docx.") from None
    if not document.element.xpath("boolean(.//w:t[normalize-space()])"):
        raise Unreadable("it holds no text. If its pages are pictures, run text recognition (OCR) on them.")
    return document, notes


def word_blocks(data: bytes) -> Iterator[Block]:
    document, notes = open_word(data)
    return _Reader(Styles(document.styles.element), notes).blocks(document.element.body)


def _notes(document: Any) -> _Notes:
    return {
        (f"{note.tag}Reference", note.get(qn("w:id"))): note
        for link in document.part.rels.values()
        if link.reltype in (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
        for note in parse_xml(link.target_part.blob)
    }


class _Reader:
    def __init__(self, styles: Styles, notes: _Notes) -> None:
        self._styles, self._notes = styles, notes

    def blocks(self, parent: Any) -> Iterator[Block]:
        for element in children(parent, "w:p", "w:tbl"):
            if element.tag == qn("w:tbl"):
                yield from self._table(element)
            elif (role := self._styles.role(element)) != "contents":
                runs = list(shown_runs(element, self._styles))
                block = replace(_paragraph(runs, role), notes=tuple(self._beside(runs)))
                yield replace(block, depth=self._styles.depth(element)) if block.kind == "item" else block

    def _beside(self, runs: list[Run]) -> Iterator[Block]:
        """The notes and text boxes that hang on these runs."""
        for run in runs:
            for each in children(run.element, "w:footnoteReference", "w:endnoteReference", "w:txbxContent"):
                if each.tag == qn("w:txbxContent"):
                    yield from self.blocks(each)
                elif (note := self._notes.pop((each.tag, each.get(qn("w:id"))), None)) is not None:
                    yield from (Block("paragraph", block.text) for block in self.blocks(note))

    def _table(self, table: Any) -> Iterator[Block]:
        above: list[str] = []
        for row in children(table, "w:tr"):
            if setting(row, "w:trPr", "w:del") is not None:
                continue
            cells = [cell for cell in children(row, "w:tc") if setting(cell, "w:tcPr", "w:cellDel") is None]
            texts = [""] * _count(setting(row, "w:trPr", "w:gridBefore"), 0)
            if len(cells) == 1 and not texts:  # a frame around ordinary text, or a title across the table
                yield from self.blocks(cells[0])
                continue
            notes: list[Block] = []
            for cell in cells:
                blocks = list(self.blocks(cell))
                notes += (note for block in blocks for note in block.notes)
                text = " ".join(block.text for block in blocks if block.text)
                if (
                    not text
                    and setting(cell, "w:tcPr", "w:vMerge") in ("", "continue")
                    and above[len(texts) :]
                ):
                    text = above[len(texts)]
                texts += [text] * _count(setting(cell, "w:tcPr", "w:gridSpan"), 1)
            yield Block("row" if above else "header", row_of(texts), notes=tuple(notes))
            above = texts if any(texts) else above


def _paragraph(runs: list[Run], role: int | str | None) -> Block:
    text = tidy(text_of(runs))
    if isinstance(role, int):
        return Block("heading", text, role)
    worded = (run for run in runs if run.text.strip() and run.look.get(qn("w:vertAlign")) != "superscript")
    if could_be_heading(text) and all(is_on(own_look(run.element), "w:b") for run in worded):
        return Block("heading", text, MINOR_HEADING + numbered_level(text))
    if bullet := BULLET.match(text):
        return Block("item", text[bullet.end() :])
    return Block("item" if role == "item" else "paragraph", text)


def _count(value: str | None, usual: int) -> int:
    return int(value) if value and re.fullmatch("[1-9]", value) else usual
