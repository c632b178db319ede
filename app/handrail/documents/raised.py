"""Writes raised and lowered text so that it never joins a figure.

What is surely a note mark is left out. Whatever may mean something stays raised, as the document shows it.
"""

import re
import unicodedata

from handrail.language.folding import RAISED_DIGITS

_START, _END = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use
_SUPERSCRIPTS = RAISED_DIGITS + "⁺⁻⁻⁻⁽⁾ⁿ"
_RAISABLE = "0123456789+-−–()n"
_UP = str.maketrans(_RAISABLE, _SUPERSCRIPTS)
_DOWN = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_UNWRAP = str.maketrans("", "", _START + _END)
_RAISED = re.compile(
    rf"(?:{_START}[^{_END}]*{_END}|[{_SUPERSCRIPTS}ᵃᵇᶜᵈᵉᶠᵍʰˢᵗʳ]|(?<=[{RAISED_DIGITS}]),(?=[{RAISED_DIGITS}]))+"
)
_LOOK_BACK = 40

_SIGN = r"(?:[1-9]\d{0,2}|[a-h]|[ivx]{1,4}|[*†‡§¶#]{1,3}|[①-⑳])"
_SIGNS = rf"{_SIGN}(?:(?:[,，、–-] ?| ){_SIGN})*"
_MARK = re.compile(rf"{_SIGNS}\)?")
_SURE_MARK = re.compile(rf"1|[*†‡§¶①-⑳]+|\d+(?:, ?\d+)+|(?:[\[(（〔]{_SIGNS}[\])）〕])+|(?i:note|注) ?\d*")
_ENDING = re.compile(r"(?i)st|nd|rd|th|er|re|ère|ème|[®™°%]")
_MONEY = re.compile(r"(?:(?:[$€£¥￥₹]|\b(?:GBP|USD|EUR|CNY|RMB)) ?\d[\d,.]*k?|\d ?[p%€£]) ?\Z")
_UNIT = re.compile(r"(?i)(?:(?<![a-z])(?:[a-z]|[kcdm]m|mc|ft|in|yd|mi|met(?:re|er)s?|f(?:ee|oo)t)|[米尺])\Z")
_FORMULA = re.compile(r"\([^()]*(?:[+×*/−]|\d ?- ?\d)[^()]*\)\Z|\([\d.]+\)\Z")
_WORDING = re.compile(r"(?:[^\W\d_]|[.,;:!?)\]’”\"'。，；：！？）」] ?|[\d:/,]{4})\Z")
_DENOMINATOR = re.compile(r"[/⁄][\d₀-₉]")


def raised(text: str) -> str:
    """Flags text for `settled`, which needs the words around it."""
    return f"{_START}{text.translate(_UNWRAP)}{_END}"


def lowered(text: str) -> str:
    return text.translate(_DOWN)


def settled(text: str) -> str:
    return _RAISED.sub(_written, text).translate(_UNWRAP)


def _written(match: re.Match[str]) -> str:
    shown = match[0].translate(_UNWRAP)
    before = match.string[max(0, match.start() - _LOOK_BACK) : match.start()]
    after = match.string[match.end() : match.end() + 2]
    if not (text := shown.strip()):
        return shown
    plain = text if "™" in text or "①" <= text <= "⑳" else unicodedata.normalize("NFKC", text)
    if _is_mark(plain.replace("−", "-"), before, after):
        return (
            " " if shown != text or (before[-1:].isalnum() and re.match(r"[A-Za-z]|[.,]?\d", after)) else ""
        )
    if _ENDING.fullmatch(plain):
        return shown.replace(text, plain)
    if _START not in match[0] or set(plain) <= set(_RAISABLE):
        return shown.translate(_UP) if _START in match[0] else shown
    if " " in plain or not before.strip():  # small print, not a power
        return f" {shown} " if after[:1].isdigit() else f" {shown}"
    touches_figure = re.search(r"[\d)]", before[-1] + plain + after[:1])
    return shown.replace(text, f"^({text})") if touches_figure else shown


def _is_mark(text: str, before: str, after: str) -> bool:
    if _DENOMINATOR.match(after) or re.search(r"(?<!\d)(?<!\d )[$€£¥￥₹]\Z", before):
        return False
    if _SURE_MARK.fullmatch(text):
        return True
    if not _MARK.fullmatch(text):
        return False
    if not before.strip() or before.endswith("\n"):  # it starts the note itself
        return bool(after.strip())
    if _MONEY.search(before):  # £10⁶ may be a power, and £19⁹⁹ has its pence raised
        is_power = re.search(r"(?<![\d,.])10\Z", before) and re.fullmatch("[369]", text)
        return not is_power and not re.fullmatch(r"[5-9]\d|25", text)
    if before[-1].isdigit() and re.fullmatch("[a-h]", text):
        return True
    if (_UNIT.search(before) and text in ("2", "3")) or _FORMULA.search(before):
        return False
    return bool(_WORDING.search(before))
