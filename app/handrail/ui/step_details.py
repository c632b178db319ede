"""What lies behind the rail: a step's arguments, their origins and its result, and variable memory."""

from PySide6.QtWidgets import QWidget

from handrail.dialogue.events import ToolCall
from handrail.ui.runs import Run, StepRecord
from handrail.ui.widgets import STRETCH, Page, Part, Text, column, discard, panel
from handrail.ui.wording import policy_mark, status_mark, value_text

_CALLS_SHOWN = 20
_VALUE_LIMIT = 400


class _Sheet(Page):
    def __init__(self, name: str) -> None:
        self._layout = column(STRETCH, margins=(16, 8, 16, 12))
        super().__init__(self._layout, margin=16, name=name)
        self._body: QWidget | None = None

    def _fill(self, parts: list[Part]) -> None:
        if self._body:
            discard(self._body)
        self._body = panel(column(*parts, gap=10))
        self._layout.insertWidget(0, self._body)
        self.setAccessibleDescription("\n".join(text.text() for text in self._body.findChildren(Text)))


class StepDetails(_Sheet):
    def show_step(self, record: StepRecord, improvised: bool) -> None:
        fixed = self.tr("Chosen by Handrail") if improvised else self.tr("Set by the routine")
        parts: list[Part] = []
        if record.branch:
            taken = record.branch.taken or self.tr("No branch applies")
            parts.append(_fact(self.tr("Branch taken"), taken, record.branch.reason))
        for notice in record.policies.values():
            heading = f"{policy_mark(notice.effect).words} · {notice.rule}"
            parts.append(_fact(heading, notice.message, notice.values))
        for number, call in enumerate(record.calls[:_CALLS_SHOWN]):
            parts += [_fact(self.tr("Tool"), call.tool), *self._arguments(call, fixed)]
            for result in record.results[number : number + 1]:
                parts.append(_fact(self.tr("Result") if result.ok else self.tr("Error"), result.preview))
        if len(record.calls) > _CALLS_SHOWN:
            more = self.tr("The chat lists all {0} calls.").format(len(record.calls))
            parts.append(Text(more, "small"))
        self._fill(parts or [Text(status_mark(record.status).words, "muted")])

    def _arguments(self, call: ToolCall, fixed: str) -> list[Part]:
        facts = []
        for name, value in call.arguments.items():
            origins = dict.fromkeys(self._origin(source) for source in call.sources.get(name, []))
            origin = " · ".join(origins) or fixed
            facts.append(_fact(name, value_text(value, _VALUE_LIMIT), origin))
        return facts

    def _origin(self, source: str) -> str:
        root = source.partition(".")[0]
        if root in ("inputs", "conversation"):
            return self.tr("From what you wrote")
        if root == "user":
            return self.tr("From your profile")
        if root == "today":
            return self.tr("From today's date")
        return self.tr("From an earlier step: {0}").format(source)


class VariablesView(_Sheet):
    def show_run(self, run: Run) -> None:
        facts = [_fact(name, preview) for name, preview in run.variables.items()]
        self._fill(facts or [Text(self.tr("Results appear here by name as the steps save them."), "muted")])


def _fact(label: str, value: str, note: str = "") -> Part:
    return column(Text(label, "small"), Text(value), *([Text(note, "small")] if note else []), gap=1)
