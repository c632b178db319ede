"""Builds a routine's steps from the outline and the choices made for it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from handrail.authoring.drafting import replies
from handrail.authoring.drafting.arguments import Binder
from handrail.authoring.drafting.choosing import Choice
from handrail.authoring.drafting.conditions import Evidence, as_cel
from handrail.authoring.drafting.fields import Result, identifier
from handrail.authoring.drafting.glossary import label
from handrail.authoring.drafting.outline import Action, Arm, Fork, Outline, actions_in, arms_in
from handrail.authoring.drafting.phrases import UNTOLD, phrase, sentence_case, shortened
from handrail.authoring.drafting.profiles import kinds_of, nouns, summary
from handrail.authoring.drafting.questions import Questions
from handrail.authoring.drafting.spans import as_span
from handrail.authoring.drafting.verbs import Verb
from handrail.authoring.yaml_writing import Noted
from handrail.executor.interface import Executor
from handrail.routines.expressions import literal_text
from handrail.routines.format import RESERVED_NAMES, Input
from handrail.routines.tool_spec import ToolSpec

Steps = Sequence[Action | Fork]

_CUT_SHORT = "The draft is too long, and only its beginning was read. Split it into several routines."
_DECISION = Input(type="choice", choices={"approve": [], "reject": []})
_STOP = Action("", Verb("stop", "", ""))


@dataclass
class _Path:
    """What holds for every run that gets this far."""

    known: list[Result] = field(default_factory=list)
    wrote: bool | None = False
    """None when only some runs have written."""
    reason: str = ""
    """Why this branch was taken, in words for the user."""
    ended: bool = False

    def branch(self, reason: str) -> "_Path":
        return replace(self, known=list(self.known), reason=reason)


class Assembly:
    def __init__(
        self,
        outline: Outline,
        choices: Mapping[Action, Choice],
        bound: Collection[str],
        language: str,
        executor: Executor,
    ) -> None:
        self._choices = {**choices, _STOP: Choice("stop")}
        self._language, self._bound, self._executor = language, bound, executor
        self._questions = Questions(language)
        calls = {action: choice.tool for action, choice in choices.items() if choice.tool}
        asides = [arm.condition for arm in arms_in(outline.steps)]
        asides += [action.text for action, choice in choices.items() if choice.role == "ask"]
        self._binder = Binder(calls, outline.title, ". ".join(asides), bound, self._questions)
        self._writes = self._has_write(outline.steps)
        self._saved = list(RESERVED_NAMES)
        self._conditions: list[tuple[Noted, Arm, list[Result]]] = []
        # What was not read may hold a condition on what was, so nothing runs until an admin has looked.
        self.steps = [self._halt(self._say("unread"), _CUT_SHORT)] if outline.cut_short else []
        self.steps += self._block(outline.steps, (), _Path())
        if not self.steps:
            self.steps = [
                self._halt(self._say("untitled"), "The draft has no step that does anything. Add one.")
            ]
        for branch, arm, known in self._conditions:  # last, since they may name a later step's input
            self._settle(branch, arm, known)
        self.inputs = self._questions.declared
        self.steps[0].notes += [
            f"No tool takes the answer to “{shortened(action.text)}”, so it isn't asked. Is that right?"
            for action, choice in choices.items()
            if choice.role == "ask" and not self._questions.covers(action.verb.rest)
        ]

    def _say(self, key: str, *values: str) -> str:
        return phrase(key, self._language, *values)

    def _roles(self, steps: Steps) -> set[str]:
        return {self._choices[action].role for action in actions_in(steps)}

    def _has_write(self, steps: Steps) -> bool:
        return any(
            (tool := self._choices[action].tool) and not tool.read_only for action in actions_in(steps)
        )

    def _block(self, steps: Steps, after: Steps, path: _Path, *, refusal: bool = False) -> list[Noted]:
        """`after` runs once these steps are through. In a `refusal`, the last words end the routine."""
        built: list[Noted] = []
        steps = [step for step in steps if isinstance(step, Fork) or self._choices[step].role != "ask"]
        for index, step in enumerate(steps):
            rest = steps[index + 1 :]
            if path.ended:
                if left := [
                    each.text for each in actions_in(steps[index:]) if self._choices[each].role != "stop"
                ]:
                    built[-1].notes.append(
                        f"The routine ends here, so this was left out: {'; '.join(left)}. Is that right?"
                    )
                break
            if isinstance(step, Fork):
                built.append(self._fork(step, [*rest, *after], path))
                continue
            choice = self._choices[step]
            if choice.tool:
                built.append(self._chosen(step, choice, choice.tool, [*rest, *after], path))
            elif choice.role == "gap":
                built.append(self._gap(step, choice, [*rest, *after]))
            else:
                stops = bool(rest) and isinstance(rest[0], Action) and self._choices[rest[0]].role == "stop"
                last = not rest and (refusal or not self._roles(after) - {"ask"})
                built.append(self._tell(step, path, ends=choice.role == "stop" or stops or last))
        if not path.ended and path.known and not self._roles(after) - {"ask"}:
            built.append(self._tell(None, path, ends=True))
        return built

    def _chosen(self, action: Action, choice: Choice, tool: ToolSpec, after: Steps, path: _Path) -> Noted:
        if choice.opposite is None:
            step = self._call(action, tool, path)
        else:
            decision = self._questions.ask("decision", _DECISION, tool, required=True)
            yes, no = path.branch(""), path.branch("")
            approving = {"when": f"{decision[2:-1]} == 'approve'", "steps": [self._call(action, tool, yes)]}
            rejecting = {"steps": [self._call(action, choice.opposite, no)]}
            branches = [
                {"name": self._say("approve"), **approving},
                {"name": self._say("reject"), **rejecting},
            ]
            step, path.wrote = Noted({"name": _name(action.text), "branches": branches}), True
        if choice.added:
            path.known.insert(0, path.known.pop())  # replies stay about what the draft looked up
            step.notes.append(
                "The draft doesn't state this step. It was added to tell whether there is enough. Keep it?"
            )
        elif choice.rival:
            step.notes.append(f"{choice.rival.name} fits about as well as {tool.name}. Which is meant?")
        elif choice.loose:
            step.notes.append(f"{tool.name} is the nearest tool, but a loose fit. Does it do this?")
        untested = self._has_write(after) and not any(isinstance(each, Fork) for each in after)
        if action.verb.kind == "check" and tool.read_only and untested:
            step.notes.append(
                "The routine goes on whatever this finds. Is that right, or does it need a decision?"
            )
        return step

    def _call(self, action: Action, tool: ToolSpec, path: _Path) -> Noted:
        binding = self._binder.bind(action, tool, path.known)
        result = Result(identifier(_result_name(tool), "result", self._saved), tool)
        self._saved.append(result.name)
        given = [*(name for name in tool.parameters if name in self._bound), *binding.args]
        returned = [each.name for each in replies.overview(result)]
        step = {
            "name": _name(action.text),
            "tool": tool.name,
            "input": self._listed(given) or self._say("nothing"),
            "output": self._listed(returned) or summary(tool),
            "each": binding.each,
            "args": binding.args,
            "save": result.name,
        }
        path.known += [] if binding.each else [result]
        path.wrote, path.reason = path.wrote if tool.read_only else True, ""
        return Noted({key: value for key, value in step.items() if value}, binding.doubts)

    def _listed(self, names: Sequence[str]) -> str:
        return self._say("comma").join(label(name, self._language) for name in names)

    def _gap(self, action: Action, choice: Choice, after: Steps) -> Noted:
        nearest = f" The nearest is {choice.rival.name}." if choice.rival else ""
        note = f"No tool fits “{shortened(action.text)}”.{nearest} What should this step do?"
        if self._has_write(after):
            return self._halt(
                _name(action.text), f"{note} Until then the routine stops here, since a write follows."
            )
        return Noted(
            {
                "name": self._say("not_set_up", _name(action.text)),
                "say": self._say("skipped", literal_text(shortened(action.text))),
            },
            [note],
        )

    def _halt(self, name: str, note: str) -> Noted:
        """The steps after it are still drafted, so that replacing it is the only edit needed."""
        return Noted(
            {"name": self._say("not_set_up", name), "reply": self._say("halted", literal_text(name))}, [note]
        )

    def _tell(self, action: Action | None, path: _Path, *, ends: bool) -> Noted:
        name = _name(action.text) if action and action.text else self._say("report")
        dictated = replies.wording(action, self._language) if action else ""
        fields = replies.asked_for(action, path.known)
        latest = path.known[-1] if path.known else None
        lead = [dictated] if dictated else []
        path.ended = ends
        if ends and latest and not latest.fields and not dictated and not path.reason and not path.wrote:
            return Noted({"name": name, "summarize": literal_text(action.text if action else name)})
        if not dictated:
            lead = [self._say("done")] if path.wrote and not path.reason else [path.reason]
        if ends and self._writes and path.wrote is False:
            lead.append(self._say("unchanged"))
        if latest and not fields and not dictated:
            fields = replies.overview(latest)
        body = replies.lines(fields, self._language)
        if latest and not latest.fields and not dictated:
            body = [f"${{{latest.name}}}"]
        text = "\n".join(filter(None, [("" if self._language == "zh" else " ").join(lead).strip(), *body]))
        notes = [] if text else [UNTOLD]
        return Noted({"name": name, "reply" if ends else "say": text or self._say("ended")}, notes)

    def _fork(self, fork: Fork, after: Steps, path: _Path) -> Noted:
        arms, notes = list(fork.arms), []
        if (
            arms[-1].condition
            and not self._roles(after) & {"call", "gap"}
            and self._roles([fork]) & {"call", "gap"}
        ):
            # What follows only reports on the branch, so it must not be said when no branch was taken.
            arms.append(Arm("", steps=[_STOP]))
        goes_on = [
            bool(self._roles(arm.steps) & {"call", "gap"}) or "tell" not in self._roles(arm.steps)
            for arm in arms
        ]
        has_way_on = any(goes_on) or bool(arms[-1].condition)
        branches, passed = [], [path.branch("")] if arms[-1].condition else []
        for arm, carries_on in zip(arms, goes_on, strict=True):
            inside = path.branch(self._reason(arm, arms[0]))
            warns = any(action.verb.kind == "warn" for action in actions_in(arm.steps))
            refusal = not carries_on and not warns and has_way_on and bool(self._roles(after) - {"ask"})
            refusal = refusal and (self._has_write([fork, *after]) or bool(self._roles(after) & {"call"}))
            branch = Noted({"name": _name(arm.condition) if arm.condition else self._say("otherwise")})
            if arm.condition:
                self._conditions.append((branch, arm, list(path.known)))
            branch["steps"] = self._block(arm.steps, after, inside, refusal=refusal)
            if refusal and self._roles(after) & {"call"} and "stop" not in self._roles(arm.steps):
                branch.notes.append("This branch ends the routine. Should it?")
            branches.append(branch)
            passed += [] if inside.ended else [inside]
        if len(passed) == len(arms) + bool(arms[-1].condition) and self._has_write(after):
            notes.append("The write after this fork is made whichever branch is taken. Is that meant?")
        if not arms[0].condition:
            notes.append("The draft says `otherwise` here, but gives no condition before it. What is it?")
            branches[0]["if"] = self._say("otherwise")
        path.ended, path.reason = not passed, ""
        path.known = (
            [each for each in passed[0].known if all(each in other.known for other in passed)]
            if passed
            else []
        )
        path.wrote = passed[0].wrote if len({each.wrote for each in passed}) == 1 else None
        return Noted(
            {
                "name": self._say("fork", _name(arms[0].condition or self._say("otherwise"))),
                "branches": branches,
            },
            notes,
        )

    def _reason(self, arm: Arm, first: Arm) -> str:
        condition = arm.condition or first.condition
        holds = bool(arm.condition) != (arm if arm.condition else first).denied
        if condition.lower().removeprefix("there is ") in ("enough", "够", "足够"):
            return self._say("enough" if holds else "too_little")
        return self._say(
            "holds" if holds else "unmet", literal_text(replies.second_person(shortened(condition)))
        )

    def _settle(self, branch: Noted, arm: Arm, known: list[Result]) -> None:
        questions = self._questions
        lists = {each.path for result in known for each in result.fields}
        picked = [each for listed, fields in questions.picked.items() if listed in lists for each in fields]
        steps = branch.pop("steps")
        evidence = Evidence(known, questions.values, picked)
        if certain := as_cel(arm.condition, arm.denied, evidence):
            branch["when"] = certain
        elif span := as_span(arm.condition, arm.denied, evidence, self._executor):
            branch["when"] = span.source
            branch.notes.append(f"This branch is taken when {span.words}. Is that what you mean?")
        else:
            branch["if"] = self._say("untrue", arm.condition) if arm.denied else arm.condition
            branch.notes.append(
                f"No field settles “{shortened(arm.condition)}”, "
                "so the model judges it, and asks the user when "
                "unsure. Will that do, or is it a fixed rule?"
            )
        branch["steps"] = steps


def _name(text: str) -> str:
    return sentence_case(shortened(text.rstrip("?？")))


def _result_name(tool: ToolSpec) -> str:
    return "_".join([*nouns(tool), *(["check"] if "check" in kinds_of(tool) else [])])
