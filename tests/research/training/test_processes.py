import pytest

from handrail.errors import HandrailError
from handrail.research.training.processes import in_child


def test_a_child_keeps_off_the_model_hub():
    assert in_child("os:getenv", "HF_HUB_OFFLINE") == "1"


@pytest.mark.parametrize(
    ("call", "message"),
    [(("os:_exit", 9), "lack of memory"), (("builtins:int", "x"), r"stopped \(ValueError: invalid literal")],
)
def test_a_child_that_fails_is_explained(call, message):
    with pytest.raises(HandrailError, match=message):
        in_child(*call)
