"""`python -m handrail.demo hr|fin --database PATH` serves one of the demo's systems over stdio."""

import datetime as dt
from pathlib import Path

import click

from handrail.demo.records import Database
from handrail.demo.seed import DEFAULT_USER
from handrail.demo.server import SYSTEMS, build_server
from handrail.errors import HandrailError


@click.command()
@click.argument("system", type=click.Choice(list(SYSTEMS)))
@click.option("--database", required=True, type=Path, help="The SQLite file. It is made if missing.")
@click.option("--today", type=click.DateTime(["%Y-%m-%d"]), help="Pins the date; default: the real one.")
@click.option("--user", default=DEFAULT_USER, show_default=True, help="The signed-in employee's id.")
@click.option("--name", help="The signed-in employee's name.")
def main(system: str, database: Path, today: dt.datetime | None, user: str, name: str | None) -> None:
    """Serve the demo company's HR or finance tools over MCP. All of its data is made up."""
    try:
        server = build_server(system, Database(database, today.date() if today else None), user, name)
    except HandrailError as error:
        raise click.ClickException(str(error)) from None
    server.run()


if __name__ == "__main__":
    main()
