import pytest

from handrail.executor.interface import Filled
from handrail.research.training.calibration import Threshold, safest_best, try_thresholds
from support.scripted import ScriptedExecutor
from support.training import write_dataset

CODE_ALONE = Threshold(1.0, 0, 0, wrong=2, errors=30)


@pytest.mark.parametrize(
    ("others", "chosen"),
    [
        ([(0.99, 200, 199, 2, 12), (0.9, 240, 236, 2, 8)], 0.9),
        ([(0.99, 200, 199, 2, 8), (0.9, 240, 236, 2, 8)], 0.99),  # nothing is gained by believing more
        ([(0.99, 200, 199, 2, 12), (0.9, 240, 236, 3, 8)], 0.99),  # one more wrong value
        ([(0.99, 200, 170, 2, 12)], 1.0),  # often wrong, though the reader caught it here
        ([(0.99, 12, 12, 2, 12), (0.9, 0, 0, 0, 0)], 1.0),  # too little evidence
    ],
)
def test_the_model_is_believed_only_as_far_as_that_helps_and_is_safe(others, chosen):
    assert safest_best([CODE_ALONE, *(Threshold(*each) for each in others)]) == chosen


def test_each_confidence_is_tried_through_the_reader_on_the_validation_split(tmp_path):
    class Hesitant(ScriptedExecutor):
        def fill(self, prompt, blanks):
            self.prompts.append(prompt)
            word = prompt.message.split()[0]
            return {"item": Filled(word, {word: 0.96})}

    executor = Hesitant()
    tried = {
        each.confidence: each for each in try_thresholds(write_dataset(tmp_path), executor, lambda *_: 0)
    }
    assert [each.message for each in executor.prompts] == ["toner is gone", "tape is gone", "glue is gone"]
    assert (tried[1.0].errors, tried[0.95].errors) == (3, 0)
    assert (tried[0.97].believed, tried[0.95].believed_right) == (0, 3)
