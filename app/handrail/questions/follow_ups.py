"""Reads a question in the light of the one before it."""

import re

from handrail.language import asking
from handrail.language.asking import is_follow_up
from handrail.language.dates import find_dates
from handrail.language.months import find_months
from handrail.language.words import Stretch, find_phrase, keywords, words
from handrail.questions.graph import label_of
from handrail.questions.inquiry import MAX_STEPS, Inquiry
from handrail.questions.means import Means
from handrail.questions.terms import Terms

_LEAD = re.compile(
    r"^\W*(?:(?:ok|okay|thanks|and|so|now|also|same|(?:what|how) about)\b\W*)*(?:那么?)?", re.I
)
_PERIOD = re.compile(
    r"\b(?:(?:this|last|next) (?:year|quarter|month|week)|(?:q[1-4] )?(?:19|20)\d\d|q[1-4])\b"
    r"|[今去前明]年|[上本这]个?季度",
    re.IGNORECASE,
)
_LONGEST_FRAGMENT = 4


def restated(question: str, earlier: Inquiry, means: Means) -> str:
    """ "And last year?" is the earlier question with another period. A whole question stays as it is."""
    fragment = _LEAD.sub("", question).strip(" ?？.。呢")
    if not is_follow_up(question) or asking.seeks_information(fragment) or asking.refers_back(question):
        return question
    if not 0 < len(keywords(fragment)) <= _LONGEST_FRAGMENT or _names_a_field(fragment, earlier, means):
        return question
    text = earlier.question.strip(" ?？.。")
    new_period, old_period = _period_in(fragment, means), _period_in(text, means)
    if new_period:
        period, rest = fragment[new_period.start : new_period.end], _without(fragment, new_period)
        text = _replaced(text, old_period, period) if old_period else f"{text} {period}"
        fragment = rest if keywords(rest) else ""
    if fragment:
        value = re.sub(r"(?i)^(?:for|in|on|at|with)\s+", "", fragment)
        named = asking.named_things(text)[:1] if (new := asking.named_things(f"and {value}")) else []
        old = named[0] if named else _value_most_like(value, text, earlier, means)
        value = new[0].text if named else value
        text = _replaced(text, old, value) if old else f"{text} {fragment}"
    return f"{text}?"


def continued(question: str, earlier: Inquiry, means: Means) -> Inquiry | None:
    """An inquiry that goes on from the earlier one's record, if that is what the question is about.

    Its steps are run again, so the data is fresh and passes this question's policies.
    """
    subject = earlier.subject
    if subject is None or subject.steps >= MAX_STEPS or asking.named_things(question):
        return None
    period = _period_in(question, means)
    numbers = set(re.findall(r"\d+", _without(question, period) if period else question))
    if numbers - set(re.findall(r"\d+", earlier.question)) and not asking.refers_back(question):
        return None  # it may be another record's number
    steps = earlier.steps[: subject.steps]
    if any(not step["tool"].startswith("table.") and step["tool"] not in means.allowed for step in steps):
        return None
    goes_on = is_follow_up(question) or not (asking.OWN.search(question) or asking.TABULAR.search(question))
    definite = is_follow_up(question) or re.search(r"(?i)\bthe\b", question)
    if not (
        asking.refers_back(question) or (goes_on and definite and _names_a_field(question, earlier, means))
    ):
        return None
    if asking.SOMEONE_ELSE.search(question) and subject.person != "":
        if subject.person is None:
            return None
        question = asking.SOMEONE_ELSE.sub(lambda _: f"the {subject.person}", question, count=1)
    kept = earlier.model_copy(deep=True)
    return Inquiry(
        question=question,
        demo=kept.demo,
        inputs=kept.inputs,
        values=kept.values,
        steps=kept.steps[: subject.steps],
        inherited=subject.steps,
    )


def _names_a_field(text: str, earlier: Inquiry, means: Means) -> bool:
    terms = Terms(text, (), means.meanings)
    fields = earlier.subject.fields if earlier.subject else []
    return any(
        terms.worth(terms.credit(label_of(name))) >= max(0.7, terms.weights.sum() / 3) for name in fields
    )


def _period_in(text: str, means: Means) -> Stretch | None:
    today, locale = means.situation.today, means.situation.locale
    spans = [(each.start, each.end) for each in find_months(text, today, locale, "past")]
    spans += [(each.start, each.end) for each in find_dates(text, today, locale, "past")]
    spans += [match.span() for match in _PERIOD.finditer(text)]
    return Stretch(min(start for start, _ in spans), max(end for _, end in spans)) if spans else None


def _value_most_like(value: str, text: str, earlier: Inquiry, means: Means) -> Stretch | None:
    """Among the names in the earlier question, and its words that became arguments or conditions."""
    written = words(text)
    given = [each for each in earlier.values.values() if isinstance(each, str) and each != earlier.question]
    filters = " ".join(str(step["args"]) for step in earlier.steps if step["tool"] == "table.filter")
    given += re.findall(r"'value': \[?'([^']+)'", filters)
    places = [*asking.named_things(text), *(found for each in given for found in find_phrase(written, each))]
    if not places:
        places = [word for word in written if word.meaningful and len(word.text) > 2]
    if not places:
        return None
    new, *olds = means.meanings.of([value, *(text[each.start : each.end] for each in places)])
    likeness, best = max(zip((float(new @ old) for old in olds), range(len(places)), strict=True))
    return places[best] if likeness > 0.3 else None


def _replaced(text: str, old: Stretch, new: str) -> str:
    return text[: old.start] + new + text[old.end :]


def _without(text: str, span: Stretch) -> str:
    return _replaced(text, span, "").strip()
