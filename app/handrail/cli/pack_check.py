"""`handrail pack check` and `handrail pack schema`."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from handrail import paths
from handrail.cli.home import open_shelf
from handrail.errors import HandrailError

if TYPE_CHECKING:
    from handrail.packs.collisions import Embed
    from handrail.packs.offered import LiveTools
    from handrail.packs.problems import Problem
    from handrail.packs.review import Review
    from handrail.routines.pack import Pack
    from handrail.settings import Settings

WAIT_SECONDS = 20.0


@click.command()
@click.argument("path", type=click.Path(path_type=Path), default=".")
@click.option("--offline", is_flag=True, help="Don't connect to the pack's servers for their tools.")
def check(path: Path, offline: bool) -> None:
    """List every problem of the pack in a folder or a zip, with its file and line. No tool is called."""
    from handrail.cli.pack_text import describe
    from handrail.packs.files import located, read_contents
    from handrail.packs.problems import BrokenPack
    from handrail.packs.reader import read_parts
    from handrail.packs.review import review_parts

    contents, origin = read_contents(path), str(located(path))
    parts = read_parts(contents.files, origin, contents.problems)
    tools = {} if offline else _live_tools(parts.connections)
    with _embedder() as embed:
        found = review_parts(parts, tools=tools, embed=embed, installed=_installed())
    for note in found.notes:
        _note(note)
    problems = sorted({*found.problems, *_test_problems(found, contents.files, origin)})
    problems += _signature_problems(contents.files, origin)
    if found.pack is None or not all(problem.warning for problem in problems):
        raise BrokenPack(problems)
    for warning in problems:
        click.echo(str(warning), err=True)
    click.echo(f"{describe(found.pack)}: no errors.")


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), default=".schemas")
def schema(folder: Path) -> None:
    """Write JSON Schemas of the pack format into FOLDER (default: .schemas), for an editor."""
    from handrail.packs.schemas import schema_files

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in schema_files().items():
            (folder / name).write_text(text, "utf-8", newline="\n")
            click.echo(folder / name)
    except OSError as error:
        raise HandrailError(f"{folder}: can't be written ({error.strerror}). Give another folder.") from None


def _note(text: str) -> None:
    click.echo(f"note: {text}", err=True)


def _settings() -> "Settings":
    from handrail.settings import load_settings

    return load_settings(paths.home_folder(), paths.machine_folder())


def _live_tools(names: list[str]) -> "LiveTools":
    from handrail.packs.reaching import reach
    from handrail.wiring import connection_configs

    try:
        configs = connection_configs(_settings())
    except HandrailError as error:
        _note(f"Tools were not checked. {error}")
        return {}
    tools, notes = reach(configs, names, WAIT_SECONDS)
    for note in notes:
        _note(note)
    return tools


@contextmanager
def _embedder() -> Iterator["Embed | None"]:
    from handrail.wiring import local_executor

    try:
        executor = local_executor(_settings(), threading.Event(), lambda notice: None)
    except HandrailError as error:
        _note(f"Examples were compared by their words only. {error}")
        yield None
        return
    with closing(executor):
        yield executor.embed


def _installed() -> "list[Pack]":
    try:
        with open_shelf() as shelf:
            return list(shelf.packs())
    except HandrailError as error:
        _note(f"The pack was not compared with those installed. {error}")
        return []


def _signature_problems(files: dict[str, bytes], origin: str) -> "list[Problem]":
    from handrail.packs.files import SIGNATURE_FILE
    from handrail.packs.problems import Problem
    from handrail.packs.signing import verified_key

    try:
        if fingerprint := verified_key(files, "the pack"):
            _note(f"The signature is sound, and was made by the key {fingerprint}.")
    except HandrailError as error:
        return [Problem(str(Path(origin, SIGNATURE_FILE)), 1, str(error))]
    return []


def _test_problems(found: "Review", files: dict[str, bytes], origin: str) -> "list[Problem]":
    from handrail.authoring.trials.suite import read_suite
    from handrail.packs.problems import BrokenPack

    if not any(name.lower().startswith("tests/") for name in files):
        return []
    if found.pack is None:
        _note("The files in tests/ are checked once the pack loads.")
        return []
    try:
        read_suite(files, origin, found.pack)
    except BrokenPack as broken:
        return broken.problems
    return []
