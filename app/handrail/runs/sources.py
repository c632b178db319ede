"""What can answer a question that no routine covers: the packs' documents and the explorable tools."""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from handrail.executor.interface import Executor
from handrail.memory.documents import DocumentMemory, Found
from handrail.memory.procedures import OnProgress
from handrail.memory.tools import ToolMemory
from handrail.questions.passages import Answer, answer_from
from handrail.questions.persons import own_id_parameters
from handrail.questions.tool_shapes import ToolShape
from handrail.questions.topics import is_about
from handrail.routines.format import Rule, wordings
from handrail.routines.pack import Pack
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.situation import Situation

Explorable = Callable[[threading.Event], tuple[list[ToolSpec], list[str]]]
"""Gives the explorable tools, and the connections that would have some but are offline."""


class Sources:
    def __init__(
        self, cache: Path, executor: Executor, explorable: Explorable, on_progress: OnProgress
    ) -> None:
        self._documents = DocumentMemory(cache / "documents", executor.embedder_id, executor.embed)
        self.tool_memory = ToolMemory(cache / "tools", executor.embedder_id, executor.embed, on_progress)
        self.tools = explorable
        self._shapes: dict[str, ToolShape] = {}
        self._shaped: tuple[list[ToolSpec], list[str]] = ([], [])
        self._packs: Sequence[Pack] = ()
        self._binding_packs: Sequence[Pack] = ()
        # A turn weighs a source, checks it at the gate and then uses it: the model is asked once.
        self._answers: dict[tuple[str, str | None], Answer | None] = {}
        self._topics: dict[tuple[str, ...], bool] = {}

    def use(self, packs: Sequence[Pack], guarding: Sequence[Pack] = ()) -> None:
        """Begins a turn. `guarding` also has the packs that were taken back, which still bind."""
        self._binding_packs = [*packs, *guarding]
        self._packs, self._answers, self._topics = packs, {}, {}

    @property
    def has_documents(self) -> bool:
        return any(pack.documents for pack in self._packs)

    def binding(self, tool: ToolSpec) -> dict[str, Any]:
        """What the packs on its connection bind. The first pack wins, and the machine's come first.

        An employee's id is the user's however it is spelled, and with no pack at all.
        """
        connection = tool.name.partition(".")[0]
        packs = [pack for pack in self._binding_packs if connection in pack.manifest.connections]
        bound = {name: value for pack in reversed(packs) for name, value in pack.manifest.bind.items()}
        bound = {name: value for name, value in bound.items() if name in (*tool.parameters, *tool.required)}
        return own_id_parameters(tool) | bound

    def shapes_of(self, tools: list[ToolSpec]) -> dict[str, ToolShape]:
        """Also brings the tool memory up to date."""
        wanted = (tools, [pack.digest for pack in self._binding_packs])
        if wanted != self._shaped:
            self.tool_memory.hold(tools)
            self._shapes = {tool.name: ToolShape(tool, frozenset(self.binding(tool))) for tool in tools}
            self._shaped = wanted
        return self._shapes

    def search(self, question: str, pack: str | None = None) -> list[Found]:
        self._documents.hold(self._packs)
        return self._documents.search(question, None if pack is None else [pack])

    def answer(self, question: str, situation: Situation, pack: str | None = None) -> Answer | None:
        """From one pack's documents, or from all."""
        if (question, pack) not in self._answers:
            self._answers[question, pack] = answer_from(question, partial(self.search, pack=pack), situation)
        return self._answers[question, pack]

    def concerns(self, rule: Rule, texts: Sequence[str], situation: Situation) -> bool:
        """Whether any of the texts is on the rule's topic. A rule with no topic concerns everything."""
        topics = wordings(rule.topic)
        for text in texts if topics else ():
            if (text, *topics) not in self._topics:
                self._topics[text, *topics] = is_about(text, topics, situation)
        return not topics or any(self._topics[text, *topics] for text in texts)

    def prepare(self, cancel: threading.Event) -> Iterator[None]:
        """Indexes ahead of the first question, a little at a time."""
        self.shapes_of(self.tools(cancel)[0])
        yield
        self._documents.hold(self._packs)
        done, total = 0, 1
        while done < total:
            yield
            done, total = self._documents.index_some()

    def close(self) -> None:
        self._documents.close()
        self.tool_memory.close()
