from datetime import date
from pathlib import Path

from handrail.models.library import ModelFile
from handrail.models.tuning import Tuning, marks
from handrail.routines.format import Input
from handrail.understanding.form import Form
from handrail.understanding.reader import read
from handrail.understanding.situation import Situation
from support.scripted import ScriptedExecutor


def test_a_tuned_model_is_believed_only_on_the_forms_that_it_was_trained_on():
    trained, other = (Form(title, {"item": Input(type="text")}) for title in ("Order", "Return"))
    tuning = Tuning("base", "", marks([trained.prompt("").instructions]), 0.9)
    model, executor = ModelFile("tuned", "tuned", Path(), 1.0, tuning), ScriptedExecutor(item="toner")
    executor.confidence, executor.confidence_for = model.confidence, model.confidence_for
    situation = Situation(executor, date(2027, 3, 3), "en_GB", None, print)
    assert read(trained, "toner is gone", situation, None).values == {"item": "toner"}
    assert read(other, "toner is gone", situation, None).values == {}
