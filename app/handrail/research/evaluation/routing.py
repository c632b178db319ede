"""The trials of routing on CLINC150."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.sandbox import borrowed, sandboxed
from handrail.authoring.trials.stub_tools import Script, StubTools
from handrail.executor.interface import Executor
from handrail.packs.files import digest_of
from handrail.packs.reader import read_pack
from handrail.research.evaluation.plan import HANDRAIL, Plan, Trial
from handrail.research.evaluation.scores import Score, costed
from handrail.research.public_sets.clinc import read_clinc
from handrail.wiring import Session

TABLE = "CLINC150 work"


class Routing:
    def __init__(self, folder: Path, executor: Executor, closing: ExitStack) -> None:
        self._clinc, self._executor = read_clinc(folder), executor
        self._closing = closing.enter_context(ExitStack())
        self._sessions: dict[int, Session] = {}

    def trials(self, plan: Plan) -> Iterator[Trial]:
        for seed in range(plan.draws if HANDRAIL in plan.modes else 0):
            digest = digest_of(self._clinc.pack_files(seed))
            for number, (text, intent) in plan.sample(list(enumerate(self._clinc.messages)), HANDRAIL):
                run = partial(self._route, seed, text, intent)
                yield Trial(
                    TABLE, HANDRAIL, f"draw {seed + 1}, message {number + 1}", (digest, text, intent), run
                )

    def _route(self, seed: int, text: str, intent: str | None) -> Score:
        route, cost = costed(self._executor, partial(self._session(seed).route, text))
        ran, found = route.decision == "run", route.decision != "none" and intent in route.routines
        shares = {"Out of scope, and ran none": [not ran]}
        if intent:
            shares = {
                "Ran or offered the right routine": [found],
                "Ran a wrong one": [ran and not found],
                "Needed the question": [route.decision == "clarify"],
            }
        transcript = [f"> {text}", f"{route.decision}: {', '.join(route.routines)}"]
        return Score(found if intent else not ran, shares, turns=[cost], transcript=transcript)

    def _session(self, seed: int) -> Session:
        if seed not in self._sessions:
            self._closing.close()
            files, tools = self._clinc.pack_files(seed), StubTools({}, Script([], Setting()))
            pack = read_pack(files, "CLINC150")[0]
            sandbox = sandboxed(pack, files, tools, Setting(), lambda _: None, borrowed(self._executor))
            self._sessions = {seed: self._closing.enter_context(sandbox)}
        return self._sessions[seed]
