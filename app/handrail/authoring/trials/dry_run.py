"""A chat with a pack, saved or not, in which no real tool is called."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.rehearsal import Rehearsal
from handrail.authoring.trials.samples import sample
from handrail.authoring.trials.sandbox import sandboxed, temporary_folder
from handrail.authoring.trials.shapes import result_schemas
from handrail.authoring.trials.stub_tools import StubTools, fits, result_of
from handrail.authoring.trials.suite import Suite, read_suite
from handrail.authoring.trials.tool_specs import tool_specs
from handrail.dialogue import events
from handrail.executor.interface import Executor
from handrail.packs.problems import BrokenPack
from handrail.packs.reader import read_pack
from handrail.routines.cel_source import ExpressionError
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


class MadeUpResults:
    def __init__(self, suite: Suite, specs: Mapping[str, ToolSpec], setting: Setting) -> None:
        self._specs, self._setting = specs, setting
        self._as_read = result_schemas(suite.pack, specs)
        # Shared stubs are the usual case; a test's own are its exception.
        shared = [layer for case in suite.cases for layer in case.stubs[1:-1]]
        self._layers = [*shared, suite.stubs, *(case.stubs[0] for case in suite.cases)]

    def __call__(self, tool: str, arguments: dict[str, Any]) -> Any:
        for stub in (stub for layer in self._layers for stub in layer.get(tool, ())):
            if stub.error is None and not stub.no_answer and fits(stub, arguments):
                with suppress(ExpressionError):  # written for other arguments
                    return result_of(stub, arguments, self._setting)
        today = self._setting.today
        as_read = sample(self._as_read.get(tool, {}), today, arguments)
        schema = self._specs[tool].output_schema
        return _filled_in(sample(schema, today, arguments), as_read) if schema else as_read


def _filled_in(declared: Any, as_read: Any) -> Any:
    """The routine's use of a result shapes the parts that its schema leaves open."""
    if isinstance(declared, dict) and isinstance(as_read, dict):
        return {key: _filled_in(value, as_read.get(key)) for key, value in declared.items()} or as_read
    if isinstance(declared, list) and isinstance(as_read, list):
        return [_filled_in(item, as_read[0]) for item in declared]
    made_up_text = isinstance(declared, str) and declared.startswith("sample ")
    return as_read if made_up_text and isinstance(as_read, str | dict) else declared
