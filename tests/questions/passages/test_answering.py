from datetime import date

import pytest

from handrail.executor.interface import ExecutorError
from handrail.memory.documents import Found
from handrail.models.belief import DISBELIEF
from handrail.questions.passages import answer_from
from handrail.understanding.situation import Situation
from support.scripted import ScriptedExecutor

PASSAGES = {
    "Family": "Tell HR. Use form P1. Paternity leave lasts six weeks. It must be taken within a year.",
    "Hotels": "City | Limit\nLondon | $300\nOslo | $220",
    "Refunds": "We never reimburse:\n- parking fines\n- minibar drinks",
    "Notice": "Notice depends on grade:\nGrade | Weeks\nJunior | 4\nSenior | 8",
    "Site": "- Dogs stay outside.\n- Smoking is banned.",
    "宿舍": "入住时缴纳押金八百元。",
}
FOUND = [Found("hr", "rules.md", heading, text, heading) for heading, text in PASSAGES.items()]


def ask(question, executor=None, found=FOUND, on_error=pytest.fail, search=None):
    executor = executor or ScriptedExecutor(answered="yes")
    return answer_from(
        question, found, Situation(executor, date(2027, 3, 3), "en_GB", None, on_error), search
    )


@pytest.mark.parametrize(
    ("question", "place", "text"),
    [
        ("paternity leave?", "Family", "Paternity leave lasts six weeks. It must be taken within a year."),
        ("hotel limit in Oslo", "Hotels", "City: Oslo; Limit: $220"),
        ("do you reimburse minibar drinks?", "Refunds", PASSAGES["Refunds"]),
        ("is smoking banned?", "Site", "Smoking is banned."),
        (
            "what does notice depend on?",
            "Notice",
            "Notice depends on grade:\n- Grade: Junior; Weeks: 4\n- Grade: Senior; Weeks: 8",
        ),
        ("入住时缴纳押金吗", "宿舍", "入住时缴纳押金八百元。"),
    ],
)
def test_the_answer_is_the_documents_own_words(question, place, text):
    answer = ask(question)
    (citation,) = answer.citations
    assert answer.text.endswith(text)
    assert (citation.source, citation.place, citation.passage) == ("rules.md", place, PASSAGES[place])
    assert citation.quote in citation.passage
    assert 0.5 <= answer.strength <= 1


@pytest.mark.parametrize(
    "question", ["who won the match?", "is there an adoption grant?", "?", " ", "x" * 9000]
)
def test_what_the_passages_do_not_cover_is_declined_without_the_model(question):
    executor = ScriptedExecutor(answered="yes")
    assert ask(question, executor) is None
    assert executor.calls == 0


def test_nothing_found_is_no_answer():
    assert ask("paternity leave?", found=[]) is None


def test_the_model_settles_a_close_call():
    question = "does paternity leave last six months?"
    assert ask(question, ScriptedExecutor(answered="no")) is None
    hesitant = ask(question, ScriptedExecutor(answered=("yes", 0.8)))
    assert hesitant.strength < ask(question, ScriptedExecutor(answered="yes")).strength


def test_a_model_that_is_never_believed_is_not_asked():
    executor = ScriptedExecutor(answered="no")
    executor.thresholds = DISBELIEF
    assert ask("does paternity leave last six months?", executor)
    assert executor.calls == 0


def test_a_failing_model_is_reported_and_the_other_evidence_decides():
    class Failing(ScriptedExecutor):
        def add_entry(self, prompt, written, blanks, *, may_end):
            raise ExecutorError("out of memory")

    errors = []
    assert ask("does paternity leave last six months?", Failing(), on_error=errors.append)
    assert errors == ["out of memory"]


def test_of_two_translations_the_one_in_the_questions_language_is_quoted():
    class Bilingual(ScriptedExecutor):
        def embed(self, texts):
            meanings = {"午餐免费。": "Lunch is free.", "午餐免费吗": "Lunch is free for staff."}
            return super().embed([meanings.get(text, text) for text in texts])

    found = [Found("hr", "en.md", "", "Lunch is free for staff."), Found("hr", "zh.md", "", "午餐免费。")]
    assert ask("午餐免费吗", Bilingual(), found).text == "午餐免费。"
    assert ask("is lunch free?", Bilingual(), found).text == "Lunch is free for staff."


def test_document_text_stays_out_of_the_saved_prefix():
    executor = ScriptedExecutor(answered="yes")
    ask("does paternity leave last six months?", executor)
    prompt = executor.prompts[0]
    assert "Paternity" in prompt.message
    assert "aternity" not in f"{prompt.instructions}{prompt.examples}"


def test_a_doubtful_question_is_looked_up_again_in_the_models_words_which_are_never_shown():
    class Discerning(ScriptedExecutor):
        def add_entry(self, prompt, written, blanks, *, may_end):
            self.answers = {"answered": "yes" if "gifts" in prompt.message else "no"}
            return super().add_entry(prompt, written, blanks, may_end=may_end)

    executor, question = Discerning(), "must staff declare vendor hampers?"
    executor.text = "Declaring gifts"
    income = [Found("hr", "tax.md", "", "Staff declare vendor income.")]
    gifts = [Found("hr", "gifts.md", "", "Staff declare gifts.")]
    assert ask(question, executor, income) is None
    assert ask(question, executor, income, search={executor.text: gifts}.get).text == "Staff declare gifts."
