"""Lessons in choosing among the routines that are nearest to a message."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from handrail.executor.interface import Executor
from handrail.research.distilling.lessons import Lesson, close_call
from handrail.research.distilling.requests import Request, Split
from handrail.research.distilling.wordings import general, language_of, share
from handrail.routines.format import Routine
from handrail.understanding.routing import passages_of

_SHORTLIST = 3
_SHARE = 0.15
_NONE_FITS = 0.15


class CloseCalls:
    def __init__(self, routines: Sequence[Routine], executor: Executor) -> None:
        self._executor, self._routines = executor, {routine.id: routine for routine in routines}
        self._vectors = {
            routine.id: np.array(
                executor.embed([each.text for each in passages_of(routine) if each.is_request])
            )
            for routine in routines
        }

    def lessons(self, requests: Sequence[Request], split: Split, draw: random.Random) -> Iterator[Lesson]:
        """For a share of the requests, taken evenly from the routines, and for some idle talk."""
        counts = Counter(request.routine for request in requests)
        each_routine = _SHARE * len(requests) / max(len(counts), 1)
        chosen = [each for each in requests if draw.random() < each_routine / counts[each.routine]]
        cases: list[tuple[str, list[Routine], Routine | None]] = []
        for request in chosen:
            text, meant = request.opening.text, self._routines[request.routine]
            rivals = [routine for routine in self._nearest(text) if routine is not meant]
            # The nearest rival goes too, since it may well fit when the right one is absent.
            if draw.random() < _NONE_FITS and len(rivals) > _SHORTLIST:
                cases.append((text, rivals[1 : _SHORTLIST + 1], None))
            else:
                cases.append((text, [meant, *rivals[: _SHORTLIST - 1]], meant))
        for language in dict.fromkeys(language_of(each.opening.text) for each in chosen):
            talk = share(general(language)["idle_talk"], split)
            cases += [(text, self._nearest(text)[:_SHORTLIST], None) for text in talk]
        yield from filter(None, (close_call(*case) for case in cases))

    def _nearest(self, text: str) -> list[Routine]:
        vector = np.array(self._executor.embed([text])[0])
        return sorted(self._routines.values(), key=lambda each: -(self._vectors[each.id] @ vector).max())
