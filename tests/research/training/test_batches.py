from collections import Counter

import pytest

from handrail.research.training.batches import Example, passes_per_device, rows_of, steps_of
from handrail.research.training.recipe import Recipe

EXAMPLES = [Example((form,), (i,), (0,)) for form, count in enumerate([43, 40, 21, 3]) for i in range(count)]


def test_each_epoch_holds_every_example_once_in_steps_of_sixteen():
    steps = steps_of(EXAMPLES, Recipe())
    assert [len(step) for step in steps] == ([16] * 6 + [11]) * 3
    epochs = [[each for step in steps[start : start + 7] for each in step] for start in (0, 7, 14)]
    assert all(Counter(epoch) == Counter(EXAMPLES) for epoch in epochs)
    assert epochs[0] != epochs[1]
    assert steps == steps_of(EXAMPLES, Recipe()) != steps_of(EXAMPLES, Recipe(seed=1))


def test_a_pass_mostly_reads_one_prefix_and_a_step_may_mix_two():
    steps = steps_of(EXAMPLES, Recipe(epochs=1))
    prefixes = [len({each.prefix for each in row}) for step in steps for row in rows_of(step, 2)]
    assert prefixes.count(1) >= 11
    assert sum(len({each.prefix for each in step}) > 1 for step in steps) > 2


@pytest.mark.parametrize("devices", [1, 2, 3, 8, 20])
def test_a_step_has_the_same_examples_on_any_number_of_devices(devices):
    rows = rows_of(EXAMPLES[:16], devices * passes_per_device(Recipe(), devices))
    assert [each for row in rows for each in row] == EXAMPLES[:16]
    assert len(rows) % devices == 0 and max(map(len, rows)) <= 8
