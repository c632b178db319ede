"""What each form is given: the pack's tools and routines, and the way to change a file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QCoreApplication

from handrail.authoring.forms.routine_file import RoutineFile, in_one_language
from handrail.authoring.forms.sentences import Sentence
from handrail.authoring.forms.values import Labels, Value, values_at
from handrail.routines.facts import Path
from handrail.routines.format import Routine, in_language
from handrail.routines.tool_spec import ToolSpec

Change = Callable[[RoutineFile], Path | None]
"""It returns the place to select."""


def value_labels() -> Labels:
    translate = QCoreApplication.translate
    return {
        "asked": translate("Values", "Answer: {0}"),
        "sent": translate("Values", "Sent: {0}"),
        "count": translate("Values", "How many in {0}"),
        "until": translate("Values", "Days from today to {0}"),
        "between": translate("Values", "Calendar days from {0} to {1}"),
        "id": translate("Values", "The employee's ID"),
        "name": translate("Values", "The employee's name"),
        "roles": translate("Values", "The employee's roles"),
        "today": translate("Values", "Today"),
        "error": translate("Values", "Why it failed"),
        "item": translate("Values", "Each one"),
    }


@dataclass(frozen=True)
class FormContext:
    file: RoutineFile
    tools: Mapping[str, ToolSpec]
    """By full name, and by bare name."""
    bind: Mapping[str, Any]
    routines: Mapping[str, Routine]
    language: str
    change: Callable[[Change], None]
    """Raises `HandrailError`, and then nothing has changed."""

    def values_at(self, place: Path) -> list[Value]:
        return values_at(self.file.routine, place, self.tools, value_labels(), self.language)

    def wording(self, text: Any) -> str:
        return in_language(text if isinstance(text, dict | None) else str(text), self.language)

    def sentence(self, template: str, place: Path) -> str:
        return Sentence(template, self.values_at(place)).text

    def reworded(self, entry: Mapping[str, Any], **texts: str) -> dict[str, Any]:
        """An empty text takes its key out."""
        changed = {
            key: in_one_language(entry.get(key), text, self.language)
            for key, text in texts.items()
            if text != self.wording(entry.get(key))
        }
        return {key: value for key, value in {**entry, **changed}.items() if texts.get(key) != ""}
