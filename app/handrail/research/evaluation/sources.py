"""Recognises what each path holds, and lists its trials."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from handrail.errors import HandrailError
from handrail.packs.files import demo_packs
from handrail.research.evaluation import routing
from handrail.research.evaluation.bench import read_bench
from handrail.research.evaluation.errands import Errands
from handrail.research.evaluation.function_calling import FunctionCalling
from handrail.research.evaluation.plan import Models, Plan, Trial
from handrail.research.public_sets.acebench import read_acebench
from handrail.research.public_sets.bfcl import read_bfcl

_BFCL = ("simple_python", "multiple", "irrelevance")
_ACEBENCH = ("normal_atom_enum", "normal_atom_number", "special_incomplete")


def trials_of(
    given: Sequence[Path], case_folders: Sequence[Path], plan: Plan, models: Models, closing: ExitStack
) -> list[Trial]:
    """A path that holds no public set is taken for a pack. With no path, the demo's packs are measured."""
    sets = {path: _sets_in(path) for path in given}
    packs = [path for path in given if not sets[path]] if given else demo_packs()
    if case_folders and not packs:
        raise HandrailError("--cases holds dialogues for packs. Name the packs, or leave it out.")
    trials = list(Errands(read_bench(packs, case_folders), plan, models, closing).trials()) if packs else []
    found = {table: folder for each in sets.values() for table, folder in each.items()}
    for table, folder in found.items():
        if plan.only.casefold() in table.casefold():
            trials += _public_trials(table, folder, plan, models, closing)
    if not trials:
        raise HandrailError(
            f"These options leave nothing to measure in: {', '.join(found)}. --only takes a part of "
            "such a name; CLINC150 has the mode `handrail`, and the others also `no-routine`."
        )
    return trials


def _sets_in(path: Path) -> dict[str, Path]:
    """By table, the folder of each set that is in this one or directly under it."""
    found: dict[str, Path] = {}
    for folder in [path, *sorted(path.glob("*/"))] if path.is_dir() else []:
        files = {routing.TABLE: "domains.json"}
        files |= {f"BFCL {category}": f"BFCL_v4_{category}.json" for category in _BFCL}
        for language in ("en", "zh"):
            files |= {
                f"ACEBench {each} {language}": f"data_{language}/data_{each}.json" for each in _ACEBENCH
            }
        if folder.name != "possible_answer":
            found |= {table: folder for table, file in files.items() if (folder / file).is_file()}
    return found


def _public_trials(
    table: str, folder: Path, plan: Plan, models: Models, closing: ExitStack
) -> Iterator[Trial]:
    if table == routing.TABLE:
        return routing.Routing(folder, models.executor, closing).trials(plan)
    _, category, *language = table.split()
    cases = read_acebench(folder, language[0], category) if language else read_bfcl(folder, category)
    return FunctionCalling(models, closing).trials(table, cases, plan)
