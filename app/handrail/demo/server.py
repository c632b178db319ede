"""The two MCP servers: which tools each offers, and what surrounds every call."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import ToolAnnotations
from pydantic import BaseModel

from handrail.demo import claims, holidays, invoices, leave, payroll, people, purchasing, team
from handrail.demo.records import Database
from handrail.demo.seed import DEFAULT_USER, enrol
from handrail.errors import HandrailError

Tool = Callable[..., BaseModel]
"""Takes `Records` first; its other parameters and its docstring are what a client sees."""


@dataclass(frozen=True)
class System:
    subject: str
    reads: tuple[Tool, ...]
    writes: tuple[Tool, ...]


SYSTEMS = {
    "hr": System(
        subject="leave, pay and personnel records",
        reads=(
            holidays.count_working_days,
            holidays.get_next_public_holiday,
            holidays.list_public_holidays,
            leave.check_leave,
            leave.get_leave_balance,
            leave.list_leave_balances,
            leave.list_leave_requests,
            payroll.get_printable_pdf,
            payroll.get_pay_calendar,
            payroll.get_payslip,
            people.find_colleague,
            people.get_profile,
            people.list_employment_letters,
            team.check_team_cover,
            team.get_team_calendar,
            team.list_pending_leave,
            team.list_team_leave_balances,
        ),
        writes=(
            leave.cancel_leave,
            leave.change_leave,
            leave.submit_leave,
            people.change_address,
            people.issue_employment_letter,
            team.decide_leave,
        ),
    ),
    "fin": System(
        subject="expense claims, budgets, purchases and invoices",
        reads=(
            claims.check_claim,
            claims.get_claim,
            claims.list_claims,
            claims.list_pending_claims,
            invoices.find_invoices,
            invoices.list_invoices,
            purchasing.get_budget,
            purchasing.list_purchase_requests,
        ),
        writes=(
            claims.approve_claim,
            claims.claim_mileage,
            claims.create_claim,
            claims.reject_claim,
            claims.submit_expense_report,
            claims.withdraw_claim,
            purchasing.create_purchase_request,
            purchasing.decide_purchase_request,
        ),
    ),
}


def build_server(
    system_name: str, database: Database, user_id: str = DEFAULT_USER, user_name: str | None = None
) -> MCPServer:
    """The `hr` or `fin` server, signed in as one user. It sets up the database when that is new."""
    database.create()
    with database.transaction(writing=True) as records:
        enrol(records, user_id, user_name)
    system = SYSTEMS[system_name]
    server: MCPServer = MCPServer(
        f"demo-{system_name}",
        instructions=(
            f"A demo company's {system.subject}. All people and amounts are made up, and nothing "
            "done here reaches a real employer. Amounts are in US dollars."
        ),
        log_level="WARNING",
    )
    for tools, writing in ((system.reads, False), (system.writes, True)):
        for tool in tools:
            annotations = ToolAnnotations(read_only_hint=not writing, open_world_hint=False)
            server.add_tool(_served(tool, database, user_id, writing=writing), annotations=annotations)
    return server


def _served(tool: Tool, database: Database, user_id: str, *, writing: bool) -> Tool:
    """The tool with its caller checked, in a transaction of its own."""

    @functools.wraps(tool)
    def call(**arguments: Any) -> BaseModel:
        if arguments.get("employee_id", user_id) != user_id:
            raise ToolError(f"You are signed in as {user_id}, and can see and change only your own records.")
        try:
            with database.transaction(writing=writing) as records:
                return tool(records, **arguments)
        except HandrailError as error:
            raise ToolError(str(error)) from None

    signature = inspect.signature(tool)
    public = signature.replace(parameters=list(signature.parameters.values())[1:])
    call.__signature__ = public  # type: ignore[attr-defined]
    return call
