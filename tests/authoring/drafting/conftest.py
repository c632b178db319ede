"""A lending library's tools, so that no test leans on the demo."""

import pytest

from handrail.authoring.drafting.draft import draft_routine
from handrail.packs.reader import read_pack
from handrail.routines.tool_spec import ToolSpec
from support.scripted import ScriptedExecutor

TEXT, WHOLE, NUMBER = ({"type": kind} for kind in ("string", "integer", "number"))
DAY = {"type": "string", "format": "date"}
MEMBER = {"member_id": {"type": "string", "description": "The signed-in member."}}
SIZE = {"size": {"type": "string", "enum": ["small", "large"]}}


def record(**fields):
    return {"type": "object", "properties": fields, "required": list(fields)}


def tool(name, description, takes, gives=None, *, reads=False):
    return ToolSpec(f"lib.{name}", description, record(**takes), reads, gives and record(**gives))


LOAN = {"id": TEXT, "title": TEXT, "fee": NUMBER, "status": {"enum": ["open", "overdue"]}}
LEFT = {"type": "integer", "description": "Nights left."}
TOOLS = [
    tool(
        "list_loans",
        "List the member's loans.",
        MEMBER,
        {"loans": {"type": "array", "items": record(**LOAN)}},
        reads=True,
    ),
    tool("get_loan", "Show one loan.", {"loan_id": TEXT}, LOAN, reads=True),
    tool("cancel_loan", "Cancel a loan.", {**MEMBER, "loan_id": TEXT}, LOAN),
    tool("get_room_balance", "Show the room balance.", {**MEMBER, **SIZE}, {"nights": LEFT}, reads=True),
    tool(
        "count_nights",
        "Count the nights in a period.",
        {"start": DAY, "end": DAY},
        {"nights": WHOLE},
        reads=True,
    ),
    tool(
        "book_room", "Book a room.", {**MEMBER, **SIZE, "start": DAY, "end": DAY}, {"id": TEXT, "door": TEXT}
    ),
    tool("get_fund", "Show the fund.", {}, {"left": NUMBER, "frozen": {"type": "boolean"}}, reads=True),
    tool("order_journal", "Order a journal from the fund.", {"title": TEXT, "amount": NUMBER}),
    tool("approve_donation", "Approve a donation.", {"donation_id": TEXT}, {"id": TEXT}),
    tool("reject_donation", "Reject a donation.", {"donation_id": TEXT, "reason": TEXT}, {"id": TEXT}),
]


@pytest.fixture(scope="session")
def tools():
    return TOOLS


@pytest.fixture(scope="session")
def drafted():
    """Gives the draft, and its routine as `pack check` reads it."""

    def run(prose, tools=TOOLS, executor=None, **options):
        draft = draft_routine(prose, tools, executor or ScriptedExecutor(), **options)
        manifest = b"{format: 1, id: p, name: P, version: 1, connections: [lib]}"
        pack, _ = read_pack({"pack.yaml": manifest, "routines/r.yaml": draft.yaml.encode()})
        return draft, pack.routines[draft.routine_id]

    return run
