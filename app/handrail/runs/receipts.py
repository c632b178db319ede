"""Proposes a form's values from a receipt. What the user said wins, and what is unclear is asked for."""

from collections.abc import Mapping
from typing import Any

from handrail.dialogue import events
from handrail.dialogue.state import Proposal
from handrail.receipts.details import Details, details_in
from handrail.receipts.scanning import scan
from handrail.routines.facts import input_origin
from handrail.routines.format import Input
from handrail.runs.run import Run
from handrail.store.files import is_file
from handrail.understanding.currencies import currency_for
from handrail.understanding.reading import Doubt


def read(run: Run, file: dict[str, Any]) -> Details:
    log, situation = run.log, run.situation
    log.emit(events.Progress(task=log.voice("reading_file", name=file["name"])))
    rows = scan(log.files.path(file), log.files.pictures(file), run.calls.cancel)
    if not rows:
        log.reply(log.voice("illegible", name=file["name"]))
    return details_in(rows, situation.today, situation.locale)


def fill(
    run: Run,
    file: dict[str, Any],
    details: Details,
    fills: Mapping[str, str],
    fields: Mapping[str, Input],
    record: dict[str, Any],
    group: str | None,
) -> None:
    voice, own = run.log.voice, run.pack.manifest.currency
    proposals = run.state.proposals[file["base64"]] = {}
    chooser = next((name for name, detail in fills.items() if detail == "currency"), None)
    if chooser:
        currency = currency_for(fields[chooser], details.currencies, own)
        is_foreign = currency is None or record.get(chooser, currency) != currency
    else:
        currency, is_foreign = own, bool(own and own not in details.currencies)
    for name, detail in fills.items():
        spec, found, origin = fields[name], details.found.get(detail), input_origin(group or name)
        if found is None or origin in run.facts.frozen:
            if details.found and not (
                found or group or name in record or detail == "currency" or spec.optional
            ):
                run.state.doubts.setdefault(origin, Doubt("not_printed"))
            continue
        value = currency if detail == "currency" else _as_input(found.value, spec)
        if detail == "total" and details.currencies and is_foreign:
            if record.get(name) is None:
                quote = f"{details.sign} {found.value:,.2f}"
                run.log.reply(voice("receipt_in_another_currency", name=file["name"], quote=quote))
        elif value is not None and record.get(name) is None and origin not in run.state.doubts:
            record[name] = value
            proposals[name] = Proposal(value=value, page=found.page, box=found.box)
        elif value is not None and record.get(name) not in (None, value) and detail != "merchant":
            printed, kept = (voice.value(each, spec, currency or own) for each in (value, record[name]))
            run.log.reply(voice("receipt_differs", name=file["name"], printed=printed, kept=kept))


def withdraw(run: Run, file: dict[str, Any], record: dict[str, Any], *, is_a_group: bool) -> None:
    """Takes back what a receipt gave, unless the user has changed it since."""
    for name, proposal in run.state.proposals.pop(file["base64"], {}).items():
        if record.get(name) == proposal.value and (is_a_group or input_origin(name) not in run.facts.frozen):
            del record[name]


def source_of(run: Run, record: Mapping[str, Any], name: str) -> events.Excerpt | None:
    """Where a record's value is printed, if it came from one of the record's files."""
    held = (each for value in record.values() for each in (value if isinstance(value, list) else [value]))
    for file in filter(is_file, held):
        proposal = run.state.proposals.get(file["base64"], {}).get(name)
        if proposal and proposal.value == record.get(name):
            picture = run.log.files.pictures(file) / f"{proposal.page}.png"
            return events.Excerpt(name=file["name"], picture=str(picture), box=proposal.box)
    return None


def _as_input(value: str | float, spec: Input) -> Any:
    if spec.choices:
        names = {str(name).lower(): key for key, aliases in spec.choices.items() for name in (key, *aliases)}
        return names.get(str(value).lower())
    if isinstance(value, float):
        return int(value) if value.is_integer() else None if spec.type == "integer" else value
    return value[:7] if spec.type == "month" else value
