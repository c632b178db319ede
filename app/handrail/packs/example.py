"""The example that a new pack starts with. It is there to be read, and gives way to the author's own work."""

import re
from collections.abc import Mapping
from functools import cache

from handrail.packs.files import ROUTINE_FILE, read_folder
from handrail.paths import DATA_ROOT

_ROUTINE = "routines/day-off.yaml"
_PARTS = (_ROUTINE, "tests/day-off.yaml", "policies.yaml")
_REFERENCE = re.compile(rb"""(?:routine["']?:\s*["']?|home:.*|- )day-off(?![\w.-])""")


@cache
def starter_files() -> Mapping[str, bytes]:
    return read_folder(DATA_ROOT / "resources" / "starter-pack")


def untouched_example(files: Mapping[str, bytes]) -> list[str]:
    """Its files, unless the routine has been changed or something of the author's relies on it."""
    same = [name for name in _PARTS if files.get(name, b"").split() == starter_files()[name].split()]
    own = (content for name, content in files.items() if name not in same and not name.startswith("docs/"))
    return same if _ROUTINE in same and not any(map(_REFERENCE.search, own)) else []


def without_example(files: Mapping[str, bytes]) -> Mapping[str, bytes]:
    left_out = untouched_example(files)
    if left_out and any(ROUTINE_FILE.fullmatch(name) for name in files if name != _ROUTINE):
        return {name: content for name, content in files.items() if name not in left_out}
    return files
