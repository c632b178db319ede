import re
from dataclasses import replace
from datetime import date

import pytest

from handrail.executor.interface import ExecutorError
from handrail.memory.documents import Found
from handrail.questions.passages import answer_from
from handrail.ui.markdown import to_html
from handrail.understanding.situation import Situation
from support.scripted import ScriptedExecutor

PASSAGES = {
    "Family": "Tell HR. Paternity leave lasts six weeks. It must be taken within a year.",
    "Hotels": "Place | Hotel limit\nLondon | $300\nOslo | $220\nElsewhere abroad | $180",
    "Refunds": "We never reimburse:\n- parking fines\n- minibar drinks",
    "Gifts": "Staff must declare supplier gifts.",
    "Income": "Staff must declare outside income.",
    "宿舍": "入住时缴纳押金八百元。退房时退还。",
}
FOUND = [Found("hr", "rules.md", heading, text, heading) for heading, text in PASSAGES.items()]
CLOSE_CALL = "what must staff declare?"


class Reading(ScriptedExecutor):
    """Finds an answer in the passages that hold a word."""

    def __init__(self, word, believed=True):
        super().__init__()
        self._word, self.thresholds = word, replace(self.thresholds, passage=0.8 if believed else 1.0)

    def add_entry(self, prompt, written, blanks, *, may_end):
        self.answers = {"answered": "yes" if self._word in prompt.message else "no"}
        return super().add_entry(prompt, written, blanks, may_end=may_end)


def ask(question, executor=None, found=FOUND, on_error=pytest.fail):
    situation = Situation(executor or Reading("", False), date(2027, 3, 3), "en_GB", None, on_error)
    return answer_from(question, lambda text: found, situation)


@pytest.mark.parametrize(
    ("question", "place", "marked"),
    [
        ("how many weeks does paternity leave last?", "Family", "Paternity leave lasts six weeks."),
        ("We had a boy on Sunday. How many weeks does paternity leave last?", "Family", "Paternity leave"),
        ("hotel limit in Oslo", "Hotels", "Place: Oslo; Hotel limit: $220"),
        ("do you reimburse minibar drinks?", "Refunds", "minibar drinks"),
        ("入住时缴纳押金吗", "宿舍", "入住时缴纳押金八百元。"),
    ],
)
def test_the_whole_passage_is_shown_with_the_answer_marked(qapp, question, place, marked):
    answer = ask(question)
    (citation,) = answer.citations
    assert answer.is_sure and f"<b>{marked}" in to_html(answer.text, answer.markdown)
    assert (citation.source, citation.place, citation.passage) == ("rules.md", place, PASSAGES[place])
    assert citation.quote in citation.passage
    assert all(word in answer.text for word in re.findall(r"\w+", PASSAGES[place]))


def test_an_exception_in_the_next_paragraph_comes_with_the_rule():
    rule = replace(FOUND[0], before="x " * 500, after="Contractors get none.")
    answer = ask("how many weeks does paternity leave last?", found=[rule, *FOUND[1:]])
    assert answer.text == f"{PASSAGES['Family']}\n\nContractors get none."


@pytest.mark.parametrize("question", ["who won the match?", "an adoption grant?", "?", " ", "x" * 9000])
def test_what_the_passages_do_not_cover_is_declined_without_the_model(question):
    executor = Reading("")
    assert (ask(question, executor), executor.calls) == (None, 0)


def test_nothing_found_is_no_answer():
    assert ask("paternity leave?", found=[]) is None


def test_a_name_that_the_section_lacks_makes_it_only_the_closest():
    answer = ask("what is the hotel limit in Chicago?", Reading("Hotel"))
    assert not answer.is_sure and answer.text.startswith("Hotels\n") and "**Place" not in answer.markdown


def test_a_close_call_offers_both_sections_unless_a_believed_model_settles_it():
    unbelieved = Reading("income", believed=False)
    offered = ask(CLOSE_CALL, unbelieved)
    assert not (offered.is_sure or unbelieved.calls)
    assert {each.place for each in offered.citations} == {"Gifts", "Income"}
    for word in ("gifts", "income"):
        settled = ask(CLOSE_CALL, Reading(word))
        assert settled.is_sure and word in settled.text
    assert not ask(CLOSE_CALL, Reading("neither")).is_sure


def test_document_text_stays_out_of_the_saved_prefix():
    executor = Reading("gifts")
    ask(CLOSE_CALL, executor)
    prompt = executor.prompts[0]
    assert "declare" in prompt.message and "declare" not in f"{prompt.instructions}{prompt.examples}"


def test_the_english_embedder_knows_paraphrases_and_reads_nothing_else():
    class KnowsSynonyms(Reading):
        read = ()

        def embed_english(self, texts):
            self.read = texts
            return self.embed(
                [text.replace("presents", "gifts").replace("vendor", "supplier") for text in texts]
            )

    executor = KnowsSynonyms("", believed=False)
    assert ask("入住时缴纳押金吗", executor).is_sure and not executor.read
    assert ask("must staff declare vendor presents?", executor).text == PASSAGES["Gifts"]


def test_a_failing_model_or_embedder_is_reported_and_the_other_signs_decide():
    class Failing(Reading):
        def add_entry(self, prompt, written, blanks, *, may_end):
            raise ExecutorError("out of memory")

        def embed_english(self, texts):
            raise ExecutorError("can't be loaded")

    errors = []
    assert len(ask(CLOSE_CALL, Failing(""), on_error=errors.append).citations) == 2
    assert errors == ["can't be loaded", "out of memory"]
