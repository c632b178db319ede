"""`handrail pack`: the packs of this home."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from handrail import paths
from handrail.cli import pack_check, pack_publishing, pack_test
from handrail.cli.home import open_shelf
from handrail.errors import HandrailError

_pack_id = click.argument("pack_id", metavar="ID")
_needless_yes = click.option("--yes", is_flag=True, hidden=True, expose_value=False)


@click.group(commands=[pack_check.check, pack_check.schema, pack_test.test, *pack_publishing.COMMANDS])
def pack() -> None:
    """Write, sign, import and take back packs of routines."""


@pack.command("import")
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--yes", "-y", is_flag=True, help="Don't ask first.")
def import_(path: Path, yes: bool) -> None:
    """Preview and install the pack in a folder or zip. It takes effect at the next message."""
    from handrail.cli.pack_text import describe, preview_lines
    from handrail.packs.preview import preview_import
    from handrail.packs.problems import BrokenPack
    from handrail.settings import load_settings
    from handrail.wiring import connection_configs

    settings = load_settings(paths.home_folder(), paths.machine_folder())
    cannot_ask = not yes and not sys.stdin.isatty()
    with open_shelf() as shelf:
        try:
            preview = preview_import(shelf, path, lambda: connection_configs(settings))
        except BrokenPack as broken:
            raise HandrailError(f"{broken}\nNothing was imported. Mend the errors above.") from None
        _show(preview_lines(preview), err=cannot_ask)
        _show(preview.warnings, err=True)
        if cannot_ask:
            raise HandrailError("Nothing was imported. Add --yes to import without being asked.")
        if not yes:
            click.confirm("Import it?", abort=True)
        click.echo(f"Imported {describe(shelf.install(preview.candidate))}.")
    if preview.ends_demo:
        click.echo("The demo's routines are now off. `demo = true` in settings.toml brings them back.")


@pack.command("list")
def list_() -> None:
    """List the packs, with their origin, status, signer and routines."""
    from handrail.cli.pack_text import listing_lines

    with open_shelf() as shelf:
        shelf.refresh()
        listings = shelf.listings()
        for each in listings:
            _show(listing_lines(each, shelf.history(each.id) if each.origin == "imported" else []))
        guarding = (each.manifest.id for each in shelf.removed() if each.rules or each.manifest.bind)
        _show(
            (
                f"`{key}` was removed, and still guards questions until `handrail pack forget {key}`."
                for key in guarding
            ),
            err=True,
        )
        _show(shelf.notices(), err=True)
    if not listings:
        click.echo("No packs. Import one with `handrail pack import PATH`.")


@pack.command()
@_pack_id
@_needless_yes
def remove(pack_id: str) -> None:
    """Remove an imported pack. Its unfinished errands write nothing more."""
    with open_shelf() as shelf:
        shelf.remove(pack_id)
    click.echo(f"Removed {pack_id}. What it barred from questions stays closed until `handrail pack forget`.")


@pack.command()
@_pack_id
@_needless_yes
def forget(pack_id: str) -> None:
    """Lift a removed pack's policies and `bind`, which until then still hold for questions."""
    with open_shelf() as shelf:
        shelf.forget(pack_id)
    click.echo(f"Forgot {pack_id}.")


@pack.command()
@_pack_id
@_needless_yes
def disable(pack_id: str) -> None:
    """Switch an imported pack's routines off, and keep it. Its policies still hold for questions."""
    with open_shelf() as shelf:
        shelf.disable(pack_id)
    click.echo(f"Disabled {pack_id}. `handrail pack enable {pack_id}` brings it back.")


@pack.command()
@_pack_id
@_needless_yes
def enable(pack_id: str) -> None:
    """Switch a disabled pack on again."""
    with open_shelf() as shelf:
        shelf.enable(pack_id)
    click.echo(f"Enabled {pack_id}.")


@pack.command()
@_pack_id
@_needless_yes
def rollback(pack_id: str) -> None:
    """Go back to the version imported before. Errands on the one left behind write nothing more."""
    from handrail.cli.pack_text import describe

    with open_shelf() as shelf:
        click.echo(f"Rolled back to {describe(shelf.rollback(pack_id))}.")


def _show(lines: Iterable[str], *, err: bool = False) -> None:
    from handrail.cli.pack_text import printable

    for line in lines:
        click.echo(printable(line), err=err)
