"""A pack that has been read and checked."""

from dataclasses import dataclass

from handrail.routines.format import Manifest, Routine, Rule


@dataclass(frozen=True)
class Pack:
    manifest: Manifest
    routines: dict[str, Routine]
    rules: list[Rule]
    digest: str
    """Of its files: names exactly this version, even when its author didn't change the number."""
    demo: bool = False
