"""Several examples as one row, in which those with the same prefix share one copy of it.

A prefix is most of a prompt. Each message is numbered as if it came straight after its prefix, and sees only
that prefix and itself, so the model computes what it would for the examples one by one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
import transformers

from handrail.research.training.batches import Example

ATTENTION = "shared_prefix"
IGNORED = -100
"""The label that transformers leaves out of the loss."""


@dataclass
class Layout:
    """The parts of a row: prefixes, and messages with their answers."""

    lengths: list[int] = field(default_factory=list)
    seen: list[list[int]] = field(default_factory=list)
    """For each part, the parts that it attends to. Itself comes last."""


def pack(examples: Sequence[Example]) -> dict[str, Any]:
    """The arguments of a model that uses `ATTENTION`. Only positions that predict an answer get logits."""
    tokens: list[int] = []
    positions: list[int] = []
    predicting: list[int] = []
    labels: list[int] = []
    layout = Layout()
    prefixes: dict[tuple[int, ...], list[int]] = {}

    def append(part: tuple[int, ...], first_position: int, behind: list[int]) -> list[int]:
        tokens.extend(part)
        positions.extend(range(first_position, first_position + len(part)))
        layout.lengths.append(len(part))
        layout.seen.append([*behind, len(layout.seen)])
        return layout.seen[-1]

    # A device with no example still has to join in the backward pass.
    for example in examples or [Example((0,), (0,), (IGNORED,))]:
        if example.prefix not in prefixes:
            prefixes[example.prefix] = append(example.prefix, 0, [])
        append(example.message + example.answer[:-1], len(example.prefix), prefixes[example.prefix])
        predicting += range(len(tokens) - len(example.answer), len(tokens))
        labels += example.answer
    return {
        "input_ids": torch.tensor([tokens]),
        "position_ids": torch.tensor([positions]),
        "layout": layout,
        "use_cache": False,
        "logits_to_keep": torch.tensor(predicting),
        # `labels` asks for a loss, and `shift_labels` says that they are already in line with the logits.
        "labels": torch.tensor([labels]),
        "shift_labels": torch.tensor([labels]),
    }


def _attend(
    _module: Any, query: Any, key: Any, value: Any, _mask: Any, *, scaling: float, layout: Layout, **_: Any
) -> tuple[Any, None]:
    """Part by part. Under one mask for the row, a CPU takes over twice as long, mostly on what is masked."""
    queries, keys, values = (each.split(layout.lengths, dim=2) for each in (query * scaling, key, value))
    heads, shared_heads = query.shape[1], key.shape[1]
    mixed = []
    for own, seen in zip(queries, layout.seen, strict=True):
        its_keys, its_values = (torch.cat([each[part] for part in seen], dim=2) for each in (keys, values))
        length, reach = own.shape[2], its_keys.shape[2]
        future = own.new_full((length, reach), -torch.inf).triu(reach - length + 1)
        # Heads that share their keys go through one product.
        scores = own.reshape(1, shared_heads, -1, own.shape[3]) @ its_keys.transpose(2, 3)
        weights = (scores.view(1, heads, length, reach) + future).softmax(-1)
        mixed.append((weights.view_as(scores) @ its_values).view(1, heads, length, -1).transpose(1, 2))
    return torch.cat(mixed, dim=1), None


transformers.AttentionInterface.register(ATTENTION, _attend)
