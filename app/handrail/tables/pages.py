"""Whether a result is one page of a longer list, and what to ask its tool for the next."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from handrail.routines.facts import Path
from handrail.routines.tool_spec import NEXT_LINK, PAGING, ToolSpec
from handrail.tables.cells import number_in
from handrail.tables.page import (
    CURSOR,
    LAST,
    LIMIT,
    LINK,
    MORE,
    NEXT,
    OFFSET,
    PAGE,
    PAGE_COUNT,
    PAGE_SIZE,
    ROW_COUNT,
    Page,
    page_in,
    plain,
)
from handrail.tables.records import flatten

MAX_PAGES = 200
MAX_ROWS = 100_000

_AMOUNTS = re.compile(r"used|taken|remaining|left|balance|spent|currency|subtotal|^unit$|^tax$")
_ABOUT_TIME = re.compile(r"\bdate|yyyy|\b(?:year|month|week|day|hour)s?\b|\butc\b", re.IGNORECASE)
_NO_PAGE = re.compile(r"no (?:such|more) |out of range|invalid page|not found|\b404\b", re.IGNORECASE)


@dataclass
class Pages:
    """The pages of one list, as they are read."""

    tool: ToolSpec
    arguments: Mapping[str, Any]
    _pages: list[Page] = field(default_factory=list)
    _rows: list[Any] = field(default_factory=list)
    _asked: list[dict[str, Any]] = field(default_factory=list)
    _repeats: int = 0

    @property
    def row_count(self) -> int:
        return len(self._rows)

    @property
    def position_parameters(self) -> set[str]:
        return {name for kind in (PAGE, OFFSET, CURSOR) if (name := self._parameter(kind))}

    @property
    def is_chosen_part(self) -> bool:
        """The arguments ask for so many rows, or for a later page."""
        starts = {self._parameter(PAGE): (0, 1, "0", "1"), self._parameter(OFFSET): (0, "0")}
        given = self.position_parameters & self.arguments.keys()
        later = any(self.arguments[name] not in starts.get(name, ("",)) for name in given)
        return later or self._parameter(LIMIT) in self.arguments

    def add(self, value: Any, notes: Mapping[str, str] | None = None) -> bool:
        """False if it is not a page of this list. `notes` came beside it, in headers."""
        page = page_in(value, self._pages[0].place if self._pages else None)
        if page is None:
            return False
        page.notes.update(notes or {})
        if self._pages and not self._moved():
            self._rows = []
        elif page.rows and any(page.rows == each.rows for each in self._pages):
            self._repeats += 1
            return True
        # A row that was added meanwhile pushes another onto two pages.
        last = self._rows[-len(page.rows) :]
        self._rows += [
            row for row in page.rows if not (isinstance(row, dict) and "id" in row and row in last)
        ]
        self._pages.append(page)
        return True

    def has_more(self) -> bool | None:
        """By what the server says. None if it doesn't say."""
        if not self._pages:
            return False
        page, total = self._pages[-1], self._total()
        if total is not None and total > len(self._rows):
            return True
        if (more := page.flag(MORE)) is not None:
            return more
        # `complete: false` alone may be said of a timesheet.
        if (last := page.flag(LAST)) is not None and (total is not None or self._shows_paging()):
            return not last
        if not page.rows and len(self._pages) > 1 and not self._following():
            return False
        if total is not None or (count := page.whole_number(PAGE_COUNT)) is not None:
            return total is None and len(self._pages) < (count or 0)
        if any(NEXT.fullmatch(name) for name in page.notes):
            return bool(self._following())
        if any(NEXT.fullmatch(name) for name in self._pages[0].notes):
            return False
        size = self._size()
        if size is None or not page.rows:
            return None if page.rows else False
        return False if len(page.rows) < size and not self.position_parameters else None

    def is_partial(self) -> bool:
        """Where the server doesn't say, a full page that can't be followed may not be the last."""
        more = self.has_more()
        return more or (more is None and not self._repeats and len(self._pages[-1].rows) == self._size())

    def was_past_the_end(self, refusal: str) -> bool:
        """Whether the last request was for a page that doesn't exist, which some servers refuse."""
        lengths = [len(each.rows) for each in self._pages]
        was_short = lengths[-1] < (self._size() or max(lengths))
        return self.has_more() is None and self._moved() and bool(was_short or _NO_PAGE.search(refusal))

    def next_arguments(self) -> dict[str, Any] | None:
        """None at the end of the list, and when there is no way on."""
        more = self.has_more()
        if more is False or self._repeats > self._may_repeat():
            return None
        changes = self._by_token() or self._by_position() or (self._by_limit() if self.is_partial() else {})
        arguments = {**self.arguments, **changes}
        if not changes or arguments in self._asked:
            return None
        self._asked.append(arguments)
        return arguments

    def merged(self) -> Any:
        """All the rows so far, in the first page's shape, with the last page's word on what follows."""
        first, last = self._pages[0], self._pages[-1]
        if len(self._pages) == 1:
            return first.value
        return _merged(first.value, last.value, first.place, self._rows, len(first.rows))

    def _total(self) -> int | None:
        first = self._pages[0]
        of_the_rows = re.compile("total" + plain(first.place[-1] if first.place else "count"))
        if (named := first.whole_number(ROW_COUNT)) is not None:
            return named
        total, count = first.notes.get("total", first.note(of_the_rows, int)), first.notes.get("count")
        if type(count) is int and count > len(first.rows):
            return count
        if type(total) is not int or total < len(first.rows):
            return None
        if any(kind.fullmatch(name) for name in first.notes for kind in (PAGE, OFFSET, PAGE_SIZE)):
            return total
        # A bare `total` may be money, or an allowance with what is used and left beside it.
        amounts = [name for name in first.notes if _AMOUNTS.search(name)]
        is_amount = (
            amounts or _is_a_sum(total, first.rows) or (count == len(first.rows) and _has_amounts(first))
        )
        return None if is_amount else total

    def _shows_paging(self) -> bool:
        kinds = (PAGE, OFFSET, PAGE_SIZE, NEXT, PAGE_COUNT)
        noted = any(kind.fullmatch(name) for name in self._pages[0].notes for kind in kinds)
        return noted or bool(self.position_parameters)

    def _following(self) -> Any:
        notes = self._pages[-1].notes
        # `cursor` may echo the request, so a name with `next` in it comes first.
        names = sorted(filter(NEXT.fullmatch, notes), key=lambda name: "next" not in name)
        value = next((notes[name] for name in names if not isinstance(notes[name], bool)), None)
        return None if self._asked and value in self._asked[-1].values() and isinstance(value, str) else value

    def _by_token(self) -> dict[str, Any]:
        following, cursor = self._following(), self._parameter(CURSOR)
        if isinstance(following, str) and re.match(r"https?://|/.*\?|\?", following):
            if link := self._parameter(LINK):
                return {link: following}
            # Only the place in the list is taken from a link: it can't change whose records are read.
            paging = {*self.position_parameters, self._parameter(PAGE_SIZE), self._parameter(LIMIT)}
            own = {plain(name): name for name in paging if name}
            query = parse_qsl(urlsplit(following).query)
            found = {own[plain(k)]: self._typed(own[plain(k)], v) for k, v in query if plain(k) in own}
            if self.tool.schema.get(PAGING) == "links" and self.position_parameters.isdisjoint(found):
                return {NEXT_LINK: following}
            if found:
                return found
        if cursor and following:
            return {cursor: self._typed(cursor, following)}
        last = self._rows[-1] if self._rows else None
        if cursor and plain(cursor).endswith("after") and isinstance(last, dict) and "id" in last:
            return {cursor: self._typed(cursor, last["id"])}
        page = self._parameter(PAGE)
        return {page: following} if page and isinstance(following, str) and following else {}

    def _by_position(self) -> dict[str, Any]:
        if name := self._parameter(OFFSET):
            schema = self._schema(name)
            known = (self.arguments.get(name), self._pages[0].whole_number(OFFSET), schema.get("default"))
            first = int(next((each for each in known if each is not None), schema.get("minimum", 0)))
            return {name: self._typed(name, first + sum(len(each.rows) for each in self._pages))}
        if name := self._parameter(PAGE):
            # With no word on whether pages count from 0, page 1 is asked for, and may repeat the first.
            return {name: self._typed(name, (self._first_page() or 0) + len(self._asked) + 1)}
        return {}

    def _by_limit(self) -> dict[str, Any]:
        name = self._parameter(LIMIT) or self._parameter(PAGE_SIZE)
        return {name: self._typed(name, int(self._schema(name).get("maximum", MAX_ROWS)))} if name else {}

    def _first_page(self) -> int | None:
        name = self._parameter(PAGE) or ""
        known = (
            self.arguments.get(name),
            self._pages[0].whole_number(PAGE),
            self._schema(name).get("default"),
        )
        return next((int(str(each)) for each in known if str(each).isdecimal()), None)

    def _may_repeat(self) -> int:
        return int(bool(self._parameter(PAGE)) and self._first_page() is None)

    def _moved(self) -> bool:
        """False when the last request was for a longer page, which replaces the earlier ones."""
        changed = {name for name, value in self._asked[-1].items() if self.arguments.get(name) != value}
        return bool(changed - {self._parameter(LIMIT), self._parameter(PAGE_SIZE)})

    def _size(self) -> int | None:
        name = self._parameter(PAGE_SIZE) or self._parameter(LIMIT) or ""
        sent = self._asked[-1] if self._asked and len(self._pages) > 1 else self.arguments
        stated = self._pages[-1].whole_number(PAGE_SIZE) or self._pages[-1].notes.get("limit")
        size = sent.get(name) or (name and stated) or self._schema(name).get("default")
        return int(str(size)) if str(size).isdecimal() else None

    def _parameter(self, kind: re.Pattern[str]) -> str | None:
        names = (name for name in self.tool.parameters if kind.fullmatch(plain(name)))
        # `start`, `after` and `offset` are as often about time.
        names = (name for name in names if not _ABOUT_TIME.search(str(self.tool.parameters[name])))
        if kind in (OFFSET, LIMIT, PAGE_SIZE):
            return next((n for n in names if self._is_number(n) or plain(n) in ("offset", "limit")), None)
        return next(names, None)

    def _schema(self, name: str) -> dict[str, Any]:
        schema = self.tool.parameters.get(name)
        if not isinstance(schema, dict):
            return {}
        optional = [each for each in schema.get("anyOf", ()) if each.get("type") != "null"]
        return {**optional[0], **schema} if len(optional) == 1 else schema

    def _is_number(self, name: str) -> bool:
        return bool(re.search(r"'(?:integer|number)'", str(self._schema(name))))

    def _typed(self, name: str, value: Any) -> Any:
        if self._is_number(name):
            return int(value) if str(value).isdecimal() else value
        return str(value) if "'string'" in str(self._schema(name)) else value


def _is_a_sum(total: int, rows: list[Any]) -> bool:
    records = [flatten(row) for row in rows if isinstance(row, dict)]
    columns = (name for name in (records[0] if records else ()) if name != "id")
    return any(sum(number_in(row.get(name)) or 0 for row in records) == total for name in columns)


def _has_amounts(page: Page) -> bool:
    """`count` already gives the rows, so `total` beside it is money."""
    return page.notes.keys() == {"total", "count"} and any(
        isinstance(row, dict) and "amount" in row for row in page.rows
    )


def _merged(first: Any, last: Any, place: Path | None, rows: list[Any], first_count: int) -> Any:
    if place == ():
        return rows
    if not isinstance(first, dict):
        return first
    last = last if isinstance(last, dict) else {}
    merged = {}
    for name, value in first.items():
        if any(kind.fullmatch(plain(name)) for kind in (MORE, LAST, NEXT)):
            merged[name] = last.get(name)
        elif name == "count" and value == first_count:
            merged[name] = len(rows)
        else:
            onward = place[1:] if place and place[0] == name else None
            merged[name] = _merged(value, last.get(name), onward, rows, first_count)
    return merged
