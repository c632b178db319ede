"""`handrail distill`"""

import threading
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from handrail import paths
from handrail.cli.distill_traces import distill_traces
from handrail.cli.models import TerminalProgress

_ROWS = {
    "templates": "Templates",
    "requests": "Requests",
    "paraphrased": "  from a paraphrase",
    "stated_values": "Stated values",
    "form_prompts": "Prompts: forms",
    "close_call_prompts": "Prompts: close calls",
    "traces": "Traces",
}


@click.command("distill")
@click.argument("packs", metavar="[PACK]...", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--output",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder, or that of an earlier run, which resumes.",
)
@click.option("--teacher", metavar="MODEL", help="A catalogue id or a .gguf path. Default: the settings'.")
@click.option("--requests", type=click.IntRange(min=10), default=1050, metavar="N", help="Default: 1050.")
@click.option("--paraphrases", type=click.IntRange(min=0), default=200, metavar="N", help="Default: 200.")
@click.option("--seed", type=int, default=0, metavar="N", help="Another gives other requests and splits.")
@click.option(
    "--traces",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Make routines from these tool-call traces, in place of data from packs.",
)
@click.option(
    "--general",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Make the general tuning's data, from Handrail's own talk and these people's conversations.",
)
@click.option(
    "--twins", is_flag=True, help="With --general: only turns about fields that are easily confused."
)
@click.option(
    "--queries",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Make a query writer's data, from Handrail's own questions and these that people wrote.",
)
@click.pass_context
def distill(
    context: click.Context,
    /,
    packs: tuple[Path, ...],
    output: Path,
    teacher: str | None,
    traces: Path | None,
    general: Path | None,
    twins: bool,
    queries: Path | None,
    **order: int,
) -> None:
    """Make training data from packs, for `handrail train`. Default: the demo's packs.

    Only the packs are read, never anyone's conversations.
    """
    if twins and not general:
        raise click.UsageError("--twins goes with --general.")
    if traces:
        if packs or any(_given(context, name) for name in ("teacher", "general", "queries", *order)):
            raise click.UsageError("--traces goes with --output alone. Distil packs in a run of their own.")
        return distill_traces(traces, output)
    if queries:
        if packs or teacher or general:
            raise click.UsageError("--queries goes with --output and --seed alone.")
        from handrail.research.general.building import write_query_dataset

        return _report_lessons(write_query_dataset(queries, output, order["seed"]), output)
    if general:
        if packs or teacher:
            raise click.UsageError(
                "--general takes no pack and no teacher. Distil packs in a run of their own."
            )
        from handrail.research.general.building import write_dataset

        most = order["requests"] if _given(context, "requests") else None
        return _report_lessons(write_dataset(general, output, order["seed"], most, twins_only=twins), output)

    from handrail.packs.files import demo_packs
    from handrail.research.distilling.building import Order, build, claim, read_packs
    from handrail.settings import load_settings
    from handrail.wiring import local_executor

    given = packs or demo_packs()
    suites = read_packs(given)
    settings = load_settings(paths.home_folder(), paths.machine_folder())
    settings = settings.model_copy(update={"model": teacher, "model_server": None} if teacher else {})
    with (
        closing(local_executor(settings, threading.Event(), _tell)) as executor,
        TerminalProgress() as progress,
    ):
        claim(output, given)
        _tell(f"The teacher is {executor.name}. If this is interrupted, the same command resumes.")
        dataset = build(suites, output, executor, Order(**order), progress)
    _report(dataset.manifest, order["requests"])
    return click.echo(f"Written to {output}. Next: handrail train {output} --base MODEL --output FOLDER")


def _given(context: click.Context, option: str) -> bool:
    return context.get_parameter_source(option) != ParameterSource.DEFAULT


def _report_lessons(counts: Mapping[str, int], output: Path) -> None:
    click.echo(f"Lessons: {_tally(counts)}. Next: handrail train {output} --base MODEL --output FOLDER")


def _report(manifest: dict[str, Any], wanted: int) -> None:
    counts = manifest["counts"]
    click.echo(" " * 22 + "".join(f"{split:>12}" for split in counts))
    for key, title in _ROWS.items():
        click.echo(f"{title:22}" + "".join(f"{each[key]:12}" for each in counts.values()))
    click.echo(f"Paraphrases: {_tally(manifest['paraphrases'])}.")
    click.echo(f"Duplicate requests dropped: {manifest['duplicate_requests']}.")
    click.echo(f"Traces dropped: {_tally(manifest['dropped_traces'])}.")
    click.echo(f"Closing summaries removed from traces: {manifest['summaries_removed']}.")
    if (made := sum(each["requests"] for each in counts.values())) < 0.9 * wanted:
        click.echo(
            f"The packs gave only {made} different requests. More examples with `inputs` would give more."
        )


def _tally(counts: Mapping[str, int]) -> str:
    return "; ".join(f"{reason} {count}" for reason, count in counts.items()) or "none"


def _tell(line: str) -> None:
    click.echo(line, err=True)
