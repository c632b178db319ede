"""Does ahead of a turn what it would wait for: prompts' states, calibration, and the draft being typed."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import suppress

from handrail.assistant.calibrating import Calibrating
from handrail.assistant.services import Services
from handrail.dialogue import events
from handrail.executor.interface import Calibrated, Preparing, Prompt, PromptTooLong
from handrail.questions import topics
from handrail.routines.format import Routine
from handrail.runs import results
from handrail.understanding import (
    branches,
    close_calls,
    conditions,
    form_prompt,
    parameters,
    passage_check,
    picks,
)
from handrail.understanding.candidates import names_of
from handrail.understanding.classifying import TOPICS, labelling, leaning
from handrail.understanding.filler import fill_by_code
from handrail.understanding.form import Form
from handrail.understanding.form_prompt import prompt_for
from handrail.understanding.reading import Context
from handrail.understanding.situation import MAX_MODEL_MESSAGE
from handrail.understanding.view import View

_SPACE = 0.75
"""Of the space for states. The rest is for what turns save, so that neither pushes the other out."""
_FIRST_ROUTINES = 20
_MOST_ROUTINES = 100
_RECENT_CONVERSATIONS = 50
_MOST_NAMES = 100
_REHEARSED = "2 items for $12.50 from 3 to 5 March, and last month's on Friday"
_FIRST_PROMPTS = [labelling(topic).prompt("") for topic in ("acts", "wanted")]
_READERS = (
    close_calls,
    form_prompt,
    conditions,
    branches,
    picks,
    parameters,
    topics,
    passage_check,
    results,
)
_SHARED: list[Prompt] = [labelling("changes").prompt(""), *(reader.PROMPT for reader in _READERS)]


class Warming:
    def __init__(self, services: Services) -> None:
        self._services, self._router = services, services.router
        self._uses: Counter[str] | None = None
        self._shares: dict[Prompt, float] = {}
        self._rehearsed: set[str] = set()
        self._calibrating: Calibrating | None = None

    def rehearse(self) -> None:
        """Runs the code of a first turn once: its patterns, locale data and the index load on first use."""
        with suppress(Exception):  # the turn that meets the same fault reports it
            self._router.guess(_REHEARSED)
            for routine in self._likeliest()[:3]:
                self._rehearse(routine)

    def build_states(self) -> Iterator[None]:
        """The likeliest first, until their space is used. None is built twice in one process."""
        executor, used = self._services.executor, 0.0
        if not (isinstance(executor, Preparing) and self._services.executor.device):
            return
        routines = self._likeliest()
        for topic in TOPICS:
            leaning(topic, _REHEARSED, self._services.situation())
            yield
        for routine in routines[:_FIRST_ROUTINES]:
            self._rehearse(routine)
            yield
        for prompt in self._prompts(routines):
            if prompt not in self._shares:
                self._shares[prompt] = yield from _built(prompt, executor)
            used += self._shares[prompt]
            if used >= _SPACE:
                return

    def calibrate(self) -> Iterator[None]:
        """For a model or a device that is new to this machine."""
        executor = self._services.executor
        if isinstance(executor, Calibrated) and executor.device and executor.calibration is None:
            self._calibrating = self._calibrating or Calibrating(executor)
            yield from (None for _ in self._calibrating.steps())

    def anticipate(self, draft: str, view: View) -> Iterator[None]:
        """Has the model read a request, an answer or a correction as far as it is typed."""
        executor = self._services.executor
        if len(draft) > MAX_MODEL_MESSAGE or not (
            isinstance(executor, Preparing) and self._services.executor.device
        ):
            return
        if view.running:
            # What another model is shown of the form's values depends on the whole message.
            if not (view.forms and self._services.executor.is_reader):
                return
            form, context = view.forms[0].form, view.context(0)
        elif (route := self._router.guess(draft)).decision != "none":
            form, context = Form.of(self._router.routines[route.routines[0]][1]), Context()
        else:
            return
        if form.blanks:
            yield
            yield from _built(prompt_for(form, ""), executor)
            executor.read_ahead(prompt_for(form, draft, context))

    def _likeliest(self) -> list[Routine]:
        """Those that recent conversations used, most often first, and then the packs' order."""
        if self._uses is None:
            journal = self._services.log.journal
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
        form = Form.of(routine)
        fill_by_code(form, _REHEARSED, self._services.situation())
        choices = (choice for spec in form.blanks.values() for choice in (spec.choices or {}).items())
        self._services.executor.embed(
            [name for choice in choices for name in names_of(*choice)][:_MOST_NAMES]
        )
        self._rehearsed.add(routine.id)

    def _prompts(self, routines: list[Routine]) -> Iterator[Prompt]:
        own = [list(_prompts_of(Form.of(routine))) for routine in routines]
        groups = [_FIRST_PROMPTS, *own[:_FIRST_ROUTINES], _SHARED, *own[_FIRST_ROUTINES:]]
        yield from dict.fromkeys(prompt for group in groups for prompt in group)


def _prompts_of(form: Form) -> Iterator[Prompt]:
    if form.blanks:
        yield prompt_for(form, "")
    for name, spec in form.fields.items():
        if spec.type == "group" and spec.many:
            yield from _prompts_of(form.inside(name))


def _built(prompt: Prompt, executor: Preparing) -> Generator[None, None, float]:
    """Yields until the prompt's state is saved, and returns its share of the space."""
    try:
        while (share := executor.prepare(prompt)) is None:
            yield
    except PromptTooLong:
        return 0.0
    return share
