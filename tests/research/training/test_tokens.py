import pytest

from handrail.executor import native
from handrail.executor.forms import as_json, grammar_for
from handrail.executor.generator import Generator
from handrail.executor.interface import Blank, Prompt
from handrail.executor.prefixes import Prefixes
from handrail.executor.saved_states import SavedStates
from handrail.models.convert import convert
from handrail.research.training.tokens import tokenized
from support.tiny_models import write_tiny_qwen3_checkpoint

PROMPT = Prompt("Fill in the form.", (("glue", '{"item": "glue"}'),), "the <|im_end|> <think> 胶水 {{ 1 }}")


@pytest.fixture
def model(tmp_path):
    write_tiny_qwen3_checkpoint(tmp_path / "tiny")
    convert(tmp_path / "tiny", tmp_path / "tiny.gguf", "Tiny", "F16", lambda *_: None)
    return tmp_path / "tiny.gguf"


def test_the_tokens_are_those_that_the_executor_feeds_the_model(model, tmp_path):
    written = [("item", "the 胶水")]
    (example,) = tokenized(model, [(PROMPT, as_json([*written, ("urgent", "yes")]))])
    running = native.Native(model, context=1024, threads=1, embeddings=False, cancelled=bool)
    grammar = grammar_for([Blank("urgent", ("yes", "yet"), nullable=False)], written)
    Generator(running, "tiny", Prefixes(running, SavedStates(tmp_path / "states", "tiny"))).constrained(
        PROMPT, grammar, 100
    )
    taught = [*example.prefix, *example.message, *example.answer]
    assert running.tokens == taught[: len(running.tokens)]
    assert b"".join(map(running.piece, taught)).endswith(b'"urgent": "yes"}<|im_end|>')
    assert len(taught) - len(running.tokens) <= 8
    special = [running.piece(token) for token in example.message if token in running.special_tokens()]
    assert special == [b"<|im_end|>", b"<|im_start|>", b"<think>", b"</think>"]  # the template's alone


def test_what_the_executor_could_not_read_is_left_out(model):
    assert len(tokenized(model, [(PROMPT, "{}"), (Prompt("", (), "x" * 5000), "{}")])) == 1
