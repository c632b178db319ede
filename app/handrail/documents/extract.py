"""Reads a document by its file type. A type's library is loaded only when it is needed."""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from handrail.documents.blocks import Block, Unreadable
from handrail.documents.cutting import Passage, cut
from handrail.documents.html_blocks import page_blocks
from handrail.documents.markdown import markdown_blocks
from handrail.documents.plain import plain_blocks
from handrail.errors import HandrailError
from handrail.text_files import decode_text

READING = 3
"""Raise it when the same file would give other passages or terms, so that indexes are made again."""
_MARKDOWN = (".md", ".markdown")
_HTML = (".html", ".htm")
_LEFT_BY_THE_SYSTEM = ("thumbs.db", "desktop.ini")


def passages_of(name: str, data: bytes) -> list[Passage]:
    """Empty for a file that can't be read; `unreadable` says why."""
    try:
        return list(cut(_blocks(PurePosixPath(name).suffix.lower(), data)))
    except Unreadable:
        return []


def unreadable(documents: Mapping[str, bytes]) -> dict[str, str]:
    """The cause and the fix, for each file of which all or part can't be searched."""
    causes = {}
    for name, data in documents.items():
        path = PurePosixPath(name.lower())
        try:
            if path.name not in _LEFT_BY_THE_SYSTEM:
                _check(path.suffix, data)
        except Unreadable as error:
            causes[name] = str(error)
    return causes


def _blocks(suffix: str, data: bytes) -> Iterable[Block]:
    if suffix == ".pdf":
        from handrail.documents.layout import layout_blocks
        from handrail.documents.pdf import pdf_lines

        return layout_blocks(pdf_lines(data))
    if suffix == ".docx":
        from handrail.documents.word import word_blocks

        return word_blocks(data)
    if suffix in (".xlsx", ".csv"):
        from handrail.documents.sheets import csv_blocks, workbook_blocks

        return csv_blocks(_text(suffix, data)) if suffix == ".csv" else workbook_blocks(data)
    if suffix in _HTML:
        return page_blocks(_text(suffix, data))
    return (markdown_blocks if suffix in _MARKDOWN else plain_blocks)(_text(suffix, data))


def _check(suffix: str, data: bytes) -> None:
    if suffix == ".pdf":
        from handrail.documents.pdf import check_pdf

        check_pdf(data)
    elif suffix == ".docx":
        from handrail.documents.word import open_word

        open_word(data)
    elif suffix in (".xlsx", ".csv", *_HTML):
        _blocks(suffix, data)
    else:
        _text(suffix, data)


def _text(suffix: str, data: bytes) -> str:
    if suffix not in (*_MARKDOWN, *_HTML, ".txt", ".csv"):
        raise Unreadable(
            "this type of file can't be searched. Save it as .md, .txt, .pdf, .docx, .html, .xlsx or .csv."
        )
    try:
        text = decode_text(data, "")
    except HandrailError:
        raise Unreadable("its text is not UTF-8. Save it as UTF-8.") from None
    if text.count("\0") > len(text) / 100:
        raise Unreadable("it is damaged, or not a text file. Save it again as UTF-8 text.")
    if not text.strip():
        raise Unreadable("it is empty. Put the text in it, or remove it.")
    return text
