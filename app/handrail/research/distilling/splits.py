"""Groups requests into templates, and deals the templates out among the splits."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

from handrail.language.words import leftover
from handrail.research.distilling.editing import by_place, names_in
from handrail.research.distilling.requests import Message, Request, Split
from handrail.research.distilling.wordings import language_of
from handrail.understanding.form import Form
from handrail.understanding.form_prompt import prompt_for

_DEAL: tuple[Split, ...] = ("test", "train", "validation", "train", "test", "train", "train")


def skeleton(message: Message) -> str:
    """Without its values, small words and order: "taxi, $27" and "$9 for lunch" have the same."""
    inputs = {f"<{names_in(here[0].path)[-1]}>" for here in by_place(message.mentions).values()}
    return " ".join(sorted(inputs | {word.stem for word in leftover(message.text, message.mentions)}))


def dealt(form: Form, seeds: list[Request], draw: random.Random) -> list[tuple[Split, Request]]:
    """Of one routine. A template that the executor's prompt shows as an example is seen in training."""
    seeds = [
        seed.model_copy(update={"template": f"{seed.routine}: {skeleton(seed.opening)}"}) for seed in seeds
    ]
    whole = _shown(form)
    lists = [name for name, spec in form.fields.items() if spec.type == "group" and spec.many]
    parts = {text for name in lists for text in _shown(form.inside(name))}
    splits: dict[str, Split] = {
        seed.template: "train"
        for seed in seeds
        if seed.opening.text in whole or any(part in seed.opening.text for part in parts)
    }
    # Each kind is dealt by itself, so that every split has some of it.
    kinds: defaultdict[object, Iterator[Split]] = defaultdict(lambda: cycle(_DEAL))
    for seed in draw.sample(seeds, len(seeds)):
        if seed.template not in splits:
            kind = (language_of(seed.opening.text), bool(seed.unknown), bool(seed.opening.mentions))
            splits[seed.template] = next(kinds[kind])
    return [(splits[seed.template], seed) for seed in seeds]


def _shown(form: Form) -> set[str]:
    turns = [turn for turn, _ in prompt_for(form, "").examples]
    return {each.text for each in form.examples if any(turn.endswith(f" {each.text}") for turn in turns)}
