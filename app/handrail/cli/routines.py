"""`handrail routine`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from handrail import paths
from handrail.cli.home import open_database, open_shelf
from handrail.errors import HandrailError
from handrail.suggestions import suggest

if TYPE_CHECKING:
    from handrail.authoring.drafting.draft import Draft
    from handrail.routines.format import Manifest
    from handrail.routines.tool_spec import ToolSpec
    from handrail.settings import Settings


@click.group()
def routine() -> None:
    """Draft routines, and look at them."""


@routine.command()
@click.argument("routine_id", metavar="ID")
def show(routine_id: str) -> None:
    """Print a routine in the Routine paper's prose form."""
    from handrail.routines.prose import to_prose
    from handrail.settings import load_settings

    with open_shelf() as shelf:
        known = {key: value for each in reversed(shelf.packs()) for key, value in each.routines.items()}
    if routine_id not in known:
        raise HandrailError(f"There is no routine `{routine_id}`. {suggest(routine_id, known)}")
    locale = load_settings(paths.home_folder(), paths.machine_folder()).locale
    click.echo(to_prose(known[routine_id], locale.partition("_")[0]))


@routine.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@click.option("--output", "-o", type=click.Path(path_type=Path), help="Also save it as this new file.")
@click.option(
    "--pack",
    type=click.Path(path_type=Path),
    help="Use this pack folder's connections and `bind`, and save it in its routines/.",
)
def draft(file: Path, output: Path | None, pack: Path | None) -> None:
    """Turn a procedure in a text or Word FILE into a routine, and print it. - is standard input."""
    import threading
    from contextlib import closing

    from handrail import wiring
    from handrail.authoring.drafting.draft import draft_routine, require_steps
    from handrail.authoring.drafting.prose_files import read_prose
    from handrail.authoring.drafting.saving import read_manifest, save_in_pack, save_new
    from handrail.settings import load_settings
    from handrail.text_files import decode_text

    prose = decode_text(sys.stdin.buffer.read(), "standard input") if str(file) == "-" else read_prose(file)
    require_steps(prose)
    if output and output.exists():
        raise HandrailError(f"{output} exists already. Remove it, or name another file.")
    manifest = read_manifest(pack) if pack else None
    settings = load_settings(paths.home_folder(), paths.machine_folder())
    tools = _tools(settings, manifest)
    with closing(wiring.local_executor(settings, threading.Event(), _note)) as executor:
        _note(f"Drafting with {len(tools)} tools…")
        drafted = draft_routine(prose, tools, executor, bind=manifest.bind if manifest else {})
    saved = []
    try:
        if pack:
            drafted, path = save_in_pack(drafted, pack)
            saved.append(path)
        if output:
            saved.append(save_new(drafted.yaml, output))
    finally:
        click.echo(drafted.yaml.encode(), nl=False)  # UTF-8 wherever it is redirected to
    _report(drafted, saved, in_pack=bool(pack))


@routine.command()
@click.argument("conversation", metavar="[last|ID]", default="last")
@click.option("--output", "-o", type=click.Path(path_type=Path), help="Also save it as this new file.")
def save(conversation: str, output: Path | None) -> None:
    """Print a conversation's latest improvised answer as a draft routine."""
    from handrail.authoring.drafting.saving import save_new
    from handrail.authoring.yaml_writing import routine_yaml
    from handrail.dialogue import events
    from handrail.store.journal import Journal

    with open_database() as database:
        journal = Journal(database)
        past = map(events.from_json, journal.events(journal.find(conversation)))
    drafts = [event.draft for event in past if isinstance(event, events.ImprovisedFinished) and event.draft]
    if not drafts:
        raise HandrailError(
            "That conversation has no improvised answer. First ask a question that no routine covers."
        )
    text = routine_yaml(drafts[-1])
    click.echo(text.encode(), nl=False)
    if output:
        _note(f"Saved {save_new(text, output)}.")


def _tools(settings: "Settings", manifest: "Manifest | None") -> "list[ToolSpec]":
    from handrail.packs.checks import DEMO_CONNECTIONS
    from handrail.tools.connections import Connections
    from handrail.wiring import connection_configs

    configs = connection_configs(settings)
    names = manifest.connections if manifest else []
    if not names:
        own = [
            name for name, config in configs.items() if name not in DEMO_CONNECTIONS and not config.disabled
        ]
        if manifest and own:
            raise HandrailError(
                f"The pack lists no `connections`. Add {', '.join(own)} to them in pack.yaml."
            )
        with open_shelf() as shelf:
            demo_is_on = any(each.demo for each in shelf.packs())
        names = [*own, *(DEMO_CONNECTIONS if demo_is_on or not own else ())]
    tools: list[ToolSpec] = []
    with Connections(configs) as connections:
        connections.start(names)
        for name in names:
            try:
                tools += connections.tools(name).values()
            except HandrailError as error:
                _note(f"The tools of {name} are left out. {error}")
    if not tools:
        raise HandrailError("There is no tool to draft with. Check the connections with `handrail doctor`.")
    return tools


def _report(drafted: "Draft", saved: list[Path], *, in_pack: bool) -> None:
    for doubt in drafted.doubts:
        _note(f"TODO {doubt}")
    if drafted.connections and not in_pack:
        _note(f"Its pack.yaml needs `connections: [{', '.join(drafted.connections)}]`.")
    for path in saved:
        _note(f"Saved {path}.")


def _note(message: str) -> None:
    click.echo(message, err=True)
