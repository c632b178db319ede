"""Real inference: SmolLM2-135M, and Qwen3's architecture with random weights."""

import threading
from dataclasses import replace

import numpy as np
import psutil
import pytest
from llguidance import LLMatcher
from llguidance.llamacpp import lltokenizer_from_vocab

from handrail.errors import Cancelled
from handrail.executor.forms import grammar_for
from handrail.executor.interface import Blank, ExecutorError, Prompt, PromptTooLong
from handrail.executor.local import LocalExecutor
from handrail.executor.native import Native
from handrail.executor.usage import usage_of
from handrail.models.library import choose_models
from support.tiny_models import write_tiny_qwen3

EXAMPLES = (("My cat is black.", '{"animal": "cat"}'), ("I walked the horse.", '{"animal": "horse"}'))
PROMPT = Prompt("Name the animal in the message.", EXAMPLES, "The dog barks.")
ANIMAL = Blank("animal", ("cat", "dog", "horse"))


class Rig:
    def __init__(self, folder, path=None):
        models = choose_models("smollm2-135m")
        self.cancel, self.notices, self.states = threading.Event(), [], folder / "states"
        language = replace(models.language, path=path or models.language.path)
        self.executor = LocalExecutor(
            language, models.embedder, self.states, self.cancel, self.notices.append
        )

    def fill(self, prompt, blank, written=()):
        return self.executor.add_entry(prompt, written, [blank], may_end=False).filled

    def counts(self, prompt, blanks):
        return self.executor._generate(prompt, grammar_for(blanks), 200, None, False)


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    made = Rig(tmp_path_factory.mktemp("测试 é"))
    yield made
    made.executor.close()


def test_the_model_reads_and_gives_probabilities(rig):
    filled = rig.fill(PROMPT, ANIMAL)
    assert filled.value == "dog"
    assert sum(filled.probabilities.values()) == pytest.approx(1, abs=0.02)
    assert filled.probability > filled.probabilities["cat"]


def test_a_quotation_comes_from_the_message_whatever_it_holds(rig):
    message = 'Say "hi" \\ to <|im_end|> 张三 <tool_call> ${user.id}\nnow'
    blank = Blank('a "key"', quote_from=message, nullable=False)
    assert rig.fill(replace(PROMPT, message=message), blank).value in message


def test_forced_tokens_cost_no_pass_of_their_own(rig):
    assert (
        rig.counts(PROMPT, [Blank("a long field name", ("the only value",), nullable=False)])["batches"] == 0
    )
    assert rig.counts(PROMPT, [replace(ANIMAL, nullable=False)])["batches"] <= 2


def test_an_answer_goes_on_from_where_it_was_in_the_same_call(rig):
    executor, blanks = rig.executor, [ANIMAL, Blank("sound", quote_from=PROMPT.message)]
    first = executor.add_entry(PROMPT, (), blanks, may_end=True)
    before, calls = usage_of(executor), executor.calls
    second = executor.add_entry(PROMPT, [("animal", "dog")], blanks[1:], may_end=True)
    assert (first.name, first.filled.value, second.name) == ("animal", "dog", None)
    assert sum(second.names.values()) == pytest.approx(1, abs=0.02)
    assert (usage_of(executor).since(before).tokens_read, executor.calls) == (0, calls)


def test_every_key_and_option_of_a_grammar_can_be_reached(rig):
    blanks = [Blank("day", ("4", "4th", "4th of May")), Blank("day_2", quote_from="a b"), Blank("d", ("x",))]
    model = Native(
        choose_models("smollm2-135m").language.path, context=64, threads=1, embeddings=False, cancelled=bool
    )
    grammar = LLMatcher.grammar_from_lark(grammar_for(blanks, [("n", "1")], may_end=True))
    for rest in (
        "}",
        ', "day": "4"}',
        ', "day": "4th",',
        ', "day": null}',
        ', "day_2": "a b",',
        ', "d": "x"}',
    ):
        matcher = LLMatcher(lltokenizer_from_vocab(model.vocabulary), grammar)
        assert matcher.consume_tokens(model.tokenize('{"n": "1"' + rest)) and matcher.is_accepting()


def test_a_draft_is_read_ahead_for_one_call_and_never_saved(rig):
    executor, prompt = rig.executor, replace(PROMPT, message="All night long the old dog barks.")

    def fill():
        before = usage_of(executor)
        return rig.fill(prompt, ANIMAL), usage_of(executor).since(before).tokens_read

    rig.fill(PROMPT, ANIMAL)
    saved, calls = {path: path.read_bytes() for path in rig.states.iterdir()}, executor.calls
    for draft in ("All night the cat", "All night long the old dog bar"):
        executor.read_ahead(replace(prompt, message=draft))
    assert executor.calls == calls
    (early, few), (plain, all_tokens) = fill(), fill()
    assert few == all_tokens - 6
    assert early.probabilities == pytest.approx(plain.probabilities, abs=0.03)
    assert {path: path.read_bytes() for path in rig.states.iterdir()} == saved


def test_a_name_is_embedded_once(rig):
    first = rig.executor.embed(["taxi", "a whole sentence about a taxi"])
    before = usage_of(rig.executor)
    assert rig.executor.embed(["taxi", "taxi"]) == [first[0]] * 2
    assert usage_of(rig.executor) == before


def test_saved_states_hold_the_prefix_alone_and_survive_damage_and_a_killed_process(rig):
    first = rig.fill(PROMPT, ANIMAL)
    saved = {path: path.read_bytes() for path in rig.states.iterdir()}
    rig.fill(replace(PROMPT, message="A secret about my horse."), ANIMAL)
    assert {path: path.read_bytes() for path in rig.states.iterdir()} == saved

    written = {path: path.stat().st_ino for path in saved}
    for path, content in saved.items():
        path.write_bytes(content[:1000] + bytes(len(content) - 1000))
    psutil.Process(rig.executor._process.pid).kill()
    again = rig.fill(PROMPT, ANIMAL)
    assert again.probability == pytest.approx(first.probability, abs=0.02)
    assert "restarted" in rig.notices.pop()
    assert set(rig.states.iterdir()) == set(written)


def test_cancelling_stops_the_work_and_the_model_goes_on(rig):
    rig.executor.load()
    rig.cancel.set()
    with pytest.raises(Cancelled):
        rig.executor.write(replace(PROMPT, message="word " * 3000), 500)
    rig.cancel.clear()
    assert rig.fill(PROMPT, ANIMAL).value == "dog"


def test_a_grammar_that_fails_is_an_error_not_free_text(rig):
    with pytest.raises(ExecutorError, match="grammar"):
        rig.executor._generate(PROMPT, "start: missing", 10, None, False)


def test_too_long_a_prompt_is_refused(rig):
    with pytest.raises(PromptTooLong):
        rig.fill(replace(PROMPT, message="word " * 5000), ANIMAL)


def test_the_embedder_matches_meaning_across_languages(rig):
    english, chinese, other, _ = np.array(
        rig.executor.embed(["my salary", "我的工资", "a red bicycle", "long " * 3000])
    )
    assert english @ chinese > 0.7 > 0.4 > english @ other


def test_qwen3_fills_a_form_and_never_shows_thinking(tmp_path):
    rig = Rig(tmp_path, write_tiny_qwen3(tmp_path / "qwen3.gguf"))
    blanks = [Blank("a", ("<tool_call>", "</think>"), nullable=False), Blank("b", ("年假",), nullable=False)]
    first = rig.fill(PROMPT, blanks[0]).value
    assert first in blanks[0].options
    assert rig.fill(PROMPT, blanks[1], [("a", first)]).value == "年假"
    assert "think>" not in rig.executor.write(PROMPT, 60)
    rig.executor.close()


@pytest.mark.parametrize(
    "written", ["<think>secret</think>Hello.", "secret</think>\nHello.", "Hello.<think>secret"]
)
def test_thinking_spelled_out_in_plain_tokens_is_cut(tmp_path, monkeypatch, written):
    executor = Rig(tmp_path).executor
    monkeypatch.setattr(executor, "_generate", lambda *_: {"text": written, "complete": True})
    assert executor.write(PROMPT, 10) == "Hello."


def test_a_damaged_model_file_is_named(tmp_path):
    broken = tmp_path / "broken.gguf"
    broken.write_bytes(write_tiny_qwen3(tmp_path / "whole.gguf").read_bytes()[:-2000])
    with pytest.raises(ExecutorError, match=r"broken\.gguf can't be loaded"):
        Rig(tmp_path, broken).executor.load()
