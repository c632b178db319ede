"""The dialogs that start a pack, make a key, and sign and build."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from handrail.errors import HandrailError
from handrail.ui.admin.choosing import FOLDER, PathField, documents_folder, filled
from handrail.ui.admin.shelving import on_shelf
from handrail.ui.driver import Driver
from handrail.ui.form_dialog import FormDialog, captioned, check_box
from handrail.ui.widgets import STRETCH, Field


class _Maker(FormDialog):
    made = Signal(object)
    """The path of what was written."""

    def __init__(self, driver: Driver, parent: QWidget) -> None:
        super().__init__(parent)
        self._driver = driver

    def _make(self, job: Callable[[], Path]) -> None:
        def done(path: Path) -> None:
            self.settle("")
            self.made.emit(path)

        self._driver.chores.submit(job, done, lambda error: self.settle(self._driver.explain(error)))

    def _file_name(self, field: Field) -> str:
        if set(name := filled(field)) & set('/\\:*?"<>|') or name.startswith("."):
            raise HandrailError(self.tr("Use letters, digits, spaces and hyphens in the name."))
        return name


class NewPackDialog(_Maker):
    def __init__(
        self, driver: Driver, parent: QWidget, connection: str = "", bind: dict[str, str] | None = None
    ) -> None:
        super().__init__(driver, parent)
        self._connection, self._bind = connection, bind
        self._name = Field(self.tr("Name"))
        self._place = PathField(self.tr("In the folder"), FOLDER, documents_folder())
        hint = self.tr("It starts with an example routine, a policy and tests, for you to change.")
        hint = self.tr("It will hold your routines for {0}.").format(connection) if connection else hint
        parts = (captioned(self._name, hint), captioned(self._place), STRETCH)
        self.lay_out(self.tr("New pack"), self.tr("Create"), 340, self._create, *parts)
        self._name.setFocus()

    def _create(self) -> None:
        folder = self._place.path() / self._file_name(self._name)

        def job() -> Path:
            from handrail.packs.publishing import new_pack

            new_pack(folder, connection=self._connection, bind=self._bind)
            return folder

        self._make(job)


class KeyDialog(_Maker):
    def __init__(self, driver: Driver, may_trust: bool, parent: QWidget) -> None:
        super().__init__(driver, parent)
        self._name = Field(self.tr("Name"))
        self._place = PathField(self.tr("In the folder"), FOLDER, documents_folder())
        self._trust = check_box(self.tr("Trust it on this computer"), may_trust)
        self._trust.setEnabled(may_trust)
        parts = (
            captioned(self._name, self.tr("People see it as the signer, such as people-team.")),
            captioned(self._place, self.tr("Whoever has the .key file can sign as you, so keep it private.")),
        )
        self.lay_out(
            self.tr("Make a key"), self.tr("Create"), 400, self._create, *parts, self._trust, STRETCH
        )
        self._name.setFocus()

    def _create(self) -> None:
        path, trust = self._place.path() / self._file_name(self._name), self._trust.isChecked()

        def job() -> Path:
            from handrail.packs.keys import generate_keys

            private, public = generate_keys(path)
            if trust:
                on_shelf(lambda shelf: shelf.keys.add(public))()
            return private

        self._make(job)


class BuildDialog(_Maker):
    def __init__(
        self, driver: Driver, parent: QWidget, folder: Path | None = None, key: Path | None = None
    ) -> None:
        super().__init__(driver, parent)
        self._pack = PathField(self.tr("The pack's folder"), FOLDER, folder)
        self._key = PathField(self.tr("Private key"), "*.key *.pem", key)
        self._place = PathField(
            self.tr("Put the zip in"), FOLDER, folder.parent if folder else documents_folder()
        )
        hint = self.tr("Make one under Packs, Keys. Leave this empty for an unsigned zip.")
        self._anyway = check_box(self.tr("Build it with questions still open"), False)
        parts = (
            captioned(self._pack),
            captioned(self._key, hint),
            captioned(self._place),
            self._anyway,
            STRETCH,
        )
        self.lay_out(self.tr("Sign and build"), self.tr("Build"), 420, self._build, *parts)
        self._anyway.hide()
        (self._key if folder else self._pack).field.setFocus()

    def _build(self) -> None:
        pack, place = self._pack.path(), self._place.path()
        key = self._key.path() if self._key.field.text().strip() else None

        anyway, still_open = self._anyway.isChecked(), self.tr("A draft's questions are still open: {0}")

        def job() -> Path:
            from handrail.packs.publishing import build_pack, unsettled

            if not anyway and (doubts := unsettled(pack)):
                self._driver.chores.post(self._anyway.show)
                raise HandrailError("\n".join([still_open.format(len(doubts)), *map(str, doubts[:5])]))
            return build_pack(pack, place, key)

        self._make(job)
