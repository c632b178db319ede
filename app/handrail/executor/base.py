"""What every executor does alike, wherever its language model runs. The embedders always run here."""

import re
from abc import ABC, abstractmethod
from array import array
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from handrail.executor.forms import grammar_for, read_entry
from handrail.executor.interface import Blank, Entry, ExecutorError, OnText, Prompt, QueryWriter, Written
from handrail.executor.process import ModelProcess
from handrail.executor.queries import GrammarWriter
from handrail.executor.usage import Usage
from handrail.models.belief import Thresholds
from handrail.models.library import Helpers, ModelFile

_THINKING = re.compile(r"<think>.*?(</think>|\Z)|\A.*?</think>", re.DOTALL)
_FORM_TOKENS, _QUERY_TOKENS = 600, 250
_KEPT_VECTORS = 4096
_NAME_LENGTH = 32


class BaseExecutor(ABC):
    is_reader: bool
    thresholds: Thresholds

    def __init__(self, embedder: ModelFile, helpers: Helpers) -> None:
        self.embedder_id = f"{embedder.id} {embedder.path.stat().st_size}"
        self.calls = 0
        self.usage = Usage()
        self._embedder, self._english_embedder = embedder, helpers.english_embedder
        self._query_writer = helpers.query_writer
        self._vectors: dict[str, array[float]] = {}
        self._english_vectors: dict[str, array[float]] = {}
        self._answering: Prompt | None = None

    @property
    @abstractmethod
    def languages(self) -> tuple[str, ...]: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _generate(
        self,
        prompt: Prompt,
        grammar: str | None,
        max_tokens: int,
        on_text: OnText | None,
        resume: bool,
        begun: str = "",
    ) -> Any: ...

    @abstractmethod
    def _ask(self, do: str, **arguments: Any) -> Any:
        """Asks the child process."""

    def add_entry(self, prompt: Prompt, written: Written, blanks: Sequence[Blank], *, may_end: bool) -> Entry:
        grammar = grammar_for(blanks, written, may_end=may_end)
        resume, self._answering = bool(written) and prompt == self._answering, prompt
        self.calls += not resume
        answer = self._generate(prompt, grammar, _FORM_TOKENS, None, resume)
        return read_entry(blanks, written, answer["text"], answer["decisions"])

    def write(self, prompt: Prompt, max_tokens: int, on_sentence: OnText | None = None) -> str:
        told = ""

        def tell(text: str) -> None:
            nonlocal told
            if on_sentence and (sentences := _whole_sentences(text)) != told:
                on_sentence(told := sentences)

        self.calls += 1
        answer = self._generate(prompt, None, max_tokens, tell, False)
        return (
            _THINKING.sub("", answer["text"]).strip()
            if answer["complete"]
            else _whole_sentences(answer["text"])
        )

    def query_writers(self) -> list[QueryWriter]:
        writers: list[QueryWriter] = [
            GrammarWriter(self.languages, self.thresholds.query, False, self._write_query)
        ]
        if tuned := self._query_writer:
            write = partial(self._ask_the_query_writer, tuned)
            writers.append(GrammarWriter(tuned.languages, tuned.thresholds.query, True, write))
        return writers

    def _write_query(self, prompt: Prompt, grammar: str, begun: str) -> Any:
        self.calls += not begun
        return self._generate(prompt, grammar, _QUERY_TOKENS, None, bool(begun), begun)

    def _ask_the_query_writer(self, file: ModelFile, prompt: Prompt, grammar: str, begun: str) -> Any:
        self.calls += not begun
        request = {"prompt": asdict(prompt), "grammar": grammar, "max_tokens": _QUERY_TOKENS, "begun": begun}
        return self._ask("write_query", path=str(file.path), **request)

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Words and names, such as those of choices, recur in every turn, so the latest ones are kept."""
        kept = self._vectors
        vectors = {text: kept[text].tolist() for text in texts if text in kept}
        if missing := [text for text in dict.fromkeys(texts) if text not in vectors]:
            vectors.update(zip(missing, self._ask("embed", texts=missing), strict=True))
        for text in filter(_is_name, vectors):
            kept[text] = kept.pop(text) if text in kept else array("f", vectors[text])
        while len(kept) > _KEPT_VECTORS:
            del kept[next(iter(kept))]
        return [vectors[text] for text in texts]

    def embed_english(self, texts: Sequence[str]) -> list[list[float]] | None:
        """The same passages are weighed for many questions, so the latest vectors are kept."""
        if self._english_embedder is None:
            return None
        kept = self._english_vectors
        if missing := [text for text in dict.fromkeys(texts) if text not in kept]:
            made = self._ask("embed_english", path=str(self._english_embedder.path), texts=missing)
            kept.update(zip(missing, (array("f", vector) for vector in made), strict=True))
        vectors = [kept[text].tolist() for text in texts]
        while len(kept) > _KEPT_VECTORS:
            del kept[next(iter(kept))]
        return vectors

    def _load_embedder(self, process: ModelProcess) -> None:
        try:
            process.ask(None, "load_embedder", path=str(self._embedder.path))
        except ExecutorError:
            self.close()
            raise


def _is_name(text: str) -> bool:
    return len(text) <= _NAME_LENGTH and text.count(" ") < 3


def _whole_sentences(text: str) -> str:
    return re.sub(r"(?s)(.*(?:[.!?]\s|[。！？]))?.*", r"\1", _THINKING.sub("", text)).strip()
