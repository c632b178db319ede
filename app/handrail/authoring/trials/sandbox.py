"""A session that holds a pack, or a few, in a temporary home, with stand-in tools."""

import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, cast

from handrail.authoring.trials.dialogues import Setting
from handrail.executor.interface import EmbeddingEnglish, Executor, QueryWriter, WritingQueries
from handrail.packs.files import SIGNATURE_FILE, digest_of
from handrail.routines.pack import Pack
from handrail.settings import Settings
from handrail.store.database import Database
from handrail.store.packs import PackStore
from handrail.tools.interface import Tools
from handrail.wiring import Emit, Sandbox, Session


class _Borrowed:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor

    def __getattr__(self, name: str) -> Any:
        return getattr(self._executor, name)

    def embed_english(self, texts: Sequence[str]) -> list[list[float]] | None:
        """Spelled out, since `isinstance` doesn't see through `__getattr__`."""
        executor = self._executor
        return executor.embed_english(texts) if isinstance(executor, EmbeddingEnglish) else None

    def query_writers(self) -> list[QueryWriter]:
        return self._executor.query_writers() if isinstance(self._executor, WritingQueries) else []

    def close(self) -> None:
        """Its owner closes it."""


def borrowed(executor: Executor) -> Callable[[], Executor]:
    """An executor factory whose sessions leave the executor open."""
    return lambda: cast(Executor, _Borrowed(executor))


def temporary_folder() -> tempfile.TemporaryDirectory[str]:
    # Windows can't delete an index whose files are still mapped.
    return tempfile.TemporaryDirectory(prefix="handrail-", ignore_cleanup_errors=True)


@contextmanager
def sandboxed(
    pack: Pack,
    files: Mapping[str, bytes],
    tools: Tools,
    setting: Setting,
    emit: Emit,
    make_executor: Callable[[], Executor],
    index: Path | None = None,
    beside: Sequence[tuple[Pack, Mapping[str, bytes]]] = (),
) -> Iterator[Session]:
    """A started session. Successive ones can share an `index` folder, so that the pack is embedded once."""
    with temporary_folder() as folder:
        home = Path(folder)
        with closing(Database(home)) as database:
            for each, its_files in [(pack, files), *beside]:
                # A pack that is being edited no longer matches its signature.
                unsigned = {name: content for name, content in its_files.items() if name != SIGNATURE_FILE}
                PackStore(database).install(each.manifest.id, digest_of(unsigned), unsigned)
        sandbox = Sandbox(home, Settings(locale=setting.locale, user=setting.user, demo=False), tools)
        with Session(
            emit, today=setting.today, make_executor=make_executor, index=index, sandbox=sandbox
        ) as session:
            session.start()
            yield session
