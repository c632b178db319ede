import pytest

from handrail.errors import HandrailError
from handrail.models.library import choose_models
from handrail.models.pull import pull
from handrail.research.training.base import find_base


def quiet(*_):
    pass


def test_a_catalogue_id_is_downloaded_once_and_keeps_its_id(hub, tmp_path):
    pull("small", quiet)
    hub.requests.clear()
    base = find_base("spare", quiet)
    assert not hub.requests
    untuned = base.untuned(tmp_path / "base.gguf", tmp_path / "base", quiet)
    assert choose_models(str(untuned)).language.id == "spare"
    asked = len(hub.requests)
    assert (base.weights(tmp_path / "base", quiet) / "config.json").is_file()
    assert len(hub.requests) == asked


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("large", "only as a GGUF.*hf download maker/large --local-dir Large"),
        ("spar", "Did you mean spare"),
        ("./nowhere", "is not a folder"),
    ],
)
def test_a_base_that_cannot_be_trained_is_explained(models_folder, given, message):
    with pytest.raises(HandrailError, match=message):
        find_base(given, quiet)
