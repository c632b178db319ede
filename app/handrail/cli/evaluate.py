"""`handrail eval`."""

import json
import threading
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from handrail import __version__, paths
from handrail.errors import HandrailError

if TYPE_CHECKING:
    from handrail.research.evaluation.plan import Models
    from handrail.research.evaluation.running import Results

_MODES = ("handrail", "routine-in-prompt", "no-routine")
_ABLATIONS = ("no-tool-names", "io-descriptions", "distractors", "no-variable-memory", "drafted")
_COUNT = click.IntRange(min=1)


@click.command("eval")
@click.argument("given", metavar="[PATH]...", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--model", metavar="ID", help="A catalogue id or a .gguf path. Default: the settings'.")
@click.option(
    "--mode",
    "modes",
    multiple=True,
    type=click.Choice([*_MODES, "all"]),
    help="Repeat it. Default: handrail.",
)
@click.option(
    "--ablation",
    "ablations",
    multiple=True,
    type=click.Choice([*_ABLATIONS, "all"]),
    help="Add this variant of routine-in-prompt. Repeat it.",
)
@click.option(
    "--distractors", type=_COUNT, default=2, metavar="N", help="Routines added by that ablation. Default: 2."
)
@click.option("--limit", type=_COUNT, metavar="N", help="Measure an evenly spread sample.")
@click.option("--baseline-limit", type=_COUNT, metavar="N", help="Fewer still for baselines and ablations.")
@click.option(
    "--cases",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="Play the dialogues in this folder or file in place of the packs' tests.",
)
@click.option(
    "--only",
    default="",
    metavar="TEXT",
    help="Only tests whose name, routine or file holds this, or public sets whose name does.",
)
@click.option(
    "--items",
    type=click.Choice(["all", "odd", "even"]),
    default="all",
    help="Of BFCL and ACEBench, by number.",
)
@click.option(
    "--draws", type=_COUNT, default=3, metavar="N", help="Draws of CLINC150's examples. Default: 3."
)
@click.option("--fresh", is_flag=True, help="Measure again what an earlier run kept.")
@click.option("--show", is_flag=True, help="Print the transcripts of wrong cases to standard error.")
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object in place of the tables.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Also save the JSON here.")
def evaluate(
    given: tuple[Path, ...],
    model: str | None,
    modes: tuple[str, ...],
    ablations: tuple[str, ...],
    cases: tuple[Path, ...],
    fresh: bool,
    show: bool,
    as_json: bool,
    output: Path | None,
    **sampling: Any,
) -> None:
    """Measure accuracy and speed, beside the same model calling tools by itself.

    A PATH is a pack with tests, or a folder that holds CLINC150, BFCL or ACEBench. Default: the demo's packs.
    """
    from handrail.research.evaluation import report
    from handrail.research.evaluation.plan import Plan
    from handrail.research.evaluation.running import KeptScores, run_trials
    from handrail.research.evaluation.sources import trials_of

    if output and not output.absolute().parent.is_dir():
        raise HandrailError(f"{output.parent} is not a folder. Make it, or choose another --output.")
    plan = Plan(_chosen(modes or ("handrail",), _MODES), _chosen(ablations, _ABLATIONS), **sampling)
    hardware = report.hardware()
    with ExitStack() as stack:
        models, about = _open_models(model, stack)
        trials = trials_of(given, cases, plan, models, stack)
        _tell(f"Measuring {len(trials)} cases with {about['name']}…")
        identity = repr((about, hardware, models.executor.thresholds))
        kept = KeptScores(paths.home_folder() / "cache" / "eval" / "scores", identity)
        results = run_trials(trials, kept, _tell, fresh=fresh)
    if show:
        _show_wrong_cases(results)
    tables = report.summarise(results)
    data = {"version": __version__, "model": about, "hardware": hardware, "options": asdict(plan)}
    text = json.dumps(data | {"tables": tables}, ensure_ascii=False)
    if as_json:
        click.echo(text)
    else:
        device = "GPU" if about["gpu"] else "CPU"
        click.echo(
            f"{about['name']} on the {device}; {hardware['processor']}, threads: {hardware['threads']}."
        )
        click.echo("In brackets: the 95% Wilson interval.")
        for title, columns in tables.items():
            click.echo("\n" + "\n".join(report.table_lines(title, columns)))
    if output:
        try:
            output.write_text(text + "\n", "utf-8")
        except OSError as error:
            raise HandrailError(
                f"{output} can't be written ({error.strerror}). The results are kept: run again with another."
            ) from None


def _chosen(named: tuple[str, ...], known: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in known if each in named or "all" in named)


def _open_models(model: str | None, stack: ExitStack) -> "tuple[Models, dict[str, Any]]":
    from handrail.executor.tool_chat import ToolChat
    from handrail.models.library import choose_models
    from handrail.research.evaluation.plan import Models
    from handrail.settings import load_settings
    from handrail.wiring import local_executor

    settings = load_settings(paths.home_folder(), paths.machine_folder())
    settings = settings.model_copy(update={"model": model or settings.model, "model_server": None})
    chosen = choose_models(settings.model)
    executor = stack.enter_context(closing(local_executor(settings, threading.Event(), _tell)))
    executor.load()
    gpu = not executor.device.startswith("CPU")
    # Apart from Handrail's states, which these large ones would push out.
    states = paths.home_folder() / "cache" / "eval" / "states"
    chat = stack.enter_context(closing(ToolChat(chosen.language, states, gpu=gpu)))
    file = chosen.language.path
    about = {"name": executor.name, "file": file.name, "bytes": file.stat().st_size}
    return Models(executor, chat), about | {"embedder": executor.embedder_id, "gpu": gpu}


def _show_wrong_cases(results: "Results") -> None:
    for columns in results.values():
        for column, scores in columns.items():
            for name, score in scores.items():
                for line in () if score.right else [f"✗ {column}, {name}", *score.transcript]:
                    _tell(line if line.startswith("✗") else f"    {line}")


def _tell(line: str) -> None:
    from handrail.cli.pack_text import printable

    click.echo(printable(line), err=True)
