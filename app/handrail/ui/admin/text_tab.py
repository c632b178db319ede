"""The editor's text: one file of the pack, with its problems below and its steps beside it."""

from collections import Counter
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QMenu

from handrail.errors import HandrailError
from handrail.text_files import write_whole
from handrail.ui.access import announce
from handrail.ui.admin.checking import Finding, Sketch
from handrail.ui.admin.choosing import choose
from handrail.ui.admin.code_editor import CodeEditor
from handrail.ui.admin.editor_work import EditorWork
from handrail.ui.admin.findings import FindingList
from handrail.ui.dialogs import ask
from handrail.ui.driver import Driver
from handrail.ui.form_dialog import chooser
from handrail.ui.icons import Icon
from handrail.ui.rail import Rail
from handrail.ui.runs import Run
from handrail.ui.widgets import STRETCH, IconButton, Line, Text, column, empty_state, panel, row

_TEST = "routine: {0}\ntests:\n  - name: The usual case\n    say: /{0}\n"
_POLICIES = """\
# - id: large-claim
#   tools: ["*.create_claim"]
#   when: args.amount > 500
#   effect: warn
#   message: Keep the receipt.
"""


class TextTab(QFrame):
    def __init__(self, driver: Driver, work: EditorWork) -> None:
        super().__init__()
        self._driver, self._work = driver, work
        self.name = ""
        """Of the file on show."""
        self._names: list[str] = []
        self._loading = False
        self._sketch: Sketch | None = None
        self.files, self.editor = chooser(self.tr("File"), []), CodeEditor()
        self.files.activated.connect(lambda at: self.show_file(self._names[at]))
        self.editor.document().contentsChange.connect(self._typed)
        self.problems = FindingList(self.tr("Problems"))
        self.problems.setFixedHeight(96)
        self.problems.chosen.connect(self.reveal)
        QShortcut(QKeySequence("F8"), self).activated.connect(self.problems.choose_next)
        self._state_icon, self._state = Icon("pending", side=15), Line(look="small")
        bar = row(self.files, self._file_menu(), gap=4)
        bar.setStretch(0, 1)
        state = row(
            self._state_icon, self._state, STRETCH, Line(self.editor.accessibleDescription(), "small"), gap=5
        )
        text = column(bar, self.editor, state, self.problems, gap=6, margins=(20, 10, 12, 10))
        self.side = self._side()
        self.setLayout(row(panel(text), self.side, gap=0))
        work.opened.connect(self._show_first)
        work.routine_added.connect(self.show_file)
        work.changed.connect(self._draw_files)
        work.reviewed.connect(self._draw_findings)

    def show_file(self, name: str) -> None:
        self.name, self._sketch = name, None
        self._draw_files()
        self.editor.go_to(1)
        self._draw_findings()

    def reveal(self, name: str, line: int) -> None:
        if name in self._names:
            if name != self.name:
                self.show_file(name)
            self.editor.go_to(line)
            self.editor.setFocus()

    def _side(self) -> QFrame:
        self._title, self.rail = Line(look="heading"), Rail()
        self._stale = Text(self.tr("As it was before the mistake in the text."), "small")
        self.rail.step_selected.connect(self._go_to_step)
        self._steps = panel(
            column(column(self._title, self._stale, gap=2, margins=(16, 14, 8, 0)), self.rail)
        )
        hint = self.tr("A routine's steps appear here as you type.")
        self._no_steps = empty_state("route", self.tr("No steps to show"), hint)
        return panel(column(self._steps, self._no_steps), "right")

    def _file_menu(self) -> IconButton:
        self.menu = menu = QMenu(self)
        menu.addAction(self.tr("New test"), self._add_test)
        menu.addAction(self.tr("Policies"), self._show_policies)
        menu.addAction(self.tr("Add a document…"), self._choose_document)
        menu.addSeparator()
        menu.addAction(self.tr("Undo unsaved changes to the pack…"), self._ask_to_revert)
        menu.addAction(self.tr("Delete this file…"), self._delete)
        button = IconButton("more", self.tr("Add or delete files"), lambda: None)
        button.setMenu(menu)
        return button

    def _add(self, name: str, text: str) -> None:
        self._work.edit(name, text)
        self.reveal(name, 1)

    def _add_test(self) -> None:
        sketch = self._sketch or next(iter(self._work.checked.sketches.values()), None)
        routine = sketch.started.routine if sketch else "new-routine"
        self._add(f"tests/{self._work.free_name('tests', routine, {'tools'})}.yaml", _TEST.format(routine))

    def _show_policies(self) -> None:
        if name := next((each for each in self._names if each.lower().startswith("policies.")), None):
            self.reveal(name, 1)
        else:
            self._add("policies.yaml", _POLICIES)

    def _choose_document(self) -> None:
        if (copy := self._work.copy) is None:
            return
        taken = self.tr("The pack already has a document named {0}. Delete that one and save first.")

        def add(source: Path) -> None:
            if (target := copy.folder / "docs" / source.name).exists():
                raise HandrailError(taken.format(source.name))
            try:
                write_whole(target, source.read_bytes())
            except OSError as error:
                raise HandrailError(
                    f"{source}: can't be read ({error.strerror}). Check its rights."
                ) from None

        def chosen(source: Path) -> None:
            self._driver.chores.submit(
                lambda: add(source),
                lambda _: self._work.look_at_disk(),
                lambda error: self._work.failed.emit(self._driver.explain(error)),
            )

        choose(self, self.tr("Choose a document"), "*", chosen)

    def _delete(self) -> None:
        name = self.name
        words = Text(self.tr("It leaves the folder when you save."))
        title = self.tr("Delete {0}?").format(name)
        ask(self, title, words, self.tr("Delete"), lambda: self._work.edit(name, None))

    def _ask_to_revert(self) -> None:
        def revert() -> None:
            if copy := self._work.copy:
                copy.drop(list(copy.edits))
                self._work.touch()

        words = Text(self.tr("Every file goes back to how it was last saved."))
        ask(self, self.tr("Undo the unsaved changes?"), words, self.tr("Undo"), revert)

    def _show_first(self) -> None:
        names = [*(self._work.copy.edits if self._work.copy else ()), *self._work.files()]
        self.show_file(next((name for name in names if name.lower().startswith("routines/")), ""))

    def _typed(self) -> None:
        copy, text = self._work.copy, self.editor.text()
        if copy and not (self._loading or self.editor.isReadOnly()) and text != copy.text(self.name):
            self._work.edit(self.name, text)

    def _draw_files(self) -> None:
        if (copy := self._work.copy) is None:
            return
        self._names = sorted(copy.files(), key=lambda name: (name.count("/") > 0, name[:5] == "docs/", name))
        if self.name not in self._names:
            self.name, self._sketch = next(iter(self._names), ""), None
        unsaved = self.tr("{0} (unsaved)")
        titles = [unsaved.format(name) if name in copy.edits else name for name in self._names]
        if titles != [self.files.itemText(at) for at in range(self.files.count())]:
            self.files.clear()
            self.files.addItems(titles)
        self.files.setCurrentIndex(self._names.index(self.name) if self._names else -1)
        text = copy.text(self.name)
        self.editor.setReadOnly(text is None)
        self.editor.setPlaceholderText(self.tr("This file can't be edited here.") if text is None else "")
        if (text or "") != self.editor.text():
            line, self._loading = self.editor.textCursor().blockNumber() + 1, True
            self.editor.setPlainText(text or "")
            self._loading = False
            self.editor.go_to(line)

    def _draw_findings(self) -> None:
        checked = self._work.checked
        self.problems.show_findings(
            [*checked.findings, *(Finding("note", "", 0, n) for n in self._work.notes)]
        )
        self.problems.setVisible(bool(self.problems.findings))
        self.editor.mark([each for each in checked.findings if each.file == self.name])
        kinds = Counter[str](each.kind for each in checked.findings)
        counts = {
            "error": self.tr("Errors: {0}"),
            "warning": self.tr("Warnings: {0}"),
            "doubt": self.tr("To confirm: {0}"),
        }
        words = " · ".join(text.format(kinds[kind]) for kind, text in counts.items() if kind in kinds)
        if words:
            self._state_icon.change(*(("failed", "bad") if kinds["error"] else ("warning", "warn")))
        elif checked.manifest:
            words = self.tr("No problems")
            self._state_icon.change("done", "good")
        else:
            words = self.tr("Checking…")
            self._state_icon.change("pending", "muted")
        if words != self._state.text():
            self._state.setText(words)
            announce(self, words)
        self._draw_steps(checked.sketches.get(self.name))

    def _draw_steps(self, sketch: Sketch | None) -> None:
        if sketch and sketch != self._sketch:
            self._sketch = sketch
            self._title.setText(sketch.started.name)
            self.rail.show_run(Run(sketch.started))
        self._stale.setVisible(sketch is None)
        self._steps.setVisible(self._sketch is not None)
        self._no_steps.setVisible(self._sketch is None)

    def _go_to_step(self, step: str) -> None:
        if self._sketch and step in self._sketch.lines:
            self.editor.go_to(self._sketch.lines[step])
