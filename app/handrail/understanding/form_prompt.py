"""The prompt that shows a form and one turn to the model."""

from collections.abc import Iterator, Mapping
from typing import Any

from handrail.executor.forms import as_json
from handrail.executor.interface import Prompt
from handrail.language.words import has_chinese
from handrail.routines.format import Input, in_language
from handrail.routines.functions import as_text
from handrail.understanding.candidates import NUMERIC
from handrail.understanding.form import Form
from handrail.understanding.reading import Context

UNUSED = "unused"
AT_THE_CARD = "Shall I go ahead?"
_SHOWN_EXAMPLES = 3
_SHOWN_CHOICES = 12
_SHOWN_OPEN = 2
_LONGEST_HINT = 160
_LONGEST_VALUE = 40
_INSTRUCTIONS = (
    "Fill in the form from the user's message. Write only the fields that this message gives, copying its "
    f'words. Put a wish that no field can hold under "{UNUSED}".'
)
_GENERAL = (
    (
        "Form: Send a parcel\nrecipient: Who is it for?\ncity: Where to?\nweight: How heavy?\n"
        "express: yes or no\nUser: I have a 4 kg box for Ana Ruiz, no hurry",
        '{"weight": "4", "recipient": "Ana Ruiz", "express": "no"}',
    ),
    (
        "Form: Report a fault\nplace: Where?\nproblem: What is wrong?\nsince: Since when?\n"
        "User: please log that the tap is leaking in the east kitchen",
        '{"problem": "the tap is leaking", "place": "east kitchen"}',
    ),
)
_BRIEFLY = "Fill in the form."
PROMPT = Prompt(_INSTRUCTIONS, _GENERAL, "", Prompt(_BRIEFLY, (), ""))
"""For forms that come from tools. They are too many to have a saved state each."""


def prompt_for(form: Form, text: str, context: Context | None = None) -> Prompt:
    context = context or Context()
    turn, brief_turn = _turn(form, text, context), _brief_turn(form, text, context)
    described = "\n".join([f"Form: {form.title}", *(_describe(*each) for each in form.blanks.items())])
    if not form.from_pack:
        brief = Prompt(_BRIEFLY, (), f"{described}\n{brief_turn}")
        return Prompt(_INSTRUCTIONS, _GENERAL, f"{described}\n{turn}", brief)
    taught = tuple(_example(*each) for each in _taught(form))
    shown, brief = list(_examples(form)), Prompt(f"{_BRIEFLY}\n{described}", taught, brief_turn)
    if len(shown) > 2:
        return Prompt(f"{_INSTRUCTIONS}\n{described}", tuple(shown), turn, brief)
    (first, answer), *rest = shown
    return Prompt(_INSTRUCTIONS, (*_GENERAL, (f"{described}\n{first}", answer), *rest), turn, brief)


def written(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else as_text(value)


def _turn(form: Form, text: str, context: Context) -> str:
    held = [
        f"{name} {written(value)[:_LONGEST_VALUE]};" for name, value in _entries(form.flat(context.values))
    ]
    lines = [" ".join(["Known:", *held]).replace("\n", " ")] if held else []
    if context.question:
        lines.append(f"Assistant: {' '.join(context.question.split())[:_LONGEST_HINT]}")
    return "\n".join([*lines, f"User: {text}"])


def _brief_turn(form: Form, text: str, context: Context) -> str:
    """Figures are shown where "4, not 3" could be for several. Of the rest, only what is open."""
    held = form.flat(context.values)
    figures = [
        f"{name} {written(held[name])[:_LONGEST_VALUE]}" for name in held if form.blanks[name].type in NUMERIC
    ]
    lines = [f"Known: {'; '.join(figures)}"] if figures[1:] else []
    if context.asked:
        others = [
            name for name, spec in form.blanks.items() if spec.required and name not in (*held, context.asked)
        ]
        lines.append(
            f"Asked: {context.asked}" + (f", then {', '.join(others[:_SHOWN_OPEN])}" if others else "")
        )
    elif context.question:
        lines.append("Confirm")
    return "\n".join([*lines, f"User: {text}"])


def _taught(form: Form) -> list[tuple[str, dict[str, Any]]]:
    # Examples in the model's stronger language are worth more for the same tokens.
    given = sorted(
        ((each.text, form.flat(each.inputs or {})) for each in form.examples), key=lambda e: has_chinese(e[0])
    )
    return [(text, values) for text, values in given if values][:_SHOWN_EXAMPLES]


def _example(text: str, values: Mapping[str, Any]) -> tuple[str, str]:
    entries = [(name, written(value)) for name, value in _entries(values)]
    return f"User: {text}", as_json(sorted(entries, key=lambda entry: text.find(entry[1])))


def _examples(form: Form) -> Iterator[tuple[str, str]]:
    """The pack's own, then an answer and a correction made from their values."""
    taught = _taught(form)
    empty = next((each.text for each in form.examples if each.inputs == {}), f"{form.title}, please")
    yield from (_example(*each) for each in [*taught[:1], (empty, {}), *taught[1:]])
    said = {name: value for _, values in taught for name, value in _entries(values) if isinstance(value, str)}
    if len(said) > 1:
        # Small models stop after one value unless they have seen an answer with more.
        entries = list(said.items())[:2]
        (one, first), *rest = entries
        asked = Context({}, one, _question(form.blanks[one]) or f"{one}?")
        more = " ".join(f"And {value}." for _, value in rest)
        yield _turn(form, f"It's {first}, please. {more}", asked), as_json(entries)
        (other, last), at_card = rest[-1], Context({one: first}, None, AT_THE_CARD)
        yield _turn(form, f"No, I said {last}.", at_card), as_json([(other, last)])


def _entries(values: Mapping[str, Any]) -> list[tuple[str, Any]]:
    return [
        (name, each)
        for name, value in values.items()
        for each in (value if isinstance(value, list) else [value])
    ]


def _question(spec: Input) -> str:
    return in_language(spec.ask if "${" not in str(spec.ask) else None, "en")


def _describe(name: str, spec: Input) -> str:
    parts = [
        _question(spec) or in_language(spec.label, "en"),
        in_language(spec.description, "en")[:_LONGEST_HINT],
    ]
    if spec.choices and len(spec.choices) <= _SHOWN_CHOICES:
        options = []
        for key, aliases in spec.choices.items():
            latin = [alias for alias in aliases if not has_chinese(alias)][:2]
            options.append(as_text(key) + (f" ({', '.join(latin)})" if latin else ""))
        parts.append("One of: " + ", ".join(options))
    elif spec.type == "boolean":
        parts.append("yes or no")
    return f"{name}: " + " ".join(" ".join(parts).split())
