"""`handrail history`."""

import click

from handrail.cli.home import open_database
from handrail.store.journal import Journal


@click.group()
def history() -> None:
    """List and delete conversations."""


@history.command("list")
def list_() -> None:
    """List conversations, newest first."""
    with open_database() as database:
        for each in Journal(database).conversations():
            title = "".join(character for character in each.title if character.isprintable())
            unfinished = "  [unfinished]" if each.unfinished else ""
            click.echo(f"{each.id}  {each.updated.astimezone():%Y-%m-%d %H:%M}  {title}{unfinished}")


@history.command()
@click.argument("conversation", metavar="last|ID")
def delete(conversation: str) -> None:
    """Erase a conversation from the disk. The audit log keeps its calls."""
    with open_database() as database:
        journal = Journal(database)
        found = journal.find(conversation)
        journal.delete(found)
    click.echo(f"Deleted {found}.")
