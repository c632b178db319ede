"""Words the questions that a run asks."""

from collections.abc import Sequence

from handrail.dialogue import events
from handrail.dialogue.voice import Voice, humanise
from handrail.routines.facts import follow
from handrail.routines.wants import WantCall, WantInput
from handrail.runs import cards, results
from handrail.runs.run import Run
from handrail.understanding.conditions import Condition
from handrail.understanding.reading import Doubt

_LISTED_OPTIONS = 40
_LISTED_FACTS = 10
_SIGNS = {">": "more", ">=": "least", "<": "less", "<=": "most", "==": "equal", "!=": "other"}


def yes_or_no(voice: Voice) -> list[events.Choice]:
    return [events.Choice(label=voice(answer), answer=voice(answer)) for answer in ("yes", "no")]


def numbered(prompt: str, labels: list[str]) -> str:
    return "\n".join([prompt, *(f"{number}. {label}" for number, label in enumerate(labels, 1))])


def explain(run: Run, doubt: Doubt) -> str:
    voice, currency = run.log.voice, run.pack.manifest.currency
    return voice(doubt.kind, quote=doubt.quote, currency=currency, routine=voice.text(run.routine.name))


def for_value(run: Run, want: WantInput, preface: str) -> events.Question:
    voice, spec = run.log.voice, want.spec
    label = voice.label(str(want.path[-1]), spec)
    question = want.question
    if not question:
        question = (
            voice("ask_boolean", label=label) if spec.type == "boolean" else voice("ask", label=label.lower())
        )
        question += f" ({hint.rstrip('.。')})" if (hint := voice.text(spec.description)) else ""
    if len(want.path) > 2 and isinstance(index := want.path[-2], int):
        group = run.routine.inputs.get(str(want.path[0]))
        known = voice.value(follow(run.facts.inputs, want.path[:-1]), group, run.pack.manifest.currency)
        question = voice("ask_in_record", number=index + 1, known=known or "…", question=question)
    if spec.type == "file" and not want.question:
        question = voice("ask_file", label=label.lower())
    if not spec.required and not want.rejected and spec.type != "boolean":
        question += f" {voice('or_pass')}"
    prompt = text = f"{preface} {question}".strip()
    choices = yes_or_no(voice) if spec.type == "boolean" else []
    if want.options is not None:
        labels = [option.label for option in want.options[:_LISTED_OPTIONS]]
        choices = [events.Choice(label=each, answer=each) for each in labels]
        # A label comes from a tool, and must not act as a command.
        if len(set(labels)) < len(labels) or any(each.lstrip().startswith("/") for each in labels):
            choices = [events.Choice(label=each, answer=str(number)) for number, each in enumerate(labels, 1)]
        text = numbered(prompt, labels)
        if (more := len(want.options) - len(labels)) > 0:
            text += "\n" + voice("more_rows", count=more, total=len(want.options))
    elif spec.type == "file":
        text = f"{prompt} {voice('how_to_attach')}"
    elif spec.choices:
        labels = [voice.choice(key, aliases) for key, aliases in spec.choices.items()]
        choices = [events.Choice(label=each, answer=each) for each in labels]
        text = f"{prompt} ({voice.listing(labels[:_LISTED_OPTIONS])})"
    return events.Question(
        text=text,
        prompt=prompt,
        kind="choice" if want.options is not None else spec.type,
        input=str(want.path[0]),
        field=".".join(map(str, want.path)) if len(want.path) > 1 else None,
        choices=choices,
    )


def for_condition(run: Run, condition: str) -> events.Question:
    voice, memory = run.log.voice, run.position.memory
    text = voice("ask_condition", condition=condition.rstrip(".。"))
    if memory:
        latest = results.show(list(memory.values())[-1], voice).text.splitlines()[:_LISTED_FACTS]
        text += "\n" + voice("ask_condition_facts", facts="\n".join(latest))
    return events.Question(text=text, prompt=text, kind="yes_no", choices=yes_or_no(voice))


def in_words(run: Run, condition: Condition | None) -> str:
    """The values that a prose condition was tested on, and the tests: "Seats: 3, needs more than 0"."""
    voice, parts = run.log.voice, []
    for test in condition.tests if condition else ():
        label, actual = humanise(test.field.rpartition(".")[2]), voice.value(test.actual)
        parts.append(
            voice(
                f"needs_{_SIGNS[test.sign]}", label=label, actual=actual, expected=voice.value(test.expected)
            )
        )
    return "; ".join(parts)


def for_unknown_outcome(run: Run) -> events.Question:
    voice, offer, want = run.log.voice, run.state.offer, run.position.want
    assert offer is not None, "a write is offered before it is sent"
    record = run.facts.calls.get(offer.step)
    arguments = (
        record.arguments[len(record.results)] if record and not record.complete else offer.arguments[0]
    )
    values = cards.in_one_line(run, want, arguments) if isinstance(want, WantCall) else voice.value(arguments)
    text = voice(
        "unknown", step=run.tracker.name(offer.step), connection=offer.tool.partition(".")[0], values=values
    )
    if run.state.changes:
        text += "\n" + changes_made(run)
    choices = [events.Choice(label=voice(key), answer=voice(key)) for key in ("send_again", "leave_it")]
    return events.Question(text=text, prompt=text, kind="unknown_outcome", choices=choices)


def changes_made(run: Run) -> str:
    return run.log.voice("changes_made", changes=bullets(run.state.changes))


def bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
