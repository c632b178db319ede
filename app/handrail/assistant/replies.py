"""Words the replies that are about the routines rather than part of one."""

from collections.abc import Sequence

from handrail.assistant.overview import routines_for
from handrail.dialogue import events
from handrail.dialogue.log import ConversationLog
from handrail.dialogue.state import ErrandState, Request
from handrail.routines.format import ReplyStep
from handrail.runs import asking, handover, policies
from handrail.runs.calls import Calls
from handrail.runs.question_sources import FoundSource
from handrail.runs.run import Run
from handrail.runs.workplace import Workplace
from handrail.understanding.routing import Router

_LISTED_ROUTINES = 30
_LONGEST_QUOTE = 80


class Replies:
    def __init__(self, log: ConversationLog, router: Router, workplace: Workplace, calls: Calls) -> None:
        self._log, self._router, self._workplace, self._calls = log, router, workplace, calls

    def ask_which(self, request: Request) -> None:
        voice = self._log.voice
        ids = [each for each in request.routines if each in self._router.routines]
        names = self._names(ids)
        if len(names) == 1:
            phrase = (
                "start_offer" if request.explained else "doubted_request" if request.doubted else "is_this_it"
            )
            prompt = text = voice(phrase, name=names[0], quote=_shortened(request.text))
            choices = asking.yes_or_no(voice)
        else:
            prompt = voice("or_which_routine" if request.unsure else "which_routine")
            text = asking.numbered(prompt, names)
            choices = [events.Choice(label=label, answer=label) for label in (*names, voice("none_of_these"))]
        self._log.emit(
            events.Question(text=text, prompt=prompt, kind="routine", routines=ids, choices=choices)
        )

    def unsupported(self, quote: str, nearest: Sequence[str]) -> None:
        lines = [self._log.voice("declined_request", quote=_shortened(quote)), *self._nearest(nearest)]
        self._log.emit(events.Reply(text=" ".join(lines), unmet=True))

    def unanswered(self, found: FoundSource, nearest: Sequence[str]) -> None:
        voice = self._log.voice
        lines = [voice("no_permitted_answer" if found.barred else "no_answer")]
        lines += [voice("sources_offline", names=voice.listing(found.offline))] if found.offline else []
        text = " ".join([*lines, *self._nearest(() if found.barred else nearest)])
        self._log.emit(events.Reply(text=text, certainty="none"))

    def barred(self, found: FoundSource) -> None:
        for each in found.barred:
            self._log.emit(policies.notice(each, self._log.voice, "", ""))

    def capabilities(self) -> None:
        voice, names = (
            self._log.voice,
            self._names([each.id for each in routines_for(self._router, self._workplace)]),
        )
        if len(names) > _LISTED_ROUTINES:
            names[_LISTED_ROUTINES:] = [
                voice("more_rows", count=len(names) - _LISTED_ROUTINES, total=len(names))
            ]
        text = voice("capabilities", routines=asking.bullets(names)) if names else voice("no_routines")
        self._log.emit(events.Reply(text=text, unmet=True))

    def handover(self, text: str, run: Run | None) -> ErrandState | None:
        """Names the contact. Returns the errand that offers to mail them, where that is possible."""
        voice, state = self._log.voice, self._log.state
        packs = [run.pack] if run and run.pack.manifest.handover else self._workplace.shelf.packs()
        contacts = dict.fromkeys(
            voice.text(pack.manifest.handover) for pack in packs if pack.manifest.handover
        )
        self._log.reply("\n".join(contacts) or voice("handover"))
        # What was typed into an errand with sensitive fields stays out of the mail.
        about = voice.text(run.routine.name) if run and not run.tracker.sensitive.held else ""
        return handover.offer(
            text, about, packs, self._calls.connections.mailers(), state, self._workplace, voice
        )

    def explain(self, routine_id: str) -> None:
        """How an errand goes, from the routine itself."""
        voice, routine = self._log.voice, self._router.routines[routine_id][1]
        lines = [voice("how_to", name=voice.text(routine.name), description=voice.text(routine.description))]
        if needed := [
            voice.label(name, spec).lower() for name, spec in routine.open_inputs.items() if spec.required
        ]:
            lines.append(voice("how_to_needs", inputs=voice.listing(needed)))
        if steps := [
            voice.text(step.name) for step in routine.steps if step.name and not isinstance(step, ReplyStep)
        ]:
            lines.append(voice("how_to_steps", steps=" → ".join(steps)))
        self._log.reply("\n".join([*lines, voice("how_to_promise")]))

    def _nearest(self, ids: Sequence[str]) -> list[str]:
        voice, names = self._log.voice, self._names(ids)
        return [voice("nearest_routines", routines=voice.listing(names))] if names else []

    def _names(self, ids: Sequence[str]) -> list[str]:
        routines = self._router.routines
        return [self._log.voice.text(routines[each][1].name) for each in ids if each in routines]


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]}…"
