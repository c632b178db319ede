from dataclasses import replace

import numpy as np
import pytest

from handrail.errors import HandrailError
from handrail.models.adapter import read_adapter
from handrail.models.checkpoint import stored_tensors
from handrail.research.training.batches import Example, steps_of
from handrail.research.training.hardware import Hardware
from handrail.research.training.job import WHOLE, Job
from handrail.research.training.processes import in_children
from handrail.research.training.recipe import Recipe
from support.tiny_models import write_tiny_qwen3_checkpoint
from support.training import needs_extra

pytestmark = needs_extra

_RANDOM = np.random.default_rng(0)
_PREFIXES = [tuple(_RANDOM.integers(200, size=length).tolist()) for length in (30, 41)]
EXAMPLES = [
    Example(_PREFIXES[i % 2], *(tuple(_RANDOM.integers(200, size=n).tolist()) for n in (3 + i, 2 + i % 4)))
    for i in range(9)
]


@pytest.fixture
def job(tmp_path):
    write_tiny_qwen3_checkpoint(tmp_path / "tiny")
    recipe = Recipe(learning_rate=1e-2, epochs=2, batch_size=4, group_size=2)
    steps, folders = steps_of(EXAMPLES, recipe), [tmp_path / name for name in ("adapter", "meeting")]
    return Job(
        tmp_path / "tiny", None, steps, recipe, Hardware(0, False), 1, tmp_path / "checkpoints", 2, *folders
    )


def elsewhere(job, **changes):
    return replace(job, checkpoints=job.adapter.with_name("c"), adapter=job.adapter.with_name("a"), **changes)


def learnt(job):
    changes = read_adapter(job.adapter, stored_tensors(job.weights))
    return np.concatenate([(each.up @ each.down).ravel() for each in changes.values()])


def fit(job, tell=lambda _: None):
    from handrail.research.training import fitting

    fitting.fit(job, 0, tell)


def test_a_packed_row_has_the_loss_and_gradients_of_its_answers_one_by_one(job):
    import torch
    from transformers import AutoModelForCausalLM

    from handrail.research.training.packing import ATTENTION, IGNORED, pack

    plain, packed = (
        AutoModelForCausalLM.from_pretrained(job.weights, attn_implementation=kind)
        for kind in ("sdpa", ATTENTION)
    )
    expected = 0
    for each in EXAMPLES:
        prompt = [*each.prefix, *each.message]
        tokens, labels = (
            torch.tensor([[*start, *each.answer]]) for start in (prompt, [IGNORED] * len(prompt))
        )
        expected += plain(tokens, labels=labels).loss * len(each.answer)
    row = pack(EXAMPLES)
    result = packed(**row)
    assert result.logits.shape[1] == sum(len(each.answer) for each in EXAMPLES)
    assert row["input_ids"].shape[1] < sum(len(each.prefix) for each in EXAMPLES)
    actual = result.loss * result.logits.shape[1]
    torch.testing.assert_close(actual, expected)
    (actual + expected).backward()
    for ours, theirs in zip(packed.parameters(), plain.parameters(), strict=True):
        torch.testing.assert_close(ours.grad, theirs.grad, atol=1e-4, rtol=1e-3)


def test_a_stopped_run_ends_where_an_unbroken_one_does(job):
    def stop(line):
        if line.startswith("Step 5/6"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fit(job, stop)
    (job.checkpoints / "checkpoint-4" / WHOLE).unlink()  # as if killed while saving
    (job.checkpoints / "checkpoint-4" / "optimizer.pt").write_bytes(b"")
    lines = []
    fit(job, lines.append)
    assert [line[:8] for line in lines] == [f"Step {step}/6" for step in (3, 4, 5, 6)]
    fit(unbroken := elsewhere(job))
    assert np.abs(learnt(job)).max() > 1e-3
    np.testing.assert_allclose(learnt(job), learnt(unbroken), atol=1e-6)


def test_two_processes_learn_what_one_does(job):
    alone, together = [], []
    fit(job, alone.append)
    shared = elsewhere(job, processes=2)
    in_children("handrail.research.training.fitting:fit", [(shared, 0), (shared, 1)], together.append)
    assert [line[:19] for line in together] == [line[:19] for line in alone]
    assert np.linalg.norm(learnt(shared) - learnt(job)) < 0.01 * np.linalg.norm(learnt(job))


def test_a_run_that_diverges_leaves_no_adapter(job):
    with pytest.raises(HandrailError, match="lower --learning-rate"):
        fit(replace(job, recipe=replace(job.recipe, learning_rate=1e30)))
    assert not job.adapter.exists()
