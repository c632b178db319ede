import json

import pytest
from PySide6.QtGui import QTextDocument

from handrail.dialogue import events as ev
from handrail.ui.confirmation import ConfirmationCard
from handrail.ui.conversation import Conversation
from handrail.ui.excerpts import excerpt
from handrail.ui.exports import conversation_text
from handrail.ui.marked_text import MarkedText
from handrail.ui.theme import DARK, LIGHT, apply_theme
from ui.samples import RUN, STARTED, STORED, UP_TO_THE_WRITE, confirmation, corrected, question, said


def show(user, script, card):
    script.turns.extend([[*UP_TO_THE_WRITE, card], STORED])
    user.say("claim")
    return user.window.findChild(ConfirmationCard)


def drawn(label):
    """The text as Qt lays it out, and its words on a tint."""
    document = QTextDocument()
    document.setHtml(label.text())
    assert not any(each.isImageFormat() or each.toCharFormat().isAnchor() for each in document.allFormats())
    fragments = [each.fragment() for each in document.begin()]
    return document.toPlainText(), [f.text() for f in fragments if f.charFormat().background().isOpaque()]


def written(message):
    return "".join(f"[{text}]" if marked else text for text, marked in excerpt(message))


def test_the_used_words_of_the_latest_messages_are_marked(user, script):
    messages = [
        said("oldest"),
        said("🚕👍🏽 taxi, $186 on 25 Feb", "$186", "25 Feb"),
        said("hm"),
        said("80", "80"),
    ]
    lines = show(user, script, corrected(*messages)).findChildren(MarkedText)
    assert [drawn(line) for line in lines] == [
        ("🚕👍🏽 taxi, $186 on 25 Feb", ["$186", "25 Feb"]),
        ("hm", []),
        ("80", ["80"]),
    ]
    assert lines[0].accessibleName() == "You said: 🚕👍🏽 taxi, $186 on 25 Feb\nWords used: “$186” “25 Feb”"


def test_markup_in_a_message_stays_text(user, script):
    text = '<img src="a.png"> **b** {0} &amp; </b><a href="c">c</a>'
    card = show(user, script, corrected(said(text, "<img", "{0} &amp; </b>"), unused=["<i>d</i>"]))
    assert drawn(card.findChild(MarkedText)) == (text, ["<img", "{0} &amp; </b>"])
    assert "“<i>d</i>”" in user.text(card)


def test_the_marks_follow_the_theme(user, script, qapp):
    line = show(user, script, corrected(said("80", "80"))).findChild(MarkedText)
    for setting, theme in (("dark", DARK), ("light", LIGHT)):
        apply_theme(qapp, setting)
        assert theme.accent in line.text() and theme.accent_tint in line.text()


@pytest.mark.parametrize(
    ("used", "expected"),
    [
        ([(6, 13), (4, 11), (6, 7)], "on 1[5 to 19 M]ay"),
        ([(3, 5), (6, 8)], "on [15 to] 19 May"),
        ([(12, 99), (5, 5), (9, 2)], "on 15 to 19 [May]"),
    ],
)
def test_spans_may_overlap_or_be_out_of_range(used, expected):
    assert written(ev.Said(text="on 15 to 19 May", used=used)) == expected


@pytest.mark.parametrize("filler", ["it rained on 1,250 streets\n", "那天一直在下雨，"])
def test_a_long_message_is_shortened_around_the_used_words(filler):
    shown = written(said(f"{filler * 30} not $186 {filler * 30} 25 Feb {filler * 30}", "$186", "25 Feb"))
    assert "not [$186]" in shown and "[25 Feb]" in shown
    assert len(shown) < 210 and shown.count("…") == 3 and "\n" not in shown
    assert shown.count("1,") == shown.count("250") == shown.count("1,250")


@pytest.mark.parametrize("used", [[], [(0, 5000)]])
def test_a_long_message_is_shortened_when_none_or_all_of_it_was_used(used):
    shown = written(ev.Said(text="word " * 1000, used=used))
    assert "word word" in shown and "…" in shown and len(shown) < 210


def test_unused_words_are_a_warning_and_stay_on_the_receipt(user, script):
    card = show(user, script, corrected(unused=["not the tip", "by Friday"]))
    warning = "Not applied: “not the tip” “by Friday”"
    assert "Not applied\n“not the tip”\n“by Friday”\nIf this matters" in user.text(user.find(warning, card))
    user.click("Approve")
    user.wait()
    assert warning in user.text()
    assert warning in user.find("Sent · Submit the claim").accessibleDescription()


def test_only_a_changed_value_is_tagged_and_it_can_still_be_edited(user, script):
    card = show(user, script, corrected())
    assert user.text(card).count("Changed") == 1 and user.find("Changed: Amount")
    user.click("Edit Amount")
    user.say("90")
    assert script.received == ["claim", "Amount: 90"]


def test_a_card_stored_without_the_users_words_still_shows(user, script):
    stored = json.loads(ev.to_json(confirmation()))
    del stored["said"], stored["unused"], stored["changed"]
    for value in stored["calls"][0]:
        del value["changed"]
    text = user.text(show(user, script, ev.from_json(json.dumps(stored))))
    assert "$186.00" in text and not any(words in text for words in ("You said", "Not applied", "Changed"))


@pytest.mark.parametrize("sensitive", [[], ["iban"]])
def test_an_export_never_has_the_words_that_a_card_quotes(qapp, sensitive):
    card = corrected(said("pay DE89 3704", "DE89 3704"), unused=["not GB29"])
    variables = ev.Variables(previews={}, run=RUN, sensitive=sensitive)
    exported = conversation_text("", Conversation([ev.UserMessage(text="go"), STARTED, variables, card]))
    assert "Not sent yet" in exported and "DE89" not in exported and "GB29" not in exported


def test_a_time_is_asked_for_with_a_field_that_takes_words(user, script):
    script.turns.append([question("time")])
    user.say("start")
    user.tab_to("Time")
    user.say("2:30 pm")
    assert script.received == ["start", "2:30 pm"]
