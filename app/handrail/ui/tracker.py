"""The right-hand pane: a run's steps and variables, live or replayed."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QSlider, QStackedLayout

from handrail.ui.conversation import Conversation
from handrail.ui.icons import Icon
from handrail.ui.rail import Rail
from handrail.ui.runs import Run
from handrail.ui.step_details import StepDetails, VariablesView
from handrail.ui.widgets import Button, Callout, IconButton, Line, Tabs, Text, column, empty_state, panel, row
from handrail.ui.wording import improvised_mark, status_mark

WIDTH = 320
_REPLAY_MILLISECONDS = 350


class Tracker(QFrame):
    step_selected = Signal(str, str)
    """The run and the step."""
    draft_wanted = Signal(object)
    """The run to save as a routine."""

    def __init__(self, internals: bool = True) -> None:
        """`internals`: also a step's arguments, the variables, timings and drafts."""
        super().__init__()
        self._internals = internals
        self.setProperty("look", "right")
        self.setAccessibleName(self.tr("Step tracker"))
        self.setFixedWidth(WIDTH)
        self._runs: list[Run] = []
        self.run: Run | None = None
        self.rail = Rail(internals)
        self.rail.step_selected.connect(self._select_step)
        self.details = StepDetails(self.tr("Details of the selected step"))
        self.variables = VariablesView(self.tr("Variables"))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._empty_page())
        parts = (self._header(), self._improvised_note(), self._tabs(), self._draft_bar(), self._replay_bar())
        self._pages.addWidget(panel(column(*parts, gap=0)))

    def _empty_page(self) -> QFrame:
        hint = self.tr("When you ask for something, its steps and decisions appear here.")
        return empty_state("route", self.tr("No errand yet"), hint)

    def _header(self) -> QFrame:
        self._name, self._state_icon, self._state = (
            Line(look="heading"),
            Icon("pending", side=14),
            Line(look="small"),
        )
        self._earlier = IconButton("back", self.tr("Earlier errand"), lambda: self._turn_to(-1), side=28)
        self._later = IconButton("closed", self.tr("Later errand"), lambda: self._turn_to(1), side=28)
        titles = column(self._name, row(self._state_icon, self._state, gap=4), gap=2)
        return panel(row(titles, self._earlier, self._later, gap=0, margins=(16, 10, 8, 6)))

    def _improvised_note(self) -> QFrame:
        mark = improvised_mark()
        why = self.tr("No routine covers this, so Handrail chose the steps itself. They change nothing.")
        note = Callout(mark.icon, mark.tone, mark.words, Text(why, "small"))
        self._improvised = panel(column(note, margins=(12, 2, 12, 6)))
        return self._improvised

    def _draft_bar(self) -> QFrame:
        save = Button(self.tr("Save as draft routine"), lambda: self.draft_wanted.emit(self.run))
        self._draft = panel(column(save, margins=(12, 8, 12, 8)))
        return self._draft

    def _tabs(self) -> Tabs:
        close = IconButton("open", self.tr("Hide the details"), self._hide_details, side=26)
        self._step_name = Line(look="strong")
        heading = row(self._step_name, close, margins=(17, 6, 8, 0))
        self._drawer = panel(column(heading, self.details, gap=0), "bottom")
        steps = column(gap=0)
        steps.addWidget(self.rail, 5)
        steps.addWidget(self._drawer, 4)
        tabs = Tabs(self.tr("Tracker views"))
        tabs.addTab(panel(steps), self.tr("Steps"))
        tabs.addTab(self.variables, self.tr("Variables"))
        tabs.setTabVisible(1, self._internals)
        tabs.tabBar().setVisible(self._internals)
        return tabs

    def _replay_bar(self) -> QFrame:
        self._play = IconButton("play", self.tr("Replay"), self._toggle_replay, side=28)
        self.position = QSlider(Qt.Orientation.Horizontal)
        self.position.setAccessibleName(self.tr("Replay position"))
        self.position.valueChanged.connect(self._draw)
        self._timer = QTimer(self, interval=_REPLAY_MILLISECONDS)
        self._timer.timeout.connect(self._advance)
        parts = (self._play, Line(self.tr("Replay"), "small"), self.position)
        self._replay = panel(row(*parts, margins=(10, 4, 16, 4)), "bottom")
        return self._replay

    def follow(self, conversation: Conversation) -> None:
        self._runs = list(conversation.runs.values())
        self.show_run(conversation.active)

    def show_run(self, run: Run | None) -> None:
        self._set_playing(False)
        self.run = run
        self._pages.setCurrentIndex(0 if run is None else 1)
        if run is None:
            return
        self._name.setText(run.started.name)
        for button, end in ((self._earlier, 0), (self._later, -1)):
            button.setVisible(len(self._runs) > 1)
            button.setEnabled(run is not self._runs[end])
        self._improvised.setVisible(run.improvised)
        self._draft.setVisible(self._internals and run.draft is not None)
        self._replay.setVisible(run.finished)
        self.position.blockSignals(True)
        self.position.setRange(0, len(run.events))
        self.position.setValue(len(run.events))
        self.position.blockSignals(False)
        self._draw()

    def _moment(self, run: Run) -> Run:
        return run if self.position.value() == self.position.maximum() else run.after(self.position.value())

    def _draw(self) -> None:
        if self.run:
            moment = self._moment(self.run)
            mark = status_mark("ended" if moment.ended_early else moment.status)
            self._state_icon.change(mark.icon, mark.tone)
            self._state.setText(mark.words)
            self.rail.show_run(moment)
            self.variables.show_run(moment)
            self._draw_details(moment)

    def _draw_details(self, moment: Run) -> None:
        step = moment.outline_step(self.rail.selected_step)
        self._drawer.setVisible(self._internals and step is not None)
        if step:
            self._step_name.setText(step.name)
            self.details.show_step(moment.step(step.step), moment.improvised)

    def _select_step(self, step: str) -> None:
        if self.run:
            self._draw_details(self._moment(self.run))
            self.step_selected.emit(self.run.started.run, step)
            QTimer.singleShot(0, self, lambda: self.rail.scrollTo(self.rail.currentIndex()))

    def _hide_details(self) -> None:
        self.rail.setFocus()
        self.rail.clearSelection()

    def _turn_to(self, offset: int) -> None:
        if self.run:
            self.show_run(self._runs[self._runs.index(self.run) + offset])

    def _toggle_replay(self) -> None:
        if self.position.value() == self.position.maximum():
            self.position.setValue(0)
        self._set_playing(not self._timer.isActive())

    def _advance(self) -> None:
        self.position.setValue(self.position.value() + 1)
        self._set_playing(self.position.value() < self.position.maximum())

    def _set_playing(self, playing: bool) -> None:
        if playing:
            self._timer.start()
            self._play.change("pause", self.tr("Pause"))
        else:
            self._timer.stop()
            self._play.change("play", self.tr("Replay"))
