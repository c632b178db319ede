"""Changes one place in a YAML file, and leaves every other line as it is, comments included."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from handrail.authoring.yaml_writing import entry_lines, item_lines
from handrail.errors import HandrailError
from handrail.packs.documents import read_document
from handrail.packs.problems import BrokenPack
from handrail.routines.facts import Path, follow
from handrail.text_files import decode_text

_COMMENT = re.compile(r"\s*#")


class YamlFile:
    """An edit is read back, and refused unless it gives exactly the data that was meant."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.data: Any = read_document(name, text).data

    def get(self, path: Path) -> Any:
        return follow(self.data, path)

    def put(self, path: Path, value: Any) -> None:
        """Only what differs is written. A key that is new goes last."""
        parent, old = self.get(path[:-1]), self.get(path)
        if path and parent is None:
            return self.put(path[:-1], {path[-1]: value})
        is_new = isinstance(parent, dict) and bool(path) and path[-1] not in parent
        if not is_new and _same(old, value):
            return None
        if old and value and type(old) is dict and isinstance(value, dict):
            for key, each in value.items():
                self.put((*path, key), each)
            for key in [key for key in old if key not in value]:
                self.remove((*path, key))
            return None
        if old and value and isinstance(old, list) and isinstance(value, list):
            return self._put_list(path, old, value)
        data = _changed(self.data, path, lambda holder, key: holder.__setitem__(key, value))
        return self._edit(data, lambda lines: lines.add(path, value) if is_new else lines.rewrite(path, data))

    def insert(self, path: Path, value: Any, written: list[str] | None = None) -> None:
        """The path ends in the place that it is to have in its list. `written`: its lines, as cut."""
        if not self.get(path[:-1]):
            self.put(path[:-1], [value])
            if written:
                self.insert(path, value, written)
                self.remove((*path[:-1], 1))
            return
        data = _changed(self.data, path, lambda holder, at: holder.insert(at, value))
        self._edit(data, lambda lines: lines.add(path, value, written), path)

    def remove(self, path: Path) -> None:
        """The comments directly above it go with it."""
        data = _changed(self.data, path, lambda holder, key: holder.pop(key))
        self._edit(data, lambda lines: lines.cut(path, data), path)

    def move(self, path: Path, to: Path) -> Path:
        """`to` is a place among the entries as they are before the move. Returns where it is after."""
        lines = _Lines(self.text)
        written = lines.copy(path) if lines.block_part(path) == path else None
        self.insert(to, self.get(path), written)
        source = _shifted(path, to, 1)
        self.remove(source)
        return _shifted(to, source, -1)

    def _put_list(self, path: Path, old: list[Any], new: list[Any]) -> None:
        for at, value in enumerate(new):
            rest = self.get(path)[at:]
            later = next((gap for gap, each in enumerate(rest) if _same(each, value)), None)
            if later is not None:
                for _ in range(later):
                    self.remove((*path, at))
            elif rest and not any(_same(rest[0], each) for each in new[at:]):
                self.put((*path, at), value)
            else:
                self.insert((*path, at), value)
        while len(self.get(path)) > len(new):
            self.remove((*path, len(new)))

    def _edit(self, data: Any, change: Callable[["_Lines"], None], path: Path = ()) -> None:
        """Inside `{…}` or `[…]` there are no lines to add or cut, so that part is written anew."""
        try:
            if self.name.lower().endswith(".json"):
                text = json.dumps(data, indent=2, ensure_ascii=False) + "\n"
            else:
                lines = _Lines(self.text)
                lines.data = data
                change(lines) if lines.block_part(path) == path else lines.rewrite(path, data)
                text = lines.text
            is_right = _same(read_document(self.name, text).data or None, data or None)
        except (BrokenPack, LookupError):
            is_right = False
        if not is_right:
            raise HandrailError(
                f"{self.name}: this part is shared through an anchor (`&`), or laid out in an unusual way. "
                "Change it under Text."
            )
        self.text, self.data = text, _copied(data)


def file_among(files: Mapping[str, bytes], stem: str) -> YamlFile:
    """A pack's file of this name with either ending, or else a new one."""
    spellings = (f"{stem}.yaml".lower(), f"{stem}.yml".lower())
    name = next((name for name in files if name.lower() in spellings), f"{stem}.yaml")
    return YamlFile(name, decode_text(files.get(name, b""), name))


def _copied(value: Any) -> Any:
    """A copy in plain lists and maps, which shares no part with another."""
    if isinstance(value, dict):
        return {key: _copied(each) for key, each in value.items()}
    return [_copied(each) for each in value] if isinstance(value, list | tuple) else value


def _shifted(path: Path, place: Path, by: int) -> Path:
    """The path once an entry has come or gone at the place."""
    depth = len(place) - 1
    if len(path) > depth and path[:depth] == place[:-1] and int(path[depth]) >= int(place[-1]):
        return (*path[:depth], int(path[depth]) + by, *path[depth + 1 :])
    return path


def _same(left: Any, right: Any) -> bool:
    """Unlike `==`, it tells 1 from true."""
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(_same(left[key], right[key]) for key in left)
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(_same, left, right))
    return bool(left == right) and isinstance(left, bool) == isinstance(right, bool)


def _changed(data: Any, path: Path, change: Callable[[Any, Any], object]) -> Any:
    holder = [_copied(data)]
    change(follow(holder, (0, *path)[:-1]), (0, *path)[-1])
    return holder[0]


class _Lines:
    """The text, with the lines that each entry of a block takes up."""

    def __init__(self, text: str) -> None:
        self._source, self._lines = text, text.split("\n")
        self._root: Node | None = YAML(typ="safe", pure=True).compose(text)
        self.data: Any = None
        """What the text is to say."""

    @property
    def text(self) -> str:
        return "\n".join(self._lines).rstrip("\n") + "\n"

    def block_part(self, path: Path) -> Path:
        """As much of the path as leads through blocks."""
        for length in range(len(path)):
            node = self._node(path[:length])
            if node is None or isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
                return path[:length]
        return path

    def rewrite(self, path: Path, data: Any) -> None:
        path = self.block_part(path)
        value = follow(data, path)
        if not path:
            first, end = (0, 0) if self._root is None else self._extent(self._root)
            whole = [line for key, each in _entries(value) for line in _written(key, each, "")]
            kept = self._comments(first, end)
            self._lines = [*self._lines[:first], *kept, *self._lines[end:]]
            self._lines = "\n".join(self._lines).rstrip().splitlines() + whole
            return
        first, end, column = self._span(path)
        lines = _written(self._key(path), value, " " * column)
        lines[0] = self._lines[first][:column] + lines[0][column:]
        comments = self._comments(first, end)
        if len(comments) == 1 == end - first:
            lines[0] += f"  {comments.pop()}"
        indent = " " * _indent(self._lines[first])
        self._lines[first:end] = [*(indent + each for each in comments), *lines]

    def add(self, path: Path, value: Any, written: list[str] | None = None) -> None:
        if self.block_part(path) != path:
            return self.rewrite(path, self.data)
        holder: Any = self._node(path[:-1])
        is_map = isinstance(holder, MappingNode)
        place = len(holder.value) if is_map else int(path[-1])
        first, end, column = self._child_span(holder, min(place, len(holder.value) - 1))
        at = end if place >= len(holder.value) else self._with_comments(first)
        lines = _written(path[-1] if is_map else None, value, " " * column)
        self._lines[at:at] = [" " * column + line if line else "" for line in written] if written else lines
        return None

    def copy(self, path: Path) -> list[str]:
        first, end, column = self._span(path)
        return [line[min(column, _indent(line)) :] for line in self._lines[self._with_comments(first) : end]]

    def cut(self, path: Path, data: Any) -> None:
        holder: Any = self._node(path[:-1])
        first, end, column = self._span(path)
        lead = self._lines[first][:column]
        if len(holder.value) == 1:
            emptied = "{}" if isinstance(holder, MappingNode) else "[]"
            is_own_line = not lead.strip()
            start = self._with_comments(first) if is_own_line else first
            self._lines[start:end] = [f"{lead}{'  ' * is_own_line}{emptied}"] if path[:-1] else []
            if path[:-1]:
                emptied_text = _Lines(self.text)
                emptied_text.rewrite(path[:-1], data)
                self._lines = emptied_text._lines
        elif lead.strip():  # the first key of a list's entry hands its dash to the next
            following = self._child_span(holder, 1)[0]
            self._lines[following] = lead + self._lines[following][column:]
            del self._lines[first:end]
        else:
            del self._lines[self._with_comments(first) : end]

    def _key(self, path: Path) -> Any:
        return path[-1] if isinstance(self._node(path[:-1]), MappingNode) else None

    def _node(self, path: Path) -> Node | None:
        node: Any = self._root
        for key in path:
            child = node.value[_place(node, key)]
            node = child[1] if isinstance(node, MappingNode) else child
        return node if isinstance(node, Node) else None

    def _span(self, path: Path) -> tuple[int, int, int]:
        holder = self._node(path[:-1])
        return self._child_span(holder, _place(holder, path[-1]))

    def _child_span(self, holder: Any, place: int) -> tuple[int, int, int]:
        """Its first line, the line after its last, and the column of its key or dash."""
        if isinstance(holder, MappingNode):
            key, value = holder.value[place]
            first = key.start_mark.line
            return first, max(first + 1, self._extent(value)[1]), key.start_mark.column
        first, end = self._extent(holder.value[place])
        column = holder.start_mark.column
        while self._lines[first][column : column + 1] != "-":
            first -= 1
        return first, end, column

    def _extent(self, node: Node) -> tuple[int, int]:
        last: Any = node
        while not (isinstance(last, ScalarNode) or last.flow_style):
            key, last = last.value[-1] if isinstance(last, MappingNode) else (None, last.value[-1])
            if key and last.start_mark.index == last.end_mark.index:
                last = key
        # A block of text ends where the next line begins.
        return node.start_mark.line, self._source[: last.end_mark.index].rstrip().count("\n") + 1

    def _with_comments(self, line: int) -> int:
        texts = {at for each in _scalars(self._root) for at in range(*self._extent(each))}
        while line and _COMMENT.match(self._lines[line - 1]) and line - 1 not in texts:
            line -= 1
        return line

    def _comments(self, first: int, end: int) -> list[str]:
        masked = list(self._source)
        for each in _scalars(self._root):
            for at in range(each.start_mark.index, each.end_mark.index):
                masked[at] = "x" if masked[at] == "#" else masked[at]
        pairs = zip("".join(masked).split("\n")[first:end], self._lines[first:end], strict=True)
        return [line[bare.index("#") :] for bare, line in pairs if "#" in bare]


def _place(holder: Any, key: Any) -> int:
    if not isinstance(holder, MappingNode):
        return int(key)
    spellings = (str(key), json.dumps(key))
    if (at := next((i for i, (each, _) in enumerate(holder.value) if each.value in spellings), None)) is None:
        raise KeyError(key)
    return at


def _scalars(node: Any) -> Iterator[ScalarNode]:
    if isinstance(node, ScalarNode):
        yield node
    elif node is not None:
        for child in node if isinstance(node, tuple) else node.value:
            yield from _scalars(child)


def _entries(value: Any) -> list[tuple[Any, Any]]:
    return list(value.items()) if isinstance(value, dict) else [(None, each) for each in value or ()]


def _written(key: Any, value: Any, indent: str) -> list[str]:
    return list(item_lines([value], indent) if key is None else entry_lines({key: value}, indent))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
