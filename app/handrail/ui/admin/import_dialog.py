"""Shows what a pack would do, and installs exactly that."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from handrail import paths
from handrail.packs.doubts import OPEN_DOUBT
from handrail.packs.problems import BrokenPack
from handrail.ui.access import announce
from handrail.ui.admin.pack_summary import listed, preview_parts
from handrail.ui.admin.shelving import current_settings, on_shelf
from handrail.ui.driver import Driver
from handrail.ui.form_dialog import FormDialog, check_box
from handrail.ui.problems import ProblemText
from handrail.ui.widgets import STRETCH, Callout, Text, column

if TYPE_CHECKING:
    from handrail.packs.preview import Preview
    from handrail.packs.shelf import Shelf


class ImportDialog(FormDialog):
    def __init__(self, driver: Driver, path: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self._driver, self._path = driver, path
        self.preview: Preview
        self._waiting = Text(
            self.tr("Reading the pack, and asking its connections for their tools…"), "muted"
        )
        self._parts = column(self._waiting, gap=12)
        title = self.tr("Import {0}").format(path.name)
        self.lay_out(title, self.tr("Import"), 540, self._install, self._parts, STRETCH)
        self.body.setAccessibleName(self.tr("Preview"))
        self.body.setProperty("look", "focusable")
        self.body.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.confirm.setEnabled(False)
        self.cancel.setFocus()
        driver.chores.submit_beside(on_shelf(self._examine), self._show, self._show)

    def _examine(self, shelf: "Shelf") -> "Preview":
        from handrail.packs.preview import preview_import
        from handrail.wiring import connection_configs

        return preview_import(shelf, self._path, lambda: connection_configs(current_settings()))

    def _show(self, found: "Preview | Exception") -> None:
        if not isValid(self):  # cancelled meanwhile
            return
        self._waiting.hide()
        if isinstance(found, Exception):
            heading = self.tr("This pack can't be imported")
            causes: list[QWidget] = [ProblemText(self._driver.explain(found))]
            if isinstance(found, BrokenPack):
                place = self.tr("{0}, line {1}: {2}")
                causes = listed(
                    [place.format(self._short(p.file), p.line, p.message) for p in found.problems]
                )
            self._parts.addWidget(Callout("failed", "bad", heading, *causes))
            announce(self, f"{heading}: {found}")
            return
        self.preview = found
        warnings = [self._short(each).replace(": warning:", ":", 1) for each in found.warnings]
        if _needs_user_id(found) and not self._driver.settings.user.id:
            words = self.tr(
                "It uses the employee's ID, and none is set here. "
                "Put `id` under [user] in {0}, then restart Handrail."
            )
            warnings.append(words.format(paths.home_folder() / "settings.toml"))
        for part in preview_parts(found, warnings):
            self._parts.addWidget(part)
        doubts = sum(OPEN_DOUBT in each for each in warnings)
        self.confirm.setEnabled(not doubts)
        if doubts:
            anyway = check_box(self.tr("Install it with questions still open: {0}").format(doubts), False)
            anyway.toggled.connect(self.confirm.setEnabled)
            self._parts.insertWidget(3, anyway)
        announce(self, " ".join([self.tr("The preview is ready."), *warnings]))

    def _short(self, text: str) -> str:
        return text.removeprefix(f"{self._path}{os.sep}")

    def _install(self) -> None:
        def installed(_: object) -> None:
            self._driver.take_up_packs()
            self.settle("")

        self._driver.chores.submit(
            on_shelf(lambda shelf: shelf.install(self.preview.candidate)),
            installed,
            lambda error: self.settle(self._driver.explain(error)),
        )


def _needs_user_id(preview: "Preview") -> bool:
    pack = preview.candidate.pack
    return "user.id" in repr([pack.manifest.bind, pack.routines])
