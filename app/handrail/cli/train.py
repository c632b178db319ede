"""`handrail train`."""

import json
import shutil
import sys
import threading
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from handrail import __version__, paths
from handrail.cli.models import TerminalProgress
from handrail.errors import HandrailError

if TYPE_CHECKING:
    from handrail.executor.interface import Calibrated
    from handrail.models.calibrations import Calibration
    from handrail.models.library import ModelFile
    from handrail.research.training.verdict import Column
    from handrail.research.training.workshop import Workshop

_COUNT = click.IntRange(min=1)


@click.command()
@click.argument("folder", metavar="DATASET", type=click.Path(path_type=Path))
@click.option("--base", "named", required=True, metavar="ID|FOLDER", help="A catalogue id, or safetensors.")
@click.option("--output", required=True, type=click.Path(file_okay=False, path_type=Path), help="A folder.")
@click.option("--rank", type=click.IntRange(1, 256), help="Of the LoRA adapter. Default: 8.")
@click.option("--learning-rate", type=click.FloatRange(0, 1, min_open=True), help="Default: 1e-4.")
@click.option("--epochs", type=_COUNT, metavar="N", help="Default: 3.")
@click.option("--batch-size", type=_COUNT, metavar="N", help="Examples a step, on all devices. Default: 16.")
@click.option("--group-size", type=_COUNT, metavar="N", help="Examples that share a pass. Default: 8.")
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), metavar="N", help="Default: 0.")
@click.option("--cpu", is_flag=True, help="Train on the CPU even if there is a GPU.")
@click.option("--processes", type=_COUNT, metavar="N", help="Default: one for each GPU.")
@click.option("--checkpoint-every", type=_COUNT, default=5, metavar="STEPS", help="Default: 5.")
@click.option(
    "--other-pack",
    "other_packs",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A pack with tests that the dataset wasn't made from. Repeat it. Default: the demo's.",
)
@click.option("--other-limit", type=_COUNT, metavar="N", help="Play an evenly spread sample of its tests.")
@click.option("--against", multiple=True, metavar="MODEL", help="Also evaluate this id or .gguf. Repeat it.")
@click.option("--unaided", is_flag=True, help="Also score each model's own answers, without the checks.")
@click.option("--evaluate/--no-evaluate", default=True, help="--no-evaluate stops after the export.")
@click.option("--reevaluate", is_flag=True, help="Measure again what an earlier run kept.")
def train(
    folder: Path,
    named: str,
    output: Path,
    cpu: bool,
    processes: int | None,
    checkpoint_every: int,
    other_packs: tuple[Path, ...],
    other_limit: int | None,
    against: tuple[str, ...],
    unaided: bool,
    evaluate: bool,
    reevaluate: bool,
    **chosen: Any,
) -> None:
    """Tune a model on a dataset from `handrail distill`, export it, and compare it with its base.

    The same command goes on from wherever it was stopped.
    """
    if getattr(sys, "frozen", False):
        raise HandrailError(
            "Training needs PyTorch, which the installed app doesn't hold. Install Handrail from its source, "
            "run `python3 run.py train` there with these arguments, and it will say what to add."
        )
    from handrail.research.training.extra import require_extra

    require_extra()
    from handrail.research.distilling.dataset import Dataset
    from handrail.research.training.adapting import Means, makes_a_reader, train_adapter
    from handrail.research.training.base import find_base
    from handrail.research.training.comparison import Comparison, calibrated, unseen_packs
    from handrail.research.training.export import export, export_adapter
    from handrail.research.training.job import WHOLE
    from handrail.research.training.recipe import Recipe
    from handrail.research.training.workshop import open_workshop
    from handrail.text_files import write_whole

    recipe = Recipe(**{name: value for name, value in chosen.items() if value is not None})
    # Whatever can be refused is refused before the hours of training.
    dataset = Dataset.open(folder)
    if not (dataset.is_general or dataset.requests("test")):
        raise HandrailError(f"{folder} has no test requests. Distil more of them.")
    others = unseen_packs(dataset, other_packs)
    rivals = [_model(str(Path(each).resolve()) if Path(each).is_file() else each) for each in against]
    with TerminalProgress() as progress:

        def tell(line: str) -> None:
            progress.say(_printable(line))

        base = find_base(named, progress)
        if base.adapter and chosen["rank"]:
            raise HandrailError(
                f"Tuning goes on from {base.name}'s own adapter, and keeps its rank. Drop --rank."
            )
        with open_workshop(output, dataset, base, recipe) as workshop:
            untuned = _model(str(base.untuned(workshop.untuned, workshop.downloads, progress)))
            if not workshop.tuned.exists():
                if not (workshop.adapter / WHOLE).exists():
                    weights = base.weights(workshop.downloads, progress)
                    means = Means(not cpu, processes, checkpoint_every)
                    train_adapter(dataset, base, weights, untuned.path, workshop, recipe, means, tell)
                export(base, workshop, progress, is_reader=makes_a_reader(dataset, base))
            if dataset.is_general:
                export_adapter(workshop)
                tell(f"Its adapter, as the catalogue takes it, is in {workshop.shipped}.")
            if dataset.teaches_queries:  # it is no language model of its own
                return
            tuned = _model(str(workshop.tuned))
            with closing(_open_executor(str(tuned.path))) as executor:
                calibration = calibrated(executor, progress)
            write_whole(workshop.calibration, json.dumps(asdict(calibration), indent=2).encode())
            tell(f"The tuned model is {tuned.path}. {_belief(calibration)}")
            if dataset.is_general or not evaluate:  # it has no packs of its own to be compared on
                return
            if reevaluate and workshop.scores.exists():
                shutil.rmtree(workshop.scores)
            comparison = Comparison(
                dataset, others, other_limit, unaided, workshop.scores, _open_executor, progress, tell
            )
            columns = [comparison.measure(model) for model in (untuned, tuned, *rivals)]
    _report(columns, workshop, {"base": base.name, "recipe": asdict(recipe)})


def _report(columns: "list[Column]", workshop: "Workshop", about: dict[str, Any]) -> None:
    from handrail.research.evaluation.report import hardware
    from handrail.research.training.extra import command_line
    from handrail.research.training.verdict import objections, table_lines
    from handrail.text_files import write_whole

    base, tuned, *rivals = columns
    reasons = objections(base, tuned)
    record = {"version": __version__, "hardware": hardware(), **about, "recommended": not reasons}
    record |= {"objections": reasons, "models": list(map(asdict, columns))}
    write_whole(workshop.evaluation, json.dumps(record, ensure_ascii=False, indent=2, default=str).encode())
    lines = [*table_lines(columns), "In brackets: the 95% Wilson interval."]
    lines += [f"These figures and each mistake are in {workshop.evaluation}.", ""]
    if reasons:
        lines += [f"{tuned.model} is not recommended over {base.model}:", *(f"  {each}" for each in reasons)]
    else:
        lines += [f"{tuned.model} is better than {base.model}, and is recommended over it. To adopt it, run"]
        lines += [f"  {command_line('handrail', 'models', 'add', workshop.tuned)}"]
        lines += [f"and put this in {paths.home_folder() / 'settings.toml'}:", f'  model = "{tuned.model}"']
        lines += [
            f"Mind that it is not better than {rival.model} in every way: {' '.join(worse)}"
            for rival in rivals
            if (worse := objections(rival, tuned))
        ]
    click.echo("\n".join(map(_printable, lines)))


def _belief(found: "Calibration") -> str:
    if not found.thresholds.can_believe("confirmed"):
        return "In calibration it was wrong too often, so Handrail won't believe it."
    return f"In calibration it read {found.right} of {found.turns} hard turns rightly."


def _model(setting: str) -> "ModelFile":
    from handrail.models.library import choose_models

    return choose_models(setting).language


def _open_executor(model: str) -> "Calibrated":
    from handrail.settings import load_settings
    from handrail.wiring import local_executor

    settings = load_settings(paths.home_folder(), paths.machine_folder()).model_copy(
        update={"model": model, "model_server": None}
    )
    return local_executor(settings, threading.Event(), lambda line: click.echo(line, err=True))


def _printable(line: str) -> str:
    from handrail.cli.pack_text import printable

    return printable(line)
