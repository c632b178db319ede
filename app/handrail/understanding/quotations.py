"""Free text: the model quotes it from the message, and code checks where the quotation begins and ends."""

import re
from collections.abc import Sequence

from handrail.language.asking import WHERE
from handrail.language.clauses import breaks, split_at
from handrail.language.words import Stretch, Word, has_chinese, keywords, overlaps, words
from handrail.routines.format import wordings
from handrail.understanding.candidates import Candidate, proper_nouns
from handrail.understanding.findings import Findings

_KEPT_AT_THE_START = frozenset({"the", "a", "an", "my", "our"})
_POSSESSIVES = frozenset({"my", "his", "her", "their", "our"})
_EDGE = " \t\n,.;:!?，。；：！？"
_OWNER = re.compile(r".+?(?=['’]s(?: [a-z]+)+$)")
_INDEFINITE = re.compile(r"\b(?:an?|some) [a-z]+$")
_MOST_BARE_WORDS = 6


def locate(
    findings: Findings, quote: str, taken: Sequence[Stretch] = (), *, whole_names: bool = True
) -> Stretch | None:
    """Where it stands as whole words, with the rest of a name that it stops short of."""
    text, quote = findings.text, quote.strip(_EDGE)
    pattern = rf"(?<![A-Za-z0-9]){re.escape(quote)}(?![A-Za-z0-9])"
    places = [Stretch(*match.span()) for match in re.finditer(pattern, text)] if quote else []
    span = next((each for each in places if not overlaps(each, taken)), next(iter(places), None))
    if span is None or not whole_names:
        return span
    run = next((each for each in proper_nouns(text, set()) if each.start < span.end < each.end), span)
    return span if overlaps(Stretch(span.end, run.end), taken) else Stretch(span.start, run.end)


def trimmed(text: str, span: Stretch, taken: Sequence[Stretch]) -> Candidate | None:
    """The quotation up to the first value that belongs to another field."""
    inside = [word for word in words(text) if span.start <= word.start and word.end <= span.end]
    kept = list(inside)
    while kept and (overlaps(kept[0], taken) or (not kept[0].meaningful and _leads_to(kept, taken))):
        kept.pop(0)
    kept = kept[: next((index for index, word in enumerate(kept) if overlaps(word, taken)), len(kept))]
    while kept and kept[-1] != inside[-1] and not kept[-1].meaningful:
        kept.pop()
    while kept and kept[0] != inside[0] and not (kept[0].meaningful or kept[0].text in _KEPT_AT_THE_START):
        kept.pop(0)
    if not kept:
        return None
    start = span.start if kept[0] == inside[0] else kept[0].start
    end = span.end if kept[-1] == inside[-1] else kept[-1].end
    return Candidate(start, end, text[start:end], text[start:end])


def _leads_to(said: list[Word], taken: Sequence[Stretch]) -> bool:
    """Only small words stand before the first one that is taken."""
    return next((overlaps(word, taken) for word in said if word.meaningful or overlaps(word, taken)), False)


def name_within(findings: Findings, quotation: Candidate) -> Candidate:
    """From its first capital or digit, where plain words lead up to that: "the concert in Vancouver".

    An owner is cut from what they own: "Ada's manager".
    """
    text = findings.text
    if owner := _OWNER.match(quotation.text):
        quotation = Candidate(quotation.start, quotation.start + owner.end(), owner[0], owner[0])
    inside = [word for word in words(text) if overlaps(word, [quotation])]
    first = next(
        (
            word
            for word in inside
            if word.meaningful and (_is_capitalised(text, word) or word.text[0].isdigit())
        ),
        None,
    )
    before = [word for word in inside if first and word.end <= first.start]
    if (
        first is None
        or not before
        or (len(before) == 1 and before[0].text in _KEPT_AT_THE_START)
        or before[-1].meaningful
    ):
        return quotation
    return Candidate(
        first.start, quotation.end, text[first.start : quotation.end], text[first.start : quotation.end]
    )


def is_part_of_a_name(text: str, piece: Stretch, quotation: Stretch) -> bool:
    """As the 2 of "Hisui 2" and the 630 of "630 Park Court" are: no small word sets it apart."""
    inside = [word for word in words(text) if quotation.start <= word.start and word.end <= quotation.end]
    before = [word for word in inside if word.end <= piece.start][-1:]
    after = [word for word in inside if word.start >= piece.end][:1]
    beside = [word for word in before if text[word.end : piece.start].isspace()]
    beside += [word for word in after if text[piece.end : word.start].isspace()]
    return any(word.meaningful and _is_capitalised(text, word) for word in beside)


def says_something(findings: Findings, name: str, quote: str) -> bool:
    """Not only the errand's own wording, as "a restaurant" is."""
    form = findings.form
    general = keywords(form.title)
    if name != findings.context.asked:
        # A tool's description gives examples of values, where a pack's words only ask for them.
        general |= form.errand_words | form.own_words(name) if form.from_pack else keywords(name)
    said = keywords(quote) or {word.text for word in words(quote) if word.meaningful or quote.isupper()}
    return bool(said - general) and form.blanks[name].fits_pattern(quote)


def is_unspecific(findings: Findings, name: str, quotation: Candidate) -> bool:
    """ "A client" is a fine answer to "what?", but says neither who nor where."""
    particular = findings.form.holds_a_name(name) or _asks_where(findings, name)
    return particular and _INDEFINITE.search(findings.text[: quotation.end]) is not None


def has_the_right_shape(findings: Findings, name: str, quotation: Candidate) -> bool:
    """A field that its examples or its name show to be a proper noun needs something that looks like one."""
    taught = [len(words(value)) for _, value, _ in findings.form.taught(name) if not has_chinese(value)]
    if taught and len(words(quotation.text)) > 3 * max(taught) + 3:
        return False
    if has_chinese(quotation.text):
        return True
    if not findings.form.holds_a_name(name):
        return (
            name == findings.context.asked
            or not _asks_where(findings, name)
            or _is_placed(findings, quotation)
        )
    return re.search(r"[A-Z\d]", quotation.text) is not None or (not uses_capitals(findings.text))


def _asks_where(findings: Findings, name: str) -> bool:
    return any(WHERE.match(each) for each in wordings(findings.form.blanks[name].ask))


def _is_placed(findings: Findings, quotation: Candidate) -> bool:
    """Not the object of a verb behind "her" or "my": "banged her head" says nothing of where."""
    before = words(findings.text[: quotation.end])
    owner = next(
        (at for at, word in enumerate(before) if word.text in _POSSESSIVES and at >= len(before) - 3), 0
    )
    return not (owner and before[owner - 1].meaningful)


def uses_capitals(text: str) -> bool:
    """Someone who writes "I" and begins sentences with a capital gives names one too."""
    return re.search(r"(?<=[a-z,] )(?!I\b)[A-Z]", text) is not None or bool(
        re.match(r"[A-Z].*[.?!]$", text, re.DOTALL)
    )


def is_bare(text: str) -> bool:
    """Nothing but a name or a word or two, so that there is nothing for the model to cut off."""
    said = words(text)
    if not said or len(said) > _MOST_BARE_WORDS or not all(word.meaningful for word in said):
        return False
    return len(said) == 1 or all(_is_capitalised(text, word) or word.text[0].isdigit() for word in said)


def as_typed(text: str, taken: Sequence[Stretch], *, many: bool) -> list[Candidate]:
    """The whole answer, less the values at its edges that other fields took."""
    said = words(text)
    inner = [word for word in said if word.meaningful and not overlaps(word, taken)]
    at_edges = [
        each for each in taken if not inner or each.end <= inner[0].start or each.start >= inner[-1].end
    ]
    whole = trimmed(text, Stretch(0, len(text.rstrip(".。") if is_bare(text) else text)), at_edges)
    if whole is None or not many:
        return [whole] if whole else []
    parts = split_at(whole.text, breaks(whole.text))
    return [Candidate(whole.start, whole.end, part, part) for part in parts]


def _is_capitalised(text: str, word: Word) -> bool:
    return text[word.start].isupper()
