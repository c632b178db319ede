"""Text with values in it, as «Balance: days» in a form and as `${balance.days}` in the file."""

import re
from collections.abc import Sequence

from handrail.authoring.forms.values import Value, field_of
from handrail.dialogue.voice import humanise
from handrail.errors import HandrailError
from handrail.routines.expressions import literal_text, split_template

_NAME = re.compile(r"[A-Za-z_]\w*")
_PATH = re.compile(r"(?!(?:en|zh)\b)\b[A-Za-z_]\w*(?:\.\w+|\[\d+\])+")
_PLAIN = re.compile(rf"(?:\w+\()?{_PATH.pattern}\)?")
_TOKEN = re.compile("«([^«»\n]+)»")


class Sentence:
    def __init__(self, template: str, values: Sequence[Value]) -> None:
        self._template, self._values = template, values
        self._sources: dict[str, str] = {}
        """Of the tokens in the template, so that each is written back as it was."""
        parts = split_template(template)
        self.text = "".join(each if isinstance(each, str) else self._token(each.source) for each in parts)

    def template(self, text: str) -> str:
        if text.strip() == self.text.strip():
            return self._template
        parts = _TOKEN.split(text.strip())
        return "".join(self._filled(each) if at % 2 else literal_text(each) for at, each in enumerate(parts))

    def _token(self, source: str) -> str:
        label = next((each.label for each in self._values if source in (each.source, each.shown)), "")
        if not label and (path := _PATH.search(source)):
            owner, *fields = (humanise(each) for each in _NAME.findall(path[0]) if each not in ("en", "zh"))
            label = f"{owner}: {' '.join(fields).lower()}" + (
                "" if _PLAIN.fullmatch(source) else ", worked out"
            )
        label = label or "worked out"
        while self._sources.setdefault(label, source) != source:
            label += "′"
        return f"«{label}»"

    def _filled(self, label: str) -> str:
        if label in self._sources:
            return f"${{{self._sources[label]}}}"
        owner, _, name = label.partition(": ")
        for each in self._values:
            if each.label == label:
                return f"${{{each.shown}}}"
        for each in self._values:
            if each.label == owner and each.kind == "unknown" and name:
                return f"${{{field_of(each, name).source}}}"
        if f"«{label}»" in self._template:  # the author's own quotation marks
            return literal_text(f"«{label}»")
        raise HandrailError(
            f"«{label}» is not a value that is known here. Delete it, and insert one from the list."
        )
