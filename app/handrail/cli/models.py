"""`handrail models`: list, download, add and calibrate models."""

import sys
from pathlib import Path

import click


@click.group()
def models() -> None:
    """List, download, add and calibrate models."""


@models.command("list")
def list_models() -> None:
    """Show the catalogue and what is installed."""
    from handrail import paths
    from handrail.models.catalogue import load_catalogue
    from handrail.models.library import default_entry, installed_file, installed_models
    from handrail.models.progress import size_text

    catalogue = load_catalogue()
    installed = installed_models(catalogue)
    roles = {default_entry(catalogue).id: "default", catalogue.fallback.id: "fallback"}
    roles[catalogue.embedder.id] = "embedder"
    roles |= {each.id: "optional" for each in catalogue.helpers}
    rows = [("ID", "MODEL", "ROLE", "STATE")]
    for entry in catalogue.downloads.values():
        model = installed.pop(entry.id, None) or installed_file(entry)
        state = _state(model.path) if model else f"not installed, {size_text(entry.download_size)} download"
        rows.append((entry.id, entry.title, roles.get(entry.id, ""), state))
    rows += [(model.id, model.name, "added", _state(model.path)) for model in installed.values()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    click.echo(f"\nModels are kept in {paths.models_folder()}")


@models.command("pull")
@click.argument("model_id", metavar="[ID]", required=False)
def pull_model(model_id: str | None) -> None:
    """Download a model and its helpers. With no ID, the default for this machine."""
    from handrail.models.library import choose_models
    from handrail.models.pull import pull

    with TerminalProgress() as progress:
        notices = pull(model_id, progress)
    for notice in notices:
        click.echo(notice, err=True)
    click.echo(f"{model_id or choose_models(None).language.id} is installed.")


@models.command("add")
@click.argument("path", type=click.Path(path_type=Path))
def add_model(path: Path) -> None:
    """Install a .gguf file, or convert a safetensors folder."""
    from handrail.models.add import add
    from handrail.models.catalogue import load_catalogue

    with TerminalProgress() as progress:
        model = add(path, progress)
    click.echo(f"{model.id} is installed.")
    catalogue = load_catalogue()
    if catalogue.downloads.get(model.id, model) not in (catalogue.embedder, *catalogue.helpers):
        click.echo(f'To choose it, put model = "{model.id}" in settings.toml.')


@models.command("calibrate")
def calibrate_model() -> None:
    """Measure the model in use on this device, and set how far it is believed."""
    import threading
    from contextlib import closing

    from handrail import paths
    from handrail.assistant.calibrating import Calibrating
    from handrail.models.belief import KINDS
    from handrail.settings import load_settings
    from handrail.wiring import local_executor

    settings = load_settings(paths.home_folder(), paths.machine_folder())
    with (
        TerminalProgress() as progress,
        closing(local_executor(settings, threading.Event(), progress.say)) as executor,
    ):
        for done, total in Calibrating(executor).steps():
            progress(f"Measuring {executor.name}", done, total)
        found, device = executor.calibration, executor.device
    assert found
    click.echo(f"{executor.name} on {device}")
    if not found.thresholds.can_believe("confirmed"):
        click.echo("It is wrong too often to be believed. Code reads what it can, and the rest is asked for.")
        return
    click.echo(
        f"Read rightly: {found.right} of {found.turns} hard turns, in a median of {found.seconds} s each."
    )
    for kind in KINDS:
        believed = (
            f"above {getattr(found.thresholds, kind)}" if found.thresholds.can_believe(kind) else "never"
        )
        click.echo(f"  {kind:10} {believed}")


class TerminalProgress:
    """Progress on standard error: a line that is rewritten on a terminal, a line each 20% in a log."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._task: str | None = None
        self._percent: int | None = None

    def __enter__(self) -> "TerminalProgress":
        return self

    def __exit__(self, *_: object) -> None:
        self._end_line()

    def __call__(self, task: str, done: int, total: int) -> None:
        step = 1 if self._live else 20
        percent = 100 * done // total // step * step if total else None
        if (task, percent) == (self._task, self._percent):
            return
        if task != self._task:
            self._end_line()
        self._task, self._percent = task, percent
        line = task if percent is None else f"{task}: {percent:3}%"
        click.echo(f"\r{line}" if self._live else line, err=True, nl=not self._live)

    def say(self, line: str) -> None:
        """A line of its own, between the tasks."""
        self._end_line()
        self._task = self._percent = None
        click.echo(line, err=True)

    def _end_line(self) -> None:
        if self._live and self._task is not None:
            click.echo(err=True)


def _state(path: Path) -> str:
    from handrail.errors import HandrailError
    from handrail.models.gguf_header import read_metadata
    from handrail.models.progress import size_text
    from handrail.models.tuning import tuning_in

    try:
        tuning = tuning_in(read_metadata(path))
    except HandrailError:
        return "damaged: pull or add it again"
    origin = f", tuned from {tuning.base}" if tuning else ""
    return f"installed, {size_text(path.stat().st_size)}{origin}"
