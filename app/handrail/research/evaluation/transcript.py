"""A history as a baseline's model reads it, with the paper's variable memory."""

import json
from typing import Any

from handrail.executor.tool_calls import Call, first_call
from handrail.executor.tool_chat import Message
from handrail.memory.variables import preview
from handrail.research.evaluation.bench import Bench
from handrail.research.evaluation.right_history import History, Made, Said

_LONG = 600


class Transcript:
    def __init__(self, bench: Bench, history: History, *, has_variables: bool) -> None:
        self._bench, self._has_variables = bench, has_variables
        self._variables: dict[str, Any] = {}
        self.messages: list[Message] = []
        for each in history:
            if isinstance(each, Said):
                self.messages.append(Message(each.role, each.text))
                continue
            arguments = {name: self._name_of(value) for name, value in each.arguments.items()}
            self.messages.append(Message("assistant", call=Call(bench.offered_name(each.tool), arguments)))
            self.messages.append(Message("tool", _json(self._shortened(each.result))))

    def call_in(self, text: str) -> Made | None:
        """With the tool's full name, and variables looked up. A null argument is left out."""
        call = first_call(text)
        if call is None:
            return None
        tool = self._bench.offered.get(call.name)
        arguments = {
            name: self._variables.get(value, value) if isinstance(value, str) else value
            for name, value in call.arguments.items()
            if value is not None
        }
        return Made(tool.name if tool else call.name, arguments, None, sent=False)

    def _name_of(self, value: Any) -> Any:
        return next((name for name, held in self._variables.items() if held == value), value)

    def _shortened(self, value: Any) -> Any:
        if not self._has_variables or len(_json(value)) <= _LONG:
            return value
        if isinstance(value, dict):
            return {key: self._shortened(each) for key, each in value.items()}
        name = f"memory_{len(self._variables) + 1}"
        self._variables[name] = value
        return {"variable": name, "preview": preview(value)}


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
