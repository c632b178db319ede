"""A routine in the Routine paper's prose form."""

import re
from collections.abc import Iterator, Sequence

from handrail.routines.format import (
    Branch,
    CallStep,
    ComputeStep,
    FinalCallStep,
    ForkStep,
    ReplyStep,
    Routine,
    RoutineStep,
    SayStep,
    Step,
    in_language,
)
from handrail.routines.numbering import branch_prefix, error_prefix, numbered


def to_prose(routine: Routine, language: str = "en") -> str:
    return "\n".join(_lines(routine.steps, "", "", language))


def _lines(steps: Sequence[Step], prefix: str, condition: str, language: str) -> Iterator[str]:
    depth = prefix.count("_")
    lead = f"{'  ' * depth}- Branch {prefix[:-1]} " if prefix else ""
    if not steps and condition:
        yield f"{lead[:-1]}: {condition}, do nothing;"
    for number, (step_id, step) in enumerate(numbered(steps, prefix), 1):
        name = in_language(step.name, language)
        opening = f"{condition}, " if condition and number == 1 else ""
        yield f"{lead}Step {number}. {name + ': ' if name else ''}{opening}{_action(step, language)}"
        if isinstance(step, ForkStep):
            for index, branch in enumerate(step.branches):
                yield from _lines(
                    branch.steps, branch_prefix(step_id, index), _condition(branch, language), language
                )
        elif isinstance(step, CallStep) and step.on_error:
            yield from _lines(step.on_error, error_prefix(step_id), "If the call fails", language)


def _condition(branch: Branch, language: str) -> str:
    if branch.when:
        return f"If {branch.when}"
    if not branch.prose:
        described = branch.steps and in_language(branch.steps[0].description, language)
        return "" if described and re.match("otherwise|else|否则", described, re.IGNORECASE) else "Otherwise"
    if branch.steps and branch.steps[0].description == branch.prose:
        return ""  # the paper's form: the description already states it
    return "If " + re.sub(r"^if\s+", "", in_language(branch.prose, language), flags=re.IGNORECASE)


def _action(step: Step, language: str) -> str:
    if isinstance(step, ForkStep):
        return "This step performs a branch condition check:"
    parts = [in_language(step.description, language).strip().rstrip(".。")]
    if isinstance(step, CallStep):
        parts.append(f"using the {step.tool} tool" + (f" for each of {step.each}" if step.each else ""))
    elif isinstance(step, RoutineStep):
        parts.append(f"following the routine {step.routine}")
    elif isinstance(step, ComputeStep):
        parts.append("set " + ", ".join(f"{name} to {value}" for name, value in step.set.items()))
    elif isinstance(step, SayStep):
        parts.append(f'tell the user "{in_language(step.say, language).strip()}"')
    elif isinstance(step, ReplyStep):
        parts.append(f'reply "{in_language(step.reply, language).strip()}"')
    else:
        parts.append(f'summarize ("{in_language(step.summarize, language).strip()}")')
    if isinstance(step, FinalCallStep) or not isinstance(
        step, CallStep | RoutineStep | ComputeStep | SayStep
    ):
        parts.append("and end the workflow")
    notes = "".join(
        f" ({title}: {in_language(text, language)})"
        for title, text in (("input", step.input), ("output", step.output))
        if text
    )
    return " ".join((", ".join(part for part in parts if part) + notes).split()) + ";"
