"""Reads one message, once, into commands. It changes nothing."""

from handrail.language.acts import Act, act_of, means_all
from handrail.language.markers import markers
from handrail.understanding import bare_values, field_changes, interruptions, requests
from handrail.understanding.commands import (
    Answer,
    Cancel,
    Command,
    Explain,
    Handover,
    Remark,
    SendAgain,
    Set,
    Status,
)
from handrail.understanding.currencies import with_currencies
from handrail.understanding.view import Knowledge, View

_BARE: dict[Act, Command] = {
    Act.YES: Answer(True),
    Act.NO: Answer(False),
    Act.SEND_AGAIN: SendAgain(),
    Act.CANCEL: Cancel(),
    Act.REPEAT: Explain("again"),
    Act.WHY: Explain("why"),
    Act.HELP: Explain("help"),
    Act.STATUS: Status(),
    Act.HUMAN: Handover(),
    Act.GREETING: Remark("greeting"),
    Act.THANKS: Remark("thanks"),
    Act.UNSURE: Remark("unsure"),
    Act.NEITHER: Remark("neither"),
}


def understand(text: str, view: View, knowledge: Knowledge) -> list[Command]:
    return with_currencies(_commands(text, view, knowledge), text, view, knowledge.situation)


def _commands(text: str, view: View, knowledge: Knowledge) -> list[Command]:
    if view.waiting == "opening":
        return field_changes.read(text, view, knowledge.situation)
    act = (
        None
        if text.strip().removeprefix("/") in knowledge.router.routines and not view.running
        else act_of(text)
    )
    if view.waiting == "request":
        chosen = requests.chosen(text, act, view, knowledge)
        return chosen or ([_BARE[act]] if act else requests.read(text, view, knowledge))
    if view.waiting == "nothing":
        return [Cancel()] if act is Act.CANCEL else []
    if commands := bare_values.read(text, act, view, knowledge.situation):
        return commands
    passes = act in (Act.NO, Act.NEITHER, Act.UNSURE) or means_all(text)
    if passes and view.asked and not view.forms[0].form.fields[view.asked].required:
        return [Set(view.asked, None)]
    if act is Act.THANKS and view.waiting == "consent":  # "perfect, thanks" may agree
        act = None if markers(text, "affirmation") else act
    return [_BARE[act]] if act else interruptions.read(text, view, knowledge)
