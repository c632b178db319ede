"""Says where a first message would go, and runs nothing."""

from dataclasses import replace

from handrail.assistant.reception import decide
from handrail.runs.desk import Desk
from handrail.runs.triage import consider
from handrail.understanding.routing import Route, Router


def forecast(text: str, router: Router, desk: Desk) -> Route:
    route, several = decide(text, router, desk)
    question = None if several or route.decision == "none" else consider(text, route, router, desk)
    if question is None:
        return route
    return replace(route, decision="none" if question.inquiry or question.barred else "clarify")
