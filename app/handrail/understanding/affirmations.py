"""A yes in more words than a bare one. The model can't approve, so it takes two keys."""

from collections.abc import Callable

from handrail.language.dates import find_dates, find_lengths
from handrail.language.markers import markers, only_assents
from handrail.language.numbers import find_numbers
from handrail.language.times import find_times
from handrail.language.words import keywords
from handrail.understanding.candidates import proper_nouns
from handrail.understanding.classifying import Labelled
from handrail.understanding.findings import Findings
from handrail.understanding.situation import Situation
from handrail.understanding.view import View

_LONGEST = 160
_SIGNS = frozenset(" \n,.!;:'’-—，。！、")


def is_only_a_yes(text: str, view: View, situation: Situation, act: Callable[[], Labelled]) -> bool:
    """Code finds an affirmation and no value, negation, condition or question; and the model agrees."""
    affirmed = markers(text, "affirmation")
    if not affirmed or len(text) > _LONGEST or not situation.model_reads(text):
        return False
    if markers(text, "negation", "exception", "condition", "question", "comparison") or _holds_a_value(
        text, view, situation
    ):
        return False
    if not all(character.isalnum() or character in _SIGNS for character in text):
        return False  # an emoji may say the opposite
    # A routine's name says nothing new, unless a choice or a switch shares the word, which counts as a value.
    named = keywords(*(each.form.title for each in view.forms))
    return only_assents(text, named) and act().is_("agrees") and act().by_model


def _holds_a_value(text: str, view: View, situation: Situation) -> bool:
    today, locale = situation.today, situation.locale
    if (
        find_dates(text, today, locale)
        or find_numbers(text, today, locale)
        or find_times(text)
        or find_lengths(text)
    ):
        return True
    named = {
        word
        for each in view.forms
        for options in each.options.values()
        for o in options
        for word in keywords(o.label)
    }
    known = set().union(*(each.form.errand_words for each in view.forms))
    if (keywords(text) & named) - known or _names_something(text):
        return True
    return any(
        found
        for index, each in enumerate(view.forms)
        for found in Findings(each.form, text, situation, view.context(index)).found.values()
    )


def _names_something(text: str) -> bool:
    return any(not markers(each.text, "affirmation") for each in proper_nouns(text, set()))
