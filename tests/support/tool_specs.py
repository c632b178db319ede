"""Small read-only tools, and a situation to read requests in."""

from datetime import date

from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.situation import Situation
from support.scripted import ScriptedExecutor

TODAY = date(2027, 3, 3)
TEXT = {"type": "string"}
DAY = {"type": "string", "format": "date"}


def tool(name="list_things", description="", /, returns=None, **parameters):
    """A parameter whose name ends in an underscore is optional."""
    schema = {
        "type": "object",
        "properties": {key.removesuffix("_"): each for key, each in parameters.items()},
        "required": [key for key in parameters if not key.endswith("_")],
    }
    return ToolSpec(f"corp.{name}", description, schema, True, returns)


def record(*fields):
    return {"type": "object", "properties": dict.fromkeys(fields, TEXT)}


def situation(**answers):
    return Situation(ScriptedExecutor(**answers), TODAY, "en_GB", "GBP", lambda message: None)


OFFICE = [
    tool(
        "list_trips",
        "List the employee's business trips.",
        returns={"type": "array", "items": record("city", "mileage", "fare")},
        employee_id=TEXT,
    ),
    tool(
        "get_trip",
        "Show one business trip.",
        returns=record("city", "mileage", "fare"),
        employee_id=TEXT,
        trip_id={"type": "string", "description": "Such as T2041."},
    ),
    tool("list_invoices", "List the invoices that we have received."),
    tool("get_pension", "Show the employee's pension.", returns=record("contribution"), employee_id=TEXT),
    tool("find_desk", "Find a free desk.", zone={"enum": ["mezzanine", "atrium"]}),
]
