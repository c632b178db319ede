"""The `handrail` command."""

import os
import sys

import click

from handrail import __version__
from handrail.cli import (
    audit,
    chat,
    connections,
    distill,
    doctor,
    evaluate,
    history,
    insights,
    models,
    packs,
    route,
    routines,
    train,
)
from handrail.cli.streams import prepare_streams, report_error
from handrail.errors import HandrailError
from handrail.system_libraries import how_to_install, missing_packages


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="handrail")
@click.pass_context
def handrail(context: click.Context) -> None:
    """An offline assistant for HR and finance errands. With no command, it opens the window."""
    if context.invoked_subcommand:
        return
    if not _has_display():
        click.echo("There is no display, so this is the terminal chat.", err=True)
        context.invoke(chat.chat)
        return
    if missing := missing_packages(on_screen=True):  # Qt would abort
        raise HandrailError(f"{how_to_install(missing)}\nThe terminal chat works without them: handrail chat")
    try:
        from handrail.ui.app import run_window
    except ImportError as error:
        raise HandrailError(
            f"The window can't open: {error}. Install Qt's system libraries (see docs/install.md), "
            "or use `handrail chat`."
        ) from None
    context.exit(run_window())


for command in (
    audit.audit,
    chat.chat,
    connections.connections,
    distill.distill,
    doctor.doctor,
    evaluate.evaluate,
    history.history,
    insights.insights,
    models.models,
    packs.pack,
    routines.routine,
    route.route,
    train.train,
):
    handrail.add_command(command)


def _keep_summaries_whole(group: click.Group) -> None:
    """In a list of commands, click cuts a first sentence short unless it is given as `short_help`."""
    for each in group.commands.values():
        each.short_help = each.get_short_help_str(limit=200)
        if isinstance(each, click.Group):
            _keep_summaries_whole(each)


_keep_summaries_whole(handrail)


def _has_display() -> bool:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    return named or sys.platform in ("win32", "darwin")


def main() -> None:
    # The matrices are small, and BLAS threads that spin after each one take the cores from the model.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    try:
        # On Windows click would turn a tool pattern such as `get_*` into the names of files.
        handrail(prog_name="handrail", windows_expand_args=False)
    except HandrailError as error:
        report_error(str(error))
        sys.exit(1)
