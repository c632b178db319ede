"""Finds the rows of one page in a result, and what the fields around them say about paging."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from handrail.routines.facts import Path, follow

# Names are compared in lower case, with no separators.
PAGE = re.compile(r"(?:current)?page(?:no|num|number|index)?")
OFFSET = re.compile(r"(?:page)?offset|skip|startat|startindex|start")
CURSOR = re.compile(
    r"\w*cursor|\w*(?:page|skip|next|continuation|paging)token|after|startingafter|continuation|next"
)
LINK = re.compile(r"\w*next\w*(?:link|url|uri|href)|page(?:url|link)|url|link")
PAGE_SIZE = re.compile(r"pagesize|perpage|pagelimit|size")
LIMIT = re.compile(r"limit|top|first|take|count|max(?:results|items|rows|count)?")
MORE = re.compile(
    r"(?:has)?more(?:items|results|records|pages|data|available)?|hasnext(?:page)?|(?:is)?truncated"
)
LAST = re.compile(r"(?:is)?last(?:page)?|done|(?:is)?complete")
NEXT = re.compile(
    r"\w*next(?:page)?(?:cursor|token|link|url|uri|href|offset)?|nextrecordsurl|endcursor|cursor|after"
    r"|continuation(?:token)?|pagetoken"
)
ROW_COUNT = re.compile(
    r"total(?:count|items|records|results|rows|size|elements|entries|hits|matches)|odatacount|recordstotal"
)
PAGE_COUNT = re.compile(r"totalpages|pagecount|numpages|pages|lastpage")
_BESIDE_THE_ROWS = ("columns", "errors", "fields", "links", "meta", "metadata", "warnings")


def steers_paging(name: str) -> bool:
    """Whether a routine that reads this field of a result is turning the pages itself."""
    return bool(NEXT.fullmatch(plain(name)))


@dataclass
class Page:
    value: Any
    place: Path
    rows: list[Any]
    notes: dict[str, Any]
    """The plain values around the rows, at any depth, by their last name."""

    def note(self, name: re.Pattern[str], *kinds: type) -> Any:
        return next((v for key, v in self.notes.items() if name.fullmatch(key) and type(v) in kinds), None)

    def flag(self, name: re.Pattern[str]) -> bool | None:
        said = str(self.note(name, bool, int, str)).lower()
        return {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}.get(said)

    def whole_number(self, name: re.Pattern[str]) -> int | None:
        found = self.note(name, int, str)
        return int(found) if str(found).isdecimal() else None


def plain(name: object) -> str:
    return re.sub(r"[\W_]", "", str(name)).lower()


def page_in(value: Any, place: Path | None) -> Page | None:
    if place is None:
        lists = [
            way for way in _lists_in(value, ()) if all(isinstance(r, dict | list) for r in follow(value, way))
        ]
        place = max(lists or _lists_in(value, ()), key=lambda way: len(follow(value, way)), default=None)
        # A record's own lines are no page, whatever its `total`.
        signs = (kind.fullmatch(name) for name, _ in _notes_in(value, "") for kind in (MORE, NEXT, ROW_COUNT))
        if place is None or (place and "id" in value and not any(signs)):
            return None
    rows = follow(value, place) if value != [] else []
    return Page(value, place, rows, dict(_notes_in(value, ""))) if isinstance(rows, list) else None


def _lists_in(value: Any, way: Path) -> Iterator[Path]:
    if isinstance(value, list):
        yield way
    elif isinstance(value, dict) and len(way) < 5:
        for name, part in value.items():
            if plain(name) not in _BESIDE_THE_ROWS:
                yield from _lists_in(part, (*way, name))


def _notes_in(value: Any, name: str, depth: int = 6) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list):  # links, as `[{"rel": "next", "href": …}]`
        links = (each for each in value[:8] if isinstance(each, dict) and each.get("rel") == "next")
        yield from (("next", each.get("href")) for each in links)
    elif not isinstance(value, dict):
        is_a_day = name == "next" and re.fullmatch(r"\d{4}-\d\d-\d\d", str(value))  # such as the next pay day
        yield from [] if is_a_day else [(name, value)]
    elif depth:
        for key, part in value.items():
            under_next = NEXT.fullmatch(name) and plain(key) in ("href", "url", "after", "cursor", "token")
            yield from _notes_in(part, name if under_next else plain(key), depth - 1)
