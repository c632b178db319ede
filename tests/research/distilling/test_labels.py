import random
from datetime import date, timedelta

import pytest

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.suite import read_suite
from handrail.language.dates import find_dates
from handrail.research.distilling import paraphrases
from handrail.research.distilling.calendar_words import Calendar
from handrail.research.distilling.editing import saying
from handrail.research.distilling.lessons import at_the_card, form_lessons, situation_of
from handrail.research.distilling.seeds import seeds_of
from handrail.research.distilling.teacher import Teacher
from handrail.research.distilling.values import ValueMaker
from handrail.research.distilling.vocabulary import Words
from handrail.routines.format import Input
from handrail.understanding.candidates import candidates
from handrail.understanding.form import Form
from handrail.understanding.lists import fill_with_lists
from handrail.understanding.reading import Context
from handrail.understanding.situation import Situation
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
def test_a_value_that_may_be_stated_is_never_taught_as_absent(labelled, example, unknown):
    suite, seed = labelled(example)
    assert unknown in seed.unknown
    assert form_lessons(seed, suite) == []


def test_lessons_are_the_apps_own_prompts_with_only_what_each_message_gives(labelled):
    suite, seed = labelled(COMPLETE)
    correction = saying("the porch", {("place",): "the porch"})
    request = seed.model_copy(update={"correction": correction})
    first, second = form_lessons(request, suite)
    assert first.answer == (
        '{"kind": "tulips", "place": "the lobby", "day": "4 May", "price": "$30", "tip": "$5"}'
    )
    assert second.answer == '{"place": "the porch"}'
    assert "place the lobby;" in second.prompt.message
    executor, form = NarrowExecutor(), Form.of(suite.pack.routines["order"])
    for message, context in ((seed.opening, Context()), (correction, at_the_card(request))):
        fill_with_lists(form, message.text, situation_of(request, suite.pack, executor), context)
    assert executor.prompts == [first.prompt, second.prompt]


def test_a_value_that_the_grammar_does_not_offer_is_not_taught(labelled):
    suite, seed = labelled(COMPLETE)
    opening = saying("a fair sum", {("price",): 30})
    assert form_lessons(seed.model_copy(update={"opening": opening}), suite) == []


@pytest.mark.parametrize(("locale", "language"), [("en_GB", "en"), ("zh_CN", "zh")])
@pytest.mark.parametrize("unit", [None, "hours", "minutes", "days", "km", "miles"])
def test_the_words_for_a_time_or_a_measure_mean_its_value(locale, language, unit):
    spec, today = Input(type="number", unit=unit) if unit else Input(type="time"), date(2027, 3, 3)
    maker = ValueMaker({("it",): Words()}, Calendar(today, locale, language, random.Random(0)), None, "train")
    situation = Situation(NarrowExecutor(), today, locale, None, print)
    for said in (maker.value(("it",), spec) for _ in range(40)):
        found = [(each.text, each.value) for each in candidates(spec, said.text, situation)]
        assert found == [(said.text, said.values["it"])]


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
