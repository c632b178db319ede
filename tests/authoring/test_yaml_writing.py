import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.authoring.yaml_writing import Noted, routine_yaml
from handrail.packs.documents import read_document

AWKWARD = st.sampled_from(
    ["no", "007", "1e3", "a: b", "a #b", "- a", "a\nb", "a\n b\n", "${x}", "a, b?", "~"]
)
TEXT = st.text(max_size=12).map(lambda text: unicodedata.normalize("NFC", text)) | AWKWARD
VALUES = st.recursive(
    TEXT | st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9).map(lambda x: round(x, 9)),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT.filter("<<".__ne__), inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=150, deadline=None)
@given(VALUES, TEXT)
def test_what_is_written_reads_back_the_same(value, note):
    data = {"name": value, "steps": [Noted({"args": value}, [note]), value]}
    assert read_document("r.yaml", routine_yaml(data)).data == data


def test_it_reads_like_a_persons():
    step = Noted({"tool": "lib.book", "args": {"day": "${inputs.day}", "seats": 2}}, ["Check\nthis."])
    assert routine_yaml({"id": "book", "steps": [step, {"reply": "Booked.\n再见"}]}) == (
        "id: book\nsteps:\n"
        "  # TODO Check this.\n"
        '  - tool: lib.book\n    args: {day: "${inputs.day}", seats: 2}\n'
        "  - reply: |-\n      Booked.\n      再见\n"
    )
