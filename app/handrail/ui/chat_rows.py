"""The widget for each kind of chat entry."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QDate, QTimer
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from handrail.dialogue import events as ev
from handrail.feedback.formats import Complaint
from handrail.ui.answers import answer_control
from handrail.ui.chart import chart_card, chart_points
from handrail.ui.citations import Citations
from handrail.ui.confirmation import ConfirmationCard, receipt
from handrail.ui.conversation import Entry
from handrail.ui.disclosure import Disclosure
from handrail.ui.files import file_card, file_label
from handrail.ui.icons import Icon
from handrail.ui.markdown import Markdown
from handrail.ui.problems import ProblemText, problem_callout
from handrail.ui.tables import TableCard
from handrail.ui.widgets import (
    STRETCH,
    TOP,
    Button,
    Callout,
    Caption,
    IconButton,
    Line,
    Part,
    RichButton,
    Text,
    column,
    labelled_values,
    panel,
    row,
)
from handrail.ui.wording import Mark, improvised_mark, policy_mark, status_mark, value_text

_VALUE_LIMIT, _PLAIN_CONDITION = 600, 24


@dataclass(frozen=True)
class RowActions:
    send: Callable[[str], None]
    show_run: Callable[[str], None]
    report: Callable[[Exception], None]
    today: Callable[[], QDate]
    in_words: Callable[[str], str]
    internals: bool
    """Whether tools, rules and raw values are shown."""
    takes_reports: Callable[[], bool] = lambda: False
    complain: Callable[[Complaint, Entry], None] = lambda kind, entry: None


def row_for(entry: Entry, actions: RowActions) -> QWidget:
    match event := entry.event:
        case ev.UserMessage() if event.files:
            files = panel(column(*map(file_label, event.files), margins=(14, 9, 14, 9)), "card")
            return panel(row(STRETCH, files, margins=(48, 10, 0, 4)))
        case ev.File():
            return _spaced(file_card(event, actions.report))
        case ev.UserMessage():
            return _bubble(actions.in_words(event.text))
        case ev.RoutineStarted():
            return _routine_line(event, actions)
        case ev.Improvised():
            return _improvised_line(event, actions)
        case ev.ToolCall():
            return _tool_line(entry, event, actions.internals)
        case ev.PolicyNotice():
            return _policy(event, actions.internals)
        case ev.Question():
            return _question(event, entry.state == "open", actions)
        case ev.Confirmation():
            return (
                ConfirmationCard(event, actions.send)
                if entry.state == "open"
                else receipt(event, entry.state)
            )
        case ev.Reply():
            return _reply(entry, event, actions)
        case ev.Error() if entry.state == "cause":
            return _aside(QCoreApplication.translate("Chat", "Why no answer came"), event.message)
        case ev.Error():
            return _spaced(problem_callout(event.message, folded=not actions.internals))
        case ev.Notice():
            return _spaced(Callout("info", "muted", event.message))
    raise ValueError(f"A `{event.type}` event has no row.")


def _spaced(*parts: Part) -> QWidget:
    return panel(column(*parts, margins=(0, 4, 0, 4)))


def _aside(title: str, text: str) -> QWidget:
    return Disclosure(Mark("info", "muted", title), title, lambda: [ProblemText(text)])


def _bubble(text: str) -> QWidget:
    bubble = Caption(text, "bubble", limit=560)
    bubble.setContentsMargins(14, 9, 14, 9)
    return panel(row(STRETCH, bubble, margins=(48, 10, 0, 4)))


def _routine_line(event: ev.RoutineStarted, actions: RowActions) -> QWidget:
    content = row(Icon("route", "accent", 16), Line(event.name, "strong"), STRETCH, margins=(6, 4, 6, 4))
    name = QCoreApplication.translate("Chat", "Show the steps of {0}").format(event.name)
    return RichButton(name, content, lambda: actions.show_run(event.run), "quiet")


def _improvised_line(event: ev.Improvised, actions: RowActions) -> QWidget:
    mark = improvised_mark()
    content = row(Icon(mark.icon, mark.tone, 16), Line(mark.words, "strong"), STRETCH, margins=(6, 4, 6, 4))
    name = QCoreApplication.translate("Chat", "Show the improvised steps")
    return RichButton(name, content, lambda: actions.show_run(event.run), "quiet")


def _tool_line(entry: Entry, call: ev.ToolCall, internals: bool) -> QWidget:
    def details() -> list[Part]:
        translate = QCoreApplication.translate
        pairs = [(translate("Chat", "Tool"), call.tool)]
        pairs += [(name, value_text(value, _VALUE_LIMIT)) for name, value in call.arguments.items()]
        if result:
            pairs.append(
                (translate("Chat", "Result") if result.ok else translate("Chat", "Error"), result.preview)
            )
        return [labelled_values(pairs)]

    result = entry.result
    mark = status_mark(entry.state)
    title = entry.title or call.tool
    mark, title = (
        (mark._replace(tone="muted"), title) if entry.state == "done" else (mark, f"{title} · {mark.words}")
    )
    if internals:
        return Disclosure(mark, title, details)
    return panel(row(Icon(mark.icon, mark.tone, 16), Line(title, "muted"), STRETCH, margins=(6, 4, 6, 4)))


def _policy(notice: ev.PolicyNotice, internals: bool) -> QWidget:
    mark = policy_mark(notice.effect)
    rule = QCoreApplication.translate("Chat", "Rule {0}").format(notice.rule)
    body = [Text(text) for text in (notice.message, notice.action) if text]
    # A long condition reads as code. The step's details have it.
    values = notice.values if len(notice.values) <= _PLAIN_CONDITION else ""
    body += [Text(" · ".join(filter(None, [rule, values])), "small")] if internals else []
    return _spaced(Callout(mark.icon, mark.tone, mark.words, *body))


def _question(question: ev.Question, is_open: bool, actions: RowActions) -> QWidget:
    control = answer_control(question, actions.send, actions.today()) if is_open else None
    controls = [control] if control else []
    if question.kind == "unknown_outcome":
        mark = status_mark("unknown")
        return _spaced(Callout(mark.icon, mark.tone, mark.words, Text(question.prompt)), *controls)
    # Once the chips are gone, the numbered choices say what a `2` in the answer meant.
    text = question.prompt if is_open else question.text
    return panel(column(Markdown(text), *controls, gap=10, margins=(6, 6, 0, 6)))


def _reply(entry: Entry, reply: ev.Reply, actions: RowActions) -> QWidget:
    def copy() -> None:
        QApplication.clipboard().setText(reply.text)
        button.change("done", QCoreApplication.translate("Chat", "Copied"))
        QTimer.singleShot(1500, button, lambda: button.change("copy", name))

    name = QCoreApplication.translate("Chat", "Copy")
    button = IconButton("copy", name, copy, side=26)
    body = column(margins=(0, 4, 0, 0))
    table = None if reply.certainty and reply.table and reply.table.total == 1 else reply.table
    if text := table.caption if table else reply.text:
        body.addWidget(Markdown(text, reply.markdown))
    if reply.chart and chart_points(reply.chart):
        body.addWidget(chart_card(reply.chart))
    if table:
        body.addWidget(TableCard(table, entry.sensitive, actions.report))
    if reply.citations:
        body.addWidget(Citations(reply.citations))
    line = row(margins=(6, 2, 0, 4))
    line.addLayout(body, 1)
    line.addWidget(button, 0, TOP)
    if actions.takes_reports():
        wanted = QCoreApplication.translate("Chat", "Ask HR to add this")
        flag = IconButton("flag", QCoreApplication.translate("Chat", "Send feedback"), lambda: None, side=26)
        flag.setMenu(menu := QMenu(flag))
        wrong = QCoreApplication.translate("Chat", "This was wrong")
        menu.addAction(wrong, lambda: actions.complain("wrong", entry))
        menu.addAction(wanted, lambda: actions.complain("wanted", entry))
        line.addWidget(flag, 0, TOP)
        if reply.unmet or reply.certainty in ("none", "closest"):
            body.addLayout(row(Button(wanted, lambda: actions.complain("wanted", entry), "chip"), STRETCH))
    return panel(line)
