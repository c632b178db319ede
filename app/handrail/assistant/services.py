"""The long-lived parts of a session. It hands each run and each turn only the ones that it needs."""

from dataclasses import dataclass

from handrail.dialogue import events
from handrail.dialogue.log import ConversationLog
from handrail.dialogue.state import ErrandState
from handrail.executor.interface import Executor
from handrail.runs.calls import Calls
from handrail.runs.question_sources import QuestionSources
from handrail.runs.run import Run
from handrail.runs.workplace import Workplace
from handrail.understanding.routing import Router
from handrail.understanding.situation import Situation
from handrail.understanding.view import Knowledge


@dataclass(frozen=True)
class Services:
    log: ConversationLog
    workplace: Workplace
    calls: Calls
    router: Router
    executor: Executor
    locale: str

    def situation(self, currency: str | None = None) -> Situation:
        def report(message: str) -> None:
            self.log.emit(events.Error(message=message))

        return Situation(self.executor, self.workplace.today(), self.locale, currency, report)

    def run(self, state: ErrandState, resumed: bool) -> Run:
        return Run(self.log, self.workplace, self.calls, self.situation, state, resumed)

    def knowledge(self, run: Run | None) -> Knowledge:
        router, situation = self.router, run.situation if run else self.situation()
        sources = QuestionSources(self.log, self.workplace, self.calls, self.situation(), router)
        return Knowledge(
            router, sources, situation, lambda routine: self.workplace.user(router.routines[routine][0])
        )

    def take_up_packs(self) -> None:
        shelf = self.workplace.shelf
        packs = shelf.packs()
        self.router.use(packs)
        self.workplace.sources.use(packs, shelf.guarding())
