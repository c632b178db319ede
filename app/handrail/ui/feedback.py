"""What an employee may send about a reply. The dialog shows all that leaves the desk."""

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QWidget

from handrail.dialogue import events as ev
from handrail.errors import HandrailError
from handrail.feedback.formats import LONGEST_TEXT, Complaint, Report
from handrail.ui.chat_source import ChatSource
from handrail.ui.conversation import Entry
from handrail.ui.form_dialog import FormDialog, captioned, chooser, text_box
from handrail.ui.widgets import STRETCH, Text


class ReportDialog(FormDialog):
    def __init__(
        self, kind: Complaint, entry: Entry, today: QDate, source: ChatSource, parent: QWidget
    ) -> None:
        super().__init__(parent)
        assert isinstance(entry.event, ev.Reply)
        self._send, is_wrong = source.send_report, kind == "wrong"
        run = source.conversation.runs.get(entry.run or "")
        routine = run.started.routine if run and isinstance(run.started, ev.RoutineStarted) else ""
        self._ids = ["", *(card.id for card in source.routines)]
        names = [self.tr("Something else, or I'm not sure"), *(card.name for card in source.routines)]
        picked = self._ids.index(routine) if entry.was_picked and routine in self._ids else 0
        self.meant = chooser(self.tr("What you wanted"), names, picked)
        self._report = Report(
            kind=kind, month=f"{today.year()}-{today.month():02}", routine=routine if is_wrong else ""
        )
        is_private = bool(entry.sensitive or entry.event.sensitive)
        request, reply = ("", "") if is_private else (entry.request, entry.event.text)
        self.boxes = {"request": text_box(self.tr("What you asked"), request[:LONGEST_TEXT], lines=3)}
        if is_wrong:
            self.boxes["reply"] = text_box(self.tr("What Handrail said"), reply[:LONGEST_TEXT], lines=4)
        self.boxes["comment"] = text_box(self.tr("Anything to add"), lines=3)
        told = [
            self.tr("This goes to the people who look after Handrail. Change or delete whatever you like."),
            self.tr("This errand holds private values, so nothing is filled in.") if is_private else "",
        ]
        also = ", ".join(filter(None, [self._report.month, self._report.routine]))
        rest = self.tr("Also sent: {0}. Your name is not, though IT can see who saved a file.").format(also)
        parts = [
            Text(" ".join(told).strip()),
            *map(captioned, [*self.boxes.values(), self.meant]),
            Text(rest, "small"),
        ]
        title = self.tr("This was wrong") if is_wrong else self.tr("Ask HR to add this")
        self.lay_out(title, self.tr("Send"), 640 if is_wrong else 520, self._submit_report, *parts, STRETCH)
        self.boxes["comment"].setFocus()

    def _submit_report(self) -> None:
        texts = {key: box.toPlainText().strip() for key, box in self.boxes.items()}
        if not any(texts.values()):
            raise HandrailError(self.tr("There is nothing to send. Write a few words."))
        if max(map(len, texts.values())) > LONGEST_TEXT:
            raise HandrailError(self.tr("Keep each box to {0} characters.").format(LONGEST_TEXT))
        whole = {key: text.encode(errors="replace").decode() for key, text in texts.items()}
        whole["meant"] = self._ids[self.meant.currentIndex()]
        self._send(self._report.model_copy(update=whole), self.settle)
