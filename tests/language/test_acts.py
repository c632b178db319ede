import pytest

from handrail.language.acts import Act, act_of, position_in

CASES = {
    Act.YES: [
        "y",
        "Yes please",
        "ok, go ahead",
        "that's right, submit it",
        "Looks good, thanks!",
        "好的，提交吧",
        "确认",
    ],
    Act.NO: ["no", "No thanks", "not now", "不要"],
    Act.CANCEL: [
        "forget it",
        "never mind",
        "no, don't send it",
        "actually cancel that",
        "算了",
        "先不申请了",
    ],
    Act.WHY: ["why?", "why do you need that?", "为什么要问这个"],
    Act.REPEAT: ["say that again", "pardon?", "ok?", "再说一遍"],
    Act.STATUS: ["so it is booked?", "did it go through", "提交成功了吗"],
    Act.HELP: ["what can you do?", "你能做什么"],
    Act.HUMAN: ["can I talk to a real person", "转人工"],
    None: [
        "yes but make it 80",
        "yes, on Friday",
        "not ok",
        "ok 👎",
        "cancel my leave",
        "taxi to speak with an advisor",
        "thanks but no",
        "好，改成80",
    ],
}


@pytest.mark.parametrize(("message", "act"), [(text, act) for act, texts in CASES.items() for text in texts])
def test_an_act_is_the_whole_message(message, act):
    assert act_of(message) is act


def test_a_long_run_of_agreeable_words_is_no_act():
    assert act_of("ok " * 2600 + "x") is None


@pytest.mark.parametrize(
    ("text", "index"), [("2", 1), ("the third one", 2), ("last", 2), ("第一个", 0), ("4", None)]
)
def test_positions_in_a_list(text, index):
    assert position_in(text, 3) == index
