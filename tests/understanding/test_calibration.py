"""Calibration, on stand-ins whose faults are known."""

import random

import pytest
from click.testing import CliRunner

from handrail.assistant.calibrating import Calibrating
from handrail.cli.models import models
from handrail.models import calibrations
from handrail.models.belief import DISBELIEF, NEVER, Thresholds, Verdict
from handrail.understanding.calibration import Measuring, fit, labelled_set
from handrail.understanding.classifying import TOPICS, labelling
from support.stand_ins import WrongModel, certain


class Overconfident(WrongModel):
    """Passes the basics, except on its GPU."""

    calibration, device = None, "CPU"

    def add_entry(self, prompt, written, blanks, *, may_end):
        if blanks[0].name == "word":
            return certain("word", blanks[0].options[self.device == "CPU"])
        return super().add_entry(prompt, written, blanks, may_end=may_end)

    def calibrate(self, found):
        self.calibration = found

    def leave_gpu(self):
        left, self.device = self.device != "CPU", "CPU"
        return left


@pytest.mark.parametrize(
    ("samples", "threshold"),
    [
        ([(0.92, True)] * 10, 0.9),
        ([(0.85, False)] * 5 + [(0.995, False)] * 3 + [(0.9995, True)] * 6, 0.999),
        ([(1.0, True)] * 7 + [(1.0, False)] * 3, NEVER),
        ([(1.0, True)] * 3, NEVER),
    ],
)
def test_a_threshold_is_the_lowest_above_which_the_model_was_right(samples, threshold):
    assert fit("unaided", samples) == threshold


def test_until_it_is_measured_a_models_unaided_choice_is_asked_about():
    assert Thresholds().verdict("unaided", 1.0) is Verdict.ASK
    assert Thresholds().verdict("unaided", 0.3) is Verdict.DROP
    assert Thresholds().verdict("confirmed", 0.6) is Verdict.TAKE


def test_certainty_earns_nothing_and_a_gpu_that_fails_the_basics_is_left():
    model = Overconfident(random.Random(1))
    model.device = "GPU"
    steps = list(Calibrating(model).steps())
    assert model.device == "CPU" and steps[-1][0] == steps[-1][1]
    assert not any(map(model.calibration.thresholds.can_believe, ("placed", "unaided", "act", "judgement")))


def test_it_goes_on_after_an_interruption():
    measuring = Measuring(Overconfident(random.Random(1)))
    next(measuring.steps())
    assert len(list(measuring.steps())) == measuring.total - 1


def test_no_prompt_shows_a_message_of_the_labelled_set():
    shown = {text for topic in TOPICS for _, text, _ in labelling(topic).shown}
    shown |= {text for topic in TOPICS for texts in labelling(topic).alike.values() for text in texts}
    assert not shown & {text for _, text, _ in labelled_set()["acts"]}


def test_a_result_is_kept_by_model_and_device_and_a_damaged_file_is_no_result(tmp_path):
    model, found = tmp_path / "model.gguf", calibrations.Calibration(Thresholds(placed=0.6), 30, 45, 1.2)
    model.write_bytes(b"weights")
    calibrations.keep(model, "some GPU", found)
    assert (calibrations.calibration_of(model, "some GPU"), calibrations.calibration_of(model, "")) == (
        found,
        None,
    )
    calibrations.calibration_file().write_text('{"cut sho')
    assert calibrations.calibration_of(model, "some GPU") is None


def test_the_command_finds_that_the_smallest_model_is_not_to_be_believed(home):
    home.mkdir()
    (home / "settings.toml").write_text('model = "smollm2-135m"\n')
    result = CliRunner().invoke(models, ["calibrate"])
    assert result.exit_code == 0 and "wrong too often" in result.output
    assert str(DISBELIEF.confirmed) in calibrations.calibration_file().read_text()
