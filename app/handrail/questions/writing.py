"""Asks the model for a question's query, with what is known of the tables so far."""

import hashlib
from collections.abc import Collection, Iterator
from dataclasses import replace

from handrail.executor.interface import Candidate, ExecutorError, PromptTooLong
from handrail.language.words import language_of
from handrail.questions.glossing import in_english
from handrail.questions.inquiry import Inquiry
from handrail.questions.means import Means
from handrail.questions.shown_tables import ShownTables
from handrail.understanding.query_grammar import grammar_for
from handrail.understanding.query_prompt import SEARCH, START, Asked

SELECT = "SELECT"


class Writing:
    def __init__(self, inquiry: Inquiry, tables: ShownTables, means: Means) -> None:
        self._tables, self._situation = tables, means.situation
        language = language_of(inquiry.question)
        self.writer = means.situation.query_writer(language)
        self.is_glossed = bool(self.writer and language not in self.writer.languages)
        """The model doesn't know the language, and gets the question word by word in English."""
        question, earlier = (
            in_english(text, tables, means.situation) if self.is_glossed else text
            for text in (inquiry.question, inquiry.earlier)
        )
        self._asked = Asked(tables.listed(f"{earlier} {question}"), question, earlier)

    @property
    def question(self) -> str:
        return self._asked.question

    @property
    def wording(self) -> str:
        """With the questions before it."""
        return f"{self._asked.earlier}\n{self._asked.question}".strip()

    def first(self, routine: str = "") -> Iterator[Candidate]:
        """It may also say that the message is for the routine, or for the documents."""
        return self._write(replace(self._asked, routine=routine), (), first=True)

    def again(self, used: Collection[str]) -> Iterator[Candidate]:
        """With the values of the `used` tables."""
        return self._write(self._with_values(used), used, first=False)

    def digest(self, used: Collection[str]) -> str:
        return hashlib.sha256(repr(self._with_values(used)).encode(errors="replace")).hexdigest()

    def _with_values(self, used: Collection[str]) -> Asked:
        return replace(self._asked, values=self._tables.values(self.wording, used))

    def _write(self, asked: Asked, used: Collection[str], *, first: bool) -> Iterator[Candidate]:
        situation, columns = self._situation, self._tables.columns(used)
        may_guess = first or any(not self._tables.relations[name].names for name in used)
        if self.writer is None or not (first or asked.tables):
            return
        grammar = grammar_for(
            asked, situation.today, situation.locale, columns, first=first, may_guess=may_guess
        )
        try:
            yield from self.writer.write(
                asked.prompt(briefly=self.writer.is_tuned), grammar, (SELECT, SEARCH, START)
            )
        except PromptTooLong:
            return
        except ExecutorError as error:
            situation.on_model_error(str(error))
