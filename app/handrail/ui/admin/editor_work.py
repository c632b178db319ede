"""The open pack: reads, checks and saves it off the window's thread."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from handrail.errors import HandrailError
from handrail.packs.example import untouched_example
from handrail.packs.files import Contents, located, read_contents, stamp_of
from handrail.ui.admin.checking import Checked, check
from handrail.ui.admin.shelving import current_settings
from handrail.ui.admin.working_copy import WorkingCopy, remember_folder, save
from handrail.ui.driver import Driver

if TYPE_CHECKING:
    from handrail.routines.tool_spec import ToolSpec

_PAUSE_MILLISECONDS, _WATCH_MILLISECONDS = 300, 1500
_CONNECT_SECONDS = 20.0

Reached = tuple[dict[str, Mapping[str, "ToolSpec"]], list[str]]


def reach_tools(names: list[str]) -> Reached:
    from handrail.packs.reaching import reach
    from handrail.wiring import connection_configs

    return reach(connection_configs(current_settings()), names, _CONNECT_SECONDS)


class EditorWork(QObject):
    opened = Signal()
    changed = Signal()
    """The files, or which of them are saved."""
    reviewed = Signal()
    failed = Signal(str)
    routine_added = Signal(str)

    def __init__(self, driver: Driver, parent: QObject) -> None:
        super().__init__(parent)
        self._driver = driver
        self.copy: WorkingCopy | None = None
        self.checked = Checked()
        self.tools: dict[str, Mapping[str, ToolSpec]] = {}
        self.notes: list[str] = []
        """Why some tools are not checked."""
        self._asked: list[str] | None = None
        self._stamp = ""
        self._checking = self._looking = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._check)
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch.timeout.connect(self.look_at_disk)

    def files(self) -> dict[str, bytes]:
        return self.copy.files() if self.copy else {}

    def specs(self) -> "list[ToolSpec]":
        return [spec for name in self.checked.connections for spec in self.tools.get(name, {}).values()]

    def wake(self) -> None:
        """The connections and the folder may have changed while the editor was out of sight."""
        self._asked = None
        self._watch.start()
        self._check()

    def rest(self) -> None:
        self._watch.stop()
        self.keep()

    def keep(self) -> None:
        try:
            if self.copy:
                self.copy.keep()
        except HandrailError as error:
            self._fail(error)

    def open(self, path: Path) -> None:
        not_a_pack = self.tr("{0} is not a pack's folder. Choose the folder that holds pack.yaml.")

        def job() -> WorkingCopy:
            folder = located(path).resolve()
            if not folder.is_dir() or not any(folder.glob("[pP][aA][cC][kK].[yY]*[mM][lL]")):
                raise HandrailError(not_a_pack.format(path))
            remember_folder(folder)
            return WorkingCopy(folder)

        def done(copy: WorkingCopy) -> None:
            self.keep()
            if not (self.copy and self.copy.folder == copy.folder):
                self.copy, self.checked, self._stamp = copy, Checked(), ""
            self.opened.emit()
            self._check()

        self._driver.chores.submit(job, done, self._fail)

    def edit(self, name: str, text: str | None) -> None:
        if self.copy:
            self.copy.edit(name, text)
            self.touch()

    def free_name(self, folder: str, stem: str, taken: set[str]) -> str:
        paths = (PurePosixPath(name.lower()) for name in self.files())
        taken = taken | {path.stem for path in paths if path.parts[0] == folder}
        numbered = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(each for each in numbered if each.lower() not in taken)

    def add_routine(self, routine_id: str, text: str) -> None:
        """As an unsaved file, numbered if the pack has that id already. The example makes way for it."""
        from handrail.authoring.yaml_writing import routine_yaml

        example = untouched_example(self.files())
        ids = {
            each.started.routine.lower()
            for name, each in self.checked.sketches.items()
            if name not in example
        }
        for name in example:
            self.edit(name, None)
        free = self.free_name("routines", routine_id, ids)
        old, new = (routine_yaml({"id": each}) for each in (routine_id, free))
        self.edit(f"routines/{free}.yaml", text.replace(old, new, 1))
        self.routine_added.emit(f"routines/{free}.yaml")

    def touch(self) -> None:
        self._pause.start()
        self.changed.emit()

    def save(self, then: Callable[[Path], object]) -> None:
        if (copy := self.copy) is None:
            return
        edits = dict(copy.edits)

        def done(outcome: tuple[bool, Contents]) -> None:
            saved, disk = outcome
            if saved:
                copy.note_saved(edits)
            copy.take_up(disk)
            self.keep()
            self.touch()
            if saved:
                then(copy.folder)

        self._driver.chores.submit(partial(save, copy.folder, edits), done, self._fail)

    def look_at_disk(self) -> None:
        if (copy := self.copy) is None or self._looking:
            return
        known, self._looking = self._stamp, True

        def job() -> tuple[str, Contents | None]:
            stamp = stamp_of(copy.folder)
            disk = None if stamp.value == known else read_contents(copy.folder)
            return stamp.value if stamp.settled else "", disk

        def done(seen: tuple[str, Contents | None] | Exception) -> None:
            self._looking = False
            if copy is self.copy and not isinstance(seen, Exception):  # saving says what is wrong
                self._stamp, disk = seen
                if disk and disk != copy.disk:
                    copy.take_up(disk)
                    self.touch()

        self._driver.chores.submit(job, done, done)

    def _check(self) -> None:
        if (copy := self.copy) is None:
            return
        self.keep()
        if self._checking:
            self._pause.start()
            return
        self._checking, files = True, copy.files()
        found = [replace(p, file=os.path.relpath(p.file, copy.folder)) for p in copy.disk.problems]

        def done(checked: Checked | Exception) -> None:
            self._checking = False
            if isinstance(checked, Exception):
                self._fail(checked)
            elif copy is self.copy and not self._pause.isActive():  # or its lines are out of date
                self.checked = checked
                self._reach(checked.connections)
                self.reviewed.emit()

        job = partial(check, files, found, self.tools, self._driver.settings.locale)
        self._driver.chores.submit(job, done, done)

    def _reach(self, names: list[str]) -> None:
        def done(reached: Reached | Exception) -> None:
            if names == self._asked:
                self.tools, self.notes = ({}, [str(reached)]) if isinstance(reached, Exception) else reached
                self._check()

        if names != self._asked and self.checked.manifest:
            self._asked = names
            self.notes = [self.tr("Asking the connections for their tools…")]
            self._driver.chores.submit_beside(partial(reach_tools, names), done, done)

    def _fail(self, error: Exception) -> None:
        self.failed.emit(self._driver.explain(error))
