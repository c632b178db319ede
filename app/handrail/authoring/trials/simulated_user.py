"""An employee who answers from a dialogue's script."""

from collections import Counter

from handrail.authoring.trials.branches import ways
from handrail.authoring.trials.dialogues import Dialogue
from handrail.dialogue import events
from handrail.routines.pack import Pack


class Stuck(Exception):
    """The script has no way to go on."""


def subject(question: events.Question) -> str:
    """The name that its answer has in a test."""
    return question.field or question.input or ("branch" if question.kind == "yes_no" else question.kind)


class SimulatedUser:
    def __init__(self, dialogue: Dialogue, pack: Pack) -> None:
        self._dialogue, self._pack = dialogue, pack
        self._answered: Counter[str] = Counter()
        self._last = ("", "")
        self._excused = set(dialogue.missing)
        self._put_off = ""
        self.interruptions = list(dialogue.interrupt)
        """Those still to come."""
        self.needless: list[str] = []
        """Questions about what had already been said."""

    def respond(self, asked: events.Question | events.Confirmation) -> str:
        name = subject(asked) if isinstance(asked, events.Question) else ""
        if name and name != self._put_off and not {name, name.partition(".")[0]} & self._excused:
            self.needless.append(name)
        self._excused.discard(name)
        self._put_off = ""
        places = (name,) if name == "routine" else (asked.type, name, name.partition(".")[0])
        if self.interruptions and self.interruptions[0].at in places:
            self._put_off, self._last = name, ("", "")
            return self.interruptions.pop(0).say
        if isinstance(asked, events.Confirmation):
            self._last = ("", "")
            return "yes" if self._dialogue.approve else "no"
        answer = self._answer(asked, name)
        if self._last == (asked.text, answer) and self._answered[name] > self._scripted(name):
            raise Stuck(f"the answer “{answer}” for `{name}` was not accepted. Reword it in `answers`.")
        self._last = (asked.text, answer)
        return answer

    def _scripted(self, name: str) -> int:
        return len(self._dialogue.answers.get(name, ()))

    def _answer(self, question: events.Question, name: str) -> str:
        dialogue = self._dialogue
        self._answered[name] += 1
        if answers := dialogue.answers.get(name):
            return answers[min(self._answered[name], len(answers)) - 1]
        if question.routines:
            return dialogue.routine if dialogue.routine and dialogue.routine in question.routines else "no"
        if question.kind == "unknown_outcome":
            return question.choices[-1].answer
        if question.kind == "yes_no" and dialogue.expect.branches:
            return "yes" if self._is_about_an_expected_branch(question) else "no"
        hint = "the branch to take to `expect.branches`" if name == "branch" else f"`{name}: …` to `answers`"
        raise Stuck(f"there is no answer to “{question.prompt.splitlines()[0]}”. Add {hint}.")

    def _is_about_an_expected_branch(self, question: events.Question) -> bool:
        expected = set(self._dialogue.expect.branches)
        # One condition may hold another's words, so the longest that the question quotes is the one.
        quoted = [
            (len(condition), not expected.isdisjoint(way.names))
            for routine in self._pack.routines.values()
            for way in ways(routine)
            for condition in way.conditions
            if condition.strip().rstrip(".。") in question.text
        ]
        return max(quoted, default=(0, False))[1]
