import random
import re

import pytest

from handrail.authoring.forms.routine_file import RoutineFile, is_branch
from handrail.authoring.yaml_editing import YamlFile
from handrail.errors import HandrailError
from handrail.paths import DATA_ROOT

TEXT = """\
# About the file
id: leave   # its id
steps:
  # First
  - name: Look
    tool: hr.balance
    args: {kind: annual}  # always annual

  # Second
  - branches:
      - when: a > 1
        steps:
          # Inside
          - reply: |
              Too few.
              # not a comment
  - {say: Bye}
# The end
"""
SHIPPED = sorted((DATA_ROOT / "routines").glob("*/routines/*.yaml"))


def changed(edit, text=TEXT, name="r.yaml"):
    edit(file := YamlFile(name, text))
    return file.text


def test_a_value_changes_its_own_line_alone():
    assert changed(lambda f: f.put(("steps", 0, "args", "kind"), "${inputs.kind}")) == TEXT.replace(
        "{kind: annual}", '{kind: "${inputs.kind}"}'
    )
    assert changed(lambda f: f.put(("steps", 0, "name"), "No: 1")) == TEXT.replace("Look", '"No: 1"')


def test_a_whole_step_is_written_only_where_it_differs():
    step = {"tool": "hr.balance", "args": {"kind": "annual"}, "save": "left"}
    assert changed(lambda f: f.put(("steps", 0), step)) == TEXT.replace("name: Look\n    ", "").replace(
        "annual\n\n", "annual\n    save: left\n\n"
    )


def test_a_step_takes_its_comments_into_a_branch():
    text = changed(lambda f: f.move(("steps", 0), ("steps", 1, "branches", 0, "steps", 0)))
    assert "          # First\n          - name: Look\n            tool: hr.balance\n" in text
    assert "# always annual\n          # Inside\n" in text and text.startswith("# About the file\n")


def test_text_that_looks_like_a_comment_stays_text():
    file = YamlFile("r.yaml", TEXT)
    file.remove(("steps", 2))
    file.insert(("steps", 2), {"say": "Hi"})
    assert file.get(("steps", 1, "branches", 0, "steps", 0, "reply")) == "Too few.\n# not a comment\n"
    assert file.text == TEXT.replace("{say: Bye}", "say: Hi")


@pytest.mark.parametrize("text", ["", "# Only a note\n", "[]\n", "---\n"])
def test_a_first_entry_goes_into_an_empty_file(text):
    file = YamlFile("policies.yaml", text)
    file.insert((0,), {"id": "a"})
    assert file.text.endswith("- id: a\n") and ("# Only" in file.text) == ("# Only" in text)
    file.remove((0,))
    assert not YamlFile("policies.yaml", file.text).data


def test_json_stays_json():
    assert changed(lambda f: f.put(("id",), "b"), '{"id": "a"}', "r.json") == '{\n  "id": "b"\n}\n'


def test_a_shared_part_is_refused_and_not_changed_twice():
    file = YamlFile("r.yaml", "a: &same\n  k: 1\nb: *same\n")
    with pytest.raises(HandrailError, match="anchor"):
        file.put(("b", "k"), 2)
    assert file.get(("a", "k")) == 1


@pytest.mark.parametrize("path", SHIPPED[::3], ids=lambda path: path.stem)
def test_steps_moved_at_random_keep_every_comment(path):
    chance, file = random.Random(path.stem), RoutineFile(path.name, path.read_text("utf-8"))
    comments = sorted(re.findall(r"(?m)^ *(#.*)", file.text))
    for _ in range(3):
        places = [each for each in file.places().values() if each[-1] != "on_error"]
        step = chance.choice([each for each in places if not is_branch(each)])
        to = file.place_after(chance.choice([None, *(each for each in places if each[: len(step)] != step)]))
        moved = file.get(step)
        assert file.get(file.move(step, to)) == moved
    assert sorted(re.findall(r"(?m)^ *(#.*)", file.text)) == comments
