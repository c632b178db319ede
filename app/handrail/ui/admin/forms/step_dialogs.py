"""A form for each kind of step, and for a branch."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from handrail.authoring.drafting.fields import typed
from handrail.authoring.forms.routine_file import RoutineFile
from handrail.authoring.forms.values import Value, item_values
from handrail.dialogue.voice import humanise
from handrail.errors import HandrailError
from handrail.routines.facts import Path
from handrail.routines.format import STEP_KINDS, Input
from handrail.ui.admin.choosing import filled
from handrail.ui.admin.forms.arguments import ArgumentRow, Parameter
from handrail.ui.admin.forms.condition_box import ConditionBox
from handrail.ui.admin.forms.context import FormContext, value_labels
from handrail.ui.admin.forms.pickers import Option, SentenceBox, ValuePicker
from handrail.ui.form_dialog import FormDialog, captioned, check_box, chooser
from handrail.ui.widgets import STRETCH, Field, Part, Text, column, discard, panel

_MOST_PARAMETERS = 60
_OF_EVERY_STEP = ("name", "description")


class EntryDialog(FormDialog):
    """Adds an entry at a place, or changes the one that is there."""

    def __init__(self, context: FormContext, place: Path, is_new: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.context, self.place, self.is_new = context, place, is_new
        self.old: dict[str, Any] = {} if is_new else context.file.get(place)
        self.values = context.values_at(place)
        self.name = Field(self.tr("Name"), context.wording(self.old.get("name")))
        self.first: Callable[[RoutineFile], None] = lambda file: None
        """Done to the file in the same change."""

    def entry(self, file: RoutineFile) -> dict[str, Any]:
        raise NotImplementedError

    def show_parts(self, title: str, height: int, *parts: Part) -> None:
        verb = self.tr("Add") if self.is_new else self.tr("Save")
        self.lay_out(title, verb, height, self._save, *parts, STRETCH)

    def kept(self, *kinds: str) -> dict[str, Any]:
        """A step that becomes another kind keeps only its name."""
        is_same = bool(self.old.keys() & set(kinds))
        return {key: each for key, each in self.old.items() if is_same or key in _OF_EVERY_STEP}

    def _save(self) -> None:
        def change(file: RoutineFile) -> Path:
            self.first(file)
            (file.insert if self.is_new else file.replace_step)(self.place, entry := self.entry(file))
            # The next step is nearly always for the new branch.
            return (*self.place, "branches", 0) if self.is_new and "branches" in entry else self.place

        self.context.change(change)
        self.settle("")


class _WithArguments(EntryDialog):
    def __init__(self, context: FormContext, place: Path, is_new: bool, parent: QWidget) -> None:
        super().__init__(context, place, is_new, parent)
        self.rows: list[ArgumentRow] = []
        self.row_list, self._suggested = column(gap=12), ""

    def show_rows(self, rows: list[ArgumentRow], name: str) -> None:
        while self.rows:
            discard(self.rows.pop())
        self.rows = rows
        for each in rows:
            self.row_list.addWidget(each)
        if self.name.text() == self._suggested and self.is_new:
            self.name.setText(name)
        self._suggested = name

    def bound(self, file: RoutineFile) -> dict[str, Any]:
        return {each.name: value for each in self.rows if (value := each.template(file)) is not None}


class CallDialog(_WithArguments):
    def __init__(
        self, context: FormContext, place: Path, is_new: bool, parent: QWidget, tool: str = ""
    ) -> None:
        super().__init__(context, place, is_new, parent)
        current = tool or self.old.get("tool", "")
        self._names = sorted(
            {current, *(name for name in context.tools if "." in name or name == "docs")} - {""}
        )
        self.tool = chooser(self.tr("Tool"), [self.tr("Choose a tool…"), *self._names])
        self.tool.setCurrentIndex(self._names.index(current) + 1 if current else 0)
        self._about = Text(look="small")
        lists = [
            each for each in self.values if each.kind in ("list", "records") and each.source != "user.roles"
        ]
        options, written = [Option(self.tr("Once"), None)], self.old.get("each")
        listed = next((each for each in lists if written == f"${{{each.source}}}"), None)
        options += (
            [Option(self.tr("As written: {0}").format(written), written)] if written and not listed else []
        )
        self._each = ValuePicker(self.tr("Once, or for each of"), lists, options)
        self._each.setAccessibleName(self.tr("Once, or for each of"))
        self._each.choose(listed or options[-1])
        repeat = captioned(self._each)
        parts = (
            column(captioned(self.tool), self._about, gap=4),
            captioned(self.name),
            repeat,
            self.row_list,
        )
        self.show_parts(self.tr("Use a tool"), 680, *parts)
        repeat.setVisible(bool(lists or written))
        self.tool.currentIndexChanged.connect(self._show_tool)
        self._each.changed.connect(self._show_tool)
        self._show_tool()
        self.tool.setFocus()

    def entry(self, file: RoutineFile) -> dict[str, Any]:
        if not (name := self._chosen()):
            raise HandrailError(self.tr("Choose a tool."))
        entry = {"name": "", **self.kept("tool"), "tool": name}
        if name != self.old.get("tool"):
            entry = {
                key: each for key, each in entry.items() if key not in ("input", "output", "failed_when")
            }
        each = self._each.chosen()
        entry["each"] = f"${{{each.source}}}" if isinstance(each, Value) else each.meaning
        arguments = self.bound(file)
        entry["args"] = arguments if arguments or "args" in self.old or name != self.old.get("tool") else None
        entry.setdefault("save", file.free_name(self.context.tools.get(name) or name))
        return self.context.reworded(
            {k: v for k, v in entry.items() if v is not None}, name=filled(self.name)
        )

    def _chosen(self) -> str:
        return ["", *self._names][self.tool.currentIndex()]

    def _show_tool(self) -> None:
        name, listed = self._chosen(), self._each.owner
        tool, is_same = self.context.tools.get(name), name == self.old.get("tool")
        given = self.old.get("args") or {}
        parameters = [
            Parameter(key, typed(key, schema, tool.schema), key in tool.required)
            for key, schema in (tool.parameters.items() if tool else ())
            if tool
        ]
        known = {each.name for each in parameters}
        parameters += [Parameter(key, Input(), False) for key in given if is_same and key not in known]
        parameters.sort(key=lambda each: not (each.required or each.name in given))
        values = [*(item_values(listed, value_labels()) if listed else ()), *self.values]
        rows = [
            ArgumentRow(each, given if is_same or each.name in given else None, values, tool, self.context)
            for at, each in enumerate(parameters)
            if at < _MOST_PARAMETERS or each.name in given
        ]
        self.show_rows(rows, humanise(name.rpartition(".")[2]))
        access = (
            self.tr("It only reads.")
            if tool and tool.read_only
            else self.tr("It makes a change, once approved.")
        )
        unknown = self.tr("Its connection doesn't offer it now.") if name else ""
        self._about.setText(f"{tool.description.strip()[:400]} {access}".strip() if tool else unknown)


class RoutineCallDialog(_WithArguments):
    def __init__(self, context: FormContext, place: Path, is_new: bool, parent: QWidget) -> None:
        super().__init__(context, place, is_new, parent)
        self._others = [each for key, each in context.routines.items() if key != context.file.get(("id",))]
        self.routine = chooser(self.tr("Routine"), [context.wording(each.name) for each in self._others])
        ids = [each.id for each in self._others]
        self.routine.setCurrentIndex(ids.index(self.old["routine"]) if self.old.get("routine") in ids else 0)
        self.show_parts(
            self.tr("Run another routine"), 560, captioned(self.routine), captioned(self.name), self.row_list
        )
        self.routine.currentIndexChanged.connect(self._show_routine)
        self._show_routine()

    def entry(self, file: RoutineFile) -> dict[str, Any]:
        if not self._others:
            raise HandrailError(self.tr("The pack has no other routine."))
        called = self._others[self.routine.currentIndex()]
        entry = {"name": "", **self.kept("routine"), "routine": called.id, "with": self.bound(file)}
        entry.setdefault("save", file.free_name(called.id))
        return self.context.reworded(
            {k: v for k, v in entry.items() if v != {}}, name=self.name.text().strip()
        )

    def _show_routine(self) -> None:
        if self._others:
            called = self._others[self.routine.currentIndex()]
            given = self.old.get("with", {}) if called.id == self.old.get("routine") else None
            parameters = (Parameter(name, spec, spec.required) for name, spec in called.inputs.items())
            rows = [ArgumentRow(each, given, self.values, None, self.context) for each in parameters]
            self.show_rows(rows, self.context.wording(called.name))


class MessageDialog(EntryDialog):
    def __init__(self, context: FormContext, place: Path, is_new: bool, parent: QWidget) -> None:
        super().__init__(context, place, is_new, parent)
        self._key = next((key for key in ("say", "reply") if key in self.old), "")
        self.text = SentenceBox(self.tr("What to say"), context.wording(self.old.get(self._key)), self.values)
        self.ends = check_box(self.tr("The routine ends here"), self._key != "say")
        name = captioned(self.name, self.tr("As the steps beside the chat show it. It may stay empty."))
        self.show_parts(self.tr("Tell the employee"), 480, self.text, self.ends, name)
        self.text.box.setFocus()

    def entry(self, file: RoutineFile) -> dict[str, Any]:
        key = "reply" if self.ends.isChecked() else "say"
        entry = {key if own == self._key else own: each for own, each in self.kept("say", "reply").items()}
        texts = {"name": self.name.text().strip(), key: self.text.template()}
        return self.context.reworded(entry, **texts)


class BranchDialog(EntryDialog):
    """At a step's place it makes a whole fork, with this as its first branch."""

    def __init__(self, context: FormContext, place: Path, is_new: bool, parent: QWidget) -> None:
        super().__init__(context, place, is_new, parent)
        self._is_fork = place[-2] != "branches"
        ways = [self.tr("When this holds"), self.tr("When Handrail judges that…"), self.tr("Otherwise")]
        self.way = chooser(self.tr("The branch is taken"), ways[: 2 if self._is_fork else 3])
        self.way.setCurrentIndex(0 if is_new or "when" in self.old else 1 if "if" in self.old else 2)
        self.condition = ConditionBox(str(self.old.get("when", "")), self.values)
        self.prose = Field(self.tr("In words"), context.wording(self.old.get("if")))
        hint = self.tr("When it is unsure, the employee is asked. So don't use this for a rule.")
        self._ways = [self.condition, captioned(self.prose, hint), panel(column())]
        name = captioned(self.name, self.tr("Such as “Too few days”."))
        title = self.tr("A decision") if self._is_fork else self.tr("A branch")
        self.show_parts(title, 560, name, captioned(self.way), *self._ways)
        self.way.currentIndexChanged.connect(self._show_way)
        self._show_way()
        self.name.setFocus()

    def entry(self, file: RoutineFile) -> dict[str, Any]:
        way = self.way.currentIndex()
        name = self.name.text().strip() or (self.tr("Otherwise") if way == 2 else filled(self.name))
        branch = self.context.reworded(self.old, name=name, **{"if": filled(self.prose) if way == 1 else ""})
        branch = branch | {"when": self.condition.source()} if way == 0 else branch
        branch = {key: each for key, each in branch.items() if way == 0 or key != "when"}
        return {"name": f"{name.rstrip('?？')}?", "branches": [branch]} if self._is_fork else branch

    def _show_way(self) -> None:
        for at, each in enumerate(self._ways):
            each.setVisible(at == self.way.currentIndex())


class NameDialog(EntryDialog):
    """For a fork, and for the steps that only the text can change."""

    def __init__(self, context: FormContext, place: Path, is_new: bool, parent: QWidget) -> None:
        super().__init__(context, place, is_new, parent)
        hint = self.tr("Select a branch to change when it is taken.")
        hint = hint if "branches" in self.old else self.tr("The rest of this step is changed under Text.")
        self.show_parts(self.tr("Rename the step"), 280, captioned(self.name, hint))

    def entry(self, file: RoutineFile) -> dict[str, Any]:
        return self.context.reworded(self.old, name=self.name.text().strip())


def dialog_for(context: FormContext, place: Path, parent: QWidget) -> EntryDialog:
    """For the entry that is there."""
    kinds: dict[str, Callable[[FormContext, Path, bool, QWidget], EntryDialog]] = {
        "tool": CallDialog,
        "routine": RoutineCallDialog,
        "say": MessageDialog,
        "reply": MessageDialog,
        "": BranchDialog,
    }
    key = next((key for key in STEP_KINDS if key in context.file.get(place)), "")
    return kinds.get(key, NameDialog)(context, place, False, parent)
