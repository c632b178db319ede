"""What tools answer in a dry run: a stub from the pack's tests, or else a sample."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.samples import sample
from handrail.authoring.trials.shapes import result_schemas
from handrail.authoring.trials.stub_tools import fits, result_of
from handrail.authoring.trials.suite import Suite
from handrail.routines.cel_source import ExpressionError
from handrail.routines.tool_spec import ToolSpec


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
                    as_read = sample(self._as_read.get(tool, {}), self._setting.today, arguments)
                    return _completed(result_of(stub, arguments, self._setting), as_read)
        return self.sampled(tool, arguments)

    def sampled(self, tool: str, arguments: dict[str, Any]) -> Any:
        today = self._setting.today
        as_read = sample(self._as_read.get(tool, {}), today, arguments)
        schema = self._specs[tool].output_schema
        return _filled_in(sample(schema, today, arguments), as_read) if schema else as_read


def _completed(stubbed: Any, as_read: Any) -> Any:
    """A stub has only the fields that its own test reads."""
    if isinstance(stubbed, dict) and isinstance(as_read, dict):
        return {key: _completed(each, as_read.get(key)) for key, each in (as_read | stubbed).items()}
    if isinstance(stubbed, list) and isinstance(as_read, list) and as_read:
        return [_completed(each, as_read[0]) for each in stubbed]
    return stubbed


def _filled_in(declared: Any, as_read: Any) -> Any:
    """The routine's use of a result shapes the parts that its schema leaves open."""
    if isinstance(declared, dict) and isinstance(as_read, dict):
        return {key: _filled_in(value, as_read.get(key)) for key, value in declared.items()} or as_read
    if isinstance(declared, list) and isinstance(as_read, list):
        return [_filled_in(item, as_read[0]) for item in declared]
    made_up_text = isinstance(declared, str) and declared.startswith("sample ")
    return as_read if made_up_text and isinstance(as_read, str | dict) else declared
