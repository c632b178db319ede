"""Events in a terminal: as JSON lines, or as a transcript."""

import re
import sys

import click

from handrail.dialogue import events

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
_MARKS = {"done": "✓", "failed": "✗", "blocked": "✗", "declined": "–", "unknown": "?"}


def print_json(event: events.Event) -> None:
    if isinstance(event, events.Progress | events.Notice):
        print_aside(event)
    if not isinstance(event, events.UserMessage):
        # Some readers take these characters for line ends.
        print(events.to_json(event).translate(_LINE_BREAKS), flush=True)


def print_aside(event: events.Event) -> None:
    """Notices and progress, on standard error."""
    if isinstance(event, events.Notice):
        _say(event.message, err=True)
    elif isinstance(event, events.Progress) and not event.done:
        _say(f"{event.task}…", err=True)
    elif isinstance(event, events.Progress) and event.total and sys.stderr.isatty():
        click.echo(
            f"{event.done / event.total:4.0%}\r" if event.done < event.total else "    \r", nl=False, err=True
        )


class Transcript:
    def __init__(self) -> None:
        self._last_error = self._improvised = ""

    def __call__(self, event: events.Event) -> None:
        print_aside(event)
        if isinstance(event, events.RoutineStarted):
            _say(f"[{event.name}]", bold=True)
        elif isinstance(event, events.Improvised) and event.run != self._improvised:
            self._improvised = event.run
            _say("[Improvised, read-only]", bold=True)
        elif isinstance(event, events.StepChanged) and event.status in _MARKS:
            note = "" if event.status == "done" else f" ({event.status})"
            _say(f"  {_MARKS[event.status]} {event.step}. {event.name}{note}", dim=True)
        elif isinstance(event, events.BranchTaken):
            _say(f"  ↳ {event.taken or '–'}: {'; '.join(event.reason.splitlines())}", dim=True)
        elif isinstance(event, events.PolicyNotice):
            colour = "red" if event.effect == "block" else "yellow"
            _say(f"  ! {event.rule} ({event.effect}): {event.message}", fg=colour)
        elif isinstance(event, events.File):
            _say(f"  ⤓ {event.path}")
        elif isinstance(event, events.Error):
            self._last_error = event.message
            _say(event.message, err=True, fg="red")
        elif isinstance(event, events.Reply | events.Question | events.Confirmation):
            just_shown = event.text == self._last_error and sys.stdout.isatty()
            if not just_shown:
                _say(event.text)
            for citation in event.citations if isinstance(event, events.Reply) else ():
                source = ", ".join(filter(None, (citation["source"], citation["place"])))
                is_marked = citation["quote"] != citation.get("passage", citation["quote"])
                _say(f"  — {source}: {citation['quote']}" if is_marked else f"  — {source}", dim=True)


def _say(
    text: str, *, err: bool = False, fg: str | None = None, bold: bool = False, dim: bool = False
) -> None:
    # A tool's text must not be able to move the cursor and rewrite a confirmation.
    click.secho(_CONTROL.sub("\ufffd", text), err=err, fg=fg, bold=bold or None, dim=dim or None)
