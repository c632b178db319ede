"""The full review of a pack: what keeps it from loading, and what would go wrong once it runs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from handrail.documents.extract import unreadable
from handrail.errors import HandrailError
from handrail.packs.call_checks import check_calls
from handrail.packs.collisions import MOST_EMBEDDED, Embed, collisions, same_meaning, same_words, samples_of
from handrail.packs.doubts import open_doubts
from handrail.packs.flow import check_flow
from handrail.packs.offered import LiveTools, Offered
from handrail.packs.parts import Parts
from handrail.packs.policy_checks import check_bind, check_policies
from handrail.packs.problems import Problem
from handrail.packs.reader import read_parts
from handrail.packs.result_checks import check_results
from handrail.routines.format import CallStep
from handrail.routines.numbering import placed_steps
from handrail.routines.pack import Pack


@dataclass(frozen=True)
class Review:
    pack: Pack | None
    """None if it can't be loaded. One that can may still have errors among its problems."""
    problems: list[Problem]
    notes: list[str] = field(default_factory=list)
    """What was left unchecked, and why."""

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]


def review(
    files: Mapping[str, bytes],
    origin: str = "",
    *,
    tools: LiveTools,
    embed: Embed | None = None,
    installed: Sequence[Pack] = (),
    found: Iterable[Problem] = (),
) -> Review:
    """`tools` holds the reachable connections only. A broken pack raises nothing."""
    return review_parts(read_parts(files, origin, found), tools=tools, embed=embed, installed=installed)


def review_parts(
    parts: Parts, *, tools: LiveTools, embed: Embed | None = None, installed: Sequence[Pack] = ()
) -> Review:
    """For a caller that has read the pack already, to learn its connections."""
    own_id = parts.manifest[0].id if parts.manifest else None
    # An import replaces the pack's own earlier version, and switches the demo off.
    others = [pack for pack in installed if pack.manifest.id != own_id and not pack.demo]
    offered = Offered(tools, parts.listed_connections)
    problems = [
        *parts.problems,
        *_documents(parts),
        *open_doubts(parts.files, parts.origin),
        *_taken_ids(parts, others),
    ]
    for routine, document in parts.routines:
        problems += check_flow(routine, document)
        problems += check_calls(routine, document, offered, parts.manifest[0].bind if parts.manifest else ())
        problems += check_results(routine, document, offered)
    problems += check_bind(parts, offered)
    problems += check_policies(parts, offered, others)
    notes: list[str] = []
    problems += _colliding_examples(parts, others, embed, notes)
    return Review(parts.pack(), sorted(set(problems)), notes)


def _documents(parts: Parts) -> Iterator[Problem]:
    documents = parts.documents
    for name, cause in unreadable(documents).items():
        yield Problem(str(Path(parts.origin, "docs", name)), 1, cause, warning=True)
    for routine, document in () if documents else parts.routines:
        for at, step in placed_steps(routine.steps):
            if isinstance(step, CallStep) and step.tool == "docs":
                message = "the pack has no documents, so `docs` will find nothing. Put them in docs/."
                yield document.problem((*at, "tool"), message, warning=True)


def _taken_ids(parts: Parts, others: Sequence[Pack]) -> Iterator[Problem]:
    owners = {routine_id: pack.manifest.id for pack in others for routine_id in pack.routines}
    for routine, document in parts.routines:
        if routine.id in owners:
            message = (
                f"the installed pack `{owners[routine.id]}` also has a routine `{routine.id}`. Rename one."
            )
            yield document.problem(("id",), message, warning=True)


def _colliding_examples(
    parts: Parts, others: Sequence[Pack], embed: Embed | None, notes: list[str]
) -> Iterator[Problem]:
    samples = samples_of(parts, others)
    twins = same_words(samples)
    if embed and len(samples) > MOST_EMBEDDED:
        notes.append(f"With over {MOST_EMBEDDED:,} examples, they were compared by their words only.")
    elif embed and len({each.routine for each in samples}) > 1 and any(each.document for each in samples):
        try:
            twins = same_meaning(samples, embed) | twins
        except HandrailError as error:
            notes.append(f"Examples were compared by their words only. {error}")
    return collisions(samples, twins)
