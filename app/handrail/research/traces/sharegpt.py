"""Files of traces in the ShareGPT form, as LLaMA-Factory reads it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from handrail.errors import HandrailError
from handrail.research.traces.dialects import NotATrace, as_trace
from handrail.research.traces.records import Unreadable, read_records
from handrail.research.traces.trace import MODEL_ROLES, Dropped, Trace, as_json

UNREADABLE = "unreadable"
# Some readers take these characters for line ends.
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")


def read_traces(path: Path) -> tuple[list[Trace], list[Dropped]]:
    """The traces, and the records that had to be skipped. A file without any trace is an error."""
    traces, skipped = [], []
    for line, record in read_records(path):
        if isinstance(record, Unreadable):
            skipped.append(Dropped(line, UNREADABLE, record.cause))
            continue
        try:
            traces.append(as_trace(record, line))
        except NotATrace as error:
            skipped.append(Dropped(line, UNREADABLE, str(error)))
    if not traces:
        cause = f":{skipped[0].line}: {skipped[0].detail}" if skipped else ": it holds no record"
        raise HandrailError(
            f"{path}{cause}. Give a JSON array or JSON Lines of records with `conversations` and `tools`."
        )
    return traces, skipped


def traces_file(traces: Iterable[Trace]) -> bytes:
    """A JSON array, with a trace to a line."""
    return b"[\n%b\n]\n" % b",\n".join(_line(_record(trace)) for trace in traces)


def dataset_entry(file_name: str) -> dict[str, Any]:
    """What dataset_info.json says of a `traces_file`."""
    columns = {"messages": "conversations", "system": "system", "tools": "tools"}
    return {"file_name": file_name, "formatting": "sharegpt", "columns": columns}


def _line(record: dict[str, Any]) -> bytes:
    return _LINE_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", as_json(record)).encode()


def _record(trace: Trace) -> dict[str, Any]:
    turns = list(trace.turns)
    while turns and turns[-1].role not in MODEL_ROLES:  # LLaMA-Factory skips a trace that ends otherwise
        turns.pop()
    conversations = [{"from": turn.role, "value": turn.value} for turn in turns]
    return {"conversations": conversations, "system": trace.system, "tools": as_json(trace.tools)}
