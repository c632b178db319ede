import threading

import pytest
from PySide6.QtGui import QTextDocument
from ruamel.yaml import YAML

from handrail.dialogue import events as ev
from handrail.ui.admin.editor import EditorPage
from handrail.ui.chart import ticks
from handrail.ui.citations import Passage, around_quote
from handrail.ui.conversation import Conversation
from handrail.ui.exports import conversation_text
from handrail.ui.theme import LIGHT
from support.office import write_pack
from ui.samples import CITATION, DRAFT, FREE, chart, hop

SAVE = "Save as draft routine"


def begin(user, text):
    user.type(text)
    user.press("Return")


@pytest.mark.parametrize("ending", [[ev.Reply(text="One. Two. Three.")], []])
def test_a_growing_reply_gives_way_to_the_whole_one_or_goes(user, script, ending):
    first, second = threading.Event(), threading.Event()
    script.turns.append([ev.ReplySoFar(text="One."), first, ev.ReplySoFar(text="One. Two."), second, *ending])
    begin(user, "count")
    for text, gate in (("One.", first), ("One. Two.", second)):
        user.until(lambda text=text: user.find(text))
        assert "One." not in conversation_text("", user.driver.conversation)
        gate.set()
    user.wait()
    assert user.text().count("One.") == len(ending)


def test_a_growing_reply_is_followed_only_from_the_bottom(user, script):
    gates = [threading.Event(), threading.Event()]
    texts = [ev.ReplySoFar(text="A line.\n" * lines) for lines in (80, 120)]
    script.turns.append([texts[0], gates[0], texts[1], gates[1], ev.Reply(text=texts[1].text)])
    begin(user, "go on")
    bar = user.chat.transcript.verticalScrollBar()
    user.until(lambda: bar.value() == bar.maximum() > 500)
    height = bar.maximum()
    bar.setValue(300)
    gates[0].set()
    user.until(lambda: bar.maximum() > height)
    assert bar.value() == 300
    gates[1].set()
    user.wait()
    assert bar.value() == 300


def test_a_citation_opens_its_passage_as_text_by_keyboard(user, script):
    markup = {"source": "<b>a.md", "quote": "<img src=x>", "passage": "<a href=y>z</a> <img src=x>"}
    script.turns.append([ev.Reply(text="Five days.", citations=[CITATION, markup])])
    user.say("carry over?")
    for name, citation in (("<b>a.md", markup), ("handbook.pdf · p. 4", CITATION)):
        user.tab_to(f"Source: {name}")
        user.press("Space")
        document = QTextDocument()
        document.setHtml(user.find(citation["passage"]).text())
        assert document.toPlainText() == citation["passage"]
    assert ">Up to five days\ncarry over.</b>" in user.window.findChild(Passage).text()
    user.press("Space")
    assert not user.find(CITATION["passage"])
    exported = conversation_text("", user.driver.conversation)
    assert "Source: handbook.pdf · p. 4: “Up to five days carry over.”" in exported


def test_a_quote_is_shown_also_when_its_passage_lacks_it():
    assert around_quote({"quote": "a (b"}) == ("", "a (b", "")
    assert around_quote({"quote": "a", "passage": "b"}) == ("", "a", "\n\nb")
    assert around_quote({"quote": "五天结转", "passage": "最多五天\n结转。"}) == ("最多", "五天\n结转", "。")


def test_charts_of_any_values_are_painted_and_described(user, script):
    for kind in ("bar", "line"):
        for values in ([1250.5, -40, 0], [0], [7], [-3, -9], list(range(60)), [float("nan"), 2]):
            script.turns.append([ev.Reply(text="Here.", chart=chart(kind, values))])
            user.say("chart")
            plot = user.find(f"{kind.title()} chart: Claims by month")
            image = plot.grab().toImage()
            pixels = image.constBits().cast("I")
            assert LIGHT.colour("accent").rgb() in pixels or values == [0]
            assert plot.accessibleDescription().endswith(f": {values[-1]}")
    assert "(2023-01: 1,250.5; 2023-02: -40; 2023-03: 0)" in conversation_text("", user.driver.conversation)
    script.turns.append([ev.Reply(text="Nothing.", chart=chart("bar", []))])
    user.say("chart")
    assert user.find("Nothing.")


@pytest.mark.parametrize(
    ("values", "levels"),
    [
        ([0], [0, 1]),
        ([7], [0, 2, 4, 6, 8]),
        ([-3, -9], [-10, -5, 0]),
        ([0.3, -0.1], [-0.1, 0, 0.1, 0.2, 0.3]),
    ],
)
def test_the_scale_takes_in_zero(values, levels):
    assert ticks(values) == levels


def test_an_improvised_run_grows_replays_and_opens_in_the_editor(user, script, tmp_path):
    gate = threading.Event()
    finished = ev.ImprovisedFinished(run=FREE, outcome="done", draft=DRAFT)
    script.turns.append([*hop(1), gate, *hop(2), ev.Reply(text="$80."), finished])
    begin(user, "claims")
    user.until(lambda: user.rail() == ["List my claims, Done, 20 ms"])
    assert "Improvised · read-only" in user.text(user.tracker) and not user.find(SAVE)
    gate.set()
    user.wait()
    assert len(user.rail()) == 2 and user.text(user.chat).count("Improvised") == 1
    user.tracker.position.setValue(1)
    assert user.rail() == ["List my claims, In progress"]
    assert "Improvised · read-only: What did I claim" in conversation_text("", user.driver.conversation)
    user.click(SAVE)
    assert "your draft routine will be put in it" in user.text(user.window.admin)
    page = user.window.admin.findChild(EditorPage)
    write_pack(tmp_path / "pack", "{id: hello, name: Hello, steps: [{reply: Hi.}]}")
    page.work.open(tmp_path / "pack")
    user.until(lambda: page.text.name == "routines/claims-by-month.yaml")
    assert YAML().load(page.text.editor.text()) == DRAFT


def test_an_improvised_run_that_a_crash_cut_short_ends_with_the_next_message():
    assert Conversation([*hop(1), ev.UserMessage(text="hello")]).runs[FREE].status == "cancelled"


def test_a_barred_source_is_shown_without_a_run(user, script):
    barred = ev.PolicyNotice(rule="pay", effect="block", message="Pay comes from payroll.", step="", run="")
    script.turns.append([barred])
    user.say("my pay?")
    assert "Blocked by policy\nPay comes from payroll.\nRule pay" in user.text(user.chat)
