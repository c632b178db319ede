"""One read of an admin's choosing, to see that a connection works. Nothing is kept."""

import json
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from handrail.errors import HandrailError
from handrail.routines.tool_spec import ToolSpec
from handrail.suggestions import suggest
from handrail.tools.config import ConnectionConfig
from handrail.tools.connections import Connections
from handrail.tools.results import Elicitation
from handrail.tools.secrets import SecretStore

_LONGEST_SHOWN = 20_000


def try_read(
    name: str, config: ConnectionConfig, store: SecretStore, tool: str, typed: Mapping[str, str]
) -> str:
    """Its result as JSON, or the start of it."""
    with Connections({name: config}, secrets=store) as connections:
        tools = {full.partition(".")[2]: each for full, each in connections.tools(name).items()}
        if tool not in tools:
            raise HandrailError(f"`{name}` has no tool `{tool}`. {suggest(tool, tools)}")
        if not tools[tool].read_only:
            raise HandrailError(f"`{tool}` writes, and only a routine may do that.")
        arguments = {parameter: _value(tools[tool], parameter, text) for parameter, text in typed.items()}
        for violation in tools[tool].violations(arguments):
            raise HandrailError(f"Correct the arguments: {violation.message[:200]}.")
        call = connections.call(tools[tool].name, arguments)
        while isinstance(result := call.wait(threading.Event(), lambda *_: None), Elicitation):
            call.answer(None)
    text = json.dumps(result.value, indent=2, ensure_ascii=False)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"


def _value(tool: ToolSpec, parameter: str, text: str) -> Any:
    with suppress(ValueError):
        return text if tool.accepts(parameter, text) else json.loads(text)
    return text
