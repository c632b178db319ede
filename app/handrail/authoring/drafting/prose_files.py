"""A procedure's text, from a text file or a Word document."""

from pathlib import Path

from handrail.documents.blocks import CELL_BORDER, Block, Unreadable
from handrail.errors import HandrailError
from handrail.text_files import read_text


def read_prose(path: Path) -> str:
    if path.suffix.lower() not in (".docx", ".doc"):
        return read_text(path)
    from handrail.documents.word import word_blocks

    try:
        blocks = [each for each in word_blocks(path.read_bytes()) if each.text and each.kind != "header"]
    except OSError as error:
        raise HandrailError(
            f"{path}: can't be read ({error.strerror}). Check the path and its rights."
        ) from None
    except Unreadable as error:
        raise HandrailError(f"{path}: {error}") from None
    # A later heading, such as "Steps", is no step.
    return "\n".join(_line(each) for at, each in enumerate(blocks) if each.kind != "heading" or not at)


def _line(block: Block) -> str:
    if block.kind == "heading":
        return f"# {block.text}"
    if block.kind == "row":
        return f"- {max(block.text.split(CELL_BORDER), key=len)}"
    return f"{'  ' * block.depth}- {block.text}" if block.kind == "item" else block.text
