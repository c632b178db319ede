from dataclasses import replace

import pytest

from handrail.errors import HandrailError
from handrail.research.training.base import Base
from handrail.research.training.recipe import Recipe
from handrail.research.training.workshop import open_workshop
from support.training import write_dataset

BASE = Base("Tiny Model", "0" * 64, "Q8_0", None, None)


@pytest.fixture
def run(tmp_path):
    dataset = write_dataset(tmp_path / "data")

    def name(folder="out", dataset=dataset, base=BASE, **options):
        with open_workshop(tmp_path / folder, dataset, base, Recipe(**options)) as workshop:
            return workshop.tuned.stem

    return name


def test_each_run_has_a_model_id_of_its_own(run):
    assert run() == run() != run("other", epochs=1)
    assert run().startswith("tiny-model-tuned-")


def test_a_folder_of_other_data_or_options_is_refused(run, tmp_path):
    run()
    with pytest.raises(HandrailError, match="holds a run with --rank 8 and --epochs 3"):
        run(rank=4, epochs=1)
    with pytest.raises(HandrailError, match="holds a run with another dataset"):
        run(dataset=write_dataset(tmp_path / "more", ["pens"]))
    with pytest.raises(HandrailError, match="holds a run with another base"):
        run(base=replace(BASE, sha256="1" * 64))
    with pytest.raises(HandrailError, match="holds other files"):
        run("data")


def test_two_runs_cannot_share_a_folder(run, tmp_path):
    with (
        open_workshop(tmp_path / "out", write_dataset(tmp_path / "same"), BASE, Recipe()),
        pytest.raises(HandrailError, match="Another `handrail train`"),
    ):
        run()


def test_a_folder_that_was_only_looked_at_is_empty(run, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "desktop.ini").touch()
    assert run().startswith("tiny-model-tuned-")
