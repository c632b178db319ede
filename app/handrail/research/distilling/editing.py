"""Changes to a message that keep its mentions in place."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from handrail.research.distilling.requests import Mention, Message
from handrail.routines.facts import Path
from handrail.routines.format import Input


def saying(text: str, values: Mapping[Path, Any]) -> Message:
    """Words that, as a whole, give these values."""
    mentions = (Mention(path=path, value=value, start=0, end=len(text)) for path, value in values.items())
    return Message(text=text, mentions=tuple(mentions))


def moved(mention: Mention, by: int) -> Mention:
    return mention.model_copy(update={"start": mention.start + by, "end": mention.end + by})


def joined(*pieces: Message | str) -> Message:
    text, mentions = "", []
    for piece in pieces:
        if isinstance(piece, Message):
            mentions += [moved(each, len(text)) for each in piece.mentions]
        text += piece if isinstance(piece, str) else piece.text
    return Message(text=text, mentions=tuple(mentions))


def spliced(message: Message, start: int, end: int, piece: Message) -> Message:
    """The mentions of the words that are replaced go with them."""
    before = tuple(each for each in message.mentions if each.end <= start)
    after = tuple(moved(each, -end) for each in message.mentions if each.start >= end and each not in before)
    text = message.text
    return joined(
        Message(text=text[:start], mentions=before), piece, Message(text=text[end:], mentions=after)
    )


def framed(frame: str, value: Message, **words: str) -> Message:
    before, _, after = frame.partition("{value}")
    return joined(before.format(**words), value, after.format(**words))


def by_place(mentions: Iterable[Mention]) -> dict[tuple[int, int], list[Mention]]:
    """From left to right. A value that is only implied has no words of its own, and is left out."""
    places: dict[tuple[int, int], list[Mention]] = {}
    for mention in sorted(mentions, key=lambda each: each.start):
        if mention.end > mention.start:
            places.setdefault((mention.start, mention.end), []).append(mention)
    return places


def names_in(path: Path) -> tuple[str, ...]:
    return tuple(key for key in path if isinstance(key, str))


def leaves(
    fields: Mapping[str, Input], inside: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Input]]:
    """The inputs that a message alone can give, those of groups included."""
    for name, spec in fields.items():
        if spec.type == "group":
            yield from leaves(spec.inputs, (*inside, name))
        elif not spec.source:
            yield (*inside, name), spec
