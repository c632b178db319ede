"""`handrail doctor`."""

import json
import platform
import zipfile
from importlib import metadata
from pathlib import Path

import click

from handrail import __version__
from handrail.errors import HandrailError

_LIBRARIES = ("chromadb", "llama-cpp-python", "llguidance", "mcp", "pydantic", "PySide6-Essentials")
_LEFT_OUT = "Left out, in case it holds a secret. `handrail doctor` shows it."


@click.command()
@click.option(
    "--bundle", type=click.Path(dir_okay=False, path_type=Path), help="Also write a zip for support."
)
def doctor(bundle: Path | None) -> None:
    """Check the settings, the store, the packs, the model, the GPU, the connections and the keyring."""
    from handrail.diagnosis import examine

    findings = []
    for finding in examine():
        findings.append(finding)
        click.echo(f"{finding.state:<7} {finding.subject}: {finding.detail}")
    if bundle:
        report = {
            "handrail": __version__,
            "system": platform.platform(),
            "python": platform.python_version(),
            "libraries": {name: _version(name) for name in _LIBRARIES},
            "findings": [
                {
                    "subject": each.subject,
                    "state": each.state,
                    "detail": _LEFT_OUT if each.private else each.detail,
                }
                for each in findings
            ],
        }
        try:
            with zipfile.ZipFile(bundle, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr("report.json", json.dumps(report, indent=2, ensure_ascii=False))
        except OSError as error:
            raise HandrailError(
                f"{bundle} can't be written ({error.strerror}). Choose another path."
            ) from None
        click.echo(f"Wrote {bundle}. It holds this report and version numbers: no secrets, no conversations.")
    if failed := [finding.subject for finding in findings if finding.state == "problem"]:
        raise HandrailError(f"Fix these first: {', '.join(dict.fromkeys(failed))}.")


def _version(library: str) -> str:
    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return "not installed"
