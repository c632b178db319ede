"""`handrail insights`: what the desks reported."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from handrail.errors import HandrailError

if TYPE_CHECKING:
    from handrail.authoring.insights.summary import Summary

_SHOWN_REQUESTS = 5
_PROPOSALS = {
    "example": "add them to the examples of `{routine}`",
    "alias": "add “{alias}” to `{routine}`, as another word for `{choice}`",
    "handbook": "answer it in the handbook",
    "draft": "draft a new routine",
}


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object.")
@click.option("--month", type=click.DateTime(["%Y-%m"]), metavar="YYYY-MM", help="Only this month.")
@click.option(
    "--pack", type=click.Path(path_type=Path), help="Propose for this pack, not the installed ones."
)
def insights(folder: Path, as_json: bool, month: Any, pack: Path | None) -> None:
    """Add up what the desks left in FOLDER, by routine."""
    from handrail.authoring.insights.summary import summarise

    summary = summarise(folder, month and f"{month:%Y-%m}")
    if as_json:
        click.echo(json.dumps(summary.as_data() | {"groups": _groups(summary, pack)}, indent=1))
    else:
        _show(_count_lines(summary))
        _show(_group_lines(_groups(summary, pack)))


def _show(lines: Iterator[str]) -> None:
    for line in lines:
        click.echo("".join(each if each.isprintable() else " " for each in line))


def _groups(summary: "Summary", pack: Path | None) -> list[dict[str, Any]]:
    if not summary.reports:
        return []
    import threading
    from contextlib import closing
    from dataclasses import asdict

    from handrail import paths, wiring
    from handrail.authoring.insights.grouping import MOST_GROUPED, embedder_for, grouped
    from handrail.authoring.insights.proposals import Proposer
    from handrail.cli.home import open_shelf
    from handrail.packs.reader import read_pack_folder
    from handrail.settings import load_settings

    with open_shelf() as shelf:
        packs = [read_pack_folder(pack)[0]] if pack else shelf.packs()
    settings = load_settings(paths.home_folder(), paths.machine_folder())
    try:
        with closing(wiring.local_executor(settings, threading.Event(), lambda _: None)) as executor:
            embed = embedder_for(summary.reports, executor)
            proposer = Proposer([each for one in packs for each in one.routines.values()], embed)
            found = [(each, proposer.propose(each)) for each in grouped(summary.reports, embed)]
    except HandrailError as error:
        click.echo(f"The reports are not grouped. {error}", err=True)
        return [{"reports": [each.model_dump()], "proposal": None} for each in summary.reports]
    if sum(len(group.texts) for group, _ in found) == MOST_GROUPED:
        click.echo(
            f"Only the latest {MOST_GROUPED:,} wordings are grouped. Use --month for others.", err=True
        )
    return [
        {
            "reports": [each.model_dump() for each in group.reports],
            "proposal": {key: each for key, each in asdict(proposal).items() if each not in ("", None, ())},
        }
        for group, proposal in found
    ]


def _count_lines(summary: "Summary") -> Iterator[str]:
    yield f"Desks: {summary.desks}. Reports: {len(summary.reports)}."
    for each in summary.funnels:
        yield f"{each.routine} ({each.pack}): " + ", ".join(f"{n} {stage}" for stage, n in each.total.items())
        for title, counts in (("asked again", each.asked_again), ("failed writes", each.failed_writes)):
            if counts:
                yield f"  {title}: " + ", ".join(f"{name} {count}" for name, count in counts.most_common(5))
    for (pack, version), desks in sorted(summary.versions.items()):
        yield f"Desks on {pack} {version}: {desks}"
    for name, cause in summary.skipped.items():
        yield f"Skipped {name}: {cause}."


def _group_lines(groups: list[dict[str, Any]]) -> Iterator[str]:
    for group in groups:
        proposal = group["proposal"]
        advice = f" Proposal: {_PROPOSALS[proposal['kind']].format_map(proposal)}." if proposal else ""
        rivals = f" Or they mean {' or '.join(proposal['rivals'])}." if "rivals" in (proposal or ()) else ""
        yield f"Reports: {len(group['reports'])}.{advice}{rivals}"
        for each in group["reports"][:_SHOWN_REQUESTS]:
            yield "  " + " · ".join(
                filter(None, [each["kind"], each["request"][:200], each["comment"][:200]])
            )
