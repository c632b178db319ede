"""Tools for expense claims: making them, following them and deciding them."""

import datetime as dt
import sqlite3
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, Literal

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Base64Bytes, BaseModel, Field

from handrail.demo.approvals import approver_for, to_decide, waiting_for
from handrail.demo.fields import STATUS_NAMES, Amount, EmployeeId, Status, Wording, dollars, to_cents
from handrail.demo.records import Records
from handrail.demo.workdays import DAY, payday_after

Category = Literal["travel", "meals", "hotel", "supplies", "training", "miscellaneous"]
CategoryOfExpense = Annotated[Category, Field(description="What the money was spent on.")]
DaySpent = Annotated[dt.date, Field(description="The day the money was spent.")]
ClaimId = Annotated[str, Field(description="The claim's number, such as C1003.")]

Currency = Annotated[
    Literal["USD", "EUR", "GBP", "CAD", "CNY", "JPY", "MYR"], Field(description="The currency that was paid.")
]
Spent = Annotated[float, Field(description="The amount, in that currency.", allow_inf_nan=False)]

# The company's own rates, which are made up.
_DOLLARS = {
    "USD": "1",
    "EUR": "1.10",
    "GBP": "1.25",
    "CAD": "0.75",
    "CNY": "0.14",
    "JPY": "0.0070",
    "MYR": "0.22",
}
_CENTS_A_MILE = 60
_AUTOMATIC_CENTS = 50_00
_LIMIT_CENTS = 5_000_00
_OLDEST_DAYS = 366
_CATEGORY_NAMES = {
    "travel": Wording(en="travel", zh="交通费"),
    "meals": Wording(en="meals", zh="餐费"),
    "hotel": Wording(en="hotel", zh="住宿费"),
    "supplies": Wording(en="supplies", zh="办公用品"),
    "training": Wording(en="training", zh="培训费"),
    "miscellaneous": Wording(en="miscellaneous costs", zh="杂费"),
}


class Receipt(BaseModel):
    name: str
    base64: Base64Bytes


OptionalReceipt = Annotated[Receipt | None, Field(description="Its receipt, as a file.")]


class Expense(BaseModel):
    category: CategoryOfExpense
    amount: Amount
    date: DaySpent


class Line(Expense):
    receipt: OptionalReceipt = None


class Claim(Expense):
    id: str
    employee: str
    category_name: Wording
    status: Status
    status_name: Wording
    approver: str
    payday: dt.date | None = Field(description="When an approved claim is, or was, paid.")
    reason: str | None = Field(description="Why it was rejected.")
    report_id: str | None
    note: str | None
    receipt: str | None = Field(description="The name of its receipt.")


class Claims(BaseModel):
    claims: list[Claim]
    total: float


class Report(Claims):
    id: str


class ClaimCheck(BaseModel):
    dollars: float = Field(description="What would be paid back.")
    automatic: bool = Field(description="Whether it is small enough to need no manager.")
    approver: str
    duplicates: list[str] = Field(description="Claims with the same category, amount and day.")


def check_claim(
    records: Records,
    employee_id: EmployeeId,
    category: CategoryOfExpense,
    amount: Spent,
    date: DaySpent,
    currency: Currency = "USD",
) -> ClaimCheck:
    """Show who would approve an expense and whether it was claimed before, without claiming it."""
    cents = _in_cents(amount, currency)
    live = [row for row in _claims_of(records, employee_id) if row["status"] in ("pending", "approved")]
    wanted = (category, cents, date.isoformat())
    return ClaimCheck(
        dollars=cents / 100,
        automatic=cents <= _AUTOMATIC_CENTS,
        approver=records.name_of(approver_for(records, employee_id, cents)),
        duplicates=[row["id"] for row in live if (row["category"], row["cents"], row["spent"]) == wanted],
    )


def create_claim(
    records: Records,
    employee_id: EmployeeId,
    category: CategoryOfExpense,
    amount: Spent,
    date: DaySpent,
    currency: Currency = "USD",
    receipt: OptionalReceipt = None,
) -> Claim:
    """Claim one expense of up to $5,000. Up to $50 is approved at once; more waits for a manager."""
    line = Line(category=category, amount=_in_cents(amount, currency) / 100, date=date, receipt=receipt)
    note = None if currency == "USD" else f"{amount:,.2f} {currency} at {_DOLLARS[currency]}"
    (row,) = _file(records, employee_id, [line], report_id=None)
    return _describe(records, records.update("claims", row["id"], note=note))


def claim_mileage(
    records: Records,
    employee_id: EmployeeId,
    miles: Annotated[float, Field(description="How far was driven, in miles.", gt=0, le=5000)],
    date: DaySpent,
) -> Claim:
    """Claim a business trip in the employee's own car, at $0.60 a mile."""
    claim = create_claim(records, employee_id, "travel", round(miles * _CENTS_A_MILE) / 100, date)
    return _describe(records, records.update("claims", claim.id, note=f"{round(miles, 1):g} miles"))


def submit_expense_report(
    records: Records,
    employee_id: EmployeeId,
    lines: Annotated[list[Line], Field(description="The expenses, one line each.")],
) -> Report:
    """Claim several expenses together, up to $5,000 in all. If one line is refused, none is stored."""
    if not lines:
        raise ToolError("The report has no lines. Add at least one expense.")
    report_id = records.insert("reports", employee_id=employee_id)["id"]
    filed = _summarize(records, _file(records, employee_id, lines, report_id))
    return Report(id=report_id, claims=filed.claims, total=filed.total)


def list_claims(records: Records, employee_id: EmployeeId) -> Claims:
    """List the employee's claims with their status, newest first."""
    return _summarize(records, _claims_of(records, employee_id))


def get_claim(records: Records, employee_id: EmployeeId, claim_id: ClaimId) -> Claim:
    """Show one of the employee's claims."""
    return _describe(records, records.own("claims", "claim", claim_id, employee_id))


def withdraw_claim(records: Records, employee_id: EmployeeId, claim_id: ClaimId) -> Claim:
    """Withdraw one of the employee's claims before it is paid."""
    claim = get_claim(records, employee_id, claim_id)
    if claim.status not in ("pending", "approved"):
        raise ToolError(f"Claim {claim.id} is already {claim.status}. Ask the Finance team to correct it.")
    return _describe(records, records.update("claims", claim.id, status="cancelled"))


def list_pending_claims(records: Records, employee_id: EmployeeId) -> Claims:
    """List the claims that wait for this manager's decision."""
    return _summarize(records, waiting_for(records, "claims", employee_id))


def approve_claim(records: Records, employee_id: EmployeeId, claim_id: ClaimId) -> Claim:
    """Approve a claim that waits for this manager. It is paid on the next payday."""
    row = to_decide(records, "claims", "claim", claim_id, employee_id)
    return _describe(records, records.update("claims", row["id"], status="approved", decided=records.today))


def reject_claim(
    records: Records,
    employee_id: EmployeeId,
    claim_id: ClaimId,
    reason: Annotated[str, Field(description="Why it is rejected; the claimant sees this.")],
) -> Claim:
    """Reject a claim that waits for this manager."""
    row = to_decide(records, "claims", "claim", claim_id, employee_id)
    if not reason.strip():
        raise ToolError("A rejection needs a reason. Say what the claimant should put right.")
    row = records.update("claims", row["id"], status="rejected", decided=records.today, reason=reason.strip())
    return _describe(records, row)


def _in_cents(amount: float, currency: str) -> int:
    return int((to_cents(amount) * Decimal(_DOLLARS[currency])).to_integral_value(ROUND_HALF_UP))


def _file(records: Records, employee_id: str, lines: list[Line], report_id: str | None) -> list[sqlite3.Row]:
    """Limits apply to the total, so that splitting an expense into lines gains nothing."""
    total = sum(to_cents(line.amount) for line in lines)
    if total > _LIMIT_CENTS:
        raise ToolError(
            f"{dollars(total)} is above the {dollars(_LIMIT_CENTS)} limit. Make a purchase request instead."
        )
    for line in lines:
        if line.date > records.today:
            raise ToolError(f"{line.date} is in the future. Claim the expense once you have paid it.")
        if line.date < records.today - _OLDEST_DAYS * DAY:
            raise ToolError(f"{line.date} is more than a year ago. Ask the Finance team about late claims.")
    automatic = total <= _AUTOMATIC_CENTS
    return [
        records.insert(
            "claims",
            employee_id=employee_id,
            category=line.category,
            cents=to_cents(line.amount),
            spent=line.date,
            status="approved" if automatic else "pending",
            approver_id=approver_for(records, employee_id, total),
            decided=records.today if automatic else None,
            report_id=report_id,
            receipt=line.receipt.name if line.receipt else None,
        )
        for line in lines
    ]


def _claims_of(records: Records, employee_id: str) -> list[sqlite3.Row]:
    return records.query("SELECT * FROM claims WHERE employee_id = ? ORDER BY rowid DESC", employee_id)


def _summarize(records: Records, rows: list[sqlite3.Row]) -> Claims:
    total = sum(row["cents"] for row in rows) / 100
    return Claims(claims=[_describe(records, row) for row in rows], total=total)


def _describe(records: Records, row: sqlite3.Row) -> Claim:
    payday = payday_after(dt.date.fromisoformat(row["decided"])) if row["status"] == "approved" else None
    status: Status = "paid" if payday and payday <= records.today else row["status"]
    return Claim(
        id=row["id"],
        employee=records.name_of(row["employee_id"]),
        category=row["category"],
        category_name=_CATEGORY_NAMES[row["category"]],
        amount=row["cents"] / 100,
        date=row["spent"],
        status=status,
        status_name=STATUS_NAMES[status],
        approver=records.name_of(row["approver_id"]),
        payday=payday,
        reason=row["reason"],
        report_id=row["report_id"],
        note=row["note"],
        receipt=row["receipt"],
    )
