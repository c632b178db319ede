"""Lays a run out as the rows of a rail: steps in order, each branch one lane further in."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from handrail.dialogue.events import BranchTaken, OutlineStep
from handrail.ui.runs import Run
from handrail.ui.wording import Mark, duration_text, policy_mark, status_mark

_UNWALKED = ("pending", "unreached", "skipped")
# These go without words in the rail: their icons are plain, and the accessible text has the words.
_SELF_EVIDENT = ("pending", "done")


@dataclass(frozen=True)
class RailRow:
    key: str
    """A step's id, or for a branch its fork's id and its number."""
    step: str
    lane: int
    follows: int | None
    """The row that the line to this one comes from."""
    title: str
    status: str
    note: str = ""
    duration: str = ""
    badges: tuple[Mark, ...] = ()
    shape: str = ""
    """`fork` or `branch`: an icon that tells these from steps while there is nothing else to tell."""
    is_current: bool = False
    folded: bool | None = None
    """None when it has no steps to fold away."""

    @property
    def walked(self) -> bool:
        return self.status not in _UNWALKED

    @property
    def spoken(self) -> str:
        words = status_mark(self.status).words
        parts = [self.title, words, self.note.removeprefix(words).strip(" ·"), self.duration]
        return ", ".join(filter(None, [*parts, *(badge.words for badge in self.badges)]))


class RailLayout:
    def __init__(self, run: Run, unfolded: Set[str], internals: bool) -> None:
        self._run, self._unfolded, self._internals = run, unfolded, internals
        self.rows: list[RailRow] = []
        self._add_steps(run.outline, lane=0, follows=None, skipped=False)

    def _add_steps(self, steps: Sequence[OutlineStep], lane: int, follows: int | None, skipped: bool) -> None:
        for step in steps:
            self.rows.append(self._step_row(step, lane, follows, skipped))
            follows = len(self.rows) - 1
            self._add_branches(step, follows)
            self._add_error_steps(step, follows)
            self._add_steps(step.steps, lane + 1, follows, skipped)
            # The walked line comes back from the end of the branch, not straight from its fork.
            follows = max([follows, *(at for at in range(follows, len(self.rows)) if self.rows[at].walked)])

    def _step_row(self, step: OutlineStep, lane: int, follows: int | None, skipped: bool) -> RailRow:
        run, record = self._run, self._run.step(step.step)
        status = "skipped" if skipped else record.status
        is_current = not run.finished and step.step == run.current and status in ("running", "unknown")
        if run.finished and status in ("pending", "running"):
            status = "unreached" if status == "pending" else run.status
        elif is_current and status == "running":
            status = run.status
        note = "" if status in _SELF_EVIDENT or skipped else status_mark(status).words
        if step.steps and record.status == "running" and not run.finished:
            note, is_current = "", False  # its own step says what it waits for
        if status == "blocked" and record.policies:
            note = ""  # the badge says so
        if record.branch and record.branch.index is None:
            note = self._why(record.branch)
        return RailRow(
            key=step.step,
            step=step.step,
            lane=lane,
            follows=follows,
            title=step.name,
            status=status,
            note=note,
            duration="" if record.seconds is None or not self._internals else duration_text(record.seconds),
            badges=tuple(dict.fromkeys(policy_mark(each.effect) for each in record.policies.values())),
            shape="fork" if step.kind == "fork" else "",
            is_current=is_current,
        )

    def _why(self, decision: BranchTaken) -> str:
        return decision.values or ("" if decision.is_code and not self._internals else decision.reason)

    def _add_branches(self, step: OutlineStep, fork: int) -> None:
        decision, fork_status = self._run.step(step.step).branch, self.rows[fork].status
        for index, branch in enumerate(step.branches):
            if decision and decision.index == index:
                status, note = (
                    "taken",
                    " · ".join(filter(None, [status_mark("taken").words, self._why(decision)])),
                )
            elif decision or fork_status == "skipped":
                status, note = "skipped", status_mark("skipped").words
            else:
                status, note = "unreached" if self._run.finished else "pending", ""
            self._add_side(f"{step.step}/{index}", fork, branch.name, status, note, branch.steps)

    def _add_error_steps(self, step: OutlineStep, call: int) -> None:
        if step.on_error:
            title = QCoreApplication.translate("Rail", "If it fails")
            status = "taken" if self._run.step(step.step).status == "failed" else "skipped"
            self._add_side(f"{step.step}/error", call, title, status, "", step.on_error)

    def _add_side(
        self, key: str, origin: int, title: str, status: str, note: str, steps: Sequence[OutlineStep]
    ) -> None:
        step, lane = self.rows[origin].step, self.rows[origin].lane + 1
        folded = key not in self._unfolded if steps and status in ("skipped", "unreached") else None
        self.rows.append(RailRow(key, step, lane, origin, title, status, note, shape="branch", folded=folded))
        if not folded:
            self._add_steps(steps, lane, len(self.rows) - 1, skipped=status == "skipped")
