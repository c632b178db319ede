"""Sets a section out for reading, with the statement that answers marked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from handrail.documents.statements import ITEM_MARK, Statement, statements
from handrail.exporting import markdown_text


@dataclass(frozen=True)
class Shown:
    text: str
    """A table's row has its columns' names."""
    markdown: str


def shown(passages: Sequence[str], marked: tuple[str, Statement] | None = None) -> Shown:
    """`marked`: one of the passages, and a statement of it."""
    text = markdown = ""
    for passage in passages:
        for gap, statement in _spaced(passage):
            escaped = markdown_text(statement.text)
            text += gap + statement.text
            # Markdown needs a space between a closing mark and the next Chinese sentence.
            markdown += gap + (f"**{escaped}** " if (passage, statement) == marked else escaped)
    return Shown(text.strip(), markdown.strip())


def _spaced(passage: str) -> Iterator[tuple[str, Statement]]:
    before = None
    for statement in statements(passage):
        between = passage[before.end : statement.start] if before else "\n\n"
        if statement.kind != "sentence":
            between = ("\n" if before else "\n\n") + ITEM_MARK
        elif "\n" in between:
            between = "\n\n"
        yield between, statement
        before = statement
