"""A chat with a pack, saved or not, in which no real tool is called."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.made_up import MadeUpResults
from handrail.authoring.trials.rehearsal import Rehearsal
from handrail.authoring.trials.sandbox import sandboxed, temporary_folder
from handrail.authoring.trials.stub_tools import StubTools
from handrail.authoring.trials.suite import Suite, read_suite
from handrail.authoring.trials.tool_specs import tool_specs
from handrail.dialogue import events
from handrail.executor.interface import Executor
from handrail.packs.problems import BrokenPack
from handrail.packs.reader import read_pack
from handrail.routines.tool_spec import ToolSpec
from handrail.settings import Settings
from handrail.wiring import Emit


@contextmanager
def dry_run(
    files: Mapping[str, bytes],
    live_tools: Iterable[ToolSpec],
    emit: Emit,
    make_executor: Callable[[], Executor],
    settings: Settings,
    *,
    today: date | None = None,
    index: Path | None = None,
) -> Iterator[Rehearsal]:
    """Started, in the locale and as the user of `settings`. Raises `BrokenPack`.

    `sandbox.borrowed(executor)` is a factory for an executor that must stay open. With the same `index`
    folder, a later dry run embeds only what was edited.
    """
    pack = read_pack(files)[0]
    try:
        suite = read_suite(files, pack=pack)
    except BrokenPack as broken:
        emit(events.Notice(message=f"The pack's tests can't be read, so results are samples.\n{broken}"))
        suite = Suite(files, pack, tool_specs(pack, {}), {}, [])
    user = settings.user if settings.user.id else Setting().user
    setting = Setting(today=today or date.today(), locale=settings.locale, user=user)
    # A connection whose tools are known has no others, so that a mistyped tool fails as it really would.
    live = {spec.name: spec for spec in live_tools}
    connected = {name.partition(".")[0] for name in live}
    specs = live | {
        name: spec for name, spec in suite.tools.items() if name.partition(".")[0] not in connected
    }

    def hear(event: events.Event) -> None:
        rehearsal.hear(event)
        emit(event)

    with temporary_folder() as scratch:
        rehearsal = Rehearsal(pack, specs, setting, MadeUpResults(suite, specs, setting), Path(scratch))
        tools = StubTools(specs, rehearsal.respond)
        with sandboxed(pack, files, tools, setting, hear, make_executor, index) as rehearsal.session:
            yield rehearsal
