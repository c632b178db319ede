"""A prose condition becomes tests of the results' fields. The model writes them, and code runs them."""

import json
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from handrail.executor.interface import Blank, Filled, Prompt
from handrail.language.markers import markers
from handrail.language.numbers import find_numbers
from handrail.language.words import keywords, words
from handrail.memory.variables import handles, preview
from handrail.models.belief import Kind
from handrail.routines.functions import as_text
from handrail.understanding.situation import Situation

REQUEST = "the request"
_MOST_FIELDS = 12
_MOST_TESTS = 3
_UNRELATED = 0.4
_JOINT = re.compile(r"\b(?:and|or|but|unless)\b(?! (?:more|less|fewer|equal|above|below))|并且|而且|或者")
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
}
_CASES = (
    ("stock.boxes (number)", "there are boxes in stock", "stock.boxes", "> 0"),
    ("door.locked (true or false)\ndoor.floor (number)", "the door is open", "door.locked", "== false"),
    ('parcel.state = "lost"', "the parcel has been delivered", "parcel.state", "== delivered"),
    ("room.seats (number)\nroom.price (number)", "the price is at most 200", "room.price", "<= 200"),
    ("search.hits (count)", "nothing was found", "search.hits", "== 0"),
    ("van.insured (true or false)", "the van is insured", "van.insured", "== true"),
    (
        "order.total (number)\norder.budget (number)",
        "the order is over budget",
        "order.total",
        "> order.budget",
    ),
    ('job.stage = "ready"', "the job is not ready yet", "job.stage", "!= ready"),
)
_EXAMPLES = (
    *(
        (f"{fields}\nCondition: {prose}", json.dumps({"field": name, "test": test}))
        for fields, prose, name, test in _CASES
    ),
    ("printer.pages (number)\nCondition: the user is in a hurry", json.dumps({"field": REQUEST})),
    (
        "tank.litres (number)\ntank.sealed (true or false)\n"
        "Condition: it holds less than 5 litres and is sealed",
        json.dumps({"field": "tank.litres", "test": "< 5", "and": "tank.sealed"})[:-1]
        + ', "test": "== true"}',
    ),
)
_INSTRUCTIONS = f'Write the condition as a test of a field. Write "{REQUEST}" if no field says.'
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "", Prompt(_INSTRUCTIONS, (), ""))


@dataclass(frozen=True)
class FieldTest:
    field: str
    actual: Any
    sign: str
    expected: Any
    against: str | None = None
    """The field that holds the expected value, if one does."""

    @property
    def holds(self) -> bool:
        if isinstance(self.actual, str):
            return _ORDERS[self.sign](
                keywords(self.actual) or self.actual, keywords(self.expected) or self.expected
            )
        return _ORDERS[self.sign](self.actual, self.expected)


@dataclass(frozen=True)
class Condition:
    tests: tuple[FieldTest, ...]
    any_of: bool = False

    @property
    def holds(self) -> bool:
        return (any if self.any_of else all)(test.holds for test in self.tests)


@dataclass(frozen=True)
class Translation:
    condition: Condition | None = None
    about_the_request: bool = False


@dataclass(frozen=True)
class _Prose:
    text: str
    said: set[str]
    figures: list[float]
    joints: int
    denied: bool

    @classmethod
    def of(cls, text: str, situation: Situation) -> "_Prose":
        figures = [each.value for each in find_numbers(text, situation.today, situation.locale)]
        denied = len(markers(text, "negation")) % 2 == 1
        return cls(text, keywords(text), figures, len(_JOINT.findall(text)), denied)


def _fields_of(memory: Mapping[str, Any], prose: _Prose) -> dict[str, Any]:
    """The plain values and the lengths of lists, those that share words with the prose first."""
    plain = {
        ".".join(map(str, path)): value for path, value in handles(memory) if not isinstance(value, dict)
    }

    def kinship(name: str) -> int:
        return len(prose.said & keywords(name, plain[name] if isinstance(plain[name], str) else ""))

    return {name: plain[name] for name in sorted(plain, key=kinship, reverse=True)[:_MOST_FIELDS]}


def prompt_for(fields: Mapping[str, Any], clause: str) -> Prompt:
    lines = [_describe(name, value) for name, value in fields.items()]
    return PROMPT.about("\n".join([*lines, f"Condition: {clause}"]))


def translate(
    clause: str, siblings: Sequence[str], memory: Mapping[str, Any], situation: Situation
) -> Translation:
    """`siblings`: the fork's other conditions. Empty when the model is not believed."""
    prose = _Prose.of(clause, situation)
    fields = _fields_of(memory, prose)
    if not situation.can_believe("judgement"):  # such a model reaches for an id whatever the condition says
        fields = {
            name: value for name, value in fields.items() if not _is_an_unnamed_code(name, value, prose)
        }
    if not fields:
        return Translation(about_the_request=True)
    prompt = prompt_for(fields, clause)
    answer: list[tuple[str, str | None]] = []
    tests: list[FieldTest] = []
    blanks, joints = [Blank("field", (*fields, REQUEST), nullable=False)], set()
    for _ in range(min(_MOST_TESTS, max(prose.joints + 1, len(prose.figures)))):
        entry = situation.add_entry(prompt, answer, blanks, may_end=bool(tests))
        if entry is None or entry.name is None:
            break
        name = entry.filled.value
        if name not in fields:
            return Translation(about_the_request=True)
        answer.append((entry.name, name))
        options = _tests(name, fields, prose, situation)
        filled = situation.choose(prompt, Blank("test", tuple(options), nullable=False), answer)
        if filled is None or filled.value not in options:
            return Translation()
        test = options[filled.value]
        kind = _evidence(test, fields, prose, siblings, situation)
        if not situation.believes(kind, entry.filled.probability * _agreeing(filled, options, test)):
            return Translation(about_the_request=not _mentions(test, prose))
        answer.append(("test", filled.value))
        tests.append(test)
        joints.add(entry.name)
        blanks = [Blank(joint, tuple(fields), nullable=False) for joint in ("and", "or")]
    whole = tests and not {"and", "or"} <= joints and _covers(tests, prose)
    return Translation(Condition(tuple(tests), "or" in joints) if whole else None)


def _is_an_unnamed_code(name: str, value: Any, prose: _Prose) -> bool:
    is_a_code = isinstance(value, str) and any(map(str.isdigit, value))
    return is_a_code and not prose.said & keywords(name.rpartition(".")[2], value)


def _describe(name: str, value: Any) -> str:
    if isinstance(value, str) or value is None:
        return f"{name} = {json.dumps(preview(value, 40) if value else None, ensure_ascii=False)}"
    # Shown a number or a flag, a small model copies it in place of reading the condition.
    kind = "true or false" if isinstance(value, bool) else "count" if isinstance(value, list) else "number"
    return f"{name} ({kind})"


def _tests(name: str, fields: Mapping[str, Any], prose: _Prose, situation: Situation) -> dict[str, FieldTest]:
    """Every test of this field that the prose could mean, as the model would write it."""
    actual = fields[name]
    signs: tuple[str, ...] = ("==", "!=")
    values: dict[str, Any]
    if isinstance(actual, bool):
        values, signs = {"true": True, "false": False}, ("==",)
    elif isinstance(actual, str) or actual is None:
        said = re.findall(r"[^\W_]+", prose.text)
        runs = (" ".join(said[start : start + size]) for size in (1, 2, 3) for start in range(len(said)))
        actual = preview(actual or "", 40)
        values = {
            "null": "",
            **{run: run for run in runs if keywords(run)},
            # A model that would only copy the value must find its word in the prose.
            **({actual: actual} if actual and situation.can_believe("judgement") else {}),
        }
    else:
        values = {as_text(each): each for each in prose.figures or [0, 1]}
        values |= {
            other: each for other, each in fields.items() if other != name and type(each) in (int, float)
        }
        actual, signs = len(actual) if isinstance(actual, list) else actual, tuple(_ORDERS)
    tests = {
        f"{sign} {text}": FieldTest(name, actual, sign, each, text if text in fields else None)
        for sign in signs
        for text, each in values.items()
    }
    if signs == tuple(_ORDERS) and not (prose.figures or situation.can_believe("judgement")):
        return {text: each for text, each in tests.items() if each.against or text in ("> 0", "== 0")}
    return tests


def _agreeing(filled: Filled, options: Mapping[str, FieldTest], test: FieldTest) -> float:
    """`> 0` and `>= 1` come to the same, so wavering between them is no doubt."""
    return sum(
        filled.probabilities.get(text, 0.0) for text, each in options.items() if each.holds == test.holds
    )


def _mentions(test: FieldTest, prose: _Prose) -> bool:
    return bool(prose.said & keywords(test.field, test.actual if isinstance(test.actual, str) else ""))


def _evidence(
    test: FieldTest, fields: Mapping[str, Any], prose: _Prose, siblings: Sequence[str], situation: Situation
) -> Kind:
    """How far code can check the model's test against the prose."""
    said, denied, own = prose.said, prose.denied, keywords(test.field.rpartition(".")[2])
    if isinstance(test.actual, bool):
        spare = said - keywords(test.field, "user employee")
        return (
            "confirmed"
            if own <= said
            and len(spare) <= 1 + denied
            and test.expected != denied
            and not spare - keywords("not no never")
            else "judgement"
        )
    if not isinstance(test.actual, str):
        numbers = [each for each in fields.values() if type(each) in (int, float, list)]
        named = said & own or (len(numbers) == 1 and said & keywords(test.field))
        return "placed" if named and _fits_the_prose(test, prose) else "judgement"
    actual = keywords(test.actual)
    if (test.sign == "!=") != denied:
        return "judgement"
    if keywords(test.expected) == actual:
        return "confirmed" if actual and actual <= said else "judgement"
    if not actual or actual <= said:
        return "judgement"
    # Another state is named. It rules this one out, unless it is the same by another name.
    elsewhere = any(actual <= keywords(each) and not markers(each, "negation") for each in siblings)
    unrelated = situation.similarities([test.actual], [test.expected])[0, 0] < _UNRELATED
    is_a_state = not test.actual.istitle() and not keywords(test.expected) & keywords(test.field)
    ruled_out = unrelated and is_a_state and _mentions(test, prose)
    return "confirmed" if elsewhere else "placed" if ruled_out else "judgement"


def _fits_the_prose(test: FieldTest, prose: _Prose) -> bool:
    if test.against:
        # The sign follows the prose's order, so the field must be the one that the prose names first.
        own, other = keywords(test.field), keywords(test.against)
        first = next((word.stem for word in words(prose.text) if word.stem in own ^ other), None)
        return first in own and test.sign not in ("==", "!=")
    if prose.figures:
        return True
    # With no figure, only "there are some" or "there are none" can be read off, and only from plain prose.
    at = [_ORDERS[test.sign](count, test.expected) for count in (0, 1, 2)]
    spare = prose.said - keywords(test.field, "not no never none any")
    return at == [prose.denied, not prose.denied, not prose.denied] and len(spare) <= 1


def _covers(tests: list[FieldTest], prose: _Prose) -> bool:
    """No figure of the prose went untested, and no second clause."""
    tested = {test.expected for test in tests if not isinstance(test.expected, str)}
    return set(prose.figures) <= tested and len(tests) > prose.joints
