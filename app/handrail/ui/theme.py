"""The light and dark looks: one set of tokens, a palette and a generated stylesheet."""

import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from handrail import paths
from handrail.text_files import read_text

ICONS = paths.DATA_ROOT / "resources" / "icons"
TEXT_PIXELS = 14
# Left to itself, Qt may fall back on a font with Japanese forms of the characters.
_CHINESE_FONT = {"win32": "Microsoft YaHei UI", "darwin": "PingFang SC"}.get(sys.platform, "Noto Sans CJK SC")

Tone = Literal["text", "muted", "accent", "on_accent", "good", "warn", "bad"]


@dataclass(frozen=True)
class Theme:
    page: str
    pane: str
    hover: str
    line: str
    outline: str
    text: str
    muted: str
    accent: str
    accent_tint: str
    on_accent: str
    good: str
    warn: str
    warn_tint: str
    bad: str
    bad_tint: str

    def colour(self, token: str) -> QColor:
        return QColor(getattr(self, token))


LIGHT = Theme(
    page="#ffffff",
    pane="#f7f8fa",
    hover="#eceef2",
    line="#e0e3e9",
    outline="#b9bfca",
    text="#1b1f27",
    muted="#5b6472",
    accent="#2757d6",
    accent_tint="#e9effe",
    on_accent="#ffffff",
    good="#17713f",
    warn="#875200",
    warn_tint="#fdf3dc",
    bad="#b8261e",
    bad_tint="#fdeceb",
)
DARK = Theme(
    page="#16181d",
    pane="#1c1f25",
    hover="#282c34",
    line="#2f343d",
    outline="#515966",
    text="#e8eaee",
    muted="#a0a8b5",
    accent="#8aadff",
    accent_tint="#212c47",
    on_accent="#0f1626",
    good="#62cf90",
    warn="#efbd5f",
    warn_tint="#352b16",
    bad="#ff938b",
    bad_tint="#3b2021",
)


def current_theme() -> Theme:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def apply_theme(app: QApplication, setting: str) -> None:
    """`setting` is `light`, `dark` or `system`."""
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = DARK if setting == "dark" or (setting == "system" and system_is_dark) else LIGHT
    if not app.styleSheet():
        app.setStyle("Fusion")
        font = app.font()
        font.setPixelSize(max(TEXT_PIXELS, QFontInfo(font).pixelSize()))  # a larger system font is a choice
        font.setFamilies([QFontInfo(font).family(), _CHINESE_FONT])
        app.setFont(font)
    size = app.font().pixelSize()
    sheet = Template(read_text(Path(__file__).with_name("window.qss"))).substitute(
        asdict(theme), icons=ICONS.as_posix(), small=size - 2, large=size + 1, huge=size + 9
    )
    if sheet != app.styleSheet():
        app.setPalette(_palette(theme))
        app.setStyleSheet(sheet)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(theme.colour("pane"), theme.colour("page"))
    for token, roles in {
        "page": (role.Window, role.Base, role.HighlightedText),
        "pane": (role.AlternateBase, role.Button, role.ToolTipBase),
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "muted": (role.PlaceholderText,),
        "accent": (role.Highlight, role.Link, role.Accent),
    }.items():
        for each in roles:
            palette.setColor(each, theme.colour(token))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, theme.colour("muted"))
    return palette
