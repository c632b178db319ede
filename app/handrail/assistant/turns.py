"""One message's way through: understand it, apply the commands, and carry out the effects."""

from dataclasses import replace
from typing import assert_never

from handrail.assistant.agenda import Agenda
from handrail.assistant.replies import Replies
from handrail.dialogue import effects as do
from handrail.dialogue import events
from handrail.dialogue.apply import Dialogue, apply
from handrail.dialogue.log import ConversationLog
from handrail.dialogue.state import ConversationState
from handrail.runs import asking, attached, open_question, values
from handrail.runs.errand import Errand
from handrail.runs.question_sources import FoundSource
from handrail.runs.values import Target
from handrail.understanding.commands import (
    Answer,
    Clarify,
    Command,
    SendAgain,
    Start,
    Unsupported,
    ValueCommand,
    Why,
)
from handrail.understanding.understand import understand
from handrail.understanding.view import Finished, Knowledge, View

_MOST_OFFERED = 4


def view_at_rest(state: ConversationState) -> View:
    view, last = View(), state.last
    if asked := state.choosing:
        why: Why = "explained" if asked.explained else "doubted" if asked.doubted else "close"
        view = replace(view, choosing=Clarify(tuple(asked.routines), asked.text, why))
    if last:
        stored = bool(last.changes)
        view = replace(view, last=Finished(last.routine, last.inputs, stored, last.attempted_write or stored))
    return view


def _with_files(
    commands: list[Command], text: str, state: ConversationState, knowledge: Knowledge
) -> list[Command]:
    """Files also say what a message is for. If its routine can't take them, those that can are offered."""
    routines = knowledge.router.routines
    takers = tuple(
        key
        for key, (_, each) in routines.items()
        if not each.hidden and attached.takes_all(each.inputs, state.attached)
    )
    match commands:
        case [Start(routine)] if routine not in takers and not state.choosing:
            has_room = attached.takes_all(routines[routine][1].inputs, state.attached[:1])
            kin = tuple(each for each in takers if has_room and routines[each][0] is routines[routine][0])
            return [Clarify(kin[:_MOST_OFFERED], text)] if kin else commands
        case [Clarify(offered, why="close")] if fitting := [each for each in offered if each in takers]:
            return [Start(fitting[0], text) if len(fitting) == 1 else Clarify(tuple(fitting), text)]
        case [Unsupported(for_another=False) | Clarify(why="close")] if takers:
            return [Clarify(takers[:_MOST_OFFERED], text)]
    return commands


class Turn:
    def __init__(self, log: ConversationLog, agenda: Agenda, replies: Replies) -> None:
        self._log, self._agenda, self._replies = log, agenda, replies
        self._errand, self._text = agenda.current, ""
        self._targets: list[Target] = open_question.targets(self._errand) if self._errand else []

    def take(self, text: str, knowledge: Knowledge, *, again: bool) -> bool:
        """False when the message is for what lies beneath the errand that it has ended."""
        state, errand, self._text = self._log.state, self._errand, text
        before = self._dialogue()
        commands = understand(text, before.view, knowledge)
        if again:  # the card beneath has not been on view, so this can't be consent to it
            commands = [each for each in commands if not isinstance(each, Answer | SendAgain)]
        if state.attached and not errand:
            commands = _with_files(commands, text, state, knowledge)
        after, effects = apply(before, commands)
        state.choosing, state.queue = after.choosing, list(after.queue)
        if errand:
            values.keep(errand.run, self._targets, before.view, after)
            errand.run.state.changed = list(after.changed)
            if any(isinstance(each, ValueCommand) for each in commands):
                errand.run.state.messages.append(text)
        for effect in effects:
            self._perform(effect)
        return do.ReadAgain() not in effects

    def view(self) -> View:
        return self._dialogue().view

    def _dialogue(self) -> Dialogue:
        state, errand = self._log.state, self._errand
        dialogue = Dialogue(view_at_rest(state))
        if errand:
            running = tuple(each.routine for each in state.errands)
            dialogue = values.dialogue_of(errand.run, open_question.view(errand, self._targets, running))
        return replace(
            dialogue,
            choosing=state.choosing,
            queue=tuple(state.queue),
            last=state.last,
            last_change=state.last_change,
        )

    def _perform(self, effect: do.Effect) -> None:
        log, replies = self._log, self._replies
        match effect:
            case do.Say(phrase, given):
                log.reply(log.voice(phrase, **given).strip())
            case do.Tell():
                self._tell(effect)
            case do.TellUnsupported(quote, nearest):
                replies.unsupported(quote, nearest)
            case do.TellSent(changes):
                text = log.voice("frozen", changes=asking.bullets(changes))
                log.emit(
                    events.Reply(
                        text=text, sensitive=bool(log.state.last and log.state.last.sensitive) or None
                    )
                )
            case do.Repeat(phrase, ended):
                text = log.voice(phrase, reply=ended.reply).strip()
                log.emit(events.Reply(text=text, sensitive=ended.sensitive or None))
            case do.TellNoted() | do.TellAssumed() | do.TellDoubt():
                values.tell(self._current().run, self._targets, effect)
            case do.Begin(routine, text, carried):
                self._agenda.begin(routine, text, carried)
            case do.AskWhich(request):
                replies.ask_which(request)
            case do.TakeQuestion(found, nearest):
                assert isinstance(found, FoundSource)
                replies.barred(found)
                if found.inquiry:
                    self._agenda.improvise(found.inquiry)
                else:
                    replies.unanswered(found, nearest)
            case do.Approve():
                open_question.approve(self._current())
            case do.Resend():
                open_question.resend(self._current())
            case do.Decide(holds):
                open_question.decide(self._current(), holds)
            case do.End(phrase):
                open_question.give_up(self._current(), phrase)
            case do.ReadAgain():
                self._agenda.drop_ended()
            case _:
                assert_never(effect)

    def _tell(self, effect: do.Tell) -> None:
        if effect.what == "help":
            self._replies.capabilities()
        elif effect.what == "handover":
            offer = self._replies.handover(self._text, self._errand.run if self._errand else None)
            if offer and self.view().can_start(offer.routine):
                self._agenda.put_first(offer)
        elif effect.what == "routine":
            self._replies.explain(effect.routine)
        else:
            self._log.reply(open_question.reason(self._current()))

    def _current(self) -> Errand:
        assert self._errand, "`apply` asks for this only in an errand"
        return self._errand
