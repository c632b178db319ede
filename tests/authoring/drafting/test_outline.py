import pytest

from handrail.authoring.drafting.outline import Action, outline_of


def shape(steps):
    return [
        step.text
        if isinstance(step, Action)
        else {"not " * arm.denied + arm.condition or "else": shape(arm.steps) for arm in step.arms}
        for step in steps
    ]


@pytest.mark.parametrize(
    "prose",
    [
        "check the fund; if enough, submit; otherwise tell them",
        "1. check the fund\n2. If enough, submit.\n3. Otherwise, tell them.",
        "1. check the fund 2. if enough then submit 3. else tell them",
        "- check the fund\n  - if enough: submit\n  - if not: tell them",
        "Step 1: check the fund\nStep 2: If enough:\n  a) submit\nStep 3: Otherwise:\n  a) tell them",
        "First check the fund, then submit if enough, otherwise tell them.",
        "check the fund -> if enough, submit -> if not tell them",
    ],
)
def test_one_procedure_however_it_is_laid_out(prose):
    outline = outline_of(prose)
    assert (outline.title, shape(outline.steps)) == (
        "",
        ["check the fund", {"enough": ["submit"], "else": ["tell them"]}],
    )


@pytest.mark.parametrize(
    "prose",
    [
        "先查余额，如果够就提交，否则告知员工。",
        "1、查余额\n2、若够，则提交\n3、不然告知员工",
        "第一步：查余额；够的话就提交；否则，告知员工",
    ],
)
def test_chinese(prose):
    assert shape(outline_of(prose).steps) == ["查余额", {"够": ["提交"], "else": ["告知员工"]}]


@pytest.mark.parametrize(
    ("prose", "title"),
    [
        ("# Book a room\nsubmit it", "Book a room"),
        ("Book a room\n1. submit it", "Book a room"),
        ("Book a room: submit it", "Book a room"),
        ("Room booking. submit it", "Room booking"),
        ("When someone wants to book a room, submit it", "book a room"),
    ],
)
def test_a_title_is_no_step(prose, title):
    outline = outline_of(prose)
    assert (outline.title, shape(outline.steps)) == (title, ["submit it"])


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("show the fee and the order number", ["show the fee and the order number"]),
        (
            "get the title, fee and order date, and cancel it",
            ["get the title, fee and order date", "cancel it"],
        ),
        ('say "Done. Then, check your mail"', ['say "Done. Then, check your mail"']),
        ("check if it is open", ["check if it is open"]),
        ("cancel it unless it is paid", [{"not it is paid": ["cancel it"]}]),
        ("if over 1,500.50, stop", [{"over 1,500.50": ["stop"]}]),
        ("check it is open. If so, cancel it", ["check it is open", {"it is open": ["cancel it"]}]),
        (
            "if red, stop; otherwise, if blue, stop; else file it",
            [{"red": ["stop"], "blue": ["stop"], "else": ["file it"]}],
        ),
        (
            "- if red:\n  - if big, file it\n  - otherwise cancel it\n- otherwise stop",
            [{"red": [{"big": ["file it"], "else": ["cancel it"]}], "else": ["stop"]}],
        ),
        ("if red, warn them. If big, file it", [{"red": ["warn them"]}, {"big": ["file it"]}]),
    ],
)
def test_steps_and_branches(prose, expected):
    assert shape(outline_of(prose).steps) == expected
