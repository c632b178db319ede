import random
from datetime import date, timedelta

import pytest

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.suite import read_suite
from handrail.language.dates import find_dates
from handrail.research.distilling import paraphrases
from handrail.research.distilling.calendar_words import Calendar
from handrail.research.distilling.lessons import form_lessons, situation_of
from handrail.research.distilling.seeds import seeds_of
from handrail.research.distilling.teacher import Teacher
from handrail.understanding.form import Form
from support.distilling import ScriptedTeacher
from support.lab import NarrowExecutor

ROUTINE = """
id: order
name: Order flowers
examples:
  - {text: roses for a colleague's desk, inputs: {kind: roses, place: a colleague's desk}}
  - EXAMPLE
inputs:
  kind: {choices: {roses: [], tulips: [bulbs]}}
  place: {ask: "Where should they go?"}
  price: {type: money}
  tip: {type: money, optional: true}
  day: {type: date, prefer: future}
steps: [{reply: "${inputs}"}]
"""
COMPLETE = (
    "{text: 'send tulips to the lobby on 4 May, price $30, tip $5',"
    " inputs: {kind: tulips, place: the lobby, day: 4 May, price: $30, tip: $5}}"
)


@pytest.fixture
def labelled(tmp_path):
    def label(example):
        routine = ROUTINE.replace("EXAMPLE", example)
        manifest = b"format: 1\nid: shop\nname: Shop\nversion: 1\ncurrency: USD\n"
        suite = read_suite({"pack.yaml": manifest, "routines/order.yaml": routine.encode()})
        routine = suite.pack.routines["order"]
        teacher = Teacher(ScriptedTeacher(), tmp_path / "kept")
        return suite, seeds_of(suite, routine, Form.of(routine), teacher)[1]

    return label


def test_a_plain_example_gets_the_values_that_are_sure(labelled):
    _, seed = labelled("order flowers on 4 May, price $30")
    assert seed.opening.values == {"day": "2027-05-04", "price": 30}
    assert seed.unknown == ()


@pytest.mark.parametrize(
    ("example", "unknown"),
    [
        ("order flowers for the front lobby", "place"),
        ("order flowers, 30 or 40", "price"),
        ("order flowers, price 30 euros", "price"),
        ("order roses or tulips", "kind"),
        ("order flowers one fine week", "day"),
    ],
)
def test_a_value_that_may_be_stated_is_never_taught_as_null(labelled, example, unknown):
    suite, seed = labelled(example)
    assert unknown in seed.unknown
    assert form_lessons(seed, suite) == []


def reworded(labelled, text):
    suite, seed = labelled(COMPLETE)
    form = Form.of(suite.pack.routines["order"])
    return seed, paraphrases.paraphrase_of(
        seed, text, form, situation_of(Setting(), suite.pack, NarrowExecutor())
    )


def test_a_paraphrase_may_respell_and_move_values(labelled):
    seed, new = reworded(labelled, "On May 4th, send bulbs to the lobby. Tip $5, price $30")
    assert new.opening.values == seed.opening.values
    assert {new.opening.text[each.start : each.end] for each in new.opening.mentions} >= {"bulbs", "May 4th"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Send tulips to the lobby on 4 May; price $30, tip $5.", paraphrases.UNCHANGED),
        ("send tulips to the lobby, price $30, tip $5", paraphrases.LOST),
        ("send tulips to the lobby on 4 May 2030, price $30, tip $5", paraphrases.LOST),
        ("send tulips to the lobby on 4 May, price $300, tip $5", paraphrases.LOST),
        ("send tulips to the lobby on 4 May, price 30 euros, tip $5", paraphrases.LOST),
        ("send 12 tulips to the lobby on 4 May, price $30, tip $5", paraphrases.INVENTED),
        ("send tulips and roses to the lobby on 4 May, price $30, tip $5", paraphrases.INVENTED),
        ("send tulips to the lobby on 4 May, price $5, tip $30", paraphrases.SWAPPED),
        ("don't send tulips to the lobby on 4 May, price $30, tip $5", paraphrases.OTHER_MEANING),
        ("Sure, I send tulips to the lobby on 4 May, price $30, tip $5", paraphrases.A_REPLY),
        ("", paraphrases.OTHER_MEANING),
    ],
)
def test_a_paraphrase_with_other_values_is_rejected(labelled, text, reason):
    with pytest.raises(paraphrases.Rejected, match=reason):
        reworded(labelled, text)


@pytest.mark.parametrize(("locale", "language"), [("en_GB", "en"), ("en_US", "en"), ("zh_CN", "zh")])
@pytest.mark.parametrize("prefer", ["past", "future", None])
def test_the_words_for_a_day_mean_that_day(locale, language, prefer):
    for number in range(40):
        calendar = Calendar(date(2027, 12, 1) + timedelta(number), locale, language, random.Random(number))
        day = calendar.some_day(prefer)
        text = calendar.day(day, prefer, on=True)
        assert [each.value for each in find_dates(text, calendar.today, locale, prefer)] == [day], text
