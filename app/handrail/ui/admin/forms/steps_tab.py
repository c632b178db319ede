"""A routine on the rail, with the means to add, change, move and remove its steps."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from handrail.authoring.forms.routine_file import RoutineFile, is_branch, new_routine
from handrail.authoring.yaml_editing import YamlFile
from handrail.dialogue import events as ev
from handrail.dialogue.voice import Voice
from handrail.documents.tool import DOCS
from handrail.errors import HandrailError
from handrail.packs.documents import read_document
from handrail.packs.files import ROUTINE_FILE
from handrail.packs.problems import BrokenPack
from handrail.packs.validation import validate
from handrail.routines.facts import Path
from handrail.routines.format import Rule
from handrail.runs.outlines import outline_of
from handrail.ui.admin.checking import Finding
from handrail.ui.admin.editor_work import EditorWork
from handrail.ui.admin.forms.condition_box import condition_words
from handrail.ui.admin.forms.context import Change, FormContext
from handrail.ui.admin.forms.routine_dialogs import AboutDialog
from handrail.ui.admin.forms.side import Side
from handrail.ui.admin.forms.step_dialogs import (
    BranchDialog,
    CallDialog,
    EntryDialog,
    MessageDialog,
    RoutineCallDialog,
    dialog_for,
)
from handrail.ui.form_dialog import chooser
from handrail.ui.rail import Rail
from handrail.ui.runs import Run
from handrail.ui.widgets import STRETCH, Button, IconButton, Text, column, panel, row

_Form = Callable[[FormContext, Path, bool, QWidget], EntryDialog]


class StepsTab(QFrame):
    file_shown = Signal(str)

    def __init__(self, work: EditorWork, locale: str, draft: Button) -> None:
        super().__init__()
        self._work, self._voice = work, Voice(locale)
        self.name, self._names = "", list[str]()
        self._context: FormContext | None = None
        self._places: dict[str, Path] = {}
        self._drawn: object = None
        self._undo: list[tuple[str, str | None, str]] = []
        """A file, with its text before and after."""
        self.routines = chooser(self.tr("Routine"), [])
        self.routines.activated.connect(lambda at: self.show_file(self._names[at]))
        new = Button(self.tr("New routine…"), lambda: AboutDialog(None, self._make, self).open())
        bar = row(self.routines, new, draft, gap=6)
        bar.setStretch(0, 1)
        self.rail, self._problem = Rail(), Text(look="muted")
        self.rail.step_selected.connect(self._enable)
        self.rail.doubleClicked.connect(lambda: self._attempt(self._change_selected))
        self.side = Side(self._attempt, self._keep)
        self._editing = panel(column(self._tools(), self.rail, gap=4))
        left = column(bar, self._problem, gap=10, margins=(20, 10, 12, 10))
        left.addWidget(self._editing, 1)
        left.addStretch(0)
        self.setLayout(row(panel(left), self.side, gap=0))
        for keys, action in (
            ("Ctrl+Z", self._take_back),
            ("Del", self._remove),
            ("F2", self._change_selected),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(partial(self._attempt, action))
        work.opened.connect(self._undo.clear)
        work.routine_added.connect(self.show_file)
        for signal in (work.opened, work.changed, work.reviewed):
            signal.connect(self._draw)

    def show_file(self, name: str) -> None:
        if ROUTINE_FILE.fullmatch(name) and name != self.name:
            self.name = name
            self._draw()
            self.file_shown.emit(name)

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def _tools(self) -> QFrame:
        def attempting(action: Callable[[], object]) -> Callable[[], None]:
            return partial(self._attempt, action)

        add = Button(self.tr("Add a step"), lambda: None, "primary")
        add.setMenu(menu := QMenu(add))
        forms: dict[str, _Form] = {
            self.tr("Use a tool…"): CallDialog,
            self.tr("A decision…"): BranchDialog,
            self.tr("Tell the employee…"): MessageDialog,
            self.tr("Run another routine…"): RoutineCallDialog,
        }
        for title, form in forms.items():
            menu.addAction(title, attempting(partial(self._add_step, form)))
        menu.addSeparator()
        self._branch = menu.addAction(
            self.tr("Another branch of this decision…"), attempting(self._add_branch)
        )
        self._on_error = menu.addAction(
            self.tr("What to say if this tool fails…"), attempting(self._add_on_error)
        )
        self._change = Button(self.tr("Change…"), attempting(self._change_selected))
        self._up = IconButton("up", self.tr("Move up"), attempting(lambda: self._shift(-1)))
        self._down = IconButton("down", self.tr("Move down"), attempting(lambda: self._shift(2)))
        self._into = IconButton("branch", self.tr("Move into or out of a branch"), lambda: None)
        self._into.setMenu(destinations := QMenu(self._into))
        destinations.aboutToShow.connect(self._list_destinations)
        self._delete = IconButton("remove", self.tr("Remove"), attempting(self._remove))
        self._back = Button(self.tr("Undo"), self._take_back, "quiet")
        buttons = (add, self._change, self._up, self._down, self._into, self._delete, STRETCH, self._back)
        return panel(row(*buttons, gap=4))

    def _draw(self) -> None:
        copy = self._work.copy
        if copy is None or not self.isVisible():
            return
        self._names = sorted(filter(ROUTINE_FILE.fullmatch, copy.files()))
        self.name = self.name if self.name in self._names else next(iter(self._names), "")
        sketches = self._work.checked.sketches
        titles = [sketches[each].started.name if each in sketches else each for each in self._names]
        if titles != [self.routines.itemText(at) for at in range(self.routines.count())]:
            self.routines.clear()
            self.routines.addItems(titles)
        self.routines.setCurrentIndex(self._names.index(self.name) if self._names else -1)
        self.side.show_findings(list(self._findings()))
        checked = self._work.checked
        basis = (
            self.name,
            copy.text(self.name),
            copy.text(self._policy_file()),
            self._work.specs(),
            checked.manifest,
        )
        if (
            drawn := (*basis, {k: v for k, v in checked.routines.items() if v.id != self._own_id()})
        ) != self._drawn:
            self._drawn = drawn
            self._draw_routine(copy.text(self.name) or "")

    def _findings(self) -> Iterator[Finding]:
        """Each under its step's name, since no line is on show."""
        checked = self._work.checked
        sketch = checked.sketches.get(self.name)
        for each in (each for each in checked.findings if each.file in (self.name, self._policy_file())):
            above = [(line, key) for key, line in sketch.lines.items() if line <= each.line] if sketch else []
            step = (
                Run(sketch.started).outline_step(max(above)[1])
                if sketch and above and each.file == self.name
                else None
            )
            yield each._replace(message=f"{step.name}: {each.message}") if step else each

    def _own_id(self) -> str:
        sketch = self._work.checked.sketches.get(self.name)
        return sketch.started.routine if sketch else ""

    def _draw_routine(self, text: str) -> None:
        self._context, problem = None, self.tr("The pack has no routine yet. Make one, or have one drafted.")
        try:
            if self.name:
                context = self._context_for(RoutineFile(self.name, text))
                routine, self._places = context.file.routine, context.file.places()
                outline = outline_of(routine.steps, self._voice)
                started = ev.RoutineStarted(routine=routine.id, run=self.name, name="", outline=outline)
                self.rail.notes = dict(self._notes(context))
                self.rail.show_run(Run(started))
                self.side.show_routine(context, self._policies())
                self._context = context
        except BrokenPack as broken:
            problem = self.tr("This routine has a mistake. Correct it under Text: {0}").format(
                broken.problems[0]
            )
        except HandrailError as error:
            problem = str(error)
        self._problem.setText(problem)
        for widget, shown in ((self._problem, False), (self._editing, True), (self.side, True)):
            widget.setVisible(shown == bool(self._context))
        self._enable()

    def _context_for(self, file: RoutineFile) -> FormContext:
        checked, specs = self._work.checked, self._work.specs()
        tools = {each.name.partition(".")[2]: each for each in reversed(specs) if each.name.count(".") == 1}
        tools |= {each.name: each for each in (*specs, DOCS)}
        bind = checked.manifest.bind if checked.manifest else {}
        return FormContext(file, tools, bind, checked.routines, self._voice.language, self._apply)

    def _notes(self, context: FormContext) -> Iterator[tuple[str, str]]:
        for key, place in self._places.items():
            entry = context.file.get(place)
            if is_branch(place) and "when" in entry:
                yield key, condition_words(str(entry["when"]), context.values_at(place))
            elif is_branch(place):
                yield key, context.wording(entry.get("if"))
            elif "tool" in entry:
                yield key, entry["tool"]
            elif place[-1] != "on_error" and (said := context.wording(entry.get("say", entry.get("reply")))):
                words = " ".join(context.sentence(said, place).split())
                yield key, words if len(words) <= 110 else f"{words[:110]}…"

    def _policy_file(self) -> str:
        names = (name for name in self._work.files() if name.lower() in ("policies.yaml", "policies.yml"))
        return next(names, "policies.yaml")

    def _policies(self) -> YamlFile | None:
        """None while the text has a mistake."""
        name = self._policy_file()
        with suppress(HandrailError):
            file = YamlFile(name, (self._work.copy and self._work.copy.text(name)) or "")
            if isinstance(file.data, list | None):
                for rule in file.data or ():
                    validate(Rule, rule, read_document(name, ""))
                return file
        return None

    def _selected(self) -> Path | None:
        return self._places.get(self.rail.selected_key) if self._context else None

    def _enable(self) -> None:
        place, context = self._selected(), self._context
        entry = context.file.get(place) if context and place and place[-1] != "on_error" else None
        siblings = len(context.file.get(place[:-1])) if context and place and entry is not None else 0
        self._change.setEnabled(entry is not None)
        self._delete.setEnabled(place is not None)
        self._up.setEnabled(bool(siblings and place and place[-1]))
        self._down.setEnabled(bool(siblings and place and int(place[-1]) < siblings - 1))
        self._into.setEnabled(bool(entry and place and not is_branch(place)))
        self._branch.setEnabled(bool(place and (is_branch(place) or "branches" in (entry or ()))))
        self._on_error.setEnabled("tool" in (entry or ()))
        self._back.setEnabled(bool(self._undo))

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except HandrailError as error:
            self._work.failed.emit(str(error))

    def _apply(self, change: Change) -> None:
        assert self._work.copy
        file = RoutineFile(self.name, self._work.copy.text(self.name) or "")
        place = change(file)
        try:
            file.routine  # noqa: B018 (a form must not leave a file that forms can't open)
        except BrokenPack as broken:
            raise HandrailError("\n".join(each.message for each in broken.problems)) from None
        self._keep(file)
        if place:
            self.rail.select(next((key for key, each in self._places.items() if each == place), ""))

    def _keep(self, file: YamlFile) -> None:
        assert self._work.copy
        self._undo.append((file.name, self._work.copy.text(file.name), file.text))
        self._work.edit(file.name, file.text)

    def _take_back(self) -> None:
        """Unless the file has since been changed in another way."""
        if self._undo and self._work.copy:
            name, before, after = self._undo.pop()
            if self._work.copy.text(name) == after:
                self._work.edit(name, before)
            self._enable()

    def _make(self, name: str, description: str, examples: list[str]) -> None:
        self._work.add_routine(*new_routine(name, description, examples, self._voice.language))

    def _add_step(self, form: _Form) -> None:
        if context := self._context:
            form(context, context.file.place_after(self._selected()), True, self).open()

    def _add_branch(self) -> None:
        if (context := self._context) and (place := self._selected()):
            fork = place[:-2] if is_branch(place) else place
            BranchDialog(context, context.file.new_branch_place(fork), True, self).open()

    def _add_on_error(self) -> None:
        if (context := self._context) and (place := self._selected()):
            MessageDialog(context, context.file.place_after((*place, "on_error")), True, self).open()

    def _change_selected(self) -> None:
        if (context := self._context) and (place := self._selected()) and place[-1] != "on_error":
            dialog_for(context, place, self).open()

    def _remove(self) -> None:
        if place := self._selected():
            self._apply(lambda file: file.take_out(place))
            self.rail.clearSelection()

    def _shift(self, by: int) -> None:
        if place := self._selected():
            self._move((*place[:-1], int(place[-1]) + by))

    def _move(self, to: Path) -> None:
        if place := self._selected():
            self._apply(lambda file: file.move(place, to))

    def _list_destinations(self) -> None:
        menu, context, place = self._into.menu(), self._context, self._selected()
        menu.clear()
        if context is None or place is None:
            return
        if len(place) > 2:
            outer = place[: -4 if place[-2] == "steps" else -2]
            after = (*outer[:-1], int(outer[-1]) + 1)
            menu.addAction(self.tr("Out of this branch"), partial(self._attempt, partial(self._move, after)))
        for each in (each for each in self.rail.rows if each.key in self._places):
            branch = self._places[each.key]
            if is_branch(branch) and branch[: len(place)] != place and branch != place[:-2]:
                move = partial(self._move, context.file.place_after(branch))
                title = self.tr("Into “{0}”").format(each.title).replace("&", "&&")
                menu.addAction(title, partial(self._attempt, move))
