"""`handrail distill --traces`"""

from pathlib import Path

import click


def distill_traces(source: Path, output: Path) -> None:
    """Makes routines of the traces in `source`, writes both under `output`, and prints what was done."""
    from handrail.cli.pack_text import printable
    from handrail.research.traces.conversion import REPORT, convert

    report = convert(source, output)
    click.echo(f"Traces kept: {report.kept:,} of {report.kept + len(report.dropped):,}")
    for reason, count in report.counts.most_common():
        first = next(each for each in report.dropped if each.reason == reason)
        click.echo(printable(f"  {reason}: {count:,} (first at line {first.line}: {first.detail[:200]})"))
    click.echo(f"Closing summaries removed: {report.summaries_removed:,}")
    click.echo(f"Routines: {len(report.routines):,}")
    click.echo(f"Pack tests: {sum(each['tests'] for each in report.routines):,}")
    click.echo(f"Written to {output}. {REPORT} lists each routine's traces, and each one that was dropped.")
