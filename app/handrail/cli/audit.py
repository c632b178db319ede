"""`handrail audit`."""

import csv
import json
from typing import Any

import click

from handrail.cli.home import open_database
from handrail.errors import HandrailError
from handrail.exporting import spreadsheet_text
from handrail.store.audit import AuditLog

COLUMNS = (
    *(
        "sequence",
        "at",
        "event",
        "user",
        "conversation",
        "run",
        "pack",
        "version",
        "digest",
        "routine",
        "step",
    ),
    *("model", "tool", "write", "arguments", "verdict", "rules", "cause", "approved", "outcome", "hash"),
)


@click.group()
def audit() -> None:
    """Export and verify the audit log."""


@audit.command()
@click.option("--format", "form", type=click.Choice(["jsonl", "csv"]), default="jsonl", show_default=True)
@click.option("--output", "-o", type=click.Path(allow_dash=True), default="-", help="A file to write to.")
def export(form: str, output: str) -> None:
    """Write every entry, oldest first."""
    with open_database() as database:
        entries = list(AuditLog(database).entries())
    try:
        with click.open_file(output, "w", encoding="utf-8") as file:
            if form == "csv":
                rows = ([_cell(entry.get(column, "")) for column in COLUMNS] for entry in entries)
                csv.writer(file, lineterminator="\n").writerows([COLUMNS, *rows])
            else:
                file.writelines(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)
            file.flush()
    except BrokenPipeError:  # click ends quietly, as after `| head`
        raise
    except OSError as error:
        raise HandrailError(
            f"The export to {output} is incomplete ({error.strerror}). Choose another place."
        ) from None


@audit.command()
def verify() -> None:
    """Check that no entry was changed or lost."""
    with open_database() as database:
        click.echo(f"The audit log is intact: {AuditLog(database).verify()} entries.")


def _cell(value: Any) -> str:
    return spreadsheet_text(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
