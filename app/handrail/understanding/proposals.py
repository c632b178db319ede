"""Has the model fill in a form, under a grammar of what code found. It can't write any other value."""

from dataclasses import dataclass, field, replace

from handrail.executor.interface import Blank, Entry, Filled
from handrail.language.words import Stretch, keywords, overlaps
from handrail.models.belief import Kind
from handrail.understanding import quotations
from handrail.understanding.candidates import NUMERIC, Candidate, is_free_text, live
from handrail.understanding.findings import Findings
from handrail.understanding.form import leaves
from handrail.understanding.form_prompt import UNUSED, prompt_for, written
from handrail.understanding.meanings import meanings
from handrail.understanding.plain import Placed, is_alias
from handrail.understanding.reading import Context

_MOST_ENTRIES = 24
_EAGER = 0.5
_CLOSE = 0.4


@dataclass(frozen=True)
class Proposal:
    name: str
    text: str
    """An option as the model wrote it, or a quotation."""
    probability: float
    candidate: Candidate | None
    """The words of the message that it stands for."""
    pressed: bool = False
    """It came only when the model was asked again."""
    willing: float = 1.0
    """How likely the model was to write this without the grammar."""
    exact: float = 1.0
    """How sure it was where a quotation ends."""


@dataclass(frozen=True)
class Claim:
    """One value as the model would have it, and the kind of evidence that it rests on."""

    name: str
    words: Candidate
    kind: Kind
    probability: float
    hinted: bool = True
    """Something in the message points to it, so that it is worth a question."""


@dataclass
class Proposals:
    entries: list[Proposal] = field(default_factory=list)
    complete: float = 0.0
    """The model's probability that the message gives nothing more."""
    wavering: set[str] = field(default_factory=set)
    """Fields that it could hardly choose between."""


def propose(findings: Findings, plain: Placed) -> Proposals | None:
    """None when the model can't answer."""
    situation, made = findings.situation, _foregone(findings, plain)
    answer: list[tuple[str, str | None]] = [(entry.name or "", entry.filled.value) for entry, _ in made]
    blanks = open_blanks(findings, answer)
    prompt = prompt_for(findings.form, findings.text, _shown(findings, blanks))
    # With only names to place, there is no choice of stopping, and no need to write out the rest.
    ended = _is_led(findings) and all(_is_a_name(findings, each.name) for each in blanks)
    complete, unprompted, unwritten = 0.0, len(made) if ended else _MOST_ENTRIES, len(made) * ended
    while len(answer) < _MOST_ENTRIES:
        blanks = open_blanks(findings, answer)
        first = [replace(each, nullable=True) for each in blanks if each.name == _owed(findings)]
        if ended or first:
            blanks = first or _overlooked(findings, plain, blanks, made)
        if not blanks:
            break
        entry = situation.add_entry(prompt, answer[unwritten:], blanks, may_end=not (ended or first))
        if entry is None:
            return None
        if entry.name is None:
            complete, ended, unprompted = entry.names[None], True, len(made)
            if situation.believes("silence", complete):
                break
        else:
            made.append((entry, _candidate(findings, entry.name, entry.filled.value, answer)))
            answer.append((entry.name, entry.filled.value))
            if entry.filled.value is None and not first:
                break
    proposals = _weighed(made, complete if ended else 1.0, unprompted)
    return _doubting_twins(findings, proposals, made) if situation.executor.is_reader else proposals


def _is_led(findings: Findings) -> bool:
    """A model whose silence proves nothing is led through the message, and not left to find its own way."""
    return not (findings.situation.executor.is_reader or findings.situation.can_believe("silence"))


def _is_a_name(findings: Findings, name: str) -> bool:
    form = findings.form
    return (
        is_free_text(form.blanks[name])
        and form.holds_a_name(name)
        and quotations.uses_capitals(findings.text)
    )


def _shown(findings: Findings, blanks: list[Blank]) -> Context:
    """A model that is never believed unaided sees only the figures and choices that it could change.

    Shown a name, such a model copies it in place of reading the new one; and a date costs it a dozen tokens.
    """
    if findings.situation.can_believe("unaided") or findings.situation.executor.is_reader:
        return findings.context
    offered = {blank.name for blank in blanks if blank.options} - {*findings.of_type("date", "time")}
    return replace(
        findings.context, values={k: v for k, v in findings.context.values.items() if k in offered}
    )


def _owed(findings: Findings) -> str | None:
    """Free text that was asked for, which a model that is led must speak to first."""
    spec = findings.form.blanks.get(findings.context.asked or "")
    owed = spec and is_free_text(spec) and not spec.many and _is_led(findings)
    return findings.context.asked if owed else None


def _foregone(findings: Findings, plain: Placed) -> list[tuple[Entry, Candidate | None]]:
    """Values that could go nowhere else. They begin the answer of a model that is led."""
    if not _is_led(findings):
        return []
    made: list[tuple[Entry, Candidate | None]] = []
    period, whole = findings.form.period or (), Stretch(0, len(findings.text))
    for name, (words, *more) in sorted(plain.items(), key=lambda pair: pair[1][0].start):
        spec = findings.form.blanks[name]
        ranged = words.day is not None and words.day.range_id is not None
        rivals = [
            each
            for other, found in findings.found.items()
            for each in live(found)
            if (other == name) != overlaps(each, [words])
            and findings.fit(other, each) >= 0
            and not (ranged and other in period)
        ]
        by_alias = spec.choices and is_alias(words)
        in_a_name = spec.type in NUMERIC and quotations.is_part_of_a_name(findings.text, words, whole)
        if not (more or rivals or by_alias or in_a_name or spec.type == "boolean"):
            text = written(words.value) if spec.choices else words.text
            made.append((Entry(name, Filled(text, {text: 1.0}), {name: 1.0}), words))
    return made


def open_blanks(findings: Findings, answer: list[tuple[str, str | None]]) -> list[Blank]:
    """What the model may write next."""
    blanks = []
    for name, spec in findings.form.blanks.items():
        given = [value for key, value in answer if key == name]
        if (given and not spec.many) or not _could_be_taken(findings, name, answer):
            continue
        options = tuple(option for option in _options(findings, name, answer) if option not in given)
        quotes = is_free_text(spec) or bool(spec.choices and name == findings.context.asked and not given)
        if options or quotes:
            blanks.append(Blank(name, options, findings.text if quotes else "", nullable=False))
    if findings.situation.can_believe("silence") and UNUSED not in findings.form.blanks | dict(answer):
        blanks.append(Blank(UNUSED, quote_from=findings.text, nullable=False))
    return blanks


def _could_be_taken(findings: Findings, name: str, answer: list[tuple[str, str | None]]) -> bool:
    """A model that is never believed unaided is spared the fields that nothing left points to."""
    form, spec = findings.form, findings.form.blanks[name]
    if findings.situation.can_believe("unaided") or name == findings.context.asked or findings.found[name]:
        return True
    if not is_free_text(spec):
        implied = (spec.choices or spec.type == "boolean") and name not in findings.held
        return bool(implied) and any(
            each.is_near for each in meanings(findings, name, findings.values()).values()
        )
    quoted = [span for _, value in answer if value and (span := quotations.locate(findings, value))]
    if form.holds_a_name(name) and quotations.uses_capitals(findings.text):
        return any(not overlaps(each, quoted) for each in findings.names())
    return (
        name not in findings.held
        or findings.context.asked is None
        or bool(keywords(findings.text) & form.telling_words(name))
    )


def _overlooked(
    findings: Findings, plain: Placed, blanks: list[Blank], made: list[tuple[Entry, Candidate | None]]
) -> list[Blank]:
    """A small model often stops too soon. It is asked again about names and values that are still left."""
    form, asked = findings.form, findings.context.asked
    written_names = {entry.name for entry, _ in made}
    used: list[Stretch] = [each for found in plain.values() for each in found]
    for entry, candidate in made:
        used += filter(None, [candidate or quotations.locate(findings, entry.filled.value or "")])
    # What follows a comma may only say where the name before it is: "London, UK".
    used += [
        name
        for name in findings.names()
        if any(findings.text[each.end : name.start] == ", " for each in used)
    ]
    known = keywords(*leaves(findings.held))
    names = [each for each in findings.names() if not (overlaps(each, used) or keywords(each.text) <= known)]
    pressed = []
    for blank in blanks:
        if blank.name not in form.blanks or blank.name in plain or blank.name in written_names:
            continue
        spec = form.blanks[blank.name]
        left = [
            c
            for c in live(findings.found[blank.name])
            if not overlaps(c, used) and findings.fit(blank.name, c) >= 0
        ]
        if is_free_text(spec) and names and (form.holds_a_name(blank.name) or not form.from_pack):
            pressed.append(replace(blank, nullable=True))
        elif left:
            options = (
                blank.options if spec.choices or spec.type == "boolean" else tuple(each.text for each in left)
            )
            pressed.append(Blank(blank.name, options))
        elif blank.name == asked and not made:
            pressed.append(replace(blank, nullable=True))
    return [each for each in pressed if each.name == asked] or pressed


def _options(findings: Findings, name: str, answer: list[tuple[str, str | None]]) -> list[str]:
    spec = findings.form.blanks[name]
    if spec.type == "boolean":
        return ["yes", "no"]
    if spec.choices:
        return [written(key) for key in spec.choices]
    return [each.text for each in _unwritten(findings, name, answer)]


def _unwritten(findings: Findings, name: str, answer: list[tuple[str, str | None]]) -> list[Candidate]:
    """One stretch of words fills one field, but a lone day may be both ends of a period."""
    period, spent = findings.form.period or (), []
    for index, (other, text) in enumerate(answer):
        alone = {name, other} <= set(period) and len(
            {each.text for each in live(findings.found[name]) if not each.computed}
        ) <= 1
        each = None if alone else _candidate(findings, other, text, answer[:index])
        spent += [each] if each and not each.computed and other in findings.of_type(*_FOUND) else []
    left = [each for each in live(findings.found[name]) if each.computed or not overlaps(each, spent)]
    # The end of a range is never its start.
    return [e for e in left if not (e.day and e.day.range_id is not None and findings.fit(name, e) < 0)]


_FOUND = ("date", "month", "time", "integer", "number", "money")


def _candidate(
    findings: Findings, name: str, text: str | None, before: list[tuple[str, str | None]]
) -> Candidate | None:
    spec = findings.form.blanks.get(name)
    if spec is None or is_free_text(spec):
        return None
    if spec.type == "boolean":
        return next(iter(findings.found[name]), None)
    if spec.choices:
        named = [each for each in live(findings.found[name]) if written(each.value) == text]
        return max(named, key=lambda each: findings.fit(name, each), default=None)
    same = [each for each in live(findings.found[name]) if each.text == text]
    # The same words may stand twice, as in "2 rooms for 2 nights", or for both ends of "next week".
    earlier = sum(other == name and value == text for other, value in before)
    return next(iter(sorted(same, key=lambda each: -findings.fit(name, each))[earlier:] or same), None)


def _weighed(made: list[tuple[Entry, Candidate | None]], complete: float, unprompted: int) -> Proposals:
    proposals = Proposals(complete=complete)
    for index, (entry, candidate) in enumerate(made):
        # Wavering over which field to write first is no doubt about either.
        later = {each.name for each, _ in made[index + 1 :]} - {entry.name}
        # Nor is the wish to stop, while a name is left that the model goes on to quote.
        later |= (
            {None}
            if candidate is None and entry.willing > _EAGER and (entry.filled.value or " ")[0].isupper()
            else set()
        )
        rest = 1 - sum(entry.names.get(name, 0.0) for name in later)
        probability = min(entry.names[entry.name] / max(rest, 1e-9), 1.0)
        # Where a quotation ends is for the checks, and no doubt about whether it is there.
        shares = entry.filled.probabilities
        probability *= (
            entry.filled.probability if len(shares.keys() - {None}) > 1 else 1 - shares.get(None, 0.0)
        )
        if entry.name and entry.filled.value:
            how = (index >= unprompted, entry.willing, entry.filled.probability)
            proposals.entries.append(Proposal(entry.name, entry.filled.value, probability, candidate, *how))
    return proposals


def _doubting_twins(
    findings: Findings, proposals: Proposals, made: list[tuple[Entry, Candidate | None]]
) -> Proposals:
    """A reader writes values in the message's order, so to waver between two like fields is to doubt which
    the next value is for. The other field then gets what is left over, and is no surer."""
    shares, wavering = {entry.name: entry.names for entry, _ in made}, set[str]()
    for name in (each.name for each in proposals.entries):
        own = shares[name]
        if rivals := {each for each in findings.form.twins(name) if own.get(each, 0) > _CLOSE * own[name]}:
            wavering |= {name, *rivals}
    return replace(proposals, wavering=wavering)
