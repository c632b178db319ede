"""What commands do to a conversation. Pure: the result follows from the arguments alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any, assert_never

from handrail.dialogue import effects as do
from handrail.dialogue.effects import Effect
from handrail.dialogue.state import Ended, Heard, Request, Unused
from handrail.language.days import add_months
from handrail.language.durations import add_working_days
from handrail.routines.functions import exact
from handrail.understanding import commands as said
from handrail.understanding.commands import Command
from handrail.understanding.reading import Doubt
from handrail.understanding.view import OpenForm, View

_MOST_HEARD = 12


@dataclass(frozen=True)
class Dialogue:
    """The part of a conversation's state that a message can change or ask about."""

    view: View
    heard: tuple[Heard, ...] = ()
    """The messages that gave the current errand its values."""
    changed: tuple[str, ...] = ()
    """The fields whose values the latest message changed."""
    sent: tuple[str, ...] = ()
    """The changes that the current errand has made."""
    choosing: Request | None = None
    queue: tuple[Request, ...] = ()
    last: Ended | None = None
    last_change: Ended | None = None


_Result = tuple[Dialogue, list[Effect]]


def apply(state: Dialogue, commands: Sequence[Command]) -> _Result:
    before, effects = state, list[Effect]()
    state = replace(state, changed=(), choosing=None)
    for command in commands:
        started = any(isinstance(each, do.Begin | do.AskWhich) for each in effects)
        state, more = _one(state, command, before.choosing, started=started)
        effects += [each for each in more if each not in effects]
    return state, effects + _acknowledgement(before, state)


def _one(state: Dialogue, command: Command, choosing: Request | None, *, started: bool) -> _Result:
    match command:
        case said.Start(routine, text, carried):
            if started:
                return replace(state, queue=(*state.queue, Request(text=text, routines=[routine]))), []
            return state, [do.Begin(routine, text, carried)]
        case said.Clarify(routines, text, why):
            flags = {
                "explained": why == "explained",
                "unsure": why == "unanswered",
                "doubted": why == "doubted",
            }
            request = Request(text=text, routines=list(routines), **flags)
            if started:
                return replace(state, queue=(*state.queue, request)), []
            return replace(state, choosing=request), [do.AskWhich(request)]
        case said.Set(name, value, form, assumed):
            state, effects = _set(state, form, name, value)
            taken = assumed and not effects and name in state.view.forms[form].values
            return state, [do.TellAssumed(assumed, value)] if taken else effects
        case said.Shift():
            return _shift(state, command)
        case said.Pick():
            return _pick(state, command)
        case said.Unclear(name, doubt, form):
            return _doubt(state, form, name, doubt)
        case said.Used():
            return _note(state, command), []
        case said.Ask(question, nearest):
            return state, [do.TakeQuestion(question, nearest)]
        case said.Unsupported(quote, nearest, for_another):
            return state, [do.Say("only_own") if for_another else do.TellUnsupported(quote, nearest)]
        case said.Handover():
            return state, [do.Tell("handover")]
        case said.Explain("help" | "routine" as what, routine):
            return state, [do.Tell(what, routine)]
        case said.Status():
            return state, _status(state)
        case said.MoveOn():
            return state, [do.End("question_dropped"), do.ReadAgain()]
        case said.Amend():
            return state, [do.TellSent(tuple(state.last.changes if state.last else ()))]
        case said.Remark("greeting" | "thanks" as kind):
            return state, [do.Say(kind)]
        case said.Answer() | said.SendAgain() | said.Cancel() | said.Explain() | said.Remark():
            if state.view.running:
                return state, _in_an_errand(state, command)
            return (
                _while_choosing(state, command, choosing) if choosing else (state, _at_rest(state, command))
            )
        case _:
            assert_never(command)


def _in_an_errand(state: Dialogue, command: Command) -> list[Effect]:
    """Whatever doesn't settle the open question leads to its being put again."""
    match state.view.waiting, command:
        case _, said.Cancel():
            return [do.End()]
        case "consent", said.Answer(yes):
            return [do.Approve() if yes else do.End()]
        case "resend", said.SendAgain():
            return [do.Resend()]
        case "resend", said.Answer():
            return [do.Say("unknown_choose")]
        case "retry", said.Answer(False):
            return [do.End()]
        case "retry", said.Answer() | said.SendAgain():
            return []
        case "condition", said.Answer(yes):
            return [do.Decide(yes)]
        case _, said.Explain(what):
            return [do.Tell("why")] if what == "why" else []
        case _, said.Remark("unsure"):
            return [do.Say("unsure")]
        case "value", said.Remark("neither"):
            return [do.Say("only_these")]
        case waiting, _:
            return [do.Say("not_understood_confirmation" if waiting == "consent" else "not_understood")]


def _while_choosing(state: Dialogue, command: Command, choosing: Request) -> _Result:
    match command:
        case said.Explain() | said.Remark("unsure"):
            return replace(state, choosing=choosing), [do.AskWhich(choosing)]
        case said.Remark("neither") if not choosing.explained:
            return state, [do.Tell("help")]
        case _:
            return state, [do.Say("nothing_open")]


def _at_rest(state: Dialogue, command: Command) -> list[Effect]:
    last = state.last
    match command:
        case said.Explain() if last:
            return [do.Repeat("verbatim", last)]
        case said.Cancel() | said.Answer(False) if last and last.changes:
            return [do.TellSent(tuple(last.changes))]
        case said.Answer(True) if last:
            return [do.Say("greeting")]
        case _:
            return [do.Say("nothing_open")]


def _status(state: Dialogue) -> list[Effect]:
    """The truth about the latest write, whatever has come since."""
    change, last = state.last_change, state.last
    earlier: list[Effect] = []
    if change and (change.changes or change.outcome == "unknown"):
        earlier = [do.Repeat("status_earlier", change)]
    if state.view.waiting == "resend":
        return [do.Say("status_unknown", {"reply": ""})]
    if state.view.running:
        return [*earlier, do.Say("status_this_open")] if earlier else [do.Say("status_open")]
    if last is None:
        return [do.Say("nothing_open")]
    if earlier and last.attempted_write and not last.changes and last.outcome != "unknown":
        return [*earlier, do.Repeat("status_latest", last)]
    told = change if change and (earlier or last.outcome == "done") and not last.attempted_write else last
    stored = told.outcome == "done" and bool(told.changes)
    phrase = "status_unknown" if told.outcome == "unknown" else "status_done" if stored else "status_not_done"
    return [do.Repeat(phrase, told)]


def _set(state: Dialogue, form: int, name: str, value: Any) -> _Result:
    opened = state.view.forms[form]
    if opened.values.get(name) != value and name in opened.frozen:
        return state, [do.TellSent(state.sent)]
    values = {key: each for key, each in {**opened.values, name: value}.items() if each is not None}
    doubts = {key: each for key, each in opened.doubts.items() if key != name}
    if opened.values.get(name) != value:
        state = replace(
            state, heard=tuple(_outdated(each, name) for each in state.heard), changed=(*state.changed, name)
        )
    return _with(state, form, replace(opened, values=values, doubts=doubts)), []


def _outdated(heard: Heard, name: str) -> Heard:
    """A field's new value replaces the words that gave the old one, and settles those that might have."""
    sources = {field: spans for field, spans in heard.sources.items() if field != name}
    replaced = set(heard.sources.get(name, ())).difference(*sources.values())
    unused = [each for each in heard.unused if name not in each.fields]
    return Heard(
        text=heard.text,
        used=[span for span in heard.used if span not in replaced],
        unused=unused,
        sources=sources,
    )


def _shift(state: Dialogue, shift: said.Shift) -> _Result:
    opened = state.view.forms[shift.form]
    if opened.frozen & set(shift.fields):
        return state, [do.TellSent(state.sent)]
    try:
        moved = {
            name: _moved(opened.values[name], opened.form.fields[name].type, shift) for name in shift.fields
        }
    except (OverflowError, ValueError):
        return _doubt(state, shift.form, shift.fields[0], Doubt("unclear"))
    for name, value in moved.items():
        state, _ = _set(state, shift.form, name, value)
    return state, []


def _moved(value: Any, kind: str, shift: said.Shift) -> Any:
    if kind == "time":
        before = datetime.strptime(value, "%H:%M")
        after = before + timedelta(minutes=shift.amount)
        if after.date() != before.date():
            raise ValueError("the day would change too")
        return f"{after:%H:%M}"
    if kind != "date":
        total = exact(value) + exact(shift.amount)
        return int(total) if total == int(total) else float(total)
    day, count = date.fromisoformat(value), int(shift.amount)
    if shift.unit == "month":
        return add_months(day, count).isoformat()
    return (
        add_working_days(day, count) if shift.unit == "working day" else day + timedelta(count)
    ).isoformat()


def _pick(state: Dialogue, pick: said.Pick) -> _Result:
    opened = state.view.forms[pick.form]
    if not opened.form.fields[pick.field].many:
        return _set(state, pick.form, pick.field, pick.values[0])
    every = [option.value for option in opened.options[pick.field]]
    held = opened.values.get(pick.field)
    kept = {
        "only": list(pick.values),
        "add": [*(held or ()), *pick.values],
        "remove": [value for value in held or every if value not in pick.values],
    }[pick.how]
    if not kept:
        return _doubt(state, pick.form, pick.field, Doubt("unclear"))
    return _set(state, pick.form, pick.field, [value for value in every if value in kept])


def _doubt(state: Dialogue, form: int, name: str, doubt: Doubt) -> _Result:
    """The field is cleared and asked for: a value that the user may have just changed is no longer safe."""
    opened = state.view.forms[form]
    name, *inside = [name] if name in opened.form.fields else name.split(".")
    if name in opened.frozen:
        return state, [do.TellSent(state.sent)] if name in opened.values else []
    is_group = opened.form.fields[name].type == "group"
    if is_group and not inside and name in opened.values and name not in state.changed:
        return state, [do.TellDoubt(doubt)]
    values = dict(opened.values) if is_group and not inside else _without(opened.values, [name, *inside])
    return _with(state, form, replace(opened, values=values, doubts={**opened.doubts, name: doubt})), []


def _without(values: Mapping[str, Any], path: list[str]) -> dict[str, Any]:
    name, *inside = path
    kept = {key: each for key, each in values.items() if key != name}
    return kept | {name: _without(values[name], inside)} if inside and name in values else kept


def _note(state: Dialogue, used: said.Used) -> Dialogue:
    """A message that is read again, for a pick or an open argument, adds to what was used of it."""
    unused = [
        Unused(
            start=each.words.start,
            end=each.words.end,
            quote=used.text[each.clause.start : each.clause.end],
            fields=list(each.fields),
        )
        for each in used.unused
    ]
    spans = [(each.start, each.end) for each in used.used]
    earlier = next((each for each in state.heard if each.text == used.text), None)
    if earlier:
        spans, unused = [*earlier.used, *spans], earlier.unused or unused * (not earlier.used)
    if not used.text.strip():
        return state
    left = [each for each in unused if not any(each.start < end and start < each.end for start, end in spans)]
    sources = {name: [(each.start, each.end) for each in found] for name, found in used.sources.items()}
    heard = Heard(
        text=used.text,
        used=sorted(set(spans)),
        unused=left,
        sources=(earlier.sources if earlier else {}) | sources,
    )
    others = [each for each in state.heard if each is not earlier]
    kept = [each for each in others[:-_MOST_HEARD] if each.unused] + others[-_MOST_HEARD:]
    return replace(state, heard=(*kept, heard))


def _acknowledgement(before: Dialogue, after: Dialogue) -> list[Effect]:
    """When the same question comes again, the user must see that the message was heard."""
    asked = before.view.asked
    if not asked or asked in after.changed or after.view.forms[0].doubts.get(asked):
        return []
    return [
        do.TellNoted(index, taken)
        for index, opened in enumerate(after.view.forms)
        if (taken := _taken(opened, before.view.forms[index].values))
    ]


def _taken(opened: OpenForm, before: Mapping[str, Any]) -> dict[str, Any]:
    fields = opened.form.fields
    return {
        name: value
        for name, value in opened.values.items()
        if before.get(name) != value and not fields[name].source
    }


def _with(state: Dialogue, index: int, opened: OpenForm) -> Dialogue:
    forms = tuple(opened if place == index else each for place, each in enumerate(state.view.forms))
    return replace(state, view=replace(state.view, forms=forms))
