"""A connection's tools: a filtered list over the selected one's description and parameters."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QWidget

from handrail.routines.tool_spec import ToolSpec
from handrail.tools.browsing import matching, parameters
from handrail.tools.config import ConnectionConfig
from handrail.ui.two_line_list import MARK, NOTE, TwoLinePainter
from handrail.ui.widgets import STRETCH, Button, Field, Line, Page, Part, Text, column, discard, panel, row

_PARAMETERS_SHOWN = 100


class ToolBrowser(QFrame):
    to_try = Signal(object)
    """A tool that only reads."""

    def __init__(self) -> None:
        super().__init__()
        self._tools: list[ToolSpec] = []
        self._shown: list[ToolSpec] = []
        self._config: ConnectionConfig | None = None
        self._count = Line(look="strong")
        self.filter = Field(self.tr("Filter the tools"))
        self.filter.setPlaceholderText(self.filter.accessibleName())
        self.filter.setMaximumWidth(260)
        self.filter.textChanged.connect(self._list_tools)
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Tools"))
        self.list.setItemDelegate(TwoLinePainter(self.list))
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._show_tool)
        self._body = QWidget()
        self._sheet = column(self._body, STRETCH, margins=(0, 10, 0, 10))
        self.details = Page(self._sheet, margin=12, name=self.tr("Details of the selected tool"))
        self.details.setProperty("look", "focusable")
        halves = row()
        halves.addWidget(self.list, 1)
        halves.addWidget(panel(column(self.details), "card"), 1)
        self.setLayout(column(row(self._count, STRETCH, self.filter), halves))

    def show_tools(self, tools: list[ToolSpec], config: ConnectionConfig) -> None:
        if tools is not self._tools:
            self._tools, self._config = tools, config
            self._list_tools()

    def _list_tools(self) -> None:
        self.list.clear()
        self._shown = matching(self._tools, self.filter.text())
        for tool in self._shown:
            item = QListWidgetItem(tool.name.partition(".")[2], self.list)
            item.setData(NOTE, self._access(tool))
            item.setData(MARK, ("document", "muted") if tool.read_only else ("edit", "warn"))
        count = self.tr("Tools: {0} of {1}") if self.filter.text() else self.tr("Tools: {0}")
        self._count.setText(count.format(len(self._shown), len(self._tools)))
        self.list.setCurrentRow(0)
        self._show_tool(self.list.currentRow())

    def _access(self, tool: ToolSpec) -> str:
        if not tool.read_only:
            return self.tr("Writes")
        explored = self._config and self._config.explores(tool.name)
        return self.tr("Reads · open to exploring") if explored else self.tr("Reads")

    def _show_tool(self, number: int) -> None:
        parts = (
            self._facts(self._shown[number]) if number >= 0 else [Text(self.tr("No tool matches."), "muted")]
        )
        discard(self._body)
        self._body = panel(column(*parts, gap=10))
        self._sheet.insertWidget(0, self._body)
        self.details.setAccessibleDescription(
            "\n".join(each.text() for each in self._body.findChildren(Text))
        )

    def _facts(self, tool: ToolSpec) -> list[Part]:
        facts: list[Part] = [column(Text(tool.name, "strong"), Text(self._access(tool), "small"), gap=1)]
        facts.append(Text(tool.description.strip() or self.tr("The server gives no description.")))
        if tool.read_only:
            facts.append(row(Button(self.tr("Try it…"), lambda: self.to_try.emit(tool)), STRETCH))
        for each in parameters(tool)[:_PARAMETERS_SHOWN]:
            need = self.tr("required") if each.required else self.tr("optional")
            notes = [" · ".join(filter(None, [each.kind, need])), each.description]
            facts.append(column(Text(each.name), *(Text(note, "small") for note in notes if note), gap=1))
        return facts
