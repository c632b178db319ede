"""A message in the middle of an errand that code can't account for: an answer, or anything else."""

from dataclasses import replace

from handrail.language import asking
from handrail.language.acts import Act, act_of, opening_answer
from handrail.language.clauses import clause_around, sentences
from handrail.language.markers import markers
from handrail.language.words import keywords, overlaps, words
from handrail.models.belief import Verdict
from handrail.routines.format import wordings
from handrail.understanding import affirmations, bare_values, field_changes, requests
from handrail.understanding.candidates import is_free_text
from handrail.understanding.classifying import Labelled, leaning, read_act
from handrail.understanding.commands import (
    Answer,
    Ask,
    Cancel,
    Command,
    Explain,
    Handover,
    MoveOn,
    Remark,
    Set,
    Start,
    Status,
    Unclear,
    Used,
)
from handrail.understanding.routing import Route
from handrail.understanding.view import Knowledge, View

_UNMISTAKABLE = 0.72
_BY_LABEL: dict[str, Command] = {
    "cancels": Cancel(),
    "disagrees": Remark("objection"),
    "why": Explain("why"),
    "status": Status(),
    "human": Handover(),
    "unsure": Remark("unsure"),
}


def read(text: str, view: View, knowledge: Knowledge) -> list[Command]:
    return _Interruption(text, view, knowledge).commands()


def _clauses(text: str) -> list[str]:
    """The first and the last."""
    said = words(text)
    ends = (clause_around(text, word) for word in (*said[:1], *said[-1:]))
    return [text[each.start : each.end] for each in ends]


class _Interruption:
    def __init__(self, text: str, view: View, knowledge: Knowledge) -> None:
        self.text, self.view, self.knowledge, self.situation = text, view, knowledge, knowledge.situation
        self.route = knowledge.router.route(text)
        self.asks = bool(markers(text, "question"))
        self._act: Labelled | None = None

    def commands(self) -> list[Command]:
        """Most messages are answers, so the act is read only when something speaks against that."""
        text, view = self.text, self.view
        if view.improvised and (text.startswith("/") or self._is_a_new_request()):
            return [MoveOn()]
        if text.startswith("/") and self._other_routine():
            return requests.start(self.route.routines[0], text, self.knowledge)
        if view.waiting == "consent" and affirmations.is_only_a_yes(
            text, view, self.situation, lambda: self.act
        ):
            return [Answer(True)]
        if self._may_be_no_answer() and (other := self._by_act()):
            return self._with_values_beside_a_question(other)
        changes = field_changes.read(text, view, self.situation)
        sure: list[Command] = [each for each in changes if not isinstance(each, Unclear)]
        if not field_changes.gives_values(sure) and any(
            act_of(part) is Act.CANCEL for part in _clauses(text)
        ):
            return [Cancel()]  # a bare "never mind", and the rest is only the reason
        if field_changes.gives_values(changes) and not self._may_be_an_aside(changes):
            return changes + self._from_the_handbook(changes)
        if view.waiting in ("condition", "retry") and (answer := self._yes_or_no()) is not None:
            return [Answer(answer)]
        if other := self._by_act() or self._elsewhere(self.route, text, hinted=self.asks):
            return other
        unplaced = [each for each in changes if isinstance(each, Used) and each.unused and not each.used]
        return [*unplaced, Remark("unknown")]

    @property
    def act(self) -> Labelled:
        if self._act is None:
            evidence = {"task": self._odds_of_another_routine()} | (
                {"human": 8.0} if self.route.intent == "handover" else {}
            )
            self._act = read_act(
                self.text, self.view.question, self.situation, evidence, closed=self.view.waiting != "value"
            )
        return self._act

    def _may_be_no_answer(self) -> bool:
        alike = leaning("acts", self.text, self.situation)
        likeliest = max(alike, key=alike.__getitem__)
        unlike = (
            likeliest not in ("details", "agrees", "disagrees") and alike[likeliest] > 2 * alike["details"]
        )
        asks = self.asks and (likeliest != "details" or asking.seeks_information(self.text))
        return asks or unlike or bool(self.route.intent) or self._odds_of_another_routine() > 1

    def _by_act(self) -> list[Command]:
        act = self.act
        if act.is_("question", "task"):
            return self._elsewhere(self.route, self.text, hinted=True)
        if act.is_("disagrees") and self.view.waiting != "consent":
            return []
        return [_BY_LABEL[act.label]] if act.is_(*_BY_LABEL) else []

    def _elsewhere(self, route: Route, text: str, *, hinted: bool) -> list[Command]:
        """Another routine on top of this one, or an answer from the documents and tools."""
        view, knowledge = self.view, self.knowledge
        if route.intent:
            return [Handover() if route.intent == "handover" else Explain("help")]
        # A description can be like any routine, so it must ask, or name one.
        if not (
            markers(text, "question")
            or self._odds_of_another_routine() > 1
            or (hinted and not self._describes())
        ):
            return []
        if route.decision != "run" and not markers(text, "question"):
            return []
        question = markers(text, "question") and asking.seeks_information(text) and view.can_start("")
        found = knowledge.sources.consider(text, route) if question else None
        if found and found.has_source:
            return [Ask(found)]
        if (
            route.decision != "none"
            and view.can_start(route.routines[0])
            and (route.decision == "run" or not found)
        ):
            return requests.start(route.routines[0], text, knowledge, offer=False)
        return [Ask(found)] if found else []

    def _with_values_beside_a_question(self, commands: list[Command]) -> list[Command]:
        """A message such as "Make it 80. And how many days have I left?" gives a value as well as asks."""
        parts = [self.text[each.start : each.end] for each in sentences(self.text)]
        asked = " ".join(part for part in parts if markers(part, "question"))
        stated = " ".join(part for part in parts if not markers(part, "question"))
        if not (asked and stated and self.act.is_("question", "task")):
            return commands
        # "My lead is ill. Who signs it off?" tells no more than why it asks, so code must account for it.
        changes = bare_values.read(stated, None, self.view, self.situation)
        if not field_changes.gives_values(changes):
            return [*field_changes.as_unused(stated, self.view, self.situation), *commands]
        return [
            *changes,
            *(replace(each, text=asked) if isinstance(each, Start) else each for each in commands),
        ]

    def _may_be_an_aside(self, changes: list[Command]) -> bool:
        """A question that happens to hold a value changes nothing, unless it is surely meant to."""
        answers = any(isinstance(each, Set | Unclear) and each.field == self.view.asked for each in changes)
        elsewhere = asking.seeks_information(self.text) and self._other_routine()
        if (answers and not elsewhere) or not (self.asks and self._may_be_no_answer()):
            return False
        used = [span for each in changes if isinstance(each, Used) for span in each.used]
        asked = [
            each for each in sentences(self.text) if markers(self.text[each.start : each.end], "question")
        ]
        unsure = self.act.verdict is not Verdict.TAKE and asking.seeks_information(self.text)
        return (self.act.label == "question" or unsure) and all(overlaps(span, asked) for span in used)

    def _from_the_handbook(self, changes: list[Command]) -> list[Command]:
        """What the documents say about a kind of thing that the routine doesn't offer."""
        for each in changes:
            if isinstance(each, Unclear) and each.doubt.kind == "not_offered" and self.view.can_start(""):
                subject = words(self.view.forms[each.form].form.title)[-1:]
                found = self.knowledge.sources.in_documents(
                    " ".join([each.doubt.quote, *(w.text for w in subject)])
                )
                return [Ask(found)] if found else []
        return []

    def _describes(self) -> bool:
        asked = self.view.asked
        return asked is not None and is_free_text(self.view.forms[0].form.fields[asked])

    def _yes_or_no(self) -> bool | None:
        if (answer := opening_answer(self.text)) is not None:
            return answer
        return self.act.label == "agrees" if self.act.is_("agrees", "disagrees") else None

    def _is_a_new_request(self) -> bool:
        return len(words(self.text)) >= 3 and (
            asking.opens_as_question(self.text) or self.route.decision == "run"
        )

    def _other_routine(self) -> str | None:
        route = self.route
        return (
            route.routines[0] if route.decision == "run" and self.view.can_start(route.routines[0]) else None
        )

    def _odds_of_another_routine(self) -> float:
        """An answer is often like another routine's examples, so the message must also name that routine."""
        other = self._other_routine()
        if other is None:
            return 0.2
        names = keywords(other, *wordings(self.knowledge.router.routines[other][1].name))
        own = set().union(*(each.form.errand_words for each in self.view.forms))
        named = bool(keywords(self.text) & (names - own))
        near = self.route.nearness >= _UNMISTAKABLE
        return 60.0 if named and near else 6.0 if named else 1.0
