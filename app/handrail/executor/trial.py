"""A fixed text to try a model on. A faulty GPU computes finite nonsense, which only the CPU can show up."""

import numpy as np
from numpy.typing import NDArray

from handrail.executor.interface import ExecutorError
from handrail.executor.native import Native

_LEAST_LIKENESS = 0.95
"""Two sound devices differ only in how they round."""
Logits = NDArray[np.float32]
# Long enough for the kernels that read a prompt, which are not those for a few tokens.
TEXT = (
    "Dana flew to Lisbon on Monday 15 March for a meeting with a supplier. The flight cost 212 euros, "
    "the hotel 189 euros a night, and the taxi from the airport 42 euros. She came back on Wednesday, "
    "and asked her manager to approve the claim. The city that Dana flew to is called"
)


def logits_on_trial(model: Native) -> Logits:
    """A row for a batch and one for a lone token: a GPU may get either wrong."""
    tokens, rows = model.tokenize(TEXT)[: min(96, model.context_size)], []
    for part in (tokens[:-1], tokens[-1:]):
        model.extend(part)
        rows.append(model.logits())
    model.keep_first(0)
    if not np.isfinite(rows).all():
        raise ExecutorError("The model gave no usable answer; its file may be damaged. Install it again.")
    return np.stack(rows)


def agrees(found: Logits, expected: Logits) -> bool:
    return likeness(found, expected) >= _LEAST_LIKENESS


def likeness(found: Logits, expected: Logits) -> float:
    """The correlation of the least alike pair of rows."""
    pairs = zip(found, expected.reshape(found.shape), strict=True)
    with np.errstate(all="ignore"):  # a row of zeros has none
        return float(np.nan_to_num([np.corrcoef(pair)[0, 1] for pair in pairs]).min())
