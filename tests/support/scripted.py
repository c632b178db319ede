"""An executor for testing logic: it says what the test tells it to, and embeds by counting words."""

import re
import zlib

import numpy as np
from llguidance import LLMatcher, LLTokenizer

from handrail.executor.interface import Candidate, Entry, Filled
from handrail.language.words import keywords
from handrail.memory.procedures import Neighbour
from handrail.models.belief import Thresholds


class ScriptedExecutor:
    name = "Scripted"
    device = "none"
    thresholds = Thresholds(
        confirmed=0.5, placed=0.7, unaided=0.9, silence=0.9, act=0.9, judgement=0.9, query=0.5
    )
    languages = ("en",)
    is_reader = False
    embedder_id = "word counts"

    def __init__(self, **answers):
        """`answers` maps a blank's name to its value, or to (value, probability). The rest are left out."""
        self.answers = answers
        self.queries = {}
        """Maps a question to its query, or to several as (query, probability). The rest are left alone."""
        self.text = ""
        self.calls = 0
        self.prompts = []

    def load(self):
        pass

    def close(self):
        pass

    def add_entry(self, prompt, written, blanks, *, may_end):
        if not written or [prompt] != self.prompts[-1:]:
            self.calls += 1
            self.prompts.append(prompt)
        for blank in blanks:
            answer = self.answers.get(blank.name)
            value, probability = answer if isinstance(answer, tuple) else (answer, 0.95)
            if (
                value
                and (value in blank.options or value in blank.quote_from)
                and (blank.name, value) not in written
            ):
                shares = {value: probability} | {
                    other: (1 - probability) / len(blank.options) for other in blank.options if other != value
                }
                return Entry(
                    blank.name,
                    Filled(value, shares | {None: 0.0}),
                    {blank.name: probability if len(shares) == 1 else 1.0},
                )
        if may_end:
            return Entry(None, Filled(None), {None: 0.5})
        blank = blanks[0]
        if blank.nullable:
            return Entry(blank.name, Filled(None, {None: 1.0}), {blank.name: 1.0})
        undecided = dict.fromkeys(blank.options, 1 / len(blank.options))
        return Entry(blank.name, Filled(blank.options[0], undecided), {blank.name: 1.0})

    def write(self, prompt, max_tokens, on_sentence=None):
        self.calls += 1
        self.prompts.append(prompt)
        for end in re.finditer(r"\. ", self.text) if on_sentence else ():
            on_sentence(self.text[: end.end()].strip())
        return self.text

    def query_writers(self):
        return [ScriptedWriter(self)]

    def embed(self, texts):
        vectors = np.full((len(texts), 4096), 1e-4)
        for row, text in enumerate(texts):
            for word in keywords(text) or {text}:
                if not word.isdigit():
                    vectors[row, zlib.crc32(word.encode()) % 4096] += 1
        return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).tolist()


class ScriptedWriter:
    """It writes only what the grammar allows. Before a table's columns are known, that may be a guess."""

    is_tuned = False

    def __init__(self, executor):
        self._executor, self.languages = executor, executor.languages
        self.threshold = executor.thresholds.query

    def write(self, prompt, grammar, openings=()):
        self._executor.prompts.append(prompt)
        question = re.search(r"^Question: (.*)", prompt.message, re.MULTILINE)[1]
        scripted = self._executor.queries.get(question, [])
        scripted = [(scripted, 0.95)] if isinstance(scripted, str) else scripted
        allowed = [(f"{text};", chance) for text, chance in scripted if allows(grammar, f"{text};")]
        for place, (text, chance) in enumerate(allowed, 1):
            shares = {start: sum(p for each, p in allowed if each.startswith(start)) for start in openings}
            yield Candidate(text, chance, allowed[place][1] if allowed[place:] else 0.0, shares)


def allows(grammar, text):
    matcher = LLMatcher(LLTokenizer("byte"), LLMatcher.grammar_from_lark(grammar), log_level=0)
    assert not matcher.is_error(), matcher.get_error()
    return matcher.consume_tokens(list(text.encode())) and matcher.is_accepting()


class NoIndex:
    """Stands in for Chroma where routines are started by their ids, and many starts must be quick."""

    def __init__(self, folder, embedder_id, embed, on_progress):
        self._embed = embed

    def hold(self, passages):
        self._last = list(passages)[-1]

    def nearest(self, vector, passages):
        return {self._last.routine: Neighbour([self._last], np.array(self._embed([self._last.text])))}

    def close(self):
        pass
