"""Beside the rail: the draft's open questions, the routine's problems, what it asks, and the policies."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from handrail.authoring.forms.settling import Answer, Question, answer, questions_in, settle
from handrail.authoring.yaml_editing import YamlFile
from handrail.dialogue.voice import humanise
from handrail.ui.admin.checking import Finding
from handrail.ui.admin.findings import finding_mark
from handrail.ui.admin.forms.condition_box import condition_words
from handrail.ui.admin.forms.context import FormContext
from handrail.ui.admin.forms.policy_dialog import PolicyDialog, values_for
from handrail.ui.admin.forms.routine_dialogs import AboutDialog, InputDialog
from handrail.ui.admin.forms.step_dialogs import CallDialog, EntryDialog, MessageDialog, dialog_for
from handrail.ui.form_dialog import FormDialog
from handrail.ui.widgets import (
    STRETCH,
    Button,
    Callout,
    Note,
    Page,
    Part,
    RichButton,
    Text,
    chip_lines,
    column,
    discard,
    panel,
    row,
)
from handrail.ui.wording import policy_mark

_CHIP_LINE = 40


class Side(QFrame):
    def __init__(
        self, attempt: Callable[[Callable[[], object]], None], keep: Callable[[YamlFile], None]
    ) -> None:
        """`attempt` shows what an action raises."""
        super().__init__()
        self._attempt, self._keep = attempt, keep
        self._found, self._body = QWidget(), QWidget()
        self._layout = column(self._found, self._body, STRETCH, margins=(0, 12, 0, 12))
        self.setProperty("look", "right")
        self._page, self._file = Page(self._layout, margin=14), ""
        self.setLayout(column(self._page))

    def show_findings(self, findings: Sequence[Finding]) -> None:
        marks = ((finding_mark(each), each.message) for each in findings if each.kind != "doubt")
        discard(self._found)
        self._found = panel(column(*(Note(mark.icon, words, mark.tone) for mark, words in marks), gap=6))
        self._layout.insertWidget(0, self._found)

    def show_routine(self, context: FormContext, policies: YamlFile | None) -> None:
        routine = context.file.routine
        if self._file != context.file.name:
            self._file = context.file.name
            self._page.verticalScrollBar().setValue(0)
        examples = self.tr("Ways to ask for it: {0}").format(len(routine.examples))
        about = self._card(context.wording(routine.name), examples, AboutDialog, context, lambda *_: None)
        inputs = [
            self._card(
                context.wording(spec.label) or humanise(name),
                context.wording(spec.ask),
                InputDialog,
                context,
                name,
            )
            for name, spec in routine.open_inputs.items()
        ]
        add = Button(self.tr("Add a question…"), lambda: InputDialog(context, "", self).open(), "quiet")
        parts: list[Part] = [
            *(self._question(each, context) for each in questions_in(context.file, context.tools)),
            about,
            Text(self.tr("It asks for"), "strong"),
            *inputs,
            row(add, STRETCH),
            *(self._policies(context, policies) if policies else ()),
        ]
        discard(self._body)
        self._body = panel(column(*parts, gap=8))
        self._layout.insertWidget(1, self._body)

    def _card(self, title: str, words: str, dialog: Callable[..., FormDialog], *arguments: object) -> QWidget:
        notes = [Text(words, "small")] if words and "${" not in words else []
        content = column(Text(title), *notes, gap=1, margins=(10, 7, 10, 7))
        return RichButton(title, content, lambda: dialog(*arguments, self).open(), "card")

    def _policies(self, context: FormContext, file: YamlFile) -> list[QWidget]:
        cards = []
        for at, rule in enumerate(file.data or ()):
            when = (
                condition_words(str(rule["when"]), values_for(rule["tools"], context))
                if "when" in rule
                else ""
            )
            words = " · ".join(filter(None, [policy_mark(rule["effect"]).words, when]))
            cards.append(self._card(str(rule["id"]), words, PolicyDialog, context, file, at, self._keep))
        add = Button(
            self.tr("Add a policy…"),
            lambda: PolicyDialog(context, file, None, self._keep, self).open(),
            "quiet",
        )
        return [Text(self.tr("The pack's policies"), "strong"), *cards, panel(row(add, STRETCH))]

    def _question(self, question: Question, context: FormContext) -> QWidget:
        entry = context.file.get(question.place) if question.place else {}
        titles = {
            "keep": self.tr("Keep it as it is"),
            "remove": self.tr("Remove the step"),
            "go_on": self.tr("Go on after it"),
            "ask": self.tr("Ask the employee"),
            "use": self.tr("Use {0}…"),
            "change": self.tr("Change it…"),
        }
        chips: list[tuple[str, QWidget]] = []
        for each in question.answers:
            title = titles[each.does].replace("{0}", each.subject.rpartition(".")[2])
            chips.append(
                (
                    title,
                    Button(
                        title, partial(self._attempt, partial(self._answer, question, each, context)), "chip"
                    ),
                )
            )
        heading = context.wording(entry.get("name")) or self.tr("To confirm")
        words = Text(question.words.replace("`", ""), "small")
        return Callout("unknown", "warn", heading, words, *chip_lines(chips, _CHIP_LINE))

    def _answer(self, question: Question, given: Answer, context: FormContext) -> None:
        if question.place is None or given.does not in ("use", "change"):
            return context.change(lambda file: answer(file, question, given, context.tools, context.language))
        dialog: EntryDialog
        if given.does == "use" or question.words.startswith("No tool fits"):
            dialog = CallDialog(context, question.place, False, self, given.subject)
            dialog.name.setText(dialog.name.text().rpartition(": ")[2].rpartition("：")[2])
        else:
            dialog = dialog_for(context, question.place, self)
        if isinstance(dialog, MessageDialog):
            dialog.text.box.selectAll()
        dialog.first = lambda file: settle(file, question)
        return dialog.open()
