"""What an employee may send about a reply. The dialog shows all that leaves the desk."""

from collections.abc import Callable

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QWidget

from handrail.dialogue import events as ev
from handrail.errors import HandrailError
from handrail.feedback.formats import LONGEST_TEXT, Complaint, Report
from handrail.ui.conversation import Entry
from handrail.ui.form_dialog import FormDialog, captioned, text_box
from handrail.ui.widgets import STRETCH, Text

Send = Callable[[Report, Callable[[str], None]], None]
"""It calls back with the problem, or with nothing."""


class ReportDialog(FormDialog):
    def __init__(
        self, kind: Complaint, entry: Entry, routine: str, today: QDate, send: Send, parent: QWidget
    ) -> None:
        super().__init__(parent)
        assert isinstance(entry.event, ev.Reply)
        self._send, is_wrong = send, kind == "wrong"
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
        parts = [Text(" ".join(told).strip()), *map(captioned, self.boxes.values()), Text(rest, "small")]
        title = self.tr("This was wrong") if is_wrong else self.tr("Ask HR to add this")
        self.lay_out(title, self.tr("Send"), 580 if is_wrong else 460, self._submit_report, *parts, STRETCH)
        self.boxes["comment"].setFocus()

    def _submit_report(self) -> None:
        texts = {key: box.toPlainText().strip() for key, box in self.boxes.items()}
        if not any(texts.values()):
            raise HandrailError(self.tr("There is nothing to send. Write a few words."))
        if max(map(len, texts.values())) > LONGEST_TEXT:
            raise HandrailError(self.tr("Keep each box to {0} characters.").format(LONGEST_TEXT))
        whole = {key: text.encode(errors="replace").decode() for key, text in texts.items()}
        self._send(self._report.model_copy(update=whole), self.settle)
