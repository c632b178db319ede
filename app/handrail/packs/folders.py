"""Folders of packs on this machine's disk: IT's and the demo's. Only what changes is read again."""

from dataclasses import dataclass, replace
from pathlib import Path

from handrail.errors import HandrailError
from handrail.packs.files import Stamp, demo_packs, family_of, packs_in, plain_name, read_contents, stamp_of
from handrail.packs.listing import Listing
from handrail.packs.safeguards import safeguards_of, salvaged, unknown_policies
from handrail.packs.versions import Version, Versions, in_brief
from handrail.routines.pack import Pack
from handrail.store.packs import PackStore


@dataclass(frozen=True)
class _Broken:
    reason: str
    salvage: Pack


class PackFolder:
    def __init__(self, folder: Path, store: PackStore, versions: Versions) -> None:
        self._folder, self._store, self._versions = folder, store, versions
        self._seen: dict[Path, tuple[Stamp, Version | _Broken]] = {}

    def as_demo(self) -> list[Listing]:
        """They come with the program, so they need no signature."""
        listings = []
        for path in demo_packs(self._folder):
            found = self._look(path)
            if isinstance(found, _Broken):
                listings.append(Listing(path.name, "demo", "refused", reason=found.reason))
            else:
                pack = replace(found.pack, demo=True)
                listings.append(Listing(pack.manifest.id, "demo", "active", pack))
        return listings

    def as_managed(self) -> list[Listing]:
        try:
            paths = packs_in(self._folder)
        except (FileNotFoundError, NotADirectoryError):
            paths = []
        except OSError as error:
            reason = f"{self._folder} can't be read ({error.strerror}). Ask your admin to check its rights."
            names = self._store.placed("machine") or ["packs"]
            return [self._refused(self._folder / n, _Broken(reason, unknown_policies(n))) for n in names]
        placed = self._store.placed("machine")
        listings = []
        for path in paths:
            found, name = self._look(path), plain_name(path.name)
            if isinstance(found, Version) and (objection := self._versions.objection(found)):
                found = _Broken(objection, safeguards_of(found.pack))
            if isinstance(found, _Broken):
                listings.append(self._refused(path, found))
                continue
            pack, signer = found.pack, self._versions.signer(found)
            if name not in placed or placed[name].digest != pack.digest:
                self._store.place("machine", name, pack.digest)
            listings.append(Listing(pack.manifest.id, "machine", "active", pack, signer, source=str(path)))
        ailing = {family_of(plain_name(Path(e.source).name)) for e in listings if e.status == "refused"}
        for name in placed.keys() - {plain_name(path.name) for path in paths}:
            if family_of(name) not in ailing:
                self._store.unplace("machine", name)
        return listings

    def _refused(self, path: Path, broken: _Broken) -> Listing:
        name, placed = plain_name(path.name), self._store.placed("machine")
        replaced = (
            each
            for other, each in placed.items()
            if family_of(other) == family_of(name) and not (path.parent / other).exists()
        )
        earlier = placed.get(name) or next(replaced, None)
        sound = self._versions.stored(earlier.digest) if earlier else None
        kept = safeguards_of(sound.pack) if isinstance(sound, Version) else broken.salvage
        return Listing(
            kept.manifest.id, "machine", "refused", reason=broken.reason, source=str(path), safeguards=kept
        )

    def _look(self, path: Path) -> Version | _Broken:
        try:
            stamp = stamp_of(path)
        except HandrailError as error:
            return _Broken(str(error), unknown_policies(plain_name(path.name)))
        earlier = self._seen.get(path)
        if not (earlier and earlier[0].settled and earlier[0].value == stamp.value):
            self._seen[path] = stamp, self._read(path)
        return self._seen[path][1]

    def _read(self, path: Path) -> Version | _Broken:
        contents = None
        try:
            contents = read_contents(path)
            version = self._versions.of(contents, str(path))
        except HandrailError as error:
            return _Broken(in_brief(error), salvaged(plain_name(path.name), contents))
        self._store.keep(version.pack.manifest.id, version.pack.digest, contents.files)
        return version
