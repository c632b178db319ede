"""`handrail pack new`, `build`, `keygen`, `sign`, `trust` and `untrust`."""

from pathlib import Path

import click

from handrail.cli.home import open_shelf

_PATH = click.Path(path_type=Path)
_DEFAULT_KEY = Path("signing.key")


@click.command()
@click.argument("folder", type=_PATH, default="my-pack")
@click.option("--id", "pack_id", help="The pack's id. Default: the folder's name.")
def new(folder: Path, pack_id: str | None) -> None:
    """Write a starter pack in FOLDER (default: my-pack). It works with the demo company."""
    from handrail.packs.publishing import new_pack

    pack_id = new_pack(folder, pack_id)
    place = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Wrote the pack {pack_id} in {folder}.")
    click.echo(f"Edit it, then run `handrail pack check {place}`.")
    click.echo('To try it in a chat, import it, and put `id = "E1042"` under [user] in settings.toml.')


@click.command()
@click.argument("path", type=_PATH, default=".")
@click.argument("target", type=_PATH, required=False, metavar="[ZIP]")
@click.option("--output", "--out", "-o", type=_PATH, help="The zip, or a folder for it; the same as ZIP.")
@click.option("--key", "-k", type=_PATH, help="Sign the zip with this private key.")
def build(path: Path, target: Path | None, output: Path | None, key: Path | None) -> None:
    """Check the pack in PATH and zip it, by default as ID-VERSION.zip. The same files give the same zip."""
    from handrail.cli.pack_text import printable
    from handrail.packs.publishing import build_pack, unsettled

    for doubt in unsettled(path):
        click.echo(printable(str(doubt)), err=True)
    click.echo(f"Wrote {build_pack(path, output or target, key)}")


@click.command()
@click.argument("name", type=_PATH, default=_DEFAULT_KEY)
@click.option("--output", "--out", "-o", type=_PATH, help="The same as NAME.")
def keygen(name: Path, output: Path | None) -> None:
    """Make a signing key: NAME.key, to keep secret, and NAME.pub, to hand out (default: signing)."""
    from handrail.packs.keys import generate_keys

    chosen = output or name
    private, public = generate_keys(chosen / _DEFAULT_KEY if chosen.is_dir() else chosen)
    click.echo(f"Private key: {private}\nPublic key: {public}")
    click.echo("Keep the private key secret. Run `handrail pack trust` on the public one.")


@click.command()
@click.argument("path", type=_PATH)
@click.argument("key_file", type=_PATH, default=_DEFAULT_KEY, metavar="[KEY]")
@click.option("--key", "-k", type=_PATH, help="The private key; the same as KEY.")
def sign(path: Path, key_file: Path, key: Path | None) -> None:
    """Sign the folder or zip at PATH in place, with the private KEY (default: signing.key)."""
    from handrail.packs.publishing import sign_pack

    manifest = sign_pack(path, key or key_file).manifest
    click.echo(f"Signed {manifest.id} {manifest.version}. Sign it again after any change.")


@click.command()
@click.argument("public_key", type=_PATH, required=False)
@click.option("--machine", is_flag=True, help="For every user of this machine. Needs an admin's rights.")
def trust(public_key: Path | None, machine: bool) -> None:
    """Trust the packs that a .pub file's owner signs. With no file, list the trusted keys."""
    with open_shelf() as shelf:
        if public_key:
            added = shelf.keys.add(public_key, for_machine=machine)
            click.echo(f"Trusted {added.name} ({added.fingerprint}), in {added.path}.")
            return
        keys, faults = shelf.keys.read()
    for key in keys:
        click.echo(f"{key.name} ({key.fingerprint})" + (" [machine, locked]" if key.locked else ""))
    for fault in faults:
        click.echo(fault, err=True)
    if not keys:
        click.echo("No key is trusted.")


@click.command()
@click.argument("name")
def untrust(name: str) -> None:
    """Stop trusting a key that you added."""
    with open_shelf() as shelf:
        shelf.keys.remove(name)
    click.echo(f"{name} is no longer trusted.")


COMMANDS = (new, build, keygen, sign, trust, untrust)
