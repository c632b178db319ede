"""The shape of a draft: its subject, its steps and its branches."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from handrail.authoring.drafting.clauses import (
    Clause,
    Line,
    clauses_of,
    lines_of,
    sentences_of,
    without_sequence,
)
from handrail.authoring.drafting.verbs import READING, Verb, verb_of
from handrail.language.folding import HAN
from handrail.language.words import has_chinese

MAX_CHARACTERS = 8000
MAX_CLAUSES = 60
_MAX_NESTING = 6

_LABEL = re.compile(
    r"#+\s*|(?:title|routine|name|procedure|process|标题|流程|名称)\s*[:：]\s*", re.IGNORECASE
)
_CAPTION = re.compile(r"(?:steps?|procedure|步骤|流程)(?:如下)?\s*[:：]?", re.IGNORECASE)
_PERSON = r"(?:some(?:one|body)|people|staff|(?:an?|the) (?:\w+ )?(?:employee|user|manager|colleague|person))"
_OCCASION = re.compile(
    rf"(?:(?:when(?:ever)?|if) )?{_PERSON} (?:wants?|needs?|"
    r"asks?|would like|wish(?:es)?)(?: to| for| about)? "
    r"(?P<a>[^,:;.]+)(?:[,:;.]|$)|(?:to|for|after|when(?:ever)?|before|at|on|each|every) (?P<b>[^,:;.?]+)[,:]"
    r"|当?(?:员工|用户|经理|有人)(?:想要?|需?要)?(?P<c>[^，。；：]+?)(?:的?时候?|后)[，：]"
    rf"|(?P<d>[{HAN}]{{2,8}})，",
    re.IGNORECASE,
)
_ECHO = re.compile(
    r"so|yes|是|(?P<bare>not?|不是|没有)|"
    r"(?:it|they|there|that|we) (?:is|are|was|were|do|does|did|has|have)(?P<denial>n['’]t| not)?",
    re.IGNORECASE,
)


@dataclass(eq=False)
class Action:
    text: str
    verb: Verb


@dataclass(eq=False)
class Arm:
    condition: str
    """Empty for `otherwise`."""
    denied: bool = False
    steps: "list[Action | Fork]" = field(default_factory=list)


@dataclass(eq=False)
class Fork:
    arms: list[Arm]


@dataclass(frozen=True)
class Outline:
    title: str
    steps: list[Action | Fork]
    cut_short: bool
    """The prose goes on beyond what was read."""


def outline_of(prose: str) -> Outline:
    title, lines = _titled(lines_of(prose[:MAX_CHARACTERS]))
    clauses = [clause for line in lines if not _CAPTION.fullmatch(line.text) for clause in clauses_of(line)]
    if title and not clauses:
        clauses = list(clauses_of(Line(title, 0, False)))
    parser = _Parser(_spelled_out(clauses[:MAX_CLAUSES]))
    steps = parser.block(None, 0)
    return Outline(
        title, steps, bool(parser.clauses or clauses[MAX_CLAUSES:] or prose[MAX_CHARACTERS:].strip())
    )


def actions_in(steps: Sequence[Action | Fork]) -> Iterator[Action]:
    for step in steps:
        if isinstance(step, Action):
            yield step
        else:
            yield from (action for arm in step.arms for action in actions_in(arm.steps))


def arms_in(steps: Sequence[Action | Fork]) -> Iterator[Arm]:
    for arm in (arm for step in steps if isinstance(step, Fork) for arm in step.arms):
        yield arm
        yield from arms_in(arm.steps)


def _spelled_out(clauses: list[Clause]) -> list[Clause]:
    """Words like "if so" and "if not" test the check before them. After a condition they mean `otherwise`."""
    spelled: list[Clause] = []
    for clause in clauses:
        echo = _ECHO.fullmatch(clause.text) if clause.kind == "if" else None
        turn = next((each for each in reversed(spelled) if each.kind != "do"), None)
        pending = turn is not None and turn.kind != "else"
        checked = verb_of(spelled[-1].text) if spelled and spelled[-1].kind == "do" else None
        if pending and spelled[-1].joined:  # that check is part of the open branch
            checked = None
        if checked and checked.kind == "check" and (echo or (clause.kind == "else" and not pending)):
            denied = bool(echo["denial"] or echo["bare"]) if echo else True
            claim = re.sub(r"^(?:if|whether|that) |是否|有没有", "", checked.rest) or checked.word
            clause = replace(clause, kind="unless" if denied else "if", text=claim)
        elif echo and pending:
            clause = replace(clause, kind="else", text="")
        spelled.append(clause)
    return spelled


def _titled(lines: list[Line]) -> tuple[str, list[Line]]:
    if not lines or lines[0].marked:
        return "", lines
    first, *others = lines
    label = _LABEL.match(first.text)
    text = first.text[label.end() :] if label else first.text
    occasion = _OCCASION.match(text)
    if occasion and not (occasion["d"] and (verb_of(without_sequence(text)).kind or _is_conditional(text))):
        title, rest = next(filter(None, occasion.groups())), text[occasion.end() :]
    else:
        opening = next(iter(sentences_of(text)), "")
        title = re.split(r"[:：](?!\d)| [-–—] ", opening)[0]
        rest = text[text.find(title) + len(title) :].lstrip(" :：.。;；-–—?？")
        alone = bool(others) and not rest
        if not (
            label or (alone and others[0].marked) or _reads_as_a_title(title, title != opening, alone, rest)
        ):
            return "", lines
    return title.strip(), [replace(first, text=rest), *others]


def _is_conditional(text: str) -> bool:
    return any(clause.kind != "do" for clause in islice(clauses_of(Line(text, 0, False)), 1))


def _reads_as_a_title(text: str, before_colon: bool, alone: bool, rest: str) -> bool:
    clauses = list(clauses_of(Line(text, 0, False)))
    if len(clauses) != 1 or clauses[0].kind != "do" or clauses[0].text != text:
        return False
    kind = verb_of(text).kind
    short = len(text) <= 12 if has_chinese(text) else len(text.split()) <= 7
    if before_colon:
        return short and kind not in ("ask", "tell")
    if kind is None:
        return short and bool(alone or rest)
    # "Request leave" above other lines names the errand; "Check the balance" is its first step.
    bare = not re.search(r"\b(?:the|their|them|it)\b", text)
    return short and alone and bare and kind not in {*READING, "ask"}


class _Parser:
    def __init__(self, clauses: list[Clause]) -> None:
        self.clauses = deque(clauses)

    def block(self, opener: Clause | None, nesting: int) -> list[Action | Fork]:
        """The steps of the branch that `opener` began, or with None, of the whole draft."""
        steps: list[Action | Fork] = []
        while self.clauses and (opener is None or self.belongs(self.clauses[0], opener, steps)):
            if self.clauses[0].kind == "do":
                text = self.clauses.popleft().text
                steps.append(Action(text, verb_of(text)))
            elif nesting < _MAX_NESTING:
                steps.append(self.fork(nesting + 1))
            else:
                break
        return steps

    def belongs(self, clause: Clause, opener: Clause, steps: list[Action | Fork]) -> bool:
        if clause.kind == "else" or (clause.depth < opener.depth and not clause.joined):
            return False
        if clause.depth > opener.depth or not steps:
            return True
        last = steps[-1]
        if clause.kind != "do":  # a condition on what the branch has just looked up
            return isinstance(last, Action) and last.verb.kind in READING - {"show"}
        turn = next((each for each in self.clauses if each.kind != "do"), None)
        before_otherwise = turn is not None and turn.kind == "else" and opener.kind != "else"
        return clause.joined or before_otherwise or verb_of(clause.text).kind == "stop"

    def fork(self, nesting: int) -> Fork:
        first = self.clauses[0]
        arms: list[Arm] = []
        while True:
            opener = self.clauses.popleft()
            following = self.clauses[0] if self.clauses else None
            if (
                opener.kind == "else"
                and following
                and following.joined
                and following.kind in ("if", "unless")
            ):
                opener = self.clauses.popleft()
            arms.append(Arm(opener.text, opener.kind == "unless", self.block(opener, nesting)))
            if opener.kind == "else" or not self.continues(first, arms[-1]):
                return Fork(arms)

    def continues(self, first: Clause, last: Arm) -> bool:
        if not self.clauses or self.clauses[0].kind == "do":
            return False
        following = self.clauses[0]
        if following.kind == "else":
            return following.depth >= first.depth
        only_warns = all(action.verb.kind == "warn" for action in actions_in(last.steps))
        return following.depth == first.depth and not only_warns
