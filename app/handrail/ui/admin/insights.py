"""The Insights page: how routines fare on the desks, and what employees asked for."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from handrail.authoring.insights.summary import STAGES, Summary, summarise
from handrail.dialogue.voice import humanise
from handrail.errors import Cancelled
from handrail.ui.admin.choosing import FOLDER, choose
from handrail.ui.admin.editor_work import EditorWork
from handrail.ui.admin.news import News
from handrail.ui.admin.pack_summary import listed, local, section
from handrail.ui.admin.proposal_dialog import ProposalDialog, proposal_words
from handrail.ui.driver import Driver
from handrail.ui.form_dialog import chooser
from handrail.ui.loan import Loan
from handrail.ui.widgets import (
    STRETCH,
    Button,
    Callout,
    Line,
    Page,
    Tabs,
    Text,
    column,
    discard,
    empty_state,
    panel,
    row,
)

if TYPE_CHECKING:
    from handrail.authoring.insights.grouping import Group
    from handrail.authoring.insights.proposals import Proposal
    from handrail.executor.interface import Executor

_SHOWN_GROUPS, _SHOWN_REPORTS, _SHOWN_LENGTH = 25, 4, 300


class InsightsPage(QFrame):
    def __init__(self, driver: Driver, work: EditorWork) -> None:
        super().__init__()
        self._driver, self._work, self._loan = driver, work, Loan()
        self.summary: Summary | None = None
        self.folder = Path(driver.settings.reports_folder) if driver.settings.reports_folder else None
        self._months: list[str | None] = [None]
        self._proposed_for: object = None
        self.month, self.news = chooser(self.tr("Month"), [self.tr("All months")]), News()
        self.month.setMinimumContentsLength(10)
        self.month.activated.connect(lambda: self._read())
        other = Button(
            self.tr("Choose a folder…"), lambda: choose(self, self.tr("The reports"), FOLDER, self.open)
        )
        self._routines, self._requests = column(gap=14), column(gap=10)
        self._shown: dict[QBoxLayout, QWidget] = {}
        self.tabs = Tabs(self.tr("Insights views"))
        for title, layout in ((self.tr("Routines"), self._routines), (self.tr("Requests"), self._requests)):
            self.tabs.addTab(Page(column(layout, STRETCH, margins=(0, 14, 0, 0)), 4000, 0, title), title)
        self.tabs.currentChanged.connect(self._propose)
        hint = self.tr("Set reports_folder on the desks to a shared folder, and choose that folder here.")
        self._empty = empty_state("chart", self.tr("No reports yet"), hint)
        top = row(Line(self.tr("Insights"), "title"), STRETCH, self.month, other)
        self.setLayout(column(top, self.news, self.tabs, self._empty, margins=(20, 16, 20, 16)))
        self.tabs.hide()
        work.reviewed.connect(self._propose)

    def open(self, folder: Path) -> None:
        self.folder = folder
        self.month.setCurrentIndex(0)
        self._read()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._read()

    def _read(self) -> None:
        def failed(error: Exception) -> None:
            self.news.warn(self._driver.explain(error))

        def done(summary: Summary) -> None:
            if folder == self.folder:
                self._show(summary)

        if folder := self.folder:
            self.news.hide()
            job = partial(summarise, folder, self._months[self.month.currentIndex()])
            self._driver.chores.submit_beside(job, done, failed)

    def _show(self, summary: Summary) -> None:
        chosen, self._months = self._months[self.month.currentIndex()], [None, *summary.months]
        self.month.clear()
        self.month.addItems([self.tr("All months"), *summary.months])
        self.month.setCurrentIndex(self._months.index(chosen) if chosen in self._months else 0)
        self.summary = summary
        self.tabs.setVisible(bool(summary.months or summary.skipped))
        self._empty.setHidden(bool(summary.months or summary.skipped))
        self.tabs.setTabText(1, self.tr("Requests ({0})").format(len(summary.reports)))
        names = {key: local(each.name) for key, each in self._work.checked.routines.items()}
        names = {card.id: card.name for card in self._driver.routines} | names
        funnels = [(names.get(each.routine, each.routine), each) for each in summary.funnels]
        again = [(n, f"{name}: {humanise(key)}") for name, e in funnels for key, n in e.asked_again.items()]
        failed = [(n, f"{name}: {tool}") for name, e in funnels for tool, n in e.failed_writes.items()]
        versions = [(desks, " ".join(pair)) for pair, desks in summary.versions.items()]
        skipped = listed([f"{name}: {cause}" for name, cause in summary.skipped.items()], "small")
        lists = (
            (self.tr("Failed writes"), failed),
            (self.tr("Most often asked again"), again),
            (self.tr("Versions on desks"), versions),
        )
        self._fill(
            self._routines,
            *([Callout("warning", "warn", self.tr("These files were skipped"), *skipped)] if skipped else []),
            Text(self.tr("Desks that reported: {0}").format(summary.desks), "muted"),
            self._funnel_table(summary, names),
            *(part for title, lines in lists for part in section(title, _ranked(lines))),
        )
        self._propose()

    def _funnel_table(self, summary: Summary, names: dict[str, str]) -> QWidget:
        titles = [
            self.tr("Routine"),
            self.tr("Version"),
            self.tr("Started"),
            self.tr("Finished"),
            self.tr("Corrected"),
        ]
        titles += [self.tr("Declined"), self.tr("Abandoned"), self.tr("Blocked"), self.tr("Failed")]
        lines = [
            (e, version, counts) for e in summary.funnels for version, counts in sorted(e.by_version.items())
        ]
        table = QTableWidget(len(lines), len(titles))
        table.setAccessibleName(self.tr("How each routine fared"))
        table.setHorizontalHeaderLabels(titles)
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.verticalHeader().hide()
        for at, (funnel, version, counts) in enumerate(lines):
            figures = [f"{counts[stage]:,}" for stage in STAGES]
            figures[1] += f" ({counts['finished'] / counts['started']:.0%})" if counts["started"] else ""
            for place, text in enumerate([names.get(funnel.routine, funnel.routine), version, *figures]):
                table.setItem(at, place, item := QTableWidgetItem(" ".join(text.split())[:60]))
                side = Qt.AlignmentFlag.AlignRight if place > 1 else Qt.AlignmentFlag.AlignLeft
                for each in (item, table.horizontalHeaderItem(place) or item):
                    each.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        table.resizeColumnsToContents()
        table.horizontalHeader().setMinimumSectionSize(64)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.setFixedHeight(table.verticalHeader().defaultSectionSize() * (min(len(lines), 12) + 1) + 16)
        return table

    def _propose(self) -> None:
        """Only once they are looked at, since it takes the embedder from the chat."""
        summary, copy = self.summary, self._work.copy
        basis = summary and (summary.reports, copy and copy.folder, bool(self._work.checked.routines))
        if (
            not (summary and self.isVisible() and self.tabs.currentIndex() == 1)
            or basis == self._proposed_for
        ):
            return
        self._proposed_for, routines = basis, list(self._work.checked.routines.values())
        self._loan.stop()
        loan = self._loan = Loan()

        def job(executor: "Executor") -> "list[tuple[Group, Proposal]]":
            from handrail.authoring.insights.grouping import embedder_for, grouped
            from handrail.authoring.insights.proposals import Proposer

            own = embedder_for(summary.reports, executor)

            def embed(texts: Sequence[str]) -> list[list[float]]:
                loan.raise_if_stopped()
                return own(texts)

            proposer = Proposer(routines, embed)
            return [(each, proposer.propose(each)) for each in grouped(summary.reports, embed)]

        def failed(error: Exception) -> None:
            if loan is self._loan:
                self._proposed_for = None
                words = self.tr("Stopped.") if isinstance(error, Cancelled) else self._driver.explain(error)
                self._fill(self._requests, Text(words, "muted"))

        self._fill(self._requests, Text(self.tr("Grouping the requests by meaning…"), "muted"))
        self._driver.lend_model(loan, job, partial(self._show_groups, count=_SHOWN_GROUPS), failed)

    def _show_groups(self, groups: "list[tuple[Group, Proposal]]", count: int) -> None:
        copy, reports = self._work.copy, len(self.summary.reports) if self.summary else 0
        words = self.tr("Open your pack in the Editor, and a change to it is proposed for each group.")
        if copy:
            words = self.tr("Proposals are for {0}. No desk changes until you publish it.").format(
                copy.folder.name
            )
        if (left := reports - sum(len(each.reports) for each, _ in groups)) > 0:
            words += " " + self.tr("{0} more reports are not grouped. Choose one month.").format(left)
        more = Button(self.tr("Show more"), lambda: self._show_groups(groups, count + _SHOWN_GROUPS), "quiet")
        cards = (self._card(*each) for each in groups[:count])
        self._fill(self._requests, Text(words, "muted"), *cards, *([more] if groups[count:] else []))

    def _card(self, group: "Group", proposal: "Proposal") -> QWidget:
        def accept() -> None:
            dialog = ProposalDialog(self._driver, self._work, proposal, self)
            dialog.applied.connect(button.hide)
            dialog.applied.connect(lambda: advice.setText(self.tr("Accepted. Review it in the Editor.")))
            dialog.open()

        said, lines = self.tr("Handrail said: {0}"), []
        for each in group.reports[:_SHOWN_REPORTS]:
            lines += listed([f"“{each.request[:_SHOWN_LENGTH]}”"] if each.request else [])
            notes = [
                each.reply and said.format(each.reply[:_SHOWN_LENGTH]),
                each.comment[: 3 * _SHOWN_LENGTH],
            ]
            lines += listed(list(filter(None, notes)), "small")
        wrong = sum(each.kind == "wrong" for each in group.reports)
        counts = ((self.tr("Asked for: {0}"), len(group.reports) - wrong), (self.tr("Was wrong: {0}"), wrong))
        title = Text(" · ".join(words.format(count) for words, count in counts if count), "strong")
        advice, button = (
            Text(proposal_words(proposal, self._work), "muted"),
            Button(self.tr("Review…"), accept),
        )
        foot = row(advice, button, margins=(0, 6, 0, 0))
        foot.setStretch(0, 1)
        card = panel(column(title, *lines, foot, gap=3, margins=(14, 12, 14, 12)), "card")
        for each_part in (advice, button):
            each_part.setVisible(self._work.copy is not None)
        return card

    def _fill(self, layout: QBoxLayout, *parts: QWidget) -> None:
        if old := self._shown.get(layout):
            discard(old)
        self._shown[layout] = panel(column(*parts, gap=12))
        layout.addWidget(self._shown[layout])


def _ranked(lines: list[tuple[int, str]]) -> list[str]:
    return [f"{count:,} × {words}" for count, words in sorted(lines, key=lambda pair: -pair[0])[:10]]
