"""The packs in force, by rank: the machine's, the watched folder's, the user's imports and the demo's."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from handrail.errors import HandrailError
from handrail.packs.deliveries import Deliveries
from handrail.packs.files import located, read_contents
from handrail.packs.folders import PackFolder
from handrail.packs.keys import TrustedKeys
from handrail.packs.listing import ImportedVersion, Listing
from handrail.packs.problems import Problem
from handrail.packs.safeguards import UNKNOWN_RULE, manifest_in, safeguards_of, unknown_policies
from handrail.packs.signing import Signer
from handrail.packs.versions import Version, Versions, version_order
from handrail.paths import DATA_ROOT, require_admins_files
from handrail.routines.pack import Pack
from handrail.settings import Settings, is_managed
from handrail.store.packs import PackStore
from handrail.suggestions import suggest

_BARRED = "Only the packs that your admin provides may be used here (`allow_user_packs = false`)."


@dataclass(frozen=True)
class Candidate:
    """A pack that may be imported. Installing it stores these bytes, whatever has become of its source."""

    pack: Pack
    signer: Signer | None
    warnings: list[Problem]
    files: dict[str, bytes] = field(repr=False)
    version: Version = field(repr=False)


class Shelf:
    """Use one from one thread at a time. Several may share a home."""

    def __init__(self, store: PackStore, machine: Path, settings: Settings) -> None:
        self._store, self._machine, self._settings = store, machine, settings
        self.keys = TrustedKeys(store.home, machine, settings)
        self._versions = Versions(store, self.keys, require_signed=settings.require_signed)
        self._managed = PackFolder(machine / "packs", store, self._versions)
        self._demo = PackFolder(DATA_ROOT / "routines", store, self._versions)
        watched = settings.watched_folder
        self._watched = Deliveries(Path(watched), store, self._versions) if watched else None

    def packs(self) -> list[Pack]:
        """Looks afresh each time. A refused pack is here with its policies, and no routines or documents."""
        found = (each.pack if each.status == "active" else each.safeguards for each in self.listings())
        return [pack for pack in found if pack]

    def guarding(self) -> list[Pack]:
        """The packs in force, then those taken back. Their rules and `bind` still hold for questions."""
        listings, in_force = self.listings(), self.packs()
        held = [each.pack for each in listings if each.status in ("disabled", "barred") and each.pack]
        return [*in_force, *held, *self.removed()]

    def removed(self) -> list[Pack]:
        """The last version of each pack that has gone, until it is forgotten."""
        present = {each.id for each in self.listings()}
        gone = (
            self._versions.stored(digest)
            for key, digest in self._store.removed().items()
            if key not in present
        )
        return [each.pack for each in gone if not isinstance(each, str)]

    def forget(self, pack_id: str) -> None:
        removed = {pack.manifest.id: pack for pack in self.removed()}
        if pack_id not in removed:
            hint = suggest(pack_id, removed) if removed else "Remove it first."
            raise HandrailError(f"`{pack_id}` is not a removed pack that still guards questions. {hint}")
        self._check_allowed()
        self._store.forget(pack_id)

    def listings(self) -> list[Listing]:
        """Every pack, in force or not."""
        require_admins_files(self._machine)
        self._versions.reread_keys()
        found = _best_first(self._managed.as_managed())
        if self._watched:
            self._watched.poll()
            found += _best_first(self._watched.listings())
        disabled = self._store.disabled()
        found += [self._imported(key, each, key in disabled) for key, each in self._store.installed().items()]
        if self._demo_is_on():
            found += self._demo.as_demo()
        winners: dict[str, Listing] = {}
        for index, each in enumerate(found):
            winner = winners.setdefault(each.id, each)
            if winner is not each and each.status == "active":
                reason = f"{winner.source or 'The imported pack'} takes its place."
                found[index] = replace(each, status="overridden", reason=reason)
            elif winner is not each:
                found[index] = replace(each, safeguards=None)
        return found

    def notices(self) -> list[str]:
        """What is refused or out of reach now, and why. The same state gives the same words."""
        notices = [
            f"The pack `{each.id}` is not in use. {each.reason}"
            + (" Its policies still apply." if _has_known_policies(each.safeguards) else "")
            for each in self.listings()
            if each.status in ("refused", "barred")
        ]
        return notices + self._versions.reread_keys() + (self._watched.notices() if self._watched else [])

    def refresh(self, seconds: float = 5) -> None:
        """Looks at the watched folder now, and waits up to `seconds` for it."""
        if self._watched:
            self._versions.reread_keys()
            self._watched.refresh(seconds)

    def history(self, pack_id: str) -> list[ImportedVersion]:
        """The versions of a pack that were imported, the latest first."""
        history = []
        for digest, imported, status in self._store.history(pack_id):
            manifest = manifest_in(self._store.manifest_file(digest))
            history.append(ImportedVersion(manifest.version if manifest else "?", digest, imported, status))
        return history

    def version(self, digest: str) -> Pack:
        """A version that is or was in force; a resumed routine keeps the one it began with."""
        for pack in self.packs():
            if pack.digest == digest:
                return pack
        found = self._versions.stored(digest)
        reason = found if isinstance(found, str) else self._versions.objection(found)
        if reason or isinstance(found, str):
            raise HandrailError(
                f"This errand began on a version of its pack that is refused now. {reason} "
                "Start a new conversation and ask again."
            )
        return found.pack

    def withdrawn(self, pack: Pack) -> bool:
        """An upgrade lets a routine finish on its old version. Being taken back in any way doesn't."""
        active = {each.id: each.pack for each in self.listings() if each.status == "active"}
        if (current := active.get(pack.manifest.id)) is None:
            return True
        if current.digest == pack.digest:
            return False
        old = self._versions.stored(pack.digest)
        imported = any(digest == pack.digest for digest, _, _ in self._store.history(pack.manifest.id))
        return (
            self._store.withdrawn(pack.digest)
            or version_order(current.manifest.version) < version_order(pack.manifest.version)
            or (imported and not self._settings.allow_user_packs)
            or isinstance(old, str)
            or bool(self._versions.objection(old))
        )

    def examine(self, path: Path) -> Candidate:
        """Reads a folder or a zip once. Raises if it can't be imported here."""
        self._check_allowed()
        contents = read_contents(path)
        version = self._versions.read(contents, str(located(path)))
        self._check_welcome(version)
        signer = self._versions.signer(version)
        return Candidate(version.pack, signer, version.warnings, contents.files, version)

    def install(self, source: Path | Candidate) -> Pack:
        candidate = source if isinstance(source, Candidate) else self.examine(source)
        self._check_welcome(candidate.version)  # the shelf may have changed during a preview
        self._store.install(candidate.pack.manifest.id, candidate.pack.digest, candidate.files)
        return candidate.pack

    def remove(self, pack_id: str) -> None:
        self._own(pack_id)
        self._store.remove(pack_id)

    def disable(self, pack_id: str) -> None:
        """Its routines go until it is enabled or imported again."""
        self._own(pack_id)
        self._store.set_disabled(pack_id, True)

    def enable(self, pack_id: str) -> None:
        self._usable(pack_id, self._own(pack_id))
        self._store.set_disabled(pack_id, False)

    def rollback(self, pack_id: str) -> Pack:
        """To the version imported before this one. Errands on this one write nothing more."""
        self._own(pack_id)
        earlier = [digest for digest, _, status in self._store.history(pack_id) if status == "kept"]
        if not earlier:
            raise HandrailError(f"`{pack_id}` has no earlier version here. Import one, or remove the pack.")
        try:
            pack = self._usable(pack_id, earlier[0])
        except HandrailError as error:
            raise HandrailError(f"Nothing was rolled back. {error}") from None
        self._store.roll_back(pack_id, pack.digest)
        return pack

    def demo_ends_at_import(self) -> bool:
        return self._settings.demo is None and self._demo_is_on()

    def _imported(self, pack_id: str, digest: str, disabled: bool) -> Listing:
        found = self._versions.stored(digest)
        if isinstance(found, str):
            listing, reason, kept = Listing(pack_id, "imported", "active"), found, unknown_policies(pack_id)
        else:
            listing = Listing(pack_id, "imported", "active", found.pack, self._versions.signer(found))
            reason, kept = self._versions.objection(found), safeguards_of(found.pack)
        if not self._settings.allow_user_packs:
            return replace(listing, status="barred", reason=_BARRED)
        if disabled:
            return replace(listing, status="disabled")
        return replace(listing, status="refused", reason=reason, safeguards=kept) if reason else listing

    def _own(self, pack_id: str) -> str:
        """The digest of a pack that the user imported."""
        installed = self._store.installed()
        if pack_id in installed:
            return installed[pack_id]
        listings = self.listings()
        _check_not_managed(pack_id, listings)
        hint = suggest(pack_id, installed) if installed else "No pack has been imported."
        if any(each.id == pack_id for each in listings):
            hint = "`demo = false` in settings.toml switches the demo off."
        raise HandrailError(f"`{pack_id}` is not an imported pack. {hint}")

    def _usable(self, pack_id: str, digest: str) -> Pack:
        found = self._versions.stored(digest)
        if isinstance(found, str):
            raise HandrailError(f"That version of `{pack_id}` is refused. {found}")
        self._check_welcome(found)
        return found.pack

    def _check_allowed(self) -> None:
        if not self._settings.allow_user_packs:
            raise HandrailError(f"{_BARRED} Ask your admin to add this one.")

    def _check_welcome(self, version: Version) -> None:
        self._check_allowed()
        pack, listings = version.pack, self.listings()
        if objection := self._versions.objection(version):
            raise HandrailError(f"`{pack.manifest.id}` {pack.manifest.version} is refused. {objection}")
        _check_not_managed(pack.manifest.id, listings)
        for other in listings:
            if not other.pack or other.status != "active" or other.pack.demo or other.id == pack.manifest.id:
                continue
            if shared := sorted(pack.routines.keys() & other.pack.routines.keys()):
                or_remove = "" if other.locked else f", or run `handrail pack remove {other.id}` first"
                raise HandrailError(
                    f"The pack `{other.id}` already has a routine `{shared[0]}`. "
                    f"Rename the routine{or_remove}."
                )

    def _demo_is_on(self) -> bool:
        if self._settings.demo is not None:
            return self._settings.demo
        return not (self._watched or self._store.ever_imported() or is_managed(self._machine))


def _best_first(listings: list[Listing]) -> list[Listing]:
    """Of two copies of a pack in one folder, the sound one with the higher version comes first."""
    ranked = sorted(listings, key=lambda e: (e.status == "active", version_order(e.version)), reverse=True)
    order = list(dict.fromkeys(each.id for each in listings))
    return sorted(ranked, key=lambda each: order.index(each.id))


def _check_not_managed(pack_id: str, listings: list[Listing]) -> None:
    for each in listings:
        if each.locked and each.id == pack_id:
            raise HandrailError(f"`{pack_id}` is managed in {each.source}. Ask your admin to change it.")


def _has_known_policies(safeguards: Pack | None) -> bool:
    return bool(safeguards and any(rule.id != UNKNOWN_RULE for rule in safeguards.rules))
