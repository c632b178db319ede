"""Does ahead of a turn what it would otherwise wait for: prompts' states, and the draft being typed."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from handrail.dialogue import events
from handrail.executor.interface import Blank, Executor, Filled, Preparing, Prompt, PromptTooLong
from handrail.questions import tool_choice, topics
from handrail.questions.passages import restating, verdict
from handrail.questions.queries import choosing
from handrail.routines.format import Routine
from handrail.runs import results
from handrail.runs.desk import Desk
from handrail.understanding import close_calls, judging, parameters
from handrail.understanding.candidates import names_of
from handrail.understanding.form import Form
from handrail.understanding.reader import read
from handrail.understanding.routing import Router
from handrail.understanding.situation import MAX_MODEL_MESSAGE, Situation
from handrail.understanding.slots import opinion

_SPACE = 0.75
"""Of the space for states. The rest is for what turns save, so that neither pushes the other out."""
_FIRST_ROUTINES = 20
_MOST_ROUTINES = 100
_RECENT_CONVERSATIONS = 50
_MOST_NAMES = 100
_REHEARSED = "2 items for $12.50 from 3 to 5 March, and last month's on Friday"
_READERS = (
    close_calls,
    verdict,
    judging,
    parameters,
    opinion,
    topics,
    tool_choice,
    restating,
    choosing,
    results,
)
_SHARED: list[Prompt] = [reader.PROMPT for reader in _READERS]


class _Silent:
    """Stands in for the executor while code is rehearsed."""

    def __init__(self, executor: Executor) -> None:
        self.confidence, self.embed = executor.confidence, executor.embed

    def fill(self, _prompt: Prompt, _blanks: Sequence[Blank]) -> dict[str, Filled]:
        return {}

    def inside(self, situation: Situation) -> Situation:
        return replace(situation, executor=cast(Executor, self))


class Warming:
    def __init__(self, desk: Desk, router: Router) -> None:
        self._desk, self._router = desk, router
        self._uses: Counter[str] | None = None
        self._shares: dict[Prompt, float] = {}
        self._rehearsed: set[str] = set()

    def rehearse(self) -> None:
        """Runs the code of a first turn once: its patterns, locale data and the index load on first use."""
        with suppress(Exception):  # the turn that meets the same fault reports it
            self._router.guess(_REHEARSED)
            for routine in self._likeliest()[:3]:
                self._rehearse(routine)

    def build_states(self) -> Iterator[None]:
        """The likeliest first, until their space is used. None is built twice in one process."""
        executor, used = self._desk.executor, 0.0
        if not (isinstance(executor, Preparing) and self._desk.executor.device):
            return
        routines = self._likeliest()
        for routine in routines[:_FIRST_ROUTINES]:
            self._rehearse(routine)
            yield
        for prompt in self._prompts(routines):
            if prompt not in self._shares:
                self._shares[prompt] = yield from _built(prompt, executor)
            used += self._shares[prompt]
            if used >= _SPACE:
                return

    def anticipate(self, draft: str) -> Iterator[None]:
        """Has the model read a new request as far as it is typed. Answers to questions seldom need it."""
        desk, executor = self._desk, self._desk.executor
        if desk.state.errands or len(draft) > MAX_MODEL_MESSAGE or not desk.executor.device:
            return
        route = self._router.guess(draft)
        if route.decision == "none" or not isinstance(executor, Preparing):
            return
        form = Form.of(self._router.routines[route.routines[0]][1])
        if form.blanks:
            yield
            yield from _built(form.prompt(""), executor)
            executor.read_ahead(form.prompt(draft))

    def _likeliest(self) -> list[Routine]:
        """Those that recent conversations used, most often first, and then the packs' order."""
        if self._uses is None:
            journal = self._desk.journal
            recent = journal.conversations()[:_RECENT_CONVERSATIONS]
            lines = (
                line for each in recent for line in journal.events(each.id) if '"routine_started"' in line
            )
            heard = map(events.from_json, lines)
            self._uses = Counter(each.routine for each in heard if isinstance(each, events.RoutineStarted))
        uses, routines = self._uses, [routine for _, routine in self._router.routines.values()]
        return sorted(routines, key=lambda routine: -uses[routine.id])[:_MOST_ROUTINES]

    def _rehearse(self, routine: Routine) -> None:
        if routine.id in self._rehearsed:
            return
        desk, form = self._desk, Form.of(routine)
        read(form, _REHEARSED, _Silent(desk.executor).inside(desk.situation()))
        choices = (choice for spec in form.blanks.values() for choice in (spec.choices or {}).items())
        desk.executor.embed([name for choice in choices for name in names_of(*choice)][:_MOST_NAMES])
        self._rehearsed.add(routine.id)

    def _prompts(self, routines: list[Routine]) -> Iterator[Prompt]:
        own = [list(_prompts_of(Form.of(routine))) for routine in routines]
        groups = [*own[:_FIRST_ROUTINES], _SHARED, *own[_FIRST_ROUTINES:]]
        yield from dict.fromkeys(prompt for group in groups for prompt in group)


def _prompts_of(form: Form) -> Iterator[Prompt]:
    if form.blanks:
        yield form.prompt("")
    for name, spec in form.fields.items():
        if spec.type == "group":
            yield from _prompts_of(form.inside(name))


def _built(prompt: Prompt, executor: Preparing) -> Generator[None, None, float]:
    """Yields until the prompt's state is saved, and returns its share of the space."""
    try:
        while (share := executor.prepare(prompt)) is None:
            yield
    except PromptTooLong:
        return 0.0
    return share
