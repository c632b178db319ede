"""What a tool's name, description and schemas say about it."""

import re
from dataclasses import dataclass

from handrail.authoring.drafting.fields import Result, field_names, typed
from handrail.authoring.drafting.glossary import glossed, label, terms
from handrail.authoring.drafting.verbs import READING, WRITING, Kind, kind_of, verb_of
from handrail.language.words import words
from handrail.routines.tool_spec import ToolSpec

NAME, DESCRIPTION, FIELD = 1.0, 0.7, 0.5
"""How much a shared word counts, by where the tool has it."""


@dataclass(frozen=True)
class Profile:
    tool: ToolSpec
    kinds: frozenset[Kind]
    named: set[str]
    stems: dict[str, float]
    words: dict[str, float]
    """Those of its name and summary, whole, to be compared by meaning."""
    texts: tuple[str, ...]
    lists: bool


def profile_of(tool: ToolSpec) -> Profile:
    name, things, kinds = label(bare_name(tool), "en"), nouns(tool), kinds_of(tool)
    specs = [typed(parameter, schema, tool.schema) for parameter, schema in tool.parameters.items()]
    choices = [str(choice) for spec in specs for choice in spec.choices or ()]
    stems = dict.fromkeys(terms(*tool.parameters, *field_names(tool), *choices), FIELD)
    stems |= dict.fromkeys(terms(tool.description[:600]), DESCRIPTION)
    stems |= dict.fromkeys(terms(*things), NAME)
    described = verb_of(summary(tool)).rest or name
    whole = {word.text: DESCRIPTION for word in words(described) if word.meaningful and word.text.isascii()}
    whole |= dict.fromkeys(things, NAME)
    # Verbs that read are all alike, and would only make `check_x` seem near to every check.
    texts: tuple[str, ...] = (
        (" ".join(things) or name, described) if only_looks(tool) else (name, summary(tool))
    )
    texts += (f"{texts[0]}: {tool.description[:300]} {glossed(summary(tool))}".strip(),)
    listed = (each for each in Result("", tool).fields if each.spec.many)
    lists = "list" in kinds or any(each.own_words & terms(*things) for each in listed)
    return Profile(tool, kinds, terms(*things), stems, whole, texts, lists)


def bare_name(tool: ToolSpec) -> str:
    return tool.name.partition(".")[2] or tool.name


def summary(tool: ToolSpec) -> str:
    """The first sentence of its description."""
    first = re.split(r"(?<=\.)\s|(?<=。)|\n", tool.description.strip(), maxsplit=1)[0]
    return first[:200] or label(bare_name(tool), "en")


def nouns(tool: ToolSpec) -> list[str]:
    """The words of its name without the verb."""
    name = label(bare_name(tool), "en").split()
    verb = next((index for index, word in enumerate(name) if kind_of(word)), None)
    return [word for index, word in enumerate(name) if index != verb]


def kinds_of(tool: ToolSpec) -> frozenset[Kind]:
    named = next(filter(None, map(kind_of, label(bare_name(tool), "en").split())), None)
    described = verb_of(summary(tool)).kind
    allowed = READING if tool.read_only else {*WRITING, *READING, "send", "other"}
    kinds: set[Kind] = {kind for kind in (named, described) if kind and kind in allowed}
    if "decide" in kinds:
        kinds |= {"approve", "reject"}
    return frozenset(kinds)


def only_looks(tool: ToolSpec) -> bool:
    """Many servers mark no tool as read-only; their verbs still say which step they suit."""
    kinds = kinds_of(tool)
    return tool.read_only or (bool(kinds) and kinds <= READING)
