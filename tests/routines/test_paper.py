import json

import pytest

from handrail.packs.problems import BrokenPack
from handrail.packs.reader import read_pack
from handrail.routines.numbering import every_step
from handrail.routines.prose import to_prose

FLAT = [
    {"step": "1", "name": "Fetch", "description": "Fetch the new rules", "tool": "fetch", "type": "node"},
    {"step": "2", "name": "Compare", "type": "branch"},
    {
        "step": "2-1_1",
        "name": "Diff",
        "description": "If they changed, diff them",
        "tool": "diff",
        "type": "branchnode",
    },
    {"step": "2-1_2", "name": "Mail", "description": "Mail the diff", "tool": "mail", "type": "finish"},
    {
        "step": "2-2_1",
        "name": "Note",
        "description": "Otherwise, note it",
        "tool": "note",
        "type": "branchnode",
    },
    {"step": 3, "name": "Close", "description": "Close the task", "tool": "close", "type": "finish"},
]


def read(steps):
    files = {
        "pack.yaml": b"{format: 1, id: p, name: P, version: 1, connections: [hr]}",
        "routines/check_rules.json": json.dumps(steps, indent="\t").encode(),
    }
    return read_pack(files)[0].routines["check_rules"]


def test_a_flat_file_keeps_its_step_ids_and_takes_its_name_from_the_file():
    routine = read(FLAT)
    assert routine.name == "Check rules"
    assert [step_id for step_id, _ in every_step(routine.steps)] == [str(each["step"]) for each in FLAT]
    assert [branch.prose for branch in routine.steps[1].branches] == ["If they changed, diff them", None]


def test_the_prose_form():
    assert to_prose(read(FLAT)).splitlines() == [
        "Step 1. Fetch: Fetch the new rules, using the fetch tool;",
        "Step 2. Compare: This step performs a branch condition check:",
        "  - Branch 2-1 Step 1. Diff: If they changed, diff them, using the diff tool;",
        "  - Branch 2-1 Step 2. Mail: Mail the diff, using the mail tool, and end the workflow;",
        "  - Branch 2-2 Step 1. Note: Otherwise, note it, using the note tool;",
        "Step 3. Close: Close the task, using the close tool, and end the workflow;",
    ]


def test_a_step_outside_any_branch_is_reported_at_its_line():
    with pytest.raises(BrokenPack, match=r"check_rules.json:9: error: step `2-1_1` is in no branch"):
        read([FLAT[0], FLAT[2]])
