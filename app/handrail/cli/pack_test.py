"""`handrail pack test`."""

import json
import threading
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from handrail import paths
from handrail.errors import HandrailError

if TYPE_CHECKING:
    from handrail.authoring.trials.coverage import Coverage, Tally
    from handrail.authoring.trials.pack_tests import Verdict
    from handrail.authoring.trials.suite import Suite


@click.command()
@click.argument("path", type=click.Path(path_type=Path), default=".")
@click.option("--only", default="", metavar="TEXT", help="Run tests whose name, routine or file holds this.")
@click.option("--json", "as_json", is_flag=True, help="Write the results as one JSON object.")
def test(path: Path, only: str, as_json: bool) -> None:
    """Play the dialogues in a pack's tests/ folder with stubbed tools, and report coverage."""
    from handrail.authoring.trials import pack_tests
    from handrail.authoring.trials.suite import read_suite
    from handrail.packs.files import located, read_folder
    from handrail.settings import load_settings
    from handrail.wiring import local_executor

    suite = read_suite(read_folder(path), str(located(path)))
    if not suite.cases:
        raise HandrailError(_how_to_begin(suite))
    cases = pack_tests.select(suite.cases, only)
    if not cases:
        raise HandrailError(f"No test's name, routine or file holds `{only}`. Leave out --only to run all.")
    settings = load_settings(paths.home_folder(), paths.machine_folder())
    verdicts = []
    executor = local_executor(settings, threading.Event(), lambda notice: click.echo(notice, err=True))
    with closing(executor):
        click.echo(f"Testing {suite.pack.manifest.id} with {executor.name}…", err=True)
        for verdict in pack_tests.run_tests(suite, cases, executor):
            verdicts.append(verdict)
            if not as_json:
                _print_verdict(verdict)
    failed = sum(bool(verdict.failures) for verdict in verdicts)
    if as_json:
        click.echo(json.dumps(pack_tests.as_data(suite, verdicts), ensure_ascii=False))
    else:
        _print_coverage(pack_tests.coverage_of(suite, verdicts), name_gaps=not only)
        click.echo(f"\n{len(verdicts) - failed} passed, {failed} failed.")
    if failed:
        raise click.exceptions.Exit(1)


def _how_to_begin(suite: "Suite") -> str:
    routine = next(iter(suite.pack.routines), "my-routine")
    return (
        f"{suite.pack.manifest.id} has no tests. Begin with a file tests/{routine}.yaml in the pack:\n\n"
        f"routine: {routine}\ntests:\n  - name: The usual case\n    say: /{routine}\n\n"
        "Then run this again: it names each answer and stub to add. docs/pack-tests.md has the format."
    )


def _print_verdict(verdict: "Verdict") -> None:
    title = f"{Path(verdict.case.document.file).name}: {verdict.case.dialogue.name}"
    if not verdict.failures:
        click.echo(_lines("✓ ", [title]))
        return
    click.secho(_lines("✗ ", [title]), fg="red")
    for failure in verdict.failures:
        click.echo(_lines("    ", f"{failure.file}:{failure.line}: {failure.message}".splitlines()))
    click.secho(_lines("    | ", verdict.recording.transcript()), dim=True)


def _print_coverage(by_routine: "dict[str, Coverage]", *, name_gaps: bool) -> None:
    from handrail.authoring.trials.coverage import in_total

    total = in_total(by_routine)
    width = max(map(len, ["Coverage", *by_routine]))
    click.echo(f"\n{'Coverage':{width}}  {'Steps':>14}  {'Branches':>14}")
    for name, each in [*by_routine.items(), ("Total", total)]:
        click.echo(f"{name:{width}}  {_share(each.steps):>14}  {_share(each.branches):>14}")
    for kind, tally in (("Steps", total.steps), ("Branches", total.branches)):
        if name_gaps and tally.uncovered:
            click.echo(f"\n{kind} that no passing test reached:\n" + _lines("  ", tally.uncovered))


def _lines(prefix: str, lines: Iterable[str]) -> str:
    from handrail.cli.pack_text import printable

    return "\n".join(prefix + printable(line) for line in lines)


def _share(tally: "Tally") -> str:
    percent = 100 * tally.covered // tally.total if tally.total else 100
    return f"{tally.covered}/{tally.total} {percent:3}%"
