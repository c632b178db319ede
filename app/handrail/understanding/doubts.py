"""Finds what is worth a question in a finished reading, whoever placed its values."""

from handrail.language.clauses import clause_around
from handrail.language.dates import find_dates
from handrail.language.words import has_chinese, leftover, overlaps, words
from handrail.understanding.findings import Findings
from handrail.understanding.plain import Placed
from handrail.understanding.reading import Doubt, Reading


def add_doubts(findings: Findings, reading: Reading, placed: Placed) -> None:
    _doubt_what_may_have_changed(findings, reading, placed)
    _doubt_the_present_in_a_story(findings, reading, placed)
    _doubt_a_count_of_something_else(findings, reading, placed)
    _doubt_the_end_that_was_passed(findings, reading)


def _doubt_what_may_have_changed(findings: Findings, reading: Reading, placed: Placed) -> None:
    """A value with no sure place is asked about, where its field would otherwise keep what it has."""
    for each in reading.leftovers:
        fitting = [
            name
            for name in each.fields
            if any(overlaps(c, [each.words]) and findings.fit(name, c) >= 0 for c in findings.found[name])
        ]
        spoken_for = any(name in placed or name in reading.doubts for name in fitting)
        asked_anyway = any(
            findings.form.blanks[name].required and name not in findings.held for name in fitting
        )
        if not (spoken_for or asked_anyway or (placed and any(name in findings.held for name in fitting))):
            reading.doubts |= dict.fromkeys(fitting, Doubt("unclear"))


def _doubt_the_present_in_a_story(findings: Findings, reading: Reading, placed: Placed) -> None:
    """In "it jammed 3 times today, so I need 20 copies", today goes with the figure that wasn't used."""
    situation, today = findings.situation, findings.situation.today.isoformat()
    for name in findings.of_type("date", "month") if findings.context.opening else ():
        value = reading.values.get(name)
        if findings.form.blanks[name].prefer == "future" and value in (today, today[:7]):
            clause = clause_around(findings.text, placed[name][0])
            others = [each for each in reading.used if not overlaps(each, placed[name])]
            elsewhere = leftover(findings.text, [clause])
            days = find_dates(findings.text, situation.today, situation.locale)
            unused = overlaps(clause, [each.words for each in reading.leftovers]) or any(
                overlaps(day, [clause]) and not overlaps(day, reading.used) for day in days
            )
            if (
                unused
                and elsewhere
                and not overlaps(clause, others)
                and name not in (findings.form.period or ())
            ):
                _withdraw(reading, name, placed)


def _doubt_a_count_of_something_else(findings: Findings, reading: Reading, placed: Placed) -> None:
    """The 12 of "ticket 12" goes with a word that the form doesn't know, so it overrules no default."""
    form, said = findings.form, words(findings.text)
    for name in findings.of_type("integer") if findings.context.opening else ():
        if name not in reading.values or form.blanks[name].default is None or form.blanks[name].many:
            continue
        number = placed[name][0]
        before = [word for word in said if findings.text[word.end : number.start] == " "]
        after = [word for word in said if findings.text[number.end : word.start] == " "]
        labelled = any(
            word.meaningful and not has_chinese(word.text) and word.stem not in form.errand_words
            for word in before
        )
        if labelled and findings.fit(name, number) <= 0 and not any(word.meaningful for word in after):
            _withdraw(reading, name, placed)


def _doubt_the_end_that_was_passed(findings: Findings, reading: Reading) -> None:
    """A first day that moves past the last leaves the last one to be asked for."""
    first, last = findings.form.period or ("", "")
    if last not in reading.values and reading.values.get(first, "") > findings.held.get(last, "9"):
        reading.doubts[last] = Doubt("unclear")


def _withdraw(reading: Reading, name: str, placed: Placed) -> None:
    del reading.values[name], reading.sources[name]
    reading.used = [each for each in reading.used if not overlaps(each, placed[name])]
    reading.doubts[name] = Doubt("unclear")
