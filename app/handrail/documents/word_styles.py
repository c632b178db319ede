"""What a Word document's styles and direct formatting make of a paragraph or a run."""

import re
from collections.abc import Iterator
from typing import Any

from docx.oxml.ns import qn

_OFF = (None, "0", "false", "off")
_HALF_POINTS = {"": 1, "pt": 2, "pc": 24, "pi": 24, "mm": 5.67, "cm": 56.7, "in": 144}
_DEEPEST = 20
"""Styles may be based on each other in a ring."""


class Styles:
    def __init__(self, element: Any) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in element.findall(qn("w:style"))}
        self._usual = next(iter(element.xpath("w:style[@w:type='paragraph'][@w:default='1']/@w:styleId")), "")
        default = element.find(f"{qn('w:docDefaults')}/{qn('w:rPrDefault')}")
        self._default = {} if default is None else own_look(default)
        self._looks = {key: self._inherited(key) for key in self._styles}

    def role(self, paragraph: Any) -> int | str | None:
        """A heading's level, "item" or "contents"."""
        if role := _own_role(paragraph):
            return role
        for style in self._lineage(setting(paragraph, "w:pPr", "w:pStyle")):
            name = (setting(style, "w:name") or "").lower()
            if heading := re.fullmatch(r"title|heading ([1-9])", name):
                return int(heading[1] or 0)
            if name.startswith("toc"):
                return "contents"
            if role := _own_role(style):
                return role
        return None

    def depth(self, paragraph: Any) -> int:
        """A list's level, or that of a style such as "List Bullet 2"."""
        level = setting(paragraph, "w:pPr", "w:numPr", "w:ilvl") or ""
        style = next(self._lineage(setting(paragraph, "w:pPr", "w:pStyle")), None)
        named = re.fullmatch(r"(?i)list \D*([2-9])", "" if style is None else setting(style, "w:name") or "")
        return max(int(level) if re.fullmatch("[0-8]", level) else 0, int(named[1]) - 1 if named else 0)

    def look(self, run: Any, paragraph: Any) -> dict[str, str]:
        """The run's properties by tag. The nearest setting of each wins."""
        table = next(paragraph.iterancestors(qn("w:tbl")), None)
        keys = (
            None if table is None else setting(table, "w:tblPr", "w:tblStyle"),
            setting(paragraph, "w:pPr", "w:pStyle") or self._usual,
            setting(run, "w:rPr", "w:rStyle"),
        )
        look = dict(self._default)
        for styled in (self._looks[key] for key in keys if key in self._looks):
            # In Word, two kinds of style that both set one of these cancel out.
            twice = [tag for tag in ("w:strike", "w:vanish") if is_on(look, tag) and is_on(styled, tag)]
            look |= styled | {qn(tag): "0" for tag in twice}
        return look | own_look(run)

    def _inherited(self, key: str) -> dict[str, str]:
        furthest_first = reversed(list(self._lineage(key)))
        return {tag: value for style in furthest_first for tag, value in own_look(style).items()}

    def _lineage(self, key: str | None) -> Iterator[Any]:
        for _ in range(_DEEPEST):
            if key is None or (style := self._styles.get(key)) is None:
                return
            yield style
            key = setting(style, "w:basedOn")


def own_look(element: Any) -> dict[str, str]:
    return {each.tag: each.get(qn("w:val"), "") for each in element.iterfind(f"{qn('w:rPr')}/*")}


def is_on(look: dict[str, str], tag: str) -> bool:
    return look.get(qn(tag)) not in _OFF


def position(look: dict[str, str]) -> float:
    """Above the baseline, in half points."""
    return _half_points(look.get(qn("w:position"), ""))


def size(look: dict[str, str]) -> float:
    return _half_points(look.get(qn("w:sz"), "20"))


def _half_points(value: str) -> float:
    measure = re.fullmatch(r"([-+]?\d+(?:\.\d+)?)(|pt|pc|pi|mm|cm|in)", value)
    return float(measure[1]) * _HALF_POINTS[measure[2]] if measure else 0


def setting(element: Any, *path: str) -> str | None:
    found = element.find("/".join(map(qn, path)))
    return None if found is None else str(found.get(qn("w:val"), ""))


def _own_role(element: Any) -> int | str | None:
    if re.fullmatch("[0-8]", level := setting(element, "w:pPr", "w:outlineLvl") or ""):
        return int(level) + 1
    return None if setting(element, "w:pPr", "w:numPr", "w:numId") in (None, "0") else "item"
