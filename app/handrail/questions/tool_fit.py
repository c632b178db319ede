"""What code alone can tell of how well a request fits a tool."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from handrail.language.asking import named_things
from handrail.language.numbers import find_numbers
from handrail.language.office_terms import glosses
from handrail.language.words import CALENDAR_WORDS, Stretch, has_chinese, keywords, overlaps
from handrail.memory.tool_text import text_of
from handrail.memory.topic import OPERATIONS
from handrail.routines.format import Input
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.arguments import form_of
from handrail.understanding.candidates import is_free_text
from handrail.understanding.findings import Findings
from handrail.understanding.parameters import resolved
from handrail.understanding.plain import read_plainly
from handrail.understanding.reading import Context
from handrail.understanding.situation import Situation

_COMMON_START = 5
_ENTITIES = keywords(
    "name person colleague employee manager supplier vendor customer client department"
    " office site project team",
    "company query",
)
_OVER_MANY = re.compile(
    r"\b(?:total\w*|sum|adds? up|spen[dt]|average|altogether|overall|most|least|top|each|every\w*|all|per"
    r"|ever|(?!interest|request|latest|nearest)\w{3,}est|which|list|break\w* ?down|number of|how many"
    r"|how much (?:\w+ )?(?:did|have|has))\b|一共|总|合计|平均|最|哪些|所有|每|统计|记录|[了过]多少",
    re.IGNORECASE,
)
_MY_THING = re.compile(r"\bmy (?:own )?(\w+)", re.IGNORECASE)
_USERS_THING = re.compile(r"\b(?:(?:employee|user|caller)['’]s|your|my) (?:own )?(\w+)", re.IGNORECASE)
_OPERATIONS = OPERATIONS | keywords("find calculate year month week today tomorrow yesterday last next time")
_OWN = re.compile(
    r"\b(?:my|mine|our|we|us|i've|(?:did|have|do|am|was|were) i|i (?:have|had|\w+ed))\b|我", re.I
)


@dataclass(frozen=True)
class Fit:
    lacking: float
    """Required values that the request doesn't seem to give."""
    filled: int
    """Values that it surely gives."""
    identified: bool
    """The request holds an identifier, and the tool takes it."""
    stray: float
    """Numbers, identifiers and names that the tool has no use for."""
    looks_up: bool
    """The request is mostly a name, and the tool needs just that."""
    explained: float | None
    """The share of the request's other keywords that the tool's texts have; None in another language."""
    named: float
    """The share of the words of the tool's name that the request has."""
    unsaid: set[str]
    """The rest of them."""
    over_many: bool
    """The request sums, ranks or lists, and the tool gives a list."""
    needlessly_many: bool
    """The tool gives a list, and the request asks after one thing."""
    personal: bool
    """The request is about the user, and the tool takes a value that is supplied, such as their id."""
    owned: bool
    """The request says "my orders", and the description "the employee's orders"."""


def fit_of(request: str, tool: ToolSpec, situation: Situation, supplied: Collection[str]) -> Fit:
    text, form = text_of(tool), form_of(tool, supplied)
    findings = Findings(form, request, situation, Context())
    filled = read_plainly(findings)
    used = [each for found in filled.values() for each in found]
    subject = keywords(text.name)
    known = keywords(text.name, text.description, text.parameters, text.notes, text.results)
    named = [each for each in named_things(request) if not keywords(each.text) <= known]
    names = [each for each in named if not each.is_code and not overlaps(each, used)]
    codes = [each for each in named if each.is_code]
    spare_codes = [each for each in codes if not overlaps(each, used)]
    texts = [name for name, spec in form.fields.items() if is_free_text(spec)]
    numbers = [
        n
        for n in find_numbers(request, situation.today, situation.locale)
        if not overlaps(n, [*named, *used])
    ]
    gives_many = _is_list(tool.output_schema) or "list" in subject
    absorbed: list[Stretch] = [*used, *(names if texts else [])]
    rest = "".join(" " if any(s.start <= i < s.end for s in absorbed) else c for i, c in enumerate(request))
    meanings = [gloss.meaning for gloss in glosses(request)]
    said = {each for each in keywords(rest, *meanings) - _OPERATIONS - CALENDAR_WORDS if not each.isdigit()}
    foreign = {each for each in said if has_chinese(each) != has_chinese(text.description)}
    said -= foreign if has_chinese(request) != has_chinese(text.description) else set()
    explained = sum(_akin(each, known) for each in said)
    verbless = subject - _OPERATIONS
    wanted = [name for name, spec in form.blanks.items() if spec.required and name not in filled]
    lacking = sum(_lack(form.blanks[name], len(names + spare_codes)) for name in wanted)
    spoken = keywords(request, *meanings)
    unsaid = {each for each in verbless if not _akin(each, spoken)}
    needs_name = len(wanted) == 1 and wanted[0] in texts and bool(keywords(wanted[0]) & _ENTITIES)
    is_a_name = len(names) == 1 and (" " in names[0].text or explained > 0)
    return Fit(
        lacking=lacking,
        filled=len(filled) + min(len(names), len(texts)),
        identified=len(spare_codes) < len(codes),
        # A list can still be filtered by them.
        stray=(len(numbers) + max(0, len(names + spare_codes) - len(texts))) * (0.5 if gives_many else 1),
        looks_up=needs_name and is_a_name and len(said) - explained <= 1 + explained and not numbers,
        explained=explained / (len(said) + 0.5) if said or not foreign else None,
        named=(len(verbless) - len(unsaid)) / max(len(verbless), 1),
        unsaid=unsaid,
        over_many=gives_many and lacking < 1 and _OVER_MANY.search(request) is not None,
        needlessly_many=gives_many and _OVER_MANY.search(request) is None,
        personal=any(name in supplied for name in tool.parameters) and _OWN.search(request) is not None,
        owned=bool(
            subject
            & keywords(*_MY_THING.findall(request))
            & keywords(*_USERS_THING.findall(text.description))
        ),
    )


def _akin(stem: str, stems: set[str]) -> bool:
    """The same word, or one with the same beginning: "approver" and "approval"."""
    return stem in stems or (
        len(stem) >= _COMMON_START and any(each[:_COMMON_START] == stem[:_COMMON_START] for each in stems)
    )


def _lack(spec: Input, names: int) -> float:
    """Free text and options may be there without code seeing them."""
    if is_free_text(spec):
        return 0.0 if names else 0.6
    return 0.6 if spec.type in ("choice", "boolean") else 1.0


def _is_list(schema: dict[str, Any] | None) -> bool:
    """A list, perhaps with a few plain fields beside it, such as a count."""
    if not schema:
        return False
    fields = resolved(schema, schema).get("properties") or {}
    types = [resolved(each, schema).get("type") for each in fields.values()]
    wraps = types.count("array") == 1 and "object" not in types and len(types) <= 3
    return wraps or schema.get("type") == "array"
