"""Prompts as tokens. The executor's own code makes them, so a model learns from what it will be given."""

from collections.abc import Sequence
from pathlib import Path

from handrail.executor.chat_format import ChatFormat
from handrail.executor.interface import CONTEXT, Prompt
from handrail.executor.native import Native, start_backend
from handrail.research.training.batches import Example


def tokenized(model: Path, prompts: Sequence[tuple[Prompt, str]]) -> list[Example]:
    """Leaves out what is too long for the executor. The model stays loaded, so call it in a child process."""
    start_backend(gpu=False)
    native = Native(model, context=CONTEXT, threads=1, embeddings=False, cancelled=lambda: False)
    chat = ChatFormat(native, str(model))
    end_of_turn = native.tokenize(native.boundary_texts()[1], control=True)
    prefixes: dict[tuple[int, ...], tuple[int, ...]] = {}
    examples = []
    for prompt, answer in prompts:
        prefix, message = map(tuple, chat.tokens(prompt))
        written = (*chat.as_text(answer), *end_of_turn)
        if len(prefix) + len(message) + len(written) <= native.context_size:
            examples.append(Example(prefixes.setdefault(prefix, prefix), message, written))
    return examples
