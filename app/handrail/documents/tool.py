"""The `docs` tool, as routines see it."""

from handrail.routines.tool_spec import ToolSpec

DOCS = ToolSpec(
    "docs",
    "Answer a question from the pack's documents, with citations.",
    {
        "type": "object",
        "properties": {"query": {"type": "string", "description": "The question to look up."}},
        "required": ["query"],
        "additionalProperties": False,
    },
    read_only=True,
    output_schema={
        "type": "object",
        "properties": {
            "found": {"type": "boolean"},
            "certainty": {"enum": ["sure", "closest", "none"]},
            "answer": {"type": "string"},
            "citations": {"type": "array", "items": {"type": "object"}},
        },
    },
)
