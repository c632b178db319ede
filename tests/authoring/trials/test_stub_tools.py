import pytest

from handrail.authoring.trials.dialogues import Setting, Stub
from handrail.authoring.trials.matching import matches
from handrail.authoring.trials.stub_tools import Script
from handrail.tools.errors import NotSent


def test_stubs_answer_by_arguments_then_in_sequence_then_from_the_file():
    own = {"a.b": [Stub(given={"kind": "sick"}, result=10), Stub(result=12), Stub(result=7)]}
    script = Script([own, {"a.b": [Stub(result=0)], "a.c": [Stub(result="${args.kind}")]}], Setting())
    kinds = ["sick", "annual", "sick", "annual", "annual"]
    assert [script("a.b", {"kind": kind}) for kind in kinds] == [10, 12, 10, 7, 7]
    assert script("a.c", {"kind": "${user.id}"}) == "${user.id}"
    assert len(own["a.b"]) == 3


def test_a_stub_that_cannot_be_filled_is_a_fault():
    script = Script([{"a.b": [Stub(result="${args.start}")]}], Setting())
    with pytest.raises(NotSent):
        script("a.b", {})
    assert "`args.start` failed" in script.faults[0]


@pytest.mark.parametrize(
    ("expected", "actual", "same"),
    [
        ({"to": {"contains": "leeds"}}, {"to": "the Leeds office"}, True),
        ({"contains": "none"}, None, False),
        ({"km": 84}, {"km": 84.0}, True),
        ({"km": 84}, {"km": 84, "invented": 1}, False),
        ([1], [1, 1], False),
        (True, 1, False),
    ],
)
def test_matching(expected, actual, same):
    assert matches(expected, actual) is same
