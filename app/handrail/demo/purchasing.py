"""Tools for yearly budgets and the purchase requests that draw on them."""

import datetime as dt
import sqlite3
from typing import Annotated, Literal

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

from handrail.demo.approvals import approver_for, to_decide, waiting_for
from handrail.demo.fields import (
    STATUS_AFTER,
    Amount,
    Decision,
    EmployeeId,
    Status,
    Wording,
    dollars,
    to_cents,
)
from handrail.demo.records import Records

BudgetKey = Literal["equipment", "software", "events"]
WhichBudget = Annotated[BudgetKey, Field(description="The budget that pays.")]

_AUTOMATIC_CENTS = 500_00
_YEARLY_CENTS = {"equipment": 40_000_00, "software": 12_000_00, "events": 5_000_00}
_BUDGET_NAMES = {
    "equipment": Wording(en="equipment", zh="设备"),
    "software": Wording(en="software", zh="软件"),
    "events": Wording(en="events", zh="活动"),
}


class Budget(BaseModel):
    budget: BudgetKey
    name: Wording
    year: int
    total: float
    committed: float = Field(description="Approved and pending purchases.")
    left: float


class Purchase(BaseModel):
    id: str
    employee: str
    budget: BudgetKey
    item: str
    amount: float
    requested: dt.date
    status: Status
    approver: str


class Purchases(BaseModel):
    own: list[Purchase]
    to_decide: list[Purchase]


def get_budget(records: Records, employee_id: EmployeeId, budget: WhichBudget) -> Budget:
    """Show what is left of one of the employee's budgets this year, in US dollars."""
    committed = _committed_cents(records, employee_id, budget)
    return Budget(
        budget=budget,
        name=_BUDGET_NAMES[budget],
        year=records.today.year,
        total=_YEARLY_CENTS[budget] / 100,
        committed=committed / 100,
        left=(_YEARLY_CENTS[budget] - committed) / 100,
    )


def create_purchase_request(
    records: Records,
    employee_id: EmployeeId,
    budget: WhichBudget,
    item: Annotated[str, Field(description="What is to be bought.")],
    amount: Amount,
) -> Purchase:
    """Request a purchase against a budget. Up to $500 is approved at once; more waits for a manager."""
    cents = to_cents(amount)
    if not item.strip():
        raise ToolError("The request names no item. Say what is to be bought.")
    left = _YEARLY_CENTS[budget] - _committed_cents(records, employee_id, budget)
    if cents > left:
        raise ToolError(
            f"The {budget} budget has {dollars(left)} left, and this needs {dollars(cents)}. "
            "Ask for less, or ask the Finance team to raise the budget."
        )
    row = records.insert(
        "purchases",
        employee_id=employee_id,
        budget=budget,
        item=item.strip(),
        cents=cents,
        requested=records.today,
        status="approved" if cents <= _AUTOMATIC_CENTS else "pending",
        approver_id=approver_for(records, employee_id, cents),
    )
    return _describe(records, row)


def list_purchase_requests(records: Records, employee_id: EmployeeId) -> Purchases:
    """List the employee's own purchase requests, newest first, and those that wait for their decision."""
    own = records.query("SELECT * FROM purchases WHERE employee_id = ? ORDER BY rowid DESC", employee_id)
    return Purchases(
        own=[_describe(records, row) for row in own],
        to_decide=[_describe(records, row) for row in waiting_for(records, "purchases", employee_id)],
    )


def decide_purchase_request(
    records: Records,
    employee_id: EmployeeId,
    request_id: Annotated[str, Field(description="The purchase request's number, such as P1004.")],
    decision: Decision,
) -> Purchase:
    """Approve or reject a purchase request that waits for this manager."""
    row = to_decide(records, "purchases", "purchase request", request_id, employee_id)
    return _describe(records, records.update("purchases", row["id"], status=STATUS_AFTER[decision]))


def _committed_cents(records: Records, employee_id: str, budget: str) -> int:
    rows = records.query(
        "SELECT cents FROM purchases WHERE employee_id = ? AND budget = ? AND status != 'rejected' "
        "AND requested BETWEEN ? AND ?",
        employee_id,
        budget,
        records.today.replace(month=1, day=1),
        records.today.replace(month=12, day=31),
    )
    return sum(row["cents"] for row in rows)


def _describe(records: Records, row: sqlite3.Row) -> Purchase:
    return Purchase(
        id=row["id"],
        employee=records.name_of(row["employee_id"]),
        budget=row["budget"],
        item=row["item"],
        amount=row["cents"] / 100,
        requested=row["requested"],
        status=row["status"],
        approver=records.name_of(row["approver_id"]),
    )
