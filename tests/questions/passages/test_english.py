import re
from datetime import date

import pytest

from handrail.executor.interface import ExecutorError
from handrail.memory.documents import Found
from handrail.questions.passages import answer_from
from handrail.understanding.situation import Situation
from support.scripted import ScriptedExecutor

GIFTS = "Staff must declare supplier gifts."
TEXTS = [GIFTS, "Staff must declare outside income.", "The canteen closes early.", "入住时缴纳押金八百元。"]
FOUND = [Found("hr", "rules.md", "", text) for text in TEXTS]
PARAPHRASE = "must staff declare vendor gifts or presents?"
CLOSE_CALL = "must staff declare supplier dinners abroad?"


class KnowsSynonyms(ScriptedExecutor):
    def __init__(self, **answers):
        super().__init__(**answers)
        self.read = []

    def embed_english(self, texts):
        self.read += texts
        return self.embed([re.sub("presents", "gifts", text).replace("vendor", "supplier") for text in texts])


def ask(question, executor, found=FOUND, on_error=pytest.fail):
    return answer_from(question, found, Situation(executor, date(2027, 3, 3), "en_GB", None, on_error))


def test_a_paraphrase_is_answered_without_the_language_model():
    executor = KnowsSynonyms(answered="no")
    answer = ask(PARAPHRASE, executor)
    assert (answer.text, answer.citations[0].quote, executor.calls) == (GIFTS, GIFTS, 0)
    assert answer.strength > 0.7


def test_another_subject_is_declined_without_the_language_model():
    executor = KnowsSynonyms(answered="yes")
    assert ask("is there an adoption grant?", executor) is None
    assert executor.calls == 0


@pytest.mark.parametrize("said", ["yes", "no"])
def test_a_close_call_costs_one_model_call(said):
    executor = KnowsSynonyms(answered=said)
    assert bool(ask(CLOSE_CALL, executor)) == (said == "yes")
    assert executor.calls == 1


@pytest.mark.parametrize(
    ("question", "text"),
    [("入住时缴纳押金吗", TEXTS[3]), ("Kantine schließt früh?", "Die Kantine schließt früh.")],
)
def test_other_languages_are_left_to_the_multilingual_embedder(question, text):
    executor = KnowsSynonyms(answered="yes")
    assert ask(question, executor, [Found("hr", "rules.md", "", text)]).text == text
    assert executor.read == []


def test_an_english_question_still_finds_a_chinese_passage():
    class Bilingual(KnowsSynonyms):
        def embed(self, texts):
            return super().embed([text.replace(TEXTS[3], "dormitory deposit") for text in texts])

    assert ask("dormitory deposit?", Bilingual(answered="yes")).text == TEXTS[3]


def test_a_damaged_file_is_reported_and_the_question_still_answered():
    class Damaged(ScriptedExecutor):
        def embed_english(self, texts):
            raise ExecutorError("can't be loaded")

    errors = []
    answer = ask("must staff declare supplier gifts?", Damaged(answered="yes"), on_error=errors.append)
    assert (answer.text, errors) == (GIFTS, ["can't be loaded"])


def test_a_question_for_a_figure_prefers_the_statement_that_has_one():
    texts = [
        "The mileage rate applies to staff cars.",
        "The mileage rate for staff cars is 60 cents, with tolls.",
    ]
    found = [Found("hr", "rules.md", "", text) for text in texts]
    executor = KnowsSynonyms(answered="yes")
    executor.embed_english = lambda texts: [
        [1.0, 0.0] if "60" not in text else [0.96, 0.28] for text in texts
    ]
    assert "60 cents" in ask("what is the mileage rate for staff cars?", executor, found).text
