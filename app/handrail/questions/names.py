"""What a name or a code in a question is likely to be, and so which tool can look it up."""

import re
from collections.abc import Sequence

from handrail.language.asking import Named
from handrail.language.people import other_ids
from handrail.language.words import keywords
from handrail.questions.graph import Node
from handrail.questions.means import Means

_SOME_NAMES = ("Maria Lopez", "David Smith", "Li Wei", "Aisha Khan", "Anna")
_SOME_THINGS = ("company", "project", "department", "city", "product")


def could_be_a_colleague(named: Named, means: Means) -> bool:
    if named.is_code:
        return bool(other_ids(named.text, means.user_id))
    return _likeness(named, _SOME_NAMES, means) > _likeness(named, _SOME_THINGS, means)


def fit(named: Named, node: Node, question: str, means: Means) -> float:
    """How likely it is that this lookup knows it: from 0, where it can't, to about 3."""
    assert node.key
    schema = node.schema_of(node.key)
    is_text = schema.get("type") == "string"
    if not node.takes(node.key, code=named.is_code):
        return 0.0
    if not (node.tool.accepts(node.key, named.text) if is_text else named.is_code):
        return 0.0
    beside = [*question[: named.start].split()[-1:], *question[named.end :].split()[:1]]
    introduced = 0.8 * bool(keywords(*beside) & node.entities)  # as in "claim C12"
    if not named.is_code:
        kinds = _SOME_NAMES if node.is_directory else (node.label,)
        return 0.7 + introduced + 1.5 * _likeness(named, kinds, means) - 0.2 * node.is_directory
    if could_be_a_colleague(named, means):
        return 2.0 if node.is_directory else 0.3
    hints = f"{schema.get('description', '')} {schema.get('examples', '')} {node.tool.description}"
    prefix = re.sub(r"[^a-z].*", "", named.text.lower())
    shown = "pattern" in schema or bool(prefix and re.search(rf"\b{prefix}[-_/]?\d", hints.lower()))
    initial = bool(prefix) and any(entity.startswith(prefix[0]) for entity in node.entities)
    return 1.0 + introduced + (1.0 if shown else 0.5 * initial) - 0.5 * node.is_directory


def _likeness(named: Named, kinds: Sequence[str], means: Means) -> float:
    name, *others = means.meanings.of([named.text, *kinds])
    return max(float(name @ other) for other in others)
