"""From the packs to the requests of each split."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.suite import Suite
from handrail.language.words import words
from handrail.models.progress import Progress
from handrail.research.distilling.editing import leaves
from handrail.research.distilling.forms import form_of
from handrail.research.distilling.lessons import situation_of
from handrail.research.distilling.paraphrases import Rejected, paraphrase_of
from handrail.research.distilling.requests import SPLITS, Request, Split
from handrail.research.distilling.seeds import seeds_of
from handrail.research.distilling.splits import dealt, skeleton
from handrail.research.distilling.teacher import Teacher
from handrail.research.distilling.varying import Varier
from handrail.research.distilling.vocabulary import vocabulary_of
from handrail.research.distilling.wordings import language_of
from handrail.understanding.candidates import is_free_text

KEPT = "kept"
_SHARES: dict[Split, float] = {"train": 0.67, "validation": 0.1, "test": 0.23}
_TRIES_FOR_EACH = 8


@dataclass
class _Source:
    """One routine's templates."""

    varier: Varier
    templates: dict[Split, list[Request]]

    @property
    def weight(self) -> float:
        """More inputs need more practice, and most of all those that code can't read alone."""
        specs = [spec for _, spec in leaves(self.varier.form.fields)]
        return 0.4 + sum(2 if is_free_text(spec) or spec.type == "boolean" else 1 for spec in specs)

    def some_template(self, split: Split, draw: random.Random) -> Request:
        templates = self.templates[split]
        weights = [_weight(each) for each in templates]
        return draw.choices(templates, weights)[0]


@dataclass
class Generator:
    teacher: Teacher
    seed: int
    on_progress: Progress
    paraphrases: Counter[str] = field(default_factory=Counter)
    """How many were kept, and how many rejected for each reason."""
    duplicates: int = 0
    _sources: dict[str, _Source] = field(default_factory=dict)

    def study(self, suites: Sequence[Suite]) -> None:
        routines = [
            (suite, routine)
            for suite in suites
            for routine in suite.pack.routines.values()
            if not routine.hidden
        ]
        for done, (suite, routine) in enumerate(routines):
            self.on_progress("Reading the routines", done, len(routines))
            form, situation = (
                form_of(suite, routine),
                situation_of(Setting(), suite.pack, self.teacher.executor),
            )
            seeds = seeds_of(suite, routine, form, self.teacher)
            vocabulary = vocabulary_of(suite, routine.id, form, seeds, self.teacher, situation)
            pairs = dealt(form, seeds, self._draw(routine.id))
            templates = {split: [seed for own, seed in pairs if own == split] for split in SPLITS}
            self._sources[routine.id] = _Source(Varier(form, vocabulary, situation), templates)

    def paraphrase(self, count: int) -> None:
        """A rewording that is kept becomes one more wording of its template."""
        kept = []
        for number in range(count):
            self.on_progress("Paraphrasing", number, count)
            draw = self._draw(f"paraphrase {number}")
            split = draw.choices(SPLITS, (0.55, 0.13, 0.32))[0]
            if (source := self._some_source(split, draw)) is None:
                continue
            request = source.varier.vary(source.some_template(split, draw), split, draw, plain=True)
            # A value with no words of its own couldn't be looked for afterwards.
            if request is None or any(each.start == each.end for each in request.opening.mentions):
                continue
            text = self.teacher.reword(request.opening.text, language_of(request.opening.text))
            try:
                reworded = paraphrase_of(request, text, source.varier.form, source.varier.situation)
            except Rejected as reason:
                self.paraphrases[str(reason)] += 1
            else:
                self.paraphrases[KEPT] += 1
                kept.append((source.templates[split], reworded))
        for templates, reworded in kept:
            templates.append(reworded)

    def requests(self, count: int) -> dict[Split, list[Request]]:
        """Fewer, when the packs don't allow so many different ones."""
        made: dict[Split, list[Request]] = {split: [] for split in SPLITS}
        said: set[str] = set()
        owners: dict[tuple[str, str], Split] = {}
        for split in SPLITS:
            wanted, draw = max(round(count * _SHARES[split]), 1), self._draw(split)
            for _ in range(wanted * _TRIES_FOR_EACH):
                self.on_progress("Making requests", sum(map(len, made.values())), count)
                if len(made[split]) == wanted or (source := self._some_source(split, draw)) is None:
                    break
                template = source.some_template(split, draw)
                as_written = _wording(template) not in said and draw.random() < 0.3
                request = template if as_written else source.varier.vary(template, split, draw)
                if request is None:
                    continue
                # Rewordings of two templates can meet.
                owner = owners.setdefault((request.routine, skeleton(request.opening)), split)
                if _wording(request) in said or owner != split:
                    self.duplicates += 1
                else:
                    said.add(_wording(request))
                    made[split].append(request)
        return made

    def varier(self, routine: str) -> Varier:
        return self._sources[routine].varier

    def _some_source(self, split: Split, draw: random.Random) -> _Source | None:
        sources = [source for source in self._sources.values() if source.templates[split]]
        return draw.choices(sources, [source.weight for source in sources])[0] if sources else None

    def _draw(self, purpose: str) -> random.Random:
        """One for each purpose, so that asking for more leaves the teacher's earlier work of use."""
        return random.Random(f"{self.seed} {purpose}")


def _weight(template: Request) -> float:
    """Paraphrases read most naturally. One with an unknown input teaches little."""
    language = 0.3 if language_of(template.opening.text) == "zh" else 1
    return (0.1 if template.unknown else 1) * language * (2.5 if template.paraphrased else 1)


def _wording(request: Request) -> str:
    return " ".join(word.text for word in words(request.opening.text))
